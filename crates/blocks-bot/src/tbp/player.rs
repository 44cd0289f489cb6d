//! The game as the server has been told it, and the best move so far.

use banmen_blocks::{Piece, Placed, Spin};
use banmen_sheet::limits;

use super::{Malformed, Reply, Start};
use crate::bag::Bag;
use crate::bot::{Bot, Effort, Position, ROWS, Situation};
use crate::moves::{Moves, Spot};

/// The narrowest and the widest search. After the widest it rests, which bounds its memory.
const WIDTHS: (usize, usize) = (8, 40_000);
/// Positions judged for each line of width, in a typical search.
const COST_OF_A_LINE: f64 = 230.0;
/// It expects garbage until this many pieces have gone by without any.
const CALM_AFTER: u32 = 70;

pub(super) struct Player {
    bot: Bot,
    moves: Moves,
    situation: Option<Situation>,
    /// The best placement so far, and the width of the search that found it.
    best: Option<(Option<Spot>, usize)>,
    /// The count of judged positions at the last change of situation.
    judged_before: u64,
    /// How many positions the front end usually leaves time for. The protocol has no clock.
    usual: f64,
    /// Pieces since the game began or garbage last rose.
    calm: u32,
}

impl Player {
    pub(super) fn new(bot: Bot, moves: Moves) -> Self {
        Self { bot, moves, situation: None, best: None, judged_before: 0, usual: 0.0, calm: 0 }
    }

    fn changed(&mut self) {
        (self.best, self.judged_before) = (None, self.bot.judged());
    }

    pub(super) fn start(&mut self, start: Start) {
        let hard_clears = if start.back_to_back { start.charge.saturating_add(1) } else { 0 };
        let position = Position::of(self.moves.rules(), &start.board, start.combo, hard_clears);
        if position.garbage != 0 || start.hold.is_none() {
            self.calm = 0;
        }
        let (held, queue, bag) = (start.hold, start.queue, start.bag.map(Bag::of));
        let under_fire = self.calm < CALM_AFTER;
        self.situation = Some(Situation { position, held, can_hold: true, queue, bag, under_fire });
        self.changed();
    }

    pub(super) fn stop(&mut self) {
        self.situation = None;
        self.changed();
    }

    pub(super) fn new_piece(&mut self, piece: Piece) {
        if let Some(situation) = self.situation.as_mut().filter(|it| it.queue.len() < limits::MOVES)
        {
            situation.queue.push(piece);
            situation.bag = situation.bag.map(|bag| bag.after(piece));
            self.changed();
        }
    }

    pub(super) fn play(&mut self, placed: Placed, spin: Spin) -> Result<(), Malformed> {
        let refuse = |why| Malformed(format!("cannot play {placed}: {why}"));
        let situation =
            self.situation.as_mut().ok_or_else(|| refuse("there has been no `start`"))?;
        let spot =
            Spot::of(placed, spin, ROWS as u32).ok_or_else(|| refuse("it is outside the well"))?;
        let (held, used) = match (situation.held, &situation.queue[..]) {
            (held, &[first, ..]) if first == placed.piece => (held, 1),
            (Some(held), &[first, ..]) if held == placed.piece => (Some(first), 1),
            (None, &[first, second, ..]) if second == placed.piece => (Some(first), 2),
            _ => return Err(refuse("that piece is neither in play nor held")),
        };
        situation.held = held;
        situation.queue.drain(..used);
        situation.position.lock(self.moves.rules(), spot);
        self.calm = self.calm.saturating_add(1);
        situation.under_fire = self.calm < CALM_AFTER;
        self.changed();
        Ok(())
    }

    pub(super) fn can_improve(&self) -> bool {
        self.situation.is_some() && self.best.is_none_or(|(_, width)| width < WIDTHS.1)
    }

    /// Searches once: first as wide as there is usually time for, then wider.
    pub(super) fn improve(&mut self, hurry: &(dyn Fn() -> bool + Sync)) {
        let Some(situation) = &self.situation else { return };
        let width =
            self.best.map_or((self.usual / COST_OF_A_LINE) as usize, |(_, width)| 3 * width);
        let effort =
            Effort { depth: usize::MAX, width: width.clamp(WIDTHS.0, WIDTHS.1), blur: 0.01 };
        let thought = self.bot.think(&self.moves, situation, effort, |_| true, hurry);
        if thought.hurried <= 1 || self.best.is_none() {
            self.best = Some((thought.best, effort.width));
        }
    }

    pub(super) fn suggest(&mut self) -> Reply {
        if self.best.is_none() {
            self.improve(&|| true);
        }
        let judged = self.bot.judged() - self.judged_before;
        self.usual += 0.2 * (judged as f64 - self.usual);
        let best = self.best.and_then(|(best, _)| best).map(|spot| (spot.placed(), spot.spin));
        Reply::Suggestion(best.into_iter().collect(), Some(judged))
    }
}
