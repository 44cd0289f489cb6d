//! Go on the screen.

use banmen_app::{
    Answer, Code, Effect, Gesture, GoAdvice, Input, Key, Purpose, Question, Reply, Settings, Target,
};
use banmen_go::{Color, Game, Move, Point};

use super::Rig;
use crate::analysis::opinion;

fn reply(x: u8, y: u8) -> Result<Answer, String> {
    Ok(Answer::Go(GoAdvice { choice: Some(Move::Play(Point::new(x, y))), outlook: None }))
}

fn rows(rig: &Rig) -> Vec<String> {
    rig.record().parse::<Game>().unwrap().board().rows()
}

#[test]
fn a_move_comes_from_the_cursor_a_click_or_a_typed_coordinate() {
    let mut rig = Rig::playing("boardSize 3; com_white false");
    rig.tap(Code::Left).tap(Code::Enter).types("C3\n");
    rig.send(Input::Pointer(Target::Point(Point::new(1, 2)), Gesture::Click));
    assert_eq!(rows(&rig), ["..o", "x..", ".x."]);
}

#[test]
fn an_illegal_move_says_why() {
    let mut rig = Rig::playing("com_white false; fen 1o1/o2/3");
    assert!(rig.types("a3\n").notice().contains("suicide"));
    assert!(rig.types("z9\n").notice().to_lowercase().contains("z9"));
}

#[test]
fn the_computer_answers_and_undo_takes_back_both_moves() {
    let mut rig = Rig::playing("boardSize 3");
    assert_eq!(rig.types("b2\n").goban().status, "White is thinking");
    assert_eq!(rows(rig.answer(reply(0, 0))), ["o..", ".x.", "..."]);
    assert_eq!(rows(rig.tap(Code::Backspace)), ["...", "...", "..."]);
}

#[test]
fn an_answer_that_undo_has_made_stale_is_dropped() {
    let mut rig = Rig::playing("boardSize 3");
    let stale = rig.types("b2\n").question().0;
    rig.tap(Code::Backspace).types("a1\n").send(Input::Reply(Reply::Answer(stale, reply(0, 0))));
    assert_eq!(rows(&rig), ["...", "...", "x.."]);
    assert!(rig.effects.iter().any(|effect| matches!(effect, Effect::Cancel(id) if *id == stale)));
}

#[test]
fn a_failed_engine_keeps_the_game_and_enter_asks_it_again() {
    let mut rig = Rig::playing("boardSize 3; engine_white gnugo");
    let first = rig.types("b2\n").question().0;
    rig.answer(Err("gnugo exited; its last output was:\n    \u{1b}[2Jout of memory".to_owned()));
    assert!(rig.notice().ends_with("[2Jout of memory") && !rig.notice().contains('\u{1b}'));
    assert_eq!((rig.question().0, rig.types("\n").question().0), (first, first + 1));
}

#[test]
fn after_two_passes_both_counts_follow_the_dead_stones() {
    let mut rig = Rig::playing("com_white false; komi 0.5; fen 1x1o1/ox1o1/1x1o1");
    rig.tap(Key::ctrl('p')).types("pass\n");
    assert!(matches!(rig.question().1, Question::DeadStones(_)));
    let counts = |rig: &Rig| rig.goban().counts.into_iter().map(|it| it.0).collect::<Vec<_>>();
    assert_eq!(
        counts(rig.answer(Ok(Answer::Dead(vec![Point::new(0, 1)]))))[0],
        "Chinese W+0.5 (official)"
    );
    assert_eq!(counts(rig.types("a2\n"))[0], "Chinese W+4.5 (official)");
    assert_eq!(rig.tap(Code::Backspace).goban().status, "Black passed; White to play");
}

#[test]
fn an_edit_sets_stones_and_the_turn_and_esc_drops_it() {
    let mut rig = Rig::playing("boardSize 3; com_white false; play A1");
    rig.tap(Code::Tab).types("o").tap(Code::Up).types("xt\n");
    assert_eq!(
        (rows(&rig), &*rig.goban().status),
        (vec![".x.".into(), ".o.".into(), "x..".into()], "Black to play")
    );
    rig.tap(Code::Tab).types(".").tap(Code::Esc);
    assert_eq!(rig.goban().spots[Point::new(1, 0)].stone, Some(Color::Black));
}

#[test]
fn a_diagram_that_lost_its_spaces_is_offered_and_one_key_accepts_it() {
    let mut rig = Rig::playing(
        "boardSize 9; board; | |; | |; | x x |; | |; | |; | |; | |; | |; | |; turn white",
    );
    assert_eq!(rig.goban().status, "Is this the board?");
    assert_eq!(rig.types("\n").goban().status, "White is thinking");
    assert_eq!(rig.goban().spots[Point::new(6, 2)].stone, Some(Color::Black));
}

#[test]
fn a_board_that_is_not_finished_gets_an_estimate_and_no_count() {
    let mut rig = Rig::playing("board_size 9; com_white no; play C3; play G7");
    rig.types("=").answer(Ok(Answer::Dead(Vec::new()))).answer(opinion(2.5, &[]));
    assert_eq!((&*rig.fact("Estimate"), rig.goban().counts.len()), ("B+2.5, Black 50%", 0));
    let mut rig = Rig::playing("com_white no; komi 0.5; fen 1xo2/1xo2/1xo2");
    let counts = rig.types("=").answer(Ok(Answer::Dead(Vec::new()))).goban().counts;
    assert_eq!(counts[0].1[1], "W 6 territory + 3 stones + 0.5 komi = 9.5");
}

#[test]
fn the_teacher_holds_the_computer_back_after_a_bad_move() {
    let mut rig = Rig::playing("board_size 9; teacher 5");
    rig.types("a1\n").answer(opinion(0.0, &[("E5", 0.0)])).answer(opinion(-8.0, &[]));
    assert_eq!(rig.goban().note, "A1 loses about 8 points, says builtin.");
    assert!(matches!(rig.question().1, Question::GoAnalysis { .. }));
    rig.tap(Code::Backspace)
        .types("d4\n")
        .answer(opinion(0.0, &[("E5", 0.0)]))
        .answer(opinion(-1.0, &[]));
    assert_eq!((&*rig.goban().status, &*rig.fact("Move")), ("White is thinking", "1 (D4)"));
}

#[test]
fn a_file_that_an_editor_saves_is_shown_unless_that_would_lose_moves() {
    let open = |text: &str| {
        let opened = Settings::default().opener().open("a.txt", text.as_bytes()).unwrap();
        opened.with_path("a.txt".into())
    };
    let edited = |text| Input::Reply(Reply::Edited(open(text).into()));
    let mut rig = Rig::menu("");
    rig.send(Input::Reply(Reply::Opened(open("board_size 5").into(), Purpose::Play)));
    assert!(rig.effects.iter().any(|it| matches!(it, Effect::Watch(Some(_)))));
    assert_eq!(rig.send(edited("board_size 7")).goban().coordinates.size.width(), 7);
    assert!(rig.types("c3\n").send(edited("board_size 9")).notice().contains("would lose"));
    assert_eq!(rig.goban().coordinates.size.width(), 7);
}

#[test]
fn a_sheet_that_ends_in_a_resignation_is_over_when_it_opens() {
    let rig = Rig::playing("board_size 9; play E5; resign white");
    assert_eq!((&*rig.goban().status, rig.asks()), ("Black wins by resignation", 0));
}
