//! Type, from fonts that are inside the program, and from the system's where those have none.

#[cfg(not(target_family = "wasm"))]
mod system_fonts;

use std::collections::HashMap;

use ab_glyph::{Font as _, FontRef, ScaleFont as _};

use crate::canvas::{Area, Canvas};

/// The glyphs that are kept; more than that come only from resizing, or from long comments.
const CACHED: usize = 4000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Face {
    /// It has Japanese, and stands in for the others.
    Plain,
    Bold,
    Mono,
}

/// A face, its size in pixels to the em, and a colour.
#[derive(Clone, Copy)]
pub(crate) struct Font {
    pub(crate) face: Face,
    pub(crate) size: i32,
    pub(crate) color: u32,
}

struct Glyph {
    /// From the pen on the baseline.
    area: Area,
    mask: Vec<u8>,
    advance: f32,
}

pub(crate) struct Type {
    faces: [FontRef<'static>; 3],
    glyphs: HashMap<(Face, i32, char), Glyph>,
    /// Whether the plain face is whole, and whether a character has been wanted that it would then have.
    is_whole: bool,
    pub(crate) wants_whole_face: bool,
}

#[cfg(not(target_family = "wasm"))]
const PLAIN: &[u8] = include_bytes!("../fonts/Mplus1-Medium.otf");
/// A page starts with the Latin part and the title's kanji, an eightieth of the whole.
#[cfg(target_family = "wasm")]
const PLAIN: &[u8] = include_bytes!("../fonts/Mplus1-Medium-Latin.otf");

impl Default for Type {
    fn default() -> Self {
        let files: [&[u8]; 3] = [
            PLAIN,
            include_bytes!("../fonts/Mplus1-Bold-Latin.otf"),
            include_bytes!("../fonts/MplusCodeLatin50-Medium.otf"),
        ];
        let faces =
            files.map(|file| FontRef::try_from_slice(file).expect("the bundled fonts are sound"));
        Self {
            faces,
            glyphs: HashMap::new(),
            is_whole: !cfg!(target_family = "wasm"),
            wants_whole_face: false,
        }
    }
}

impl Type {
    pub(crate) fn use_whole_face(&mut self, file: &'static [u8]) {
        if let Ok(face) = FontRef::try_from_slice(file) {
            self.faces[Face::Plain as usize] = face;
            (self.is_whole, self.wants_whole_face) = (true, false);
            self.glyphs.clear();
        }
    }

    pub(crate) fn width(&mut self, text: &str, font: Font) -> i32 {
        text.chars().map(|c| self.glyph(c, font).advance).sum::<f32>().round() as i32
    }

    /// Draws from `x`, with the middle of the capitals at `y`, and returns where it ends.
    pub(crate) fn draw(
        &mut self,
        canvas: &mut Canvas<'_>,
        (x, y): (i32, i32),
        text: &str,
        font: Font,
    ) -> i32 {
        let (mut pen, baseline) = (x as f32, y + (font.size as f32 * 0.365).round() as i32);
        for c in text.chars() {
            let Glyph { area, mask, advance } = self.glyph(c, font);
            canvas.stencil(
                Area { x: area.x + pen.round() as i32, y: area.y + baseline, ..*area },
                mask,
                font.color,
            );
            pen += advance;
        }
        pen.round() as i32
    }

    fn glyph(&mut self, c: char, font: Font) -> &Glyph {
        if self.glyphs.len() > CACHED {
            self.glyphs.clear();
        }
        let faces = [&self.faces[font.face as usize], &self.faces[Face::Plain as usize]];
        self.glyphs.entry((font.face, font.size, c)).or_insert_with(|| {
            let face = faces.into_iter().find(|face| face.glyph_id(c).0 != 0);
            match (face, "←↑→↓".chars().position(|arrow| arrow == c)) {
                (Some(face), _) => outlined(face, c, font.size),
                (None, Some(quarters)) => arrow(quarters, font.size),
                (None, None) if !self.is_whole => {
                    self.wants_whole_face = true;
                    Glyph { area: Area::default(), mask: Vec::new(), advance: font.size as f32 }
                }
                (None, None) => borrowed(c, font.size).unwrap_or_else(|| missing(font.size)),
            }
        })
    }
}

#[cfg(not(target_family = "wasm"))]
fn borrowed(c: char, size: i32) -> Option<Glyph> {
    system_fonts::with_face_for(c, |face| outlined(face, c, size))
}

/// A browser lends no fonts.
#[cfg(target_family = "wasm")]
fn borrowed(_: char, _: i32) -> Option<Glyph> {
    None
}

fn outlined(face: &FontRef<'_>, c: char, size: i32) -> Glyph {
    let em = face.units_per_em().unwrap_or(1000.0);
    let face = face.as_scaled(size as f32 * face.height_unscaled() / em);
    let advance = face.h_advance(face.glyph_id(c));
    let Some(outline) = face.outline_glyph(face.scaled_glyph(c)) else {
        return Glyph { area: Area::default(), mask: Vec::new(), advance };
    };
    let bounds = outline.px_bounds();
    let area = Area::new(
        bounds.min.x as i32,
        bounds.min.y as i32,
        bounds.width() as i32,
        bounds.height() as i32,
    );
    let mut mask = vec![0; (area.width * area.height) as usize];
    outline.draw(|x, y, cover| mask[(y * area.width as u32 + x) as usize] = (cover * 255.0) as u8);
    Glyph { area, mask, advance }
}

/// A triangle that points this many quarter turns from the left. The fonts have no arrows.
fn arrow(quarters: usize, size: i32) -> Glyph {
    let side = (size * 3 / 4).max(3);
    let cover = |at: i32| {
        let (x, y, side) = ((at % side) as f32 + 0.5, (at / side) as f32 + 0.5, side as f32);
        let (along, across) = [(x, y), (y, x), (side - x, y), (side - y, x)][quarters];
        let inside = (0.55 * along - (across - side / 2.0).abs()).min(0.85 * side - along);
        ((inside + 0.5) * 255.0) as u8
    };
    let mask = (0..side * side).map(cover).collect();
    Glyph { area: Area::new(size / 10, -side, side, side), mask, advance: size as f32 * 0.95 }
}

/// An empty box.
fn missing(size: i32) -> Glyph {
    let (side, line) = ((size * 3 / 4).max(3), (size / 14).max(1));
    let is_edge = |at: i32| at < line || at >= side - line;
    let mask =
        (0..side * side).map(|at| if is_edge(at % side) || is_edge(at / side) { 255 } else { 0 });
    Glyph {
        area: Area::new(size / 8, -side, side, side),
        mask: mask.collect(),
        advance: size as f32,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_boxed(c: char) -> bool {
        let font = Font { face: Face::Bold, size: 20, color: 0 };
        Type::default().glyph(c, font).mask == missing(20).mask
    }

    #[test]
    fn a_character_that_no_font_has_is_an_empty_box() {
        assert!(is_boxed('\u{e0fff}') && !is_boxed('碁'));
    }

    #[test]
    #[ignore = "needs fonts-noto-cjk"]
    fn korean_chinese_and_cyrillic_come_from_the_system() {
        assert!(!"이세돌柯洁Динерштейн".chars().any(is_boxed));
    }
}
