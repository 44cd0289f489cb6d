//! A field file is refused or starts a game, and no comment's options panic.
#![no_main]

use banmen_blocks::finder::{Field, Options};
use banmen_blocks::{Board, Game};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let is_field = Field::is_in(text);
    let mut board = Board::new(10);
    if let Ok(field) = Field::parse("field.txt", text) {
        assert!(is_field);
        board = field.to_game().board().clone();
        let again: Game = field.setup().to_string().parse().unwrap();
        assert_eq!(again.board(), &board);
    }
    let options = Options::read(text, &board);
    _ = (options.lines(), options.hold(), options.check_rules());
    if let Ok(Some(patterns)) = options.patterns() {
        _ = patterns.parse::<banmen_blocks_bot::solve::Pattern>();
    }
});
