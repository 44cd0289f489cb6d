//! A guest who plays falling blocks at three pieces a second, and talks as the app does.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Result, bail};
use banmen_blocks::{Action, Board, Game, Step};
use banmen_room::wire::{self, Call, Hello, News, Phase};
use futures_util::{SinkExt, StreamExt};
use tokio::time::{Instant, sleep_until};

/// A piece takes three messages: its turns, its shifts and its drop. Countdowns take up the slack.
const MESSAGE: Duration = Duration::from_millis(100);

/// When each message was sent that the other player has yet to hear.
pub(crate) type Sent = Arc<Mutex<VecDeque<Instant>>>;

#[derive(Default)]
pub(crate) struct Tally {
    pub(crate) relays: Vec<Duration>,
    pub(crate) pieces: usize,
    pub(crate) rounds: usize,
}

struct Round {
    game: Game,
    began: Instant,
    sent_ms: u64,
    plan: Vec<Vec<Action>>,
}

/// A round that lasts until `gives_up_ms` ends there, as one between people would have.
pub(crate) async fn play(
    address: String,
    [own, others]: [Sent; 2],
    gives_up_ms: u64,
    tally: Arc<Mutex<Tally>>,
) -> Result<()> {
    let config = tokio_tungstenite::tungstenite::protocol::WebSocketConfig::default();
    let config = Some(config.read_buffer_size(4096));
    let (mut socket, _) =
        tokio_tungstenite::connect_async_with_config(address, config, true).await?;
    socket.send(wire::write(&Call::Hello(Hello::new(&banmen_net::token())), "").into()).await?;
    let (mut round, mut due, mut count) = (None::<Round>, Instant::now(), 0);
    loop {
        let frame = tokio::select! {
            biased;
            frame = socket.next() => frame.transpose()?,
            () = sleep_until(due), if round.is_some() => {
                (due, count) = (due + MESSAGE, count + 1);
                let steps = round.as_mut().map(|it| it.go_on(gives_up_ms)).unwrap_or_default();
                round.take_if(|it| it.game.ending().is_some());
                lock(&tally).pieces += usize::from(steps.contains("drop"));
                if !steps.is_empty() {
                    lock(&own).push_back(Instant::now());
                    socket.send(steps.into()).await?;
                }
                if count % 10 == 0 {
                    socket.send(wire::write(&Call::Ping, "").into()).await?;
                }
                continue;
            }
        };
        let Some(frame) = frame else { bail!("the server hung up") };
        match wire::read(frame.to_text()?)? {
            _ if !frame.is_text() => {}
            (None, _) => {
                lock(&tally).relays.extend(lock(&others).pop_front().map(|it| it.elapsed()))
            }
            (Some(News::Game { status, .. }), sheet) if status.phase == Phase::Playing => {
                let began = Instant::now() + Duration::from_millis(wire::COUNTDOWN_MS);
                round = Some(Round { game: sheet.parse()?, began, sent_ms: 0, plan: Vec::new() });
                due = began + Duration::from_millis(gives_up_ms % 100);
                lock(&own).clear();
            }
            (Some(News::Game { status, .. }), _) => {
                lock(&tally).rounds += usize::from(status.phase == Phase::Over);
                round = None;
                socket.send(wire::write(&Call::Ready, "").into()).await?;
            }
            (Some(News::Attack { rows, hole, .. }), _) => {
                round.iter_mut().for_each(|it| _ = it.game.take(Step::Garbage(rows, hole)))
            }
            (Some(News::Refused(why) | News::Shut(why)), _) => bail!(why),
            _ => {}
        }
    }
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().expect("no bot has panicked")
}

impl Round {
    fn go_on(&mut self, gives_up_ms: u64) -> String {
        self.game.wait((self.began.elapsed().as_millis() as u64).saturating_sub(self.game.now()));
        if self.game.now() > gives_up_ms {
            _ = self.game.take(Step::GiveUp);
        } else if self.plan.is_empty() {
            self.plan = plan(&self.game);
        }
        self.plan.pop().into_iter().flatten().for_each(|action| self.game.play(action));
        let from = std::mem::replace(&mut self.sent_ms, self.game.now());
        self.game.drain_moves(from)
    }
}

/// The keys of the next three messages, last first.
fn plan(game: &Game) -> Vec<Vec<Action>> {
    let (board, mut best) = (game.board(), (i32::MAX, 0, 0));
    for (entry, turns) in game.piece().into_iter().flat_map(|it| (0..4).map(move |n| (it, n))) {
        for shift in -5..=5 {
            let mut placed = entry.moved(shift, 0);
            placed.facing = placed.facing.turned(turns);
            if board.fits(placed) {
                best = best.min((cost(board, board.landing(placed).cells()), turns, shift));
            }
        }
    }
    let side = if best.2 < 0 { Action::Left } else { Action::Right };
    vec![vec![Action::Drop], vec![side; best.2.unsigned_abs() as usize], vec![Action::Cw; best.1]]
}

/// Low is good, and a covered cell is bad.
fn cost(board: &Board, cells: [(i32, i32); 4]) -> i32 {
    let covers = |x, y| board.is_free((x, y - 1)) && !cells.contains(&(x, y - 1));
    cells.iter().map(|&(x, y)| y + 12 * i32::from(covers(x, y))).sum()
}
