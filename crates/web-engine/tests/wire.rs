//! A question that crosses as JSON gets the answer that it would have had at home.
#![allow(clippy::unwrap_used)]

use banmen_app::{Answer, Effort, Question};
use banmen_thinker::Thinker;
use banmen_web_engine::Engine;

fn read(answer: &str) -> Answer {
    serde_json::from_str::<Result<Answer, String>>(answer).unwrap().unwrap()
}

#[test]
fn each_kind_of_answer_crosses_whole() {
    let blocks = || {
        Box::new(
            "mode practice\nqueue OTLJSZ\nfen XXXXXXXX2/XXXXXXXX2\ngarbage 2 3".parse().unwrap(),
        )
    };
    let played = Box::new("queue OTL\nleft\nright\ndrop\ndrop".parse().unwrap());
    let go =
        || Box::new("board_size 7\nseed 1\nrule japanese\nplay D4\nplay C3\nundo".parse().unwrap());
    let engine = "builtin".to_owned();
    for question in [
        Question::BlockMove { game: blocks(), engine: engine.clone(), level: 3 },
        Question::Solutions(blocks()),
        Question::BlockReview(played),
        Question::GoMove { game: go(), engine: engine.clone(), level: 3 },
        Question::GoAnalysis { game: go(), engine, effort: Effort::Review },
        Question::DeadStones(go()),
    ] {
        let crossed = read(&Engine::new(1).ask(&serde_json::to_string(&question).unwrap(), "en"));
        let at_home = Thinker::new(1).answer(question, &false.into()).unwrap();
        assert_eq!(format!("{crossed:?}"), format!("{at_home:?}"));
    }
}

#[test]
fn a_deep_look_goes_on_until_another_question_comes() {
    let (mut engine, game) =
        (Engine::new(1), Box::new("board_size 9".parse::<banmen_go::Game>().unwrap()));
    let look =
        Question::GoAnalysis { game: game.clone(), engine: String::new(), effort: Effort::Deep };
    let visits = |answer: &str| match read(answer) {
        Answer::Analysis { analysis, .. } => analysis.visits,
        other => panic!("{other:?}"),
    };
    let first = visits(&engine.ask(&serde_json::to_string(&look).unwrap(), "en"));
    assert!(visits(&engine.go_on().unwrap()) > first);
    engine.ask(&serde_json::to_string(&Question::DeadStones(game)).unwrap(), "en");
    assert_eq!(engine.go_on(), None);
}

#[test]
fn a_file_that_is_no_network_is_refused_in_the_users_language() {
    assert!(!Engine::new(1).use_network(b"hello", "ja").unwrap().is_ascii());
}
