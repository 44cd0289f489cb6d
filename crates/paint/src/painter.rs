//! What lasts from one frame to the next: sprites, glyphs, and where things were put.

use banmen_app::Target;
use banmen_app::view::View;

use crate::Skin;
use crate::art::Art;
use crate::canvas::{Area, Canvas};
use crate::layout::{self, Frame, Screen, Zone};
use crate::text::Type;

/// Paints views.
#[derive(Default)]
pub struct Painter {
    art: Art,
    type_case: Type,
    zones: Vec<(Area, Zone)>,
    pixel_ratio: Option<f32>,
}

impl Painter {
    /// A painter with the user's tiles and background in place of our own.
    pub fn new(skin: Option<Skin>) -> Self {
        Self { art: Art::new(skin), ..Self::default() }
    }

    /// Tells it how many pixels make one of a browser's. A screen on which text would be too small
    /// to read then gets a layout of its own.
    pub fn set_pixel_ratio(&mut self, ratio: f32) {
        self.pixel_ratio = Some(ratio);
    }

    /// Whether it has left characters blank for want of [`use_font`](Self::use_font). Only in a browser can it have.
    pub fn wants_font(&self) -> bool {
        self.type_case.wants_whole_face
    }

    /// Gives it the whole of `Mplus1-Medium.otf`.
    pub fn use_font(&mut self, file: &'static [u8]) {
        self.type_case.use_whole_face(file);
    }

    /// The width and height at which `view` is at its ordinary scale.
    pub fn natural_size(view: &View) -> (u32, u32) {
        let (width, height) = layout::natural_size(view);
        (width as u32, height as u32)
    }

    /// Fills `pixels`, which are rows of `width` colours as `0xRRGGBB`.
    pub fn paint(&mut self, view: &View, pixels: &mut [u32], width: usize) {
        self.zones.clear();
        if width == 0 || pixels.len() < width {
            return;
        }
        let canvas = Canvas { pixels, width };
        let (natural, all) = (layout::natural_size(view), canvas.area());
        let scale = (all.width as f32 / natural.0 as f32).min(all.height as f32 / natural.1 as f32);
        self.art.suit(all, view.look);
        let (screen, scale) = Screen::of(all, scale, self.pixel_ratio);
        let Self { art, type_case, zones, .. } = self;
        layout::view(
            &mut Frame { canvas, art, type_case, zones, scale, screen, look: view.look },
            view,
        );
    }

    /// Where the last view has the cursor of its text field, if it has one.
    pub fn caret(&self) -> Option<(i32, i32)> {
        let caret = self.zones.iter().rfind(|(_, zone)| matches!(zone, Zone::Caret));
        caret.map(|(area, _)| (area.x, area.bottom()))
    }

    /// What the last view has at this pixel.
    pub fn target(&self, x: i32, y: i32) -> Target {
        let zone = self.zones.iter().rfind(|(area, _)| area.contains(x, y));
        zone.map_or(Target::Nothing, |&(area, zone)| zone.target(area, x - area.x, y - area.y))
    }
}
