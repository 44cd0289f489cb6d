//! What the app asks of its host to reach a room, and what comes back.

use std::net::SocketAddr;

use banmen_language::Message;

/// Work on the one connection to a room.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dial {
    /// Make up the link of a new room, and reply [`Dialled::Made`].
    #[non_exhaustive]
    Make {
        /// The server that it is to be on. With none, the host starts its own.
        server: Option<String>,
        /// Where that is to listen, if the user has said.
        listen: Option<SocketAddr>,
    },
    /// Connect to this link, in place of any connection before. Replies carry the id.
    Open(u64, String),
    /// Send this message.
    Send(String),
    /// Close the connection once all has been sent, forget its secret, and stop the host's own server.
    Leave,
}

/// What came of a [`Dial`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Dialled {
    /// The new room's link and, if it is on the host's own server, who can reach that.
    Made(String, Option<Message>),
    /// The connection is open. With it comes a random secret, which is the same each time for one
    /// link, even in a later run.
    Opened(u64, String),
    /// A message.
    Text(u64, String),
    /// It has ended, or could not be opened, for this reason.
    Closed(u64, String),
}
