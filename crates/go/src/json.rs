//! A position as JSON.

use serde_json::{Value, json};

use crate::{Game, Rule};

impl Game {
    /// The present position and the settings, as `banmen show --format json` prints them.
    pub fn to_json(&self) -> Value {
        let settings = &self.settings;
        json!({
            "game": "go",
            "rule": settings.rule.word(),
            "rule_set": settings.rule_set().word(),
            "width": self.size().width(),
            "height": self.size().height(),
            "rows": self.board().rows(),
            "row_order": settings.rows.word(),
            "turn": self.turn().word(),
            "moves": self.move_count(),
            "handicap": self.handicap(),
            "captured_by_black": self.captures().black,
            "captured_by_white": self.captures().white,
            "komi_chinese": self.komi(Rule::Chinese),
            "komi_japanese": self.komi(Rule::Japanese),
            "com_black": settings.com.black,
            "com_white": settings.com.white,
            "player_black": settings.player.black,
            "player_white": settings.player.white,
            "over": self.is_over(),
            "result": self.outcome().map(|outcome| outcome.to_string()),
        })
    }
}
