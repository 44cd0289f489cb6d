//! One thread of the search: down the tree, through a playout, and back up.

use std::sync::atomic::Ordering::Relaxed;

use fearless_simd::{Level, dispatch};

use super::judge::Judge;
use super::tree::Node;
use super::{Findings, Search};
use crate::board::{Board, ByVertex, Side, Vertex};
use crate::dice::Dice;
use crate::playout::policy::exp;
use crate::prior::features::{Features, Ownership};

/// Below the root a node keeps only this many moves.
const MOST_CHILDREN: usize = 96;
/// Lines are cut off here, since the tree does not notice a repeated position.
const MOST_DEPTH: usize = 120;

pub(super) struct Worker<'a> {
    search: &'a Search<'a>,
    board: Board,
    dice: Dice,
    features: Features,
    /// The moves of the present simulation, from the root.
    moves: Vec<Vertex>,
    /// For each point, who played there first (by its sign) and how soon (by its size).
    first_play: ByVertex<f32>,
    /// The weight in RAVE of a move, by its place in the playout.
    rave_weights: Vec<f32>,
    judge: Judge,
    instructions: Level,
    pub findings: Findings,
}

impl<'a> Worker<'a> {
    pub(super) fn new(search: &'a Search<'a>, seed: u64) -> Worker<'a> {
        let area = search.board.size.area();
        let reach = search.knowledge.tuning.rave_reach * area as f32;
        let longest = crate::playout::MOVES_PER_POINT * area;
        Worker {
            search,
            board: search.board.clone(),
            dice: Dice::new(seed),
            features: Features::new(search.board.size),
            moves: Vec::new(),
            first_play: ByVertex::filled(0.0),
            rave_weights: (0..longest).map(|later| 1.5 * reach / (reach + later as f32)).collect(),
            judge: Judge::new(search.board),
            instructions: Level::new(),
            findings: Findings::new(search.board.size),
        }
    }

    /// Runs one simulation. `path` is only room to work in.
    pub(super) fn simulate<'t>(
        &mut self,
        root: &'t Node,
        path: &mut Vec<&'t Node>,
        ownership: &Ownership,
    ) {
        dispatch!(self.instructions, _ => self.simulate_inline(root, path, ownership));
    }

    /// It is compiled anew for each set of instructions, with all that it inlines.
    #[inline(always)]
    fn simulate_inline<'t>(
        &mut self,
        root: &'t Node,
        path: &mut Vec<&'t Node>,
        ownership: &Ownership,
    ) {
        self.board.copy_from(self.search.board);
        self.moves.clear();
        self.descend(root, path, ownership);
        let is_sampled = self.findings.samples_next();
        let rout = if is_sampled { i32::MAX } else { self.search.rout() };
        let policy = &self.search.knowledge.policy;
        policy.play_out(&mut self.board, rout, &mut self.dice, &mut self.moves);
        let lead = self.board.area_lead();
        self.findings.add(&self.board, lead, is_sampled);
        let line = &self.moves[..path.len() - 1];
        if let Some(&first) = line.first() {
            self.findings.add_after(first, lead);
        }
        let reward = self.judge.reward(self.search, line, &self.board, lead);
        self.credit(path, reward);
    }

    #[inline(always)]
    fn descend<'t>(&mut self, root: &'t Node, path: &mut Vec<&'t Node>, ownership: &Ownership) {
        let tuning = &self.search.knowledge.tuning;
        let prior_scale = self.judge.prior_scale();
        path.clear();
        let mut node = root;
        loop {
            node.visit();
            path.push(node);
            let depth = self.moves.len();
            if node.children.get().is_none() {
                if depth == 0 || depth >= MOST_DEPTH || !self.search.has_room_for(node) {
                    return;
                }
                // `get_or_init` is not inlined, so its closure must choose the instructions again.
                node.children.get_or_init(|| {
                    let children = dispatch!(self.instructions, _ => {
                        self.children(ownership, MOST_CHILDREN, |_| true)
                    });
                    self.search.nodes.fetch_add(children.len(), Relaxed);
                    children
                });
            }
            node = node.most_urgent(tuning, prior_scale);
            self.board.play(node.vertex);
            self.moves.push(node.vertex);
        }
    }

    /// The root's moves that are `allowed`.
    pub(super) fn root_children(
        &mut self,
        ownership: &Ownership,
        allowed: impl Fn(Vertex) -> bool,
    ) -> Box<[Node]> {
        self.board.copy_from(self.search.board);
        self.children(ownership, usize::MAX, allowed)
    }

    /// The likeliest `most` moves on the present board, and a pass when few are left.
    #[inline(always)]
    fn children(
        &mut self,
        ownership: &Ownership,
        most: usize,
        allowed: impl Fn(Vertex) -> bool,
    ) -> Box<[Node]> {
        let knowledge = self.search.knowledge;
        let mut moves = Vec::with_capacity(self.board.empties().len() + 1);
        self.features.of_each_move(
            &self.board,
            ownership,
            #[inline(always)]
            |vertex, inputs, appeal| {
                if allowed(vertex) {
                    let output = knowledge.network.output(&knowledge.network.hidden(inputs));
                    moves.push((output * knowledge.tuning.sharpness + appeal, vertex));
                }
            },
        );
        let best = moves.iter().map(|&(output, _)| output).reduce(f32::max).unwrap_or(0.0);
        if moves.len() <= 8 + self.board.size.area() / 8 {
            moves.push((best - 3.0, Vertex::NONE));
        }
        let order = |&(output, vertex): &(f32, Vertex)| {
            u64::from((best - output).to_bits()) << 16 | u64::from(vertex.0)
        };
        moves.sort_unstable_by_key(order);
        moves.truncate(most);
        let mut children: Box<[Node]> = moves
            .iter()
            .map(|&(output, vertex)| Node::new(vertex, exp(output - best), output - best))
            .collect();
        let total: f32 = children.iter().map(|child| child.prior).sum();
        children.iter_mut().for_each(|child| child.prior /= total);
        children
    }

    /// Rewards the moves on `path`, and each sibling that its player got to play later on.
    #[inline(always)]
    fn credit(&mut self, path: &[&Node], black_reward: f32) {
        let (tuning, judge) = (&self.search.knowledge.tuning, &self.judge);
        let first = self.search.board.status.turn;
        let side_at = |depth: usize| if depth.is_multiple_of(2) { first } else { !first };
        let leaf = path.len() - 1;
        let mut sign = side_at(self.moves.len()).sign() as f32;
        for (&vertex, weight) in self.moves[leaf..].iter().zip(&self.rave_weights).rev() {
            sign = -sign;
            self.first_play[vertex] = sign * weight;
        }
        self.first_play[Vertex::NONE] = 0.0;
        for (depth, node) in path.iter().enumerate().rev() {
            let side = side_at(depth);
            let reward = if side == Side::Black { black_reward } else { 1.0 - black_reward };
            let sign = side.sign() as f32;
            node.reward(1.0 - reward);
            if let Some(next) = path.get(depth + 1) {
                self.first_play[next.vertex] = sign * self.rave_weights[0];
                // Children start their records a while before they are considered.
                let width = node.width(tuning) * 5 / 4;
                let surprise = reward - (1.0 - node.value());
                for child in node.children().iter().take(width) {
                    let weight = (sign * self.first_play[child.vertex]).max(0.0);
                    let local = judge.local_change(child.vertex, sign, surprise, tuning);
                    child.reward_rave(weight, reward + local);
                }
                self.first_play[Vertex::NONE] = 0.0;
            }
        }
        self.moves.iter().for_each(|&vertex| self.first_play[vertex] = 0.0);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::knowledge::Knowledge;
    use crate::search::Limits;

    /// A seeded game must be the same on every machine.
    #[test]
    fn the_oldest_instructions_search_as_the_newest_do() {
        let (board, knowledge) = (Board::new("13".parse().unwrap()), Knowledge::built_in());
        let stop = AtomicBool::new(false);
        let limits = Limits { playouts: 0, deadline: None, stop: &stop, is_thrifty: false };
        let results = [Level::baseline(), Level::new()].map(|instructions| {
            let search = Search::new(&board, 7.5, &knowledge, limits);
            let mut worker = Worker { instructions, ..Worker::new(&search, 1) };
            let (unknown, mut root) = (Ownership::filled(0.0), Node::default());
            root.children = worker.root_children(&unknown, |_| true).into();
            let mut path = Vec::new();
            (0..300).for_each(|_| worker.simulate(&root, &mut path, &unknown));
            root.children().iter().map(|child| (child.visits(), child.value())).collect::<Vec<_>>()
        });
        assert_eq!(results[0], results[1]);
        assert_eq!(results[0].iter().map(|&(visits, _)| visits).sum::<u32>(), 300);
    }
}
