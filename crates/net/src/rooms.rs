//! All of a server's rooms, and the way from each to its guests.

use std::collections::HashMap;
use std::io;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use banmen_language::{Message, msg};
use banmen_room::{Guest, Room};
use tokio::sync::mpsc::{self, Receiver, Sender};

use crate::shelf::Shelf;
use crate::{Options, entropy};

/// A guest who is this many messages behind is dropped, and can come back for the whole game.
const BACKLOG: usize = 512;

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) struct Rooms {
    all: Mutex<HashMap<String, Arc<Mutex<Hosted>>>>,
    most: usize,
    shelf: Option<Shelf>,
    started: Instant,
    guests: AtomicU64,
}

struct Hosted {
    name: String,
    room: Room,
    outboxes: HashMap<Guest, Sender<String>>,
}

/// One guest's place in a room, until it is dropped.
pub(crate) struct Stay<'a> {
    rooms: &'a Rooms,
    hosted: Arc<Mutex<Hosted>>,
    guest: Guest,
}

impl Hosted {
    fn new(name: &str, room: Room) -> Arc<Mutex<Self>> {
        Arc::new(Mutex::new(Self { name: name.to_owned(), room, outboxes: HashMap::new() }))
    }
}

impl Rooms {
    pub(crate) fn open(options: &Options) -> io::Result<Self> {
        let shelf =
            options.data.as_deref().map(|folder| Shelf::open(folder, options.warn)).transpose()?;
        let stored =
            shelf.iter().map(Shelf::rooms).collect::<io::Result<Vec<_>>>()?.into_iter().flatten();
        let all = stored.map(|(name, room)| (name.clone(), Hosted::new(&name, room))).collect();
        Ok(Self {
            all: Mutex::new(all),
            most: options.rooms,
            shelf,
            started: Instant::now(),
            guests: 0.into(),
        })
    }

    pub(crate) fn enter(
        &self,
        name: &str,
        hello: &str,
    ) -> Result<(Stay<'_>, Receiver<String>), Message> {
        let ((outbox, post), guest) =
            (mpsc::channel(BACKLOG), self.guests.fetch_add(1, Ordering::Relaxed));
        let mut all = lock(&self.all);
        if all.len() >= self.most && !all.contains_key(name) {
            return Err(msg!("shut-no-more-rooms", most = self.most));
        }
        let hosted =
            all.entry(name.to_owned()).or_insert_with(|| Hosted::new(name, Room::new(entropy())));
        let stay = Stay { rooms: self, hosted: Arc::clone(hosted), guest };
        drop(all);
        lock(&stay.hosted).outboxes.insert(guest, outbox);
        stay.say(hello);
        Ok((stay, post))
    }

    /// A room that is busy is left for the next time, so that it delays no other.
    pub(crate) fn tick(&self) {
        lock(&self.all).retain(|name, hosted| {
            let Ok(mut open) = hosted.try_lock() else { return true };
            self.change(&mut open, Room::tick);
            let is_kept = Arc::strong_count(hosted) > 1 || !open.room.is_abandoned(self.now());
            self.shelf.iter().filter(|_| !is_kept).for_each(|shelf| shelf.remove(name));
            is_kept
        });
    }

    pub(crate) fn close(&self) {
        lock(&self.all).values().for_each(|it| self.change(&mut lock(it), |room, _| room.close()));
    }

    fn now(&self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }

    fn change(&self, hosted: &mut Hosted, change: impl FnOnce(&mut Room, u64)) {
        change(&mut hosted.room, self.now());
        if let Some((shelf, sheet)) =
            self.shelf.as_ref().and_then(|it| Some((it, hosted.room.take_sheet()?)))
        {
            tokio::task::block_in_place(|| shelf.put(&hosted.name, &sheet));
        }
        for post in hosted.room.take_post() {
            let sent = hosted
                .outboxes
                .get(&post.to)
                .zip(post.text)
                .map(|(outbox, text)| outbox.try_send(text));
            if !matches!(sent, Some(Ok(()))) {
                hosted.outboxes.remove(&post.to);
            }
        }
    }
}

impl Stay<'_> {
    pub(crate) fn say(&self, text: &str) {
        let mut hosted = lock(&self.hosted);
        if hosted.outboxes.contains_key(&self.guest) {
            self.rooms.change(&mut hosted, |room, now| room.hear(self.guest, text, now));
        }
    }
}

impl Drop for Stay<'_> {
    fn drop(&mut self) {
        let mut hosted = lock(&self.hosted);
        hosted.outboxes.remove(&self.guest);
        self.rooms.change(&mut hosted, |room, now| room.lose(self.guest, now));
    }
}
