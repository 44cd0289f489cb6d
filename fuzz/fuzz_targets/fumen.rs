//! Any fumen either is refused, or has pages that start a game and survive being written.
#![no_main]

use banmen_blocks::Game;
use banmen_blocks::fumen::Fumen;

libfuzzer_sys::fuzz_target!(|text: &str| {
    Fumen::each_in(text).for_each(|one| _ = one.parse::<Fumen>());
    let Ok(read) = text.parse::<Fumen>() else { return };
    let again: Fumen = read.to_string().parse().unwrap();
    for (page, twin) in read.pages().iter().zip(again.pages()) {
        assert_eq!((&page.board, page.piece), (&twin.board, twin.piece));
        Game::new(page.setup()).unwrap();
    }
});
