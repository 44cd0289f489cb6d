//! What a block session shows: on a screen, on the page of results, and in a console.

use banmen_blocks::Ending;
use banmen_language::{Language, Message, msg};
use banmen_sheet::write::comment;

use super::{BlocksSession, Rival};
use crate::scores::RANKED;
use crate::settings::bot_level_name;
use crate::view::{Fact, Square, Well, clock};
use crate::{Score, Scores, Settings};

impl BlocksSession {
    pub(crate) fn wells(&self, settings: &Settings, scores: &Scores) -> Vec<Well> {
        let language = settings.language();
        // Once its clock has stopped, a spark would hang in the air.
        let has_effects = settings.has_effects && !self.is_over();
        let mut well = Well::still(&self.game, language).lit(&self.game, has_effects, language);
        well.rates.extend(self.pace(scores, language));
        self.advice.placed.into_iter().for_each(|placed| well.mark(placed));
        if let Some(round) = &self.round {
            round.show(&self.game, scores, language, &mut well);
        }
        match (&self.advice.listed, &self.advice.followed) {
            (Some((all, shown)), _) => well.outline(&all.plans[*shown].drawing, |_| true),
            (_, Some(drawing)) => well.outline(drawing, |_| true),
            _ => {}
        }
        if let Some(note) = &self.advice.note {
            well.note = note.text(language);
        }
        well.banner = self.clock.beats_left().map(|beats| beats.to_string());
        if self.waits_for_player() {
            well.status = Some(language.label("press-space").to_owned());
        } else if well.status.is_some() && self.is_over() {
            well.status =
                Some(msg!("score-press-space", score = self.game.stats().score).text(language));
            well.banner = Some(self.verdict().text(language));
        }
        [well].into_iter().chain(self.rival.as_ref().map(|it| rival_well(it, language))).collect()
    }

    /// How it ended, in a word or two.
    pub(crate) fn verdict(&self) -> Message {
        if let Some(verdict) = self.round().and_then(|round| round.verdict()) {
            return verdict;
        }
        match (self.game.ending(), self.rival.is_some()) {
            (None, true) => msg!("you-win"),
            (Some(_), true) => msg!("you-lose"),
            (Some(Ending::Solved), _) => msg!("solved"),
            (Some(Ending::Missed), _) => msg!("out-of-pieces"),
            (Some(Ending::Finished), _) => msg!("finished"),
            _ => msg!("game-over"),
        }
    }

    /// A line about the result: why a bot stopped, or the place that the game earned.
    pub(crate) fn remark(&self, scores: &Scores) -> Option<Message> {
        let table = || scores.of(self.game.rule(), self.game.mode());
        let place = |own: &Score| table().position(|score| score.rank() == own.rank());
        match (&self.bot_fault, self.score.as_ref().and_then(place)) {
            (Some(fault), _) => Some(fault.clone()),
            (_, Some(0)) => Some(msg!("personal-best")),
            (_, Some(place)) => Some(msg!("place-in-scores", place = place + 1)),
            _ if self.game.is_ranked() || !RANKED.contains(&self.game.mode()) => None,
            _ => Some(msg!("does-not-rank")),
        }
    }

    /// The well with its piece, and the figures, as comments for a console.
    pub(crate) fn picture(&self, language: Language) -> String {
        let well = Well::of(&self.game);
        let letter = |cell| match well.square(cell) {
            Square::Locked(tile) => tile.letter(),
            Square::Active(piece) => piece.letter().to_ascii_lowercase(),
            _ => '.',
        };
        let row = |y| {
            format!("|{}|\n", (0..well.width as i32).map(|x| letter((x, y))).collect::<String>())
        };
        comment(
            &((0..well.rows as i32).rev().map(row).collect::<String>() + &self.figures(language)),
        )
    }

    pub(crate) fn figures(&self, language: Language) -> String {
        let well = Well::still(&self.game, language);
        let pieces = [
            (
                language.label("fact-next"),
                self.game.previews().map(|piece| piece.letter()).collect(),
            ),
            (
                language.label("fact-held"),
                self.game.held().map(|it| it.to_string()).unwrap_or_default(),
            ),
        ];
        let facts = well.facts.iter().chain(&pieces).filter(|(_, figure)| !figure.is_empty());
        let facts = facts.map(|(label, figure)| format!("{label} {figure}"));
        Vec::from_iter(facts.chain(self.is_over().then(|| self.verdict().text(language))))
            .join(", ")
    }

    fn pace(&self, scores: &Scores, language: Language) -> Option<Fact> {
        let game = &self.game;
        let best = scores.of(game.rule(), game.mode()).next().filter(|_| game.is_ranked())?;
        let (label, figure) = match (best.lead_over(game), game.mode().line_target()) {
            (Some(ms), Some(_)) => ("fact-pace", format!("{:+.3}", ms as f64 / 1000.0)),
            (Some(points), None) => ("fact-pace", format!("{:+}", points.saturating_neg())),
            (None, Some(_)) => ("fact-best", clock(best.ms, true)),
            (None, None) => ("fact-best", best.points.to_string()),
        };
        Some((language.label(label), figure))
    }
}

fn rival_well(rival: &Rival, language: Language) -> Well {
    let mut well = Well::still(&rival.game, language);
    let level = bot_level_name(rival.bot.level, language);
    (well.title, well.is_bare) = (format!("{}, {level}", rival.bot.engine), true);
    well
}
