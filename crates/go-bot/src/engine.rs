//! Choosing a move: searching, and then deciding whether to play, pass or resign.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use banmen_go::{Color, Game, Grid, Move};
use banmen_go_net::Network;
use web_time::Instant;

use crate::board::{Board, Vertex};
use crate::dice::Dice;
use crate::knowledge::Knowledge;
use crate::search::{Limits, Node, Search, chance};
use crate::turn::Turn;
use crate::{Budget, Level, komi};

/// The engine resigns below this reward, which includes a little for a narrow loss.
const HOPELESS: f32 = 0.08;
/// It does not resign on fewer playouts than this.
const SURE: u32 = 200;
/// The share of a move's time that is kept back to check whether passing is safe.
const PASS_CHECK: f32 = 0.1;

/// What the engine does with its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// A legal move, or a pass.
    Move(Move),
    /// It gives up.
    Resign,
}

/// The engine's choice, and its view of the position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Verdict {
    /// What it would do.
    pub choice: Choice,
    /// The move that it would play if it could not resign: a hint.
    pub best: Move,
    /// The chance that the player to move wins, from 0 to 1.
    pub winning_chance: f32,
    /// The lead that Black is likely to end with, after komi.
    pub black_lead: f32,
    /// Who will own each point, from -1 for surely White to 1 for surely Black.
    pub ownership: Grid<f32>,
    /// How many playouts this took, or visits with a network.
    pub playouts: u32,
}

/// A player. It keeps its tree, and goes on from it when asked about a later position of the game.
pub struct Engine {
    /// How well it plays.
    pub level: Level,
    /// Whether it captures every dead stone before it passes.
    pub cleans_up: bool,
    /// Whether it throws new dice each time that it thinks. If not, as at first, the seed and the
    /// moves so far decide them, and a game against the same replies repeats.
    pub varies: bool,
    pub(crate) threads: usize,
    pub(crate) seed: u64,
    thoughts: u64,
    pub(crate) knowledge: Arc<Knowledge>,
    memory: Option<Memory>,
    pub(crate) network: Option<Network>,
    pub(crate) search: Option<banmen_go_net::Search>,
    /// How long the game was at the latest search with the network.
    pub(crate) searched_moves: usize,
}

/// A tree, and the position that it is about.
struct Memory {
    root: Node,
    start: banmen_go::Board,
    moves: Vec<(Color, Move)>,
    turn: Color,
    komi: f32,
    level: Level,
}

impl Engine {
    /// An engine that searches with `threads` threads, or with one for each core if that is 0.
    pub fn new(level: Level, seed: u64, threads: usize) -> Engine {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let threads = if threads == 0 { cores() } else { threads };
        Engine {
            level,
            cleans_up: false,
            varies: false,
            threads,
            seed,
            thoughts: 0,
            knowledge: Knowledge::built_in(),
            memory: None,
            network: None,
            search: None,
            searched_moves: 0,
        }
    }

    /// Plays by `network`, if there is one, on the boards that it knows. Playouts then count visits.
    #[must_use]
    pub fn with_network(self, network: Option<Network>) -> Engine {
        Engine { network, search: None, ..self }
    }

    /// The network that it was given.
    pub fn network(&self) -> Option<&Network> {
        self.network.as_ref()
    }

    /// Chooses for the player whose turn it is. Setting `stop` makes it answer at once with the
    /// best that it has.
    pub fn think(&mut self, game: &Game, budget: Budget, stop: &AtomicBool) -> Verdict {
        self.think_for(game.turn(), game, budget, stop)
    }

    /// The same for `color`, in turn or not.
    pub fn think_for(
        &mut self,
        color: Color,
        game: &Game,
        budget: Budget,
        stop: &AtomicBool,
    ) -> Verdict {
        self.thoughts += 1;
        if let Some(verdict) = self.think_guided(color, game, budget, stop) {
            return verdict;
        }
        let started = Instant::now();
        let after = |share: f32| {
            started
                .checked_add(Duration::try_from_secs_f32(budget.time?.as_secs_f32() * share).ok()?)
        };
        let playouts = budget.playouts.unwrap_or(u32::MAX).min(self.level.most_playouts());
        let board = Board::of(game, color.into());
        let is_late = 5 * board.empties().len() < 3 * game.size().area()
            || game.last_move() == Some((!color, Move::Pass));
        let deadline = after(if is_late { 1.0 - PASS_CHECK } else { 1.0 });
        let limits = Limits { playouts, deadline, stop, is_thrifty: true };
        let mut dice = self.dice(game);
        let (komi, imagined) = (komi::in_area(game, color), komi::for_handicap(game));

        let mut memory = self.recall(game, color, komi);
        let is_legal = |vertex: Vertex| game.check(color, vertex.to_move()).is_ok();
        let search = Search::new(&board, komi + imagined, &self.knowledge, limits);
        let threads = self.threads.min(1 + playouts as usize / 256);
        let findings = search.run(&mut memory.root, is_legal, threads, &mut dice);
        let limits = Limits {
            playouts: (findings.playouts / 8).clamp(256, 20_000),
            deadline: after(1.0),
            ..limits
        };
        let turn = Turn { engine: self, game, color, board: &board, root: &memory.root, limits };
        let best = turn.choose(&findings, &mut dice).to_move();

        let value = memory.root.favourite().map_or(0.5, Node::value);
        let black_wins = findings.black_wins(komi);
        let by_playouts = if color == Color::Black { black_wins } else { 1.0 - black_wins };
        let is_sure = findings.playouts + memory.root.visits() >= SURE && imagined == 0.0;
        let is_lost = is_sure && is_late && value < HOPELESS && by_playouts < HOPELESS;
        self.memory = Some(memory);
        let ownership = findings.ownership();
        Verdict {
            choice: if is_lost && best != Move::Pass { Choice::Resign } else { Choice::Move(best) },
            best,
            winning_chance: if imagined == 0.0 { chance(value) } else { by_playouts },
            black_lead: findings.median_lead() - komi,
            ownership: Grid::from_fn(game.size(), |point| ownership[Vertex::at(point)]),
            playouts: findings.playouts,
        }
    }

    /// Drops the tree, and frees its memory.
    pub fn forget(&mut self) {
        (self.memory, self.search) = (None, None);
    }

    pub(crate) fn dice(&self, game: &Game) -> Dice {
        let salt = if self.varies { self.thoughts } else { 0 };
        Dice::new(self.seed ^ (game.move_count() as u64) << 40 ^ salt)
    }

    /// The part of the last tree that is about this position, or else a new one. A tree from a
    /// higher level would make it play above its own.
    fn recall(&mut self, game: &Game, turn: Color, komi: f32) -> Memory {
        let (start, moves) = game.history();
        let level = self.level;
        let fits = |old: &Memory| old.start == start && old.komi == komi && old.level <= level;
        let old = self.memory.take().filter(fits);
        let root = old.and_then(|old| {
            let (mut root, mut due) = (old.root, old.turn);
            for &(color, mv) in moves.strip_prefix(&old.moves[..])? {
                root = root.take_child(Vertex::of(mv)).filter(|_| color == due)?;
                due = !due;
            }
            (due == turn).then_some(root)
        });
        Memory { root: root.unwrap_or_default(), start, moves, turn, komi, level }
    }
}
