//! What two games must share to be the same.

use banmen_app::Game;

pub fn state(game: &Game) -> String {
    match game {
        Game::Blocks(game) => game.to_json().to_string(),
        Game::Go(game) => game.to_json().to_string(),
    }
}
