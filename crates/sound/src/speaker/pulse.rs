//! PulseAudio, or PipeWire in its place, through its socket.
//!
//! The server asks for samples, and this thread blocks until it does. The crate's own client would
//! add a second thread and an executor.

use std::io::{BufReader, Read};
use std::os::unix::net::UnixStream;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CorkStreamParams,
    CreatePlaybackStreamReply, PlaybackStreamParams, Prop, Props, SampleFormat, SampleSpec,
    SetClientNameReply,
};

use super::{Fault, LINGER, Order};
use crate::Mixer;

const RATE: u32 = 48_000;
const SAMPLE_BYTES: u32 = 4;
/// No more are made at once, whatever the server asks for.
const MOST_SAMPLES: u32 = RATE / 10;
/// From a cue to the device, as asked of the server.
const LATENCY_MS: u32 = 30;
/// A server that says nothing for this long is given up.
const TIMEOUT: Duration = Duration::from_secs(5);

pub(super) struct Device {
    server: Server,
    channel: u32,
    mixer: Mixer,
    /// The samples that the server has asked for, and not yet had.
    owed: u32,
}

impl Device {
    pub(super) fn open() -> Result<Self, Fault> {
        let (mut server, mut props) = (Server::connect()?, Props::new());
        props.set(Prop::MediaName, c"Banmen");
        props.set(Prop::MediaRole, c"game");
        // The server chooses whatever is `u32::MAX`.
        let buffer_attr = BufferAttr {
            max_length: u32::MAX,
            target_length: RATE * LATENCY_MS / 1000 * SAMPLE_BYTES,
            pre_buffering: u32::MAX,
            minimum_request_length: u32::MAX,
            fragment_size: u32::MAX,
        };
        let stream: CreatePlaybackStreamReply =
            server.ask(&Command::CreatePlaybackStream(PlaybackStreamParams {
                sample_spec: SampleSpec {
                    format: SampleFormat::Float32Le,
                    channels: 1,
                    sample_rate: RATE,
                },
                channel_map: ChannelMap::mono(),
                buffer_attr,
                props,
                flags: StreamFlags {
                    start_corked: true,
                    adjust_latency: true,
                    ..Default::default()
                },
                ..Default::default()
            }))?;
        let owed = stream.requested_bytes / SAMPLE_BYTES;
        let mut device = Self { server, channel: stream.channel, mixer: Mixer::new(RATE), owed };
        // The server can lose the first samples of a new stream, so those are silence.
        device.send(owed.min(MOST_SAMPLES))?;
        Ok(device)
    }

    /// Plays `first`, and all that come before there is silence.
    pub(super) fn play(&mut self, first: Order, orders: &Receiver<Order>) -> Result<(), Fault> {
        self.cork(false)?;
        first.give_to(&mut self.mixer);
        let mut silence = Duration::ZERO;
        while silence < LINGER {
            while self.owed == 0 {
                self.owed = self.server.request()? / SAMPLE_BYTES;
            }
            orders.try_iter().for_each(|order| order.give_to(&mut self.mixer));
            let count = self.owed.min(MOST_SAMPLES);
            silence = match self.mixer.is_silent() {
                true => silence + Duration::from_secs(count.into()) / RATE,
                false => Duration::ZERO,
            };
            self.send(count)?;
        }
        self.cork(true)
    }

    fn send(&mut self, count: u32) -> Result<(), Fault> {
        let mut samples = vec![0.0; count as usize];
        self.mixer.fill(&mut samples);
        self.owed -= count;
        let bytes = Vec::from_iter(samples.into_iter().flat_map(f32::to_le_bytes));
        Ok(protocol::write_memblock(self.server.socket.get_mut(), self.channel, &bytes, 0)?)
    }

    /// A corked stream asks for nothing, but keeps its place in the desktop's volume control.
    fn cork(&mut self, cork: bool) -> Result<(), Fault> {
        self.server
            .tell(&Command::CorkPlaybackStream(CorkStreamParams { channel: self.channel, cork }))
    }
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn connect() -> Result<Self, Fault> {
        let socket = UnixStream::connect(pulseaudio::socket_path_from_env().ok_or("no server")?)?;
        socket.set_read_timeout(Some(TIMEOUT))?;
        socket.set_write_timeout(Some(TIMEOUT))?;
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let reply: AuthReply = server.ask(&Command::Auth(AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            // A server that knows its user by the socket still wants a cookie of the right length.
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        server.version = server.version.min(reply.version);
        let mut props = Props::new();
        props.set(Prop::ApplicationName, c"Banmen");
        server.ask::<SetClientNameReply>(&Command::SetClientName(props))?;
        Ok(server)
    }

    /// No two questions are ever open at once, so every command has the same tag.
    fn tell(&mut self, command: &Command) -> Result<(), Fault> {
        Ok(protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?)
    }

    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Result<Reply, Fault> {
        self.tell(command)?;
        Ok(protocol::read_reply_message(&mut &self.message()?[..], self.version)?.1)
    }

    /// Waits for a message, and returns the bytes that it asks for, if any.
    fn request(&mut self) -> Result<u32, Fault> {
        match protocol::read_command_message(&mut &self.message()?[..], self.version) {
            Ok((_, Command::Request(request))) => Ok(request.length),
            Ok((_, Command::PlaybackStreamKilled(_) | Command::Error(_))) => {
                Err("no stream".into())
            }
            _ => Ok(0),
        }
    }

    /// The whole of the next message, so that a part that is not understood spoils no other.
    fn message(&mut self) -> Result<Vec<u8>, Fault> {
        let mut message = vec![0; protocol::DESCRIPTOR_SIZE];
        self.socket.read_exact(&mut message)?;
        let length = protocol::read_descriptor(&mut &message[..])?.length;
        self.socket.by_ref().take(length.into()).read_to_end(&mut message)?;
        Ok(message)
    }
}
