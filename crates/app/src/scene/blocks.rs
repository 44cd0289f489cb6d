//! The scene in which falling blocks are played.

use banmen_blocks::{Action, Cell, Game, Mode, Tile};
use banmen_fsm::{Context, Next, State};
use banmen_language::msg;

use super::pages::room;
use super::{Cue, Order, Orders, hints};
use crate::command::{Begin, Command, Page, Play, entry};
use crate::session::BlocksSession;
use crate::state::AppState;
use crate::view::{Hint, Stage, View};
use crate::{Code, Gesture, Input, Key, Stroke, Target};

pub(crate) struct Blocks {
    /// The cell that the keys paint.
    cursor: Cell,
    brush: Tile,
    /// While a mouse button that went down in the well is held: what dragging leaves behind.
    trail: Option<Option<Tile>>,
    /// The cell that it was last in.
    dragged: Option<Cell>,
}

impl Default for Blocks {
    fn default() -> Self {
        Self { cursor: (0, 0), brush: Tile::Grey, trail: None, dragged: None }
    }
}

impl State for Blocks {
    fn execute(&mut self, cx: Context<Self>, Cue { input, state }: Cue<'_>) -> Next<Self> {
        let (orders, Some(session)) = (cx.owner, state.blocks()) else { return Next::stay() };
        match *input {
            // The keys come up, and the game goes on.
            Input::Interrupted if session.is_in_room() => {
                [Play::Pause, Play::Resume].into_iter().for_each(|it| orders.run(it))
            }
            Input::Interrupted if !session.waits_for_player() && !session.is_over() => {
                orders.run(Play::Pause)
            }
            Input::Key(key, Stroke::Release) => orders.run(Play::KeyUp(key.code)),
            Input::Key(key, _)
                if session.is_editing() && self.paint_by_key(key, session.game(), orders) => {}
            Input::Key(key, stroke) => press(key, stroke, session, state, orders),
            Input::Pointer(target, gesture) => {
                self.paint_by_mouse(target, gesture, session, orders)
            }
            _ => {}
        }
        Next::stay()
    }
}

fn press(key: Key, stroke: Stroke, session: &BlocksSession, state: &AppState, orders: &mut Orders) {
    let is_space = key.code == Code::Char(' ');
    let command = match state.settings().keys.command(state.key_set(), key) {
        Some(&Command::Play(Play::Act(action))) => {
            return orders.run(Play::Key(action, key.code, stroke));
        }
        Some(&Command::Play(Play::Second(action, _))) => {
            return orders.run(Play::Second(action, Some((key.code, stroke))));
        }
        Some(command) => command,
        None if is_space && session.is_over() => &Command::Restart,
        None if is_space => &Command::Play(Play::Ready),
        None => return,
    };
    let repeats = matches!(command, Command::Play(Play::Undo | Play::Redo));
    let is_help = repeats
        || matches!(
            command,
            Command::Play(Play::Hint | Play::Solve | Play::Gravity | Play::Edit)
                | Command::Play(Play::Peek | Play::NextSolution | Play::PreviousSolution)
                | Command::Open(Page::Queue)
                | Command::Begin(Begin::Training(_))
        );
    if is_help && !session.allows_help() {
        orders.push(Order::Say(msg!("key-is-for-practice")));
    } else if stroke != Stroke::Repeat || repeats {
        orders.run(command.clone());
        // The key that starts the classic game again also starts its clock.
        if *command == Command::Restart && session.is_over() {
            orders.run(Play::Ready);
        }
    }
}

fn paint(game: &Game, (x, y): Cell, tile: Option<Tile>, orders: &mut Orders) {
    if game.board().get((x, y)) != tile {
        orders.run(Command::Line(entry(
            "paint",
            format!("{x} {y} {}", tile.map_or('.', Tile::letter)),
        )));
    }
}

/// The cells of a straight line, since a quick mouse is not reported in each.
fn stroke(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs());
    let along = move |from: i32, to: i32, step: i32| {
        from + ((to - from) as f32 * step as f32 / steps.max(1) as f32).round() as i32
    };
    (0..=steps).map(move |step| (along(from.0, to.0, step), along(from.1, to.1, step)))
}

impl Blocks {
    /// Whether `key` is one of painting's own.
    fn paint_by_key(&mut self, key: Key, game: &Game, orders: &mut Orders) -> bool {
        let ((x, y), right, top) = (self.cursor, game.width() as i32 - 1, game.height() as i32 - 1);
        match (key.code, key.text.and_then(Tile::from_letter)) {
            (Code::Left, _) => self.cursor = ((x - 1).max(0), y),
            (Code::Right, _) => self.cursor = ((x + 1).min(right), y),
            (Code::Down, _) => self.cursor = (x, (y - 1).max(0)),
            (Code::Up, _) => self.cursor = (x, (y + 1).min(top)),
            (Code::Enter | Code::Esc, _) => orders.run(Play::Edit),
            (Code::Backspace | Code::Delete, _) => paint(game, (x, y), None, orders),
            (Code::Char(' '), _) => {
                paint(game, (x, y), game.board().get((x, y)).xor(Some(self.brush)), orders)
            }
            (_, Some(brush)) => {
                self.brush = brush;
                paint(game, (x, y), Some(brush), orders);
            }
            (_, None) => return false,
        }
        true
    }

    fn paint_by_mouse(
        &mut self,
        target: Target,
        gesture: Gesture,
        session: &BlocksSession,
        orders: &mut Orders,
    ) {
        let (game, cell) =
            (session.game(), if let Target::Cell(cell) = target { Some(cell) } else { None });
        if matches!(gesture, Gesture::Click | Gesture::OtherClick) {
            let fills = |cell| gesture == Gesture::Click && game.board().get(cell).is_none();
            let may_paint = game.mode() == Mode::Practice || session.is_editing();
            self.trail = cell.filter(|_| may_paint).map(|cell| fills(cell).then_some(self.brush));
        }
        if let Some((cell, tile)) = cell.zip(self.trail).filter(|_| gesture != Gesture::Hover) {
            let from = self.dragged.filter(|_| gesture == Gesture::Drag).unwrap_or(cell);
            stroke(from, cell).for_each(|cell| paint(game, cell, tile, orders));
        }
        self.dragged = cell;
    }

    pub(super) fn show(&self, state: &AppState, view: &mut View) {
        let Some(session) = state.blocks() else { return };
        let mut wells = session.wells(state.settings(), state.scores());
        wells[0].rates.extend(state.room_game().and_then(|it| room::delay(it, state)));
        if session.is_editing() {
            wells[0].cursor = Some(self.cursor);
            wells[0].note = state.text(&msg!("painting", tile = self.brush.letter()));
            view.hints = vec![
                Hint::new(Code::Right, state.label("hint-move")).named(state.label("arrows")),
                Hint::new(Code::Char(' '), state.label("hint-fill")),
                Hint::new(Code::Enter, state.label("hint-done")),
            ];
        } else {
            view.hints = playing_hints(session, state);
        }
        view.stage = Stage::Wells(wells);
    }
}

fn playing_hints(session: &BlocksSession, state: &AppState) -> Vec<Hint> {
    let act = |action, label| (Play::Act(action).into(), label);
    let mut shown = match session.game().mode() {
        _ if session.round().is_some() => hints(
            state,
            &[
                act(Action::Hold, "hint-hold"),
                (Play::Hint.into(), "hint-show-me"),
                (Command::Restart, "hint-next-round"),
            ],
        ),
        _ if session.is_in_room() => {
            let keys = [
                (Page::Chat.into(), "hint-chat"),
                (Play::Pause.into(), "hint-menu"),
                (Page::Keys.into(), "hint-keys"),
            ];
            return hints(state, &keys);
        }
        _ if session.is_at_one_keyboard() => hints(
            state,
            &[
                act(Action::Drop, "hint-drop"),
                act(Action::Cw, "hint-rotate"),
                act(Action::Hold, "hint-hold"),
                (Play::Second(Action::Drop, None).into(), "hint-drop"),
                (Play::Second(Action::Cw, None).into(), "hint-rotate"),
                (Play::Second(Action::Hold, None).into(), "hint-hold"),
            ],
        ),
        Mode::Watch => Vec::new(),
        Mode::Practice => hints(
            state,
            &[
                (Play::Undo.into(), "hint-undo"),
                (Command::Restart, "hint-retry"),
                (Play::Edit.into(), "hint-paint"),
                (Page::Queue.into(), "hint-queue"),
                (Play::Hint.into(), "hint-hint"),
                (Play::Solve.into(), "hint-perfect-clear"),
                (Play::NextSolution.into(), "hint-solutions"),
            ],
        ),
        _ if !session.game().rules().is_guideline() => hints(
            state,
            &[
                act(Action::Left, "hint-move"),
                act(Action::Down, "hint-down"),
                act(Action::Cw, "hint-rotate"),
                act(Action::Ccw, "hint-rotate-left"),
            ],
        ),
        _ => hints(
            state,
            &[
                act(Action::Left, "hint-move"),
                act(Action::Cw, "hint-rotate"),
                act(Action::Ccw, "hint-rotate-left"),
                act(Action::Drop, "hint-drop"),
                act(Action::Hold, "hint-hold"),
            ],
        ),
    };
    shown.extend(hints(
        state,
        &[(Play::Pause.into(), "hint-pause"), (Page::Keys.into(), "hint-keys")],
    ));
    if let Some(hint) = shown.first_mut().filter(|hint| hint.key == Code::Left.into()) {
        "←→".clone_into(&mut hint.name);
    }
    shown
}
