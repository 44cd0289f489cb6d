//! From the policy that best predicts the search to one that makes better playouts.
//!
//! A search leaves a threat unanswered when it has read that nothing comes of it. A playout reads
//! nothing, and had better answer. These amounts were chosen by games of self-play, and so that
//! playouts of finished games seldom bring dead stones to life or kill living ones.

use std::ops::Range;

use super::look::{FACTORS, Stage};
use super::reason::Reason;

/// Added to the logarithm of every reason's factor.
const URGENCY: f32 = 1.3;
/// Added as well for a point next to the latest move.
const BESIDE: f32 = 0.6;
/// Added as well for saving a chain in atari.
const RESCUE: f32 = 2.2;
/// Added as well for helping a chain that is down to two liberties.
const SUPPORT: f32 = 0.6;
/// Added as well for the vital point of an eye.
const NAKADE: f32 = 1.8;
/// Multiplies the logarithms for the shape of a reply.
const REPLY_CONTRAST: f32 = 1.3;
/// Multiplies those for the shape and the cross of a move elsewhere.
const ELSEWHERE_CONTRAST: f32 = 0.35;

pub(super) fn temper(logs: &[f32]) -> Vec<f32> {
    let mut logs = logs.to_vec();
    let replies = Stage::Reply as usize..Stage::Reply.crosses();
    logs[replies].iter_mut().for_each(|log| *log *= REPLY_CONTRAST);
    logs[..Stage::Elsewhere.risks()].iter_mut().for_each(|log| *log *= ELSEWHERE_CONTRAST);
    let mut add =
        |reasons: Range<usize>, amount| logs[reasons].iter_mut().for_each(|log| *log += amount);
    add(Reason::BESIDE.factor()..FACTORS, URGENCY);
    add(Reason::BESIDE.factor()..Reason::CAPTURE.factor(), BESIDE);
    add(Reason::RUN.factor()..Reason::EXTEND.factor(), RESCUE);
    add(Reason::EXTEND.factor()..Reason::NAKADE.factor(), SUPPORT);
    add(Reason::NAKADE.factor()..Reason::FOLLOW_UP.factor(), NAKADE);
    logs
}
