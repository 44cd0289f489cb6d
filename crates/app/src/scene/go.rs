//! The scene in which Go is played.

use banmen_fsm::{Context, Next, State};
use banmen_go::{Color, Game, Point};
use banmen_sheet::text::shorten;

use super::{Cue, Order, Orders, hints};
use crate::command::{Command, Page, Play};
use crate::session::GoSession;
use crate::state::AppState;
use crate::view::{Hint, Stage, View};
use crate::{Code, Gesture, Input, Key, Target};

/// The longest line that can be typed over the board; the console takes longer ones.
const TYPED: usize = 200;

#[derive(Default)]
pub(crate) struct Go {
    /// The point that the keys are on, once they have left the centre.
    cursor: Option<Point>,
    hover: Option<Point>,
    typed: String,
}

impl State for Go {
    fn execute(&mut self, cx: Context<Self>, Cue { input, state }: Cue<'_>) -> Next<Self> {
        let (orders, Some(session)) = (cx.owner, state.go()) else { return Next::stay() };
        let game = session.game();
        match (input, input.typed().map(Key::as_typed)) {
            (&Input::Pointer(target, gesture), _) => {
                self.point_at(target, gesture, session, orders)
            }
            (Input::Paste(text), _) => self.typed = shorten(text.trim(), TYPED),
            (_, Some(key)) if key.code == Code::Enter && !self.typed.is_empty() => {
                self.enter_typed(game, orders)
            }
            (_, Some(key)) if !self.typed.is_empty() && self.type_on(key) => {}
            (_, Some(key)) if self.move_cursor(key, game) || input.pressed().is_none() => {}
            (_, Some(key)) if session.is_editing() && self.edit_by_key(key, game, orders) => {}
            (_, Some(key)) => {
                match (state.settings().keys.command(state.key_set(), key), session.why_not_move())
                {
                    (Some(Command::Play(Play::Pass)), Some(reason)) => {
                        orders.push(Order::Say(reason))
                    }
                    (Some(command), _) => orders.run(command.clone()),
                    _ if matches!(key.code, Code::Enter | Code::Char(' ')) => {
                        orders.run(Play::Choose(self.name(game)))
                    }
                    _ => self.typed.extend(key.text.filter(|c| c.is_alphabetic() && !key.ctrl)),
                }
            }
            _ => {}
        }
        Next::stay()
    }
}

impl Go {
    fn cursor(&self, game: &Game) -> Point {
        let size = game.size();
        self.cursor
            .filter(|&it| size.contains(it))
            .unwrap_or(Point::new(size.width() / 2, size.height() / 2))
    }

    fn name(&self, game: &Game) -> String {
        game.coordinates().name(self.cursor(game))
    }

    fn point_at(
        &mut self,
        target: Target,
        gesture: Gesture,
        session: &GoSession,
        orders: &mut Orders,
    ) {
        let (game, point) =
            (session.game(), if let Target::Point(it) = target { Some(it) } else { None });
        let point = point.filter(|&point| game.size().contains(point));
        self.hover = point.filter(|_| gesture == Gesture::Hover || self.hover.is_some());
        let Some(point) = point.filter(|_| matches!(gesture, Gesture::Click | Gesture::OtherClick))
        else {
            return;
        };
        self.cursor = Some(point);
        let (name, stone) = (self.name(game), game.board().get(point));
        match (session.is_editing(), gesture) {
            (true, Gesture::Click) => orders.run(Play::Stone(name, next_stone(stone))),
            (true, _) => orders.run(Play::Stone(name, stone.xor(Some(Color::White)))),
            (false, Gesture::Click) => orders.run(Play::Choose(name)),
            (false, _) => {}
        }
    }

    fn move_cursor(&mut self, key: Key, game: &Game) -> bool {
        let (dx, dy) = match key.code {
            Code::Left => (-1, 0),
            Code::Right => (1, 0),
            Code::Up => (0, -1),
            Code::Down => (0, 1),
            _ => return false,
        };
        (self.cursor, self.hover) =
            (game.size().step(self.cursor(game), dx, dy).or(self.cursor), None);
        true
    }

    /// Whether `key` is one of an edit's own.
    fn edit_by_key(&self, key: Key, game: &Game, orders: &mut Orders) -> bool {
        let stone = |stone| Play::Stone(self.name(game), stone);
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

    fn type_on(&mut self, key: Key) -> bool {
        match (key.code, key.text) {
            (Code::Backspace, _) => _ = self.typed.pop(),
            (Code::Esc, _) => self.typed.clear(),
            (_, Some(text)) if !key.ctrl && !text.is_control() => {
                self.typed.extend((self.typed.len() < TYPED).then_some(text));
            }
            _ => return false,
        }
        true
    }

    /// A coordinate is played; anything else is a line for the console.
    fn enter_typed(&mut self, game: &Game, orders: &mut Orders) {
        let typed = std::mem::take(&mut self.typed).trim().to_owned();
        let point = game.coordinates().point(&typed).ok();
        self.cursor = point.or(self.cursor);
        if point.is_some() || typed.len() > 1 && typed.chars().skip(1).all(|c| c.is_ascii_digit()) {
            orders.run(Play::Choose(typed));
        } else if typed.eq_ignore_ascii_case("q") {
            orders.run(Command::Quit);
        } else {
            orders.push(Order::Type(typed));
        }
    }

    pub(super) fn show(&self, state: &AppState, view: &mut View) {
        let Some(session) = state.go() else { return };
        let (game, mut goban) = (session.game(), session.goban(state.language()));
        let can_play = session.why_not_move().is_none() || session.is_editing();
        let is_free =
            |&point: &Point| game.size().contains(point) && game.board().get(point).is_none();
        goban.hover =
            self.hover.filter(is_free).filter(|_| can_play).map(|point| (point, game.turn()));
        goban.cursor = self.hover.is_none().then(|| self.cursor(game));
        goban.typed.clone_from(&self.typed);
        (view.stage, view.hints) = (Stage::Goban(goban.into()), go_hints(session, state));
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
    let (enter, commands) = if session.game().is_over() {
        let toggle = session.is_counting().then(|| hint(Code::Enter, "hint-dead-or-alive"));
        (toggle, vec![(Play::Undo.into(), "hint-play-on"), menu, keys])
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
