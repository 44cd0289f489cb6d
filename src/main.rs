//! The `banmen` program: arguments, files, threads and wiring.

mod analyst;
mod commands;
mod engines;
mod export;
mod flags;
mod history;
mod home;
mod host;
mod html;
mod input;
mod katago;
mod network;
mod output;
mod progress;
mod replace;
mod save;
mod settings;
#[cfg(feature = "rooms")]
mod site;
mod skin;
mod speech;
mod table;

use std::process::ExitCode;

use banmen_language::Language;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};

/// Falling blocks and Go, in a terminal or a window, set up and recorded in plain text.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Examples:
  banmen                                 the menu
  banmen blocks --mode sprint            forty lines against the clock
  banmen blocks w20 h30 bw warp          the terminal game, in a large well
  banmen go --board-size 9 --window      Go against the computer, in a window
  banmen position.txt                    play on from a sheet, a Go record or a fumen
  banmen score game.sgf                  both counts of a finished game
  banmen review game.sgf                 where a game of Go was lost

Every sheet setting is also a flag; --help lists them.")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: commands::play::Any,
}

#[derive(Subcommand)]
enum Command {
    Blocks(commands::play::Blocks),
    Train(commands::play::Train),
    Go(commands::play::Go),
    Replay(commands::play::Replay),
    Join(commands::play::Join),
    #[cfg(feature = "rooms")]
    Serve(commands::serve::Args),
    Console(commands::console::Args),
    Show(commands::show::Args),
    Score(commands::score::Args),
    Review(commands::review::Args),
    Stats(commands::stats::Args),
    Perft(commands::perft::Args),
    Solve(commands::research::Solve),
    Cover(commands::research::Cover),
    Setup(commands::research::Setup),
    Combo(commands::research::Combo),
    Gtp(commands::gtp::Args),
    Network(commands::network::Args),
    Tbp(commands::tbp::Args),
    Match(commands::contest::Args),
    Report(commands::contest::ReportArgs),
    Check(commands::check::Args),
    Completions(commands::manual::Completions),
    Man(commands::manual::Man),
}

fn main() -> ExitCode {
    let matches = Cli::command().get_matches_from(flags::respell(std::env::args_os()));
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    match language(&matches) {
        Ok(language) => speech::speak(language),
        Err(error) => return output::finish(Err(error.into())),
    }
    output::survive_size_limits();
    let Some(command) = cli.command else { return output::finish(cli.play.run()) };
    output::finish(match command {
        Command::Blocks(args) => args.run(),
        Command::Train(args) => args.run(),
        Command::Go(args) => args.run(),
        Command::Replay(args) => args.run(),
        Command::Join(args) => args.run(),
        #[cfg(feature = "rooms")]
        Command::Serve(args) => args.run(),
        Command::Console(args) => args.run(),
        Command::Show(args) => args.run(),
        Command::Score(args) => args.run(),
        Command::Review(args) => args.run(),
        Command::Stats(args) => args.run(),
        Command::Perft(args) => args.run(),
        Command::Solve(args) => args.run(),
        Command::Cover(args) => args.run(),
        Command::Setup(args) => args.run(),
        Command::Combo(args) => args.run(),
        Command::Gtp(args) => args.run(),
        Command::Network(args) => args.run(),
        Command::Tbp(args) => args.run(),
        Command::Match(args) => args.run(),
        Command::Report(args) => args.run(),
        Command::Check(args) => args.run(),
        Command::Completions(args) => args.run(),
        Command::Man(args) => args.run(),
    })
}

/// As `--language` says, or else the user's settings, or else the locale.
fn language(matches: &ArgMatches) -> Result<Language, banmen_sheet::Error> {
    let own = matches.subcommand().map_or(matches, |(_, own)| own);
    let mut settings = settings::read();
    for code in own.try_get_many::<String>("language").ok().flatten().into_iter().flatten() {
        settings.apply(&banmen_sheet::Entry::flag("language", code)?)?;
    }
    Ok(settings.language())
}
