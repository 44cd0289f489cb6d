//! The playout engine's analysis of a position.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use banmen_go::{Analysis, Candidate, Color, Game, Grid, Move, Outlook};
use web_time::Instant;

use super::{Line, MOST_CANDIDATES};
use crate::board::{Board, Vertex};
use crate::dice::Dice;
use crate::knowledge::Knowledge;
use crate::playout::policy::exp;
use crate::search::{Findings, Limits, Node, Search, chance};
use crate::{Budget, komi};

const LONGEST_LINE: usize = 16;
/// A move with fewer playouts than this is a guess, and is not shown unless it is the best.
const FEWEST_VISITS: u32 = 12;
/// A candidate's lead begins as the position's, with the weight of so many playouts. One playout
/// can be dozens of points out.
const STEADYING: f32 = 40.0;

pub(super) struct Playouts {
    board: Board,
    turn: Color,
    is_legal: Grid<bool>,
    komi: f32,
    dice: Dice,
    knowledge: Arc<Knowledge>,
    root: Node,
    findings: Findings,
}

impl Playouts {
    pub(super) fn new(game: &Game, turn: Color, seed: u64) -> Playouts {
        Playouts {
            board: Board::of(game, turn.into()),
            turn,
            is_legal: Grid::from_fn(game.size(), |it| game.check(turn, Move::Play(it)).is_ok()),
            komi: komi::in_area(game, turn),
            dice: Dice::new(seed ^ (game.move_count() as u64) << 40),
            knowledge: Knowledge::built_in(),
            root: Node::default(),
            findings: Findings::new(game.size()),
        }
    }

    /// The pass is always allowed.
    pub(super) fn allow(&mut self, is_allowed: impl Fn(Move) -> bool) {
        let points = self.is_legal.size().points();
        points.for_each(|point| self.is_legal[point] &= is_allowed(Move::Play(point)));
    }

    pub(super) fn search(&mut self, budget: Budget, threads: usize, stop: &AtomicBool) {
        let playouts = budget.playouts.unwrap_or(u32::MAX);
        let deadline = budget.time.and_then(|time| Instant::now().checked_add(time));
        let limits = Limits { playouts, deadline, stop, is_thrifty: false };
        let is_legal = |vertex: Vertex| vertex.to_move().point().is_none_or(|it| self.is_legal[it]);
        let threads = threads.min(1 + playouts as usize / 256);
        let search = Search::new(&self.board, self.komi, &self.knowledge, limits);
        self.findings.merge(&search.run(&mut self.root, is_legal, threads, &mut self.dice));
    }

    fn ranked(&self) -> Vec<&Node> {
        let mut children: Vec<&Node> = self.root.children().iter().collect();
        children.sort_by_key(|child| std::cmp::Reverse(child.visits()));
        children
    }

    pub(super) fn lines(&self) -> Vec<Line> {
        let (ranked, lead) = (self.ranked(), self.findings.mean_lead());
        let priors: f32 = ranked.iter().map(|child| exp(child.log_prior)).sum();
        let line = |child: &Node| Line {
            candidate: self.candidate(child, lead),
            prior: exp(child.log_prior) / priors,
            // Two standard errors of so many tosses of a coin.
            doubt: 1.0 / (child.visits().max(1) as f32).sqrt(),
            spread: None,
        };
        ranked.into_iter().map(line).collect()
    }

    pub(super) fn analysis(&self) -> Analysis {
        let mut tried = self.ranked();
        let known = tried.iter().take_while(|child| child.visits() >= FEWEST_VISITS).count();
        tried.truncate(known.clamp(1, MOST_CANDIDATES));
        let (lead, ownership) = (self.findings.mean_lead(), self.findings.ownership());
        let mut analysis = Analysis::default();
        analysis.candidates = tried.iter().map(|child| self.candidate(child, lead)).collect();
        let winrate = analysis.candidates.first().map_or(0.5, |best| best.outlook.winrate);
        analysis.outlook = Outlook::new(winrate, Some(lead - self.komi));
        analysis.visits = self.findings.playouts.into();
        analysis.ownership =
            Some(Grid::from_fn(self.is_legal.size(), |point| ownership[Vertex::at(point)]));
        analysis
    }

    fn candidate(&self, child: &Node, usual_lead: f32) -> Candidate {
        let line = std::iter::successors(Some(child), |node| {
            node.favourite().filter(|reply| reply.visits() >= FEWEST_VISITS / 3)
        });
        let line = line.take(LONGEST_LINE).map(|node| node.vertex.to_move()).collect();
        let own = chance(child.value());
        let winrate = if self.turn == Color::Black { own } else { 1.0 - own };
        let leads = self.findings.leads_after(child.vertex);
        let lead = (leads.sum as f32 + STEADYING * usual_lead) / (leads.count as f32 + STEADYING);
        Candidate::new(line, child.visits().into(), Outlook::new(winrate, Some(lead - self.komi)))
    }
}
