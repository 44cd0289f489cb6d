//! The tree: which leaf to visit next, and what each position is worth given those below it.

use std::sync::Arc;

use banmen_go::Color;

use super::opinion::{Opinion, Prior, Standing};
use super::worth::{self, Scale};
use crate::position::sign;

// These follow KataGo's defaults, which were tuned for the same networks.
/// How widely to explore, and how that grows with the logarithm of the visits.
const EXPLORATION: (f32, f32) = (1.0, 0.45);
/// The usual standard deviation of the worths below a node. Where they vary more, it explores more.
const USUAL_DEVIATION: f32 = 0.4;
/// An untried move is taken to be this much worse than its parent, once all likely ones are tried.
const UNTRIED: f32 = 0.2;
const UNTRIED_AT_ROOT: f32 = 0.1;

/// No line is read deeper, so that a cycle under the simple ko rule cannot fill the stack.
const DEEPEST: usize = 250;

/// Means over some visits, all for Black.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Means {
    pub standing: Standing,
    pub worth: f32,
    pub worth_squared: f32,
}

impl Means {
    fn of(standing: Standing, scale: Scale) -> Means {
        let worth = scale.worth(standing);
        Means { standing, worth, worth_squared: worth * worth }
    }

    fn add(&mut self, other: &Means, share: f32) {
        self.standing.result += share * other.standing.result;
        self.standing.lead += share * other.standing.lead;
        self.standing.score += share * other.standing.score;
        self.standing.spread += share * other.standing.spread;
        self.worth += share * other.worth;
        self.worth_squared += share * other.worth_squared;
    }

    pub(super) fn variance(&self) -> f32 {
        (self.worth_squared - self.worth * self.worth).max(0.0)
    }
}

pub(super) struct Node {
    /// The move that leads here.
    pub prior: Prior,
    pub opinion: Option<Arc<Opinion>>,
    /// The moves that have been tried, in the order of the opinion's priors.
    pub children: Vec<Node>,
    pub visits: u32,
    pub means: Means,
    /// The visits that ended here, and what they found: one, unless the game is over here or the
    /// children have been dropped.
    own: (u32, Means),
    /// Visits that have come this way and not yet returned.
    pending: u32,
}

impl Node {
    pub(super) fn new(prior: Prior) -> Node {
        let means = Means::default();
        Node {
            prior,
            opinion: None,
            children: vec![],
            visits: 0,
            means,
            own: (0, means),
            pending: 0,
        }
    }

    /// Makes this the root, with a child for each of `opinion`'s moves. Those that it had are kept.
    pub(super) fn crown(&mut self, opinion: Arc<Opinion>, scale: Scale) {
        let mut old = std::mem::take(&mut self.children);
        let child = |&prior: &Prior| match old.iter().position(|it| it.prior.spot == prior.spot) {
            Some(index) => Node { prior, ..old.swap_remove(index) },
            None => Node::new(prior),
        };
        self.children = opinion.priors.iter().map(child).collect();
        self.own = (1, Means::of(opinion.standing, scale));
        self.opinion = Some(opinion);
    }

    /// Walks to the leaf that most deserves a visit, and marks the way as pending. `path` gets the
    /// index of each child, and the root's children must be `allowed`. There is no such leaf if all
    /// the ways lead to ones that are being evaluated.
    pub(super) fn descend(
        &mut self,
        turn: Color,
        allowed: &dyn Fn(Prior) -> bool,
        path: &mut Vec<(usize, Prior)>,
    ) -> bool {
        let priors = self.opinion.as_ref().map_or(&[][..], |opinion| &opinion.priors);
        if !priors.is_empty() && path.len() < DEEPEST {
            let Some(index) = self.select(priors, turn, allowed, path.is_empty()) else {
                return false;
            };
            if index == self.children.len() {
                // Most nodes never get a second child.
                self.children.reserve_exact(1 + index / 4);
                self.children.push(Node::new(priors[index]));
            }
            path.push((index, priors[index]));
            if !self.children[index].descend(!turn, &|_| true, path) {
                return false;
            }
        }
        self.pending += 1;
        true
    }

    /// The child with the best sum of worth and promise, or the index after them for a new one.
    fn select(
        &self,
        priors: &[Prior],
        turn: Color,
        allowed: &dyn Fn(Prior) -> bool,
        is_root: bool,
    ) -> Option<usize> {
        let tried = self.children.iter().filter(|child| child.visits + child.pending > 0);
        let (visits, covered) = tried.fold((0.0, 0.0), |(visits, covered), child| {
            (visits + (child.visits + child.pending) as f32, covered + child.prior.chance)
        });
        let deviation = match self.visits as f32 {
            ..=1.0 => USUAL_DEVIATION,
            n => ((2.0 * USUAL_DEVIATION * USUAL_DEVIATION + n * self.means.variance())
                / (n + 1.0))
                .sqrt(),
        };
        let urge = (EXPLORATION.0 + EXPLORATION.1 * libm::logf(1.0 + visits / 500.0))
            * (0.15 + 0.85 * deviation / USUAL_DEVIATION)
            * (visits + 0.01_f32).sqrt();
        // Until its likely moves are tried, the network knows a position better than they do.
        let trust = f32::min(covered * covered, 1.0);
        let parent = sign(turn) * (trust * self.means.worth + (1.0 - trust) * self.own.1.worth);
        let untried = parent - covered.sqrt() * if is_root { UNTRIED_AT_ROOT } else { UNTRIED };

        let appeal = |index: usize| match self.children.get(index) {
            Some(child) if child.visits > 0 => {
                // A pending visit counts as a loss, which sends the next one elsewhere.
                let (done, pending) = (child.visits as f32, child.pending as f32);
                let worth = sign(turn) * child.means.worth * done - worth::MOST * pending;
                Some(worth / (done + pending) + urge * child.prior.chance / (1.0 + done + pending))
            }
            Some(child) if child.pending > 0 => None,
            _ => Some(untried + urge * priors[index].chance),
        };
        let choices = (0..priors.len().min(self.children.len() + 1)).rev();
        let choices = choices.filter(|&index| allowed(priors[index]));
        let appeals = choices.filter_map(|index| Some((index, appeal(index)?)));
        appeals.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    /// Ends the visit to the leaf at `path`.
    pub(super) fn credit(
        &mut self,
        path: &[(usize, Prior)],
        turn: Color,
        (opinion, scale): (Arc<Opinion>, Scale),
    ) {
        self.pending -= 1;
        if let Some((&(index, _), rest)) = path.split_first() {
            self.children[index].credit(rest, !turn, (opinion, scale));
        } else {
            if self.opinion.is_none() {
                self.own.1 = Means::of(opinion.standing, scale);
                self.opinion = Some(opinion);
            }
            self.own.0 = self.own.0.saturating_add(1);
        }
        self.sum_up(turn);
    }

    /// A move that is clearly worse than the others was tried only to make sure, and would not be
    /// played, so its visits count for less.
    fn sum_up(&mut self, turn: Color) {
        let tried = || self.children.iter().filter(|child| child.visits > 0);
        let below = tried().fold(0_u32, |sum, child| sum.saturating_add(child.visits));
        self.visits = below.saturating_add(self.own.0);
        let usual = tried().map(|it| it.visits as f32 * it.means.worth).sum::<f32>() / below as f32;
        let (mut sums, mut total) = (Means::default(), 0.0);
        for child in tried() {
            let visits = child.visits as f32;
            let errors = sign(turn) * (child.means.worth - usual) * (1.5 * visits.sqrt()).sqrt();
            let is_better = 0.5 + 0.5 * errors / (1.6 + errors * errors).sqrt();
            let weight = visits * (is_better.max(0.0) + 1e-4).sqrt().sqrt();
            sums.add(&child.means, weight);
            total += weight;
        }
        let own_share = self.own.0 as f32 / self.visits.max(1) as f32;
        self.means = Means::default();
        self.means.add(&self.own.1, own_share);
        if below > 0 {
            self.means.add(&sums, (1.0 - own_share) / total);
        }
    }

    /// Works out every worth again by a new `scale`. Returns the number of nodes.
    pub(super) fn rescale(&mut self, turn: Color, scale: Scale) -> usize {
        let below: usize = self.children.iter_mut().map(|it| it.rescale(!turn, scale)).sum();
        if self.own.0 > 0 {
            self.own.1 = Means::of(self.own.1.standing, scale);
            self.sum_up(turn);
        }
        1 + below
    }

    /// Drops what is below each descendant with at most `few` visits, which keeps its figures.
    /// Returns the number of nodes that are left.
    pub(super) fn prune(&mut self, few: u32) -> usize {
        let prune = |child: &mut Node| {
            if child.visits <= few {
                (child.own, child.children) = ((child.visits, child.means), Vec::new());
            }
            child.prune(few)
        };
        1 + self.children.iter_mut().map(prune).sum::<usize>()
    }

    /// A lower confidence bound on its worth to `mover`, who plays the move that leads here.
    pub(super) fn least_worth(&self, mover: Color) -> f32 {
        const DEVIATIONS: f32 = 5.0;
        let n = self.visits.max(1) as f32;
        // A few visits that happen to agree prove little.
        let variance = self.means.variance() + worth::MOST * worth::MOST / (n * n * n + 1.0);
        sign(mover) * self.means.worth - DEVIATIONS * (variance / n).sqrt()
    }

    /// The children that are `allowed`, best first: by their visits, but the first is the safest of
    /// those that have had a fair share.
    pub(super) fn ranked(&self, turn: Color, allowed: &dyn Fn(Prior) -> bool) -> Vec<&Node> {
        const FAIR_SHARE: f32 = 0.15;
        let mut ranked: Vec<&Node> = self.children.iter().filter(|it| allowed(it.prior)).collect();
        ranked.sort_by_key(|child| std::cmp::Reverse(child.visits));
        let fair = ranked.first().map_or(0.0, |most| FAIR_SHARE * most.visits as f32).max(2.0);
        let known = ranked.iter().take_while(|child| child.visits as f32 >= fair).enumerate();
        let safest = known.max_by(|a, b| a.1.least_worth(turn).total_cmp(&b.1.least_worth(turn)));
        if let Some((index, _)) = safest {
            ranked[..=index].rotate_right(1);
        }
        ranked
    }

    /// Adds `share` of the mean ownership of the positions at and below this one to `sums`.
    pub(super) fn add_ownership(&self, share: f32, sums: &mut [f32]) {
        const LEAST_SHARE: f32 = 0.002;
        let mut left = share;
        for child in &self.children {
            let part = share * child.visits as f32 / self.visits.max(1) as f32;
            if part >= LEAST_SHARE {
                child.add_ownership(part, sums);
                left -= part;
            }
        }
        for (sum, owner) in sums.iter_mut().zip(self.opinion.iter().flat_map(|it| it.ownership())) {
            *sum += left * owner;
        }
    }
}
