//! The analyst on the study screen.

use banmen_app::{Answer, Code, Effect, Effort, Gesture, Input, Key, Question, Target};
use banmen_go::{Analysis, Candidate, Coordinates, Outlook, Point, Size};

use super::Rig;

const GAME: &str = "(;SZ[9];B[ee];W[aa];B[cc];W[gg])";

/// With Black's `lead`, and candidates that are each a line of play on 9x9 and the lead after it.
pub(super) fn opinion(lead: f32, lines: &[(&str, f32)]) -> Result<Answer, String> {
    let names = Coordinates::gtp(Size::new(9, 9).unwrap());
    let candidate = |&(line, lead): &(&str, f32)| {
        let line = line.split(' ').map(|name| names.parse_move(name).unwrap());
        Candidate::new(line.collect(), 100, Outlook::new(0.5, Some(lead)))
    };
    let mut analysis = Analysis::default();
    (analysis.outlook, analysis.visits) = (Outlook::new(0.5, Some(lead)), 100);
    analysis.candidates = lines.iter().map(candidate).collect();
    Ok(Answer::Analysis { analysis: analysis.into(), is_final: true })
}

fn asked(rig: &Rig) -> (usize, Effort) {
    let Question::GoAnalysis { game, effort, .. } = rig.question().1 else { panic!("no analysis") };
    (game.move_count(), *effort)
}

/// White's first move loses 9 points.
fn reviewed() -> Rig {
    let mut rig = Rig::playing(GAME);
    rig.tap(Key::ctrl('r'));
    for lead in [0.0, 0.0, 9.0, 8.0, 8.0] {
        rig.answer(opinion(lead, &[("G7", lead)]));
    }
    rig
}

#[test]
fn analysis_deepens_on_the_position_that_is_looked_at_and_then_rests() {
    let mut rig = Rig::playing(GAME);
    assert_eq!(asked(rig.types("%")), (0, Effort::Review));
    assert_eq!(asked(rig.answer(opinion(1.0, &[("E5", 1.0)]))), (0, Effort::Deep));
    let deep = rig.question().0;
    assert_eq!(asked(rig.tap(Code::Right)), (1, Effort::Review));
    assert!(rig.effects.iter().any(|it| matches!(it, Effect::Cancel(id) if *id == deep)));
    let asks = rig.answer(opinion(1.0, &[])).answer(opinion(1.0, &[])).asks();
    assert_eq!((rig.wait(60_000).asks(), rig.app.next_deadline()), (asks, None));
    assert_eq!(rig.fact("Analyst"), "builtin, 100 visits");
}

#[test]
fn suggestions_are_the_movers_and_pointing_at_one_shows_its_line() {
    let mut rig = Rig::playing(GAME);
    rig.tap(Code::Right).types("%").answer(opinion(-1.0, &[("G7 C3 C7", -1.0), ("A9", 4.0)]));
    let suggestions = rig.goban().suggestions;
    assert_eq!(
        Vec::from_iter(suggestions.iter().map(|it| (&*it.lead, it.loss))),
        [("+1.0", 0.0), ("-4.0", 5.0)]
    );
    assert_ne!(suggestions[0].hue, suggestions[1].hue);
    let spots =
        rig.send(Input::Pointer(Target::Point(Point::new(6, 2)), Gesture::Hover)).goban().spots;
    assert_eq!(
        [(6, 2), (2, 6), (2, 2)].map(|(x, y)| spots[Point::new(x, y)].number),
        [1, 2, 3].map(Some)
    );
}

#[test]
fn a_review_fills_the_graph_and_finds_the_mistake() {
    let mut rig = reviewed();
    assert!(rig.goban().study.unwrap().graph.unwrap().plots.iter().all(Option::is_some));
    assert_eq!(rig.fact("Mean loss"), "B 0.5, W 4.5");
    assert_eq!(
        (rig.types(">").fact("Move"), rig.fact("Last move")),
        ("2 (A9)".into(), "loses 9.0".into())
    );
    assert!(rig.types(">").notice().contains("no more"));
    assert_eq!(
        rig.send(Input::Pointer(Target::Timeline(0.75), Gesture::Click)).fact("Move"),
        "3 (C7)"
    );
    assert_eq!(rig.types("<").fact("Move"), "2 (A9)");
}

#[test]
fn trying_again_hides_the_answer_and_then_judges_the_try() {
    let mut rig = reviewed();
    let goban = rig.types(">").tap(Key::ctrl('t')).goban();
    assert_eq!(
        (&*goban.status, goban.hint, goban.suggestions.len()),
        ("Find White a better move", None, 0)
    );
    rig.types("c3\n").answer(opinion(1.0, &[]));
    assert_eq!([rig.fact("Last move"), rig.fact("The game's move")], ["loses 1.0", "loses 9.0"]);
    assert_eq!(rig.fact("Mean loss"), "B 0.5, W 4.5");
}

#[test]
fn another_komi_or_analyst_is_asked_afresh() {
    for line in ["komi 0", "analyst kata"] {
        assert!(reviewed().line(line).fact("Analyst").contains("reviewing 0%"), "{line}");
    }
}

#[test]
fn an_analyst_that_fails_is_not_asked_again_and_the_study_is_kept() {
    let mut rig = Rig::playing(GAME);
    rig.line("comment mine").line("review").answer(Err("kata ended".to_owned()));
    assert_eq!((&*rig.notice(), rig.asks(), &*rig.goban().note), ("kata ended", 1, "mine\n"));
}

#[test]
fn the_menu_of_a_finished_game_offers_its_review_first() {
    let mut rig = Rig::playing("board_size 9; play E5; resign white");
    rig.tap(Code::Esc).tap(Code::Enter);
    assert_eq!((rig.goban().study.is_some(), asked(&rig)), (true, (1, Effort::Review)));
}

#[test]
fn the_better_move_is_named_once_it_is_asked_for() {
    assert_eq!(reviewed().types(">%").fact("Last move"), "loses 9.0; best G7");
}

#[test]
fn a_review_that_fails_halfway_keeps_its_graph() {
    let mut rig = Rig::playing(GAME);
    let asks =
        rig.line("review").answer(opinion(0.0, &[])).answer(Err("it ended".to_owned())).asks();
    assert_eq!(
        (rig.goban().study.unwrap().graph.unwrap().plots.iter().flatten().count(), asks),
        (1, 2)
    );
    assert_eq!(asked(rig.line("review")), (1, Effort::Review));
}
