//! Reading the folder of `--skin`.

use std::path::Path;

use anyhow::{Context, Result};
use banmen_paint::{Painter, Skin};

use crate::input;
use crate::speech::tr;

/// A painter with the skin in `folder`, or with our own.
pub(crate) fn painter(folder: Option<&str>) -> Result<Painter> {
    let read = |folder: &str| -> Result<Skin> {
        let file = |name| input::read(&Path::new(folder).join(name)).map(|(_, bytes)| bytes);
        Ok(Skin::from_pngs(&file("blocks.png")?, &file("back.png")?)?)
    };
    let skin = folder.map(|folder| read(folder).with_context(|| tr!("no-skin", folder = folder)));
    Ok(Painter::new(skin.transpose()?))
}
