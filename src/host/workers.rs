//! A worker for each engine, so that none waits for another and the screen stays live.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak, mpsc};
use std::thread::JoinHandle;
use std::time::Duration;

use banmen_app::{Answer, Input, Mailbox, Question, Reply};
use banmen_go::Analysis;
use banmen_thinker::Thinker;

use super::entropy;
use super::exchange::Overhearer;
use super::outside::{Definitions, Outside};
use crate::analyst::{Amount, Analyst};
use crate::network::NetworkFile;
use crate::speech::{self, tr};

/// Which engine a question is for.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Engine {
    Bot,
    Solver,
    GoOpponent,
    GoAdviser,
    Outside(String),
    /// It is apart from the same engine as an opponent, so that neither waits for the other.
    Analyst(String),
}

impl Engine {
    fn of(question: &Question) -> Self {
        match question {
            Question::BlockMove { engine, .. } | Question::GoMove { engine, .. }
                if engine != "builtin" =>
            {
                Self::Outside(engine.clone())
            }
            Question::GoAnalysis { engine, .. } => Self::Analyst(engine.clone()),
            Question::BlockMove { .. } => Self::Bot,
            Question::PerfectClear(_) | Question::Solutions(_) | Question::BlockReview(_) => {
                Self::Solver
            }
            Question::GoMove { .. } => Self::GoOpponent,
            _ => Self::GoAdviser,
        }
    }
}

struct Job {
    id: u64,
    question: Question,
    stop: Arc<AtomicBool>,
}

/// It starts at its engine's first question, so plain play has no thread.
struct Worker {
    jobs: mpsc::Sender<Job>,
    thread: JoinHandle<()>,
}

pub(super) struct Workers {
    definitions: Definitions,
    mailbox: Mailbox,
    overhearer: Overhearer,
    running: HashMap<Engine, Worker>,
    /// The flag that stops each question that has not been answered.
    stops: Vec<(u64, Weak<AtomicBool>)>,
}

impl Workers {
    pub(super) fn new(definitions: Definitions, mailbox: Mailbox) -> Self {
        let overhearer = Overhearer::default();
        Self { definitions, mailbox, overhearer, running: HashMap::new(), stops: Vec::new() }
    }

    /// A screen hears the talk with Go's players as well as the answers.
    pub(super) fn answer_to(&mut self, mailbox: Mailbox) {
        self.overhearer = Overhearer::posting_to(Arc::clone(&mailbox));
        self.mailbox = mailbox;
    }

    pub(super) fn ask(&mut self, id: u64, question: Question) {
        let worker = self.running.entry(Engine::of(&question)).or_insert_with_key(|engine| {
            let mind = Mind::of(engine, self.definitions.clone(), self.overhearer.clone());
            let ((jobs, waiting), mailbox) = (mpsc::channel(), Arc::clone(&self.mailbox));
            Worker { jobs, thread: std::thread::spawn(move || work(mind, &waiting, &mailbox)) }
        });
        let stop = Arc::default();
        self.stops.retain(|(_, stop)| stop.strong_count() > 0);
        self.stops.push((id, Arc::downgrade(&stop)));
        _ = worker.jobs.send(Job { id, question, stop });
    }

    pub(super) fn cancel(&mut self, id: u64) {
        let stops = self.stops.iter().filter(|(asked, _)| *asked == id);
        stops
            .filter_map(|(_, stop)| stop.upgrade())
            .for_each(|stop| stop.store(true, Ordering::Relaxed));
    }

    /// An engine that had this name ends once it has answered what it was asked.
    pub(super) fn define(&mut self, name: String, command: String) {
        self.running.remove(&Engine::Outside(name.clone()));
        self.running.remove(&Engine::Analyst(name.clone()));
        self.definitions.commands.insert(name, command);
    }

    /// The built-in Go engines end in the same way, and the next ones have this network.
    pub(super) fn use_network(&mut self, network: NetworkFile) {
        for engine in [Engine::GoOpponent, Engine::GoAdviser, Engine::Analyst("builtin".into())] {
            self.running.remove(&engine);
        }
        self.definitions.network = network;
    }
}

/// Gives the threads half a second to end their outside engines politely. Those end with us anyway.
impl Drop for Workers {
    fn drop(&mut self) {
        self.stops.clone().into_iter().for_each(|(id, _)| self.cancel(id));
        let threads: Vec<_> = self.running.drain().map(|(_, worker)| worker.thread).collect();
        let waits = std::iter::repeat_n(Duration::from_millis(5), 100);
        waits
            .take_while(|_| !threads.iter().all(JoinHandle::is_finished))
            .for_each(std::thread::sleep);
    }
}

/// What answers one worker's questions.
enum Mind {
    Builtin(Box<Thinker>, NetworkFile, Overhearer),
    Outside(Outside),
    Analyst(Box<Analyst>),
}

impl Mind {
    fn of(engine: &Engine, definitions: Definitions, overhearer: Overhearer) -> Self {
        match engine {
            Engine::Outside(_) => Self::Outside(Outside::new(definitions, overhearer)),
            Engine::Analyst(name) => {
                let mut analyst = Analyst::new(name, definitions.commands, definitions.timeout);
                analyst.network = definitions.network;
                Self::Analyst(analyst.into())
            }
            Engine::Bot | Engine::Solver => {
                Self::Builtin(Thinker::new(entropy()).into(), NetworkFile::default(), overhearer)
            }
            _ => Self::Builtin(Thinker::new(entropy()).into(), definitions.network, overhearer),
        }
    }

    /// The last answer, if there is one. `report` hears any before it.
    fn answer(
        &mut self,
        question: Question,
        stop: &AtomicBool,
        report: impl Fn(Answer),
    ) -> anyhow::Result<Option<Answer>> {
        let answer = |it: Analysis, is_final| Answer::Analysis { analysis: it.into(), is_final };
        Ok(match (self, question) {
            (Self::Builtin(thinker, network, overhearer), question) => {
                thinker.use_network(network.load()?);
                Some(overhearer.as_if_gtp(question, |it| thinker.answer(it, stop))?)
            }
            (Self::Outside(outside), question) => Some(outside.answer(question, stop)?),
            (Self::Analyst(analyst), Question::GoAnalysis { game, effort, .. }) => analyst
                .analyse(&game, Amount::For(effort), stop, |it| report(answer(it, false)))?
                .map(|it| answer(it, true)),
            (Self::Analyst(_), _) => anyhow::bail!(tr!("no-engine-can-answer")),
        })
    }
}

fn work(mut mind: Mind, jobs: &mpsc::Receiver<Job>, mailbox: &Mailbox) {
    for Job { id, question, stop } in jobs.iter().filter(|job| !job.stop.load(Ordering::Relaxed)) {
        let post = |answer| mailbox(Input::Reply(Reply::Answer(id, answer)));
        let think = || mind.answer(question, &stop, |answer| post(Ok(answer)));
        match catch_unwind(AssertUnwindSafe(think)) {
            Ok(Ok(Some(answer))) => post(Ok(answer)),
            Ok(Ok(None)) => {}
            Ok(Err(error)) => post(Err(speech::describe(&error))),
            Err(_) => post(Err(tr!("builtin-failed"))),
        }
    }
}
