//! The scene in which a record of Go is studied. The arrows walk the tree, or after Enter point at
//! the board.

use banmen_fsm::{Context, Next, State};
use banmen_go::Point;

use super::board::Pointer;
use super::{Cue, Orders, hints};
use crate::command::{self, Command, Page, Play, Watch, entry};
use crate::keymap::KeySet;
use crate::session::StudySession;
use crate::state::AppState;
use crate::view::{Goban, Hint, Stage, Tool, View};
use crate::{Code, Gesture, Input, Key, Target};

#[derive(Default)]
pub(crate) struct Study {
    pointer: Pointer,
    has_cursor: bool,
    /// Whether the mouse is over the comment, so that the wheel turns its pages.
    is_over_note: bool,
}

impl State for Study {
    fn execute(&mut self, cx: Context<Self>, Cue { input, state }: Cue<'_>) -> Next<Self> {
        let (orders, Some(session)) = (cx.owner, state.study()) else { return Next::stay() };
        match (input, input.typed().map(Key::as_typed)) {
            (&Input::Pointer(target @ Target::Point(_), gesture), _) if state.is_touch() => {
                let chosen = self.pointer.touch(target, gesture, session.game());
                self.has_cursor = chosen.is_none();
                chosen
                    .into_iter()
                    .for_each(|it| orders.run(Play::Choose(session.game().coordinates().name(it))));
            }
            (&Input::Pointer(target, gesture), _) => {
                self.point_at(target, gesture, session, orders)
            }
            (&Input::Wheel(notches), _) if self.is_over_note => {
                orders.run(command::Study::Scroll(notches.signum()));
            }
            (Input::Wheel(..0), _) => orders.run(Watch::Back),
            (Input::Wheel(_), _) => orders.run(Watch::Forward),
            _ if self.pointer.type_on(input, session.game(), orders) => {}
            (_, Some(key))
                if self.points(session) && self.pointer.move_cursor(key, session.part()) => {}
            (_, Some(key)) => match state.settings().keys.command(KeySet::Study, key) {
                Some(Command::Watch(watch)) if *watch != Watch::TakeOver => {
                    orders.run(watch.clone())
                }
                _ if input.pressed().is_none() => {}
                _ if key.code == Code::Esc && self.has_cursor => {
                    (self.has_cursor, self.pointer.hover) = (false, None)
                }
                Some(command) => orders.run(command.clone()),
                None if key.code == Code::Enter && self.points(session) => {
                    let cursor = self.pointer.cursor(session.part());
                    orders.run(Play::Choose(session.game().coordinates().name(cursor)));
                    if state.is_touch() {
                        (self.has_cursor, self.pointer.hover) = (false, None);
                    }
                }
                None if key.code == Code::Enter => {
                    (self.has_cursor, self.pointer.hover) = (true, None)
                }
                None => self.pointer.begin_typing(key),
            },
            _ => {}
        }
        Next::stay()
    }
}

impl Study {
    /// Whether the arrows point at the board.
    fn points(&self, session: &StudySession) -> bool {
        self.has_cursor || session.waits_for_a_move()
    }

    fn point_at(
        &mut self,
        target: Target,
        gesture: Gesture,
        session: &StudySession,
        orders: &mut Orders,
    ) {
        let game = session.game();
        let clicked =
            self.pointer.point_at(target, gesture, game).map(|it| game.coordinates().name(it));
        self.is_over_note = target == Target::Note;
        match (clicked, target, gesture) {
            (Some(name), _, Gesture::Click) => orders.run(Play::Choose(name)),
            (Some(name), ..) => orders.run(command::Study::Erase(name)),
            (_, Target::Timeline(part), Gesture::Click | Gesture::Drag) => {
                orders.run(Watch::Seek(100.0 * f64::from(part.clamp(0.0, 1.0))));
            }
            (_, Target::Step(step), Gesture::Click) => {
                orders.run(Command::Line(entry("goto", game.address_of(step))));
            }
            (_, Target::Tool(tool), Gesture::Click) => orders.run(command::Study::Tool(Some(tool))),
            (_, Target::Note, Gesture::Click) => orders.run(command::Study::Scroll(1)),
            _ => {}
        }
    }

    pub(super) fn show(&self, state: &AppState, view: &mut View) {
        let Some(session) = state.study() else { return };
        let (game, hover) = (session.game(), self.pointer.hover);
        let cursor = self.points(session).then(|| self.pointer.cursor(session.part()));
        let typed = game.coordinates().point(&self.pointer.typed).ok();
        let mut goban = session.goban(typed.or(hover).or(cursor), state.language());
        let color = match session.tool() {
            Tool::Black => Some(banmen_go::Color::Black),
            Tool::White => Some(banmen_go::Color::White),
            tool => (tool == Tool::Move).then_some(game.turn()),
        };
        let is_free = |&it: &Point| goban.shows(it) && goban.spots[it].stone.is_none();
        goban.hover = hover.filter(is_free).zip(color);
        goban.cursor = cursor.filter(|_| hover.is_some() == state.is_touch());
        goban.typed.clone_from(&self.pointer.typed);
        if let (index, count @ 2..) = state.place_in_collection() {
            let place = banmen_language::msg!("out-of", part = index + 1, whole = count);
            let label = if session.is_problem() { "fact-problem" } else { "fact-game" };
            goban.facts.insert(goban.facts_in_terms, (state.label(label), state.text(&place)));
        }
        view.hints = self.hints(session, &goban, state);
        view.stage = Stage::Goban(goban.into());
    }

    fn hints(&self, session: &StudySession, goban: &Goban, state: &AppState) -> Vec<Hint> {
        use command::Study::*;
        let hint = |code: Code, label| Hint::new(code, state.label(label));
        let (play, step) =
            (hint(Code::Enter, "hint-play").named("Enter/d4"), hint(Code::Right, "hint-step"));
        let (again, help) = ((TryAgain.into(), "hint-try-again"), (Play::Hint.into(), "hint-hint"));
        let (first, mut commands): (_, Vec<(Command, _)>) = match () {
            () if session.is_problem() => {
                (vec![play], vec![again, help, (NextGame.into(), "hint-next")])
            }
            () if session.is_guessing() => (vec![play], vec![help, (Guess.into(), "hint-stop")]),
            () if session.waits_for_a_move() => {
                (vec![play], vec![help, (NextMistake.into(), "hint-mistake")])
            }
            () if self.has_cursor => {
                let mark = hint(Code::Enter, "hint-mark").named("Enter/d4");
                let enter = if session.tool() == crate::view::Tool::Move { play } else { mark };
                let commands = [(Tool(None).into(), "hint-tool"), (Play::Undo.into(), "hint-undo")];
                return [vec![enter, hint(Code::Esc, "hint-done")], hints(state, &commands)]
                    .concat();
            }
            () if session.has_review() => {
                let commands = vec![
                    (NextMistake.into(), "hint-mistake"),
                    again,
                    (Analyse.into(), "hint-analyse"),
                ];
                (vec![step.named("←→")], commands)
            }
            () => {
                let commands =
                    vec![(Analyse.into(), "hint-analyse"), (Review.into(), "hint-review")];
                let point = (!state.is_touch()).then(|| hint(Code::Enter, "hint-point"));
                (Vec::from_iter([step.named("←→")].into_iter().chain(point)), commands)
            }
        };
        commands.extend([(Play::Pause.into(), "hint-menu"), (Page::Keys.into(), "hint-keys")]);
        commands.extend((!goban.note.is_empty()).then(|| (Scroll(1).into(), "hint-scroll")));
        [first, hints(state, &commands)].concat()
    }
}
