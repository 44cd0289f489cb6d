//! The constants of the search.

/// The values are chosen by judgement and spot-checked with `learn duel`, which can vary each.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tuning {
    /// The most visits that a move's RAVE record can be worth.
    pub rave_worth: f32,
    /// How many playouts of average luck a RAVE record starts with.
    pub rave_start: f32,
    /// The weight of the bonus for moves with few visits and a high prior.
    pub exploration: f32,
    /// The weight of the log of the prior in a move's value.
    pub bias: f32,
    /// The visits after which that weight has halved.
    pub bias_life: f32,
    /// A node considers its best `width * (4 + sqrt(visits))` moves.
    pub width: f32,
    /// The visits that a move needs before its replies get a node.
    pub ripeness: f32,
    /// The network's outputs are multiplied by this.
    pub sharpness: f32,
    /// A move's weight in RAVE has halved when it comes this share of the board's area later.
    pub rave_reach: f32,
}

impl Default for Tuning {
    fn default() -> Tuning {
        Tuning {
            rave_worth: 800.0,
            rave_start: 10.0,
            exploration: 0.3,
            bias: 0.038,
            bias_life: 100.0,
            width: 2.5,
            ripeness: 3.0,
            sharpness: 1.0,
            rave_reach: 0.5,
        }
    }
}
