use banmen_blocks::{Action, Game, Mode, Replay, Rule};
use proptest::prelude::*;
use proptest::sample::select;

use super::game;

fn settings() -> impl Strategy<Value = String> {
    let mode = select(Mode::ALL).prop_filter("modern only", |mode| !mode.needs_modern());
    let speeds = (select(&["curve", "0", "7", "300"][..]), 1..25, 0..200, 0..30, 0..30);
    (select(Rule::ALL), mode, (5..12, 4..24), any::<u64>(), any::<bool>(), speeds).prop_map(
        |(rule, mode, (width, height), seed, warp, (gravity, level, das, arr, soft))| {
            let (rule, mode) = (rule.name(), mode.name());
            format!(
                "rule {rule}; mode {mode}; width {width}; height {height}; seed {seed}; warp {warp}; \
                 gravity {gravity}; level {level}; das {das}; arr {arr}; soft_drop {soft}; wait 0; "
            )
        },
    )
}

fn moves() -> impl Strategy<Value = Vec<String>> {
    let key = || select(&["left", "right", "down"][..]);
    let line = prop_oneof![
        8 => select(&Action::ALL[..]).prop_map(|action| action.name().to_owned()),
        3 => key().prop_map(|key| format!("press {key}")),
        3 => key().prop_map(|key| format!("release {key}")),
        5 => (0..900).prop_map(|ms| format!("wait {ms}")),
        2 => select(&["undo", "redo", "down 9", "held Z", "queue LO", "gravity 40", "arr 0"][..]).prop_map(Into::into),
        1 => (0..5, 0..4).prop_map(|(x, y)| format!("paint {x} {y} X")),
        1 => (1..6, 0..5).prop_map(|(rows, hole)| format!("garbage {rows} {hole}")),
    ];
    prop::collection::vec(line, 0..120)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(128)
    })]

    #[test]
    fn a_sheet_written_and_read_again_is_the_same_game(settings in settings(), moves in moves()) {
        let played = game(&(settings + &moves.join("; ")));
        prop_assert_eq!(played.to_string().parse::<Game>().unwrap(), played);
    }

    #[test]
    fn one_long_wait_equals_many_short_ones(settings in settings(), moves in moves(), waits in prop::collection::vec(0..400_u64, 0..40)) {
        let mut long = game(&(settings + &moves.join("; ")));
        let mut short = long.clone();
        long.wait(waits.iter().sum());
        waits.into_iter().for_each(|ms| short.wait(ms));
        prop_assert_eq!(long, short);
    }

    #[test]
    fn the_piece_never_overlaps_a_cell_or_a_wall(settings in settings(), moves in moves()) {
        let mut played = game(&settings);
        for line in moves {
            played.apply(&banmen_sheet::Sheet::parse("", &line).unwrap().entries()[0]).unwrap();
            prop_assert!(played.piece().is_none_or(|placed| played.board().fits(placed)));
            prop_assert!(played.deadline().is_none_or(|at| at > played.now()));
        }
    }

    #[test]
    fn a_replay_ends_in_the_same_game_wherever_it_has_been(settings in settings(), moves in moves(), seeks in prop::collection::vec(0..9000_u64, 0..6)) {
        let played = game(&(settings + &moves.join("; ")));
        let mut replay = Replay::new(played.clone());
        for position in seeks {
            replay.seek(position);
            if position % 2 == 0 { replay.next_piece() } else { replay.previous_piece() }
        }
        replay.seek(u64::MAX);
        prop_assert_eq!(replay.shown(), &played);
    }

    #[test]
    fn a_position_has_the_same_board_piece_and_pieces_to_come(settings in settings(), moves in moves()) {
        let played = game(&(settings + &moves.join("; ")));
        prop_assume!(played.piece().is_some());
        let position: Game = played.position().to_string().parse().unwrap();
        prop_assert_eq!((position.board(), position.piece(), position.held()), (played.board(), played.piece(), played.held()));
        prop_assert!(position.previews().eq(played.previews()));
    }
}
