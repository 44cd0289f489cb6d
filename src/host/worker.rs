//! The thread on which engines think while the screen stays live.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak, mpsc};
use std::thread::JoinHandle;
use std::time::Duration;

use banmen_app::{Input, Mailbox, Question, Reply};

use super::thinker::Thinker;

type Job = (u64, Question, Arc<AtomicBool>);

pub(super) struct Worker {
    /// What the thread will need. It starts at the first question, so plain play has no thread.
    unstarted: Option<(Box<Thinker>, Mailbox)>,
    thread: Option<(mpsc::Sender<Job>, JoinHandle<()>)>,
    /// The flag that stops each question that has not been answered.
    stops: Vec<(u64, Weak<AtomicBool>)>,
}

impl Worker {
    pub(super) fn new(thinker: Box<Thinker>, mailbox: Mailbox) -> Self {
        Self { unstarted: Some((thinker, mailbox)), thread: None, stops: Vec::new() }
    }

    pub(super) fn ask(&mut self, id: u64, question: Question) {
        if let Some((thinker, mailbox)) = self.unstarted.take() {
            let (sender, jobs) = mpsc::channel();
            self.thread =
                Some((sender, std::thread::spawn(move || work(thinker, &jobs, &mailbox))));
        }
        let stop = Arc::default();
        self.stops.retain(|(_, stop)| stop.strong_count() > 0);
        self.stops.push((id, Arc::downgrade(&stop)));
        if let Some((jobs, _)) = &self.thread {
            _ = jobs.send((id, question, stop));
        }
    }

    pub(super) fn cancel(&mut self, id: u64) {
        let stops = self.stops.iter().filter(|(asked, _)| *asked == id);
        stops
            .filter_map(|(_, stop)| stop.upgrade())
            .for_each(|stop| stop.store(true, Ordering::Relaxed));
    }
}

/// Gives the thread half a second to end its outside engines politely. They end with us anyway.
impl Drop for Worker {
    fn drop(&mut self) {
        self.stops.clone().into_iter().for_each(|(id, _)| self.cancel(id));
        if let Some((jobs, thread)) = self.thread.take() {
            drop(jobs);
            let waits = std::iter::repeat_n(Duration::from_millis(5), 100);
            waits.take_while(|_| !thread.is_finished()).for_each(std::thread::sleep);
        }
    }
}

fn work(mut thinker: Box<Thinker>, jobs: &mpsc::Receiver<Job>, mailbox: &Mailbox) {
    for (id, question, stop) in jobs.iter().filter(|(.., stop)| !stop.load(Ordering::Relaxed)) {
        let answer = catch_unwind(AssertUnwindSafe(|| thinker.answer(question, &stop)));
        let answer = answer.unwrap_or_else(|_| Err("the built-in engine has failed".to_owned()));
        mailbox(Input::Reply(Reply::Answer(id, answer)));
    }
}
