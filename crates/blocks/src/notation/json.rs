//! A game as JSON.

use serde_json::{Value, json};

use crate::{Game, Piece, Placed};

impl Game {
    /// How the game stands, as `banmen show --format json` prints it.
    pub fn to_json(&self) -> Value {
        let stats = self.stats();
        let mut json = json!({
            "game": "blocks",
            "rule": self.rule().name(),
            "mode": self.mode().name(),
            "width": self.width(),
            "height": self.height(),
            "rows": self.board().letters(),
            "piece": self.piece().map(Placed::to_json),
            "held": self.held().map(Piece::letter),
            "next": self.previews().map(Piece::letter).collect::<String>(),
            "level": self.level(),
            "lines": stats.lines,
            "score": stats.score,
            "attack": stats.attack,
            "pieces": stats.pieces,
            "keys": stats.keys,
            "finesse_faults": stats.finesse_faults,
            "time": self.now(),
            "over": self.ending().is_some(),
            "comment": self.setup().comment,
            "pages": 1,
        });
        if let Some(rival) = self.rival() {
            json["rival"] = rival.to_json();
        }
        json
    }
}

impl Placed {
    pub(crate) fn to_json(self) -> Value {
        let mut cells = self.cells();
        cells.sort_unstable();
        json!({ "kind": self.piece.letter(), "cells": cells })
    }
}
