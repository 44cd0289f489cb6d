//! What every scene shares: the settings, the game being played, and the way out.

use std::path::PathBuf;

use banmen_sheet::{Entry, Error, Sheet};

use crate::console::Editor;
use crate::open::Origin;
use crate::session::{BlocksSession, GoSession, Outbox, Session};
use crate::{Effect, Game, Kind, Opened, Purpose, Reply, Scores, Settings};

/// A change of scene that can be asked for from anywhere.
pub(crate) enum Route {
    Title,
    /// To the session that has just begun.
    Session,
    Replay(Game, Origin),
    /// To the question whether a file may be saved over.
    Replace,
}

#[derive(Default)]
pub(crate) struct Desk {
    pub(crate) now: u64,
    pub(crate) settings: Settings,
    pub(crate) session: Session,
    pub(crate) origin: Origin,
    /// The file that the user is being asked about.
    pub(crate) occupied: Option<PathBuf>,
    pub(crate) out: Outbox,
    pub(crate) route: Option<Route>,
    pub(crate) editor: Editor,
    /// The lines of a board that is still being typed, and the number of the first.
    pub(crate) board_lines: (String, usize),
    pub(crate) scores: Scores,
    pub(crate) records: Vec<String>,
    pub(crate) has_unfinished: bool,
    pub(crate) keys_release: bool,
    pub(crate) is_window: bool,
    /// Where the seeds of live games come from; `None` gives every game seed 0.
    pub(crate) entropy: Option<u64>,
}

impl Desk {
    /// Starts a new game from the user's settings and then `choices`.
    pub(crate) fn start_new(&mut self, kind: Kind, choices: &[(&str, &str)]) {
        let flags = [("game", kind.name())].into_iter().chain(choices.iter().copied());
        let flags = flags.map(|(name, value)| Entry::flag(name, value)).collect::<Result<_, _>>();
        let opened = flags.and_then(|flags| self.open(Sheet::default(), flags));
        self.begin_or_warn(opened);
    }

    pub(crate) fn open(&self, sheet: Sheet, flags: Vec<Entry>) -> Result<Opened, Error> {
        crate::Opener { flags, ..self.settings.opener() }.sheet(sheet)
    }

    pub(crate) fn begin_or_warn(&mut self, opened: Result<Opened, Error>) {
        match opened {
            Ok(opened) => self.begin(opened, Purpose::Play),
            Err(error) => self.out.warn(error),
        }
    }

    pub(crate) fn begin(&mut self, opened: Opened, purpose: Purpose) {
        self.out.notice = None;
        opened.notes.iter().take(10).for_each(|note| self.out.say(note));
        if let Err(error) = self.settings.defer_to_flags(&opened.preferences) {
            self.out.warn(error);
        }
        if purpose == Purpose::Replay {
            let origin = opened.origin.clone();
            self.route = Some(Route::Replay(opened.into_whole(), origin));
            return;
        }
        self.close_session();
        self.origin = opened.origin;
        self.out.effects.push(Effect::Begin(self.origin.bytes.clone()));
        let continues = purpose == Purpose::Continue;
        self.session = match opened.game {
            Game::Blocks(game) => {
                let game = if opened.is_seeded { *game } else { self.reseed(*game) };
                self.out.effects.push(Effect::ReadScores);
                let (settings, out) = (&self.settings, &mut self.out);
                Session::Blocks(
                    BlocksSession::new(game, opened.is_seeded, continues, settings, out).into(),
                )
            }
            Game::Go(mut game) => {
                if !continues {
                    game.keep_record();
                }
                let (level, out) = (self.settings.go_level, &mut self.out);
                Session::Go(GoSession::new(*game, opened.is_guess, continues, level, out).into())
            }
        };
        self.route = Some(Route::Session);
    }

    /// Plays on from `game` as it is.
    pub(crate) fn take_over(&mut self, game: Game, origin: Origin) {
        self.begin(Opened { is_seeded: true, origin, ..game.into() }, Purpose::Play);
    }

    /// Saves over the file that the user was asked about.
    pub(crate) fn replace(&mut self) {
        if let Some((path, game)) = self.occupied.take().zip(self.session.game()) {
            self.out.effects.push(Effect::Replace(path, game, self.origin.sheet.clone()));
        }
    }

    /// Gives up the game for another from the same start.
    pub(crate) fn restart(&mut self) {
        let (game, is_seeded) = match &self.session {
            Session::None => return,
            Session::Blocks(session) => (Game::from(session.origin.0.clone()), !session.origin.1),
            Session::Go(session) => (Game::from(session.origin.clone()), true),
        };
        self.give_up();
        self.begin(Opened { is_seeded, origin: self.origin.clone(), ..game.into() }, Purpose::Play);
    }

    /// Ends the session, and does not offer its game to be continued.
    pub(crate) fn give_up(&mut self) {
        if let Session::Blocks(session) = &mut self.session {
            session.stop(&mut self.out);
        }
        self.out.set_finished(true);
        self.close_session();
    }

    pub(crate) fn close_session(&mut self) {
        match std::mem::take(&mut self.session) {
            Session::None => {}
            Session::Blocks(mut session) => session.close(&mut self.out),
            Session::Go(mut session) => {
                session.end_edit(true, &mut self.out);
                session.forget(&mut self.out);
            }
        }
        self.out.close_record();
    }

    pub(crate) fn leave_to_title(&mut self) {
        self.close_session();
        self.out.effects.push(Effect::FindUnfinished);
        self.route = Some(Route::Title);
    }

    pub(crate) fn quit(&mut self) {
        self.close_session();
        self.out.effects.push(Effect::Quit);
    }

    /// Changes a setting now, and in the user's file.
    pub(crate) fn set(&mut self, line: String) {
        self.set_for_now(&line);
        self.out.effects.push(Effect::Set(line));
    }

    /// Changes a setting until the program ends.
    pub(crate) fn set_for_now(&mut self, line: &str) {
        let apply =
            |sheet: Sheet| sheet.entries().iter().try_for_each(|it| self.settings.apply(it));
        if let Err(error) = Sheet::parse("", line).and_then(apply) {
            self.out.warn(error.brief());
        }
    }

    pub(crate) fn hear(&mut self, reply: Reply) {
        match (reply, &mut self.session) {
            (Reply::Answer(id, answer), Session::Blocks(it)) => it.hear(id, answer, &mut self.out),
            (Reply::Answer(id, answer), Session::Go(it)) => it.hear(id, answer, &mut self.out),
            (Reply::Answer(..), Session::None) => {}
            (Reply::Opened(opened, purpose), _) => self.begin(*opened, purpose),
            (Reply::Scores(scores), _) => self.scores = scores,
            (Reply::Records(names), _) => self.records = names,
            (Reply::HasUnfinished(has), _) => self.has_unfinished = has,
            (Reply::Occupied(path), _) => {
                (self.occupied, self.route) = (Some(path), Some(Route::Replace));
            }
            (Reply::Done(text), _) => self.out.say(text),
            (Reply::Failed(text), _) => self.out.warn(text),
        }
    }

    /// Lets the session write its record and set its engines to work.
    pub(crate) fn keep_up(&mut self) {
        match &mut self.session {
            Session::None => {}
            Session::Blocks(session) => session.keep_up(&mut self.out),
            Session::Go(session) => session.prod(self.settings.go_level, &mut self.out),
        }
    }

    /// `game` with a seed of its own and the user's handling, unless it has begun.
    fn reseed(&mut self, game: banmen_blocks::Game) -> banmen_blocks::Game {
        let is_fresh = game.steps().is_empty() && game.now() == 0;
        let Some(entropy) = self.entropy.as_mut().filter(|_| is_fresh) else { return game };
        *entropy = scramble(*entropy);
        let mut setup = game.setup().clone();
        (setup.seed, setup.handling) = (*entropy % 1_000_000_000, self.settings.handling);
        banmen_blocks::Game::new(setup).unwrap_or(game)
    }
}

/// The SplitMix64 step: each number gives an unrelated one.
pub(crate) fn scramble(number: u64) -> u64 {
    let number = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}
