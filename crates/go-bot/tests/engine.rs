//! How the engine plays, ends a game and judges one.
#![allow(clippy::unwrap_used)]

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use banmen_go::{Game, Move, Rule};
use banmen_go_bot::{Budget, Choice, Engine, Level, Verdict, bench, dead_stones};

/// Black has the left and White the right, and no point is left to take.
const FINISHED: &str = "fen 2xxo2/o1xxo2/2xxooo/xxxxo2/2xxo2/2xxooo/2xxo2\n";

fn think(engine: &mut Engine, game: &Game, playouts: u32) -> Verdict {
    engine.think(game, Budget::playouts(playouts), &AtomicBool::new(false))
}

fn choice(sheet: &str) -> String {
    let game: Game = sheet.parse().unwrap();
    match think(&mut Engine::new(Level::FULL, 1, 1), &game, 2_000).choice {
        Choice::Move(mv) => game.coordinates().move_name(mv),
        Choice::Resign => "resign".into(),
    }
}

fn dead(sheet: &str) -> String {
    let game: Game = sheet.parse().unwrap();
    game.coordinates().names(&dead_stones(&game))
}

/// Plays the best move for both sides, until they pass.
fn play_out(game: &mut Game, engine: &mut Engine, playouts: u32) {
    while !game.is_over() {
        game.play(think(engine, game, playouts).best).unwrap();
        assert!(game.move_count() < 40 + 4 * game.size().area(), "{}", game.to_sheet());
    }
}

/// A change to the weights or the search changes this line, and should come with match results.
#[test]
fn the_fingerprint_is_unchanged() {
    let (mut game, mut engine) =
        ("board_size 9".parse::<Game>().unwrap(), Engine::new(Level::FULL, 7, 1));
    let mut moves = Vec::new();
    for _ in 0..12 {
        let best = think(&mut engine, &game, 500).best;
        moves.push(game.coordinates().move_name(best));
        game.play(best).unwrap();
    }
    assert_eq!(moves.join(" "), "E5 D6 D5 C5 C4 C6 E6 B4 C3 B3 B2 E7");
}

#[test]
fn only_an_engine_that_varies_plays_a_second_game_differently() {
    let repeats = |varies| {
        let mut engine = Engine::new(Level::BEGINNER, 7, 1);
        engine.varies = varies;
        let [first, second] = [(); 2].map(|()| {
            let mut game: Game = "board_size 7".parse().unwrap();
            play_out(&mut game, &mut engine, 16);
            game.history().1
        });
        first == second
    };
    assert_eq!([false, true].map(repeats), [true, false]);
}

#[test]
fn a_low_level_learns_nothing_from_a_search_at_a_higher_one() {
    let (game, low) = ("board_size 9".parse::<Game>().unwrap(), Level::new(6).unwrap());
    let mut engine = Engine::new(Level::FULL, 7, 1);
    think(&mut engine, &game, 3_000);
    engine.level = low;
    let [after, fresh] = [engine, Engine::new(low, 7, 1)].map(|mut engine| {
        let verdict = think(&mut engine, &game, 3_000);
        (verdict.best, verdict.winning_chance)
    });
    assert_eq!(after, fresh);
}

#[test]
fn light_playouts_have_the_known_length_and_winner() {
    let light = bench::light_playouts("9".parse().unwrap(), 10_000, 1);
    assert!(
        (light.moves - 111.0).abs() < 1.0 && (light.black_wins - 0.445).abs() < 0.015,
        "{light:?}"
    );
}

#[test]
fn it_kills_at_the_vital_point() {
    assert_eq!(choice("komi 20\nfen 3ox2/oooox2/xxxxx2/7/xxxxxxx/ooooooo/1o1o1o1"), "B7");
}

#[test]
fn it_passes_in_a_finished_game_under_either_rule() {
    assert_eq!(choice(&format!("komi 0.5\n{FINISHED}")), "pass");
    assert_eq!(choice(&format!("komi 0.5\nrule japanese\n{FINISHED}")), "pass");
}

#[test]
fn it_does_not_pass_on_an_open_board() {
    assert_ne!(choice("board_size 9\nplay E5\npass"), "pass");
    assert_ne!(choice("board_size 9\npass"), "pass");
    assert_ne!(choice("board_size 5\nplay C3"), "pass");
}

#[test]
fn it_closes_a_gap_before_passing() {
    assert_ne!(choice("komi 0.5\nfen 3xo2/3xo2/3xo2/4o2/3xo2/3xo2/3xo2 w\npass"), "pass");
}

/// White's group at the top dies, but only after a capture and a placement.
#[test]
fn it_plays_on_while_a_dead_group_could_be_disputed() {
    let stones =
        "xooooxxx1/xxoo1o1xx/xx1ooxxxo/ooooxxooo/oxxxxxxxo/ooxoooooo/oxxxxxooo/x1xxooo2/1xxxxo1oo";
    assert_ne!(choice(&format!("fen {stones} w\npass")), "pass");
    assert_eq!(dead(&format!("fen {stones}")).split(' ').count(), 17);
}

/// Black's capture of seven stones at the top does nothing for B1.
#[test]
fn a_capture_elsewhere_does_not_save_a_dead_stone() {
    let stones =
        "x1xxoo1o1/x3xooox/xxxxxxoxx/oxxxxoxx1/oooxooxo1/ooxxoxxx1/1oooox3/o1oxxxo2/1xoox4";
    assert_eq!(dead(&format!("fen {stones}")), "E9 F9 H9 F8 G8 H8 G7 H5 G2 B1");
}

#[test]
fn six_on_the_second_line_are_dead() {
    let group = "13/1xoooooox4/1xxxxxxxx2x1/13/13/1x1x1x1x1x1x1/13";
    let rest = "xxxxxxxxxxxxx/ooooooooooooo/2o3o3o2/2o3o3o2/13/13";
    assert_eq!(dead(&format!("fen {group}/{rest}")), "C12 D12 E12 F12 G12 H12");
}

#[test]
fn it_resigns_a_lost_game() {
    assert_eq!(choice("fen 1x1oo1o/xx1oooo/1x1oo1o/xx1oooo/1x1oo1o/xx1oooo/1x1oo1o"), "resign");
}

#[test]
fn it_can_be_told_to_capture_dead_stones_first() {
    let (mut game, mut engine) =
        (FINISHED.parse::<Game>().unwrap(), Engine::new(Level::FULL, 1, 1));
    engine.cleans_up = true;
    play_out(&mut game, &mut engine, 300);
    assert_eq!(dead_stones(&game), []);
}

#[test]
fn games_end_on_every_shape_of_board_at_every_kind_of_level() {
    for (size, level, rule) in
        [("2", 10, Rule::Chinese), ("3x7", 1, Rule::Japanese), ("7", 4, Rule::Japanese)]
    {
        let mut game: Game = format!("board_size {size}").parse().unwrap();
        game.settings.rule = rule;
        play_out(&mut game, &mut Engine::new(Level::new(level).unwrap(), 3, 2), 600);
    }
}

#[test]
fn a_stopped_search_still_gives_a_legal_move() {
    let mut game: Game = "board_size 25".parse().unwrap();
    let budget = Budget::time(Duration::MAX);
    let verdict = Engine::new(Level::FULL, 1, 2).think(&game, budget, &AtomicBool::new(true));
    assert!(verdict.playouts < 100 && verdict.best != Move::Pass);
    game.play(verdict.best).unwrap();
}

#[test]
fn a_lone_invader_is_dead_and_a_seki_is_alive() {
    assert_eq!(dead(FINISHED), "A6");
    assert_eq!(dead("fen 1o1x1xo2/oooxxxo2/xxxoooo2/2xxxoo2/4xxo2/1o2xo3/4xo3/4xo3/4xo3"), "B4");
}

#[test]
fn a_group_with_a_killing_shape_inside_is_dead() {
    assert_eq!(dead("fen 1xx1ox1/oxooox1/oooxxx1/xxxx3/7/7/7").split(' ').count(), 8);
}

/// White can capture the three stones only by leaving itself one eye, and playouts do just that.
#[test]
fn a_seki_that_playouts_spoil_is_read_out() {
    let with = |top: &str| dead(&format!("fen {top}/ooooooox1/xx4xx1/1xxxxxx2/9"));
    assert_eq!(with("o1xxx1ox1"), "");
    assert_eq!(with("oo1x1oox1"), "A5 B5 F5 G5 A4 B4 C4 D4 E4 F4 G4");
}
