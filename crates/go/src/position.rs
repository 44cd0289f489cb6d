//! The rules of play: a board with enough of its past to judge a move and to take one back.

use std::collections::HashMap;

use crate::board::Placement;
use crate::rule_set::Ko;
use crate::tree::Node;
use crate::{Board, ByColor, Color, Illegal, Move, Point, RuleSet, Size};

/// Everything about a position except its stones.
#[derive(Clone, Copy, Debug)]
pub(crate) struct State {
    pub turn: Color,
    pub captures: ByColor<u32>,
    /// Where one player may not play just now.
    pub ko: Option<(Color, Point)>,
    pub last_move: Option<(Color, Move)>,
    pub moves: usize,
    /// How many of the latest moves were passes.
    pub passes: usize,
}

/// How to take one step back.
#[derive(Clone, Debug)]
struct Undo {
    state: State,
    /// What stood on each changed point, oldest change first.
    stones: Vec<Placement>,
}

#[derive(Clone, Debug)]
pub(crate) struct Position {
    pub board: Board,
    pub state: State,
    undos: Vec<Undo>,
    /// How many steps have led to each board, by its fingerprint and the player to move.
    seen: HashMap<(u64, Color), u32>,
}

impl Position {
    /// An empty board, before even the first step.
    pub(crate) fn new(size: Size) -> Position {
        let state = State {
            turn: Color::Black,
            captures: ByColor::default(),
            ko: None,
            last_move: None,
            moves: 0,
            passes: 0,
        };
        Position { board: Board::new(size), state, undos: Vec::new(), seen: HashMap::new() }
    }

    /// Whether `color` may play on `point`.
    pub(crate) fn check(&self, rules: RuleSet, color: Color, point: Point) -> Result<(), Illegal> {
        if !self.board.size().contains(point) {
            return Err(Illegal::OffBoard(point));
        }
        if self.board.get(point).is_some() {
            return Err(Illegal::Occupied(point));
        }
        if self.state.ko == Some((color, point)) {
            return Err(Illegal::Ko(point));
        }
        let mut after = self.board.clone();
        let taken = after.put(point, color);
        if after.get(point).is_none() && !(rules.allows_suicide() && taken.len() > 1) {
            return Err(Illegal::Suicide(point));
        }
        let was_seen = |turn| self.seen.contains_key(&(after.fingerprint(), turn));
        let repeats = match rules.ko() {
            Ko::Simple => false,
            Ko::Situational => was_seen(!color),
            Ko::Positional => was_seen(!color) || was_seen(color),
        };
        if repeats { Err(Illegal::Superko(point)) } else { Ok(()) }
    }

    /// Carries out `node`, legal or not.
    pub(crate) fn advance(&mut self, node: &Node) {
        let mut undo = Undo { state: self.state, stones: Vec::new() };
        for &(point, stone) in &node.edits {
            undo.stones.push((point, self.board.get(point)));
            self.board.set(point, stone);
            self.state = State { ko: None, last_move: None, passes: 0, ..self.state };
        }
        if let Some((color, mv)) = node.played {
            self.play(color, mv, &mut undo.stones);
        }
        self.state.turn = node.turn.unwrap_or(self.state.turn);
        self.state.captures =
            ByColor::from_fn(|color| node.captures[color].unwrap_or(self.state.captures[color]));
        self.undos.push(undo);
        *self.seen.entry((self.board.fingerprint(), self.state.turn)).or_default() += 1;
    }

    /// Takes back the latest [`advance`](Self::advance).
    pub(crate) fn retreat(&mut self) {
        let Some(undo) = self.undos.pop() else { return };
        let situation = (self.board.fingerprint(), self.state.turn);
        match self.seen.get_mut(&situation) {
            Some(times @ 2..) => *times -= 1,
            _ => drop(self.seen.remove(&situation)),
        }
        for &(point, stone) in undo.stones.iter().rev() {
            self.board.set(point, stone);
        }
        self.state = undo.state;
    }

    fn play(&mut self, color: Color, mv: Move, changed: &mut Vec<Placement>) {
        let state = &mut self.state;
        state.turn = !color;
        state.last_move = Some((color, mv));
        state.moves += 1;
        state.ko = None;
        let Move::Play(point) = mv else {
            state.passes += 1;
            return;
        };
        state.passes = 0;
        changed.push((point, self.board.get(point)));
        let taken = self.board.put(point, color);
        for &(stone, owner) in &taken {
            changed.push((stone, Some(owner)));
            state.captures[!owner] = state.captures[!owner].saturating_add(1);
        }
        if let [(victim, _)] = taken[..] {
            let mut others = self.board.size().neighbors(point).filter(|&next| next != victim);
            if victim != point && others.all(|next| self.board.get(next) == Some(!color)) {
                state.ko = Some((!color, victim));
            }
        }
    }
}
