//! Any file either is refused, or opens as a game whose sheet, with the file's comments put back,
//! reads as the same game.
#![no_main]

mod state;

use banmen_app::{Opener, Settings};
use state::state;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    Settings::read("settings", &String::from_utf8_lossy(&bytes[..bytes.len().min(60)]));
    match Opener::default().open("file", bytes) {
        Ok(opened) => {
            let written = banmen_sheet::keep_comments(opened.sheet(), &opened.game.to_sheet());
            let read = Opener::default().open("written", written.as_bytes()).unwrap();
            assert_eq!(state(&read.game), state(&opened.game), "{written}");
        }
        Err(error) => assert!(!error.to_string().contains('\u{1b}')),
    }
});
