//! Carrying out the app's effects: files, records and engines.

mod appender;
mod launch;
mod log;
mod outside;
mod store;
mod thinker;
mod worker;

use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use anyhow::Result;
use banmen_app::{Effect, Game, Host, Mailbox, Opener, Purpose, Reply, Source};

pub(crate) use launch::{Launch, LaunchFlags, entropy};
use log::Log;
use outside::Outside;
use store::Store;
use thinker::Thinker;
use worker::Worker;

use crate::input::{self, Encoding};
use crate::output;
use crate::save::Saver;

/// Who answers questions.
enum Brain {
    /// The line console waits for each answer, and prints its log.
    Here(Box<Thinker>),
    /// A screen stays live while another thread thinks.
    Apart(Worker),
}

pub(crate) struct System {
    started: Instant,
    opener: Opener,
    pub(crate) encoding: Encoding,
    saver: Saver,
    store: Store,
    log: Option<Log>,
    brain: Brain,
    /// Whether anything still reads standard output.
    is_heard: Rc<Cell<bool>>,
}

impl System {
    fn new(
        opener: Opener,
        encoding: Encoding,
        saver: Saver,
        outside: Outside,
        log: Option<Log>,
    ) -> Self {
        let (brain, is_heard) =
            (Brain::Here(Thinker::new(outside).into()), Rc::new(Cell::new(true)));
        Self {
            started: Instant::now(),
            opener,
            encoding,
            saver,
            store: Store::default(),
            log,
            brain,
            is_heard,
        }
    }

    /// The host of a screen, whose engines answer through `mailbox`.
    pub(crate) fn with_mailbox(mut self, mailbox: Mailbox) -> Self {
        if let Brain::Here(thinker) = self.brain {
            self.brain = Brain::Apart(Worker::new(thinker, mailbox));
        }
        self
    }

    /// Tells whether the line console's output still has a reader.
    pub(crate) fn is_heard(&self) -> impl Fn() -> bool + use<> {
        let is_heard = Rc::clone(&self.is_heard);
        move || is_heard.get()
    }

    fn try_to(&mut self, effect: Effect) -> Result<Option<Reply>> {
        match (effect, &mut self.brain) {
            (Effect::Ask(id, question), Brain::Here(thinker)) => {
                let answer =
                    self.is_heard.get().then(|| thinker.answer(question, &AtomicBool::new(false)));
                return Ok(answer.map(|answer| Reply::Answer(id, answer)));
            }
            (Effect::Ask(id, question), Brain::Apart(worker)) => worker.ask(id, question),
            (Effect::Cancel(id), Brain::Apart(worker)) => worker.cancel(id),
            (Effect::Log(text), brain) => {
                if matches!(brain, Brain::Here(_)) && output::print(&text).is_err() {
                    self.is_heard.set(false);
                }
                self.log.iter_mut().try_for_each(|log| log.append(&text))?;
            }
            (Effect::Warn(text), _) => output::tell(text),
            (Effect::Load(source, purpose), _) => return self.load(source, purpose).map(Some),
            (Effect::Begin(bytes), _) => self.saver.begin(&bytes),
            (Effect::Save(path, game, source), _) => return self.save(path, &game, &source, false),
            (Effect::Replace(path, game, source), _) => {
                return self.save(path, &game, &source, true);
            }
            (Effect::Record(record), _) => return Ok(self.store.keep(record)?.map(Reply::Scores)),
            (Effect::Set(line), _) => store::set(&line)?,
            (Effect::ReadScores, _) => return Ok(Some(Reply::Scores(self.store.scores()?))),
            (Effect::ListRecords, _) => return Ok(Some(Reply::Records(self.store.latest()))),
            (Effect::FindUnfinished, _) => {
                return Ok(Some(Reply::HasUnfinished(self.store.has_unfinished())));
            }
            _ => {}
        }
        Ok(None)
    }

    fn save(
        &mut self,
        typed: PathBuf,
        game: &Game,
        source: &str,
        agrees: bool,
    ) -> Result<Option<Reply>> {
        let path = input::expand(&typed);
        let done = match &self.log {
            Some(log) if log.is_at(&path) => {
                Some(format!("{} is the log, and has the game already", path.display()))
            }
            _ => self.saver.save(&path, game, source, agrees)?,
        };
        Ok(Some(done.map_or(Reply::Occupied(typed), Reply::Done)))
    }

    /// A record opens as it was played, whatever the user's settings have become.
    fn load(&mut self, source: Source, purpose: Purpose) -> Result<Reply> {
        let opened = match source {
            Source::File(path) if path.as_os_str() == "-" => {
                anyhow::bail!("`load` needs a file, not `-`")
            }
            Source::File(path) => {
                let (name, bytes) = input::read(&input::expand(&path))?;
                self.opener.open_as(&name, &bytes, self.encoding.charset)?
            }
            Source::Record(name) => self.store.open(&name)?,
            _ => self.store.resume()?,
        };
        Ok(Reply::Opened(opened.into(), purpose))
    }
}

impl Host for System {
    fn now(&self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }

    fn perform(&mut self, effect: Effect) -> Option<Reply> {
        self.try_to(effect).unwrap_or_else(|error| Some(Reply::Failed(format!("{error:#}"))))
    }
}
