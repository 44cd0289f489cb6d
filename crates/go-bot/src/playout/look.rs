//! What a playout sees in a move, as the numbers of the factors that make up its weight.

use super::reason::Reason;
use crate::board::{Board, Vertex};
use crate::shape::{CLASSES, Class, Classes};
use crate::tactics::SelfAtari;

/// Each kind of self-atari, with and without an atari on the opponent.
pub(crate) const RISKS: usize = 16;
/// The factors of one stage: shapes, crosses, then risks.
const STAGE: usize = 2 * CLASSES + RISKS;
/// Both stages, then the reasons.
pub(crate) const FACTORS: usize = 2 * STAGE + Reason::COUNT;

/// The two stages of choosing, each numbered by its first factor.
#[derive(Clone, Copy)]
#[repr(usize)]
pub(crate) enum Stage {
    Elsewhere = 0,
    Reply = STAGE,
}

impl Stage {
    pub(crate) const fn crosses(self) -> usize {
        self as usize + CLASSES
    }

    pub(crate) const fn risks(self) -> usize {
        self.crosses() + CLASSES
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Look {
    vertex: Vertex,
    shape: Class,
    cross: Class,
    /// Whether the move is illegal or fills the mover's own eye.
    pub is_barred: bool,
}

impl Look {
    #[inline(always)]
    pub(crate) fn at(board: &Board, vertex: Vertex, classes: &Classes) -> Look {
        let shape = classes.shape(board.around(vertex), board.status.turn);
        let look = Look::past_the_shape(board, vertex, classes);
        Look { shape, is_barred: look.is_barred | shape.is(Class::EYE), ..look }
    }

    /// The same for a caller that has dealt with the shape, eyes included.
    #[inline(always)]
    pub(crate) fn past_the_shape(board: &Board, vertex: Vertex, classes: &Classes) -> Look {
        let cross = classes.cross(board, vertex, board.status.turn);
        let is_barred = cross.is(Class::SUICIDE) | (vertex == board.status.ko);
        Look { vertex, shape: Class::default(), cross, is_barred }
    }

    /// This costs more than all the rest, so playouts ask only about a move that they have drawn.
    #[inline(always)]
    pub(crate) fn self_atari(self, board: &Board) -> SelfAtari {
        match self.cross.is(Class::RISKY) {
            true => board.self_atari(board.status.turn, self.vertex),
            false => SelfAtari::No,
        }
    }

    /// The factors for its shape and its cross. The second is at most 1.
    #[inline(always)]
    pub(crate) fn factors(self, stage: Stage) -> [usize; 2] {
        [stage as usize + self.shape.number(), stage.crosses() + self.cross.number()]
    }

    /// The factor for being a self-atari of this kind. It is at most 1.
    #[inline(always)]
    pub(crate) fn risk(self, stage: Stage, kind: SelfAtari) -> usize {
        stage.risks() + 2 * kind as usize + usize::from(self.cross.is(Class::ATARIS))
    }
}

impl Reason {
    #[inline(always)]
    pub(crate) fn factor(self) -> usize {
        2 * STAGE + usize::from(self.0) % Reason::COUNT
    }
}
