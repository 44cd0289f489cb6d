//! Move generation, perfect clears and attack.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use banmen_arena::BlocksEngine;
use banmen_blocks::{Game, Piece};
use banmen_blocks_bot::solve::{Pattern, Puzzle, Search};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use serde_json::Value;

use crate::{Result, compare, cpu_seconds, timed};

/// Four pieces are down in each, and six more clear four lines.
const SETUPS: [[&str; 4]; 4] = [
    ["X.........", "XX........", "XXXXX....X", "XXXXX...XX"],
    ["XXXX......", "XXXX......", "XXXX......", "XXXX......"],
    ["XX........", "XXX.......", "XXXX......", "XXXXXXX..."],
    ["..........", "XX......XX", "XXX....XXX", "XXX....XXX"],
];
const SOLO_GAMES: u64 = 4;
const SOLO_PIECES: u32 = 1000;

pub(crate) fn perft(banmen: &str, peer: &str) -> Result<()> {
    for queue in ["IOLJSZT", "TIOLJSZ", "SZTIOLJ", "LJSZTIO", "JSZTIOL", "OLJSZTI"] {
        let (nodes, ours) = timed(banmen, &["perft", "-"], &format!("queue {queue}"))?;
        let (printed, theirs) = timed(peer, &[queue], "")?;
        let verdict =
            if printed.contains(nodes.trim()) { "nodes" } else { "nodes, BUT THE PEER DIFFERS" };
        compare(&format!("{queue}, {} {verdict}", nodes.trim()), ours, theirs);
    }
    Ok(())
}

pub(crate) fn chance(banmen: &str, peer: &str) -> Result<()> {
    let field = tempfile::NamedTempFile::new()?;
    for rows in SETUPS {
        let sheet = format!("game blocks\nboard\n|{}|", rows.join("|\n|"));
        let (printed, ours) = timed(
            banmen,
            &["solve", "-", "--pattern=*p7", "--threads=1", "--format=json"],
            &sheet,
        )?;
        let share = format!("{}/5040", printed.parse::<Value>()?["solved"]);
        std::fs::write(&field, format!("4\n{}\n", rows.join("\n").replace('.', "_")))?;
        let (printed, theirs) = timed(
            peer,
            &["percent", "-fp", &field.path().to_string_lossy(), "-p", "*p7", "-th", "1"],
            "",
        )?;
        let verdict =
            if printed.contains(&format!("({share})")) { "" } else { ", BUT THE PEER DIFFERS" };
        compare(&format!("{}, {share}{verdict}", rows.join("/")), ours, theirs);
    }
    Ok(())
}

/// Eleven pieces from the start of a bag, 5,000 times.
pub(crate) fn first(peer: &str) -> Result<()> {
    let (pattern, mut dice) = ("*p7,*p4".parse::<Pattern>()?, Xoshiro256PlusPlus::seed_from_u64(0));
    let queues: Vec<Vec<Piece>> =
        (0..5000).map(|_| pattern.queue(dice.next_u32() as usize)).collect();
    let (puzzle, mut found) = (Puzzle::new(&"game blocks".parse()?, Some(4), true)?, 0);
    let ours = cpu_seconds(|| {
        found = queues
            .iter()
            .filter(|queue| matches!(puzzle.solve(queue, &Search::new(1)), Ok(Some(_))))
            .count();
        Ok(())
    })?;
    let lines: String = queues
        .iter()
        .flat_map(|queue| queue.iter().map(|piece| piece.letter()).chain(['\n']))
        .collect();
    let (printed, theirs) = timed(peer, &[], &lines)?;
    compare(
        &format!(
            "{} queues, of which Banmen solves {found} and the peer {}",
            queues.len(),
            printed.trim()
        ),
        ours,
        theirs,
    );
    Ok(())
}

/// The same pieces for both, at 10 ms a move.
pub(crate) fn solo(banmen: &str, peer: &str) -> Result<()> {
    let mut rates = Vec::new();
    for command in [&format!("{banmen} tbp"), peer] {
        let (patience, time, stop) =
            (Duration::from_secs(30), Duration::from_millis(10), AtomicBool::new(false));
        let mut bot = BlocksEngine::start(command, patience)?;
        let (mut pieces, mut attack, mut lost) = (0, 0, 0);
        for seed in 0..SOLO_GAMES {
            let mut game: Game = format!("mode watch\nseed {seed}").parse()?;
            while game.stats().pieces < SOLO_PIECES && game.ending().is_none() {
                let Ok(chosen) = bot.suggest(&game, time, Duration::from_secs(2), &stop) else {
                    break;
                };
                chosen.actions.iter().for_each(|&action| game.play(action));
            }
            (pieces, attack) = (pieces + game.stats().pieces, attack + game.stats().attack);
            lost += u32::from(game.stats().pieces < SOLO_PIECES);
        }
        let (rate, cpu) = (
            f64::from(attack) / f64::from(pieces),
            bot.cpu_time().unwrap_or_default() / pieces.max(1),
        );
        println!(
            "{command}: {rate:.3} attack a piece over {pieces} pieces, {lost} games lost, {cpu:.1?} of CPU a move"
        );
        rates.push(rate);
    }
    println!("{:.2}x", rates[0] / rates[1]);
    Ok(())
}
