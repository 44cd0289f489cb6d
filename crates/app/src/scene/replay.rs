//! The scene in which a record is watched.

use banmen_fsm::{Context, Next, State};

use super::{Menu, Page, Scene, hints};
use crate::desk::Desk;
use crate::keymap::{Command, KeySet, Seek};
use crate::open::Origin;
use crate::view::{EFFECT_MS, Goban, Hint, Stage, View, Well, clock};
use crate::{Code, Game, Gesture, Input, Target};

/// Speeds, in quarters of the real one.
const SPEEDS: [u64; 7] = [1, 2, 4, 8, 16, 32, 64];
const REAL_SPEED: usize = 2;
/// How long a Go move is shown at the real speed.
const GO_MOVE_MS: u64 = 1000;
/// The picture changes no more often than this.
const FRAME_MS: u64 = 16;

enum Record {
    Blocks(Box<banmen_blocks::Replay>),
    Go(Box<banmen_go::Game>),
}

pub(crate) struct Replay {
    record: Record,
    origin: Origin,
    is_running: bool,
    speed: usize,
    /// The app's time and the record's position from which it has been running.
    since: Option<(u64, u64)>,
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

    fn seek(&mut self, seek: Seek) {
        match (seek, &mut *self) {
            (Seek::Back, Self::Blocks(replay)) => replay.previous_piece(),
            (Seek::Forward, Self::Blocks(replay)) => replay.next_piece(),
            (Seek::Back, Self::Go(game)) => _ = game.back(),
            (Seek::Forward, Self::Go(game)) => _ = game.forward(0),
            (Seek::FarBack, _) => self.go_to(self.position().saturating_sub(10_000)),
            (Seek::FarForward, _) => self.go_to(self.position() + 10_000),
            (Seek::Start, _) => self.go_to(0),
            (Seek::End, _) => self.go_to(self.length()),
            (Seek::OtherVariation, Self::Go(game)) => match game.variation() {
                (index, count @ 2..) => _ = game.back() && game.forward((index + 1) % count),
                _ => _ = game.forward(1),
            },
            (Seek::OtherVariation, Self::Blocks(_)) => {}
        }
    }
}

impl Replay {
    /// A block game runs at once; a Go game waits to be stepped through.
    pub(crate) fn new(game: Game, origin: Origin) -> Self {
        let record = match game {
            Game::Blocks(game) => Record::Blocks(banmen_blocks::Replay::new(*game).into()),
            Game::Go(mut game) => {
                game.seek(0);
                Record::Go(game)
            }
        };
        Self {
            is_running: matches!(record, Record::Blocks(_)),
            record,
            origin,
            speed: REAL_SPEED,
            since: None,
        }
    }

    pub(super) fn show(&self, desk: &Desk, view: &mut View) {
        let pace = if self.is_running {
            format!("x{}", SPEEDS[self.speed] as f32 / 4.0)
        } else {
            "paused".to_owned()
        };
        view.timeline = Some(self.record.position() as f32 / self.record.length().max(1) as f32);
        view.stage = match &self.record {
            Record::Blocks(replay) => {
                let mut well =
                    Well::live(replay.shown(), desk.settings.has_effects && self.is_running);
                well.facts.extend([("Length", clock(replay.length(), false)), ("Replay", pace)]);
                Stage::Wells(vec![well])
            }
            Record::Go(game) => Stage::Goban(goban(game, pace).into()),
        };
        let commands = [
            (Command::Pause, if self.is_running { "pause" } else { "run" }),
            (Command::Seek(Seek::Forward), "step"),
            (Command::Faster, "faster"),
            (Command::TakeOver, "take over"),
            (Command::Help, "keys"),
        ];
        view.hints = hints(desk, KeySet::Replay, &commands);
        if let Some(hint) = view.hints.iter_mut().find(|hint| hint.key == Code::Right.into()) {
            "←→".clone_into(&mut hint.name);
        }
        view.hints.push(Hint::new(Code::Esc, "leave"));
    }

    pub(super) fn deadline(&self, desk: &Desk) -> Option<u64> {
        let (time, position) = self.since?;
        let mut next = self.record.next_change()?;
        if let Record::Blocks(replay) = &self.record {
            let effect = Well::next_effect(replay.shown(), desk.is_window)
                .filter(|&at| at > replay.position());
            next = next.min(effect.unwrap_or(next)).min(replay.position() + EFFECT_MS[1]);
        }
        let wait = (next.saturating_sub(position) * 4).div_ceil(SPEEDS[self.speed]);
        Some((time + wait).max(desk.now + FRAME_MS))
    }

    fn run(&mut self, now: u64) {
        if self.is_running {
            let (time, position) = *self.since.get_or_insert((now, self.record.position()));
            if now > time {
                self.record.go_to(position + (now - time) * SPEEDS[self.speed] / 4);
            }
            self.is_running = self.record.next_change().is_some();
        }
    }

    fn obey(&mut self, command: Command, desk: &mut Desk) {
        match command {
            Command::Pause if self.record.next_change().is_none() => {
                self.record.go_to(0);
                self.is_running = true;
            }
            Command::Pause => self.is_running = !self.is_running,
            Command::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Command::Slower => self.speed = self.speed.saturating_sub(1),
            Command::Seek(seek) => {
                self.is_running &= matches!(seek, Seek::FarBack | Seek::FarForward | Seek::Start);
                self.record.seek(seek);
            }
            Command::TakeOver => {
                let game = match &self.record {
                    Record::Blocks(replay) => replay.shown().clone().into(),
                    Record::Go(game) => Game::Go(game.clone()),
                };
                desk.take_over(game, self.origin.clone());
            }
            Command::Quit => desk.quit(),
            _ => {}
        }
    }
}

fn goban(game: &banmen_go::Game, pace: String) -> Goban {
    let mut goban = Goban::of(game);
    goban.facts.push((
        "Replay",
        format!("{} of {}, {pace}", game.depth(), game.depth() + game.steps_ahead()),
    ));
    if let (index, count @ 2..) = game.variation() {
        goban.facts.push(("Variation", format!("{} of {count}", index + 1)));
    }
    let next = game.variations();
    if next.len() > 1 {
        let mut ways = String::new();
        for (letter, way) in ('a'..='z').zip(next) {
            let Some((_, played)) = way else { continue };
            ways += &format!("{letter} {}  ", game.coordinates().move_name(played));
            played.point().into_iter().for_each(|point| goban.spots[point].letter = Some(letter));
        }
        goban.facts.push(("Branches", ways.trim_end().to_owned()));
    }
    goban
}

impl State for Replay {
    fn execute(&mut self, cx: Context<Self>, input: &Input) -> Next<Self> {
        let is_over_title = matches!(cx.below.iter().collect::<Vec<_>>()[..], [Scene::Menu(_)]);
        let desk = cx.owner;
        self.run(desk.now);
        let command = input.typed().and_then(|key| desk.settings.keys.command(KeySet::Replay, key));
        match (input, command) {
            (_, Some(Command::Help)) => {
                self.since = None;
                return Next::push(Menu::new(Page::Help(KeySet::Replay)));
            }
            (_, Some(command @ Command::Seek(_))) => self.obey(command, desk),
            (_, Some(command)) if input.pressed().is_some() => self.obey(command, desk),
            (Input::Wheel(..0), _) => self.obey(Command::Seek(Seek::Back), desk),
            (Input::Wheel(_), _) => self.obey(Command::Seek(Seek::Forward), desk),
            (Input::Interrupted, _) => self.is_running = false,
            (Input::Pointer(Target::Timeline(part), Gesture::Click | Gesture::Drag), _) => {
                self.record.go_to((f64::from(*part) * self.record.length() as f64).round() as u64);
            }
            (Input::Pointer(Target::Point(point), Gesture::Click), _) => {
                if let Record::Go(game) = &mut self.record {
                    let leads_there = |way: &Option<(_, banmen_go::Move)>| {
                        way.and_then(|it| it.1.point()) == Some(*point)
                    };
                    game.forward(game.variations().iter().position(leads_there).unwrap_or(0));
                }
            }
            _ if input.pressed().is_some_and(|key| key.code == Code::Esc) => {
                if is_over_title {
                    desk.leave_to_title();
                }
                return Next::pop();
            }
            _ => return Next::stay(),
        }
        self.since = self.is_running.then(|| (desk.now, self.record.position()));
        Next::stay()
    }
}
