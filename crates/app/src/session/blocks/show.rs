//! What a block session shows: on a screen, and in a console.

use banmen_language::{Language, msg};
use banmen_sheet::write::comment;

use super::BlocksSession;
use crate::scores::Aim;
use crate::view::{Fact, Square, Well, versus};
use crate::{Scores, Settings};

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
        let mut wells = versus::wells(well, &self.game, settings.has_effects, language);
        for (well, name) in wells.iter_mut().zip(self.names(language).into_iter().flatten()) {
            well.title = name;
        }
        if let Some(rounds) = self.rounds().filter(|it| it.first_to > 1) {
            for (well, won) in wells.iter_mut().zip(rounds.won) {
                well.facts
                    .push((language.label("fact-rounds"), format!("{won}/{}", rounds.first_to)));
            }
        }
        wells
    }

    /// Who plays each well, if both are people.
    pub(super) fn names(&self, language: Language) -> Option<[String; 2]> {
        let both = || ["player-one", "player-two"].map(|id| language.label(id).to_owned());
        self.names.clone().or_else(|| self.is_at_one_keyboard().then(both))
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
        let best = scores.of(game.rule(), game.course()).next().filter(|_| game.is_ranked())?;
        let aim = Aim::of(game.course());
        let (label, figure) = match (best.lead_over(game), aim) {
            (Some(ms), Aim::Fastest) => ("fact-pace", aim.difference(ms)),
            (Some(points), _) => ("fact-pace", aim.difference(points.saturating_neg())),
            (None, _) => ("fact-best", aim.figure(best.figure())),
        };
        Some((language.label(label), figure))
    }
}
