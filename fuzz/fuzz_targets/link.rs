//! No address panics, and the link to any game opens as that game.
#![no_main]

mod state;

use banmen_app::{Opener, link};
use state::state;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let open = |text: &str| Opener::default().open("link", text.as_bytes());
    let Ok(opened) = open(&format!("#sheet={text}")).or_else(|_| open(text)) else { return };
    let Ok(fragment) = link::fragment(&opened.game) else { return };
    let linked = open(&fragment).unwrap();
    assert_eq!(state(&linked.game), state(&opened.game), "{}", opened.game.to_sheet());
});
