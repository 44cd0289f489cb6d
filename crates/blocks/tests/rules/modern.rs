use banmen_blocks::{Action, Clear, Ending, Game, Spin};

use super::{cells, centre, game, rows};

fn last_clear(sheet: &str) -> Clear {
    game(sheet).last_lock().unwrap().clear
}

/// Stored games depend on these pieces.
#[test]
fn a_seed_always_deals_the_same_pieces() {
    let dealt = |sheet: &str| -> String {
        let first = |skip| game(&format!("{sheet}; dealt {skip}")).piece().unwrap().piece.letter();
        (0..21).map(first).collect()
    };
    assert_eq!(dealt("seed 0"), "TSOIJZLJOISTZLISJOTZL");
    assert_eq!(dealt("seed 7"), "ITJSLOZTLIOSJZSIOTZLJ");
    assert_eq!(dealt("seed 7; rule teteris"), "IOJTLSJTLIIOJISIOOIJZ");
}

#[test]
fn the_queue_is_dealt_first_and_then_a_whole_bag() {
    let mut game = game("queue TT; mode practice; height 100");
    let mut dealt = Vec::new();
    for _ in 0..9 {
        dealt.push(game.piece().unwrap().piece);
        game.play(Action::Drop);
    }
    dealt[2..].sort_unstable();
    assert_eq!(dealt.iter().map(|piece| piece.letter()).collect::<String>(), "TTIOTSZJL");
}

#[test]
fn a_piece_can_be_held_only_once() {
    let game = game("queue TSZ; hold; hold");
    assert_eq!((game.held().unwrap().letter(), game.piece().unwrap().piece.letter()), ('T', 'S'));
}

#[test]
fn an_i_kicks_off_the_wall_and_an_o_never_moves() {
    assert_eq!(cells("queue I; cw; left 9; cw")[0], (0, 18));
    assert_eq!(cells("queue O; cw; flip; ccw; ccw"), cells("queue O"));
}

#[test]
fn a_flip_on_the_floor_kicks_up() {
    assert_eq!(cells("queue T; down 20; flip"), [(3, 1), (4, 0), (4, 1), (5, 1)]);
}

#[test]
fn gravity_follows_the_level_and_is_instant_from_twenty() {
    assert_eq!(centre("queue T; wait 3000").1, 16);
    assert_eq!(centre("queue T; level 2; wait 1586").1, 17);
    assert_eq!(centre("queue T; level 20").1, 0);
}

#[test]
fn moves_put_the_lock_off_fifteen_times() {
    let locked = |moves: usize| {
        let wiggle: String =
            (0..moves).map(|at| ["wait 400; left; ", "wait 400; right; "][at % 2]).collect();
        game(&format!("queue TI; down 20; {wiggle}wait 499")).stats().pieces
    };
    assert_eq!([locked(0), locked(15), locked(16)], [0, 0, 1]);
    assert_eq!(game("queue TI; down 20; wait 400; down; wait 100").stats().pieces, 1);
}

#[test]
fn a_new_lowest_row_restores_the_fifteen() {
    let sheet = "queue OI; gravity 0; |XXXXXX....|; down 20; cw 15; right 2; down; wait 400; right; wait 499";
    assert_eq!(game(sheet).stats().pieces, 0);
}

#[test]
fn a_t_spin_needs_a_turn_as_its_last_move() {
    let slot = "queue T; |XXXX......|; |XXX...XXXX|; |XXXX.XXXXX|";
    let spun = game(&format!("{slot}; cw; down 20; cw; drop"));
    assert_eq!(spun.last_lock().unwrap().clear.to_string(), "T-spin double");
    assert_eq!((spun.stats().score, spun.stats().attack), (1200 + 18, 4));
    assert_eq!(last_clear(&format!("{slot}; cw; drop")).spin, Spin::None);
}

#[test]
fn a_spin_with_one_front_corner_is_a_mini() {
    let clear = last_clear("queue T; |.XXXXXXXXX|; left 3; down 20; cw; drop");
    assert_eq!((clear.spin, clear.lines, clear.attack()), (Spin::Mini, 1, 0));
}

#[test]
fn back_to_back_and_combo_add_to_a_second_quad() {
    let well = "|XXXXXXXXX.|; ".repeat(9);
    let game = game(&format!("queue II; {well}cw; right 9; drop; cw; right 9; drop"));
    assert_eq!(game.stats().attack, 4 + 5);
    assert_eq!(game.stats().score, 800 + 1200 + 50 + 2 * 2 * 17);
}

#[test]
fn a_perfect_clear_attacks_with_ten_in_all() {
    let game = game("queue I; level 3; |XXX....XXX|; drop");
    assert_eq!((game.stats().attack, game.stats().score), (10, 3 * 900 + 2 * 19));
}

#[test]
fn locking_wholly_above_the_well_ends_the_game() {
    let game: Game = game(&format!("queue I; {}drop", "|...X......|; ".repeat(20)));
    assert_eq!((game.ending(), game.piece()), (Some(Ending::ToppedOut), None));
}

#[test]
fn garbage_is_cancelled_first_and_rises_eight_rows_at_a_time() {
    let cancelled = game("queue I; |XXX....XXX|; garbage 3 0; drop");
    assert_eq!((cancelled.waiting_garbage(), cancelled.stats().sent), (0, 7));
    let sheet = "queue I; garbage 7 0; garbage 3 9; drop";
    assert_eq!(rows(sheet)[7..], [".XXXXXXXXX", "XXXXXXXXX."]);
    assert_eq!(game(sheet).waiting_garbage(), 2);
}
