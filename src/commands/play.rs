//! `banmen`, and its `blocks`, `train`, `go`, `replay` and `join`: the commands with a screen.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use banmen_app::{App, Driver, Kind, Mailbox, Purpose};
use banmen_sheet::Entry;
use banmen_sheet::text::{nearest, plain};

use crate::host::{Launch, LaunchFlags, entropy};
use crate::speech::tr;

#[derive(clap::Args)]
pub(crate) struct Any {
    /// A sheet, a Go record or a fumen to play on from; without it, the menu
    file: Option<PathBuf>,
    #[command(flatten)]
    screen: Screen,
}

/// Starts a game of falling blocks at once
#[derive(clap::Args)]
#[command(after_help = "Examples:
  banmen blocks --mode sprint --das 100 --arr 0
  banmen blocks w20 h30 bw warp
  banmen blocks --rule classic --window --skin my-skin
  banmen blocks 'v115@9gE8DeG8CeH8BeG8CeA8JeAgH'

Every sheet setting is also a flag; --help lists them.")]
pub(crate) struct Blocks {
    /// A sheet or a fumen; and `w10`, `h20`, `bw` or `warp`, short for --width, --height, --bw
    /// and --warp. `warp` selects teteris unless a rule is given
    #[arg(value_name = "FILE|WORD")]
    words: Vec<PathBuf>,
    #[command(flatten)]
    screen: Screen,
}

/// Starts a game of Go at once
#[derive(clap::Args)]
#[command(after_help = "Examples:
  banmen go --board-size 9 --go-level 3
  banmen go --handicap 4 --engine-white gnugo --log game.txt
  banmen go position.txt --engine 'kata=katago gtp' --engine-white kata

Every sheet setting is also a flag; --help lists them.")]
pub(crate) struct Go {
    /// A sheet, a record or a diagram to play on from
    file: Option<PathBuf>,
    #[command(flatten)]
    screen: Screen,
}

/// Watches a record: pause, step, seek, speed, take over
#[derive(clap::Args)]
#[command(after_help = "Example:
  banmen replay game.sgf --window")]
pub(crate) struct Replay {
    /// A sheet, a Go record or a fumen
    file: PathBuf,
    #[command(flatten)]
    screen: Screen,
}

/// Teaches an opener: one of ours, or any coloured diagram or fumen
#[derive(clap::Args)]
#[command(after_help = "Examples:
  banmen train                             the list of openers
  banmen train 'v115@vhGRQJKpBUmBvsBTtBGhBFqB' --rule league")]
pub(crate) struct Train {
    /// A sheet or a fumen, whose later diagrams or pages are later bags
    file: Option<PathBuf>,
    #[command(flatten)]
    screen: Screen,
}

/// Plays a friend, or watches, in the room of a link
#[derive(clap::Args)]
#[command(
    after_help = "Whoever comes first sets the game, with FILE and the usual flags, and is Black. Enter says ready.

Examples:
  banmen join http://192.168.1.5:7878/club --nickname Ann
  banmen join LINK --rule league --first-to 5
  banmen join LINK --game go --board-size 9 --clock 'fischer 3m 5s'

Every sheet setting is also a flag; --help lists them."
)]
pub(crate) struct Join {
    /// A server's address, and then /ROOM
    link: String,
    /// A sheet, a Go record or a fumen to start from
    file: Option<PathBuf>,
    #[command(flatten)]
    screen: Screen,
}

impl Join {
    pub(crate) fn run(self) -> Result<()> {
        let kind = self.screen.flags.kind()?.or(self.file.is_none().then_some(Kind::Blocks));
        let mut launch = self.screen.flags.launch(kind, self.file.as_deref(), Vec::new(), true)?;
        let opened = launch.opened.take();
        self.screen.show_after(launch, Purpose::Play, |app| app.join(&self.link, opened))
    }
}

#[derive(clap::Args)]
struct Screen {
    /// Opens a desktop window instead of drawing in the terminal
    #[arg(long)]
    window: bool,
    #[command(flatten)]
    flags: LaunchFlags,
}

impl Any {
    pub(crate) fn run(self) -> Result<()> {
        if let Some(typed) =
            self.file.as_deref().filter(|file| !file.exists()).and_then(Path::to_str)
        {
            let cli = <crate::Cli as clap::CommandFactory>::command();
            if let Some(command) =
                nearest(typed, cli.get_subcommands().map(clap::Command::get_name))
            {
                bail!(tr!("no-file-but-command", typed = typed, command = command));
            }
        }
        let launch = self.screen.flags.launch(None, self.file.as_deref(), Vec::new(), true)?;
        self.screen.show(launch, Purpose::Play)
    }
}

impl Blocks {
    pub(crate) fn run(self) -> Result<()> {
        let (mut file, mut flags) = (None, Vec::new());
        for word in &self.words {
            match (short_flag(word), file) {
                (Some((name, value)), _) => flags.push(Entry::flag(name, value)?),
                (None, None) => file = Some(word.as_path()),
                (None, Some(_)) => {
                    let message = format!(
                        "`{}` is not w10, h20, bw or warp, and there is already a FILE\n",
                        plain(&word.to_string_lossy())
                    );
                    clap::Error::raw(clap::error::ErrorKind::UnknownArgument, message).exit()
                }
            }
        }
        let launch = self.screen.flags.launch(Some(Kind::Blocks), file, flags, true)?;
        self.screen.show(launch, Purpose::Play)
    }
}

/// The setting that a bare word such as `w20` is short for.
fn short_flag(word: &Path) -> Option<(&str, &str)> {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    match word.to_str()?.split_at_checked(1)? {
        ("b", "w") => Some(("bw", "true")),
        ("w", "arp") => Some(("warp", "true")),
        ("w", number) if is_number(number) => Some(("width", number)),
        ("h", number) if is_number(number) => Some(("height", number)),
        _ => None,
    }
}

impl Go {
    pub(crate) fn run(self) -> Result<()> {
        let launch =
            self.screen.flags.launch(Some(Kind::Go), self.file.as_deref(), Vec::new(), true)?;
        self.screen.show(launch, Purpose::Play)
    }
}

impl Replay {
    pub(crate) fn run(self) -> Result<()> {
        let launch = self.screen.flags.launch(None, Some(&self.file), Vec::new(), true)?;
        self.screen.show(launch, Purpose::Replay)
    }
}

impl Train {
    pub(crate) fn run(self) -> Result<()> {
        let kind = self.file.as_ref().map(|_| Kind::Blocks);
        let launch = self.screen.flags.launch(kind, self.file.as_deref(), Vec::new(), true)?;
        self.screen.show_after(launch, Purpose::Play, App::train)
    }
}

impl Screen {
    fn show(&self, launch: Launch, purpose: Purpose) -> Result<()> {
        self.show_after(launch, purpose, |_| Ok(()))
    }

    fn show_after(
        &self,
        launch: Launch,
        purpose: Purpose,
        prepare: impl FnOnce(&mut App) -> Result<(), banmen_sheet::Error>,
    ) -> Result<()> {
        let Launch { settings, opened, host } = launch;
        let skin = settings.skin().map(str::to_owned);
        let mut app = App::new(settings, entropy());
        opened.into_iter().for_each(|opened| app.open(opened, purpose));
        prepare(&mut app)?;
        let connect = |mailbox: Mailbox| Driver::new(app, Box::new(host.with_mailbox(mailbox)));
        if self.window {
            return window(skin.as_deref(), connect);
        } else if let Some(obstacle) = banmen_term::obstacle() {
            bail!(tr!("no-terminal", obstacle = obstacle));
        }
        Ok(banmen_term::run(connect)?)
    }
}

#[cfg(feature = "window")]
fn window(skin: Option<&str>, connect: impl FnOnce(Mailbox) -> Driver) -> Result<()> {
    banmen_window::run(crate::skin::painter(skin)?, connect)
        .or_else(|error| bail!(tr!("no-window", error = error.to_string())))
}

#[cfg(not(feature = "window"))]
fn window(_: Option<&str>, _: impl FnOnce(Mailbox) -> Driver) -> Result<()> {
    bail!(tr!("built-without-window"))
}
