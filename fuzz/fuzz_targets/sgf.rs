//! Any SGF file either is refused, or survives being written and read again.
#![no_main]

use banmen_go::Game;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(read) = Game::from_sgf("file", bytes) {
        let again = Game::from_sgf("written", read.game.to_sgf().as_bytes()).unwrap();
        assert_eq!(again.game.board(), read.game.board());
        read.game.score();
    }
});
