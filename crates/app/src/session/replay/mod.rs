//! A block game's record while it is being watched.

mod coach;

use banmen_blocks::{Game, Replay};
use banmen_language::Language;

use self::coach::Coach;
use crate::command::Watch;
use crate::open::Origin;
use crate::view::{EFFECT_MS, Stage, Well, clock, versus};

/// Speeds, in quarters of the real one.
const SPEEDS: [u64; 7] = [1, 2, 4, 8, 16, 32, 64];
const REAL_SPEED: usize = 2;
/// The picture changes no more often than this.
const FRAME_MS: u64 = 16;
const FAR_MS: u64 = 10_000;

pub(crate) struct ReplaySession {
    replay: Box<Replay>,
    origin: Origin,
    is_running: bool,
    /// Whether another scene lies over it, so that it stands still.
    is_covered: bool,
    speed: usize,
    since: Option<Since>,
    coach: Coach,
}

/// The moment from which it has been running.
#[derive(Clone, Copy)]
struct Since {
    time: u64,
    position: u64,
}

impl ReplaySession {
    pub(crate) fn new(game: Game, origin: Origin) -> Self {
        let replay = Replay::new(game).into();
        Self {
            replay,
            origin,
            is_running: true,
            is_covered: false,
            speed: REAL_SPEED,
            since: None,
            coach: Coach::Absent,
        }
    }

    pub(crate) fn run(&mut self, watch: &Watch) {
        let replay = &mut self.replay;
        let (position, length) = (replay.position(), replay.length());
        self.since = None;
        self.is_running &=
            !matches!(watch, Watch::Back | Watch::Forward | Watch::End | Watch::OtherVariation);
        match watch {
            Watch::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Watch::Slower => self.speed = self.speed.saturating_sub(1),
            Watch::FarBack => replay.seek(position.saturating_sub(FAR_MS)),
            Watch::FarForward => replay.seek(position + FAR_MS),
            Watch::Start => replay.seek(0),
            Watch::End => replay.seek(length),
            Watch::Seek(percent) => replay.seek((percent / 100.0 * length as f64).round() as u64),
            Watch::Back => replay.previous_piece(),
            Watch::Forward => replay.next_piece(),
            Watch::Branch(_) | Watch::OtherVariation | Watch::TakeOver => {}
        }
    }

    /// At its end it runs again from the start.
    pub(crate) fn pause_or_run(&mut self) {
        if self.replay.next_change().is_none() {
            self.replay.seek(0);
        }
        (self.is_running, self.since) = (!self.is_running, None);
    }

    pub(crate) fn set_covered(&mut self, is_covered: bool) {
        self.is_covered = is_covered;
        self.since.take_if(|_| is_covered);
    }

    pub(crate) fn advance(&mut self, now: u64) {
        if self.is_running && !self.is_covered {
            let since =
                *self.since.get_or_insert(Since { time: now, position: self.replay.position() });
            if now > since.time {
                self.replay.seek(since.position + (now - since.time) * SPEEDS[self.speed] / 4);
            }
            self.is_running = self.replay.next_change().is_some();
        }
    }

    pub(crate) fn deadline(&self, now: u64, is_smooth: bool) -> Option<u64> {
        let (since, next, replay) = (self.since?, self.replay.next_change()?, &self.replay);
        let wells = [replay.shown()].into_iter().chain(replay.shown().rival());
        let effects = wells.filter_map(|well| Well::next_effect(well, is_smooth));
        let effect = effects.filter(|&at| at > replay.position()).min();
        let next = next.min(effect.unwrap_or(next)).min(replay.position() + EFFECT_MS[1]);
        let wait = (next.saturating_sub(since.position) * 4).div_ceil(SPEEDS[self.speed]);
        Some((since.time + wait).max(now + FRAME_MS))
    }

    pub(crate) fn is_running(&self) -> bool {
        self.is_running
    }

    pub(crate) fn origin(&self) -> &Origin {
        &self.origin
    }

    /// The game as it is on show.
    pub(crate) fn shown(&self) -> crate::Game {
        self.replay.shown().clone().into()
    }

    pub(crate) fn whole(&self) -> crate::Game {
        self.replay.whole().clone().into()
    }

    /// How far it has run, from 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        self.replay.position() as f32 / self.replay.length().max(1) as f32
    }

    pub(crate) fn stage(&self, has_effects: bool, language: Language) -> Stage {
        let pace = match self.is_running {
            true => format!("x{}", SPEEDS[self.speed] as f32 / 4.0),
            false => language.label("replay-paused").to_owned(),
        };
        let game = self.replay.shown();
        let mut well =
            Well::still(game, language).lit(game, has_effects && self.is_running, language);
        self.show_coaching(&mut well, language);
        let mut wells = versus::wells(well, game, has_effects && self.is_running, language);
        wells[0].facts.push((language.label("fact-length"), clock(self.replay.length(), false)));
        wells[0].facts.push((language.label("fact-replay"), pace));
        Stage::Wells(wells)
    }
}
