//! `rule league`.

use banmen_blocks::{Action, Clear, Game, Rule, Spin, Streak, Versus};

fn league(lines: &str) -> Game {
    format!("rule league\ngravity 0\n{}", lines.replace("; ", "\n")).parse().unwrap()
}

/// A single that leaves a row behind.
const SINGLE: &str = "queue IO; fen LLL4LLL/1LLLLLLLLL";

#[test]
fn a_piece_that_is_stuck_after_a_turn_is_a_mini_and_keeps_the_run() {
    let game =
        league("back_to_back; queue S; fen L9/LLLL2LLLL/LLL2LLLLL; piece S east 3 2; cw; drop");
    let lock = game.last_lock().unwrap();
    assert_eq!(
        (lock.clear.spin, lock.clear.lines, lock.charge, lock.attack.total()),
        (Spin::Mini, 2, 1, 2)
    );
}

#[test]
fn combos_multiply_and_long_runs_of_singles_still_send() {
    let attack = |lines, combo, at| {
        let mut streak = Streak::default();
        streak.at = at;
        Rule::League.rules().attack(Clear { lines, combo, ..Clear::default() }, streak).total()
    };
    assert_eq!([1, 2, 5, 6, 15, 16].map(|combo| attack(1, combo, 0)), [0, 1, 1, 2, 2, 3]);
    assert_eq!(
        [attack(4, 1, 0), attack(2, 3, 0), attack(4, 0, 180_000), attack(4, 0, 305_000)],
        [5, 1, 4, 8]
    );
}

#[test]
fn a_broken_run_surges_in_three_packets_with_their_own_holes() {
    let (mut ours, mut theirs) = (league(&format!("back_to_back 9; {SINGLE}")), league("queue O"));
    let (mut versus, mut holes) = (Versus::new([&ours, &theirs]), 0..);
    ours.play(Action::Drop);
    versus.exchange([&mut ours, &mut theirs], |_| holes.next().unwrap());
    assert!(theirs.to_string().contains("garbage 3 0\ngarbage 3 1\ngarbage 2 2\n"), "{theirs}");
    assert_eq!(
        (ours.stats().charge, league(&format!("back_to_back 4; {SINGLE}; drop")).stats().attack),
        (0, 0)
    );
}

#[test]
fn garbage_waits_twenty_frames_before_it_can_rise() {
    let rows =
        |wait| league(&format!("queue OO; garbage 10 0; wait {wait}; drop")).waiting_garbage();
    assert_eq!([rows(332), rows(333)], [10, 2]);
}

#[test]
fn in_the_opening_an_attack_cancels_twice_its_size_and_sends_no_more() {
    let after = |lines: &str| {
        let game = league(&format!("combo 6; {SINGLE}; {lines}; drop"));
        (game.waiting_garbage(), game.stats().sent)
    };
    assert_eq!(
        [after("garbage 5 0"), after("garbage 1 0"), after("garbage_opening 0; garbage 5 0")],
        [(1, 0), (0, 1), (3, 0)]
    );
}

#[test]
fn pieces_enter_higher_and_only_a_blocked_entry_loses() {
    assert_eq!(league("queue T").piece().unwrap().y, 21);
    let tower = format!("queue OO; fen {}", ["LL8"; 20].join("/"));
    assert_eq!(league(&format!("{tower}; left 4; drop")).ending(), None);
    assert!(league(&format!("entry low; {tower}; piece O north 0 20; drop")).ending().is_some());
}

#[test]
fn after_a_clear_a_blocked_piece_is_lifted() {
    let tower = format!("queue T; fen {}", ["3LLL4"; 23].join("/"));
    assert!(league(&tower).ending().is_some());
    assert_eq!(league(&format!("combo 1; {tower}")).piece().unwrap().y, 23);
}

#[test]
fn versus_falls_at_the_leagues_own_speed() {
    let game: Game = "rule league\nmode versus\nqueue T\nwait 8334".parse().unwrap();
    assert_eq!(game.piece().unwrap().y, 11);
}
