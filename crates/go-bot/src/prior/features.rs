//! What the network is told about a move: a list of the inputs that are on.

use banmen_go::Size;

use super::climate::{self, Climate};
use super::opening::{SMALLEST_AREA, Site};
use crate::board::{Around, Board, ByVertex, ROW, Side, Vertex};
use crate::ladder::Ladders;
use crate::playout::look::Look;
use crate::playout::reason::Reason;
use crate::playout::replies::Replies;
use crate::shape::CLASSES_OF;

/// The points that the network sees around a move: a 5x5 square and the four beyond its sides.
/// Each is a step, and the least state that is an input there: the edge is one only straight ahead.
pub(super) const WINDOW: [(i16, u8); 28] = {
    let mut window = [(0, 0); 28];
    let (mut place, mut cell) = (0, 0_i16);
    while cell < 49 {
        let (x, y) = (cell % 7 - 3, cell / 7 - 3);
        if cell != 24 && (x.abs() < 3 && y.abs() < 3 || x * y == 0) {
            window[place] = (y * ROW + x, if x * y == 0 { EDGE } else { OWN });
            place += 1;
        }
        cell += 1;
    }
    window
};

/// What a point of the window can hold: nothing, the edge, a stone of either side with one to four
/// liberties, the latest move with as many, or the move before it.
pub(crate) const STATES: usize = 16;
const EDGE: u8 = 1;
const OWN: u8 = 2;
const THEIRS: u8 = 6;
const LAST: u8 = 10;
const BEFORE_LAST: u8 = 14;

/// Where each group of inputs starts, after those of the window.
pub(crate) const REASONS: usize = WINDOW.len() * STATES;
/// A point's marks are its reasons and then these, each for 1, 2 to 3, or more stones: an atari
/// that catches a chain, a capture, a rescue, and a rescue that fails to a ladder.
const CATCHES: usize = 32;
const TAKES: usize = 35;
const SAVES: usize = 38;
const IS_CAUGHT: usize = 41;
const SELF_ATARI: usize = REASONS + 44;
const LIBERTIES: usize = SELF_ATARI + 5;
const LINES: usize = LIBERTIES + 6;
const FROM_LAST: usize = LINES + 6 * 7;
const FROM_BEFORE_LAST: usize = FROM_LAST + 16;
const OWNERSHIP: usize = FROM_BEFORE_LAST + 16;
const STAGE: usize = OWNERSHIP + 9;
const CLIMATE: usize = STAGE + 2 * 6;
pub(crate) const INPUTS: usize = CLIMATE + climate::INPUTS;

/// Who is likely to own each point, from -1 for White to 1 for Black.
pub(crate) type Ownership = ByVertex<f32>;

/// Lists the inputs of every move of a position.
pub(crate) struct Features {
    vertices: Vec<Vertex>,
    climate: Climate,
    states: ByVertex<u8>,
    marks: ByVertex<u64>,
    ladders: Ladders,
    replies: Replies,
}

impl Features {
    pub(crate) fn new(size: Size) -> Features {
        Features {
            vertices: size.points().map(Vertex::at).collect(),
            climate: Climate::new(),
            states: ByVertex::filled(EDGE),
            marks: ByVertex::filled(0),
            ladders: Ladders::default(),
            replies: Replies::new(),
        }
    }

    /// Calls `visit` with each legal move that fills no eye, its inputs, and its appeal by the
    /// proverbs of the opening.
    #[inline(always)]
    pub(crate) fn of_each_move(
        &mut self,
        board: &Board,
        ownership: &Ownership,
        mut visit: impl FnMut(Vertex, &[u16], f32),
    ) {
        self.survey(board);
        self.climate.survey(board, &self.vertices, ownership);
        let (classes, status, area) = (&*CLASSES_OF, board.status, board.size.area());
        let stage = STAGE
            + 6 * usize::from(area > SMALLEST_AREA)
            + (area - board.empties().len()) * 6 / area;
        for &vertex in board.empties() {
            let look = Look::at(board, vertex, classes);
            if look.is_barred {
                continue;
            }
            let mut inputs = Inputs { list: [0; 128], count: 0 };
            for (place, &(step, least)) in WINDOW.iter().enumerate() {
                let state = self.states[vertex.step(step)];
                inputs.add_if(state >= least, place * STATES + usize::from(state));
            }
            let (lines, seen) = (lines(board.size, vertex), &inputs.list[..inputs.count]);
            let appeal = if area > SMALLEST_AREA {
                site(board.around(vertex), lines, seen).appeal()
            } else {
                0.0
            };
            let liberties = board.liberties_after(status.turn, vertex);
            let mut marks = self.marks[vertex];
            let runs = marks >> SAVES & 7 != 0;
            if liberties == 2 && runs && self.ladders.is_caught(board, vertex) {
                marks = marks & !(7 << SAVES) | (marks >> SAVES & 7) << IS_CAUGHT;
            }
            while marks != 0 {
                inputs.add(REASONS + marks.trailing_zeros() as usize);
                marks &= marks - 1;
            }
            let owned = ownership[vertex] * status.turn.sign() as f32;
            inputs.add(OWNERSHIP + (((owned + 1.0) * 4.5) as usize).min(8));
            inputs.add(SELF_ATARI + look.self_atari(board) as usize);
            inputs.add(LIBERTIES + liberties.min(5) as usize);
            inputs.add(LINES + usize::from(lines.0.min(5) * 7 + lines.1.min(6)));
            inputs.add(FROM_LAST + distance(vertex, status.last));
            inputs.add(FROM_BEFORE_LAST + distance(vertex, status.before_last));
            inputs.add(stage);
            self.climate.inputs(vertex, |is_on, input| inputs.add_if(is_on, CLIMATE + input));
            visit(vertex, &inputs.list[..inputs.count], appeal);
        }
    }

    /// Notes the state of each point, and marks the points that matter to weak chains.
    #[inline(always)]
    fn survey(&mut self, board: &Board) {
        let status = board.status;
        for &vertex in &self.vertices {
            let liberties = board.chain(board.head(vertex)).liberties().clamp(1, 4) as u8 - 1;
            let base = if board.has(status.turn, vertex) { OWN } else { THEIRS };
            self.states[vertex] = u8::from(!board.is_empty(vertex)) * (base + liberties);
            self.marks[vertex] = 0;
        }
        if board.has(!status.turn, status.last) {
            self.states[status.last] += LAST - THEIRS;
        }
        if board.has(status.turn, status.before_last) && self.states[status.before_last] > OWN + 1 {
            self.states[status.before_last] += BEFORE_LAST - OWN - 2;
        }
        self.replies.find(board);
        for (vertex, Reason(reason)) in self.replies.all(board) {
            self.marks[vertex] |= 1 << reason;
        }
        for head in board.vertices().filter(|&vertex| board.head(vertex) == vertex) {
            self.mark_chain(board, head);
        }
    }

    fn mark_chain(&mut self, board: &Board, head: Vertex) {
        let chain = board.chain(head);
        let size = chain.size().ilog2().min(2) as usize;
        match (board.has(board.status.turn, head), chain.liberties()) {
            (true, 1) => {
                self.marks[chain.last_liberty()] |= 1 << (SAVES + size);
                board.weak_neighbors(head, 1, |hunter| {
                    self.marks[board.chain(hunter).last_liberty()] |= 1 << (SAVES + size);
                });
            }
            (false, 1) => self.marks[chain.last_liberty()] |= 1 << (TAKES + size),
            (false, 2) => {
                for atari in chain.both_liberties() {
                    let catches = self.ladders.catches(board, head, atari);
                    self.marks[atari] |= u64::from(catches) << (CATCHES + size);
                }
            }
            _ => {}
        }
    }
}

struct Inputs {
    list: [u16; 128],
    count: usize,
}

impl Inputs {
    #[inline(always)]
    fn add_if(&mut self, condition: bool, input: usize) {
        self.list[self.count % 128] = input as u16;
        self.count += usize::from(condition);
    }

    #[inline(always)]
    fn add(&mut self, input: usize) {
        self.add_if(true, input);
    }
}

/// The lines that `vertex` is on, counted from the two nearest edges.
fn lines(size: Size, vertex: Vertex) -> (u8, u8) {
    let point = vertex.point();
    let (x, y) =
        (point.x.min(size.width() - 1 - point.x), point.y.min(size.height() - 1 - point.y));
    (x.min(y), x.max(y))
}

/// `seen` holds the inputs of the window.
fn site(around: Around, lines: (u8, u8), seen: &[u16]) -> Site {
    let (mut stones, mut theirs) = (0, 0);
    for state in seen.iter().map(|&input| (input % STATES as u16) as u8) {
        stones += u32::from(state > EDGE);
        theirs += u32::from((THEIRS..BEFORE_LAST).contains(&state));
    }
    let (black, white) = (around.holding(Side::Black as u16), around.holding(Side::White as u16));
    let is_close = black.any_at_all() | white.any_at_all();
    let touches = black.straight().any_at_all() | white.straight().any_at_all();
    Site { lines, own: stones - theirs, theirs, is_close, touches }
}

/// A distance in which a knight's move is 5 and a one-point jump 4; 0 from a pass.
fn distance(vertex: Vertex, from: Vertex) -> usize {
    let (a, b) = (vertex.point(), from.point());
    let (x, y) = (usize::from(a.x.abs_diff(b.x)), usize::from(a.y.abs_diff(b.y)));
    if from == Vertex::NONE { 0 } else { (x + y + x.max(y)).min(15) }
}
