//! What a Go session shows.

use banmen_go::{Color, Move};
use banmen_language::{Language, Message, msg};
use banmen_sheet::text::shorten;

use super::{GoSession, Wish};
use crate::session::Seat;
use crate::view::Goban;

impl GoSession {
    pub(crate) fn goban(&self, language: Language) -> Goban {
        let game = &self.game;
        let mut goban = Goban::worded(game, language);
        for color in Color::ALL.into_iter().filter(|&it| game.settings.player[it].is_empty()) {
            goban.players[color].name = match self.seat(color) {
                Seat::Person => String::new(),
                Seat::Engine("builtin") => msg!("builtin-level", level = self.level).text(language),
                Seat::Engine(engine) => shorten(engine, 40),
            };
        }
        self.count.iter().for_each(|score| goban.show_count(score, game.settings.rule, language));
        let facts = self.advice_facts().into_iter();
        goban
            .facts
            .extend(facts.map(|(label, figure)| (language.label(label), figure.text(language))));
        if let Some(advice) = &self.advice {
            goban.hint = advice.choice.and_then(Move::point).filter(|_| self.shows_hint);
            if let Some((_, owners)) = advice.outlook.as_ref().filter(|_| self.shows_outlook()) {
                game.size().points().for_each(|point| goban.spots[point].owner = owners[point]);
            }
        }
        let color = game.turn().title();
        let status = match self.asked {
            _ if self.is_guess => {
                goban.note = msg!("board-is-a-guess").text(language);
                msg!("is-this-the-board")
            }
            _ if self.is_editing() => msg!("editing", color = color),
            Some((_, Wish::Move)) => msg!("is-thinking", color = color),
            Some((_, Wish::Ending | Wish::Count)) => msg!("finding-dead-stones"),
            Some((_, Wish::Study)) => {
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
