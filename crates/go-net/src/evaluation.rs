//! What a network makes of one position, with no search.

use banmen_go::{Color, Grid, Point};

use crate::forward::Outputs;
use crate::model::{Model, softplus};
use crate::position::{Bits, Position, Spot, Symmetry, sign};

/// A network's first impression of a position. All its figures are Black's.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Evaluation {
    /// The chance to win.
    pub win: f32,
    /// The chance to lose. What is left is the chance of no result.
    pub loss: f32,
    /// The change in komi that would make the game even.
    pub lead: f32,
    /// The mean of the final score, were the network to play on against itself.
    pub score: f32,
    /// The standard deviation of that score.
    pub spread: f32,
    /// From formats after g170: the moves until the result is known, and how far a short search is
    /// likely to move the chance to win and the score.
    pub doubts: Option<[f32; 3]>,
    /// How likely each legal point is to be the best move.
    pub policy: Grid<Option<f32>>,
    /// The same for a pass.
    pub pass: f32,
    /// Who will own each point: from -1 for White to 1 for Black.
    pub ownership: Grid<f32>,
}

/// How far the optimistic policy is followed, where a network has one. It finds surprising moves
/// sooner, which suits the inside of a tree. These are KataGo's defaults.
pub(crate) const ROOT_OPTIMISM: f32 = 0.2;
pub(crate) const LEAF_OPTIMISM: f32 = 1.0;

/// What is needed to read a network's answer about a position.
#[derive(Clone, Copy)]
pub(crate) struct Question {
    size: banmen_go::Size,
    turn: Color,
    may_be_void: bool,
    legal: Bits,
    view: Symmetry,
}

/// A network with absurd weights overflows. It then plays badly, but every figure is a number.
fn tame(output: f32) -> f32 {
    if output.is_nan() { 0.0 } else { output.clamp(-1e4, 1e4) }
}

impl Question {
    pub(crate) fn new(position: &Position, bans: Bits, view: Symmetry) -> Question {
        let (size, turn, may_be_void) = (position.size(), position.turn(), position.may_be_void());
        Question { size, turn, may_be_void, legal: position.legal(bans), view }
    }

    pub(crate) fn answer<C>(
        &self,
        model: &Model<C>,
        outputs: &Outputs,
        optimism: f32,
    ) -> Evaluation {
        let Question { size, legal, .. } = *self;
        let at = |plane: &[f32], point| {
            let Point { x, y } = self.view.apply(size, point);
            tame(plane[usize::from(y) * usize::from(size.width()) + usize::from(x)])
        };
        let optimism = if outputs.pass.len() > 1 { optimism } else { 0.0 };
        let blend = |[usual, hopeful]: [f32; 2]| usual + optimism * (hopeful - usual);
        let logit = |spot: Spot| blend(outputs.policy.each_ref().map(|it| at(it, spot.point())));
        let pass = blend([0, 1].map(|index| outputs.pass.get(index).copied().map_or(0.0, tame)));
        let mut chances = softmax([pass].into_iter().chain(legal.spots().map(logit))).into_iter();
        let pass = chances.next().unwrap_or(1.0);
        let policy = Grid::from_fn(size, |it| legal.has(Spot::of(it)).then(|| chances.next())?);

        let outcomes = if self.may_be_void { 3 } else { 2 };
        let outcome = softmax(outputs.outcome[..outcomes].iter().copied().map(tame));
        let (own, decided, scales) = (sign(self.turn), outcome[0] + outcome[1], model.scales);
        let figure = |index: usize| tame(outputs.score[index]);
        let error = |index, scale: f32| match model.version {
            14.. => tame(softplus(figure(index) / 2.0) * scale.sqrt()),
            _ => tame((softplus(figure(index)) * scale).sqrt()),
        };
        let doubts = (model.version >= 10).then(|| {
            let time = tame(softplus(figure(3)) * scales.time);
            [time, error(4, scales.value_error), error(5, scales.score_error)]
        });
        // The score is given for a game that has a result. One that has none counts as level.
        let score = tame(figure(0) * scales.score);
        let spread = tame(softplus(figure(1)) * scales.spread);
        let variance = decided * (spread * spread + score * score * (1.0 - decided));
        Evaluation {
            win: outcome[self.turn as usize],
            loss: outcome[!self.turn as usize],
            lead: own * decided * tame(figure(2) * scales.lead),
            score: own * decided * score,
            spread: variance.max(0.0).sqrt(),
            doubts,
            policy,
            pass,
            ownership: Grid::from_fn(size, |it| own * libm::tanhf(at(&outputs.ownership, it))),
        }
    }
}

fn softmax(logits: impl Iterator<Item = f32>) -> Vec<f32> {
    let mut chances: Vec<f32> = logits.collect();
    let peak = chances.iter().copied().fold(f32::MIN, f32::max);
    chances.iter_mut().for_each(|it| *it = libm::expf(*it - peak));
    let sum: f32 = chances.iter().sum();
    chances.iter_mut().for_each(|it| *it /= sum);
    chances
}
