//! The forms that a game can be written in.

use std::path::Path;

use anyhow::{Result, bail};
use banmen_app::view::View;
use banmen_app::{Game, Opened};
use banmen_blocks::fumen::Fumen;
use banmen_paint::{Painter, picture};
use clap::ValueEnum;

use crate::skin;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    Sheet,
    Fen,
    Json,
    Sgf,
    Fumen,
    Png,
    Svg,
    Gif,
}

impl Format {
    /// The one that the extension of `path` names.
    pub(crate) fn of_name(path: &Path) -> Option<Self> {
        Self::from_str(path.extension()?.to_str()?, true).ok()
    }

    /// Whether Banmen can open it again.
    pub(crate) fn is_a_game(self) -> bool {
        matches!(self, Self::Sheet | Self::Fen | Self::Sgf | Self::Fumen)
    }

    /// `skin` is the folder of a picture's skin.
    pub(crate) fn write(self, opened: &Opened, skin: Option<&str>) -> Result<Vec<u8>> {
        let text = match (self, &opened.game, &opened.fumen) {
            (Self::Png, game, _) => {
                let view = View::of(game);
                return Ok(picture::png(
                    &mut skin::painter(skin)?,
                    &view,
                    Painter::natural_size(&view),
                ));
            }
            (Self::Gif, ..) => {
                return Ok(picture::gif(&mut skin::painter(skin)?, &opened.clone().into_whole()));
            }
            (Self::Svg, game, _) => picture::svg(&View::of(game)),
            (Self::Fen, Game::Blocks(game), _) => game.board().fen(),
            (Self::Fen, Game::Go(game), _) => game.to_fen(),
            (Self::Json, Game::Blocks(game), Some((fumen, page))) => {
                format!("{}\n", fumen.pages()[*page].to_json(game, fumen.pages().len()))
            }
            (Self::Json, Game::Blocks(game), None) => format!("{}\n", game.to_json()),
            (Self::Json, Game::Go(game), _) => format!("{}\n", game.to_json()),
            (Self::Sgf, Game::Go(game), _) => game.to_sgf(),
            (Self::Sgf, ..) => bail!("SGF is for Go, and this is falling blocks; try fumen"),
            (Self::Fumen, _, Some((fumen, _))) => format!("{fumen}\n"),
            (Self::Fumen, Game::Blocks(game), None) => format!("{}\n", Fumen::of_game(game)?),
            (Self::Fumen, ..) => bail!("a fumen is for falling blocks, and this is Go; try sgf"),
            (Self::Sheet, game, _) => game.to_sheet(),
        };
        Ok(text.into_bytes())
    }
}
