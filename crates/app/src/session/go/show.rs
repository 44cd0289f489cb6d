//! What a Go session shows.

use banmen_go::{Color, Move};

use super::{GoSession, Wish};
use crate::view::Goban;

impl GoSession {
    pub(crate) fn goban(&self) -> Goban {
        let (game, settings) = (&self.game, &self.game.settings);
        let mut goban = Goban::of(game);
        for color in Color::ALL.into_iter().filter(|&it| settings.player[it].is_empty()) {
            goban.players[color].name = match (settings.com[color], settings.engine[color].as_str())
            {
                (false, _) => String::new(),
                (true, "builtin") => format!("builtin, level {}", self.level),
                (true, engine) => banmen_sheet::text::shorten(engine, 40),
            };
        }
        let can_play = !self.is_computers_turn() && !game.is_over() || self.is_editing();
        let hover = self.hover.filter(|&it| can_play && game.board().get(it).is_none());
        (goban.cursor, goban.hover) =
            (Some(self.cursor).filter(|_| self.hover.is_none()), hover.map(|it| (it, game.turn())));
        goban.typed.clone_from(&self.typed);
        self.count.iter().for_each(|score| goban.show_count(score, settings.rule));
        self.show_advice(&mut goban);
        match self.asked {
            _ if self.is_guess => {
                goban.status = "Is this the board?".to_owned();
                goban.note =
                    "The diagram had lost its spaces. This is its likeliest reading.".to_owned();
            }
            _ if self.is_editing() => goban.status = format!("Editing; {} to play", game.turn()),
            Some((_, Wish::Move)) => goban.status = format!("{} is thinking", game.turn()),
            Some((_, Wish::Ending | Wish::Count)) => {
                goban.status = "Finding the dead stones".to_owned()
            }
            Some((_, Wish::Study)) => goban.facts.push(("Engine", "thinking".to_owned())),
            None => {}
        }
        goban
    }

    fn show_advice(&self, goban: &mut Goban) {
        let Some(advice) = &self.advice else { return };
        if self.shows_hint {
            goban.hint = advice.choice.and_then(Move::point);
            let name = advice.choice.map(|played| self.game.coordinates().move_name(played));
            goban.facts.push(("Hint", name.unwrap_or("resign".to_owned())));
        }
        if let Some((chance, owners)) =
            advice.outlook.as_ref().filter(|_| self.shows_chances && self.count.is_none())
        {
            goban.facts.push(("Black wins", format!("{:.0}%", chance * 100.0)));
            self.game.size().points().for_each(|point| goban.spots[point].owner = owners[point]);
        }
    }
}
