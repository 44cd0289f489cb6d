//! Walking through a record, and changing it.

use banmen_app::{Code, Effect, Gesture, Input, Key, Purpose, Question, Record, Reply, Target};
use banmen_go::{Game, Mark, Point};
use proptest::prelude::*;

use super::{Rig, proptest_config};

const FORK: &str = "(;SZ[5]BR[3k]RE[W+R];B[aa](;W[bb]C[main];B[cc])(;W[dd]C[other]LB[ee:A]))";

#[test]
fn a_record_opens_at_its_start_and_no_engine_moves_until_asked() {
    let mut rig = Rig::playing("(;SZ[9]PW[Ann];B[ee])");
    assert_eq!((&*rig.fact("Move"), rig.tap(Code::End).wait(5000).asks()), ("0", 0));
    rig.tap(Key::ctrl('l')).types("c3\n");
    assert!(matches!(rig.question().1, Question::GoMove { .. }));
    let players = rig.goban().players;
    assert_eq!([&players.black.name, &players.white.name], ["builtin, level 10", "Ann"]);
}

#[test]
fn the_arrows_walk_the_tree_and_keep_to_the_line_that_was_taken() {
    let mut rig = Rig::playing(FORK);
    assert_eq!((&*rig.goban().note, &*rig.goban().players.black.rank), ("Result: W+R\n", "3k"));
    assert_eq!(rig.tap(Code::Right).goban().spots[Point::new(3, 3)].letter, Some('b'));
    assert_eq!(rig.tap(Code::Right).goban().note.trim(), "main");
    assert_eq!(rig.tap(Code::Down).goban().markup.labels, [(Point::new(4, 4), "A".to_owned())]);
    assert_eq!(rig.tap(Code::Left).tap(Code::Right).goban().note.trim(), "other");
    assert_eq!(rig.tap(Code::Home).tap(Code::End).fact("Move"), "3 (C3)");
}

#[test]
fn a_click_on_the_tree_goes_to_that_step() {
    let mut rig = Rig::playing(FORK);
    let twig = *rig.goban().study.unwrap().twigs.iter().find(|it| it.row == 1).unwrap();
    rig.send(Input::Pointer(Target::Step(twig.step), Gesture::Click));
    assert_eq!(rig.goban().note.trim(), "other");
}

#[test]
fn a_move_is_found_by_its_point_or_its_comment() {
    let mut rig = Rig::playing(FORK);
    assert_eq!(rig.types("/OTH\n").fact("Move"), "2 (D2)");
    assert_eq!(rig.line("find c3").fact("Move"), "3 (C3)");
    assert!(rig.line("find tenuki").notice().contains("`tenuki`"));
}

#[test]
fn new_moves_are_variations_in_the_order_that_they_were_played() {
    let mut rig = Rig::playing("(;SZ[5];B[aa];W[bb])");
    rig.types("a5\nc3\n").tap(Code::Left).types("d2\n");
    assert_eq!(rig.moves(), ";B[aa](;W[bb])(;W[cc])(;W[dd]))");
    assert_eq!(rig.line("promote").moves(), ";B[aa](;W[dd])(;W[bb])(;W[cc]))");
    assert_eq!(rig.tap(Code::Delete).moves(), ";B[aa](;W[bb])(;W[cc]))");
    assert_eq!(rig.line("undo").line("undo").moves(), ";B[aa](;W[bb])(;W[cc])(;W[dd]))");
    assert_eq!(rig.line("redo").moves(), ";B[aa](;W[dd])(;W[bb])(;W[cc]))");
}

#[test]
fn play_can_go_on_after_a_resignation_as_a_variation() {
    let mut rig = Rig::playing("(;SZ[5]RE[B+R];B[aa])");
    assert_eq!(rig.tap(Code::End).types("c3\n").moves(), "(;B[aa])(;B[aa];W[cc]))");
    assert!(rig.copied().contains("RE[B+R]"));
}

#[test]
fn tools_draw_and_a_second_click_rubs_out() {
    let mut rig = Rig::playing("(;SZ[5];B[aa])");
    rig.tap(Code::End)
        .line("tool letter")
        .types("b4\nc3\nb4\n")
        .line("tool arrow")
        .types("a1\ne1\n");
    rig.line("tool triangle").types("a5\n");
    let markup = rig.goban().markup;
    assert_eq!(markup.labels, [(Point::new(2, 2), "B".to_owned())]);
    assert_eq!((markup.marks, markup.arrows.len()), (vec![(Point::new(0, 0), Mark::Triangle)], 1));
    rig.send(Input::Pointer(Target::Point(Point::new(4, 4)), Gesture::OtherClick));
    assert!(rig.goban().markup.arrows.is_empty());
}

#[test]
fn a_comment_is_written_in_lines_and_undone_in_one_step() {
    let mut rig = Rig::playing("(;SZ[5];B[aa]C[one\ntwo])");
    rig.tap(Code::End)
        .tap(Key::ctrl('e'))
        .tap(Code::Up)
        .types(" # \"q\"")
        .tap(Code::Down)
        .types("\n");
    rig.send(Input::Paste("Too slow.\r\nPlay the corner.".to_owned())).tap(Code::Esc);
    assert_eq!(rig.goban().note, "one # \"q\"\ntwo\nToo slow.\nPlay the corner.\n");
    assert_eq!(rig.line("undo").goban().note, "one\ntwo\n");
    assert!(
        rig.tap(Key::ctrl('e')).types("!").send(Input::Close).record().contains("comment two!")
    );
}

#[test]
fn a_variation_is_numbered_from_its_own_first_move() {
    let mut rig = Rig::playing(FORK);
    let numbers = |rig: &Rig| [0, 1, 3].map(|at| rig.goban().spots[Point::new(at, at)].number);
    assert_eq!(numbers(rig.types("#").line("goto 2")), [Some(1), Some(2), None]);
    assert_eq!(numbers(rig.tap(Code::Down)), [None, None, Some(1)]);
}

#[test]
fn a_collection_lists_its_games_and_keeps_what_was_changed_in_each() {
    let mut rig = Rig::playing("(;SZ[5]PB[Ann]PW[Bo];B[aa])(;SZ[7]GN[Second];B[bb])");
    let labels = Vec::from_iter(rig.dialog().items.into_iter().map(|it| it.label));
    assert_eq!(labels, ["1  Ann - Bo", "2  Second"]);
    rig.tap(Code::Down).tap(Code::Enter).line("comment kept").types("[");
    assert_eq!(rig.fact("Game"), "1 of 2");
    assert!(rig.line("copy sgf").copied().contains("C[kept]"));
}

#[test]
fn a_collection_is_saved_with_its_text_and_leaves_no_draft_of_any_game() {
    let mut rig = Rig::menu("");
    let text = b"Club night\n(;SZ[5];B[aa])(;SZ[7];B[bb])\nThe end\n";
    let opened = banmen_app::Opener::default().open("c.sgf", text).unwrap();
    rig.app.open(opened.with_path("c.sgf".into()), Purpose::Play);
    rig.tap(Code::Enter).line("comment one").types("]").line("comment two").types("[");
    let drafts = |rig: &mut Rig| {
        let page =
            |it| if let Effect::Record(Record::Draft(_, page)) = it { Some(page) } else { None };
        Vec::from_iter(rig.effects.drain(..).filter_map(page))
    };
    assert_eq!(drafts(&mut rig), [0, 1]);
    assert!(!rig.types("]").effects.iter().any(|it| matches!(it, Effect::FindDraft(..))));
    let Some(Effect::Save(_, banmen_app::Game::Go(game), _)) = rig.line("save c.sgf").effects.pop()
    else {
        panic!("nothing was saved")
    };
    for part in ["Club night", "C[one]", "C[two]", "The end"] {
        assert!(game.to_sgf_in_place().contains(part), "{part}");
    }
    assert_eq!(drafts(rig.send(Input::Reply(Reply::Done("Saved".to_owned())))), [0, 1]);
}

#[test]
fn unsaved_work_is_offered_to_be_continued_until_it_is_saved() {
    let finished = |rig: &Rig| {
        rig.effects.iter().rev().find_map(|it| match it {
            Effect::Record(Record::Begin(..)) => Some(false),
            Effect::Record(Record::Finished(is_finished)) => Some(*is_finished),
            _ => None,
        })
    };
    let mut rig = Rig::playing(FORK);
    assert_eq!(finished(rig.tap(Code::End)), None);
    assert_eq!(finished(rig.line("comment mine")), Some(false));
    let continued = Rig::opening(&rig.record(), Purpose::Continue).goban();
    assert_eq!((&*continued.note, continued.study.is_some()), ("mine\n", true));
    rig.line("save a.sgf").send(Input::Reply(Reply::Done("Saved".to_owned())));
    assert_eq!(finished(&rig), Some(true));
}

const LINES: [&str; 24] = [
    "back",
    "forward",
    "forward",
    "to_end",
    "to_start",
    "next_variation",
    "previous_variation",
    "choose a1",
    "choose b1",
    "choose a2",
    "choose c3",
    "choose d2",
    "pass",
    "promote",
    "delete",
    "undo",
    "redo",
    "tool",
    "tool move",
    "tool white",
    "comment x",
    "turn white",
    "resign",
    "komi 3",
];

/// The lines of its sheet, with those before the first move in order of name.
fn tree(mut game: Game) -> Vec<String> {
    game.seek(0);
    let mut lines = Vec::from_iter(game.to_sheet().lines().map(String::from));
    let opening = lines.iter().position(|line| line.starts_with("play")).unwrap_or(lines.len());
    lines[..opening].sort();
    lines
}

proptest! {
    #![proptest_config(proptest_config(150))]

    /// So a kill at any moment loses nothing.
    #[test]
    fn the_record_of_a_study_is_always_the_study(lines in prop::collection::vec(prop::sample::select(&LINES[..]), 1..40)) {
        let mut rig = Rig::playing(FORK);
        rig.line("comment first");
        for line in lines {
            let recorded: Game = rig.line(line).record().parse().unwrap();
            let copy: Game = rig.line("copy sheet").copied().parse().unwrap();
            prop_assert_eq!(tree(recorded), tree(copy), "{}", rig.record());
        }
    }
}
