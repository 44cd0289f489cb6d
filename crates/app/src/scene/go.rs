//! The scene in which Go is played.

use banmen_fsm::{Context, Next, State};
use banmen_go::{Color, Game, Point};
use banmen_room::wire::{Phase, Status};

use super::board::Pointer;
use super::pages::room;
use super::{Cue, Order, Orders, hints};
use crate::command::{Command, Page, Play, Study, Watch};
use crate::session::GoSession;
use crate::state::AppState;
use crate::view::{Hint, Stage, View};
use crate::{Code, Gesture, Input, Key};

#[derive(Default)]
pub(crate) struct Go(Pointer);

impl State for Go {
    fn execute(&mut self, cx: Context<Self>, Cue { input, state }: Cue<'_>) -> Next<Self> {
        let (orders, Some(session)) = (cx.owner, state.go()) else { return Next::stay() };
        let game = session.game();
        match (input, input.typed().map(Key::as_typed)) {
            (&Input::Pointer(target, gesture), _) => {
                let clicked = match state.is_touch() && !session.is_editing() {
                    true => self.0.touch(target, gesture, game),
                    false => self.0.point_at(target, gesture, game),
                };
                clicked.into_iter().for_each(|point| click(point, gesture, session, orders));
            }
            _ if self.0.type_on(input, game, orders) => {}
            (_, Some(key))
                if self.0.move_cursor(key, game.size().corners()) || input.pressed().is_none() => {}
            (_, Some(key)) if session.is_editing() && self.edit_by_key(key, game, orders) => {}
            (_, Some(key)) => {
                match (state.settings().keys.command(state.key_set(), key), session.why_not_move())
                {
                    (Some(Command::Play(Play::Pass)), Some(reason))
                        if session.room_phase().is_none() =>
                    {
                        orders.push(Order::Say(reason))
                    }
                    (Some(command), _) => orders.run(command.clone()),
                    _ if key.code == Code::Enter && session.room_phase() == Some(Phase::Over) => {
                        orders.run(Study::Review)
                    }
                    _ if matches!(key.code, Code::Enter | Code::Char(' ')) => {
                        // A finger's button plays only where it has aimed.
                        if !state.is_touch()
                            || self.0.hover.take().is_some()
                            || session.is_watched()
                            || session.waits_to_be_let_play()
                        {
                            orders.run(Play::Choose(game.coordinates().name(self.cursor(game))))
                        }
                    }
                    _ => self.0.begin_typing(key),
                }
            }
            _ => {}
        }
        Next::stay()
    }
}

impl Go {
    fn cursor(&self, game: &Game) -> Point {
        self.0.cursor(game.size().corners())
    }

    /// Whether `key` is one of an edit's own.
    fn edit_by_key(&self, key: Key, game: &Game, orders: &mut Orders) -> bool {
        let stone = |stone| Play::Stone(game.coordinates().name(self.cursor(game)), stone);
        orders.run(match key.code {
            _ if key.ctrl => return false,
            Code::Char('x' | 'b') => stone(Some(Color::Black)),
            Code::Char('o' | 'w') => stone(Some(Color::White)),
            Code::Char('.') | Code::Backspace | Code::Delete => stone(None),
            Code::Char(' ') => stone(next_stone(game.board().get(self.cursor(game)))),
            Code::Char('t') => Play::SwitchTurn,
            Code::Enter => Play::Edit,
            Code::Esc => Play::CancelEdit,
            Code::Char(letter) => return letter.is_alphabetic(),
            _ => return false,
        });
        true
    }

    pub(super) fn show(&self, state: &AppState, view: &mut View) {
        let Some(session) = state.go() else { return };
        let (game, mut goban) = (session.game(), session.goban(state.language()));
        let can_play = session.why_not_move().is_none() || session.is_editing();
        let is_free =
            |&point: &Point| game.size().contains(point) && game.board().get(point).is_none();
        let hover =
            self.0.hover.filter(is_free).filter(|_| can_play).map(|point| (point, game.turn()));
        goban.hover = goban.hover.or(hover);
        goban.facts.extend(state.room_game().and_then(|it| room::delay(it, state)));
        goban.cursor = (self.0.hover.is_some() == state.is_touch() && !session.is_watched())
            .then(|| self.cursor(game));
        goban.typed.clone_from(&self.0.typed);
        (view.stage, view.hints) = (Stage::Goban(goban.into()), go_hints(session, state));
    }
}

fn click(point: Point, gesture: Gesture, session: &GoSession, orders: &mut Orders) {
    let (name, stone) =
        (session.game().coordinates().name(point), session.game().board().get(point));
    match (session.is_editing(), gesture) {
        (true, Gesture::Click) => orders.run(Play::Stone(name, next_stone(stone))),
        (true, _) => orders.run(Play::Stone(name, stone.xor(Some(Color::White)))),
        (false, Gesture::Click) => orders.run(Play::Choose(name)),
        (false, _) => {}
    }
}

/// Empty, black, white, and round again.
fn next_stone(stone: Option<Color>) -> Option<Color> {
    match stone {
        None => Some(Color::Black),
        Some(Color::Black) => Some(Color::White),
        Some(Color::White) => None,
    }
}

fn go_hints(session: &GoSession, state: &AppState) -> Vec<Hint> {
    let hint = |code: Code, label| Hint::new(code, state.label(label));
    let (undo, menu) = ((Play::Undo.into(), "hint-undo"), (Play::Pause.into(), "hint-menu"));
    let keys = (Page::Keys.into(), "hint-keys");
    if session.is_editing() {
        return vec![
            hint(Code::Enter, "hint-accept"),
            hint(Code::Char('x'), "hint-black"),
            hint(Code::Char('o'), "hint-white"),
            hint(Code::Char('.'), "hint-empty"),
            hint(Code::Char('t'), "hint-turn"),
            hint(Code::Esc, "hint-cancel"),
        ];
    }
    let (enter, commands) =
        if let Some(status) = state.room_game().and_then(|it| it.status.as_ref()) {
            let (enter, commands) = room_hints(status);
            (
                enter.map(|label| hint(Code::Enter, label)),
                [commands, vec![(Page::Chat.into(), "hint-chat"), menu]].concat(),
            )
        } else if session.game().is_over() {
            let toggle = session.is_counting().then(|| hint(Code::Enter, "hint-dead-or-alive"));
            let review = (Study::Review.into(), "hint-review");
            (toggle, vec![review, (Play::Undo.into(), "hint-play-on"), menu, keys])
        } else if session.is_watched() {
            let run = if session.waits_to_be_let_play() { "hint-run" } else { "hint-pause" };
            let (step, faster) =
                ((Play::Genmove.into(), "hint-step"), (Watch::Faster.into(), "hint-faster"));
            (
                Some(hint(Code::Enter, run)),
                vec![step, faster, (Watch::Slower.into(), "hint-slower"), undo, menu],
            )
        } else if session.warning().is_some() {
            let go_on = session.waits_to_be_let_play().then(|| hint(Code::Enter, "hint-play-on"));
            (go_on, vec![(Play::Undo.into(), "hint-take-back"), menu])
        } else if session.waits_to_be_let_play() {
            (
                Some(hint(Code::Enter, "hint-let-play")),
                vec![undo, (Command::Console, "hint-console"), menu],
            )
        } else {
            let (pass, edit) = ((Play::Pass.into(), "hint-pass"), (Play::Edit.into(), "hint-edit"));
            let commands = vec![pass, undo, edit, menu, keys, (Play::Hint.into(), "hint-hint")];
            (Some(hint(Code::Enter, "hint-play").named("Enter/d4")), commands)
        };
    enter.into_iter().chain(hints(state, &commands)).collect()
}

/// What Enter does in a room, and the other commands that matter there.
fn room_hints(status: &Status) -> (Option<&'static str>, Vec<(Command, &'static str)>) {
    let both = |pass, undo| vec![(Play::Pass.into(), pass), (Play::Undo.into(), undo)];
    match (status.phase, status.seat) {
        (Phase::Over, _) => (Some("hint-review"), Vec::new()),
        (_, None) => (None, Vec::new()),
        (Phase::Counting, _) => (Some("hint-dead-or-alive"), both("hint-agree", "hint-play-on")),
        (_, Some(own)) if status.asks_undo == Some(!own) => {
            (Some("hint-play"), both("hint-pass", "hint-allow-undo"))
        }
        _ => (Some("hint-play"), both("hint-pass", "hint-take-back")),
    }
}
