//! What every command that plays needs before it starts: settings, the game, and a host.

use std::io::{IsTerminal, stdin};
use std::path::{Path, PathBuf};

use anyhow::Result;
use banmen_app::{Kind, Opened, Opener, Settings};
use banmen_blocks::Rule;
use banmen_sheet::write::comment;
use banmen_sheet::{Entry, Sheet};

use super::System;
use super::log::Log;
use super::outside::Definitions;
use crate::engines::{EngineFlags, offered};
use crate::flags::SheetFlags;
use crate::input::Encoding;
use crate::network::NetworkFile;
use crate::save::Saver;
use crate::{input, output, settings, speech};

#[derive(clap::Args)]
pub(crate) struct LaunchFlags {
    /// Appends the game to this sheet as it happens
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// The page of a fumen, or the game of a collection [default: 1]
    #[arg(long, value_name = "N")]
    page: Option<usize>,
    #[command(flatten)]
    encoding: Encoding,
    #[command(flatten)]
    engines: EngineFlags,
    #[command(flatten)]
    sheet: SheetFlags,
}

pub(crate) struct Launch {
    pub(crate) settings: Settings,
    /// The game, unless the user is to choose one.
    pub(crate) opened: Option<Opened>,
    pub(crate) host: System,
}

impl LaunchFlags {
    /// The game that the flags are for, if they show it.
    pub(crate) fn kind(&self) -> Result<Option<Kind>> {
        Ok(Kind::of(&self.sheet.entries()?)?)
    }

    /// `flags` come before the command line's own. With no `kind`, `file` or `--fen` there is no
    /// game yet, and the flags stand in for the user's settings.
    pub(crate) fn launch(
        &self,
        kind: Option<Kind>,
        file: Option<&Path>,
        mut flags: Vec<Entry>,
        has_screen: bool,
    ) -> Result<Launch> {
        let mut settings = settings::read();
        settings
            .mistakes()
            .iter()
            .take(10)
            .for_each(|mistake| output::tell(comment(&mistake.text(speech::language()))));
        flags.extend(self.sheet.entries()?);
        let stated = flags.iter().rfind(|flag| flag.is("game")).filter(|_| has_screen);
        let kind = kind.or(Kind::of(stated.map(std::slice::from_ref).unwrap_or_default())?);
        let mut opener =
            Opener { kind, flags, page: self.page, is_for_play: has_screen, ..settings.opener() };
        heed_warp(&mut opener)?;
        let (boards, plain): (Vec<_>, Vec<_>) =
            opener.flags.iter().partition(|flag| flag.diagram().is_some());
        let opened = if file.is_some() || kind.is_some() || has_screen && !boards.is_empty() {
            Some(open(&opener, file, self.encoding)?)
        } else {
            plain.into_iter().try_for_each(|flag| settings.apply(flag))?;
            None
        };
        // Nothing but `bot` can choose a block game's engine, so one that is given is meant for it.
        if opened.as_ref().is_some_and(|opened| opened.game.kind() == Kind::Blocks)
            && let Some(name) = self.engines.sole()
        {
            settings.apply(&Entry::flag("bot", name)?)?;
        }
        settings.overrule(&opener.flags)?;
        let engines =
            self.engines.commands(opened.as_ref().map_or(&[], |opened| &opened.engines))?;
        settings.engines = offered(&engines);
        let network = NetworkFile::new(settings.network());
        // A bad flag is refused at once. The setting costs nothing until Go's engine is asked.
        if opener.flags.iter().any(|flag| flag.is("network")) {
            network.load()?;
        }
        let timeout = settings.engine_patience();
        let definitions = Definitions { commands: engines, timeout, network };
        let charset = self.encoding.charset;
        let log = self.log.as_deref().map(|path| Log::open(path, charset)).transpose()?;
        let mut saver = Saver::new(charset, &settings, !has_screen && !stdin().is_terminal());
        file.into_iter().for_each(|file| saver.remember(file));
        let launched = file.map(|file| (file.to_owned(), opener));
        let opener = Opener { is_for_play: has_screen, ..settings.opener() };
        let host =
            System { launched, ..System::new(opener, self.encoding, saver, definitions, log) };
        Ok(Launch { settings, opened, host })
    }
}

/// `warp` belongs to teteris, and selects it unless a rule has been asked for.
fn heed_warp(opener: &mut Opener) -> Result<()> {
    let is_warp = |flag: &Entry| flag.is("warp") && flag.yes().is_ok_and(|is_on| is_on);
    if opener.flags.iter().any(is_warp) {
        opener.defaults.push(Entry::flag("rule", Rule::Teteris.name())?);
    }
    Ok(())
}

fn open(opener: &Opener, file: Option<&Path>, encoding: Encoding) -> Result<Opened> {
    let Some(file) = file else { return Ok(opener.sheet(Sheet::default())?) };
    let (source, bytes) = input::read(file)?;
    Ok(input::named(opener.open_as(&source, &bytes, encoding.charset)?, file))
}

/// A number that differs from run to run.
pub(crate) fn entropy() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), std::process::id())
}
