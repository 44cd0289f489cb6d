//! The front end's half of the Tetris Bot Protocol.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use banmen_blocks::{Game, Placed, Rule, Rules, Spin};
use banmen_blocks_bot::tbp::{Reply, Request, Start};
use banmen_blocks_bot::{Move, route, supports};
use banmen_language::{Message, msg};

use super::substitute::substitute;
use super::usage::Usage;
use super::{Connection, Fault, NEVER, Wait};

/// On a busy machine, a bot's thinking time stretches to at most this many times its length.
const LONGEST_STRETCH: u32 = 10;
/// A bot that had no move gets at least this long to find one.
const RETRY: Duration = Duration::from_millis(10);

/// A falling-block bot in a child process, which ends when this is dropped.
pub struct BlocksEngine {
    pub(crate) connection: Connection,
    /// The move that it last gave, and the position that follows from that alone.
    expected: Option<(Move, Start)>,
    has_started: bool,
    has_seven_bag: bool,
    /// Each `suggest` whose answer has not been read, because the caller stopped waiting.
    unanswered: usize,
}

impl BlocksEngine {
    /// Runs `command`, and waits up to `patience` for it to accept the rules.
    pub fn start(command: &str, patience: Duration) -> Result<Self, Fault> {
        Self::start_for(&Rule::Modern.rules(), command, patience)
    }

    /// The same for games under `rules`, of which TBP can say only whether they have a seven-bag.
    pub fn start_for(rules: &Rules, command: &str, patience: Duration) -> Result<Self, Fault> {
        let mut engine = Self {
            has_seven_bag: rules.has_seven_bag(),
            connection: Connection::open(command)?,
            expected: None,
            has_started: false,
            unanswered: 0,
        };
        let wait = Wait::new(patience, &NEVER);
        let Reply::Info(..) = engine.receive("with `info`", wait)? else {
            return Err(engine.connection.fault(msg!("fault-no-info")));
        };
        match engine.has_seven_bag {
            true => engine.send(&Request::Rules, wait)?,
            false => engine.connection.send(r#"{"type":"rules","randomizer":"unknown"}"#, wait)?,
        }
        match engine.receive("`rules`", wait)? {
            Reply::Ready => Ok(engine),
            Reply::Error(reason) => {
                Err(engine.connection.fault(msg!("fault-refused-rules", reason = reason)))
            }
            _ => Err(engine.connection.fault(msg!("fault-not-ready"))),
        }
    }

    /// Tells the bot how `game` stands, lets it think for `time`, and gives it `grace` to answer.
    /// The piece in play should not have moved yet. If hold is spent, the bot places that piece.
    ///
    /// Where the system allows it, the bot is frozen between calls, and any time that it spends
    /// waiting for a core is given back. Setting `stop` ends the wait with a fault, and the bot can
    /// then be asked again. After any other fault it is best dropped.
    pub fn suggest(
        &mut self,
        game: &Game,
        time: Duration,
        grace: Duration,
        stop: &AtomicBool,
    ) -> Result<Move, Fault> {
        supports(game).map_err(|why| Fault::new(msg!("fault-unsupported", why = why.message())))?;
        let chosen = self.consult(game, time, grace, stop);
        self.connection.pause(true);
        let chosen = chosen?;
        let next = after(game, &chosen).filter(|_| game.can_hold());
        self.expected = next.map(|start| (chosen.clone(), start));
        Ok(chosen)
    }

    /// Whether what it was told at its start is true of `rules`.
    pub fn suits(&self, rules: &Rules) -> bool {
        self.has_seven_bag == rules.has_seven_bag()
    }

    /// The CPU time that it has used, if the system tells.
    pub fn cpu_time(&self) -> Option<Duration> {
        self.connection.usage().map(|usage| usage.cpu)
    }

    /// Makes the next move begin with a `start`.
    pub(crate) fn forget(&mut self) {
        self.expected = None;
    }

    /// Garbage, or anything else that the bot could not foresee, can be told only by starting again.
    fn tell(&mut self, game: &Game, wait: Wait) -> Result<(), Fault> {
        let mut now = Start::of(game);
        // TBP cannot say that hold is spent, but a swap for the same piece changes nothing.
        if !game.can_hold() {
            now.hold = now.queue.first().copied();
        }
        let mut requests = Vec::new();
        match self.expected.take() {
            Some((played, mut expected)) if now.queue.starts_with(&expected.queue) => {
                let known = expected.queue.len();
                (expected.queue, expected.bag) = (now.queue.clone(), now.bag.clone());
                if expected == now {
                    requests.push(Request::Play(played.placed, played.spin));
                    requests
                        .extend(now.queue[known..].iter().map(|&piece| Request::NewPiece(piece)));
                }
            }
            _ => {}
        }
        if requests.is_empty() {
            requests
                .extend(std::mem::replace(&mut self.has_started, true).then_some(Request::Stop));
            requests.push(Request::Start(now));
        }
        self.connection.pause(false);
        requests.iter().try_for_each(|request| self.send(request, wait))
    }

    /// Waits for `time`, and then for what the bot is owed: the time that it has waited for a core,
    /// but no more than it still lacks of CPU time.
    fn let_think(&self, time: Duration, before: Usage, stop: &AtomicBool) {
        let (since, mut left) = (Instant::now(), time);
        while left > time / 20 && !stop.load(Ordering::Relaxed) {
            let wait = Wait::new(left, stop);
            std::iter::from_fn(|| wait.slice()).for_each(thread::sleep);
            let Some(now) = self.connection.usage() else { return };
            let allowed =
                (time + now.waited.saturating_sub(before.waited)).min(time * LONGEST_STRETCH);
            let lacking = (time + before.cpu).saturating_sub(now.cpu);
            left = allowed.saturating_sub(since.elapsed()).min(lacking);
        }
    }

    /// A bot may have no move yet, or have lost its way, so it is told the position afresh and asked
    /// again until the grace has gone.
    fn consult(
        &mut self,
        game: &Game,
        time: Duration,
        grace: Duration,
        stop: &AtomicBool,
    ) -> Result<Move, Fault> {
        let mut retries: Option<Wait> = None;
        loop {
            let before = self.connection.usage().unwrap_or_default();
            self.tell(game, Wait::new(grace, stop))?;
            self.let_think(retries.map_or(time, |_| time.max(RETRY)), before, stop);
            if let Some(chosen) = self.choice(game, Wait::new(grace, stop))? {
                return Ok(chosen);
            }
            retries
                .get_or_insert(Wait::new(grace + time, stop))
                .slice()
                .ok_or_else(|| Fault::new(msg!("fault-no-move")))?;
        }
    }

    /// The first of its moves that can be played, if it names any.
    pub(crate) fn choice(&mut self, game: &Game, wait: Wait) -> Result<Option<Move>, Fault> {
        let moves = self.moves(wait)?;
        let playable = moves.iter().find_map(|&(placed, spin)| route(game, placed, spin));
        let playable = playable.or_else(|| substitute(game, moves.first()?.0));
        match moves.first().filter(|_| playable.is_none()) {
            Some(&(placed, spin)) => Err(self.connection.fault(unplayable(game, placed, spin))),
            None => Ok(playable),
        }
    }

    fn moves(&mut self, wait: Wait) -> Result<Vec<(Placed, Spin)>, Fault> {
        self.send(&Request::Suggest, wait)?;
        self.unanswered += 1;
        loop {
            if let Reply::Suggestion(moves, _) = self.receive("`suggest`", wait)? {
                self.unanswered -= 1;
                if self.unanswered == 0 {
                    return Ok(moves);
                }
            }
        }
    }

    fn send(&mut self, request: &Request, wait: Wait) -> Result<(), Fault> {
        self.connection.send(&request.to_string(), wait)
    }

    /// The next message of a known type.
    fn receive(&mut self, awaited: &str, wait: Wait) -> Result<Reply, Fault> {
        loop {
            let line = self.connection.receive(awaited, wait)?;
            match line.parse() {
                Ok(Reply::Unknown) => {}
                Ok(reply) => return Ok(reply),
                Err(_) if line.trim().is_empty() => {}
                Err(why) => {
                    return Err(self
                        .connection
                        .fault(msg!("fault-not-tbp", why = why.to_string())));
                }
            }
        }
    }
}

/// Why a bot's choice cannot be played, which may be something that it could not know.
fn unplayable(game: &Game, placed: Placed, spin: Spin) -> Message {
    let mut unmoved = game.position();
    unmoved.piece = None;
    if !game.can_hold() && game.piece().is_some_and(|it| it.piece != placed.piece) {
        msg!("fault-hold-spent", placed = placed.to_string())
    } else if Game::new(unmoved).is_ok_and(|game| route(&game, placed, spin).is_some()) {
        msg!("fault-too-late", placed = placed.to_string())
    } else {
        msg!("fault-unreachable", placed = placed.to_string())
    }
}

/// What a bot will believe after `chosen` has been played in `game`.
fn after(game: &Game, chosen: &Move) -> Option<Start> {
    let mut setup = game.position();
    (setup.mode, setup.goal) = (banmen_blocks::Mode::Watch, None);
    let mut copy = Game::new(setup).ok()?;
    chosen.actions.iter().for_each(|&action| copy.play(action));
    wait_for_piece(&mut copy);
    let (before, mut start) = (Start::of(game), Start::of(&copy));
    let used = 1 + usize::from(before.hold.is_none() && start.hold.is_some());
    start.queue = before.queue.get(used..)?.to_vec();
    Some(start)
}

/// Lets the delays that follow a lock pass.
pub(crate) fn wait_for_piece(game: &mut Game) {
    while game.is_clearing()
        && let Some(at) = game.deadline()
    {
        game.wait(at.saturating_sub(game.now()).max(1));
    }
}

impl Drop for BlocksEngine {
    fn drop(&mut self) {
        self.connection.dismiss(&Request::Quit.to_string());
    }
}
