//! The forms that a game can be written in.

use std::path::Path;

use anyhow::{Result, bail};
use banmen_app::view::View;
use banmen_app::{Game, Opened, Settings, link};
use banmen_blocks::fumen::Fumen;
use banmen_paint::{Painter, picture};
use clap::ValueEnum;

use crate::skin;
use crate::speech::tr;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    Sheet,
    Fen,
    Json,
    Sgf,
    Fumen,
    Link,
    Png,
    Svg,
    Gif,
}

impl Format {
    /// The one that the extension of `path` names.
    pub(crate) fn of_name(path: &Path) -> Option<Self> {
        Self::from_str(path.extension()?.to_str()?, true).ok().filter(|&it| it != Self::Link)
    }

    /// Whether Banmen can open it again.
    pub(crate) fn is_a_game(self) -> bool {
        matches!(self, Self::Sheet | Self::Fen | Self::Sgf | Self::Fumen)
    }

    /// `settings` give a picture its skin and its language.
    pub(crate) fn write(self, opened: &Opened, settings: &Settings) -> Result<Vec<u8>> {
        let (skin, language) = (settings.skin(), settings.language());
        let text = match (self, &opened.game, &opened.fumen) {
            (Self::Png, game, _) => {
                let view = View::in_language(game, language);
                return Ok(picture::png(
                    &mut skin::painter(skin)?,
                    &view,
                    Painter::natural_size(&view),
                ));
            }
            (Self::Gif, ..) => {
                return Ok(picture::gif(&mut skin::painter(skin)?, &opened.clone().into_whole()));
            }
            (Self::Svg, game, _) => picture::svg(&View::in_language(game, language)),
            (Self::Fen, Game::Blocks(game), _) => game.board().fen(),
            (Self::Fen, Game::Go(game), _) => game.to_fen(),
            (Self::Json, Game::Blocks(game), Some((fumen, page))) => {
                format!("{}\n", fumen.pages()[*page].to_json(game, fumen.pages().len()))
            }
            (Self::Json, Game::Blocks(game), None) => format!("{}\n", game.to_json()),
            (Self::Json, Game::Go(game), _) => format!("{}\n", game.to_json()),
            (Self::Sgf, Game::Go(game), _) => game.to_sgf(),
            (Self::Sgf, ..) => bail!(tr!("sgf-is-for-go")),
            (Self::Fumen, _, Some((fumen, _))) => format!("{fumen}\n"),
            (Self::Fumen, Game::Blocks(game), None) => format!("{}\n", Fumen::of_game(game)?),
            (Self::Fumen, ..) => bail!(tr!("fumen-is-for-blocks")),
            (Self::Link, game, _) => link::fragment(game)? + "\n",
            (Self::Sheet, game, _) => game.to_sheet(),
        };
        Ok(text.into_bytes())
    }
}
