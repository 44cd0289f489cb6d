//! A review for other programs.

use banmen_go::Color;
use serde_json::{Value, json};

use super::judge::{Judged, Review};

pub(super) fn write(review: &Review) -> Value {
    let player = |color: Color| {
        json!({
            "name": review.game.settings.player[color],
            "mean_loss": rounded(review.mean_loss(color), 2),
            "mistakes": review.mistakes_of(color),
        })
    };
    let judged = |it: &Judged| {
        json!({
            "number": it.number,
            "color": it.color.word(),
            "move": review.name(it.played),
            "best": review.name(it.best()),
            "loss": rounded(it.loss, 2),
            "lead": it.after.lead.map(|lead| rounded(lead, 2)),
            "winrate": rounded(it.after.winrate, 4),
            "mistake": it.is_mistake(),
            "line": Vec::from_iter(it.best_line.iter().map(|&mv| review.name(mv))),
        })
    };
    json!({
        "game": "go",
        "analyst": review.analyst,
        "black": player(Color::Black),
        "white": player(Color::White),
        "moves": Vec::from_iter(review.moves.iter().map(judged)),
    })
}

/// Adding zero turns -0 into 0.
fn rounded(figure: f32, places: i32) -> f64 {
    let scale = 10_f64.powi(places);
    (f64::from(figure) * scale).round() / scale + 0.0
}
