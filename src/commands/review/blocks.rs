//! A block game, as the coach judges it.

use std::sync::atomic::AtomicBool;

use anyhow::Result;
use banmen_app::coaching;
use banmen_blocks::{Board, Game, Placed, Replay, Tile};
use banmen_blocks_bot::{Bot, Lapse, Review, Reviewed};
use banmen_language::Language;
use serde_json::{Value, json};

use crate::progress;

/// A diagram shows so many rows below the placements.
const MARGIN: i32 = 2;

pub(super) fn review(game: &Game) -> Result<Review> {
    let bar = progress::bar(game.stats().pieces.into(), "{pos}/{len}");
    Ok(Bot::new(0)
        .review(game, &AtomicBool::new(false), |number| bar.set_position(number.into()))?)
}

pub(super) fn json(review: &Review) -> Value {
    let piece = |it: &Reviewed| {
        json!({
            "number": it.number,
            "loss": (f64::from(it.loss) * 100.0).round() / 100.0,
            "finesse": it.lock.extra_keys,
            "mistake": it.lapse.map(Lapse::name),
            "played": it.lock.placed.to_string(),
            "better": it.better.to_string(),
            "keys": Vec::from_iter(it.keys.iter().map(|key| key.name())),
        })
    };
    json!({ "pieces": Vec::from_iter(review.pieces.iter().map(piece)) })
}

/// Each mistake, with a diagram of what was played beside what was better; and then the figures.
pub(super) fn text(game: &Game, review: &Review, language: Language) -> String {
    let (mut replay, mut text) = (Replay::new(game.clone()), String::new());
    for (piece, lapse) in review.lapses() {
        text += &(coaching::remark(piece, language) + "\n");
        while replay.shown().stats().pieces + 1 < piece.number && replay.next_change().is_some() {
            replay.next_piece();
        }
        if lapse != Lapse::Finesse {
            text += &diagram(&replay.shown().position().board, piece);
        }
    }
    text + &coaching::summary(review, language) + "\n"
}

fn diagram(stack: &Board, piece: &Reviewed) -> String {
    let [played, better] = [piece.lock.placed, piece.better];
    let heights = || [played, better].into_iter().flat_map(|it| it.cells()).map(|(_, y)| y);
    let (low, high) = (heights().min().unwrap_or(0), heights().max().unwrap_or(0));
    let row = |placed: Placed, y: i32| -> String {
        let cell = |x| match placed.cells().contains(&(x, y)) {
            true => placed.piece.letter(),
            false => stack.get((x, y)).map_or('.', |_| Tile::Grey.letter()),
        };
        (0..stack.width() as i32).map(cell).collect()
    };
    let rows = ((low - MARGIN).max(0)..=high).rev();
    rows.map(|y| {
        format!(
            "  |{}|  {}  |{}|\n",
            row(played, y),
            if y == high { "->" } else { "  " },
            row(better, y)
        )
    })
    .collect()
}
