//! What a Go session shows.

use banmen_go::{Color, Move};
use banmen_language::{Language, Message, msg};
use banmen_sheet::text::shorten;

use super::{GoSession, Wish};
use crate::session::Seat;
use crate::view::{Goban, standing};

impl GoSession {
    pub(crate) fn goban(&self, language: Language) -> Goban {
        let game = &self.game;
        let mut goban = Goban::worded(game, language);
        for color in Color::ALL {
            let player = &mut goban.players[color];
            player.clock = self.clock_of(color);
            // The name in a record is that of someone who did not make these moves.
            if let Seat::Engine(engine) = self.seat(color)
                && (player.name.is_empty() || game.is_from_record())
            {
                player.terms.iter_mut().for_each(|term| term.names = None);
                player.name = match engine {
                    "builtin" => msg!("builtin-level", level = self.level).text(language),
                    engine => shorten(engine, 40),
                };
            }
        }
        if let Some(analysis) = &self.estimate {
            let facts = [
                ("fact-estimate", standing(analysis.outlook).text(language)),
                ("analyst", shorten(&self.analyst, 20)),
            ];
            goban.facts.extend(facts.map(|(label, figure)| (language.label(label), figure)));
            analysis.ownership.iter().for_each(|owners| goban.show_owners(owners));
        }
        goban.exchange.extend(self.exchange.iter().filter(|_| self.shows_exchange()).cloned());
        if let Some(warning) = self.warning() {
            (goban.status, goban.note) =
                (language.label("take-it-back").into(), warning.text(language));
        }
        self.count.iter().for_each(|score| goban.show_count(score, game.settings.rule, language));
        let facts = self.advice_facts().into_iter();
        goban
            .facts
            .extend(facts.map(|(label, figure)| (language.label(label), figure.text(language))));
        if let Some(advice) = &self.advice {
            goban.hint = advice.choice.and_then(Move::point).filter(|_| self.shows_hint);
            if let Some((_, owners)) = advice.outlook.as_ref().filter(|_| self.shows_outlook()) {
                goban.show_owners(owners);
            }
        }
        self.show_room(&mut goban, language);
        let color = game.turn().title();
        let status = match self.asked {
            _ if self.is_guess => {
                goban.note = msg!("board-is-a-guess").text(language);
                msg!("is-this-the-board")
            }
            _ if self.is_editing() => msg!("editing", color = color),
            Some((_, Wish::Move)) => msg!("is-thinking", color = color),
            Some((_, Wish::Ending | Wish::Count)) => msg!("finding-dead-stones"),
            Some((_, Wish::Lesson)) => msg!("teacher-looks"),
            None if self.is_held => msg!("engines-wait", color = color),
            Some((_, Wish::Study | Wish::Estimate)) => {
                goban
                    .facts
                    .push((language.label("fact-engine"), language.label("thinking").to_owned()));
                return goban;
            }
            None => return goban,
        };
        goban.status = status.text(language);
        goban
    }

    fn shows_outlook(&self) -> bool {
        self.shows_chances && self.count.is_none()
    }

    /// The hint and the winning chance, each with the id of its label.
    pub(super) fn advice_facts(&self) -> Vec<(&'static str, Message)> {
        let Some(advice) = &self.advice else { return Vec::new() };
        let name = |played| self.game.coordinates().move_name(played).into();
        let hint =
            self.shows_hint.then(|| ("fact-hint", advice.choice.map_or(msg!("resign"), name)));
        let outlook = advice.outlook.as_ref().filter(|_| self.shows_outlook());
        let chance = outlook
            .map(|(chance, _)| ("fact-black-wins", format!("{:.0}%", chance * 100.0).into()));
        hint.into_iter().chain(chance).collect()
    }
}
