//! The scene in which Go is played.

use banmen_fsm::{Context, Next, State};
use banmen_go::{Color, Move, Point};

use super::{Console, Go, Menu, Page, hints};
use crate::desk::Desk;
use crate::keymap::{Command, KeySet};
use crate::session::{GoSession, Outbox, Session};
use crate::view::{Hint, Stage, View};
use crate::{Code, Gesture, Input, Key, Target};

/// The longest line that can be typed over the board; the console takes longer ones.
const TYPED: usize = 200;

impl State for Go {
    fn execute(&mut self, cx: Context<Self>, input: &Input) -> Next<Self> {
        let desk = cx.owner;
        let Session::Go(session) = &mut desk.session else { return Next::stay() };
        let out = &mut desk.out;
        match (input, input.typed().map(Key::as_typed)) {
            (&Input::Pointer(target, gesture), _) => point_at(session, target, gesture, out),
            (Input::Paste(text), _) => {
                session.typed = banmen_sheet::text::shorten(text.trim(), TYPED)
            }
            (_, Some(key)) if key.code == Code::Enter && !session.typed.is_empty() => {
                run_typed(desk)
            }
            (_, Some(key)) if !session.typed.is_empty() && type_on(&mut session.typed, key) => {}
            (_, Some(key)) if move_cursor(session, key) || input.pressed().is_none() => {}
            (_, Some(key)) if session.is_editing() && edit_by_key(session, key, out) => {}
            (_, Some(key)) => match desk.settings.keys.command(KeySet::Go, key) {
                Some(command) => return obey(command, desk),
                None if matches!(key.code, Code::Enter | Code::Char(' ')) => {
                    choose(session, session.cursor, out)
                }
                None => session.typed.extend(key.text.filter(|c| c.is_alphabetic() && !key.ctrl)),
            },
            _ => {}
        }
        Next::stay()
    }
}

fn obey(command: Command, desk: &mut Desk) -> Next<Go> {
    let Session::Go(session) = &mut desk.session else { return Next::stay() };
    let out = &mut desk.out;
    if command == Command::Edit && !session.is_editing() {
        session.begin_edit(out);
        return Next::stay();
    }
    session.end_edit(true, out);
    match command {
        Command::Pause => return Next::push(Menu::new(Page::Paused)),
        Command::Help => return Next::push(Menu::new(Page::Help(KeySet::Go))),
        Command::Console => return Next::push(Console::default()),
        Command::Quit => desk.quit(),
        Command::Pass if may_move(session, out) => _ = session.play(Move::Pass, out),
        Command::Undo => session.undo(out),
        Command::Hint => session.ask_for_hint(),
        Command::Chances => session.shows_chances = !session.shows_chances,
        Command::Count if session.game.dead().is_none() => session.ask_for_count(out),
        _ => {}
    }
    Next::stay()
}

/// Enter or a click on `point`.
fn choose(session: &mut GoSession, point: Point, out: &mut Outbox) {
    if session.is_counting() {
        session.toggle_dead(point, out);
    } else if session.is_computers_turn() && session.is_halted {
        session.is_halted = false;
    } else if may_move(session, out) {
        session.play(Move::Play(point), out);
    }
}

fn may_move(session: &GoSession, out: &mut Outbox) -> bool {
    if session.game.is_over() {
        out.say("The game is over. Undo goes back into it.");
    } else if session.is_computers_turn() {
        out.say("It is the computer's turn");
    }
    !session.game.is_over() && !session.is_computers_turn()
}

fn point_at(session: &mut GoSession, target: Target, gesture: Gesture, out: &mut Outbox) {
    let point = if let Target::Point(point) = target { Some(point) } else { None };
    let point = point.filter(|&point| session.game.size().contains(point));
    session.hover = point.filter(|_| gesture == Gesture::Hover || session.hover.is_some());
    let Some(point) = point.filter(|_| matches!(gesture, Gesture::Click | Gesture::OtherClick))
    else {
        return;
    };
    session.cursor = point;
    match (session.is_editing(), gesture) {
        (true, Gesture::Click) => place(session, next_stone(session), out),
        (true, _) => place(session, session.game.board().get(point).xor(Some(Color::White)), out),
        (false, Gesture::Click) => choose(session, point, out),
        (false, _) => {}
    }
}

fn move_cursor(session: &mut GoSession, key: Key) -> bool {
    let (dx, dy) = match key.code {
        Code::Left => (-1, 0),
        Code::Right => (1, 0),
        Code::Up => (0, -1),
        Code::Down => (0, 1),
        _ => return false,
    };
    session.cursor = session.game.size().step(session.cursor, dx, dy).unwrap_or(session.cursor);
    session.hover = None;
    true
}

fn edit_by_key(session: &mut GoSession, key: Key, out: &mut Outbox) -> bool {
    match key.text.map_or(key.code, |text| Code::Char(text.to_ascii_lowercase())) {
        Code::Char('x' | 'b') => place(session, Some(Color::Black), out),
        Code::Char('o' | 'w') => place(session, Some(Color::White), out),
        Code::Char('.') | Code::Backspace | Code::Delete => place(session, None, out),
        Code::Char(' ') => place(session, next_stone(session), out),
        Code::Char('t') => session.game.set_turn(!session.game.turn()),
        Code::Enter => session.end_edit(true, out),
        Code::Esc => session.end_edit(false, out),
        Code::Char(letter) => return letter.is_alphabetic() && !key.ctrl,
        _ => return false,
    }
    true
}

/// Empty, black, white, and round again.
fn next_stone(session: &GoSession) -> Option<Color> {
    match session.game.board().get(session.cursor) {
        None => Some(Color::Black),
        Some(Color::Black) => Some(Color::White),
        Some(Color::White) => None,
    }
}

fn place(session: &mut GoSession, stone: Option<Color>, out: &mut Outbox) {
    if let Err(illegal) = session.game.place(session.cursor, stone) {
        out.warn(illegal.explain(session.game.coordinates()));
    }
}

fn type_on(typed: &mut String, key: Key) -> bool {
    match (key.code, key.text) {
        (Code::Backspace, _) => _ = typed.pop(),
        (Code::Esc, _) => typed.clear(),
        (_, Some(text)) if !key.ctrl && !text.is_control() => {
            typed.extend((typed.len() < TYPED).then_some(text))
        }
        _ => return false,
    }
    true
}

/// A coordinate is played; anything else is a line for the console.
fn run_typed(desk: &mut Desk) {
    let Session::Go(session) = &mut desk.session else { return };
    let typed = std::mem::take(&mut session.typed);
    let typed = typed.trim();
    let is_coordinate = typed.len() > 1 && typed.chars().skip(1).all(|c| c.is_ascii_digit());
    match session.game.coordinates().point(typed) {
        Ok(point) => {
            session.cursor = point;
            choose(session, point, &mut desk.out);
        }
        Err(bad) if is_coordinate => desk.out.warn(bad),
        Err(_) if typed.eq_ignore_ascii_case("q") => desk.quit(),
        Err(_) => desk.type_line(typed),
    }
}

pub(super) fn show(desk: &Desk, view: &mut View) {
    let Session::Go(session) = &desk.session else { return };
    view.stage = Stage::Goban(session.goban().into());
    let letter = |letter, label| Hint::new(Code::Char(letter), label);
    let (first, commands): (_, &[_]) = if session.is_editing() {
        let accept = Hint::new(Code::Enter, "accept");
        let stones =
            [letter('x', "black"), letter('o', "white"), letter('.', "empty"), letter('t', "turn")];
        ([accept].into_iter().chain(stones).chain([Hint::new(Code::Esc, "cancel")]).collect(), &[])
    } else if session.game.is_over() {
        let toggle = session.is_counting().then(|| Hint::new(Code::Enter, "dead or alive"));
        (
            toggle.into_iter().collect(),
            &[(Command::Undo, "play on"), (Command::Pause, "menu"), (Command::Help, "keys")],
        )
    } else if session.is_halted && session.is_computers_turn() {
        (
            vec![Hint::new(Code::Enter, "let the computer play")],
            &[(Command::Undo, "undo"), (Command::Console, "console"), (Command::Pause, "menu")],
        )
    } else {
        let play = Hint::new(Code::Enter, "play").named("Enter/d4");
        (
            vec![play],
            &[
                (Command::Pass, "pass"),
                (Command::Undo, "undo"),
                (Command::Edit, "edit"),
                (Command::Pause, "menu"),
                (Command::Help, "keys"),
                (Command::Hint, "hint"),
            ],
        )
    };
    view.hints = [first, hints(desk, KeySet::Go, commands)].concat();
}
