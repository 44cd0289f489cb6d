//! Carrying out the app's effects: files, records and engines.

mod appender;
mod exchange;
mod fetch;
mod folder;
mod launch;
mod log;
mod outside;
#[cfg(feature = "rooms")]
mod room;
mod store;
#[cfg(test)]
mod tests;
mod watch;
mod workers;

use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, mpsc};
use std::time::Instant;

use anyhow::{Result, bail};
use banmen_app::{
    Answer, Effect, Game, Host, Input, Mailbox, Opener, Purpose, Reply, Settings, Source,
};
use banmen_language::msg;

pub(crate) use launch::{Launch, LaunchFlags, entropy};
use log::Log;
use outside::Definitions;
#[cfg(feature = "rooms")]
pub(crate) use room::start_server;
use store::Store;
pub(crate) use store::{read_record, set as store_setting};
use watch::Watch;
use workers::Workers;

use crate::input::{self, Encoding};
use crate::network::NetworkFile;
use crate::save::Saver;
use crate::speech::tr;
use crate::{history, output, speech};

pub(crate) struct System {
    started: Instant,
    opener: Opener,
    /// The command line's FILE, and how its flags had it opened.
    launched: Option<(PathBuf, Opener)>,
    pub(crate) encoding: Encoding,
    saver: Saver,
    store: Store,
    log: Option<Log>,
    workers: Workers,
    watch: Option<Watch>,
    #[cfg(feature = "sound")]
    speaker: banmen_sound::Speaker,
    #[cfg(feature = "rooms")]
    room: room::Room,
    /// A screen's.
    mailbox: Option<Mailbox>,
    /// Where the line console waits for each answer. A screen has its own mailbox instead.
    answers: Option<mpsc::Receiver<Input>>,
    /// Whether anything still reads standard output.
    is_heard: Rc<Cell<bool>>,
}

impl System {
    fn new(
        opener: Opener,
        encoding: Encoding,
        saver: Saver,
        engines: Definitions,
        log: Option<Log>,
    ) -> Self {
        let (sender, answers) = mpsc::channel();
        Self {
            started: Instant::now(),
            opener,
            launched: None,
            watch: None,
            #[cfg(feature = "sound")]
            speaker: banmen_sound::Speaker::default(),
            #[cfg(feature = "rooms")]
            room: room::Room::default(),
            mailbox: None,
            encoding,
            saver,
            store: Store::default(),
            log,
            workers: Workers::new(engines, Arc::new(move |answer| _ = sender.send(answer))),
            answers: Some(answers),
            is_heard: Rc::new(Cell::new(true)),
        }
    }

    /// The host of a screen, whose engines answer through `mailbox`.
    pub(crate) fn with_mailbox(mut self, mailbox: Mailbox) -> Self {
        self.workers.answer_to(Arc::clone(&mailbox));
        Self { answers: None, mailbox: Some(mailbox), ..self }
    }

    /// Tells whether the line console's output still has a reader.
    pub(crate) fn is_heard(&self) -> impl Fn() -> bool + use<> {
        let is_heard = Rc::clone(&self.is_heard);
        move || is_heard.get()
    }

    fn try_to(&mut self, effect: Effect) -> Result<Option<Reply>> {
        match effect {
            Effect::Ask(id, question) if self.is_heard.get() => {
                self.workers.ask(id, question);
                let mut replies = self.answers.iter().flatten();
                if let Some(Input::Reply(answer)) = replies.find(is_last_answer) {
                    return Ok(Some(answer));
                }
            }
            Effect::Cancel(id) => self.workers.cancel(id),
            Effect::DefineEngine(name, command) => self.workers.define(name, command),
            Effect::UseNetwork(name) => self.workers.use_network(NetworkFile::new(name.as_deref())),
            Effect::GetNetwork => return Ok(fetch::get_network(self.mailbox.clone())),
            Effect::Log(text) => {
                if self.answers.is_some() && output::print(&text).is_err() {
                    self.is_heard.set(false);
                }
                match (&mut self.log, &self.watch) {
                    (Some(log), Some(watch)) if log.is_for(watch.path()) => {
                        watch.overlook(|| log.append(&text))?;
                    }
                    (log, _) => log.iter_mut().try_for_each(|log| log.append(&text))?,
                }
            }
            Effect::Watch(path) => self.watch(path.as_deref().map(input::expand))?,
            #[cfg(feature = "sound")]
            Effect::Sound(cue, volume) => self.speaker.play(cue, volume),
            #[cfg(feature = "rooms")]
            Effect::Dial(dial) if let Some(mailbox) = &self.mailbox => {
                return self.room.perform(dial, mailbox);
            }
            Effect::Dial(_) => bail!(tr!("built-without-rooms")),
            Effect::Warn(text) => output::tell(text),
            Effect::Speak(language) => speech::speak(language),
            Effect::Load(source, purpose) => return self.load(source, purpose).map(Some),
            Effect::ListFolder(path) => {
                return Ok(Some(Reply::Folder(folder::list(&input::expand(&path))?)));
            }
            Effect::Begin(bytes) => self.saver.begin(&bytes),
            Effect::Save(path, game, source) => return self.save(path, &game, &source, false),
            Effect::Replace(path, game, source) => return self.save(path, &game, &source, true),
            Effect::Record(record) => return Ok(self.store.keep(record)?.map(Reply::Scores)),
            Effect::Set(line) => store::set(Settings::edit, &line)?,
            Effect::Unset(line) => store::set(Settings::unset, &line)?,
            Effect::ReadScores => return Ok(Some(Reply::Scores(self.store.scores()?))),
            Effect::ListRecords => return Ok(Some(Reply::Records(self.store.latest()))),
            Effect::CountGames => return Ok(self.count_games()),
            Effect::FindDraft(path, page) => {
                return Ok(self.store.draft(&path, page).map(|it| Reply::Draft(it.into())));
            }
            Effect::FindUnfinished => {
                return Ok(Some(Reply::HasUnfinished(self.store.has_unfinished())));
            }
            _ => {}
        }
        Ok(None)
    }

    /// A screen goes on while records are read.
    fn count_games(&self) -> Option<Reply> {
        let reply = |progress| Reply::Progress(Box::new(progress));
        let kept = history::kept_progress().filter(|_| !self.store.is_recording());
        if let Some(mailbox) = self.mailbox.clone().filter(|_| kept.is_none()) {
            std::thread::spawn(move || {
                mailbox(Input::Reply(reply(history::count(|_, _| ()).progress)))
            });
        }
        kept.map(reply)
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
                Some(msg!("is-the-log", name = path.display().to_string()))
            }
            _ => {
                let mut save = || self.saver.save(&path, game, source, agrees);
                match &self.watch {
                    Some(watch) => watch.overlook(save)?,
                    None => save()?,
                }
            }
        };
        Ok(Some(done.map_or(Reply::Occupied(typed), Reply::Saved)))
    }

    fn watch(&mut self, path: Option<PathBuf>) -> Result<()> {
        if self.watch.as_ref().map(Watch::path) == path.as_deref() {
            return Ok(());
        }
        self.watch = None;
        let Some((path, mailbox)) = path.zip(self.mailbox.clone()) else { return Ok(()) };
        let launched = self.launched.as_ref().filter(|(file, _)| input::is_same_file(file, &path));
        let opener = launched.map_or(&self.opener, |(_, opener)| opener).clone();
        let (file, charset) = (path.clone(), self.encoding.charset);
        self.watch = Some(Watch::start(&path, move |read| {
            let opened = read.and_then(|(name, bytes)| Ok(opener.open_as(&name, &bytes, charset)?));
            let edited = |opened| Reply::Edited(input::named(opened, &file).into());
            mailbox(Input::Reply(opened.map_or_else(failure, edited)));
        })?);
        Ok(())
    }

    /// A record opens as it was played, whatever the user's settings have become.
    fn load(&mut self, source: Source, purpose: Purpose) -> Result<Reply> {
        let opened = match source {
            Source::File(path) if path.as_os_str() == "-" => {
                bail!(tr!("load-needs-file"))
            }
            Source::File(path) if self.answers.is_none() && input::expand(&path).is_dir() => {
                return Ok(Reply::Folder(folder::list(&input::expand(&path))?));
            }
            Source::File(path) => {
                let (name, bytes) = input::read(&input::expand(&path))?;
                let path = input::expand(&path);
                let opened = self.opener.open_as(&name, &bytes, self.encoding.charset)?;
                self.saver.remember(&path);
                // Opened afresh, it is no longer under the command line's flags.
                if self.launched.take_if(|(file, _)| input::is_same_file(file, &path)).is_some()
                    && let Some(watch) = self.watch.take()
                {
                    self.watch(Some(watch.path().to_owned()))?;
                }
                input::named(opened, &path)
            }
            Source::Record(name) => self.store.open(&name)?,
            _ => self.store.resume()?,
        };
        Ok(Reply::Opened(opened.into(), purpose))
    }
}

fn is_last_answer(input: &Input) -> bool {
    !matches!(input, Input::Reply(Reply::Answer(_, Ok(Answer::Analysis { is_final: false, .. }))))
}

impl Host for System {
    fn now(&self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }

    fn perform(&mut self, effect: Effect) -> Option<Reply> {
        self.try_to(effect).unwrap_or_else(|error| Some(failure(error)))
    }
}

fn failure(error: anyhow::Error) -> Reply {
    let refusal = error.chain().next().and_then(|it| it.downcast_ref::<banmen_sheet::Error>());
    refusal.cloned().map_or_else(|| Reply::Failed(speech::describe(&error)), Reply::Refused)
}
