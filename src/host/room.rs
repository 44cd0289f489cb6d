//! The connection to a room, its secret, and the game's own server.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use banmen_app::{Dial, Dialled, Input, Mailbox, Reply};
use banmen_language::msg;
use banmen_net::{Connection, Heard, Options, Server, token};
use banmen_room::Address;
use sha2::{Digest, Sha256};

use crate::speech::tr;
use crate::{home, site};

/// No room waits for this long, so an older secret is of no use.
const SECRET_AGE: Duration = Duration::from_secs(30 * 24 * 60 * 60);

#[derive(Default)]
pub(super) struct Room {
    connection: Option<Connection>,
    secret: Option<Secret>,
    server: Option<Server>,
}

/// Its file is locked while it is in use, so that a second copy of Banmen gets a seat of its own.
struct Secret {
    link: String,
    text: String,
    file: Option<(PathBuf, File)>,
}

impl Room {
    pub(super) fn perform(&mut self, dial: Dial, mailbox: &Mailbox) -> Result<Option<Reply>> {
        match dial {
            Dial::Make { server: Some(server), .. } => {
                return Ok(Some(Reply::Dialled(Dialled::Made(
                    Address::at(&server, &token())?.to_string(),
                    None,
                ))));
            }
            Dial::Make { listen, .. } => {
                return self.serve(listen).map(|it| Some(Reply::Dialled(it)));
            }
            Dial::Open(id, link) => {
                let secret = self
                    .secret
                    .take()
                    .filter(|it| it.link == link)
                    .unwrap_or_else(|| Secret::of(&link));
                let (secret, mailbox) =
                    (self.secret.insert(secret).text.clone(), Arc::clone(mailbox));
                self.connection = Some(Connection::open(&link.parse()?, move |heard| {
                    mailbox(Input::Reply(Reply::Dialled(match heard {
                        Heard::Opened => Dialled::Opened(id, secret.clone()),
                        Heard::Text(text) => Dialled::Text(id, text),
                        Heard::Closed(why) => Dialled::Closed(id, why),
                        _ => return,
                    })))
                }));
            }
            Dial::Send(text) => self.connection.iter().for_each(|it| it.send(text.clone())),
            Dial::Leave => {
                self.connection.take().into_iter().for_each(Connection::finish);
                self.secret
                    .take()
                    .and_then(|it| it.file)
                    .into_iter()
                    .for_each(|(path, _)| _ = fs::remove_file(path));
                self.server.take().into_iter().for_each(Server::close);
            }
            _ => {}
        }
        Ok(None)
    }

    fn serve(&mut self, listen: Option<SocketAddr>) -> Result<Dialled> {
        let address = listen.unwrap_or_else(|| SocketAddr::new(local_address(), 0));
        let mut options = Options::default();
        (options.site, self.server) = (site::built_in(), None);
        let browsers =
            if options.site.is_empty() { msg!("reach-no-page") } else { msg!("reach-page") };
        let (server, shown) = start_server(address, options)?;
        self.server = Some(server);
        let reach = if shown.ip().is_loopback() {
            msg!("reach-machine")
        } else {
            msg!("reach-network", browsers = browsers)
        };
        Ok(Dialled::Made(format!("http://{shown}/{}", token()), Some(reach)))
    }
}

/// A server that listens at `address`, and the address to give to its guests.
pub(crate) fn start_server(address: SocketAddr, options: Options) -> Result<(Server, SocketAddr)> {
    let server = Server::start(address, options)
        .with_context(|| tr!("cannot-listen", address = address.to_string()))?;
    let mut shown = server.address();
    if shown.ip().is_unspecified() {
        shown.set_ip(local_address());
    }
    Ok((server, shown))
}

/// This machine's address on a private network. Of several, 172.x is most often a container's bridge.
fn local_address() -> IpAddr {
    let interfaces = if_addrs::get_if_addrs()
        .unwrap_or_default()
        .into_iter()
        .filter(if_addrs::Interface::is_oper_up);
    let private = interfaces.filter_map(|it| {
        if let IpAddr::V4(ip) = it.ip() { ip.is_private().then_some(ip) } else { None }
    });
    private
        .min_by_key(|ip| [192, 10, 172].iter().position(|&first| first == ip.octets()[0]))
        .unwrap_or(Ipv4Addr::LOCALHOST)
        .into()
}

impl Secret {
    /// With no folder to keep it in, it lasts until Banmen ends.
    fn of(link: &str) -> Self {
        let (text, file) = Self::stored(link).unzip();
        Self { link: link.to_owned(), text: text.unwrap_or_else(|| token() + &token()), file }
    }

    fn stored(link: &str) -> Option<(String, (PathBuf, File))> {
        let folder = home::data()?.join("seats");
        fs::create_dir_all(&folder).ok()?;
        let is_old = |file: &fs::DirEntry| {
            file.metadata()
                .and_then(|it| it.modified())
                .is_ok_and(|it| it.elapsed().is_ok_and(|age| age > SECRET_AGE))
        };
        fs::read_dir(&folder)
            .ok()?
            .flatten()
            .filter(is_old)
            .for_each(|file| _ = fs::remove_file(file.path()));
        let mut options = File::options();
        options.read(true).append(true).create(true);
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let paths = (0..banmen_sheet::limits::ROOM_GUESTS)
            .map(|copy| folder.join(format!("{:.16x}-{copy}", Sha256::digest(link))));
        let (path, mut file) = paths
            .map_while(|path| options.open(&path).ok().map(|file| (path, file)))
            .find(|it| it.1.try_lock().is_ok())?;
        let mut text = String::new();
        if file.read_to_string(&mut text).ok()? == 0 {
            text = token() + &token();
            file.write_all(text.as_bytes()).ok()?;
        }
        Some((text, (path, file)))
    }
}
