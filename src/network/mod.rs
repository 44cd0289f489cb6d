//! The Go network that the user has chosen. Its file is read only when an engine first needs it.

#[cfg(feature = "download")]
mod download;
pub(crate) mod offer;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result, bail};
use banmen_go_bot::Network;
use banmen_sheet::Entry;

use crate::speech::tr;
use crate::{input, settings};

/// A network's file, or none. Its clones share what has been read.
#[derive(Clone, Default)]
pub(crate) struct NetworkFile {
    path: Option<PathBuf>,
    read: Arc<Mutex<Option<Network>>>,
}

impl NetworkFile {
    /// `name` is a file's, or else that of a network that Banmen fetches.
    pub(crate) fn new(name: Option<&str>) -> Self {
        let place = |name: &str| {
            let file = input::expand(Path::new(name));
            let offer = offer::OFFERS.into_iter().find(|it| it.name == name && !file.is_file());
            offer.and_then(offer::Offer::place).unwrap_or(file)
        };
        Self { path: name.map(place), read: Arc::default() }
    }

    /// The one that `flags` name, or else the user's settings.
    pub(crate) fn chosen(flags: &[Entry]) -> Result<Self> {
        let mut settings = settings::read();
        flags.iter().filter(|flag| flag.is("network")).try_for_each(|it| settings.apply(it))?;
        Ok(Self::new(settings.network()))
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub(crate) fn load(&self) -> Result<Option<Network>> {
        let mut known = self.read.lock().unwrap_or_else(PoisonError::into_inner);
        if known.is_none() {
            *known = self.path().map(read).transpose()?;
        }
        Ok(known.clone())
    }
}

fn read(path: &Path) -> Result<Network> {
    let name = banmen_sheet::text::plain(&path.to_string_lossy());
    // A pipe or a device could keep an engine waiting for ever.
    if !path.is_file() {
        bail!(tr!("network-no-file", name = name));
    }
    let file = File::open(path).with_context(|| tr!("cannot-open", name = &name))?;
    Network::read(file).map_err(|why| why.message().clone()).context(name)
}
