//! `banmen network`: fetching a Go network.

use anyhow::Result;
use banmen_app::Settings;
use banmen_sheet::write::line;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::network::offer::{OFFERS, Offer};
use crate::speech::tr;
use crate::{host, output, progress};

/// Fetches a network, which makes the built-in Go engine far stronger
#[derive(clap::Args)]
#[command(after_help = "Examples:
  banmen network get           KataGo's b10c128, 11 MB
  banmen network get b6c96     4 MB: weaker, and nearly three times as fast

To use a network that you already have, give --network FILE, or put `network FILE` in the settings.
One that was fetched also goes by its name, as in --network b6c96.")]
pub(crate) struct Args {
    #[command(subcommand)]
    action: Action,
    /// The language of messages: auto, en, ja
    #[arg(id = "language", long = "language", value_name = "CODE", global = true)]
    _language: Option<String>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Downloads one of KataGo's small networks, and names it in the settings
    #[command(after_help = "Examples:\n  banmen network get b6c96")]
    Get {
        /// Which one
        #[arg(default_value = OFFERS[0].name, value_parser = offer())]
        name: Offer,
    },
}

fn offer() -> impl TypedValueParser<Value = Offer> {
    let names = PossibleValuesParser::new(OFFERS.map(|offer| offer.name));
    names.map(|name| OFFERS.into_iter().find(|it| it.name == name).expect("it is one of the names"))
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let Action::Get { name: offer } = self.action;
        let bar = progress::bar(offer.bytes, "{decimal_bytes}/{decimal_total_bytes}");
        bar.set_message(offer.name);
        let path = offer.get(|bytes| bar.set_position(bytes))?.display().to_string();
        drop(bar);
        host::store_setting(Settings::edit, &line("network", &path))?;
        output::tell(tr!("network-in-use"));
        Ok(output::print(format!("{path}\n"))?)
    }
}
