//! Pointing at a Go board: by the mouse, by the arrows, or by typing a coordinate.

use banmen_go::{Game, Point};
use banmen_sheet::text::{fold, shorten};

use super::{Order, Orders};
use crate::command::{Command, Play};
use crate::{Code, Gesture, Input, Key, Target};

/// The longest line that can be typed over the board; the console takes longer ones.
const TYPED: usize = 200;

#[derive(Default)]
pub(super) struct Pointer {
    /// The point that the keys are on, once they have left the centre.
    cursor: Option<Point>,
    pub(super) hover: Option<Point>,
    pub(super) typed: String,
}

impl Pointer {
    /// The point that the keys are on, within the `part` of the board that is shown.
    pub(super) fn cursor(&self, [first, last]: [Point; 2]) -> Point {
        let middle = Point::new(first.x.midpoint(last.x + 1), first.y.midpoint(last.y + 1));
        let Point { x, y } = self.cursor.unwrap_or(middle);
        Point::new(x.clamp(first.x, last.x), y.clamp(first.y, last.y))
    }

    /// The point that has been clicked, if one has.
    pub(super) fn point_at(
        &mut self,
        target: Target,
        gesture: Gesture,
        game: &Game,
    ) -> Option<Point> {
        let point = if let Target::Point(point) = target { Some(point) } else { None };
        let point = point.filter(|&point| game.size().contains(point));
        self.hover = point.filter(|_| gesture == Gesture::Hover || self.hover.is_some());
        let clicked = point.filter(|_| matches!(gesture, Gesture::Click | Gesture::OtherClick));
        self.cursor = clicked.or(self.cursor);
        clicked
    }

    /// The same for a finger, which is wider than a point: a tap or a drag aims, and a second tap there chooses.
    pub(super) fn touch(&mut self, target: Target, gesture: Gesture, game: &Game) -> Option<Point> {
        let Target::Point(point) = target else { return None };
        let point =
            Some(point).filter(|&it| game.size().contains(it) && gesture != Gesture::Hover)?;
        let is_chosen = gesture == Gesture::Click && self.hover == Some(point);
        (self.cursor, self.hover) = (Some(point), (!is_chosen).then_some(point));
        is_chosen.then_some(point)
    }

    /// Says whether `key` is an arrow.
    pub(super) fn move_cursor(&mut self, key: Key, part: [Point; 2]) -> bool {
        let Point { x, y } = self.cursor(part);
        let next = match key.code {
            _ if key.ctrl => return false,
            Code::Left => Point::new(x.saturating_sub(1), y),
            Code::Right => Point::new(x + 1, y),
            Code::Up => Point::new(x, y.saturating_sub(1)),
            Code::Down => Point::new(x, y + 1),
            _ => return false,
        };
        (self.cursor, self.hover) = (Some(next), None);
        true
    }

    /// Says whether `input` went into a line that is being typed, or ended it.
    pub(super) fn type_on(&mut self, input: &Input, game: &Game, orders: &mut Orders) -> bool {
        match (input, input.typed().map(Key::as_typed).filter(|_| !self.typed.is_empty())) {
            (Input::Paste(text), _) => self.typed = shorten(text.trim(), TYPED),
            (_, Some(key)) if key.code == Code::Enter => self.enter_typed(game, orders),
            (_, Some(key)) if key.code == Code::Backspace => _ = self.typed.pop(),
            (_, Some(key)) if key.code == Code::Esc => self.typed.clear(),
            (_, Some(Key { ctrl: false, text: Some(text), .. })) if !text.is_control() => {
                self.typed.extend((self.typed.len() < TYPED).then_some(text));
            }
            _ => return false,
        }
        true
    }

    /// A letter begins a line.
    pub(super) fn begin_typing(&mut self, key: Key) {
        self.typed.extend(key.text.filter(|c| c.is_alphabetic() && !key.ctrl));
    }

    /// A coordinate is played; anything else is a line for the console.
    fn enter_typed(&mut self, game: &Game, orders: &mut Orders) {
        let typed = std::mem::take(&mut self.typed).trim().to_owned();
        let point = game.coordinates().point(&fold(&typed)).ok();
        let typed = if point.is_some() { fold(&typed) } else { typed };
        self.cursor = point.or(self.cursor);
        if point.is_some() || typed.len() > 1 && typed.chars().skip(1).all(|c| c.is_ascii_digit()) {
            orders.run(Play::Choose(typed));
        } else if typed.eq_ignore_ascii_case("q") {
            orders.run(Command::Quit);
        } else {
            orders.push(Order::Type(typed));
        }
    }
}
