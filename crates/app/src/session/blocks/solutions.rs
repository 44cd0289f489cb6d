//! Turning through a position's perfect clears, and following one.

use banmen_blocks::{Board, Lock, Tile};
use banmen_language::msg;

use super::BlocksSession;
use super::advice::Wish;
use crate::Solutions;
use crate::event::{Event, Events};

impl BlocksSession {
    /// Goes on `by` so many solutions, and round again. It asks for them first if it has none.
    pub(super) fn turn_solutions(&mut self, by: isize, events: &mut Events) {
        match self.advice.listed.take() {
            Some((all, shown)) => {
                let index = (shown as isize + by).rem_euclid(all.plans.len() as isize);
                self.outline(all, index as usize, events);
            }
            None => self.ask(Wish::Solutions, "", events),
        }
    }

    /// Shows the solution that the player has been following, or else the likeliest.
    pub(super) fn list(&mut self, all: Solutions, events: &mut Events) {
        let followed = self.advice.followed.take();
        let index = all.plans.iter().position(|plan| Some(&plan.drawing) == followed.as_ref());
        self.outline(all, index.unwrap_or(0), events);
    }

    fn outline(&mut self, all: Solutions, index: usize, events: &mut Events) {
        let (plan, number, percent) = (&all.plans[index], index + 1, all.percent(all.solved));
        let own = all.percent(plan.queues);
        let lead = match all.count {
            Some(count) => msg!("advice-solution", number = number, count = count),
            None => msg!("advice-example", number = number, count = all.plans.len()),
        };
        let lead = if all.total > 1 {
            msg!("advice-serves", lead = lead, own = own, percent = percent)
        } else {
            lead
        };
        let piece = plan.next.piece;
        let note = match self.game.piece().is_some_and(|it| it.piece != piece) {
            true => msg!("advice-begin-holding", lead = lead, piece = piece.letter()),
            false => msg!("advice-begin-with", lead = lead, piece = piece.letter()),
        };
        events.push(Event::Reported(note.clone()));
        events.push(Event::Reported(plan.drawing.fen().trim().to_owned().into()));
        (self.advice.note, self.advice.listed) = (Some(note), Some((all, index)));
    }

    /// Drops the advice for the position that has passed. Solutions that were shown are asked for again.
    pub(super) fn follow_solution(
        &mut self,
        happened: &[banmen_blocks::Event],
        events: &mut Events,
    ) {
        let shown =
            self.advice.listed.take().map(|(mut all, index)| all.plans.swap_remove(index).drawing);
        let mut shown = shown.or(self.advice.followed.take());
        self.advice.forget(events);
        for event in happened {
            if let banmen_blocks::Event::Locked(lock) = event {
                shown = shown.map(|drawing| after(drawing, lock));
            }
        }
        if shown.is_some() && !self.is_over() && !self.game.board().is_empty() {
            self.ask(Wish::Solutions, "", events);
            self.advice.followed = shown;
        }
    }
}

/// What is left of `drawing` once `lock` is part of the stack.
fn after(mut drawing: Board, lock: &Lock) -> Board {
    lock.placed.cells().into_iter().for_each(|cell| drawing.set(cell, Some(Tile::Grey)));
    let mut left = Board::new(drawing.width());
    let kept = drawing.rows().enumerate().filter(|(y, _)| !lock.rows.contains(y));
    for (y, (_, row)) in (0..).zip(kept) {
        (0..).zip(row).for_each(|(x, &tile)| left.set((x, y), tile));
    }
    left
}
