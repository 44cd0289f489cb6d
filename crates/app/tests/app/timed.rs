//! Clocks, and two engines being watched.

use banmen_app::{Answer, Code, Exchange, GoAdvice, Input, Reply};
use banmen_go::{Color, Game, Move, Point};

use super::Rig;

fn reply(x: u8) -> Result<Answer, String> {
    Ok(Answer::Go(GoAdvice { choice: Some(Move::Play(Point::new(x, 0))), outlook: None }))
}

fn faces(rig: &Rig) -> [String; 2] {
    Color::ALL.map(|color| rig.goban().players[color].clock.clone())
}

#[test]
fn each_clock_runs_on_its_own_turn_and_the_record_keeps_them() {
    let mut rig = Rig::playing("board_size 9; clock fischer 1m 5s");
    assert_eq!(faces(rig.wait(9000).types("e5\n").wait(2000)), ["1:05", "0:58"]);
    assert_eq!(faces(rig.answer(reply(0)).wait(10_000)), ["0:55", "1:03"]);
    assert_eq!(faces(rig.tap(Code::Esc).wait(10_000).tap(Code::Esc)), ["0:55", "1:03"]);
    let sgf = rig.types("d4\n").record().parse::<Game>().unwrap().to_sgf();
    assert!(sgf.contains("WL[63]") && sgf.contains("BL[60]"), "{sgf}");
}

#[test]
fn byo_yomi_uses_up_its_periods_and_then_the_game_is_lost_on_time() {
    let mut rig = Rig::playing("board_size 9; com_white no; clock byo-yomi 5s 2x10s; play E5");
    assert_eq!(faces(rig.wait(17_000))[1], "0:08 x1");
    assert_eq!(rig.wait(8000).goban().status, "Black wins on time");
    assert_eq!(faces(&rig)[1], "0:00");
    assert!(rig.record().contains("result B+T") && rig.app.next_deadline().is_none());
}

#[test]
fn two_engines_keep_a_pace_and_can_be_paused_and_stepped() {
    let mut rig = Rig::playing("board_size 9; com_black yes; pace 1000");
    assert_eq!(
        [rig.wait(999).asks(), rig.wait(1).asks(), rig.answer(reply(0)).wait(999).asks()],
        [0, 1, 1]
    );
    assert_eq!(rig.tap(Code::Enter).wait(9000).goban().status, "Paused; White to play");
    assert_eq!(
        (rig.types(">").answer(reply(1)).wait(9000).asks(), &*rig.fact("Move")),
        (2, "2 (B9)")
    );
    assert_eq!(rig.tap(Code::Enter).asks(), 3);
    assert_eq!(rig.types("]").answer(reply(2)).wait(600).asks(), 4);
}

#[test]
fn the_exchange_is_shown_as_text_while_two_engines_play() {
    let mut rig = Rig::playing("board_size 9; com_black yes");
    let said = Exchange::Received { engine: "kata".to_owned(), line: "= \u{1b}[2JD4".to_owned() };
    let lines = rig.send(Input::Reply(Reply::Exchange(said))).goban().exchange;
    assert!(lines[0].starts_with("kata → = ") && !lines[0].contains('\u{1b}'));
    assert!(rig.types("|").goban().exchange.is_empty());
}
