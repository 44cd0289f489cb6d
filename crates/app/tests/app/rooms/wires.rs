//! Apps and a room, joined by wires that delay their messages and can be cut.

use std::collections::VecDeque;

use banmen_app::{Dial, Dialled, Effect, Input, Reply, Settings};
use banmen_room::{Guest, Room};

use crate::Rig;

const LINK: &str = "http://server/room";
const TICK_MS: u64 = 10;

pub(super) struct Dice(pub(super) u64);

impl Dice {
    pub(super) fn below(&mut self, count: u64) -> u64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) % count
    }
}

/// What is on its way, each with the time at which it is due. No text means the end.
type Queue = VecDeque<(u64, Option<String>)>;

struct Wire {
    /// What the app calls it, and what the room does.
    id: u64,
    guest: Guest,
    up: Queue,
    down: Queue,
    /// It carries nothing, and neither end has been told.
    is_dead: bool,
}

pub(super) struct Party {
    pub(super) rig: Rig,
    wire: Option<Wire>,
    /// How many of its effects have been carried out.
    done: usize,
}

pub(super) struct Table {
    room: Room,
    pub(super) parties: Vec<Party>,
    pub(super) dice: Dice,
    /// The longest that a message takes.
    pub(super) delay_ms: u64,
    now: u64,
    guests: Guest,
}

impl Table {
    /// Ann, Bob and a watcher have come, in that order, and the first two have pressed Enter.
    pub(super) fn playing(sheet: &str, seed: u64) -> Self {
        let (room, dice) = (Room::new(seed), Dice(seed));
        let mut table = Self { room, parties: Vec::new(), dice, delay_ms: 0, now: 0, guests: 0 };
        for name in ["Ann", "Bob", "Cy"] {
            let mut rig = Rig::menu(&format!("nickname {name}; first_to 2"));
            let text = sheet.replace("; ", "\n");
            let opened = Settings::default().opener().open("", text.as_bytes()).ok();
            rig.app.join(LINK, opened).unwrap();
            table.parties.push(Party { rig, wire: None, done: 0 });
            table.wait(50);
        }
        table.types(0, "\n").types(1, "\n");
        table
    }

    pub(super) fn rig(&mut self, party: usize) -> &mut Rig {
        &mut self.parties[party].rig
    }

    /// And waits for the room's answer.
    pub(super) fn types(&mut self, party: usize, keys: &str) -> &mut Self {
        self.rig(party).types(keys);
        self.wait(50 + 2 * self.delay_ms)
    }

    /// What is on the wire is lost. If it `is_silent`, each end has to find out for itself.
    pub(super) fn cut(&mut self, party: usize, is_silent: bool) {
        if let Some(wire) = &mut self.parties[party].wire {
            let end = || Queue::from_iter((!is_silent).then_some((0, None)));
            (wire.up, wire.down, wire.is_dead) = (end(), end(), true);
        }
    }

    pub(super) fn wait(&mut self, ms: u64) -> &mut Self {
        for _ in 0..ms.div_ceil(TICK_MS) {
            self.now += TICK_MS;
            (0..self.parties.len()).for_each(|party| self.carry(party));
            self.room.tick(self.now);
            for post in self.room.take_post() {
                let due = self.now + self.dice.below(self.delay_ms + 1);
                let mut wires = self.parties.iter_mut().filter_map(|it| it.wire.as_mut());
                if let Some(wire) = wires.find(|it| it.guest == post.to && !it.is_dead) {
                    wire.down.push_back((due, post.text));
                }
            }
        }
        self
    }

    fn carry(&mut self, party: usize) {
        let (Party { rig, wire, done }, now) = (&mut self.parties[party], self.now);
        rig.wait(now - rig.now);
        let mut replies = Vec::new();
        for effect in &rig.effects[std::mem::replace(done, rig.effects.len())..] {
            match (effect, wire.as_mut().filter(|it| !it.is_dead)) {
                (&Effect::Dial(Dial::Open(id, _)), _) => {
                    self.guests += 1;
                    let (up, down) = Default::default();
                    *wire = Some(Wire { id, guest: self.guests, up, down, is_dead: false });
                    replies.push(Dialled::Opened(id, format!("the secret of party {party}")));
                }
                (Effect::Dial(Dial::Send(text)), Some(wire)) => {
                    let due = now + self.dice.below(self.delay_ms + 1);
                    wire.up.push_back((due, Some(text.clone())));
                }
                _ => {}
            }
        }
        let Some(wire) = wire else { return };
        while let Some((_, text)) = wire.up.pop_front_if(|it| it.0 <= now) {
            match text {
                Some(text) => self.room.hear(wire.guest, &text, now),
                None => self.room.lose(wire.guest, now),
            }
        }
        while let Some((_, text)) = wire.down.pop_front_if(|it| it.0 <= now) {
            let closed = Dialled::Closed(wire.id, String::new());
            replies.push(text.map_or(closed, |text| Dialled::Text(wire.id, text)));
        }
        replies.into_iter().for_each(|it| _ = rig.send(Input::Reply(Reply::Dialled(it))));
    }
}
