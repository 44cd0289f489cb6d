//! The scene in which falling blocks are played.

use banmen_blocks::{Action, Mode, Rule, Tile};
use banmen_fsm::{Context, Next, State};

use super::{Console, Menu, Page, hints};
use crate::desk::Desk;
use crate::keymap::{Command, KeySet};
use crate::session::{BlocksSession, Outbox, Session, Start};
use crate::view::{Hint, Stage, View};
use crate::{Code, Gesture, Input, Key, Stroke, Target};

#[derive(Default)]
pub(crate) struct Blocks {
    /// Whether a mouse button went down in the well, so that dragging paints.
    is_painting: bool,
}

impl State for Blocks {
    fn execute(&mut self, cx: Context<Self>, input: &Input) -> Next<Self> {
        let desk = cx.owner;
        let Session::Blocks(session) = &mut desk.session else { return Next::stay() };
        let (out, set) = (&mut desk.out, KeySet::of(session.game.rule()));
        session.advance(desk.now, out);
        let command = match *input {
            Input::Interrupted if session.start != Start::Space && !session.is_over() => {
                Some(Command::Pause)
            }
            Input::Key(key, Stroke::Release) => {
                session.controls.release(key.code, &mut session.game);
                None
            }
            Input::Key(key, _)
                if session.practice.cursor.is_some() && paint_by_key(session, key, out) =>
            {
                None
            }
            Input::Key(key, stroke) => match desk.settings.keys.command(set, key) {
                Some(Command::Act(action)) => {
                    let is_ready = session.start == Start::Nothing
                        && !session.is_over()
                        && session.practice.cursor.is_none();
                    let game =
                        (is_ready && session.is_played_by_hand()).then_some(&mut session.game);
                    session.controls.press(desk.now, key.code, stroke, action, game);
                    None
                }
                None if key.code == Code::Char(' ') && session.is_over() => Some(Command::Restart),
                None if key.code == Code::Char(' ') && session.start == Start::Space => {
                    session.start = Start::Nothing;
                    None
                }
                command => command.filter(|it| {
                    stroke != Stroke::Repeat || matches!(it, Command::Undo | Command::Redo)
                }),
            },
            Input::Pointer(target, gesture) => {
                self.paint_by_mouse(session, target, gesture, out);
                None
            }
            _ => None,
        };
        session.advance(desk.now, out);
        // The classic game has its status bar in place of a page of results.
        let has_results = session.is_over() && session.game.rule() != Rule::Classic;
        match command {
            Some(command) if !has_results => obey(command, set, desk),
            _ if has_results => {
                session.keep_up(out);
                session.stop(out);
                Next::push(Menu::new(Page::Results))
            }
            _ => Next::stay(),
        }
    }
}

fn obey(command: Command, set: KeySet, desk: &mut Desk) -> Next<Blocks> {
    let Session::Blocks(session) = &mut desk.session else { return Next::stay() };
    let out = &mut desk.out;
    let next = match command {
        Command::Pause => Next::push(Menu::new(Page::Paused)),
        Command::Help => Next::push(Menu::new(Page::Help(set))),
        Command::Console => Next::push(Console::default()),
        Command::Queue if session.allows_help() => {
            desk.editor.set("queue ");
            Next::push(Console::for_one_line())
        }
        Command::Restart => {
            restart(desk);
            return Next::stay();
        }
        Command::Quit => {
            desk.quit();
            return Next::stay();
        }
        _ => {
            help(command, session, &desk.settings.bot, out);
            return Next::stay();
        }
    };
    session.stop(out);
    next
}

/// The key that starts the classic game again also starts its clock.
fn restart(desk: &mut Desk) {
    let was_over = matches!(&desk.session, Session::Blocks(session) if session.is_over());
    desk.restart();
    if was_over
        && let Session::Blocks(session) = &mut desk.session
        && session.start == Start::Space
    {
        session.start = Start::Nothing;
    }
}

fn help(command: Command, session: &mut BlocksSession, bot: &str, out: &mut Outbox) {
    match command {
        _ if !session.allows_help() => out.say("That key works in practice mode"),
        Command::Undo | Command::Redo => session.undo_or_redo(command == Command::Undo, out),
        Command::Hint => session.ask_for_hint(bot, out),
        Command::Solve => session.ask_for_perfect_clear(out),
        Command::Gravity => session.switch_gravity(out),
        Command::Edit if session.practice.cursor.take().is_none() => {
            session.controls.release_all(&mut session.game);
            session.practice.cursor = Some((0, 0));
        }
        _ => {}
    }
}

/// Whether `key` is one of painting's own.
fn paint_by_key(session: &mut BlocksSession, key: Key, out: &mut Outbox) -> bool {
    let Some((x, y)) = session.practice.cursor else { return false };
    let (right, top) = (session.game.width() as i32 - 1, session.game.height() as i32 - 1);
    let brush = key.text.and_then(Tile::from_letter);
    match key.code {
        Code::Left => session.practice.cursor = Some(((x - 1).max(0), y)),
        Code::Right => session.practice.cursor = Some(((x + 1).min(right), y)),
        Code::Down => session.practice.cursor = Some((x, (y - 1).max(0))),
        Code::Up => session.practice.cursor = Some((x, (y + 1).min(top))),
        Code::Enter | Code::Esc => session.practice.cursor = None,
        Code::Backspace | Code::Delete => session.paint((x, y), None, out),
        Code::Char(' ') => {
            let is_empty = session.game.board().get((x, y)).is_none();
            session.paint((x, y), is_empty.then_some(session.practice.brush), out);
        }
        _ => {
            let Some(brush) = brush else { return false };
            session.practice.brush = brush;
            session.paint((x, y), Some(brush), out);
        }
    }
    true
}

impl Blocks {
    fn paint_by_mouse(
        &mut self,
        session: &mut BlocksSession,
        target: Target,
        gesture: Gesture,
        out: &mut Outbox,
    ) {
        let cell = if let Target::Cell(cell) = target { Some(cell) } else { None };
        let may_paint = session.game.mode() == Mode::Practice || session.practice.cursor.is_some();
        if matches!(gesture, Gesture::Click | Gesture::OtherClick) {
            let fills = gesture == Gesture::Click
                && cell.is_some_and(|it| session.game.board().get(it).is_none());
            session.practice.trail = fills.then_some(session.practice.brush);
            self.is_painting = may_paint && cell.is_some();
        }
        if let Some(cell) = cell.filter(|_| self.is_painting && gesture != Gesture::Hover) {
            session.paint(cell, session.practice.trail, out);
        }
    }
}

pub(super) fn show(desk: &Desk, view: &mut View) {
    let Session::Blocks(session) = &desk.session else { return };
    view.stage = Stage::Wells(session.wells(&desk.settings, &desk.scores));
    let act = |action, label| (Command::Act(action), label);
    let set = KeySet::of(session.game.rule());
    let commands: &[_] = match session.game.mode() {
        Mode::Watch => &[],
        Mode::Practice => &[
            (Command::Undo, "undo"),
            (Command::Restart, "retry"),
            (Command::Edit, "paint"),
            (Command::Queue, "queue"),
            (Command::Hint, "hint"),
            (Command::Solve, "perfect clear?"),
        ],
        _ => &[
            act(Action::Left, "move"),
            act(Action::Cw, "turn"),
            act(Action::Ccw, "turn back"),
            act(Action::Drop, "drop"),
            act(Action::Hold, "hold"),
        ],
    };
    view.hints = hints(
        desk,
        set,
        &[commands, &[(Command::Pause, "pause"), (Command::Help, "keys")]].concat(),
    );
    if let Some(hint) = view.hints.first_mut().filter(|hint| hint.key == Code::Left.into()) {
        "←→".clone_into(&mut hint.name);
    }
    if session.practice.cursor.is_some() {
        let moves = Hint::new(Code::Right, "move").named("Arrows");
        view.hints = vec![
            moves,
            Hint::new(Code::Char(' '), "fill or empty"),
            Hint::new(Code::Enter, "done"),
        ];
    }
}

pub(super) fn deadline(desk: &Desk) -> Option<u64> {
    let Session::Blocks(session) = &desk.session else { return None };
    session.deadline(desk.is_window)
}
