//! Trails, sparks, flying garbage and the glow of danger. Nothing here lasts from frame to frame:
//! each spark's place is a formula of its number and the time.

use std::f32::consts::PI;

use banmen_app::view::{Motion, Well};
use banmen_blocks::{Piece, Placed};

use super::Frame;
use super::well::color_of;
use crate::art::{Subject, speckle};
use crate::canvas::Area;
use crate::theme::{ALARM, FAULT, GOLD, WHITE, mix};

/// The most rows that a trail covers.
const TRAIL_ROWS: u32 = 11;
/// An attack flies as a comet for each row, up to this many.
const COMETS: u32 = 5;
/// The part of an attack's time that each comet flies for, and that the next starts after.
const FLIGHT: f32 = 0.56;
const STAGGER: f32 = 0.05;

/// A well, where it has been put.
#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    pub(super) well: &'a Well,
    /// What is between its walls.
    pub(super) area: Area,
    /// The side of a cell.
    pub(super) size: i32,
}

impl Site<'_> {
    /// The pixel that is so many cells from the left wall and the floor.
    fn at(self, x: f32, y: f32) -> (f32, f32) {
        let size = self.size as f32;
        (self.area.x as f32 + x * size, self.area.bottom() as f32 - y * size)
    }
}

/// What lies between a well's background and its tiles.
pub(super) fn behind(frame: &mut Frame<'_>, site: Site<'_>) {
    if site.well.danger > 0.0 {
        warning(frame, site);
    }
    for motion in &site.well.motions {
        if let Motion::Trail { placed, rows, progress, .. } = *motion {
            trail(frame, site, placed, rows, progress);
        }
    }
}

/// What flies over the wells and their panels.
pub(super) fn over(frame: &mut Frame<'_>, sites: &[Site<'_>]) {
    for (index, &site) in sites.iter().enumerate() {
        for motion in &site.well.motions {
            match *motion {
                Motion::Burst { row, piece, is_grand, progress, .. } => {
                    burst(frame, site, row as i32, piece, is_grand, progress);
                }
                Motion::Attack { placed, rows, progress, .. } if sites.len() > 1 => {
                    attack(frame, [site, sites[(index + 1) % sites.len()]], placed, rows, progress);
                }
                _ => {}
            }
        }
    }
}

/// A red light from above, and a glow outside each wall. It does not pulse, so it needs no frames.
fn warning(frame: &mut Frame<'_>, Site { well, area, .. }: Site<'_>) {
    let strength = 0.5 + 0.5 * well.danger;
    fade_down(frame, Area { height: area.height / 3, ..area }, ALARM, [0.5 * strength, 0.0]);
    let (wall, step) = (frame.px(3), frame.px(2));
    for ring in 0..6 {
        let (out, alpha) = (wall + ring * step, 0.4 * strength * (1.0 - ring as f32 / 6.0).powi(2));
        for x in [area.x - out - step, area.right() + out] {
            frame.canvas.tint(
                Area { x, width: step, height: area.height + wall, ..area },
                ALARM,
                alpha,
            );
        }
    }
}

fn trail(frame: &mut Frame<'_>, site: Site<'_>, placed: Placed, rows: u32, progress: f32) {
    let (cells, left) = (placed.cells(), 1.0 - progress);
    let color = mix(color_of(frame, site.well, placed.piece), WHITE, 0.2);
    let length = (rows.min(TRAIL_ROWS) as f32 * site.size as f32 * (0.4 + 0.6 * left)) as i32;
    for (x, y) in cells.into_iter().filter(|&(x, y)| !cells.contains(&(x, y + 1))) {
        // It ends on the piece, which has sunk by the rows that cleared.
        let is_under = |it: &&Motion| matches!(it, Motion::Burst { row, .. } if *row as i32 <= y);
        let sunk = site.well.motions.iter().filter(is_under).count();
        let (across, foot) = site.at(x as f32, y as f32 + 1.0 - sunk as f32);
        let streak = Area::new(across as i32, foot as i32 - length, site.size, length);
        fade_down(frame, streak, color, [0.0, 0.6 * left]);
        // Two bright threads in each column give it speed.
        for thread in 0..2 {
            let dice = |salt: i32| speckle(x * 2 + thread, y + 100 * salt);
            let x =
                streak.x + ((thread as f32 + 0.2 + 0.6 * dice(1)) * site.size as f32 / 2.0) as i32;
            let height = (length as f32 * (0.5 + 0.5 * dice(2))) as i32;
            let thread = Area::new(x, streak.bottom() - height, (site.size / 16).max(1), height);
            fade_down(frame, thread, WHITE, [0.0, 0.55 * left]);
        }
    }
}

/// Each cell of the row breaks into shards, which are thrown outwards, fall and shrink.
fn burst(
    frame: &mut Frame<'_>,
    site: Site<'_>,
    row: i32,
    piece: Piece,
    is_grand: bool,
    progress: f32,
) {
    let (own, width) = (color_of(frame, site.well, piece), site.well.width as f32);
    let (shards, force, tinge) = if is_grand { (4, 1.5, GOLD) } else { (3, 1.0, own) };
    let (flown, left) = (1.0 - (1.0 - progress).powi(3), 1.0 - progress);
    for (x, shard) in (0..site.well.width as i32).flat_map(|x| (0..shards).map(move |it| (x, it))) {
        let dice = |salt: i32| speckle(x * shards + shard, row + 100 * salt);
        let outward = (x as f32 + 0.5) / width * 2.0 - 1.0;
        let across = force * (2.2 * outward + 2.0 * dice(1) - 1.0);
        let up = force * (3.6 * dice(2) - 0.7);
        let centre = site.at(
            x as f32 + dice(3) + across * flown,
            row as f32 + dice(4) + up * flown - 2.0 * progress * progress,
        );
        let side = site.size as f32 * (0.14 + 0.34 * dice(5).powi(2)) * left.sqrt();
        let color =
            mix(if shard % 2 == 0 { own } else { tinge }, WHITE, left.powi(4) + 0.3 * dice(6));
        frame.canvas.tint(square(centre, side as i32), color, 2.0 * left);
    }
}

/// Comets arc from the piece to the other well's meter, and each flares as it lands.
fn attack(
    frame: &mut Frame<'_>,
    [from, to]: [Site<'_>; 2],
    placed: Placed,
    rows: u32,
    progress: f32,
) {
    let (start, size) = (from.at(placed.x as f32 + 0.5, placed.y as f32 + 0.5), from.size as f32);
    for comet in 0..rows.min(COMETS) {
        let end = to.at(-0.2, comet as f32 + 0.5);
        let arch = from.area.height as f32 * (0.26 + 0.07 * (comet * 3 % COMETS) as f32);
        let place = |part: f32| {
            let (x, y) = (start.0 + (end.0 - start.0) * part, start.1 + (end.1 - start.1) * part);
            (x, y - arch * (PI * part).sin())
        };
        let part = (progress - STAGGER * comet as f32) / FLIGHT;
        // The tail goes on into the meter after the head has landed.
        for link in 0..14 {
            let [near, far] = [link, link + 1].map(|it| part - 0.022 * it as f32);
            if (0.0..1.0).contains(&far) {
                let left = 1.0 - link as f32 / 14.0;
                let ends = [place(near.min(1.0)), place(far)];
                frame.canvas.stroke(ends, size * 0.24 * left, mix(ALARM, GOLD, left * left), left);
            }
        }
        if (0.0..1.0).contains(&part) {
            frame.sprite(square(place(part), from.size * 2), Subject::Glow(FAULT));
        } else if part >= 1.0 {
            flare(
                frame,
                end,
                size,
                (part - 1.0) * FLIGHT / (1.0 - FLIGHT - STAGGER * comet as f32),
            );
        }
    }
}

fn flare(frame: &mut Frame<'_>, (x, y): (f32, f32), size: f32, progress: f32) {
    let (reach, left) = (size * 1.8 * progress.sqrt(), (1.0 - progress).max(0.0));
    for ray in 0..7 {
        let (sin, cos) = (y + ray as f32 * 2.0 * PI / 7.0).sin_cos();
        let spark = square((x + reach * cos, y + reach * sin), (size * 0.3 * left) as i32);
        frame.canvas.tint(spark, mix(FAULT, WHITE, left * left), 2.0 * left);
    }
}

/// Tints `area` with an opacity that goes from the first at its top to the second at its foot.
fn fade_down(frame: &mut Frame<'_>, area: Area, color: u32, alphas: [f32; 2]) {
    let [top, foot] = alphas.map(f32::sqrt);
    for y in 0..area.height {
        let alpha = (top + (foot - top) * y as f32 / area.height as f32).powi(2);
        frame.canvas.tint(Area { y: area.y + y, height: 1, ..area }, color, alpha);
    }
}

fn square((x, y): (f32, f32), side: i32) -> Area {
    Area::new(x as i32, y as i32, 0, 0).centred(side, side)
}
