//! Changes that are not moves: stones, the turn, prisoners and dead marks.

use crate::board::Placement;
use crate::tree::{Ending, Node};
use crate::{Board, Color, Game, Illegal, Point};

impl Game {
    /// The stones marked dead in this position, if anyone has said which are.
    pub fn dead(&self) -> Option<&[Point]> {
        self.node().dead.as_deref()
    }

    /// Marks the chains of `stones` as dead, and all others as alive.
    pub fn set_dead(&mut self, stones: &[Point]) {
        let dead = Some(self.board().whole_chains(stones));
        let node = self.node_mut();
        if node.dead != dead {
            if node.dead.is_some() && matches!(node.ending, Some(Ending::Recorded(_))) {
                (node.ending, node.keeps_ending) = (None, false);
            }
            node.forget_territory();
            node.dead = dead;
        }
        self.report(super::Event::DeadMarked);
    }

    /// Marks the chain on `point` as dead, or as alive if it was dead.
    pub fn toggle_dead(&mut self, point: Point) {
        let mut dead = self.dead().unwrap_or_default().to_vec();
        let chain = self.board().chain(point);
        if dead.contains(&point) {
            dead.retain(|stone| !chain.contains(stone));
        } else {
            dead.extend(chain);
        }
        self.set_dead(&dead);
    }

    /// Puts a stone on `point` or clears it, outside the order of play. Nothing is captured.
    pub fn place(&mut self, point: Point, stone: Option<Color>) -> Result<(), Illegal> {
        if !self.size().contains(point) {
            return Err(Illegal::OffBoard(point));
        }
        let mut board = self.board().clone();
        board.set(point, stone);
        self.redraw(&board, stone.is_some())
    }

    /// Says who plays next.
    pub fn set_turn(&mut self, color: Color) {
        if self.turn() != color || self.is_blank() {
            self.amend(|node| node.turn = Some(color));
        }
    }

    /// Says how many stones `color` has captured.
    pub fn set_captures(&mut self, color: Color, stones: u32) {
        if self.captures()[color] != stones {
            self.amend(|node| node.captures[color] = Some(stones));
        }
    }

    /// Replaces the stones with those of `board`, which has the same size.
    pub(crate) fn redraw(&mut self, board: &Board, checked: bool) -> Result<(), Illegal> {
        let changes: Vec<Placement> = self.board().changes_to(board);
        if changes.is_empty() {
            return Ok(());
        }
        if let Some(stone) = checked.then(|| board.smothered_stone()).flatten() {
            return Err(Illegal::NoLiberty(stone));
        }
        self.check_length()?;
        self.amend(|node| {
            node.edits.retain(|&(point, _)| changes.binary_search_by_key(&point, |c| c.0).is_err());
            node.edits.extend(changes);
            node.forget_territory();
        });
        Ok(())
    }

    /// Edits the position. Edits in a row share one node, which has no move.
    fn amend(&mut self, change: impl FnOnce(&mut Node)) {
        let node = self.node();
        if node.played.is_some() || !node.children.is_empty() || node.is_kept && self.depth() > 0 {
            self.extend(Node::default());
            self.make_main_line();
        }
        self.rewrite(change);
    }

    /// Changes the present node itself, and the position with it.
    pub(crate) fn rewrite(&mut self, change: impl FnOnce(&mut Node)) {
        let here = self.here();
        self.position.retreat();
        change(&mut self.tree[here]);
        self.position.advance(&self.tree[here]);
    }
}
