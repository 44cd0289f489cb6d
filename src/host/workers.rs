//! A worker for each engine, so that none waits for another and the screen stays live.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak, mpsc};
use std::thread::JoinHandle;
use std::time::Duration;

use banmen_app::{Input, Mailbox, Question, Reply};
use banmen_thinker::Thinker;

use super::entropy;
use super::outside::{Definitions, Outside};
use crate::speech::{self, tr};

/// Which engine a question is for.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Engine {
    Bot,
    Solver,
    GoOpponent,
    GoAdviser,
    Outside(String),
}

impl Engine {
    fn of(question: &Question) -> Self {
        match question {
            Question::BlockMove { engine, .. } | Question::GoMove { engine, .. }
                if engine != "builtin" =>
            {
                Self::Outside(engine.clone())
            }
            Question::BlockMove { .. } => Self::Bot,
            Question::PerfectClear(_) => Self::Solver,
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
    running: HashMap<Engine, Worker>,
    /// The flag that stops each question that has not been answered.
    stops: Vec<(u64, Weak<AtomicBool>)>,
}

impl Workers {
    pub(super) fn new(definitions: Definitions, mailbox: Mailbox) -> Self {
        Self { definitions, mailbox, running: HashMap::new(), stops: Vec::new() }
    }

    pub(super) fn answer_to(&mut self, mailbox: Mailbox) {
        self.mailbox = mailbox;
    }

    pub(super) fn ask(&mut self, id: u64, question: Question) {
        let worker = self.running.entry(Engine::of(&question)).or_insert_with_key(|engine| {
            let outside = matches!(engine, Engine::Outside(_))
                .then(|| Outside::new(self.definitions.clone()));
            let ((jobs, waiting), mailbox) = (mpsc::channel(), Arc::clone(&self.mailbox));
            Worker { jobs, thread: std::thread::spawn(move || work(outside, &waiting, &mailbox)) }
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
        self.definitions.commands.insert(name, command);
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

fn work(mut outside: Option<Outside>, jobs: &mpsc::Receiver<Job>, mailbox: &Mailbox) {
    let mut builtin = Thinker::new(entropy());
    for Job { id, question, stop } in jobs.iter().filter(|job| !job.stop.load(Ordering::Relaxed)) {
        let answer = catch_unwind(AssertUnwindSafe(|| match &mut outside {
            Some(outside) => outside.answer(question, &stop).map_err(|it| speech::describe(&it)),
            None => builtin.answer(question, &stop).map_err(|it| it.text(speech::language())),
        }));
        let answer = answer.unwrap_or_else(|_| Err(tr!("builtin-failed")));
        mailbox(Input::Reply(Reply::Answer(id, answer)));
    }
}
