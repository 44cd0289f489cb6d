//! Skins, pictures, and what a click means.
#![allow(clippy::unwrap_used)]

use banmen_app::view::View;
use banmen_app::{Game, Opener, Target};
use banmen_paint::{Painter, Skin, picture};
use png::{BitDepth, ColorType};

fn game(sheet: &str) -> Game {
    Opener::default().open("", sheet.as_bytes()).unwrap().game
}

fn painted(painter: &mut Painter, sheet: &str) -> Vec<u32> {
    let mut pixels = vec![0; 800 * 600];
    painter.paint(&View::of(&game(sheet)), &mut pixels, 800);
    pixels
}

/// A PNG whose rows are all `row`.
fn png(size: (u32, u32), kind: (ColorType, BitDepth), row: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size.0, size.1);
    encoder.set_color(kind.0);
    encoder.set_depth(kind.1);
    if kind.0 == ColorType::Indexed {
        encoder.set_palette(vec![0, 0, 0, 200, 200, 200]);
    }
    encoder.write_header().unwrap().write_image_data(&row.repeat(size.1 as usize)).unwrap();
    file
}

fn plain(width: u32, height: u32) -> Vec<u8> {
    png((width, height), (ColorType::Grayscale, BitDepth::Eight), &vec![0; width as usize])
}

#[test]
fn any_kind_of_png_is_a_skin() {
    use {BitDepth::*, ColorType::*};
    for (kind, bytes, byte) in
        [((Indexed, One), 7, 255), ((Grayscale, Eight), 56, 200), ((Rgb, Sixteen), 336, 200)]
    {
        let skin =
            Skin::from_pngs(&png((56, 8), kind, &vec![byte; bytes]), &plain(10, 20)).unwrap();
        assert!(
            painted(&mut Painter::new(Some(skin)), "rule classic").contains(&0xc8c8c8),
            "{kind:?}"
        );
    }
    let half_clear = png((7, 1), (Rgba, Eight), &[200, 0, 0, 128].repeat(7));
    let skin = Skin::from_pngs(&half_clear, &plain(10, 20)).unwrap();
    assert!(painted(&mut Painter::new(Some(skin)), "rule classic").contains(&0x640000));
}

#[test]
fn a_skins_tiles_are_in_the_classic_order_in_every_rule_set() {
    let tiles = png((7, 1), (ColorType::Grayscale, BitDepth::Eight), &[11, 12, 13, 14, 15, 16, 17]);
    let mut painter = Painter::new(Some(Skin::from_pngs(&tiles, &plain(10, 20)).unwrap()));
    for (piece, grey) in "ZLSJOIT".chars().zip(11..) {
        let pixels = painted(&mut painter, &format!("rule teteris\nqueue {piece}{piece}"));
        assert!(pixels.iter().filter(|&&pixel| pixel == grey * 0x010101).count() > 4000, "{piece}");
    }
}

#[test]
fn a_wrong_skin_is_told_the_size_that_was_expected() {
    let refusal =
        |blocks: &[u8], back: &[u8]| Skin::from_pngs(blocks, back).unwrap_err().to_string();
    assert!(
        refusal(&plain(100, 20), &plain(200, 400))
            .contains("is 100x20, but it must be seven square tiles in a row, such as 140x20")
    );
    assert!(refusal(&plain(224, 32), &plain(64, 64)).contains("320x640"));
    assert!(refusal(b"GIF89a", &plain(10, 20)).contains("blocks.png is not a PNG"));
}

#[test]
fn a_frame_covers_every_pixel_of_the_last() {
    for sheet in
        ["boardSize 19", "boardSize 2x9", "queue T", "rule classic", "rule teteris\nwidth 64"]
    {
        let mut pixels = vec![0xff00ff; 800 * 600];
        Painter::default().paint(&View::of(&game(sheet)), &mut pixels, 800);
        assert!(pixels == painted(&mut Painter::default(), sheet), "{sheet}");
    }
}

#[test]
fn japanese_names_draw_and_a_missing_glyph_is_a_box() {
    let named =
        |name: &str| painted(&mut Painter::default(), &format!("boardSize 9\nplayer_black {name}"));
    assert_ne!(named("井"), named("山"));
    assert_eq!(named("\u{10fffd}"), named("\u{e000}"));
    assert_ne!(named("\u{10fffd}"), named("\"\u{3000}\""));
}

#[test]
fn a_click_on_a_stone_is_a_click_on_its_point() {
    let mut painter = Painter::default();
    let pixels = painted(&mut painter, "game go\nfen 5/3x1/5");
    let is_slate =
        |pixel: u32| pixel.to_be_bytes()[1..].iter().all(|part| (0x22..0x30).contains(part));
    let on_board = (0..).zip(pixels).filter(|&(at, pixel)| {
        at % 800 < 480 && at > 800 * 200 && at < 800 * 400 && is_slate(pixel)
    });
    let targets: Vec<Target> = on_board
        .map(|(at, _)| painter.target(at % 800, at / 800))
        .filter(|it| *it != Target::Nothing)
        .collect();
    assert!(
        targets.len() > 100
            && targets.iter().all(|&it| it == Target::Point(banmen_go::Point::new(3, 1)))
    );
}

#[test]
fn names_and_comments_stay_text_in_an_svg() {
    let svg =
        picture::svg(&View::of(&game("(;SZ[5]PB[<script>&];B[cc]C[</text>\u{1b}\u{ffff}碁])")));
    assert!(svg.contains(">Black: &lt;script&gt;&amp;</text>") && svg.contains("碁</text>"));
    assert!(!svg.contains("<script") && !svg.contains(['\u{1b}', '\u{ffff}']));
}

#[test]
fn a_gif_has_a_frame_for_the_start_and_for_each_move() {
    let file = picture::gif(&mut Painter::default(), &game("boardSize 5\nplay A1\nplay B2\npass"));
    let frames = gif::DecodeOptions::new().read_info(&file[..]).unwrap().into_iter();
    assert_eq!(frames.map(|frame| frame.unwrap().delay).collect::<Vec<_>>(), [60, 60, 60, 300]);
}
