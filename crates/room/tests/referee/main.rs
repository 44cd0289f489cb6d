//! A room, spoken to as its guests would.
#![allow(clippy::unwrap_used)]

mod blocks;
mod door;
mod go;

use banmen_room::wire::{self, Call, Hello, News, Status};
use banmen_room::{Guest, Post, Room};

const ANN: Guest = 1;
const BOB: Guest = 2;
const WATCHER: Guest = 3;

/// A room with a clock that the test moves, and all that it has sent.
struct Rig {
    room: Room,
    now: u64,
    post: Vec<Post>,
}

fn hello(whose: Guest) -> Hello {
    let mut hello = Hello::new(&format!("the secret of guest {whose}"));
    hello.name = ["", "Ann", "Bob"].get(whose as usize).copied().unwrap_or_default().to_owned();
    hello.first_to = 2;
    hello
}

impl Rig {
    fn empty() -> Self {
        Self { room: Room::new(1), now: 0, post: Vec::new() }
    }

    /// Ann and Bob have begun from a sheet whose lines are separated by `; `, and someone watches.
    fn playing(sheet: &str) -> Self {
        let mut rig = Self::empty();
        rig.call(ANN, &Call::Hello(hello(ANN)), sheet).come(BOB, BOB).come(WATCHER, WATCHER);
        rig.call(ANN, &Call::Ready, "").call(BOB, &Call::Ready, "");
        rig
    }

    fn come(&mut self, guest: Guest, whose_secret: Guest) -> &mut Self {
        self.call(guest, &Call::Hello(hello(whose_secret)), "")
    }

    fn call(&mut self, guest: Guest, call: &Call, lines: &str) -> &mut Self {
        self.say(guest, &wire::write(call, lines))
    }

    fn say(&mut self, guest: Guest, text: &str) -> &mut Self {
        self.room.hear(guest, &text.replace("; ", "\n"), self.now);
        self.wait(0)
    }

    fn cut(&mut self, guest: Guest) -> &mut Self {
        self.room.lose(guest, self.now);
        self.wait(0)
    }

    fn wait(&mut self, ms: u64) -> &mut Self {
        self.now += ms;
        self.room.tick(self.now);
        self.post.extend(self.room.take_post());
        self
    }

    fn heard(&self, guest: Guest) -> impl DoubleEndedIterator<Item = &str> {
        self.post.iter().filter(move |it| it.to == guest).filter_map(|it| it.text.as_deref())
    }

    fn news(&self, guest: Guest) -> impl DoubleEndedIterator<Item = News> {
        self.heard(guest).filter_map(|text| wire::read(text).unwrap().0)
    }

    fn status(&self, guest: Guest) -> Status {
        let status = |news| match news {
            News::Game { status, .. } | News::Status(status) => Some(status),
            _ => None,
        };
        self.news(guest).rev().find_map(status).unwrap()
    }

    /// Why the guest was last refused, or sent away.
    fn reason(&self, guest: Guest) -> String {
        let reason = |news| match news {
            News::Refused(reason) | News::Shut(reason) => Some(reason),
            _ => None,
        };
        self.news(guest).rev().find_map(reason).unwrap_or_default()
    }

    fn is_closed(&self, guest: Guest) -> bool {
        self.post.iter().any(|it| it.to == guest && it.text.is_none())
    }

    /// All that the guest has heard since the game last came whole, which is a sheet.
    fn capture(&self, guest: Guest) -> String {
        let all = String::from_iter(self.heard(guest));
        all[all.rfind("\nnew\n").unwrap() + 5..].to_owned()
    }
}
