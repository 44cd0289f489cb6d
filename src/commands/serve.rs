//! `banmen serve`: rooms, and the page.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use anyhow::{Context, Result};
use banmen_net::{Options, Site};
use banmen_sheet::limits;

use crate::host::start_server;
use crate::speech::tr;
use crate::{output, site};

/// Hosts rooms for friends to play in, and the page
#[derive(clap::Args)]
#[command(
    after_help = "Its first line of output is its address. That and /ANY-NAME is the link of a room.

Examples:
  banmen serve --web target/web
  banmen serve --bind 0.0.0.0 --port 8080 --data games"
)]
pub(crate) struct Args {
    /// The port; 0 picks one
    #[arg(long, value_name = "N", default_value_t = 7878)]
    port: u16,
    /// The address to listen on; 0.0.0.0 is all of them
    #[arg(long, value_name = "ADDR", default_value_t = Ipv4Addr::LOCALHOST.into())]
    bind: IpAddr,
    /// Serves the site that `cargo xtask web` has built in this folder
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    /// Keeps games of Go in this folder, so that they outlive the server
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// The most rooms at once
    #[arg(long, value_name = "N", default_value_t = limits::ROOMS)]
    max_rooms: usize,
    /// The most connections at once
    #[arg(long, value_name = "N", default_value_t = limits::CONNECTIONS)]
    max_connections: usize,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let read = |folder: PathBuf| {
            Site::read(&folder)
                .with_context(|| tr!("not-a-site", name = folder.display().to_string()))
        };
        let mut options = Options::default();
        options.site = self.web.map_or_else(|| Ok(site::built_in()), read)?;
        options.data = self.data;
        options.warn = |fault| output::tell(fault);
        (options.rooms, options.connections) = (self.max_rooms, self.max_connections);
        let (address, has_page) = (SocketAddr::new(self.bind, self.port), !options.site.is_empty());
        let (_server, shown) = start_server(address, options)?;
        output::print(format!("http://{shown}\n"))?;
        output::notes((!has_page).then(|| tr!("serving-no-page")));
        loop {
            std::thread::park();
        }
    }
}
