//! A game played through, as a GIF.

use std::collections::HashMap;

use banmen_app::Game;
use banmen_app::view::{Goban, Stage, View, Well};
use banmen_blocks::Replay;
use color_quant::NeuQuant;

use super::{painted, rgba};
use crate::Painter;

/// A longer game is shown in longer strides, and faster.
const MOST_FRAMES: u64 = 600;
/// How long things are shown, in hundredths of a second.
const GO_MOVE: u16 = 60;
const SHORTEST: u64 = 5;
const LONGEST: u64 = 25;
const LAST: u16 = 300;
/// The colour that leaves a pixel as the frame before had it.
const UNCHANGED: u8 = 255;

/// `game` from its start to where it stands, as a GIF file.
pub fn gif(painter: &mut Painter, game: &Game) -> Vec<u8> {
    let frames = frames(game);
    let size = Painter::natural_size(&View::of(game));
    let samples = frames.iter().rev().step_by(frames.len().div_ceil(4));
    let samples: Vec<u8> =
        samples.flat_map(|(view, _)| rgba(&painted(painter, view, size))).collect();
    let palette = NeuQuant::new(10, UNCHANGED.into(), &samples);
    let mut known: HashMap<u32, u8> = HashMap::new();
    let mut index =
        |pixel: u32| *known.entry(pixel).or_insert_with(|| palette.index_of(&rgba(&[pixel])) as u8);

    let mut encode = || {
        let mut encoder =
            gif::Encoder::new(Vec::new(), size.0 as u16, size.1 as u16, &palette.color_map_rgb())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let mut shown = vec![u32::MAX; (size.0 * size.1) as usize];
        for (view, delay) in &frames {
            let next = painted(painter, view, size);
            encoder.write_frame(&gif::Frame {
                delay: *delay,
                ..difference(&shown, &next, size.0 as usize, &mut index)
            })?;
            shown = next;
        }
        encoder.into_inner()
    };
    encode().expect("a GIF can be written to memory")
}

/// The rows in which `next` differs from `shown`.
fn difference(
    shown: &[u32],
    next: &[u32],
    width: usize,
    mut index: impl FnMut(u32) -> u8,
) -> gif::Frame<'static> {
    let rows = || shown.chunks(width).zip(next.chunks(width));
    let top = rows().position(|(old, new)| old != new).unwrap_or(0);
    let height = rows().rposition(|(old, new)| old != new).unwrap_or(0) + 1 - top;
    let pixels = shown.iter().zip(next).skip(top * width).take(height * width);
    gif::Frame {
        top: top as u16,
        width: width as u16,
        height: height as u16,
        transparent: Some(UNCHANGED),
        dispose: gif::DisposalMethod::Keep,
        buffer: pixels
            .map(|(old, &new)| if *old == new { UNCHANGED } else { index(new) })
            .collect(),
        ..gif::Frame::default()
    }
}

/// Each view, and how long it stays.
fn frames(game: &Game) -> Vec<(View, u16)> {
    let mut frames = Vec::new();
    match game {
        Game::Blocks(game) => {
            let mut replay = Replay::new((**game).clone());
            let stride = (replay.length() / MOST_FRAMES).max(SHORTEST * 10);
            while let Some(next) = replay.next_change() {
                let next = next.max(replay.position() + stride);
                let delay = ((next - replay.position()) / 10).min(LONGEST) as u16;
                frames.push((Stage::Wells(vec![Well::live(replay.shown(), false)]).into(), delay));
                replay.seek(next);
            }
        }
        Game::Go(game) => {
            let (mut shown, stride) =
                (game.clone(), game.depth().div_ceil(MOST_FRAMES as usize).max(1));
            for depth in (0..game.depth()).step_by(stride) {
                shown.seek(depth);
                frames.push((Stage::Goban(Goban::of(&shown).into()).into(), GO_MOVE));
            }
        }
    }
    frames.push((View::of(game), LAST));
    frames
}
