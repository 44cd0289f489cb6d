//! The tools of one frame. Lengths are given in the units of the natural size, and scaled here.

use banmen_app::Target;
use banmen_app::view::{self, Fact, Look};
use banmen_go::Point;

use crate::art::{Art, Subject};
use crate::canvas::{Area, Canvas};
use crate::text::{Face, Font, Type};
use crate::theme::{ACCENT, CARD, MUTED, SKY_BOTTOM, SKY_TOP, TEXT};

/// What a click in an area means.
#[derive(Clone, Copy)]
pub(crate) enum Zone {
    Is(Target),
    /// A well, with cells of this many pixels.
    Well(i32),
    /// A Go board from this point on, with this many pixels to a point.
    Goban(Point, i32),
    Timeline,
    /// The cursor of a text field.
    Caret,
}

impl Zone {
    pub(crate) fn target(self, area: Area, x: i32, y: i32) -> Target {
        match self {
            Self::Is(target) => target,
            Self::Caret => Target::Nothing,
            Self::Well(cell) => Target::Cell((x / cell, (area.height - 1 - y) / cell)),
            Self::Goban(first, step) => {
                Target::Point(Point::new(first.x + (x / step) as u8, first.y + (y / step) as u8))
            }
            Self::Timeline => Target::Timeline(x as f32 / (area.width - 1).max(1) as f32),
        }
    }
}

/// Which layout suits the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Screen {
    Roomy,
    /// A phone held upright. It is at least 400 wide.
    Narrow,
    /// A phone on its side. It is at least 360 high.
    Short,
}

impl Screen {
    /// That of `area`, with its scale. `fit` is the scale at which the natural layout would fill it.
    pub(crate) fn of(area: Area, fit: f32, pixel_ratio: Option<f32>) -> (Self, f32) {
        let (width, height) = (area.width as f32, area.height as f32);
        match pixel_ratio.filter(|ratio| fit < 0.7 * ratio) {
            None => (Self::Roomy, fit),
            Some(ratio) if width < 1.4 * height => {
                (Self::Narrow, ratio.min(width / 400.0).min(height / 360.0))
            }
            Some(ratio) => (Self::Short, ratio.min(height / 360.0).min(width / 680.0)),
        }
    }
}

pub(crate) struct Frame<'a> {
    pub(crate) canvas: Canvas<'a>,
    pub(crate) art: &'a mut Art,
    pub(crate) type_case: &'a mut Type,
    pub(crate) zones: &'a mut Vec<(Area, Zone)>,
    pub(crate) scale: f32,
    pub(crate) screen: Screen,
    pub(crate) look: Look,
}

impl Frame<'_> {
    /// `length` in pixels.
    pub(super) fn px(&self, length: i32) -> i32 {
        ((length as f32 * self.scale).round() as i32).max(length.signum())
    }

    pub(super) fn is_small(&self) -> bool {
        self.screen != Screen::Roomy
    }

    pub(super) fn plain(&self, size: i32, color: u32) -> Font {
        Font { face: Face::Plain, size: self.px(size), color }
    }

    pub(super) fn bold(&self, size: i32, color: u32) -> Font {
        Font { face: Face::Bold, ..self.plain(size, color) }
    }

    pub(super) fn width(&mut self, text: &str, font: Font) -> i32 {
        self.type_case.width(text, font)
    }

    /// Writes from `x` on the line whose middle is `y`, and returns where the text ends.
    pub(super) fn left(&mut self, x: i32, y: i32, text: &str, font: Font) -> i32 {
        self.type_case.draw(&mut self.canvas, (x, y), text, font)
    }

    /// Writes up to `x`, and returns where the text starts.
    pub(super) fn right(&mut self, x: i32, y: i32, text: &str, font: Font) -> i32 {
        let x = x - self.width(text, font);
        self.left(x, y, text, font);
        x
    }

    pub(super) fn centre(&mut self, (x, y): (i32, i32), text: &str, font: Font) {
        let x = x - self.width(text, font) / 2;
        self.left(x, y, text, font);
    }

    /// `font`, made small enough for `text` to fit in `room`.
    pub(super) fn fitted(&mut self, text: &str, room: i32, font: Font) -> Font {
        let size = font.size * room.max(0) / self.width(text, font).max(1);
        Font { size: size.clamp(1, font.size.max(1)), ..font }
    }

    pub(super) fn wrap(&mut self, text: &str, room: i32, font: Font) -> Vec<String> {
        let type_case = std::cell::RefCell::new(&mut *self.type_case);
        view::wrap(text, room as f32, |line| type_case.borrow_mut().width(line, font) as f32)
    }

    /// Writes as much of `text` as fits in `area`, and returns the top of the room that is left.
    pub(super) fn paragraph(&mut self, area: Area, text: &str, font: Font) -> i32 {
        let (mut y, step) = (area.y, font.size * 3 / 2);
        for line in self.wrap(text, area.width, font) {
            if y + step <= area.bottom() {
                self.left(area.x, y + step / 2, &line, font);
                y += step;
            }
        }
        y
    }

    /// A label at the left of `area`, and its figure at the right.
    pub(super) fn fact(&mut self, area: Area, y: i32, (label, figure): &Fact, size: i32) {
        let end = self.left(area.x, y, label, self.plain(size, MUTED));
        let font = self.fitted(figure, area.right() - end - self.px(6), self.bold(size, TEXT));
        self.right(area.right(), y, figure, font);
    }

    /// A line that is being typed, with the cursor between its halves and always in sight.
    pub(super) fn field(&mut self, area: Area, before: &str, after: &str, font: Font) {
        let (y, caret) = (area.middle().1, self.px(2));
        let shown = self.fitting(before.chars().rev(), area.width - 2 * caret, font);
        let x = self.left(area.x, y, &String::from_iter(shown.into_iter().rev()), font);
        let shown = self.fitting(after.chars(), area.right() - x, font);
        self.left(x, y, &String::from_iter(shown), font);
        let caret = Area::new(x, y - font.size * 3 / 5, caret, font.size * 6 / 5);
        self.canvas.fill(caret, ACCENT);
        self.zones.push((caret, Zone::Caret));
    }

    /// As much of `text` as fits in `room`, ending in `…` if that is not all.
    pub(super) fn clipped(&mut self, text: &str, room: i32, font: Font) -> String {
        match self.width(text, font) <= room {
            true => text.to_owned(),
            false => self
                .fitting(text.chars(), room - font.size, font)
                .into_iter()
                .chain(['…'])
                .collect(),
        }
    }

    fn fitting(
        &mut self,
        text: impl Iterator<Item = char>,
        mut room: i32,
        font: Font,
    ) -> Vec<char> {
        let fits = |c: &char| {
            room -= self.width(c.encode_utf8(&mut [0; 4]), font);
            room >= 0
        };
        text.take_while(fits).collect()
    }

    /// The background, which each stage paints first, around the area that it will cover.
    pub(super) fn sky(&mut self, covered: Area) {
        self.canvas.gradient(covered, SKY_TOP, SKY_BOTTOM);
    }

    pub(super) fn card(&mut self, area: Area) {
        self.canvas.round(area, self.px(10), CARD, 1.0);
    }

    pub(super) fn sprite(&mut self, area: Area, subject: Subject) {
        self.canvas.sprite(area.x, area.y, self.art.sprite(subject, area.width, area.height));
    }
}
