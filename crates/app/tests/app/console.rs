//! Typed lines, over a game and in the line console.

use std::cell::RefCell;
use std::rc::Rc;

use banmen_app::{
    Answer, Code, Effect, Game, GoAdvice, Host, Input, Opener, Prompt, Question, Reply, Settings,
};
use banmen_go::Move;
use proptest::prelude::*;

use super::Rig;

/// A host whose Go engine plays the first legal point. It keeps what is printed and last saved.
#[derive(Clone, Default)]
struct Desk(Rc<RefCell<(String, String, Option<Game>)>>);

impl Host for Desk {
    fn now(&self) -> u64 {
        0
    }

    fn perform(&mut self, effect: Effect) -> Option<Reply> {
        match effect {
            Effect::Log(text) => self.0.borrow_mut().0 += &text,
            Effect::Warn(text) => self.0.borrow_mut().1 += &text,
            Effect::Save(_, game, _) => self.0.borrow_mut().2 = Some(game),
            Effect::Ask(id, Question::GoMove { game, .. }) => {
                let legal = game
                    .size()
                    .points()
                    .map(Move::Play)
                    .find(|&it| game.check(game.turn(), it).is_ok());
                return Some(Reply::Answer(
                    id,
                    Ok(Answer::Go(GoAdvice { choice: legal.or(Some(Move::Pass)), outlook: None })),
                ));
            }
            Effect::Ask(id, _) => return Some(Reply::Answer(id, Ok(Answer::Dead(Vec::new())))),
            _ => {}
        }
        None
    }
}

/// What the console prints, what it warns of, and the game that it last saved.
fn console(lines: &str, person: Option<u64>) -> (String, String, Option<Game>) {
    let desk = Desk::default();
    let mut prompt = Prompt::new(Settings::default(), person, Box::new(desk.clone()));
    lines.split("; ").for_each(|line| prompt.line(line));
    assert_eq!(prompt.finish(), desk.0.borrow().1.is_empty());
    desk.0.take()
}

fn state(game: &Game) -> String {
    match game {
        Game::Blocks(game) => game.to_json().to_string(),
        Game::Go(game) => game.to_json().to_string(),
    }
}

fn read(output: &str) -> Game {
    Opener::default()
        .open("output", output.as_bytes())
        .unwrap_or_else(|it| panic!("{it}\n{output}"))
        .game
}

#[test]
fn the_computer_waits_until_the_settings_have_been_read() {
    let (output, ..) =
        console("turn white; board; |...|; |.x.|; |...|; com_white false; play A1", None);
    assert!(state(&read(&output)).contains(r#"["...",".x.","o.."]"#));
    let (output, ..) = console("boardSize 3; handicap 0; play B2", None);
    assert!(state(&read(&output)).contains(r#"["o..",".x.","..."]"#));
}

#[test]
fn a_bad_line_is_reported_with_its_number_and_the_rest_goes_on() {
    let (output, warnings, _) =
        console("boardSize 3; komi lots; com_white no; play B2; play B2; play A1", None);
    assert!(warnings.contains("line 2") && warnings.contains("line 5"), "{warnings}");
    assert!(warnings.lines().all(|line| line.starts_with('#')));
    assert!(state(&read(&output)).contains(r#""moves":2"#));
}

#[test]
fn an_engine_line_defines_nothing() {
    assert!(console("engine evil touch x; boardSize 3", None).1.contains("cannot be defined here"));
}

#[test]
fn tab_completes_and_up_recalls() {
    let mut rig = Rig::playing("queue T");
    rig.types(":grav").tap(Code::Tab).types("0\nrul").tap(Code::Tab).types("te").tap(Code::Tab);
    assert_eq!(rig.app.view().console.unwrap().typed.0, "rule teteris ");
    assert_eq!(
        rig.types("\n").tap(Code::Up).tap(Code::Up).app.view().console.unwrap().typed.0,
        "gravity 0"
    );
    assert_eq!(rig.well().title, "teteris");
}

#[test]
fn a_pasted_board_replaces_the_position() {
    let mut rig = Rig::playing("queue T; drop");
    rig.types(":").send(Input::Paste("board\r|XX........|\r|ZZZ.......|".to_owned()));
    assert_eq!(rig.recorded_blocks().board().letters(), ["XX........", "ZZZ......."]);
}

const GO_LINES: &[&str] = &[
    "play A1",
    "play B2",
    "play C3",
    "play white B3",
    "play C2",
    "play A2",
    "pass",
    "undo",
    "genmove",
    "show",
    "score",
    "resign",
    "dead none",
    "turn white",
    "komi 3",
    "rule japanese",
    "player_black \"a # b\"",
    "com_white false",
    "fen 4/1o2/2x1/4",
    "rows top-down",
    "help",
    "nonsense",
    "",
    "captured_by_black 2",
];
const BLOCK_LINES: &[&str] = &[
    "left",
    "cw",
    "drop",
    "hold",
    "down 5",
    "wait 700",
    "undo",
    "redo",
    "show",
    "score",
    "queue SZ",
    "held T",
    "press right",
    "gravity 0",
    "comment a: b",
    "fen X9",
    "width 8",
    "rule teteris",
    "das 30",
    "help",
    "",
];

proptest! {
    #![proptest_config(super::proptest_config(200))]

    #[test]
    fn console_output_read_back_gives_the_same_game(
        (start, lines) in prop_oneof![
            (Just("boardSize 4"), prop::collection::vec(prop::sample::select(GO_LINES), 0..30)),
            (Just("game blocks"), prop::collection::vec(prop::sample::select(BLOCK_LINES), 0..30)),
        ],
        person in prop::option::of(0..9_u64),
    ) {
        let (output, _, saved) = console(&format!("{start}; {}; show; ; pass; undo; save x", lines.join("; ")), person);
        prop_assume!(saved.is_some());
        prop_assert_eq!(state(&read(&output)), state(&saved.unwrap()), "{}", output);
    }
}
