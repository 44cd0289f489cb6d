//! Beginning and ending sessions.

use banmen_blocks::{Mode, Rule};
use banmen_language::msg;
use banmen_sheet::{Entry, Error, Sheet, word};

use super::run::no_game;
use super::{AppState, Route};
use crate::command::{Begin, Study, Watch, entry};
use crate::drills::DRILLS;
use crate::event::Event;
use crate::open::{HANDLING, Origin};
use crate::session::{BlocksSession, GoSession, Manner, ReplaySession, Session, scramble};
use crate::{Effect, Game, Kind, Opened, Opener, Purpose, Source, words};

/// The most notes on a file that are worth showing.
const NOTES: usize = 10;

impl AppState {
    pub(super) fn start(&mut self, begin: Begin) -> Result<(), Error> {
        match begin {
            Begin::Blocks => self.start_new(Kind::Blocks, Vec::new())?,
            Begin::Mode(mode) => {
                self.start_new(Kind::Blocks, mode_lines(mode, self.settings.rule()))?
            }
            Begin::Duel => self.start_new(Kind::Blocks, vec![entry("duel", true)])?,
            Begin::Go => self.start_new(Kind::Go, self.go_form.clone())?,
            Begin::Drill(index) => {
                let handling = HANDLING.map(|name| self.settings.default_of(Kind::Blocks, name));
                let flags = handling.into_iter().flatten().cloned().collect();
                let opener = Opener { flags, defaults: Vec::new(), ..self.settings.opener() };
                self.begin(opener.open("", DRILLS[index].sheet.as_bytes())?, Purpose::Play);
            }
            Begin::Training(Some(subject)) => self.train_afresh(subject)?,
            Begin::Training(None) => self.train_this()?,
            Begin::Problems => self.open_problems()?,
            Begin::Unfinished => {
                self.effects.push(Effect::Load(Source::Unfinished, Purpose::Continue));
            }
            Begin::Replay(Some(name)) => {
                self.effects.push(Effect::Load(Source::Record(name), Purpose::Replay));
            }
            Begin::Replay(None) => match self.session().ok_or_else(no_game)?.game() {
                Game::Blocks(game) => self.begin_replay(*game, self.files.origin.clone()),
                Game::Go(_) => self.open_study().and_then(|()| self.run(Watch::Start.into()))?,
            },
        }
        Ok(())
    }

    /// Starts a new game from the user's settings and then `lines`.
    pub(super) fn start_new(&mut self, kind: Kind, lines: Vec<Entry>) -> Result<(), Error> {
        self.new_game(kind, lines).map(|opened| self.begin(opened, Purpose::Play))
    }

    pub(super) fn new_game(&self, kind: Kind, mut flags: Vec<Entry>) -> Result<Opened, Error> {
        flags.insert(0, entry("game", kind.name()));
        Opener { flags, ..self.settings.opener() }.sheet(Sheet::default())
    }

    /// The game that the form for Go would start.
    pub(crate) fn formed_go(&self) -> banmen_go::Game {
        self.new_go(self.go_form.clone())
    }

    /// The game of Go that the settings alone would start.
    pub(crate) fn usual_go(&self) -> banmen_go::Game {
        self.new_go(Vec::new())
    }

    fn new_go(&self, lines: Vec<Entry>) -> banmen_go::Game {
        match self.new_game(Kind::Go, lines).map(|opened| opened.game) {
            Ok(Game::Go(game)) => *game,
            _ => banmen_go::Game::new(banmen_go::Size::default()),
        }
    }

    /// A line with no value goes back to the usual one. A line that no game could have is refused.
    pub(super) fn fill_in(&mut self, line: Entry) -> Result<(), Error> {
        if words::find(Kind::Go.words(), &line).is_none_or(|word| !word.is_setting) {
            return Err(word::unknown(&line, Kind::Go.words().iter().filter(|it| it.is_setting)));
        }
        let mut form = self.go_form.clone();
        form.retain(|old| !old.is(line.name()));
        form.extend(Some(line).filter(|line| !line.text().is_empty()));
        self.new_game(Kind::Go, form.clone())?;
        self.go_form = form;
        self.routes.push(Route::Form);
        Ok(())
    }

    pub(crate) fn begin(&mut self, opened: Opened, purpose: Purpose) {
        if let Err(error) = self.make_way() {
            return self.refuse(&error);
        }
        self.clear_notice();
        let preferences = self.settings.defer_to_flags(&opened.preferences);
        // A screen lists the other games itself.
        let listed =
            self.front.has_screen().then(|| msg!("first-of-games", games = opened.origin.games));
        opened
            .messages()
            .filter(|note| Some(note) != listed.as_ref())
            .take(NOTES)
            .for_each(|note| self.say(&note));
        preferences.err().inspect(|error| self.refuse(error));
        let is_watched =
            purpose == Purpose::Replay || opened.is_for_study && self.front.has_screen();
        if is_watched && opened.game.kind() == Kind::Blocks {
            let origin = opened.origin.clone();
            if let Game::Blocks(game) = opened.into_whole() {
                self.begin_replay(*game, origin);
            }
            return;
        }
        self.close_session();
        self.begin_file(opened.origin.clone(), opened.game.kind());
        let is_studied = |game: &banmen_go::Game| match purpose {
            Purpose::Replay => true,
            Purpose::Continue => game.is_being_studied(),
            Purpose::Play => opened.is_for_study && !opened.is_guess,
        };
        match opened.game {
            Game::Go(game) if self.front.has_screen() && is_studied(&game) => {
                self.begin_study(*game, purpose);
            }
            _ => self.enter(opened, purpose),
        }
    }

    /// Plays on from `opened`, as part of the file that is open.
    pub(super) fn enter(&mut self, opened: Opened, purpose: Purpose) {
        self.close_session();
        let manner = Manner {
            continues: purpose == Purpose::Continue,
            is_seeded: opened.is_seeded,
            is_guess: opened.is_guess,
            is_live: self.front.has_screen(),
        };
        self.session = Some(match opened.game {
            Game::Blocks(game) => {
                let game = if opened.is_seeded { *game } else { self.reseed(*game) };
                let game = self.with_queue_from(game, opened.queues.as_ref());
                self.effects.push(Effect::ReadScores);
                let mut session =
                    BlocksSession::new(game, manner, &self.settings, &mut self.events);
                session.draw_from(opened.queues);
                Session::Blocks(session.into())
            }
            Game::Go(mut game) => {
                if !manner.continues {
                    game.keep_record();
                }
                Session::Go(
                    GoSession::new(*game, manner, self.settings.go_level, &mut self.events).into(),
                )
            }
        });
        self.routes.push(Route::NewGame);
        self.dispatch();
    }

    fn begin_replay(&mut self, game: banmen_blocks::Game, origin: Origin) {
        self.end_replay();
        self.replay = Some(ReplaySession::new(game, origin));
        self.routes.push(Route::Replay);
    }

    pub(crate) fn end_replay(&mut self) {
        self.replay.take().into_iter().for_each(|replay| replay.close(&mut self.events));
    }

    /// Has the coach look at the replay, or at the block game as one.
    pub(super) fn coach(&mut self, study: &Study) -> Result<(), Error> {
        if self.replay.is_none() {
            // A game that still counts gets no advice.
            if self.blocks().is_some_and(|it| !it.is_over() && !it.allows_help()) {
                return Err(Error::new(msg!("coach-waits")));
            }
            self.start(Begin::Replay(None))?;
        }
        let Some(replay) = &mut self.replay else { return Ok(()) };
        match study {
            Study::Review => replay.review(&mut self.events),
            study => replay.turn_to_mistake(*study == Study::NextMistake, &mut self.events),
        }
        Ok(())
    }

    /// Plays on from `game` as it is.
    pub(super) fn take_over(&mut self, game: Game, origin: Origin) {
        self.begin(Opened { is_seeded: true, origin, ..game.into() }, Purpose::Play);
    }

    /// Gives up the game for another from the same start.
    pub(super) fn restart(&mut self) -> Result<(), Error> {
        if let Some((session, round)) = self.blocks().and_then(|it| Some((it, it.round()?))) {
            return self.train(round.subject.clone(), session.game().setup().clone());
        }
        let Some(start) = self.session().ok_or_else(no_game)?.start() else {
            return self.run(Watch::Start.into());
        };
        let rounds = self.blocks().and_then(BlocksSession::rounds);
        self.give_up();
        self.begin(Opened { origin: self.files.origin.clone(), ..start }, Purpose::Play);
        if let (Some(Session::Blocks(session)), Some(rounds)) = (&mut self.session, rounds) {
            session.follow_on(rounds);
        }
        Ok(())
    }

    /// Ends the session, and does not offer its game to be continued. A study is never given up.
    pub(super) fn give_up(&mut self) {
        self.session.iter_mut().for_each(|session| session.close(&mut self.events));
        self.events.push(Event::Finished(self.study().is_none_or(|it| !it.has_unsaved())));
        self.close_session();
    }

    pub(crate) fn close_session(&mut self) {
        if let Some(mut session) = self.session.take() {
            session.close(&mut self.events);
        }
        self.end_replay();
        self.events.push(Event::Closed);
        self.dispatch();
    }

    pub(super) fn leave(&mut self) {
        self.leave_room(true);
        self.close_session();
        self.find_unfinished();
        self.routes.push(Route::Title);
    }

    pub(crate) fn find_unfinished(&mut self) {
        self.effects.push(Effect::FindUnfinished);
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

fn mode_lines(mode: Mode, rule: Rule) -> Vec<Entry> {
    let well = guideline_lines(rule).into_iter().filter(|_| mode.needs_modern());
    [entry("mode", mode.name())].into_iter().chain(well).collect()
}

/// The usual well, under `rule` if the engine knows that, and otherwise under the modern rule.
pub(super) fn guideline_lines(rule: Rule) -> Vec<Entry> {
    let rule = if rule.rules().is_guideline() { rule } else { Rule::Modern };
    vec![entry("rule", rule.name()), entry("width", 10), entry("height", 20)]
}
