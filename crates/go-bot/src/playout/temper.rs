//! From the policy that best predicts the search to one that makes better playouts.
//!
//! A search leaves a threat unanswered when it has read that nothing comes of it. A playout reads
//! nothing, and had better answer. These amounts were chosen so that playouts of finished games
//! less often bring dead stones to life or kill living ones.

use super::look::Stage;
use super::reason::Reason;

/// Added to the logarithm of every reason's factor.
const URGENCY: f32 = 1.3;
/// Added as well for saving a chain in atari.
const RESCUE: f32 = 1.3;
/// Added as well for the vital point of an eye.
const NAKADE: f32 = 1.8;
/// Multiplies the logarithms for the shape of a reply.
const REPLY_CONTRAST: f32 = 1.3;
/// Multiplies those for the shape and the cross of a move elsewhere.
const ELSEWHERE_CONTRAST: f32 = 0.45;

pub(super) fn temper(logs: &[f32]) -> Vec<f32> {
    let mut logs = logs.to_vec();
    let replies = Stage::Reply as usize..Stage::Reply.crosses();
    logs[replies].iter_mut().for_each(|log| *log *= REPLY_CONTRAST);
    logs[..Stage::Elsewhere.risks()].iter_mut().for_each(|log| *log *= ELSEWHERE_CONTRAST);
    logs[Reason::BESIDE.factor()..].iter_mut().for_each(|log| *log += URGENCY);
    logs[Reason::RUN.factor()..Reason::EXTEND.factor()].iter_mut().for_each(|log| *log += RESCUE);
    logs[Reason::NAKADE.factor()] += NAKADE;
    logs
}
