//! The playout policy spelled out slowly, with every factor of every weight in sight.

use crate::board::{Board, Vertex};
use crate::playout::look::{Look, RISKS, Stage};
use crate::playout::replies::Replies;
use crate::shape::CLASSES_OF;
use crate::tactics::SelfAtari;

/// A move that a playout may choose.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub vertex: Vertex,
    pub weight: f32,
    pub factors: [usize; 4],
}

impl Candidate {
    /// `reason` is a factor. That of shape 0, which no move has, stands for none.
    fn new(
        logs: &[f32],
        board: &Board,
        vertex: Vertex,
        stage: Stage,
        reason: usize,
    ) -> Option<Candidate> {
        let look = Some(Look::at(board, vertex, &CLASSES_OF)).filter(|look| !look.is_barred)?;
        let kind = Some(look.self_atari(board)).filter(|&kind| kind != SelfAtari::Ruin)?;
        let [shape, cross] = look.factors(stage);
        let factors = [shape, cross, look.risk(stage, kind), reason];
        let weight = factors.iter().map(|&factor| logs[factor]).sum::<f32>().exp();
        Some(Candidate { vertex, weight, factors })
    }

    pub(super) fn elsewhere(logs: &[f32], board: &Board, vertex: Vertex) -> Option<Candidate> {
        Candidate::new(logs, board, vertex, Stage::Elsewhere, 0)
    }

    pub(super) fn replies(logs: &[f32], board: &Board) -> Vec<Candidate> {
        let mut replies = Replies::new();
        replies.find(board);
        let all = replies.all(board);
        all.filter_map(|(at, why)| Candidate::new(logs, board, at, Stage::Reply, why.factor()))
            .collect()
    }
}

/// Holds the factors to what the fast policy takes for granted.
pub(super) fn constrain(logs: &mut [f32]) {
    logs[0] = 0.0;
    for (stage, first) in [(Stage::Elsewhere, 0), (Stage::Reply, Stage::Reply.crosses())] {
        logs[first..stage.risks() + RISKS].iter_mut().for_each(|log| *log = log.min(0.0));
        logs[stage.risks()] = 0.0;
    }
}
