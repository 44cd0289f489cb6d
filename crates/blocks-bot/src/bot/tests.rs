#![allow(clippy::unwrap_used)]

use banmen_blocks::{Action, Piece, Spin, Step};

use super::tune::{Course, Tuner};
use super::*;

fn play(bot: &mut Bot, game: &mut Game, level: u32) -> Move {
    let chosen = bot.choose(game, Level::new(level), &AtomicBool::new(false)).unwrap().unwrap();
    chosen.actions.iter().for_each(|&action| game.play(action));
    let lock = game.last_lock().unwrap();
    assert_eq!((lock.placed, lock.clear.spin), (chosen.placed, chosen.spin));
    chosen
}

fn attack_in(pieces: u32, level: u32, rules: &str) -> u32 {
    let (mut bot, mut game) = (Bot::new(1), watch(&format!("seed 5\n{rules}")));
    while game.stats().pieces < pieces && game.ending().is_none() {
        play(&mut bot, &mut game, level);
    }
    game.stats().attack
}

#[test]
fn higher_levels_attack_more() {
    let attacks = [1, 2, 4].map(|level| attack_in(250, level, ""));
    assert!(attacks.is_sorted() && attacks[2] > 190, "{attacks:?}");
}

#[test]
fn it_digs_out_of_a_high_stack() {
    let (mut bot, mut game) = (Bot::new(1), "game blocks\nmode watch".parse::<Game>().unwrap());
    for hole in [0, 7, 3, 9, 5, 1, 8, 2] {
        game.take(Step::Garbage(2, hole)).unwrap();
    }
    (0..2).for_each(|_| game.play(Action::Drop));
    for _ in 0..80 {
        play(&mut bot, &mut game, 4);
    }
    let garbage = game.board().letters().iter().filter(|row| row.contains('X')).count();
    assert!(game.ending().is_none() && garbage <= 8, "{}", game.board().fen());
}

#[test]
fn it_plays_only_what_can_still_be_reached() {
    // The I has gone down the wrong side of the wall, and the hold has been used.
    let mut game: Game =
        "queue OI\nfen 4X5/4X5/4X5/4X5/4X5/4X5/XXXXX5\nhold\nright 3\ndown 19".parse().unwrap();
    let chosen = play(&mut Bot::new(0), &mut game, 5);
    assert!(chosen.placed.piece == Piece::I && chosen.placed.x > 4);
}

/// Rules of every kind, as lines of a sheet.
const RULES: [&str; 5] = [
    "rule modern",
    "rule league\nattack_rise off",
    "rule league\nattack_rise off\nspins all\nkicks none\nholding always\nrandomiser double-bag",
    "holding never\npreviews 1\nrandomiser random\nrotate_180 false\nspins none",
    "previews 0\nentry high\ngarbage_cap 2\nsurge 1",
];

fn watch(rules: &str) -> Game {
    format!("game blocks\nmode watch\n{rules}").parse().unwrap()
}

#[test]
fn its_own_board_keeps_step_with_the_rules() {
    for rules in RULES {
        let (mut bot, mut game) = (Bot::new(2), watch(rules));
        for piece in 0..200 {
            if piece % 25 == 0 {
                game.take(Step::Garbage(2, piece % 7)).unwrap();
                game.wait(1000);
            }
            let (mut position, before) = (Situation::of(&game).position, game.stats().attack);
            let chosen = play(&mut bot, &mut game, 3);
            if game.ending().is_some() {
                // Without a bag or without previews, so narrow a search may lose.
                assert!(piece >= 40 && !rules.contains("rule "), "lost at piece {piece}: {rules}");
                break;
            }
            let spot = Spot::of(chosen.placed, chosen.spin, 32).unwrap();
            let attack = position.lock(game.rules(), spot);
            assert_eq!(attack, game.stats().attack - before, "{rules}");
            if position.incoming == 0 {
                assert_eq!(position, Situation::of(&game).position, "{rules}");
            }
        }
    }
}

#[test]
fn under_league_it_spins_other_pieces_and_builds_a_charge() {
    let (mut bot, mut game) = (Bot::new(1), watch("rule league"));
    let (mut spins, mut charge) = (0, 0);
    for _ in 0..200 {
        let chosen = play(&mut bot, &mut game, 4);
        spins += u32::from(chosen.spin == Spin::Mini && chosen.placed.piece != Piece::T);
        charge = charge.max(game.stats().charge);
    }
    assert!(spins >= 10 && charge >= 4, "{spins} spins, and a charge of {charge}");
}

#[test]
fn it_never_holds_where_there_is_no_hold() {
    let situation = Situation::of(&watch("holding never"));
    let (_, steps) = situation.root(watch("holding never").rules());
    assert!(steps.len() >= 6 && steps.iter().all(|step| !step.may_swap));
}

#[test]
fn threads_find_the_same_move() {
    let situation = Situation::of(&"seed 3\nfen XX3XXXXX/XXX1XXXXXX".parse().unwrap());
    let effort = Effort { depth: 4, width: 400, blur: 0.0 };
    let [one, three] = [1, 3].map(|threads| {
        Bot::with_threads(0, threads).think(well::modern(), &situation, effort, |_| true, &|| false)
    });
    assert_eq!(one.best.unwrap(), three.best.unwrap());
}

#[test]
fn the_stored_weights_fit_the_net() {
    let league = include_bytes!("league.bin");
    assert!(Tuner::new(Some(league), 0).weights() == league);
    // It has no weights for a charge.
    let modern = include_bytes!("weights.bin");
    assert!(Tuner::new(Some(modern), 0).weights().starts_with(modern));
}

#[test]
fn self_play_teaches_a_fresh_net_to_last_longer() {
    let mut tuner = Tuner::new(None, 0);
    let (_, lost_before) = tuner.examine(1, 1000, false);
    for _ in 0..6_000 {
        tuner.teach(Course { width: 1, depth: 2, rate: 0.004 });
    }
    let (_, lost_after) = tuner.examine(1, 1000, false);
    assert!(lost_after < lost_before, "{lost_before} games lost before, and {lost_after} after");
}

/// A change that is not meant to alter the bot's play must keep these numbers.
#[test]
fn fingerprint() {
    assert_eq!(attack_in(200, 4, "rotate_180 false"), 211);
    assert_eq!(attack_in(200, 4, ""), 238);
}
