//! The `banmen` program: arguments, files, threads and wiring.

mod commands;
mod engines;
mod flags;
mod home;
mod input;
mod output;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Falling blocks and Go, in a terminal or a window, set up and recorded in plain text.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Show(commands::show::Args),
    Score(commands::score::Args),
    Gtp(commands::gtp::Args),
}

fn main() -> ExitCode {
    let cli = Cli::parse_from(flags::respell(std::env::args_os()));
    output::finish(match cli.command {
        Command::Show(args) => args.run(),
        Command::Score(args) => args.run(),
        Command::Gtp(args) => args.run(),
    })
}
