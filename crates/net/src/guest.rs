//! One guest's WebSocket, from its hello to its end.

use std::time::Duration;

use banmen_language::{Language, Message, msg};
use banmen_room::wire::{self, Call, News};
use banmen_sheet::limits;
use futures_util::{SinkExt, StreamExt};
use hyper_tungstenite::HyperWebsocketStream as Socket;
use hyper_tungstenite::tungstenite::protocol::WebSocketConfig;
use hyper_tungstenite::tungstenite::{Error, Message as Frame};
use tokio::sync::mpsc::Receiver;
use tokio::time::{Instant, interval_at, timeout};

use crate::rooms::{Rooms, Stay};

/// How long a hello may take to come, and a message to go.
const PATIENCE: Duration = Duration::from_secs(10);
/// A connection is pinged this often, and is lost if it has said nothing from one ping to the next.
const PING: Duration = Duration::from_secs(15);
/// Frames that are no message, such as pings, in that time.
const IDLE_FRAMES: u32 = 100;

pub(crate) fn config() -> WebSocketConfig {
    let most = Some(limits::ROOM_MESSAGE_BYTES);
    WebSocketConfig::default().read_buffer_size(2048).max_message_size(most).max_frame_size(most)
}

pub(crate) async fn serve(
    mut socket: Socket,
    rooms: &Rooms,
    name: &str,
    refusal: Option<&Message>,
) {
    let mut language = Language::English;
    let outcome = async {
        let Ok(Some(first)) = timeout(PATIENCE, socket.next()).await else { return Ok(()) };
        let Some(hello) = text_of(first)? else { return Ok(()) };
        if let Ok((Some(Call::Hello(hello)), _)) = wire::read(&hello) {
            language = Language::of_locale(&hello.language).unwrap_or_default();
        }
        refusal.cloned().map_or(Ok(()), Err)?;
        let (stay, post) = rooms.enter(name, &hello)?;
        talk(&mut socket, &stay, post).await
    };
    let reason =
        outcome.await.err().map(|reason| wire::write(&News::Shut(reason.text(language)), ""));
    // Closing with anything unread would reset the connection, and the reason could be lost.
    let part = async {
        if let Some(reason) = reason {
            socket.send(reason.into()).await?;
        }
        socket.close(None).await?;
        tokio::io::copy(socket.get_mut(), &mut tokio::io::sink()).await.map_err(Error::Io)
    };
    _ = timeout(Duration::from_secs(1), part).await;
}

/// It ends when the room lets go of `post`, or the guest does not keep up with it.
async fn talk(
    socket: &mut Socket,
    stay: &Stay<'_>,
    mut post: Receiver<String>,
) -> Result<(), Message> {
    let (mut pings, mut is_alive, mut idle_frames) =
        (interval_at(Instant::now() + PING, PING), true, 0);
    loop {
        let frame = tokio::select! {
            biased;
            text = post.recv() => text.map(Frame::from),
            _ = pings.tick() => {
                idle_frames = 0;
                std::mem::take(&mut is_alive).then(|| Frame::Ping(Default::default()))
            }
            frame = socket.next() => {
                is_alive = true;
                match frame {
                    Some(Ok(Frame::Ping(_) | Frame::Pong(_))) if idle_frames < IDLE_FRAMES => idle_frames += 1,
                    frame => match frame.map(text_of).transpose()?.flatten() {
                        Some(text) => stay.say(&text),
                        None => return Ok(()),
                    },
                }
                // Messages that came together are read with no wait, and would keep other guests waiting.
                tokio::task::coop::consume_budget().await;
                continue;
            }
        };
        let Some(frame) = frame else { return Ok(()) };
        if !matches!(timeout(PATIENCE, socket.send(frame)).await, Ok(Ok(()))) {
            return Ok(());
        }
    }
}

/// There is none once the connection has ended.
fn text_of(
    frame: Result<Frame, Error>,
) -> Result<Option<hyper_tungstenite::tungstenite::Utf8Bytes>, Message> {
    match frame {
        Ok(Frame::Text(text)) => Ok(Some(text)),
        Err(Error::Capacity(_)) => {
            Err(msg!("shut-too-large", most = limits::ROOM_MESSAGE_BYTES >> 10))
        }
        Ok(Frame::Close(_)) | Err(_) => Ok(None),
        Ok(_) => Err(msg!("shut-garbled")),
    }
}
