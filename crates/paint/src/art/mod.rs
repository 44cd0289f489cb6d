//! Every sprite, drawn by arithmetic at the size that it is needed in.

mod go;
mod scenery;
mod tiles;

use std::collections::HashMap;

use banmen_app::view::{Look, hue};
use banmen_blocks::{Rule, Tile};
use banmen_go::Color;

use crate::Skin;
use crate::canvas::Area;
use crate::sprite::Sprite;

/// More sprites than any one screen has.
const CACHED: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Subject {
    Tile(Rule, Tile),
    /// The outline of a tile in this colour.
    Ghost(u32),
    /// A point of light in this colour.
    Glow(u32),
    /// What lies behind the tiles of a well, whose cells are this large.
    Back(Rule, i32),
    /// A stone and its shadow, in a square half as large again as the stone.
    Stone(Color),
    /// The same, faint and with no shadow.
    FaintStone(Color),
    /// A circle in this colour.
    Ring(u32),
    Wood,
}

#[derive(Default)]
pub(crate) struct Art {
    skin: Option<Skin>,
    sprites: HashMap<(Subject, i32, i32), Sprite>,
    screen: Area,
    look: Look,
}

impl Art {
    pub(crate) fn new(skin: Option<Skin>) -> Self {
        Self { skin, ..Self::default() }
    }

    /// Forgets the sprites of another size of screen, or of another look.
    pub(crate) fn suit(&mut self, screen: Area, look: Look) {
        if (self.screen, self.look) != (screen, look) || self.sprites.len() > CACHED {
            (self.screen, self.look) = (screen, look);
            self.sprites.clear();
        }
    }

    pub(crate) fn sprite(&mut self, subject: Subject, width: i32, height: i32) -> &Sprite {
        let (width, height) = (width.max(1), height.max(1));
        let color = |rule, tile| self.look.tile_hue(hue(rule, tile)).rgb;
        self.sprites.entry((subject, width, height)).or_insert_with(|| {
            match (subject, &self.skin) {
                (Subject::Tile(_, tile), Some(skin)) => skin.tile(tile, width),
                (Subject::Tile(Rule::Classic, tile), None) => {
                    tiles::bevelled(color(Rule::Classic, tile), width)
                }
                (Subject::Tile(rule, tile), None) => tiles::glossy(color(rule, tile), width),
                (Subject::Ghost(color), _) => tiles::ghost(color, width),
                (Subject::Glow(color), _) => tiles::glow(color, width),
                (Subject::Back(..), Some(skin)) => skin.back(width, height),
                (Subject::Back(Rule::Classic, _), None) => scenery::dusk(width, height),
                (Subject::Back(_, cell), None) => scenery::grid(width, height, cell),
                (Subject::Stone(color), _) => go::stone(color, width, false),
                (Subject::FaintStone(color), _) => go::stone(color, width, true),
                (Subject::Ring(color), _) => go::ring(color, width),
                (Subject::Wood, _) => go::wood(width, height),
            }
        })
    }
}

/// A number from 0 to 1 that looks random, and is the same every time.
pub(crate) fn speckle(x: i32, y: i32) -> f32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39) >> 8) as f32 / (1 << 24) as f32
}

/// The same, changing smoothly between whole numbers.
fn noise(x: f32, y: f32) -> f32 {
    let ease = |part: f32| part * part * (3.0 - 2.0 * part);
    let (left, top) = (x.floor() as i32, y.floor() as i32);
    let (across, down) = (ease(x - left as f32), ease(y - top as f32));
    let along = |y| speckle(left, y) * (1.0 - across) + speckle(left + 1, y) * across;
    along(top) * (1.0 - down) + along(top + 1) * down
}

/// How far a point is inside a rectangle with round corners; outside it is negative.
fn depth((x, y): (f32, f32), (width, height): (f32, f32), radius: f32) -> f32 {
    let beyond = |at: f32, side: f32| (at - side / 2.0).abs() - side / 2.0 + radius;
    let (across, down) = (beyond(x, width), beyond(y, height));
    radius - across.max(0.0).hypot(down.max(0.0)) - across.max(down).min(0.0)
}
