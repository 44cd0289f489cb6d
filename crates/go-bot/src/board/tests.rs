//! The fast board against the plain rules.

use banmen_go::{Game, Move, Rule, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Board, Vertex};
use crate::dice::Dice;

fn assert_same(fast: &Board, game: &Game) {
    let (plain, fresh) = (game.board(), Board::of(game, game.turn().into()));
    assert_eq!(
        (fast.status.ko, fast.status.stone_lead),
        (fresh.status.ko, fresh.status.stone_lead)
    );
    for point in game.size().points() {
        let vertex = Vertex::at(point);
        assert_eq!(fast.content(vertex), plain.get(point).map_or(0, |color| color as u16 + 1));
        assert_eq!(fast.around(vertex), fresh.around(vertex));
        assert_eq!(fast.empties().contains(&vertex), plain.get(point).is_none());
        let is_legal = game.check(game.turn(), Move::Play(point)).is_ok();
        assert_eq!(fast.is_empty(vertex) && fast.is_legal(vertex), is_legal);
    }
    for stones in plain.chains() {
        let head = fast.head(Vertex::at(stones[0]));
        let (chain, liberties) = (fast.chain(head), plain.liberties(&stones));
        assert_eq!(
            (chain.size() as usize, fast.stones(head).count()),
            (stones.len(), stones.len())
        );
        assert_eq!(chain.liberties() as usize, liberties.len());
        match liberties[..] {
            [only] => assert_eq!(chain.last_liberty().point(), only),
            [a, b] => assert_eq!(chain.both_liberties().map(Vertex::point), [a, b]),
            _ => {}
        }
    }
}

fn play_at_random(size: Size, seed: u64, check_every: usize) {
    let (mut game, mut fast, mut dice) = (Game::new(size), Board::new(size), Dice::new(seed));
    game.settings.rule = Rule::Japanese;
    for number in 0..3 * size.area() {
        let vertex = fast.empties()[dice.below(fast.empties().len())];
        let vertex = if fast.is_legal(vertex) { vertex } else { Vertex::NONE };
        game.play(vertex.to_move()).unwrap();
        fast.play(vertex);
        if number % check_every == 0 {
            assert_same(&fast, &game);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn small_boards_follow_the_plain_rules(width in 2..8usize, height in 2..8usize, seed: u64) {
        play_at_random(Size::new(width, height).unwrap(), seed, 1);
    }
}

#[test]
fn the_largest_board_follows_the_plain_rules() {
    play_at_random(Size::new(25, 25).unwrap(), 1, 150);
}
