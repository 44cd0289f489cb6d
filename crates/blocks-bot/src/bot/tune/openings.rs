//! Where a training game starts.

use banmen_blocks::Rules;

use super::Dice;
use crate::bag::Bag;
use crate::bot::features::Outlook;
use crate::bot::net::favours_combos;
use crate::bot::position::{FULL, Position};
use crate::moves::{Field, WIDTH};

/// Usually an empty board; sometimes one that self-play would be slow to find.
pub(super) fn any(rules: &Rules, dice: &mut Dice) -> (Position, Outlook) {
    let under_fire = !dice.once_in(3);
    let (mut position, mut outlook) = empty(dice, under_fire);
    if dice.once_in(2) {
        return (position, outlook);
    }
    for _ in 0..dice.below(7) {
        dice.deal(&mut outlook);
    }
    if dice.once_in(4) {
        for _ in 0..dice.below(15) {
            position.raise(1, dice.below(WIDTH));
        }
    } else if !favours_combos(rules) && !dice.once_in(4) {
        // A long charge takes more lessons to build than most games last.
        position.hard_clears = if rules.surge_from().is_some() { dice.below(33) as u8 } else { 1 };
    } else {
        position = Position::new(shaft(dice), position.spare);
    }
    (position, outlook)
}

pub(super) fn empty(dice: &mut Dice, under_fire: bool) -> (Position, Outlook) {
    let mut outlook = Outlook { bag: Bag::FULL, under_fire };
    (Position::new(Field::default(), dice.deal(&mut outlook).piece), outlook)
}

/// Walls beside a shaft three or four wide, with a few cells at its foot: the start of a long combo.
fn shaft(dice: &mut Dice) -> Field<u32> {
    let width = if dice.once_in(5) { 3 } else { 4 };
    let left = [0, 3][dice.below(2)];
    let wall = FULL ^ ((1 << width) - 1) << left;
    let foot = if width == 3 {
        [[0b11, 0], [0b1, 0b1], [0, 0]]
    } else {
        [[0b111, 0], [0b11, 0b1], [0b1, 0b11]]
    };
    let foot: [u16; 2] = foot[dice.below(3)];
    Field::from_rows(
        (0..2 + dice.below(17)).map(|y| wall | foot.get(y).map_or(0, |cells| cells << left)),
    )
}
