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
            let read = match Opener::default().open("written", written.as_bytes()) {
                // SGF can set up a chain with no liberty, which no sheet may hold.
                Err(error) if banmen_go::is_sgf(bytes) && error.brief().contains("no liberty") => return,
                read => read.unwrap(),
            };
            assert_eq!(state(&read.game), state(&opened.game), "{written}");
        }
        Err(error) => assert!(!error.to_string().contains('\u{1b}')),
    }
});
