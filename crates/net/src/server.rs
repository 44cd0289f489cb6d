//! Taking connections, and answering their requests.

use std::collections::HashMap;
use std::convert::Infallible;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use banmen_language::{Message, msg};
use banmen_room::Address;
use banmen_sheet::limits;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::runtime::{Builder, Runtime};
use tokio::time::{interval, sleep, timeout};

use crate::rooms::{Rooms, lock};
use crate::site::{Reply, plain};
use crate::{Site, guest};

/// How often flags and absences are looked at.
const TICK: Duration = Duration::from_millis(100);
/// How long the head of a request may take, and a connection that is no WebSocket.
const HEAD_TIME: Duration = Duration::from_secs(10);
const PAGE_TIME: Duration = Duration::from_secs(300);
const HEAD_BYTES: usize = 16 << 10;
/// Beyond the limit, so many connections at a time are told why they are refused.
const REFUSALS: usize = 64;

/// What a server has.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The page, which may be empty.
    pub site: Site,
    /// The folder that games of Go are kept in.
    pub data: Option<PathBuf>,
    /// The most rooms.
    pub rooms: usize,
    /// The most connections.
    pub connections: usize,
    /// Is told what goes wrong with that folder.
    pub warn: fn(&str),
}

impl Default for Options {
    fn default() -> Self {
        Self {
            site: Site::default(),
            data: None,
            rooms: limits::ROOMS,
            connections: limits::CONNECTIONS,
            warn: |_| (),
        }
    }
}

/// A running server. It stops when it is dropped.
pub struct Server {
    address: SocketAddr,
    rooms: Arc<Rooms>,
    _runtime: Runtime,
}

struct Shared {
    rooms: Arc<Rooms>,
    site: Site,
    most_connections: usize,
    /// How many connections there are in all, and from each address.
    open: Mutex<(usize, HashMap<IpAddr, usize>)>,
}

/// One open connection, which counts for as long as this is held.
struct Ticket {
    shared: Arc<Shared>,
    from: IpAddr,
    refusal: Option<Message>,
}

impl Server {
    /// Listens at `address`, on threads of its own. Port 0 picks one.
    pub fn start(address: SocketAddr, options: Options) -> io::Result<Self> {
        _ = rlimit::increase_nofile_limit(options.connections.saturating_add(4 * REFUSALS) as u64);
        let runtime = Builder::new_multi_thread().enable_all().build()?;
        let rooms = Arc::new(Rooms::open(&options)?);
        let listener = runtime.block_on(async {
            let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
            // On Windows this would let another program take the port.
            socket.set_reuseaddr(cfg!(unix))?;
            socket.bind(address).and_then(|()| socket.listen(1024))
        })?;
        let (address, open) = (listener.local_addr()?, Mutex::default());
        let shared = Shared {
            rooms: Arc::clone(&rooms),
            site: options.site,
            most_connections: options.connections,
            open,
        };
        runtime.spawn(accept(listener, shared.into()));
        let ticked = Arc::clone(&rooms);
        runtime.spawn(async move {
            let mut ticks = interval(TICK);
            ticks.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
            loop {
                ticks.tick().await;
                ticked.tick();
            }
        });
        Ok(Self { address, rooms, _runtime: runtime })
    }

    /// Tells every guest that their room is closed for good, and waits a moment for that to go.
    pub fn close(self) {
        self.rooms.close();
        std::thread::sleep(TICK);
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

async fn accept(listener: TcpListener, shared: Arc<Shared>) {
    loop {
        match listener.accept().await {
            Ok((stream, from)) => {
                _ = Ticket::take(&shared, from.ip())
                    .map(|ticket| tokio::spawn(serve(stream, ticket)))
            }
            // The process may be out of files for a moment.
            Err(_) => sleep(TICK).await,
        }
    }
}

async fn serve(stream: TcpStream, ticket: Ticket) {
    _ = stream.set_nodelay(true);
    let ticket = Arc::new(ticket);
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_TIME).max_buf_size(HEAD_BYTES);
    let service =
        service_fn(|request| std::future::ready(Ok::<_, Infallible>(answer(request, &ticket))));
    _ = timeout(PAGE_TIME, http.serve_connection(TokioIo::new(stream), service).with_upgrades())
        .await;
}

/// A browser does not show why a WebSocket was refused, so one is opened to say why.
fn answer(request: Request<Incoming>, ticket: &Arc<Ticket>) -> Reply {
    let name = request.uri().path().trim_start_matches('/').to_owned();
    if !hyper_tungstenite::is_upgrade_request(&request) {
        return match &ticket.refusal {
            Some(reason) => plain(StatusCode::SERVICE_UNAVAILABLE, reason),
            None => ticket.shared.site.answer(&request),
        };
    }
    match hyper_tungstenite::upgrade(request, Some(guest::config())) {
        Ok((reply, socket)) if Address::is_name(&name) => {
            let ticket = Arc::clone(ticket);
            tokio::spawn(async move {
                if let Ok(socket) = socket.await {
                    guest::serve(socket, &ticket.shared.rooms, &name, ticket.refusal.as_ref())
                        .await;
                }
            });
            reply
        }
        _ => plain(StatusCode::BAD_REQUEST, &msg!("bad-room-request")),
    }
}

impl Ticket {
    /// A proxy on the same machine brings everyone from one address, so that one has no limit of its own.
    fn take(shared: &Arc<Shared>, from: IpAddr) -> Option<Self> {
        let (from, mut open) = (from.to_canonical(), lock(&shared.open));
        let own = open.1.get(&from).copied().filter(|_| !from.is_loopback()).unwrap_or(0);
        let excess = open
            .0
            .checked_sub(shared.most_connections)
            .max(own.checked_sub(limits::ADDRESS_CONNECTIONS));
        if excess >= Some(REFUSALS) {
            return None;
        }
        open.0 += 1;
        *open.1.entry(from).or_default() += 1;
        let refusal = excess.map(|_| match own >= limits::ADDRESS_CONNECTIONS {
            true => msg!("shut-address-full", most = limits::ADDRESS_CONNECTIONS),
            false => msg!("shut-server-full", most = shared.most_connections),
        });
        Some(Self { shared: Arc::clone(shared), from, refusal })
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut open = lock(&self.shared.open);
        open.0 -= 1;
        if let Some(count @ 2..) = open.1.remove(&self.from) {
            open.1.insert(self.from, count - 1);
        }
    }
}
