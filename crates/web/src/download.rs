//! A game as the file that its name asks for.

use std::path::Path;

use banmen_app::Game;
use banmen_app::view::View;
use banmen_blocks::fumen::Fumen;
use banmen_language::{Language, msg};
use banmen_paint::{Painter, picture};
use banmen_sheet::{Error, keep_comments};

/// `source` is the sheet that it came from, whose comments a sheet keeps.
pub(crate) fn bytes(
    name: &Path,
    game: &Game,
    source: &str,
    painter: &mut Painter,
    language: Language,
) -> Result<Vec<u8>, Error> {
    let extension = name.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let view = || View::in_language(game, language);
    Ok(match (&*extension, game) {
        ("png", _) => picture::png(painter, &view(), Painter::natural_size(&view())),
        ("gif", _) => picture::gif(painter, game),
        ("svg", _) => picture::svg(&view()).into(),
        ("sgf", Game::Go(game)) => game.to_sgf().into(),
        ("sgf", _) => return Err(Error::new(msg!("sgf-is-for-go"))),
        ("fumen", Game::Blocks(game)) => format!("{}\n", Fumen::of_game(game)?).into(),
        ("fumen", _) => return Err(Error::new(msg!("fumen-is-for-blocks"))),
        _ => keep_comments(source, &game.to_sheet()).into(),
    })
}
