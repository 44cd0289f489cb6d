//! The sounds of a block game: what has changed between one moment and the next.

use banmen_blocks::{Action, Ending, Game, Lock, Piece, Placed, Spin, Step, Tile};
use banmen_sound::Cue;

use super::BlocksSession;
use crate::Scores;
use crate::view::danger;

/// All that can be heard to change.
pub(in crate::session) struct Moment {
    pieces: u32,
    piece: Option<Placed>,
    held: Option<Piece>,
    can_hold: bool,
    steps: usize,
    is_lowering: bool,
    waiting_garbage: u32,
    grey_tiles: usize,
    is_in_danger: bool,
    beats_left: Option<u64>,
    is_over: bool,
}

impl BlocksSession {
    pub(in crate::session) fn moment(&self) -> Moment {
        let game = &self.game;
        let tiles = game.board().rows().flatten();
        Moment {
            pieces: game.stats().pieces,
            piece: game.piece(),
            held: game.held(),
            can_hold: game.can_hold(),
            steps: game.steps().len(),
            is_lowering: game.keys_down().contains(&Action::Down),
            waiting_garbage: game.waiting_garbage(),
            grey_tiles: tiles.filter(|&&tile| tile == Some(Tile::Grey)).count(),
            is_in_danger: danger(game) > 0.0,
            beats_left: self.clock.beats_left(),
            is_over: self.is_over(),
        }
    }

    /// What has happened since `before`. With none, the game has just begun.
    pub(in crate::session) fn cues(
        &self,
        before: Option<&Moment>,
        now: &Moment,
        scores: &Scores,
    ) -> Vec<Cue> {
        let mut cues = Vec::new();
        if now.beats_left != before.and_then(|it| it.beats_left) {
            cues.push(if now.beats_left.is_some() { Cue::Beat } else { Cue::Start });
        }
        // An undo is silent, and so is painting.
        let is_play = |before: &&Moment| before.steps <= now.steps && !self.is_editing;
        let Some(before) = before.filter(is_play) else { return cues };
        match self.game.last_lock() {
            Some(lock) if now.pieces > before.pieces => cues.extend(of_lock(lock, &self.game)),
            _ if now.pieces == before.pieces => cues.extend(of_piece(before, now, &self.game)),
            _ => {}
        }
        let has_risen = now.grey_tiles + 1 >= before.grey_tiles + self.game.width();
        cues.extend(has_risen.then_some(Cue::Garbage));
        cues.extend((now.waiting_garbage > before.waiting_garbage).then_some(Cue::Incoming));
        cues.extend((now.is_in_danger && !before.is_in_danger).then_some(Cue::Danger));
        cues.extend((now.is_over && !before.is_over).then(|| self.last_cue(scores)));
        cues
    }

    fn last_cue(&self, scores: &Scores) -> Cue {
        let best = scores.of(self.game.rule(), self.game.course()).next();
        let is_best = self.score.as_ref().zip(best).is_some_and(|(own, it)| own.rank() < it.rank());
        let has_won = match &self.round {
            Some(round) => round.is_done(),
            None => !matches!(self.game.ending(), Some(Ending::ToppedOut | Ending::Missed)),
        };
        match (is_best, has_won && self.bot_fault.is_none()) {
            (true, _) => Cue::PersonalBest,
            (_, true) => Cue::Win,
            (_, false) => Cue::GameOver,
        }
    }
}

fn of_lock(lock: &Lock, game: &Game) -> impl Iterator<Item = Cue> {
    let (clear, is_dropped) = (lock.clear, !lock.by_itself && game.rules().allows(Action::Drop));
    let cues = [
        Some(if is_dropped { Cue::HardDrop } else { Cue::Lock }),
        (clear.lines > 0).then_some(Cue::Clear { lines: clear.lines, combo: clear.combo }),
        (clear.spin != Spin::None).then_some(Cue::Spin),
        clear.perfect.then_some(Cue::PerfectClear),
    ];
    cues.into_iter().flatten()
}

/// However far the piece has gone, that is one sound. Gravity makes none.
fn of_piece(before: &Moment, now: &Moment, game: &Game) -> Option<Cue> {
    let (from, to) = before.piece.zip(now.piece)?;
    let is_tapped = |(_, step): &(u64, Step)| *step == Step::Tap(Action::Down);
    let is_lowered = now.is_lowering || game.steps()[before.steps..].iter().any(is_tapped);
    if now.held != before.held || before.can_hold && !now.can_hold {
        Some(Cue::Hold)
    } else if to.piece != from.piece {
        None
    } else if to.facing != from.facing {
        Some(Cue::Rotate)
    } else if to.x != from.x {
        Some(Cue::Move)
    } else {
        (to.y < from.y && is_lowered).then_some(Cue::SoftDrop)
    }
}
