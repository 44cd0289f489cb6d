//! Everything that the bot can see when it is to move.

use banmen_blocks::{Action, Game, Mode, Piece, Rules};

use super::beam::Step;
use super::features::Outlook;
use super::position::Position;
use crate::bag::Bag;
use crate::well;

/// More previews than this would spread the search too thin.
const FURTHEST: usize = 14;

#[derive(Clone, Debug)]
pub(crate) struct Situation {
    /// Its spare piece means nothing here; [`Situation::root`] chooses one.
    pub position: Position,
    pub held: Option<Piece>,
    pub can_hold: bool,
    /// The piece in play, then the previews.
    pub queue: Vec<Piece>,
    /// Where the piece after them comes from, if that is a bag.
    pub bag: Option<Bag>,
    pub under_fire: bool,
}

impl Situation {
    pub(super) fn of(game: &Game) -> Self {
        let stats = game.stats();
        let hard_clears = u32::from(stats.back_to_back) + stats.charge;
        let mut position = Position::of(game.rules(), game.board(), stats.combo, hard_clears);
        position.incoming = game.waiting_garbage().try_into().unwrap_or(u8::MAX);
        let has_garbage = position.incoming > 0 || position.garbage != 0;
        Self {
            position,
            held: game.held(),
            can_hold: game.can_hold(),
            queue: well::visible(game),
            bag: game.bag().map(|pieces| Bag::of(pieces.iter().copied())),
            under_fire: has_garbage || game.mode() == Mode::Versus,
        }
    }

    /// Where the search starts, and the pieces that it plays. There are none if the queue is empty.
    pub(crate) fn root(&self, rules: &Rules) -> (Position, Vec<Step>) {
        let (mut queue, mut bag) = (self.queue.clone(), self.bag);
        if let Some(last) = bag.and_then(Bag::only) {
            queue.push(last);
            bag = Some(Bag::FULL);
        }
        let (mut steps, may_swap) = (Vec::new(), rules.allows(Action::Hold));
        for &piece in queue.iter().rev() {
            let outlook = Outlook { bag: bag.unwrap_or(Bag::FULL), under_fire: self.under_fire };
            steps.push(Step { piece, outlook, may_swap });
            bag = bag.map(|bag| bag.before(piece));
        }
        steps.reverse();
        steps.truncate(FURTHEST);

        let (mut position, can_hold) = (self.position, self.can_hold && may_swap);
        if self.held.is_none() && can_hold && self.queue.len() > 1 {
            position.spare = steps.remove(0).piece;
        } else if let Some(first) = steps.first_mut() {
            position.spare = self.held.unwrap_or(first.piece);
            first.may_swap = can_hold;
        }
        (position, steps)
    }
}
