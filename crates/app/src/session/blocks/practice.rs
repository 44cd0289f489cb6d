//! Help for someone who is training: painting, gravity, hints and perfect clears.

use banmen_blocks::{Cell, Game, Goal, Mode, Placed, Step, Tile};

use super::BlocksSession;
use crate::session::Outbox;
use crate::settings::BOT_LEVELS;
use crate::view::Well;
use crate::{Answer, Question};

/// What the bot has been asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wish {
    Hint,
    PerfectClear,
    /// The console's `genmove`.
    Move,
}

pub(crate) struct Practice {
    /// The cell that the keys paint. While there is one, the clock stands.
    pub(crate) cursor: Option<Cell>,
    pub(crate) brush: Tile,
    /// What dragging the mouse leaves behind.
    pub(crate) trail: Option<Tile>,
    asked: Option<(u64, Wish)>,
    advice: Option<Placed>,
    note: String,
}

impl Default for Practice {
    fn default() -> Self {
        Self {
            cursor: None,
            brush: Tile::Grey,
            trail: None,
            asked: None,
            advice: None,
            note: String::new(),
        }
    }
}

impl Practice {
    /// Drops advice that was for another position.
    pub(super) fn forget(&mut self, out: &mut Outbox) {
        out.cancel(self.asked.take().map(|(id, _)| id));
        self.advice = None;
        self.note.clear();
    }

    pub(super) fn decorate(&self, well: &mut Well) {
        self.advice.into_iter().for_each(|placed| well.mark(placed));
        well.cursor = self.cursor;
        if self.cursor.is_some() {
            well.note = format!(
                "Painting {}. A letter of I O T S Z J L X picks the tile.",
                self.brush.letter()
            );
        } else if !self.note.is_empty() {
            well.note.clone_from(&self.note);
        }
    }
}

impl BlocksSession {
    /// Whether the practice keys work. They do not where a slip of the finger would cost a rank.
    pub(crate) fn allows_help(&self) -> bool {
        !self.game.is_ranked() && self.game.mode() != Mode::Versus
            || self.game.mode() == Mode::Practice
    }

    pub(crate) fn paint(&mut self, cell: Cell, tile: Option<Tile>, out: &mut Outbox) {
        if self.game.board().get(cell) != tile && self.game.take(Step::Paint(cell, tile)).is_ok() {
            self.write(out);
            self.forget_plans(out);
            self.retry_from_here();
        }
    }

    pub(crate) fn switch_gravity(&mut self, out: &mut Outbox) {
        let is_off = self.game.gravity() == Some(0);
        _ = self.game.take(Step::Gravity((!is_off).then_some(0)));
        out.say(if is_off { "Gravity is on" } else { "Gravity is off" });
    }

    /// Makes the position as it stands the one that starting again returns to.
    pub(super) fn retry_from_here(&mut self) {
        if let Ok(game) = Game::new(self.game.position()) {
            self.origin = (game, false);
        }
    }

    pub(crate) fn ask_for_hint(&mut self, engine: &str, out: &mut Outbox) {
        let is_for_clear = self.game.setup().goal == Some(Goal::PerfectClear);
        self.wish(if is_for_clear { Wish::PerfectClear } else { Wish::Hint }, engine, out);
    }

    pub(crate) fn ask_for_perfect_clear(&mut self, out: &mut Outbox) {
        self.wish(Wish::PerfectClear, "", out);
    }

    pub(crate) fn ask_for_move(&mut self, engine: &str, out: &mut Outbox) {
        self.wish(Wish::Move, engine, out);
    }

    fn wish(&mut self, wish: Wish, engine: &str, out: &mut Outbox) {
        self.practice.forget(out);
        let (game, engine, level) =
            (Box::new(self.game.clone()), engine.to_owned(), BOT_LEVELS.len() as u8);
        let question = match wish {
            Wish::PerfectClear => Question::PerfectClear(game),
            Wish::Hint | Wish::Move => Question::BlockMove { game, engine, level },
        };
        self.practice.asked = Some((out.ask(question), wish));
        "Thinking...".clone_into(&mut self.practice.note);
    }

    pub(super) fn hear_advice(
        &mut self,
        id: u64,
        answer: Result<Answer, String>,
        out: &mut Outbox,
    ) {
        let Some((_, wish)) = self.practice.asked.take_if(|(asked, _)| *asked == id) else {
            return;
        };
        self.practice.note.clear();
        match (answer, wish) {
            (Err(fault), _) => out.warn(fault),
            (Ok(Answer::Placement(Some((_, actions)))), Wish::Move) => {
                self.unrank();
                actions.into_iter().for_each(|action| self.game.play(action));
                self.write(out);
            }
            (Ok(Answer::Placement(Some((placed, _)))), _) => {
                let is_swap = self.game.piece().is_some_and(|it| it.piece != placed.piece);
                let lead = if wish == Wish::Hint { "" } else { "A perfect clear is on. " };
                let verb = if is_swap { "Hold, and put" } else { "Put" };
                self.practice.note = format!("{lead}{verb} the {} on the marks.", placed.piece);
                self.practice.advice = Some(placed);
            }
            (_, Wish::PerfectClear) => {
                "No perfect clear from here.".clone_into(&mut self.practice.note);
            }
            _ => out.say("The bot has no move"),
        }
    }
}
