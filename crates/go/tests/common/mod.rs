//! Helpers that the tests share.
#![allow(dead_code, unreachable_pub, clippy::unwrap_used)]

use banmen_go::{Color, Game, Move, Point, RowOrder, Rule, Size};
use banmen_sheet::Entry;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn game(sheet: &str) -> Game {
    sheet.parse().unwrap_or_else(|error| panic!("{error}"))
}

pub fn refusal(sheet: &str) -> String {
    sheet.parse::<Game>().unwrap_err().to_string()
}

pub fn sgf(text: &str) -> Game {
    Game::from_sgf("test", text.as_bytes()).unwrap_or_else(|error| panic!("{error}")).game
}

pub fn picture(game: &Game) -> String {
    game.board().rows().join("/")
}

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// A small game with moves, passes, edits, undos, marks and awkward names.
pub fn any_game() -> impl Strategy<Value = Game> {
    let steps = prop::collection::vec((0..20u8, any::<u8>(), any::<u8>()), 0..60);
    let terms = (any::<[bool; 3]>(), -20..20i8, "[a-c #\"\\\\\\]:;\n\u{1b}碁]{0,8}");
    (2..8usize, 2..8usize, terms, steps).prop_map(|(width, height, terms, steps)| {
        let ([japanese, top_down, com], komi, name) = terms;
        let size = Size::new(width, height).unwrap();
        let mut game = Game::new(size);
        game.settings.rule = if japanese { Rule::Japanese } else { Rule::Chinese };
        game.settings.rows = if top_down { RowOrder::TopDown } else { RowOrder::BottomUp };
        game.settings.com.black = com;
        game.settings.komi_japanese = Some(f64::from(komi) / 2.0);
        game.apply(&Entry::flag("player_white", &format!("w{name}")).unwrap()).unwrap();
        for (kind, x, y) in steps {
            let point = Point::new(x % size.width(), y % size.height());
            let color = Color::ALL[usize::from(x / 128)];
            match kind {
                0 => drop(game.undo()),
                1 => drop(game.play(Move::Pass)),
                2 => drop(game.place(point, (y < 200).then_some(color))),
                3 => game.set_turn(color),
                4 => game.toggle_dead(point),
                5 => game.set_captures(color, y.into()),
                6 if x < 20 => game.resign(color),
                7 => drop(game.play_as(color, Move::Play(point))),
                _ => drop(game.play(Move::Play(point))),
            }
        }
        game
    })
}
