//! The engine against itself.

use std::sync::atomic::AtomicBool;

use banmen_go::{Game, Size};

use super::record::{Record, Sketch, Step};
use crate::board::{Board, Vertex};
use crate::dice::Dice;
use crate::knowledge::Knowledge;
use crate::search::{Findings, Limits, Node, Search};

/// Plays one game on a square board, until nearly every point is settled.
///
/// The komi follows the expected result, so that both sides always have something to play for and
/// every position teaches something.
pub(super) fn self_play(
    players: &[Knowledge; 2],
    size: Size,
    playouts: u32,
    dice: &mut Dice,
) -> Record {
    let stop = AtomicBool::new(false);
    let limits = Limits { playouts, deadline: None, stop: &stop, is_thrifty: false };
    let (mut game, mut board, mut komi) = (Game::new(size), Board::new(size), 7.0);
    let mut steps = Vec::new();
    while steps.len() < 3 * size.area() / 2 && !game.is_over() {
        let knowledge = &players[steps.len() % 2];
        let mut root = Node::default();
        let is_legal = |vertex: Vertex| game.check(game.turn(), vertex.to_move()).is_ok();
        let findings =
            Search::new(&board, komi, knowledge, limits).run(&mut root, is_legal, 1, dice);
        komi = findings.median_lead();
        let visits = root.children().iter().map(|child| (child.vertex, child.visits()));
        let visits: Vec<_> = visits.filter(|&(_, visits)| visits > playouts / 200).collect();
        let is_opening = steps.len() < size.area() / 30;
        let played = match is_opening && !visits.is_empty() {
            true => visits[dice.weighted(&visits.iter().map(|v| v.1 as f32).collect::<Vec<_>>())].0,
            false => root.favourite().map_or(Vertex::NONE, |child| child.vertex),
        };
        let surveyed = Findings::of_playouts(&board, 32, &knowledge.policy, dice).ownership();
        let searched = findings.ownership();
        steps.push(Step { played, visits, surveyed: Sketch::of(size, &surveyed) });
        let unsettled = board.vertices().filter(|&vertex| searched[vertex].abs() < 0.8).count();
        if unsettled <= size.area() / 40 || game.play(played.to_move()).is_err() {
            break;
        }
        board.play(played);
    }
    Record { size, steps }
}
