//! The fonts that the user has installed. Nothing is read until a character needs one.

use std::sync::{LazyLock, OnceLock};

use ab_glyph::FontRef;
use fontdb::{Database, FaceInfo, ID, Style};

/// Parts of the names of faces without serifs, which go best with our own.
const SANS: [&str; 5] = ["Sans", "Gothic", "Hei", "UI", "Arial"];

static FONTS: LazyLock<Fonts> = LazyLock::new(Fonts::find);

struct Fonts {
    database: Database,
    /// Best first.
    faces: Vec<Face>,
}

struct Face {
    id: ID,
    /// In order. With it, a page of characters that no font has opens each file only once.
    characters: OnceLock<Vec<u32>>,
}

/// What `draw` makes with the best face that has `c`, if one has.
pub(super) fn with_face_for<T>(c: char, draw: impl FnOnce(&FontRef<'_>) -> T) -> Option<T> {
    if c.is_control() {
        return None;
    }
    let Fonts { database, faces } = &*FONTS;
    let face = faces.iter().find(|face| face.has(c, database))?;
    database.with_face_data(face.id, |file, index| {
        FontRef::try_from_slice_and_index(file, index).ok().map(|face| draw(&face))
    })?
}

impl Fonts {
    fn find() -> Self {
        let mut database = Database::new();
        database.load_system_fonts();
        let mut faces: Vec<_> = database.faces().filter(|face| is_for_text(face)).collect();
        faces.sort_by_key(|&face| {
            let name = &face.post_script_name;
            let is_sans = SANS.iter().any(|part| name.contains(part));
            (!is_sans, face.monospaced, face.weight.0.abs_diff(400), name.len(), name)
        });
        let faces = faces.iter().map(|face| Face { id: face.id, characters: OnceLock::new() });
        Self { faces: faces.collect(), database }
    }
}

impl Face {
    fn has(&self, c: char, database: &Database) -> bool {
        let read = || database.with_face_data(self.id, characters).flatten().unwrap_or_default();
        self.characters.get_or_init(read).binary_search(&c.into()).is_ok()
    }
}

/// macOS's LastResort has a placeholder for every character.
fn is_for_text(face: &FaceInfo) -> bool {
    face.style == Style::Normal
        && (300..=500).contains(&face.weight.0)
        && !face.post_script_name.contains("LastResort")
}

/// `None` for a face of pictures, such as emoji, whose outlines are absent or empty.
fn characters(file: &[u8], index: u32) -> Option<Vec<u32>> {
    let face = ttf_parser::Face::parse(file, index).ok()?;
    let tables = face.tables();
    let has_outlines = tables.glyf.is_some() || tables.cff.is_some() || tables.cff2.is_some();
    if !has_outlines || tables.colr.is_some() || tables.sbix.is_some() {
        return None;
    }
    let mut characters = Vec::new();
    for map in tables.cmap?.subtables.into_iter().filter(|map| map.is_unicode()) {
        map.codepoints(|c| characters.extend(map.glyph_index(c).filter(|it| it.0 != 0).map(|_| c)));
    }
    characters.sort();
    characters.dedup();
    characters.shrink_to_fit();
    Some(characters)
}
