//! No guests panic a room or make it say what a guest cannot read, and no room panics a guest.
//!
//! The input is messages that NUL separates. The first is the game. Each other's first byte says
//! who sends it, and how much later.
#![no_main]

use banmen_app::{App, Dialled, Input, Reply, Settings};
use banmen_room::Room;
use banmen_room::wire::{self, Call, Hello, News};

const LINK: &str = "http://server/room";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut messages = bytes.split(|&byte| byte == 0);
    let sheet = String::from_utf8_lossy(messages.next().unwrap_or_default());
    let (mut room, mut app, mut now) = (Room::new(1), App::new(Settings::default(), 1), 0);
    let hello = |who| wire::write(&Call::Hello(Hello::new(&format!("{who:016}"))), &sheet);
    let mut guests = [0, 1, 2];
    guests.iter().for_each(|&guest| room.hear(guest, &hello(guest), now));
    guests.iter().for_each(|&guest| room.hear(guest, &wire::write(&Call::Ready, ""), now));
    app.join(LINK, None).unwrap();
    app.update(now, Input::Time);
    for (&first, rest) in messages.take(100).filter_map(<[u8]>::split_first) {
        let (who, text) = (usize::from(first & 3), String::from_utf8_lossy(rest));
        now += u64::from(first >> 2).pow(2);
        let mut for_app = Vec::new();
        match guests.get_mut(who) {
            Some(guest) if text.is_empty() => {
                room.lose(*guest, now);
                *guest += 3;
                room.hear(*guest, &hello(who as u64), now);
            }
            Some(guest) => room.hear(*guest, &text, now),
            None => for_app.push(text.into_owned()),
        }
        for post in room.take_post() {
            let Some(text) = post.text else { continue };
            if let (Some(News::Game { .. }), sheet) = wire::read(&text).unwrap() {
                banmen_app::Opener::default().open("", sheet.as_bytes()).unwrap();
            }
            for_app.extend((post.to == 0).then_some(text));
        }
        for text in for_app {
            app.update(now, Input::Reply(Reply::Dialled(Dialled::Text(1, text))));
        }
        app.view();
        room.take_sheet().inspect(|sheet| _ = Room::restore(sheet, 1, now).unwrap());
    }
});
