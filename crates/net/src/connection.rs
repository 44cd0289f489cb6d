//! A guest's connection to a room, on a thread of its own, so that nothing waits for it.

use std::sync::mpsc as sync;
use std::time::Duration;

use banmen_room::Address;
use banmen_sheet::limits;
use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc;
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message as Frame};

/// How long connecting may take, or sending.
const PATIENCE: Duration = Duration::from_secs(10);
/// How long its last messages may take, once it is closed.
const PARTING: Duration = Duration::from_millis(500);

/// What has happened to a [`Connection`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Heard {
    /// It is open.
    Opened,
    /// A message.
    Text(String),
    /// It has ended, or could not be opened, for this reason.
    Closed(String),
}

/// It is closed when it is dropped, after whatever has been sent.
pub struct Connection {
    outbox: mpsc::UnboundedSender<String>,
    ended: sync::Receiver<()>,
}

impl Connection {
    /// Begins to connect to the room at `address`.
    pub fn open(address: &Address, tell: impl Fn(Heard) + Send + 'static) -> Self {
        let ((outbox, post), (ends, ended), socket) =
            (mpsc::unbounded_channel(), sync::channel(), address.socket());
        std::thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            let outcome =
                runtime.map_err(Error::Io).and_then(|it| it.block_on(talk(&socket, post, &tell)));
            tell(Heard::Closed(match outcome {
                Err(Error::Io(error)) => error.to_string(),
                outcome => outcome.err().map(|error| error.to_string()).unwrap_or_default(),
            }));
            _ = ends.send(());
        });
        Self { outbox, ended }
    }

    /// Sends a message, unless it has ended.
    pub fn send(&self, text: String) {
        _ = self.outbox.send(text);
    }

    /// Closes it, and waits a moment for what has been sent to go.
    pub fn finish(self) {
        drop(self.outbox);
        _ = self.ended.recv_timeout(PARTING);
    }
}

async fn talk(
    address: &str,
    mut post: mpsc::UnboundedReceiver<String>,
    tell: &impl Fn(Heard),
) -> Result<(), Error> {
    let config = WebSocketConfig::default()
        .read_buffer_size(4096)
        .max_message_size(Some(8 * limits::ROUND_BYTES));
    let (mut socket, _) = in_time(connect_async_with_config(address, Some(config), true)).await?;
    tell(Heard::Opened);
    loop {
        tokio::select! {
            text = post.recv() => match text {
                Some(text) => in_time(socket.send(text.into())).await?,
                None => break,
            },
            frame = socket.next() => match frame.transpose()? {
                Some(Frame::Text(text)) => tell(Heard::Text(text.to_string())),
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
    in_time(socket.close(None)).await?;
    in_time(async {
        while socket.next().await.transpose()?.is_some() {}
        Ok(())
    })
    .await
}

async fn in_time<T>(work: impl Future<Output = Result<T, Error>>) -> Result<T, Error> {
    tokio::time::timeout(PATIENCE, work).await.map_err(|late| Error::Io(late.into()))?
}
