//! A record while it is being watched.

use banmen_language::{Language, msg};

use crate::Game;
use crate::command::Watch;
use crate::open::Origin;
use crate::view::{EFFECT_MS, Goban, Stage, Well, clock};

/// Speeds, in quarters of the real one.
const SPEEDS: [u64; 7] = [1, 2, 4, 8, 16, 32, 64];
const REAL_SPEED: usize = 2;
/// How long a Go move is shown at the real speed.
const GO_MOVE_MS: u64 = 1000;
/// The picture changes no more often than this.
const FRAME_MS: u64 = 16;
const FAR_MS: u64 = 10_000;

enum Record {
    Blocks(Box<banmen_blocks::Replay>),
    Go(Box<banmen_go::Game>),
}

pub(crate) struct ReplaySession {
    record: Record,
    origin: Origin,
    is_running: bool,
    /// Whether another scene lies over it, so that it stands still.
    is_covered: bool,
    speed: usize,
    since: Option<Since>,
}

/// The moment from which it has been running.
#[derive(Clone, Copy)]
struct Since {
    time: u64,
    position: u64,
}

impl Record {
    fn position(&self) -> u64 {
        match self {
            Self::Blocks(replay) => replay.position(),
            Self::Go(game) => game.depth() as u64 * GO_MOVE_MS,
        }
    }

    fn length(&self) -> u64 {
        match self {
            Self::Blocks(replay) => replay.length(),
            Self::Go(game) => (game.depth() + game.steps_ahead()) as u64 * GO_MOVE_MS,
        }
    }

    fn next_change(&self) -> Option<u64> {
        match self {
            Self::Blocks(replay) => replay.next_change(),
            Self::Go(game) => (!game.variations().is_empty()).then(|| self.position() + GO_MOVE_MS),
        }
    }

    fn go_to(&mut self, position: u64) {
        match self {
            Self::Blocks(replay) => replay.seek(position),
            Self::Go(game) => game.seek((position / GO_MOVE_MS) as usize),
        }
    }
}

impl ReplaySession {
    /// A block game runs at once; a Go game waits to be stepped through.
    pub(crate) fn new(game: Game, origin: Origin) -> Self {
        let record = match game {
            Game::Blocks(game) => Record::Blocks(banmen_blocks::Replay::new(*game).into()),
            Game::Go(mut game) => {
                game.seek(0);
                Record::Go(game)
            }
        };
        let is_running = matches!(record, Record::Blocks(_));
        Self { record, origin, is_running, is_covered: false, speed: REAL_SPEED, since: None }
    }

    pub(crate) fn run(&mut self, watch: &Watch) {
        let (position, length) = (self.record.position(), self.record.length());
        self.since = None;
        self.is_running &=
            !matches!(watch, Watch::Back | Watch::Forward | Watch::End | Watch::OtherVariation);
        match (watch, &mut self.record) {
            (Watch::Faster, _) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            (Watch::Slower, _) => self.speed = self.speed.saturating_sub(1),
            (Watch::FarBack, record) => record.go_to(position.saturating_sub(FAR_MS)),
            (Watch::FarForward, record) => record.go_to(position + FAR_MS),
            (Watch::Start, record) => record.go_to(0),
            (Watch::End, record) => record.go_to(length),
            (Watch::Seek(percent), record) => {
                record.go_to((percent / 100.0 * length as f64).round() as u64)
            }
            (Watch::Back, Record::Blocks(replay)) => replay.previous_piece(),
            (Watch::Forward, Record::Blocks(replay)) => replay.next_piece(),
            (Watch::Back, Record::Go(game)) => _ = game.back(),
            (Watch::Forward, Record::Go(game)) => _ = game.forward(0),
            (Watch::Branch(index), Record::Go(game)) => _ = game.forward(*index),
            (Watch::OtherVariation, Record::Go(game)) => match game.variation() {
                (index, count @ 2..) => _ = game.back() && game.forward((index + 1) % count),
                _ => _ = game.forward(1),
            },
            (Watch::Branch(_) | Watch::OtherVariation | Watch::TakeOver, _) => {}
        }
    }

    /// At its end it runs again from the start.
    pub(crate) fn pause_or_run(&mut self) {
        if self.record.next_change().is_none() {
            self.record.go_to(0);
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
                *self.since.get_or_insert(Since { time: now, position: self.record.position() });
            if now > since.time {
                self.record.go_to(since.position + (now - since.time) * SPEEDS[self.speed] / 4);
            }
            self.is_running = self.record.next_change().is_some();
        }
    }

    pub(crate) fn deadline(&self, now: u64, is_smooth: bool) -> Option<u64> {
        let (since, mut next) = (self.since?, self.record.next_change()?);
        if let Record::Blocks(replay) = &self.record {
            let effect =
                Well::next_effect(replay.shown(), is_smooth).filter(|&at| at > replay.position());
            next = next.min(effect.unwrap_or(next)).min(replay.position() + EFFECT_MS[1]);
        }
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
    pub(crate) fn shown(&self) -> Game {
        match &self.record {
            Record::Blocks(replay) => replay.shown().clone().into(),
            Record::Go(game) => Game::Go(game.clone()),
        }
    }

    /// The continuation that plays on `point`, or else the main one.
    pub(crate) fn branch_at(&self, point: banmen_go::Point) -> usize {
        let Record::Go(game) = &self.record else { return 0 };
        let mut ways = game.variations().into_iter();
        ways.position(|way| way.and_then(|(_, played)| played.point()) == Some(point)).unwrap_or(0)
    }

    /// How far it has run, from 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        self.record.position() as f32 / self.record.length().max(1) as f32
    }

    pub(crate) fn stage(&self, has_effects: bool, language: Language) -> Stage {
        let pace = match self.is_running {
            true => format!("x{}", SPEEDS[self.speed] as f32 / 4.0),
            false => language.label("replay-paused").to_owned(),
        };
        match &self.record {
            Record::Blocks(replay) => {
                let game = replay.shown();
                let mut well =
                    Well::still(game, language).lit(game, has_effects && self.is_running, language);
                well.facts.push((language.label("fact-length"), clock(replay.length(), false)));
                well.facts.push((language.label("fact-replay"), pace));
                Stage::Wells(vec![well])
            }
            Record::Go(game) => Stage::Goban(goban(game, pace, language).into()),
        }
    }
}

fn goban(game: &banmen_go::Game, pace: String, language: Language) -> Goban {
    let mut goban = Goban::worded(game, language);
    let out_of =
        |part: usize, whole: usize| msg!("out-of", part = part, whole = whole).text(language);
    let place = out_of(game.depth(), game.depth() + game.steps_ahead());
    goban.facts.push((language.label("fact-replay"), format!("{place}, {pace}")));
    if let (index, count @ 2..) = game.variation() {
        goban.facts.push((language.label("fact-variation"), out_of(index + 1, count)));
    }
    let next = game.variations();
    if next.len() > 1 {
        let mut ways = String::new();
        for (letter, way) in ('a'..='z').zip(next) {
            let Some((_, played)) = way else { continue };
            ways += &format!("{letter} {}  ", game.coordinates().move_name(played));
            played.point().into_iter().for_each(|point| goban.spots[point].letter = Some(letter));
        }
        goban.facts.push((language.label("fact-branches"), ways.trim_end().to_owned()));
    }
    goban
}
