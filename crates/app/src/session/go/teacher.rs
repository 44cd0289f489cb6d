//! The teacher, who judges a person's move before the computer answers it.

use banmen_go::{Analysis, Game};
use banmen_language::{Message, msg};

use super::{GoSession, Wish};
use crate::event::Events;
use crate::view::move_name;

/// How far the judging of the last move has come.
pub(super) enum Lesson {
    Due,
    /// The position before it is known.
    Begun(Box<Analysis>),
    Warned(Message),
}

impl GoSession {
    /// Says whether the game is to wait for the teacher.
    pub(super) fn teach(&mut self, events: &mut Events) -> bool {
        if self.teacher.is_none() || self.game.is_over() {
            self.lesson = None;
        }
        match self.lesson {
            Some(Lesson::Due | Lesson::Begun(_)) => self.ask(Wish::Lesson, events),
            Some(Lesson::Warned(_)) | None => return false,
        }
        true
    }

    /// The position before the move, and then the one after it.
    pub(super) fn position_to_teach(&self) -> Game {
        let mut game = self.game.line_only();
        if matches!(self.lesson, Some(Lesson::Due)) {
            game.back();
        }
        game.line_only()
    }

    pub(super) fn hear_lesson(&mut self, analysis: Box<Analysis>) {
        self.lesson = match (self.lesson.take(), self.game.last_move(), self.teacher) {
            (Some(Lesson::Due), ..) => Some(Lesson::Begun(analysis)),
            (Some(Lesson::Begun(before)), Some((mover, played)), Some(limit)) => {
                let loss = before.loss(mover, played, analysis.outlook);
                self.is_halted = loss >= f32::from(limit);
                let (played, points) = (move_name(&self.game, played), format!("{loss:.0}"));
                let warning =
                    msg!("teacher-warns", played = played, points = points, name = &*self.analyst);
                self.is_halted.then_some(Lesson::Warned(warning))
            }
            _ => None,
        };
    }

    pub(crate) fn warning(&self) -> Option<&Message> {
        if let Some(Lesson::Warned(warning)) = &self.lesson { Some(warning) } else { None }
    }
}
