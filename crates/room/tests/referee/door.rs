//! Coming and going, chat, and limits.

use banmen_room::Address;
use banmen_room::wire::{Call, News, Phase, Seat};
use banmen_sheet::limits;

use super::{ANN, BOB, Rig, WATCHER, hello};

#[test]
fn a_seat_is_kept_for_a_minute_for_whoever_knows_its_secret() {
    let mut rig = Rig::playing("game go");
    assert_eq!(rig.cut(ANN).wait(59_000).come(4, 4).status(4).seat, None);
    assert_eq!(rig.come(5, ANN).status(5).seat, Some(Seat::First));
    assert!(rig.come(6, ANN).is_closed(5) && rig.reason(5).contains("joined again"));
    assert_eq!(rig.cut(6).wait(60_000).status(BOB).phase, Phase::Over);
    assert!(rig.capture(BOB).contains("result W+F"));
}

#[test]
fn a_guest_who_cannot_come_in_is_told_why_in_their_language() {
    let (mut newer, mut back, mut japanese) = (hello(ANN), hello(ANN), hello(ANN));
    (newer.version, back.is_back) = (9, true);
    (japanese.version, japanese.language) = (9, "ja".to_owned());
    for (call, sheet, why) in [
        (Call::Hello(newer), "", "version 1 of rooms, and this Banmen version 9"),
        (Call::Hello(japanese), "", "版が違います"),
        (Call::Hello(back), "", "no longer has this room"),
        (Call::Hello(hello(ANN)), "width 999", "cannot start from that game"),
        (Call::Ready, "", "cannot read"),
    ] {
        let mut rig = Rig::empty();
        assert!(rig.call(ANN, &call, sheet).reason(ANN).contains(why), "{}", rig.reason(ANN));
        assert!(rig.is_closed(ANN) && rig.room.is_abandoned(0));
    }
}

#[test]
fn a_full_room_still_has_a_place_for_its_players() {
    let (mut rig, last) = (Rig::playing("game go"), limits::ROOM_GUESTS as u64);
    (4..=last + 1).for_each(|guest| _ = rig.come(guest, guest));
    assert!(!rig.is_closed(last) && rig.reason(last + 1).contains("the room is full"));
    assert!(rig.cut(ANN).come(98, 98).is_closed(98) && rig.come(99, ANN).status(99).has_both());
}

#[test]
fn a_flood_ends_only_the_flooder() {
    let mut rig = Rig::playing("game go");
    let pings = (0..600).take_while(|_| !rig.call(WATCHER, &Call::Ping, "").is_closed(WATCHER));
    assert_eq!(pings.count(), 500);
    assert!(rig.reason(WATCHER).contains("32 KiB a second"));
    assert!(rig.status(ANN).has_both());
}

#[test]
fn names_and_chat_stay_text() {
    let (mut rig, mut sly) = (Rig::empty(), hello(ANN));
    sly.name = "A\u{1b}[2J\nresign black".to_owned();
    rig.call(ANN, &Call::Hello(sly), "game go").come(BOB, BOB).come(WATCHER, WATCHER);
    rig.call(ANN, &Call::Ready, "").call(BOB, &Call::Ready, "");
    rig.call(WATCHER, &Call::Name("Bob".to_owned()), "").wait(300);
    rig.call(WATCHER, &Call::Say("\u{1b}]0;x\u{7}\nresign".to_owned()), "");
    let Some(News::Said { name, text }) = rig.news(BOB).last() else { panic!("nothing was said") };
    assert!(name == "(Bob)" && !text.contains(char::is_control));
    let game: banmen_go::Game = rig.capture(BOB).parse().unwrap();
    assert!(!game.is_over() && !game.to_sheet().contains('\u{1b}'));
    assert!(rig.call(BOB, &Call::Say("a".repeat(201)), "").reason(BOB).contains("at most 200"));
}

#[test]
fn a_link_is_read_as_people_paste_it() {
    let read = |text: &str| text.parse::<Address>().map(|it| it.to_string()).ok();
    for text in [
        " http://h:1/r\r\n",
        "ws://h:1/r/",
        "h:1/r",
        "「ｈｔｔｐ://h:1/r」",
        "(http://h:1/r).",
        "\u{feff}http://h:1/r",
    ] {
        assert_eq!(read(text).as_deref(), Some("http://h:1/r"), "{text:?}");
    }
    for text in [
        "",
        "http://h:1",
        "ftp://h/r",
        "games/club",
        "http://h/a b",
        "http://h/#sheet=eJw",
        "http://u@h/r",
    ] {
        assert_eq!(read(text), None, "{text:?}");
    }
}
