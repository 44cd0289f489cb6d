//! What the search keeps of an evaluation, and a cache of them.

use std::sync::Arc;

use banmen_go::Size;

use crate::Evaluation;
use crate::position::Spot;

/// Only so many of a position's moves are kept, and the pass. The root keeps all.
pub(super) const MOVES_KEPT: usize = 48;
/// With 19x19 opinions that the tree no longer holds, this is 55 MB.
const CACHE_SLOTS: usize = 1 << 16;

#[derive(Clone, Copy, Debug)]
pub(super) struct Prior {
    /// `None` is the pass.
    pub spot: Option<Spot>,
    pub chance: f32,
}

/// How Black stands.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Standing {
    /// From -1 for a sure loss to 1 for a sure win.
    pub result: f32,
    pub lead: f32,
    pub score: f32,
    pub spread: f32,
}

pub(super) struct Opinion {
    pub standing: Standing,
    /// The likeliest first.
    pub priors: Box<[Prior]>,
    /// In reading order, and in 127ths.
    ownership: Box<[i8]>,
}

impl Opinion {
    pub(super) fn new(evaluation: &Evaluation, most_moves: usize) -> Opinion {
        let Evaluation { win, loss, lead, score, spread, ref policy, ref ownership, .. } =
            *evaluation;
        let points = || policy.size().points();
        let prior = |point| Some(Prior { spot: Some(Spot::of(point)), chance: policy[point]? });
        let mut priors: Vec<Prior> = points().filter_map(prior).collect();
        let order = |prior: &Prior| (std::cmp::Reverse(prior.chance.to_bits()), prior.spot);
        if priors.len() > most_moves {
            priors.select_nth_unstable_by_key(most_moves, order);
            priors.truncate(most_moves);
        }
        priors.push(Prior { spot: None, chance: evaluation.pass });
        priors.sort_unstable_by_key(order);
        Opinion {
            standing: Standing { result: win - loss, lead, score, spread },
            priors: priors.as_slice().into(),
            ownership: points().map(|point| (127.0 * ownership[point]) as i8).collect(),
        }
    }

    /// The same for a game that is over, and that Black has won by `lead`.
    pub(super) fn settled(&self, lead: f32) -> Opinion {
        let result = if lead == 0.0 { 0.0 } else { lead.signum() };
        let standing = Standing { result, lead, score: lead, spread: 0.0 };
        Opinion { standing, priors: Box::default(), ownership: self.ownership.clone() }
    }

    /// From -1 for White to 1 for Black, in reading order.
    pub(super) fn ownership(&self) -> impl Iterator<Item = f32> {
        self.ownership.iter().map(|&share| f32::from(share) / 127.0)
    }

    pub(super) fn black_owns(&self, size: Size, spot: Spot) -> f32 {
        let point = spot.point();
        let index = usize::from(point.y) * usize::from(size.width()) + usize::from(point.x);
        f32::from(self.ownership[index]) / 127.0
    }
}

/// The latest opinion for each slot of keys.
#[derive(Default)]
pub(super) struct Cache(Vec<Option<(u64, Arc<Opinion>)>>);

impl Cache {
    pub(super) fn get(&self, key: u64) -> Option<Arc<Opinion>> {
        let (known, opinion) = self.0.get(key as usize % CACHE_SLOTS)?.as_ref()?;
        (*known == key).then(|| opinion.clone())
    }

    pub(super) fn insert(&mut self, key: u64, opinion: Arc<Opinion>) {
        self.0.resize(CACHE_SLOTS, None);
        self.0[key as usize % CACHE_SLOTS] = Some((key, opinion));
    }
}
