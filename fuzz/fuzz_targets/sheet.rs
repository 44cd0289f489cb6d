//! Any file either is refused, or opens as a game whose sheet reads back as the same game.
#![no_main]

use banmen_app::{Game, Opener, Settings};

fn state(game: &Game) -> String {
    match game {
        Game::Blocks(game) => game.to_json().to_string(),
        Game::Go(game) => game.to_json().to_string(),
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    Settings::read("settings", &String::from_utf8_lossy(&bytes[..bytes.len().min(60)]));
    match Opener::default().open("file", bytes) {
        Ok(opened) => {
            let written = opened.game.to_sheet();
            let read = Opener::default().open("written", written.as_bytes()).unwrap();
            assert_eq!(state(&read.game), state(&opened.game), "{written}");
        }
        Err(error) => assert!(!error.to_string().contains('\u{1b}')),
    }
});
