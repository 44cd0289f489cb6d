//! What a block session shows: on a screen, on the page of results, and in a console.

use banmen_blocks::Ending;
use banmen_sheet::text::shorten;
use banmen_sheet::write::comment;

use super::{BEAT_MS, BlocksSession, Rival, Start};
use crate::scores::RANKED;
use crate::view::{Fact, Square, Well, clock};
use crate::{Score, Scores, Settings};

impl BlocksSession {
    pub(crate) fn wells(&self, settings: &Settings, scores: &Scores) -> Vec<Well> {
        let mut well = Well::live(&self.game, settings.has_effects);
        well.rates.extend(self.pace(scores));
        self.practice.decorate(&mut well);
        let score = self.game.stats().score;
        match (self.start, &mut well.status) {
            (Start::Countdown(left), _) => well.banner = Some(left.div_ceil(BEAT_MS).to_string()),
            (Start::Space, status) => *status = Some("Press Space to start".to_owned()),
            (_, Some(status)) if self.is_over() => {
                *status = format!("Score {score}. Press Space");
                well.banner = Some(self.verdict().to_owned());
            }
            _ => {}
        }
        [well].into_iter().chain(self.rival.as_ref().map(Rival::well)).collect()
    }

    /// How it ended, in a word or two.
    pub(crate) fn verdict(&self) -> &'static str {
        match (self.game.ending(), self.rival.is_some()) {
            (None, true) => "You win",
            (Some(_), true) => "You lose",
            (Some(Ending::Solved), _) => "Solved",
            (Some(Ending::Missed), _) => "Out of pieces",
            (Some(Ending::Finished), _) => "Finished",
            _ => "Game over",
        }
    }

    /// A line about the result: why a bot stopped, or the place that the game earned.
    pub(crate) fn remark(&self, scores: &Scores) -> String {
        let table = || scores.of(self.game.rule(), self.game.mode());
        let place = |own: &Score| table().position(|score| score.rank() == own.rank());
        match (&self.bot_fault, self.score.as_ref().and_then(place)) {
            (Some(fault), _) => shorten(fault, 300),
            (_, Some(0)) => "A new personal best!".to_owned(),
            (_, Some(place)) => format!("Number {} in your best scores.", place + 1),
            _ if self.game.is_ranked() || !RANKED.contains(&self.game.mode()) => String::new(),
            _ => "Games with help or changed rules do not rank.".to_owned(),
        }
    }

    /// The well with its piece, and the figures, as comments for a console.
    pub(crate) fn picture(&self) -> String {
        let well = Well::of(&self.game);
        let letter = |cell| match well.square(cell) {
            Square::Locked(tile) => tile.letter(),
            Square::Active(piece) => piece.letter().to_ascii_lowercase(),
            _ => '.',
        };
        let row = |y| {
            format!("|{}|\n", (0..well.width as i32).map(|x| letter((x, y))).collect::<String>())
        };
        comment(&((0..well.rows as i32).rev().map(row).collect::<String>() + &self.figures()))
    }

    pub(crate) fn figures(&self) -> String {
        let well = Well::of(&self.game);
        let next: String = self.game.previews().map(|piece| piece.letter()).collect();
        let pieces = [
            ("Next", next),
            ("Held", self.game.held().map(|it| it.to_string()).unwrap_or_default()),
        ];
        let facts = well.facts.iter().chain(&pieces).filter(|(_, figure)| !figure.is_empty());
        let facts = facts.map(|(label, figure)| format!("{label} {figure}"));
        facts
            .chain(self.is_over().then(|| self.verdict().to_owned()))
            .collect::<Vec<_>>()
            .join(", ")
    }

    fn pace(&self, scores: &Scores) -> Option<Fact> {
        let game = &self.game;
        let best = scores.of(game.rule(), game.mode()).next().filter(|_| game.is_ranked())?;
        Some(match (best.lead_over(game), game.mode().line_target()) {
            (Some(ms), Some(_)) => ("Pace", format!("{:+.3}", ms as f64 / 1000.0)),
            (Some(points), None) => ("Pace", format!("{:+}", points.saturating_neg())),
            (None, Some(_)) => ("Best", clock(best.ms, true)),
            (None, None) => ("Best", best.points.to_string()),
        })
    }
}
