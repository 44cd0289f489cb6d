//! The palettes, as four kinds of eye see them.

use banmen_blocks::{Piece, Rule, Tile};

use super::*;
use crate::view::hue;

type Matrix = [[f64; 3]; 3];

/// On linear RGB: the model of Machado, Oliveira and Fernandes (2009), at full severity.
const EYES: [(&str, Matrix); 4] = [
    ("usual", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    ("protanopia", [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
    ("deuteranopia", [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
    ("tritanopia", [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.147], [0.005, 0.691, 0.304]]),
];
/// From linear RGB to XYZ, in which white is all ones.
const XYZ: Matrix = [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]];
/// In CIELAB, where about 2 can just be noticed.
const FAR_ENOUGH: f64 = 20.0;

fn times(matrix: Matrix, color: [f64; 3]) -> [f64; 3] {
    matrix.map(|row| row.iter().zip(color).map(|(a, b)| a * b).sum::<f64>().clamp(0.0, 1.0))
}

fn lab(hue: Hue, eye: Matrix) -> [f64; 3] {
    let linear = [16, 8, 0].map(|shift| match f64::from(hue.rgb >> shift & 255) / 255.0 {
        dark @ ..0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    });
    let bend = |it: f64| if it > 0.008856 { it.cbrt() } else { 7.787 * it + 16.0 / 116.0 };
    let [x, y, z] = times(XYZ, times(eye, linear)).map(bend);
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

/// The distance between the two of `hues` that are most alike, to the eye that finds them so.
fn least_distance(name: &str, hues: &[Hue]) -> f64 {
    let least = |(eye_name, eye): (&str, Matrix)| {
        let seen = Vec::from_iter(hues.iter().map(|&hue| lab(hue, eye)));
        let pairs =
            seen.iter().enumerate().flat_map(|(at, a)| seen[..at].iter().map(move |b| (a, b)));
        let distances = pairs.map(|(a, b)| (a[0] - b[0]).hypot(a[1] - b[1]).hypot(a[2] - b[2]));
        let least = distances.fold(f64::MAX, f64::min);
        println!("{name}, {eye_name}: {least:.1}");
        least
    };
    EYES.into_iter().map(least).fold(f64::MAX, f64::min)
}

#[test]
fn every_eye_tells_each_tile_from_the_others() {
    let look = Look { color_blind: true, ..Look::default() };
    for &rule in Rule::ALL.iter() {
        let tiles = Piece::ALL.into_iter().map(Tile::Piece).chain([Tile::Grey]);
        let usual = Vec::from_iter(tiles.map(|tile| hue(rule, tile)));
        let adapted = Vec::from_iter(usual.iter().map(|&it| look.tile_hue(it)));
        let least = least_distance(&format!("{rule:?}"), &adapted);
        assert!(least > FAR_ENOUGH && least > least_distance("  unadapted", &usual));
    }
}

#[test]
fn every_eye_tells_each_size_of_mistake_from_the_others() {
    let losses = [0.0, 1.0, 2.0, 4.0, 9.0, 20.0].map(Hue::of_loss);
    let usual = Vec::from_iter(losses.into_iter().chain([Hue::BEST]));
    let adapted = Vec::from_iter(usual.iter().map(|&it| swapped(it, &MISTAKES)));
    let least = least_distance("mistakes", &adapted);
    assert!(least > FAR_ENOUGH && least > least_distance("  unadapted", &usual));
}
