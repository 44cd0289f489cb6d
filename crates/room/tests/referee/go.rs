//! Games of Go.

use banmen_go::Game;
use banmen_room::Room;
use banmen_room::wire::{Call, Phase, Seat};

use super::{ANN, BOB, Rig, WATCHER};

const GO: &str = "game go; board_size 5; komi 0.5";

impl Rig {
    fn seeing(&mut self, guest: u64, call: fn(u32) -> Call, lines: &str) -> &mut Self {
        self.call(guest, &call(self.status(guest).changes), lines)
    }

    /// Ann and Bob play these in turn.
    fn plays(&mut self, moves: &str) -> &mut Self {
        let turns = moves.split(' ').zip([ANN, BOB].into_iter().cycle());
        turns.fold(self, |rig, (at, guest)| rig.seeing(guest, Call::Act, &format!("play {at}")))
    }

    fn game(&self) -> Game {
        self.capture(WATCHER).parse().unwrap()
    }

    fn result(&self) -> String {
        self.game().outcome().map(|it| it.to_string()).unwrap_or_default()
    }
}

#[test]
fn a_wrong_move_is_refused_with_its_reason_and_changes_nothing() {
    let mut rig = Rig::playing(GO);
    rig.plays("E5 A2 E4 B1");
    for (guest, line, why) in [
        (ANN, "play E5", "E5"),
        (ANN, "play A1", "suicide"),
        (ANN, "play Z9", "Z9"),
        (ANN, "play white C3", "other seat"),
        (ANN, "resign white", "other seat"),
        (ANN, "play C3; play C4", "one `play`"),
        (ANN, "komi -50", "one `play`"),
        (ANN, "dead A2", "no count"),
        (BOB, "play C3", "not your turn"),
        (WATCHER, "play C3", "watching"),
    ] {
        let reason = rig.wait(1).seeing(guest, Call::Act, line).reason(guest);
        assert!(reason.contains(why), "{line}: {reason}");
    }
    assert_eq!((rig.game().move_count(), rig.status(ANN).phase), (4, Phase::Playing));
}

#[test]
fn a_move_that_is_sent_twice_is_played_once() {
    let mut rig = Rig::playing(GO);
    let pass = Call::Act(rig.status(ANN).changes);
    rig.call(ANN, &pass, "pass").seeing(BOB, Call::Act, "play C3").call(ANN, &pass, "pass");
    assert!(rig.reason(ANN).contains("changed meanwhile") && rig.game().move_count() == 2);
}

#[test]
fn a_take_back_needs_consent() {
    let mut rig = Rig::playing(GO);
    rig.plays("C3 C4 D4").seeing(BOB, Call::Undo, "").seeing(BOB, Call::Undo, "");
    assert_eq!((rig.status(ANN).asks_undo, rig.game().move_count()), (Some(Seat::Second), 3));
    assert_eq!(rig.call(ANN, &Call::Decline, "").status(BOB).asks_undo, None);
    assert_eq!(rig.seeing(BOB, Call::Undo, "").seeing(ANN, Call::Undo, "").game().move_count(), 1);
}

#[test]
fn the_count_stands_once_both_agree_to_the_same_dead_stones() {
    let mut rig = Rig::playing(GO);
    rig.plays("C3 A1 pass pass").seeing(BOB, Call::Agree, "");
    rig.seeing(ANN, Call::Act, "dead A1").seeing(ANN, Call::Agree, "");
    assert_eq!(rig.status(ANN).phase, Phase::Counting);
    assert_eq!(rig.seeing(BOB, Call::Agree, "").status(ANN).phase, Phase::Over);
    assert_eq!(rig.result(), "B+24.5");
}

#[test]
fn either_player_can_play_on_from_a_count() {
    let mut rig = Rig::playing(GO);
    rig.plays("C3 A1 pass pass").seeing(ANN, Call::Act, "dead A1").seeing(BOB, Call::Undo, "");
    assert_eq!((rig.plays("A2").game().move_count(), rig.result()), (3, String::new()));
}

#[test]
fn the_room_keeps_the_clocks() {
    let mut rig = Rig::playing(&format!("{GO}; clock 1m"));
    rig.wait(40_000).plays("C3").wait(50_000).seeing(BOB, Call::Act, "play C4").wait(19_000);
    assert_eq!((rig.result(), rig.wait(1500).result()), (String::new(), "W+T".to_owned()));
}

#[test]
fn any_sheet_is_the_start_and_only_an_even_game_changes_colours_for_a_rematch() {
    for (sheet, seat) in [(GO, Seat::Second), ("game go; board_size 9; handicap 3", Seat::First)] {
        let mut rig = Rig::playing(sheet);
        let start = rig.game().board().clone();
        rig.seeing(ANN, Call::Act, "resign").call(ANN, &Call::Ready, "");
        assert_eq!(rig.call(BOB, &Call::Ready, "").status(ANN).seat, Some(seat));
        assert!(*rig.game().board() == start && rig.result().is_empty());
    }
}

#[test]
fn a_stored_room_gives_each_player_their_seat_and_holds_no_secret() {
    let mut rig = Rig::playing(GO);
    let sheet = rig.plays("C3 C4").room.take_sheet().unwrap();
    assert!(!sheet.contains("secret") && sheet.parse::<Game>().unwrap().move_count() == 2);
    let mut rig = Rig { room: Room::restore(&sheet, 2, 0).unwrap(), ..Rig::empty() };
    assert!(!rig.wait(3_600_000).room.is_abandoned(3_600_000));
    rig.come(WATCHER, WATCHER).come(BOB, BOB).come(ANN, ANN).plays("D4 D3");
    assert_eq!((rig.game().move_count(), rig.status(WATCHER).seat), (4, None));
}

#[test]
fn playing_on_gives_back_no_time() {
    let mut rig = Rig::playing(&format!("{GO}; clock 1m"));
    rig.plays("C3 A1").wait(40_000).plays("pass pass").wait(9000).seeing(ANN, Call::Agree, "");
    assert_eq!(rig.status(ANN).used_ms, 0);
    assert_eq!(rig.seeing(ANN, Call::Undo, "").wait(21_000).result(), "W+T");
}
