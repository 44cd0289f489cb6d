//! Random keys, clicks and resizes through every scene, drawn by both front ends.

use std::collections::BTreeSet;

use banmen_app::view::{Colors, Stage, View};
use banmen_app::words::screen_commands;
use banmen_app::{
    Answer, App, Code, Effect, Gesture, GoAdvice, Input, Key, Purpose, Question, Reply, Settings,
    Stroke,
};
use banmen_blocks::Action;
use banmen_go::{Analysis, Candidate, Grid, Move, Outlook};
use banmen_paint::Painter;
use banmen_term::Screen;

const LINES: &[&str] = &[
    "help",
    "show",
    "score",
    "genmove",
    "new",
    "game go",
    "game blocks",
    "width 40",
    "height 90",
    "rule teteris",
    "rule classic",
    "mode versus",
    "mode watch",
    "mode finesse",
    "board_size 2",
    "board_size 25",
    "pass",
    "undo",
    "bw",
    "bw no",
    "color_blind",
    "sound",
    "cjk_width",
    "cjk_width no",
    "colors 16",
    "colors none",
    "colors true",
    "garbage 30 0",
    "comment 盤面 e\u{301} 🎉 \u{10ffff} and a note that is long enough to need more than one line",
    "player_white 諝洁 a name that is far too long for any panel to hold it",
    "com_black",
    "resign",
    "fen 2/x1",
    "|X",
];
const GAMES: &[&str] = &[
    "(;SZ[5]PB[a];B[aa](;W[bb]C[one\ntwo];B[];W[])(;W[cc]))",
    "queue IO\nwait 90\ndrop\nwait 900\nleft 3\ndrop",
    "(;SZ[9]AB[ab]AW[cb]LB[aa:碁][bb:long]TR[ab]DD[ii]AR[aa:ic]LN[aa:aa](;B[ba];W[da]C[RIGHT])(;B[ca]))(;SZ[2])",
    "width 4\nheight 4\ndrop",
];

struct Dice(u64);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % count
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}

fn key(dice: &mut Dice) -> Input {
    use Code::*;
    let named = [
        Left, Right, Up, Down, Down, Down, Enter, Enter, Enter, Esc, Esc, Tab, Backspace, Home,
        End, PageUp, Shift,
    ];
    let key = match dice.below(20) {
        0 => Key::ctrl(dice.pick(&['p', 'u', 'w', 'a', 'r', 't', 'g', 'e', 'k', 'l', 'd'])),
        1..8 => Key::typing(
            dice.pick(&"   zxcapruyenghsot?:!%=+-.b3碁<>*#/[]".chars().collect::<Vec<_>>()),
        ),
        _ => dice.pick(&named).into(),
    };
    Input::Key(
        key,
        dice.pick(&[Stroke::Tap, Stroke::Tap, Stroke::Press, Stroke::Repeat, Stroke::Release]),
    )
}

/// An answer that is quick, and now and then a failure.
fn answer(question: Question, dice: &mut Dice) -> Result<Answer, String> {
    match question {
        _ if dice.below(30) == 0 => {
            Err("it failed; its last output was:\n    \u{1b}[31m".to_owned())
        }
        Question::BlockMove { game, .. } | Question::PerfectClear(game) => Ok(Answer::Placement(
            game.piece().map(|placed| (placed, vec![dice.pick(&Action::ALL), Action::Drop])),
        )),
        Question::GoMove { game, .. } | Question::GoStudy(game) => {
            let moves: Vec<Move> =
                game.size().points().map(Move::Play).chain([Move::Pass; 9]).collect();
            let outlook = Some((0.5, Grid::filled(game.size(), 0.7)));
            Ok(Answer::Go(GoAdvice { choice: Some(dice.pick(&moves)), outlook }))
        }
        Question::GoAnalysis { game, .. } => {
            let moves = Vec::from_iter(game.size().points().map(Move::Play).chain([Move::Pass]));
            let mut analysis = Box::<Analysis>::default();
            analysis.outlook = Outlook::new(0.5, dice.pick(&[None, Some(-40.0), Some(3.0)]));
            let line = vec![dice.pick(&moves), dice.pick(&moves)];
            analysis.candidates.push(Candidate::new(line, 9, analysis.outlook));
            analysis.ownership = Some(Grid::filled(game.size(), -0.7));
            Ok(Answer::Analysis { analysis, is_final: dice.below(3) > 0 })
        }
        _ => Ok(Answer::Dead(Vec::new())),
    }
}

fn emulator((columns, rows): (usize, usize)) -> vt100::Parser {
    let side = |length: usize| (length.max(2) as u16).try_into().unwrap();
    vt100::Parser::new(side(rows), side(columns), 0)
}

/// The emulator draws nothing for the replacement character, where a real terminal draws it.
fn show(terminal: &mut vt100::Parser, bytes: &[u8]) {
    terminal.process(std::str::from_utf8(bytes).unwrap().replace('\u{fffd}', "?").as_bytes());
}

fn glyphs(terminal: &vt100::Parser) -> Vec<String> {
    let rows = terminal.screen().rows(0, 200.try_into().unwrap());
    rows.map(|row| row.trim_end().to_owned()).collect()
}

fn scene(view: &View) -> String {
    match (&view.dialog, &view.stage) {
        _ if view.console.is_some() => "console",
        (Some(dialog), _) => &dialog.title,
        _ if view.timeline.is_some() => "replay",
        (_, Stage::Wells(_)) => "blocks",
        _ => "go",
    }
    .to_owned()
}

/// Returns the names of the scenes that it saw. `each_round` is called after each thousand steps.
fn soak(rounds: u64, mut each_round: impl FnMut()) -> BTreeSet<String> {
    let (mut dice, mut seen, mut now) = (Dice(1), BTreeSet::new(), 0);
    let (mut app, mut inputs) = (App::new(Settings::default(), 1), Vec::new());
    let (mut screen, mut painter) = (Screen::new((80, 24), Colors::True), Painter::default());
    let (mut size, mut pixels) = ((80, 24), vec![0; 240 * 168]);
    let mut terminal = emulator(size);
    for step in 0..rounds * 1000 {
        let gesture = dice.pick(&[
            Gesture::Click,
            Gesture::Click,
            Gesture::OtherClick,
            Gesture::Drag,
            Gesture::Hover,
        ]);
        let (x, y) = (dice.below(size.0 + 1), dice.below(size.1 + 1));
        match dice.below(200) {
            0..3 => {
                size =
                    if dice.below(2) == 0 { (80, 24) } else { (dice.below(130), dice.below(60)) };
                screen.resize((size.0 as u16, size.1 as u16));
                terminal = emulator(size);
                pixels = vec![0; 3 * size.0 * 7 * size.1];
            }
            3..10 => inputs.push(Input::Pointer(screen.target(x as u16, y as u16), gesture)),
            10..17 => {
                inputs.push(Input::Pointer(painter.target(3 * x as i32, 7 * y as i32), gesture))
            }
            17..20 => inputs.extend([
                Input::Paste(format!("{}\n", dice.pick(LINES))),
                Input::Key(Key::typing(':'), Stroke::Tap),
            ]),
            22 => {
                inputs.push(Input::Line(dice.pick(&Vec::from_iter(screen_commands())).name.into()))
            }
            20 => inputs.push(dice.pick(&[
                || Input::Interrupted,
                || Input::Wheel(1),
                || Input::InWindow,
            ])()),
            21 if step % 3 == 0 => {
                let opened =
                    Settings::default().opener().open("", dice.pick(GAMES).as_bytes()).unwrap();
                inputs.push(Input::Reply(Reply::Opened(
                    opened.into(),
                    dice.pick(&[Purpose::Play, Purpose::Replay]),
                )));
            }
            _ => inputs.push(key(&mut dice)),
        }
        while let Some(input) = inputs.pop() {
            now += dice.pick(&[0, 10, 90, 700]);
            for effect in app.update(now, input) {
                match effect {
                    Effect::Ask(id, question) => {
                        inputs.push(Input::Reply(Reply::Answer(id, answer(question, &mut dice))))
                    }
                    Effect::Quit => app = App::new(Settings::default(), step),
                    _ => {}
                }
            }
            inputs.truncate(if dice.below(8) == 0 { 0 } else { 4 });
        }
        let view = app.view();
        show(&mut terminal, screen.draw(&view));
        if step % 50 == 0 && !view.look.cjk_width {
            let mut afresh = emulator(size);
            show(
                &mut afresh,
                Screen::new((size.0 as u16, size.1 as u16), Colors::True).draw(&view),
            );
            assert_eq!(glyphs(&terminal), glyphs(&afresh), "the changes add up to another screen");
        }
        assert!(app.next_deadline().is_none_or(|at| at >= now), "{} would spin", scene(&view));
        if step % 4 == 0 {
            painter.paint(&view, &mut pixels, 3 * size.0);
        }
        seen.insert(scene(&view));
        if step % 1000 == 999 {
            each_round();
        }
    }
    seen
}

#[test]
fn no_input_in_any_scene_panics() {
    let seen = soak(8, || {});
    for scene in [
        "",
        "Study",
        "Go",
        "Settings",
        "Keys",
        "Paused",
        "Game over",
        "blocks",
        "go",
        "replay",
        "console",
    ] {
        assert!(seen.contains(scene), "the soak never reached `{scene}`: {seen:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "takes half a minute"]
fn memory_stays_flat_through_a_long_soak() {
    let mut pages = Vec::new();
    soak(45, || {
        let statm = std::fs::read_to_string("/proc/self/statm").unwrap();
        pages.push(statm.split(' ').nth(1).unwrap().parse::<usize>().unwrap());
    });
    let (early, late) = (pages[..15].iter().max().unwrap(), pages[35..].iter().min().unwrap());
    println!("resident: at most {} kB early, at least {} kB late", 4 * early, 4 * late);
    assert!(*late < early + 1024, "{pages:?}");
}
