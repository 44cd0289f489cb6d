//! Carrying out the app's effects in a browser. Whatever takes time answers through the inbox.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use banmen_app::{Dial, Dialled, Effect, Host, Question, Reply, Source};
use banmen_language::{Language, msg};
use banmen_paint::Painter;
use banmen_sheet::Error;
use banmen_sound::{Cue, Mixer};

use crate::download;
use crate::glue::Glue;
use crate::store::Store;

const SAMPLE_RATE: u32 = 48_000;

/// Work for the store.
pub(crate) enum Chore {
    Effect(Effect),
    Export,
    Import(String, Vec<u8>),
}

/// Its clones share everything.
#[derive(Clone)]
pub(crate) struct Browser(Rc<Shared>);

struct Shared {
    glue: Glue,
    language: Cell<Language>,
    painter: RefCell<Painter>,
    /// The store, unless it is at work; and what waits for it.
    store: Cell<Option<Store<Glue>>>,
    chores: RefCell<VecDeque<Chore>>,
    inbox: RefCell<Vec<Reply>>,
    /// The sounds that the browser has been given.
    sounds: RefCell<Vec<(Cue, u8)>>,
}

impl Browser {
    pub(crate) fn new(glue: Glue, language: Language) -> Self {
        Self(Rc::new(Shared {
            store: Cell::new(Some(Store::new(glue.clone()))),
            glue,
            language: language.into(),
            painter: RefCell::default(),
            chores: RefCell::default(),
            inbox: RefCell::default(),
            sounds: RefCell::default(),
        }))
    }

    pub(crate) fn glue(&self) -> &Glue {
        &self.0.glue
    }

    pub(crate) fn language(&self) -> Language {
        self.0.language.get()
    }

    pub(crate) fn painter(&self) -> std::cell::RefMut<'_, Painter> {
        self.0.painter.borrow_mut()
    }

    pub(crate) fn take_replies(&self) -> Vec<Reply> {
        self.0.inbox.take()
    }

    /// Chores are done one at a time, in order.
    pub(crate) fn add(&self, chore: Chore) {
        self.0.chores.borrow_mut().push_back(chore);
        let (browser, Some(mut store)) = (self.clone(), self.0.store.take()) else { return };
        wasm_bindgen_futures::spawn_local(async move {
            let next = || browser.0.chores.borrow_mut().pop_front();
            while let Some(chore) = next() {
                let reply = browser
                    .work(chore, &mut store)
                    .await
                    .unwrap_or_else(|it| Some(Reply::Refused(it)));
                if let Some(reply) = reply {
                    browser.0.inbox.borrow_mut().push(reply);
                    browser.glue().wake();
                }
            }
            browser.0.store.set(Some(store));
        });
    }

    async fn work(&self, chore: Chore, store: &mut Store<Glue>) -> Result<Option<Reply>, Error> {
        let done = match chore {
            Chore::Effect(effect) => {
                return store.perform(effect, js_sys::Date::now() as i64).await;
            }
            Chore::Export => {
                self.glue().download("banmen.zip", &store.export().await);
                msg!("downloaded", name = "banmen.zip")
            }
            Chore::Import(name, bytes) => {
                let count = store.import(&name, &bytes).await?;
                self.add(Chore::Effect(Effect::ReadScores));
                msg!("imported", count = count)
            }
        };
        Ok(Some(Reply::Told(done)))
    }

    fn play(&self, cue: Cue, volume: u8) {
        let (name, mut known) = (format!("{cue:?} {volume}"), self.0.sounds.borrow_mut());
        if !known.contains(&(cue, volume)) {
            known.push((cue, volume));
            let (mut mixer, mut samples, mut part) =
                (Mixer::new(SAMPLE_RATE), Vec::new(), [0.0; 1024]);
            mixer.play(cue, volume);
            while samples.is_empty() || !mixer.is_silent() {
                mixer.fill(&mut part);
                samples.extend(part);
            }
            self.glue().learn_sound(&name, &samples, SAMPLE_RATE);
        }
        self.glue().play_sound(&name);
    }

    /// An opponent never waits for advice, nor either of them for an analysis.
    fn ask(&self, id: u64, question: &Question) {
        let (lane, is_go) = match question {
            Question::BlockMove { .. } => ("opponent", false),
            Question::GoMove { .. } => ("opponent", true),
            Question::GoAnalysis { .. } => ("analyst", true),
            question => {
                ("adviser", matches!(question, Question::GoStudy(_) | Question::DeadStones(_)))
            }
        };
        let question = serde_json::to_string(question).expect("a question is texts and numbers");
        self.glue().ask(lane, id as f64, &question, is_go);
    }
}

impl Host for Browser {
    fn now(&self) -> u64 {
        self.glue().now() as u64
    }

    fn perform(&mut self, effect: Effect) -> Option<Reply> {
        match effect {
            Effect::Ask(
                id,
                Question::BlockMove { engine, .. }
                | Question::GoMove { engine, .. }
                | Question::GoAnalysis { engine, .. },
            ) if engine != "builtin" => {
                return Some(Reply::Answer(
                    id,
                    Err(msg!("page-has-no-engines").text(self.language())),
                ));
            }
            Effect::Ask(id, question) => self.ask(id, &question),
            Effect::Cancel(id) => self.glue().cancel(id as f64),
            Effect::UseNetwork(name) => self.glue().use_network(name.is_some()),
            Effect::Speak(language) => self.0.language.set(language),
            Effect::Sound(cue, volume) => self.play(cue, volume),
            Effect::Load(Source::File(_), _) => {
                return Some(Reply::Refused(Error::new(msg!("page-opens-by-picker"))));
            }
            Effect::Save(path, game, source) | Effect::Replace(path, game, source) => {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                let bytes =
                    download::bytes(&path, &game, &source, &mut self.painter(), self.language());
                let done = bytes.map(|bytes| self.glue().download(&name, &bytes));
                return Some(done.map_or_else(Reply::Refused, |()| {
                    Reply::Saved(msg!("downloaded", name = &*name))
                }));
            }
            Effect::Dial(Dial::Make { .. }) => {
                return Some(Reply::Dialled(Dialled::Made(self.glue().make_room(), None)));
            }
            Effect::Dial(Dial::Open(id, link)) => self.glue().dial(id as f64, &link),
            Effect::Dial(Dial::Send(text)) => self.glue().send(&text),
            Effect::Dial(_) => self.glue().hang_up(),
            Effect::Log(_) | Effect::Begin(_) => {}
            effect => self.add(Chore::Effect(effect)),
        }
        None
    }
}
