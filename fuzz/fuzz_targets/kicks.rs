//! A kick file is refused, or gives rules that a piece turns under and that a sheet can hold.
#![no_main]

use banmen_blocks::finder::kick_lines;
use banmen_blocks::{Action, Game, Setup};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let game = kick_lines("kicks", text).and_then(|it| Game::from_entries(Setup::default(), &it));
    let Ok(mut game) = game else { return };
    for action in Action::ALL.into_iter().cycle().take(40) {
        game.play(action);
    }
    let again: Game = game.to_string().parse().unwrap();
    assert_eq!(again.to_json(), game.to_json());
});
