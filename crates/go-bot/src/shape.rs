//! Classes of local shape: all that look alike after turning or mirroring share a number.
//!
//! A *shape* is the colours of the eight points around a move. A *cross* is its four neighbours
//! with their liberties, up to three. Both are seen with the mover playing Black.

use std::sync::LazyLock;

use crate::board::{Around, Board, Side, Vertex};

/// Above the number of classes of either kind.
pub(crate) const CLASSES: usize = 2048;

/// A class's number, with facts about it in the higher bits.
#[derive(Clone, Copy, Default)]
pub(crate) struct Class(u16);

impl Class {
    /// Of a shape: the mover's own eye, and not a false one.
    pub(crate) const EYE: u16 = 1 << 11;
    /// Of a cross: the move is suicide.
    pub(crate) const SUICIDE: u16 = 1 << 11;
    /// Of a cross: the move captures nothing and might be left with one liberty.
    pub(crate) const RISKY: u16 = 1 << 12;
    /// Of a cross: the move puts a chain in atari.
    pub(crate) const ATARIS: u16 = 1 << 13;

    #[inline(always)]
    pub(crate) fn number(self) -> usize {
        usize::from(self.0) % CLASSES
    }

    #[inline(always)]
    pub(crate) fn is(self, fact: u16) -> bool {
        self.0 & fact != 0
    }
}

pub(crate) struct Classes {
    shapes: Box<[Class; 1 << 16]>,
    /// By [`packed`] code, so that it fits in the nearest cache.
    crosses: [Class; 1 << 12],
}

pub(crate) static CLASSES_OF: LazyLock<Classes> = LazyLock::new(|| {
    let mut crosses = [Class::default(); 1 << 12];
    for (code, &class) in (0..=u16::MAX).zip(classify(mirror_cross, cross_facts).iter()) {
        if class.0 != 0 {
            crosses[packed(code & 0xff, code >> 8)] = class;
        }
    }
    Classes { shapes: classify(mirror_shape, shape_facts), crosses }
});

/// A cross in twelve bits. Only a stone has liberties, so one bit of its colour is enough.
#[inline(always)]
fn packed(colors: u16, liberties: u16) -> usize {
    let bits = colors & 0x55;
    usize::from((liberties & 0xff) << 4 | (bits | bits >> 3) & 0xf)
}

impl Classes {
    #[inline(always)]
    pub(crate) fn shape(&self, around: Around, side: Side) -> Class {
        self.shapes[usize::from(around.seen_by(side).0)]
    }

    #[inline(always)]
    pub(crate) fn cross(&self, board: &Board, vertex: Vertex, side: Side) -> Class {
        let heads = board.heads_around(vertex);
        let of = |d: usize| (board.chain(heads[d]).liberties().min(3) as u16) << (2 * d);
        self.crosses[packed(board.around(vertex).seen_by(side).0, of(0) | of(1) | of(2) | of(3))]
    }
}

/// Numbers the codes that have `facts`, in rising order of each class's lowest code. The weights
/// are stored in this order.
fn classify(mirror: fn(u16) -> u16, facts: fn(u16) -> Option<u16>) -> Box<[Class; 1 << 16]> {
    let turn = |code: u16| u16::from_le_bytes(code.to_le_bytes().map(|byte| byte.rotate_left(2)));
    let mut table = vec![Class::default(); 1 << 16];
    let mut count = 0;
    for code in 0..=u16::MAX {
        let Some(facts) = facts(code).filter(|_| table[usize::from(code)].0 == 0) else { continue };
        count += 1;
        for twin in std::iter::successors(Some(code), |&code| Some(turn(code))).take(4) {
            table[usize::from(twin)] = Class(count | facts);
            table[usize::from(mirror(twin))] = Class(count | facts);
        }
    }
    assert!(usize::from(count) < CLASSES);
    table.into_boxed_slice().try_into().unwrap_or_else(|_| unreachable!("the length is fixed"))
}

fn fields(code: u16) -> [u16; 8] {
    std::array::from_fn(|place| code >> (2 * place) & 3)
}

fn rearranged(code: u16, order: [usize; 8]) -> u16 {
    order.iter().rev().fold(0, |all, &place| all << 2 | fields(code)[place])
}

fn mirror_shape(code: u16) -> u16 {
    rearranged(code, [0, 3, 2, 1, 7, 6, 5, 4])
}

fn mirror_cross(code: u16) -> u16 {
    rearranged(code, [0, 3, 2, 1, 4, 7, 6, 5])
}

const OWN: u16 = Side::Black as u16;
const THEIRS: u16 = Side::White as u16;

fn fact(holds: bool, fact: u16) -> u16 {
    if holds { fact } else { 0 }
}

/// `None` for a shape that no board has.
fn shape_facts(code: u16) -> Option<u16> {
    let points = fields(code);
    let is_edge = |d: usize| points[d] == Around::EDGE;
    let corners_fit = (0..4).all(|d| is_edge(4 + d) == (is_edge(d) || is_edge((d + 1) % 4)));
    if !corners_fit || (0..2).any(|d| is_edge(d) && is_edge(d + 2)) {
        return None;
    }
    let (sides, corners) = points.split_at(4);
    let count = |points: &[u16], what| points.iter().filter(|&&point| point == what).count();
    let is_walled = count(sides, OWN) + count(sides, Around::EDGE) == 4;
    let flaws = count(corners, THEIRS) + usize::from(sides.contains(&Around::EDGE));
    Some(fact(is_walled && flaws < 2, Class::EYE))
}

/// `None` for a cross that no board has.
fn cross_facts(code: u16) -> Option<u16> {
    let fields = fields(code);
    let neighbors: [(u16, u16); 4] = std::array::from_fn(|d| (fields[d], fields[4 + d]));
    if neighbors.iter().any(|&(what, liberties)| matches!(what, OWN | THEIRS) != (liberties > 0)) {
        return None;
    }
    let count = |neighbor| neighbors.iter().filter(|&&other| other == neighbor).count();
    let open = count((Around::EMPTY, 0));
    let is_safe = open >= 2 || count((OWN, 3)) + count((THEIRS, 1)) > 0;
    Some(
        fact(!is_safe && open + count((OWN, 2)) == 0, Class::SUICIDE)
            | fact(!is_safe, Class::RISKY)
            | fact(count((THEIRS, 2)) > 0, Class::ATARIS),
    )
}
