//! Each screen in a window of half the usual size.

use banmen_paint::{Painter, picture};
use tiny_skia::Pixmap;

use crate::scripts::screens;
use crate::{file, is_updating};

/// Processors round an edge's shade differently.
const TOLERANCE: u8 = 6;

fn is_like(pinned: &Pixmap, now: &Pixmap) -> bool {
    (pinned.width(), pinned.height()) == (now.width(), now.height())
        && pinned.data().iter().zip(now.data()).all(|(a, b)| a.abs_diff(*b) <= TOLERANCE)
}

#[test]
fn every_screen_is_as_it_was_pinned() {
    let mut changed = Vec::new();
    for (name, view) in screens("") {
        let (width, height) = Painter::natural_size(&view);
        let png = picture::png(&mut Painter::default(), &view, (width / 2, height / 2));
        let (path, now) = (file(&format!("{name}.png")), Pixmap::decode_png(&png).unwrap());
        match Pixmap::load_png(&path) {
            Ok(pinned) if is_like(&pinned, &now) => {}
            _ if is_updating() => std::fs::write(path, png).unwrap(),
            _ => changed.push(name),
        }
    }
    assert_eq!(changed, [""; 0]);
}
