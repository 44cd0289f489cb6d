//! A room's link.

use std::fmt;
use std::str::FromStr;

use banmen_language::msg;
use banmen_sheet::Error;
use banmen_sheet::text::{fold, shorten};

/// A server's address and then `/ROOM`. It displays as the link that a browser opens.
///
/// ```
/// let address: banmen_room::Address = "<HTTPS://example.org/play/club-7?from=chat>.".parse()?;
/// assert_eq!(address.to_string(), "https://example.org/play/club-7");
/// assert_eq!(address.socket(), "wss://example.org/play/club-7");
/// # Ok::<(), banmen_sheet::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    is_secure: bool,
    /// From the host to the room's name.
    rest: String,
}

impl Address {
    /// Whether a room can have this `name`: 1 to 64 letters, digits, `-` and `_`.
    pub fn is_name(name: &str) -> bool {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        (1..=64).contains(&name.len()) && name.bytes().all(is_plain)
    }

    /// The room of this `name` at `server`.
    pub fn at(server: &str, name: &str) -> Result<Self, Error> {
        let link = format!("{}/{name}", server.trim().trim_end_matches('/')).parse();
        link.map_err(|_| Error::new(msg!("not-a-server", text = shorten(server, 60))))
    }

    /// The address of its WebSocket.
    pub fn socket(&self) -> String {
        format!("ws{}://{}", if self.is_secure { "s" } else { "" }, self.rest)
    }
}

impl FromStr for Address {
    type Err = Error;

    /// A link is often copied with the signs around it, and a chat program may add a query.
    fn from_str(text: &str) -> Result<Self, Error> {
        let folded = fold(text);
        let link =
            folded.trim().trim_matches(['<', '>', '(', ')', '"', '\'', '.', ',', '。', '「', '」']);
        let read = || {
            let link = link.split('?').next()?.trim_end_matches('/');
            // An address bar hides `http://`. The port tells such a link from other text.
            let port = || link.split_once('/')?.0.rsplit_once(':')?.1.parse::<u16>().ok();
            let (scheme, rest) =
                link.split_once("://").or_else(|| port().map(|_| ("http", link)))?;
            let is_secure = match scheme.to_ascii_lowercase().as_str() {
                "http" | "ws" => false,
                "https" | "wss" => true,
                _ => return None,
            };
            let (server, name) = rest.rsplit_once('/')?;
            let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-._~%:/[]".contains(&byte);
            let is_server = (1..=300).contains(&server.len()) && server.bytes().all(is_plain);
            (is_server && Self::is_name(name)).then(|| Self { is_secure, rest: rest.to_owned() })
        };
        read().ok_or_else(|| Error::new(msg!("not-a-room", text = shorten(text.trim(), 60))))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "http{}://{}", if self.is_secure { "s" } else { "" }, self.rest)
    }
}
