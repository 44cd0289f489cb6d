//! The pieces that a well of a match begins with.

use banmen_blocks::{Game, Mode, Piece, Setup};
use rand_xoshiro::rand_core::Rng;

use crate::results::Dealing;

const BAG: u32 = Piece::ALL.len() as u32;

/// How a well starts from `opening`, with a seed of its own from `dice`.
///
/// The pieces that the opening names or has been played to stay. The bag that they were drawn from
/// is finished, in some order, and whole bags follow.
pub(super) fn deal(opening: &Game, dealing: Dealing, dice: &mut impl Rng) -> Setup {
    let mut setup = opening.position();
    (setup.mode, setup.gravity, setup.goal) = (Mode::Watch, None, None);
    if dealing == Dealing::SharedPreviews {
        setup.seed = dice.next_u32().into();
        return setup;
    }
    let stated = opening.setup();
    if opening.steps().is_empty() && stated.piece.is_none() {
        (setup.queue, setup.dealt) = (stated.queue.clone(), stated.dealt);
    }
    // A bot cannot be told that the piece in play has moved.
    setup.piece = None;
    let rest = rest_of_bag(setup.seed, setup.dealt);
    setup.dealt %= BAG;
    // At worst one seed in 35 leaves the same pieces.
    setup.seed = std::iter::repeat_with(|| dice.next_u32().into())
        .find(|&seed| rest_of_bag(seed, setup.dealt) == rest)
        .expect("the dice never run out");
    setup
}

/// The pieces that are left in a bag that has been begun, after `dealt` of this seed's.
fn rest_of_bag(seed: u64, dealt: u32) -> Vec<Piece> {
    let mut setup = Setup::default();
    (setup.seed, setup.dealt) = (seed, dealt);
    let mut rest = Game::new(setup).expect("the well is the usual one").position().queue;
    rest.truncate((dealt.next_multiple_of(BAG) - dealt) as usize);
    rest.sort_by_key(|piece| piece.letter());
    rest
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use banmen_blocks::{Action, Step};

    use super::*;

    /// The first 21 pieces of each of 40 rounds.
    fn rounds(sheet: &str) -> Vec<String> {
        let opening: Game = sheet.parse().unwrap();
        let pieces = |round| {
            let setup = deal(&opening, Dealing::WholeBags, &mut super::super::dice(0, round));
            let mut game = Game::new(setup).unwrap();
            let next = |_| {
                let letter = game.piece().unwrap().piece.letter();
                game.take(Step::Board(Setup::default().board)).unwrap();
                game.play(Action::Drop);
                letter
            };
            (0..21).map(next).collect()
        };
        (0..40).map(pieces).collect()
    }

    fn are_bags(pieces: &str) -> bool {
        pieces.as_bytes().chunks(7).all(|bag| HashSet::<&u8>::from_iter(bag).len() == bag.len())
    }

    #[test]
    fn an_empty_well_is_dealt_whole_bags_that_differ_from_the_first_piece() {
        let rounds = rounds("seed 5");
        assert!(rounds.iter().all(|pieces| are_bags(pieces)), "{rounds:?}");
        assert_eq!(HashSet::<&str>::from_iter(rounds.iter().map(|it| &it[..1])).len(), 7);
    }

    #[test]
    fn whole_bags_follow_a_queue() {
        for pieces in rounds("queue TTI") {
            assert!(pieces.starts_with("TTI") && are_bags(&pieces[3..]), "{pieces}");
        }
    }

    #[test]
    fn an_opening_that_was_played_or_saved_finishes_its_bag() {
        for drops in 1..=7 {
            let (mut game, mut before) = ("seed 5".parse::<Game>().unwrap(), String::new());
            for _ in 0..drops {
                before.push(game.piece().unwrap().piece.letter());
                game.play(Action::Drop);
            }
            for sheet in [game.to_string(), game.position().to_string()] {
                let rounds = rounds(&sheet);
                assert!(rounds.iter().all(|it| are_bags(&format!("{before}{it}"))), "{rounds:?}");
                assert!(
                    rounds.iter().all(|it| it[..6] == rounds[0][..6]) && rounds[0] != rounds[1]
                );
            }
        }
    }
}
