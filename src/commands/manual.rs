//! `banmen completions` and `banmen man`.

use anyhow::Result;
use clap::CommandFactory;

use crate::{Cli, output};

/// Prints a shell's completions
#[derive(clap::Args)]
#[command(after_help = "Example:
  banmen completions bash > ~/.local/share/bash-completion/completions/banmen")]
pub(crate) struct Completions {
    shell: clap_complete::Shell,
}

impl Completions {
    pub(crate) fn run(self) -> Result<()> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "banmen", &mut script);
        Ok(output::print(script)?)
    }
}

/// Prints the man page
#[derive(clap::Args)]
#[command(after_help = "Examples:
  banmen man > ~/.local/share/man/man1/banmen.1
  banmen man match | man -l -")]
pub(crate) struct Man {
    /// A command to print the page of, instead of the main one
    command: Option<String>,
}

impl Man {
    pub(crate) fn run(self) -> Result<()> {
        let mut main = Cli::command();
        main.build();
        let command = match &self.command {
            None => &main,
            Some(name) => main
                .find_subcommand(name)
                .ok_or_else(|| anyhow::anyhow!("there is no command called `{name}`"))?,
        };
        let mut page = Vec::new();
        clap_mangen::Man::new(command.clone()).render(&mut page)?;
        Ok(output::print(page)?)
    }
}
