//! What a playout is worth, as a whole and around each point.

use super::field::Layout;
use super::luck::Luck;
use super::{Search, Tuning};
use crate::board::{Board, Vertex};

/// The share of a reward that goes by the size of the win, so that a won game is still played well.
const MARGIN_SHARE: f32 = 0.08;
/// The running averages remember about so many playouts.
const MEMORY: f32 = 200.0;
/// With this much of a variance under its root, [`won`] rises as the normal distribution does.
const WIDTH: f32 = 1.3;

/// About the chance of winning that goes with an average reward.
pub(crate) fn chance(value: f32) -> f32 {
    (0.5 + (value - 0.5) / (1.0 - MARGIN_SHARE / 2.0)).clamp(0.0, 1.0)
}

pub(super) struct Judge {
    layout: Layout,
    /// Who had each point at the end of the latest playout: 1 for Black and -1 for White.
    owners: Vec<f32>,
    /// What the luck around each point was worth to Black.
    extras: Vec<f32>,
    luck: Luck,
    playouts: f32,
    /// The mean and the variance of Black's margin, and the variance of the luck in it.
    margin: f32,
    variance: f32,
    luck_variance: f32,
}

impl Judge {
    pub(super) fn new(board: &Board) -> Judge {
        let layout = Layout::new(board.size);
        let (owners, extras, luck) = (layout.zeros(), layout.zeros(), Luck::new(&layout));
        Judge {
            layout,
            owners,
            extras,
            luck,
            playouts: 0.0,
            margin: 0.0,
            variance: 0.0,
            luck_variance: 0.0,
        }
    }

    /// Black's reward, from 0 to 1, for a playout that followed the tree's `line` and came to `end`.
    #[inline(always)]
    pub(super) fn reward(
        &mut self,
        search: &Search,
        line: &[Vertex],
        end: &Board,
        lead: i32,
    ) -> f32 {
        let tuning = &search.knowledge.tuning;
        for &(vertex, place) in &self.layout.points {
            self.owners[place] = end.owner(vertex) as f32;
        }
        self.luck.follow(line, search.board, &self.layout, tuning);
        let (luck, margin) = (self.luck.measure(&self.owners), lead as f32 - search.komi);
        self.playouts += 1.0;
        let rate = 1.0 / self.playouts.min(MEMORY);
        self.margin += rate * (margin - self.margin);
        self.variance += rate * ((margin - self.margin) * (margin - self.margin) - self.variance);
        self.luck_variance += rate * (luck * luck - self.luck_variance);

        // Distant moves do matter a little, and a long search has the playouts to find out how.
        let discount =
            tuning.discount * tuning.discount_life / (tuning.discount_life + self.playouts);
        self.layout.sum_around(&self.luck.by_point, &mut self.extras);
        let worth = discount * tuning.local * self.worth_of_a_point();
        self.extras.iter_mut().for_each(|extra| *extra *= worth);

        // The luck that is left out could have gone either way, so a narrow win is no sure one.
        let doubt = discount * (2.0 - discount) * self.luck_variance + tuning.doubt * self.variance;
        let margin = margin - discount * luck;
        let size = margin / (margin.abs() + 4.0 + end.size.area() as f32 / 10.0);
        0.5 + 0.5 * ((1.0 - MARGIN_SHARE) * won(margin, doubt) + MARGIN_SHARE * size)
    }

    /// What to add to the latest reward of the player with this `sign`, to judge their later move on
    /// `vertex`. That move earned the luck around it, and little of a `surprise` that came far away.
    #[inline(always)]
    pub(super) fn local_change(
        &self,
        vertex: Vertex,
        sign: f32,
        surprise: f32,
        tuning: &Tuning,
    ) -> f32 {
        let place = self.layout.place(vertex);
        sign * self.extras[place] - tuning.purity * self.luck.far[place] * surprise
    }

    /// How much a point of area adds to the average reward.
    fn worth_of_a_point(&self) -> f32 {
        let closeness = self.closeness();
        0.5 * closeness * closeness.sqrt() / self.width().sqrt()
    }

    /// 1 in an even game, and less the more one side leads.
    fn closeness(&self) -> f32 {
        self.width() / (self.width() + self.margin * self.margin)
    }

    fn width(&self) -> f32 {
        WIDTH * self.variance + 4.0
    }

    /// What the priors' weights are multiplied by. Moves differ less in value in a lopsided game,
    /// and the priors must not drown those differences.
    pub(super) fn prior_scale(&self) -> f32 {
        self.closeness().max(0.3)
    }
}

/// From -1 for a sure loss to 1 for a sure win, if `margin` may be wrong with this `variance`.
fn won(margin: f32, variance: f32) -> f32 {
    margin / (margin * margin + WIDTH * variance + 1e-4).sqrt()
}
