//! A terminal's worth of cells, and what a click on each one means.

use banmen_app::Target;
use banmen_app::view::{Colors, View};
use ratatui_core::layout::{Position, Rect};

use crate::colors::Palette;
use crate::draw::{self, Canvas, Zone};
use crate::grid::Grid;
use crate::writer::Writer;

/// No layout is larger, so a huge terminal costs no more than this.
const LARGEST: (u16, u16) = (400, 240);

/// Turns views into the bytes that bring a terminal up to date.
pub struct Screen {
    shown: Grid,
    next: Grid,
    zones: Vec<(Rect, Zone)>,
    writer: Writer,
    colors: Colors,
    is_too_small: bool,
    #[cfg(unix)]
    follows_mouse: bool,
}

impl Screen {
    /// A screen of this many columns and rows, with these colours unless the user says otherwise.
    pub fn new(size: (u16, u16), colors: Colors) -> Self {
        let blank = Grid::new(size.0.min(LARGEST.0), size.1.min(LARGEST.1));
        let (zones, writer) = (Vec::new(), Writer::default());
        Self {
            shown: blank.clone(),
            next: blank,
            zones,
            writer,
            colors,
            is_too_small: false,
            #[cfg(unix)]
            follows_mouse: false,
        }
    }

    /// Starts afresh at another size.
    pub fn resize(&mut self, size: (u16, u16)) {
        *self = Self::new(size, self.colors);
    }

    /// The bytes that turn the last view into this one.
    pub fn draw(&mut self, view: &View) -> &[u8] {
        self.next.clear();
        self.zones.clear();
        let palette = Palette(view.look.colors.unwrap_or(self.colors));
        let mut canvas =
            Canvas { grid: &mut self.next, zones: &mut self.zones, palette, look: view.look };
        self.is_too_small = !draw::view(&mut canvas, view);
        std::mem::swap(&mut self.shown, &mut self.next);
        self.writer.update(&self.next, &self.shown, view.look.cjk_width)
    }

    /// The bytes that have the terminal report the mouse's every move, or stop, as `view` needs.
    /// Only a study does, so no other screen is woken by a passing mouse.
    #[cfg(unix)]
    pub(crate) fn follow_mouse(&mut self, view: &View) -> &'static [u8] {
        let follows =
            matches!(&view.stage, banmen_app::view::Stage::Goban(it) if it.study.is_some());
        match (std::mem::replace(&mut self.follows_mouse, follows), follows) {
            (false, true) => b"\x1b[?1003h",
            (true, false) => b"\x1b[?1003l\x1b[?1002h",
            _ => b"",
        }
    }

    /// Whether the last view did not fit.
    pub fn is_too_small(&self) -> bool {
        self.is_too_small
    }

    /// What the last view has at this column and row, counted from 0.
    pub fn target(&self, column: u16, row: u16) -> Target {
        let zone = self.zones.iter().rfind(|(area, _)| area.contains(Position::new(column, row)));
        zone.map_or(Target::Nothing, |&(area, zone)| {
            zone.target(area, column - area.x, row - area.y)
        })
    }
}
