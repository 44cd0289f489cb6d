//! Everything in a game but the piece in play: the well, the queue and the score.

use std::collections::VecDeque;

use crate::active::Active;
use crate::dealer::Dealer;
use crate::dice::Dice;
use crate::garbage::{Holes, Mess, Waiting};
use crate::gravity::Gravity;
use crate::repeat::HeldKeys;
use crate::rule::Traits;
use crate::{
    Attack, Board, Clear, Course, Ending, Entrance, Event, Goal, Lock, MS, Micros, Mode,
    Orientation, Piece, Placed, Rules, Setup, Stats, Streak, Tile,
};

/// More packets than any one lock sends.
const PACKETS: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Table {
    pub(crate) rules: Rules,
    pub(crate) mode: Mode,
    course: Course,
    pub(crate) height: usize,
    pub(crate) first_level: u32,
    pub(crate) warp: bool,
    /// A drill's goal, and the pieces that it must be met within.
    goal: Option<(Goal, Option<u32>)>,
    pub(crate) now: Micros,
    pub(crate) board: Board,
    pub(crate) dealer: Dealer,
    pub(crate) held: Option<Piece>,
    pub(crate) has_held: bool,
    pub(crate) gravity: Gravity,
    pub(crate) keys: HeldKeys,
    pub(crate) waiting: Waiting,
    /// The sizes of the latest packets that were sent, oldest first.
    pub(crate) sent: VecDeque<u32>,
    mess: Mess,
    holes: Holes,
    /// The rows that survival has sent so far.
    rained: u64,
    /// The finesse drill's place for the piece in play, and the dice that choose it.
    pub(crate) target: Option<Placed>,
    target_dice: Dice,
    pub(crate) stats: Stats,
    /// Keys pressed so far. They reach `stats` when their piece locks.
    pub(crate) presses: u32,
    /// What has happened since the history last looked.
    pub(crate) events: Vec<Event>,
    pub(crate) last_lock: Option<Lock>,
    /// The latest lock that cleared or spun.
    pub(crate) last_feat: Option<Lock>,
}

impl Table {
    pub(crate) fn new(setup: &Setup) -> Self {
        let given = setup.queue.len() as u32 + u32::from(setup.held.is_some());
        let course = setup.course();
        let dig = course.line_target().filter(|_| setup.mode == Mode::Dig);
        let mut table = Self {
            rules: setup.rules(),
            mode: setup.mode,
            course,
            height: setup.height,
            first_level: setup.level,
            warp: setup.warp,
            goal: setup.goal.map(|goal| (goal, (!setup.queue.is_empty()).then_some(given))),
            now: 0,
            board: setup.board.clone(),
            dealer: Dealer::new(&setup.rules(), setup.seed, setup.dealt, &setup.queue),
            held: setup.held,
            has_held: false,
            gravity: Gravity::new(setup.gravity.or(setup.mode.gravity(setup.rule))),
            keys: HeldKeys::default(),
            waiting: Waiting::default(),
            sent: VecDeque::new(),
            mess: Mess::new(dig.unwrap_or(0)),
            holes: Holes::new(setup.seed, course.messiness()),
            rained: 0,
            target: None,
            target_dice: Dice::new(!setup.seed),
            stats: Stats {
                combo: setup.combo,
                back_to_back: setup.back_to_back,
                charge: if setup.back_to_back { setup.charge } else { 0 },
                ..Stats::default()
            },
            presses: 0,
            events: Vec::new(),
            last_lock: None,
            last_feat: None,
        };
        table.keys.handling = setup.handling;
        table.mess.top_up(&mut table.board, &mut table.holes, table.height / 2);
        table.board.cut(table.rows());
        table.restart_fall();
        table
    }

    pub(crate) fn traits(&self) -> &'static Traits {
        self.rules.preset().traits()
    }

    pub(crate) fn level(&self) -> u32 {
        self.first_level + self.stats.lines / 10
    }

    pub(crate) fn restart_fall(&mut self) {
        self.gravity.restart(self.now, self.traits().curve, self.level());
    }

    pub(crate) fn fits(&self, placed: Placed) -> bool {
        let is_under_top = || placed.cells().iter().all(|&(_, y)| y < self.height as i32);
        self.board.fits(placed) && (self.traits().open_top || is_under_top())
    }

    /// The next piece. The finesse drill repeats one until it has been placed well.
    pub(crate) fn deal(&mut self) -> Piece {
        let piece = self.target.map_or_else(|| self.dealer.deal(), |target| target.piece);
        if self.mode == Mode::Finesse && self.target.is_none() {
            let high = |x, facing| Placed { piece, facing, x, y: self.rows() as i32 + 2 };
            let places: Vec<Placed> = (0..self.board.width() as i32)
                .flat_map(|x| Orientation::ALL.map(|facing| high(x, facing)))
                .filter(|&placed| self.board.fits(placed))
                .collect();
            self.target = Some(self.board.landing(places[self.target_dice.below(places.len())]));
        }
        piece
    }

    /// `piece` where it appears, if there is room.
    pub(crate) fn spawn(&mut self, piece: Piece) -> Option<Active> {
        let placed = self.entry_of(piece)?;
        if self.rules.is_guideline() {
            self.restart_fall();
        }
        self.keys.cut(self.now);
        Some(Active::new(placed))
    }

    pub(crate) fn entry_of(&self, piece: Piece) -> Option<Placed> {
        let placed = self.rules.entry(&self.board, piece, self.height, self.stats.combo > 0);
        placed.filter(|&placed| self.fits(placed))
    }

    /// Fixes the piece in the well. Its full rows stay until [`Table::sweep`].
    pub(crate) fn lock(&mut self, active: Active, by_itself: bool) {
        let Active { placed, spin, spent, .. } = active;
        let width = self.board.width();
        let extra_keys = if self.rules.is_guideline() { spent.extra(width, placed) } else { 0 };
        let mut finesse_fault = extra_keys > 0;
        if let Some(target) = self.target {
            finesse_fault |= !placed.covers_same(target);
            self.target = finesse_fault.then_some(target);
        } else {
            self.board.put(placed);
            self.board.cut(self.rows());
        }
        let rows = self.board.full_rows();
        let mut clear = Clear { lines: rows.len() as u32, spin, ..Clear::default() };
        let Stats { combo, back_to_back, mut charge, .. } = self.stats;
        let is_garbage = |&row: &usize| {
            (0..width as i32).any(|x| self.board.get((x, row as i32)) == Some(Tile::Grey))
        };
        let (at, digs) = (self.now.div_ceil(MS), rows.iter().any(is_garbage));
        let streak = Streak { hard_clears: u32::from(back_to_back) + charge, digs, at };
        if clear.lines > 0 && self.rules.is_guideline() {
            clear.combo = combo;
            clear.perfect = self.board.rows().flatten().flatten().count() == rows.len() * width;
            clear.back_to_back = back_to_back && self.rules.is_hard(clear);
            charge = if clear.back_to_back { charge + 1 } else { 0 };
        }
        let attack = self.rules.attack(clear, streak);
        self.has_held = false;
        self.stats.pieces += 1;
        self.stats.keys = self.presses;
        self.stats.finesse_faults += u32::from(finesse_fault);
        self.last_lock = Some(Lock {
            at,
            placed,
            rows,
            clear,
            attack,
            charge,
            by_itself,
            finesse_fault,
            extra_keys,
            dropped_rows: active.dropped_rows,
            sent_before: self.stats.sent,
        });
        self.events.extend(self.last_lock.clone().map(Event::Locked));
        if clear != Clear::default() {
            self.last_feat.clone_from(&self.last_lock);
        }
    }

    /// Removes and scores the last lock's rows, lets garbage rise, and says if the game is over.
    pub(crate) fn sweep(&mut self) -> Option<Ending> {
        let Lock { placed, clear, attack, charge, ref rows, .. } = *self.last_lock.as_ref()?;
        let dug = rows.iter().filter(|&&row| row < self.mess.showing).count();
        self.mess.showing -= dug;
        self.stats.dug += dug as u32;
        self.board.clear_rows();
        self.score(clear, charge);
        self.send(attack);
        if clear.lines == 0 {
            self.waiting.rise(&mut self.board, self.rules.garbage_cap(), self.now);
            self.mess.top_up(&mut self.board, &mut self.holes, self.height / 2);
        }
        let overflows = self.board.stack_height() > self.rows();
        self.board.cut(self.rows());
        let is_locked_out =
            self.rules.entrance() == Entrance::Low && placed.bottom() >= self.height as i32;
        self.achievement(placed.piece, clear)
            .or((overflows || is_locked_out).then_some(Ending::ToppedOut))
    }

    /// When survival's next row of garbage comes.
    pub(crate) fn next_rain(&self) -> Option<Micros> {
        self.course.garbage_rate().map(|rate| (self.rained + 1) * 60_000 * MS / Micros::from(rate))
    }

    /// That row comes. Says whether a whole well's worth now waits, which loses, so that stalling gains nothing.
    pub(crate) fn rain(&mut self) -> bool {
        self.rained += 1;
        self.waiting.add(1, self.holes.next(self.board.width()), self.now);
        self.waiting.rows() as usize >= self.height
    }

    /// The lines that count toward the mode's target.
    pub(crate) fn progress(&self) -> u32 {
        if self.mode == Mode::Dig { self.stats.dug } else { self.stats.lines }
    }

    fn score(&mut self, clear: Clear, charge: u32) {
        self.stats.score += clear.points(self.traits().scoring, self.level());
        self.stats.lines += clear.lines;
        if clear.lines > 0 && self.rules.is_guideline() {
            self.stats.combo += 1;
            (self.stats.back_to_back, self.stats.charge) = (self.rules.is_hard(clear), charge);
        } else if self.rules.is_guideline() {
            self.stats.combo = 0;
        }
    }

    /// Each packet cancels waiting garbage, and the rest of it is sent.
    fn send(&mut self, attack: Attack) {
        self.stats.attack = self.stats.attack.saturating_add(attack.total());
        let is_opening = self.stats.pieces <= self.rules.parts().garbage_opening;
        for rows in attack.packets() {
            let cancels_twice = is_opening && self.waiting.rows() >= self.stats.sent;
            let left = self.waiting.cancel(rows);
            self.waiting.cancel(if cancels_twice { rows } else { 0 });
            self.stats.sent = self.stats.sent.saturating_add(left);
            self.sent.extend((left > 0).then_some(left));
        }
        self.sent.drain(..self.sent.len().saturating_sub(PACKETS));
    }

    fn achievement(&self, piece: Piece, clear: Clear) -> Option<Ending> {
        match self.goal {
            Some((goal, _)) if goal.is_met_by(piece, clear) => Some(Ending::Solved),
            Some((_, Some(pieces))) if self.stats.pieces >= pieces => Some(Ending::Missed),
            _ => (self.progress() >= self.course.line_target()?).then_some(Ending::Finished),
        }
    }

    fn rows(&self) -> usize {
        self.height + self.traits().hidden_rows
    }
}
