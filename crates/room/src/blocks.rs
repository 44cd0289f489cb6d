//! The referee of a match of falling blocks.
//!
//! Each well runs on its player's machine. Here their steps are played again, and only these
//! copies say what attack was sent and who won.

use std::collections::VecDeque;

use banmen_blocks::{Game, Mode, Setup, Step, Versus};
use banmen_language::{Message, msg};
use banmen_sheet::{Entry, Error, Sheet, limits};

use crate::wire::{COUNTDOWN_MS, News, Seat};

/// How far a well's clock may be from real time, and how long an attack may take to arrive.
const SLACK_MS: u64 = 10_000;
/// A round may have this many steps in a well, and one more for each `STEP_MS` that it has run.
const FREE_STEPS: u64 = 2_000;
const STEP_MS: u64 = 5;

pub(crate) struct Match {
    setup: Setup,
    pub(crate) first_to: u32,
    pub(crate) won: [u32; 2],
    wells: [Well; 2],
    versus: Versus,
    /// When the clocks went on, or will after the countdown, unless they stand.
    running_since: Option<u64>,
}

struct Well {
    /// It keeps no steps: they are in `log`.
    game: Game,
    log: String,
    steps: u64,
    /// What its clock should have shown at `running_since`.
    base_ms: u64,
    /// The attacks that it has taken, and those that it has yet to.
    taken: usize,
    due: VecDeque<Attack>,
}

#[derive(Clone, Copy)]
struct Attack {
    rows: u32,
    hole: usize,
    /// By the clock of the well that it falls on.
    sent_at: u64,
}

/// What came of some steps.
#[derive(Default)]
pub(crate) struct Taken {
    /// Those that were good.
    pub(crate) lines: String,
    /// For the other player.
    pub(crate) attacks: Vec<News>,
    /// What was wrong with the next one.
    pub(crate) foul: Option<Message>,
}

impl Match {
    pub(crate) fn new(sheet: &Sheet, first_to: u32) -> Result<Self, Error> {
        let mut setup = Setup::default();
        setup.read(sheet.entries())?;
        (setup.mode, setup.is_duel, setup.goal, setup.dealt) = (Mode::Versus, true, None, 0);
        setup.comment.clear();
        let game = Game::new(setup.clone()).map_err(|why| Error::new(why.to_string()))?;
        if game.ending().is_some() {
            return Err(Error::new(msg!("room-well-is-full")));
        }
        Ok(Self {
            first_to: first_to.clamp(1, 99),
            won: [0; 2],
            versus: Versus::new([&game; 2]),
            wells: [game.clone(), game].map(Well::new),
            running_since: None,
            setup,
        })
    }

    /// The next round, or the first of another match.
    pub(crate) fn begin(&mut self, seed: u64, now: u64) {
        if self.is_decided() {
            self.won = [0; 2];
        }
        self.setup.seed = seed;
        let game = Game::new(self.setup.clone()).expect("only the seed differs");
        self.versus = Versus::new([&game; 2]);
        self.wells = [game.clone(), game].map(Well::new);
        self.go_on(now);
    }

    pub(crate) fn is_decided(&self) -> bool {
        self.won.iter().any(|&won| won >= self.first_to)
    }

    pub(crate) fn loser(&self) -> Option<Seat> {
        Seat::ALL.into_iter().find(|it| self.wells[it.index()].game.ending().is_some())
    }

    /// The round, as the record of the player in `seat`.
    pub(crate) fn sheet(&self, seat: Seat, against: &str) -> String {
        let mut setup = self.setup.clone();
        against.clone_into(&mut setup.against);
        let [own, other] = [seat, !seat].map(|it| &self.wells[it.index()].log);
        format!("{setup}wait 0\n{own}{}", Versus::rival_lines(other))
    }

    /// Stops both clocks.
    pub(crate) fn hold(&mut self, now: u64) {
        let run = self.run_ms(now);
        self.wells.iter_mut().for_each(|well| well.base_ms += run);
        self.running_since = None;
    }

    /// Takes both clocks as they stand, and starts them after a countdown.
    pub(crate) fn go_on(&mut self, now: u64) {
        Seat::ALL.into_iter().for_each(|seat| self.reset_clock(seat));
        self.running_since = Some(now + COUNTDOWN_MS);
    }

    /// A player who comes back goes on from the last steps that arrived.
    pub(crate) fn reset_clock(&mut self, seat: Seat) {
        let well = &mut self.wells[seat.index()];
        well.base_ms = well.game.now();
        well.due.iter_mut().for_each(|attack| attack.sent_at = well.base_ms);
    }

    /// The attacks that `seat` has yet to take.
    pub(crate) fn attacks_on(&self, seat: Seat) -> impl Iterator<Item = News> {
        let well = &self.wells[seat.index()];
        (well.taken..).zip(&well.due).map(|(index, it)| it.news(index))
    }

    /// Whose clock has fallen behind real time, and the words for that.
    pub(crate) fn laggard(&self, now: u64) -> Option<(Seat, Message)> {
        let is_slow =
            |&seat: &Seat| self.wells[seat.index()].game.now() + SLACK_MS < self.due_ms(seat, now);
        let seat = Seat::ALL.into_iter().find(is_slow).filter(|_| self.running_since.is_some())?;
        Some((seat, msg!("foul-slow", seconds = SLACK_MS / 1000)))
    }

    /// Ends the round as lost by `seat`.
    pub(crate) fn give_up(&mut self, seat: Seat) {
        let well = &mut self.wells[seat.index()];
        _ = well.game.take(Step::GiveUp);
        well.log += &well.game.drain_moves(well.game.now());
    }

    /// Plays the steps of `seat`, up to the first that is wrong or ends the round. `dice` chooses holes.
    pub(crate) fn take(
        &mut self,
        seat: Seat,
        text: &str,
        now: u64,
        mut dice: impl FnMut() -> u64,
    ) -> Taken {
        let (mut taken, [due_ms, others_ms]) =
            (Taken::default(), [seat, !seat].map(|it| self.due_ms(it, now)));
        let [first, second] = &mut self.wells;
        let (own, other) = if seat == Seat::First { (first, second) } else { (second, first) };
        let from_ms = own.game.now();
        let sheet =
            Sheet::parse("", text).inspect_err(|error| taken.foul = Some(error.message().clone()));
        for entry in sheet.iter().flat_map(Sheet::entries) {
            taken.foul = own.take(entry, due_ms + SLACK_MS).err();
            for rows in self.versus.attacks(seat.index(), &own.game) {
                if other.game.waiting_garbage() as usize + other.due.len() < limits::WAITING_ATTACKS
                {
                    let hole = dice() as usize % other.game.width();
                    let attack = Attack { rows, hole, sent_at: others_ms.max(other.game.now()) };
                    taken.attacks.push(attack.news(other.taken + other.due.len()));
                    other.due.push_back(attack);
                }
            }
            if taken.foul.is_some() || own.game.ending().is_some() {
                break;
            }
        }
        own.steps += own.game.steps().len() as u64;
        taken.lines = own.game.drain_moves(from_ms);
        own.log += &taken.lines;
        taken
    }

    fn run_ms(&self, now: u64) -> u64 {
        self.running_since.map_or(0, |since| now.saturating_sub(since))
    }

    /// What the clock of `seat` should show.
    fn due_ms(&self, seat: Seat, now: u64) -> u64 {
        self.wells[seat.index()].base_ms + self.run_ms(now)
    }
}

impl Well {
    fn new(game: Game) -> Self {
        Self { game, log: String::new(), steps: 0, base_ms: 0, taken: 0, due: VecDeque::new() }
    }

    /// Its clock may not pass `latest_ms`.
    fn take(&mut self, entry: &Entry, latest_ms: u64) -> Result<(), Message> {
        let unread = |error: Error| error.message().clone();
        if entry.is("rival") {
            return Err(msg!("foul-wrong-seat"));
        } else if !Versus::is_move(entry.name()) {
            return Err(msg!("foul-no-move", name = banmen_sheet::text::shorten(entry.name(), 20)));
        } else if self.steps + self.game.steps().len() as u64 > FREE_STEPS + latest_ms / STEP_MS {
            return Err(msg!("foul-too-many-steps"));
        } else if self.log.len() > limits::ROUND_BYTES {
            return Err(msg!("foul-too-long"));
        } else if entry.is("wait") {
            let until = self.game.now() + entry.whole(0..=limits::GAME_MS).map_err(unread)?;
            if until > latest_ms {
                return Err(msg!("foul-fast", seconds = SLACK_MS / 1000));
            } else if self.due.front().is_some_and(|it| until > it.sent_at + SLACK_MS) {
                return Err(msg!("foul-attack-ignored", seconds = SLACK_MS / 1000));
            }
        } else if entry.is("garbage") {
            let is_due = |it: &mut Attack| entry.text() == format!("{} {}", it.rows, it.hole);
            self.due.pop_front_if(is_due).ok_or_else(|| msg!("foul-no-such-attack"))?;
            self.taken += 1;
        }
        self.game.apply(entry).map_err(unread)
    }
}

impl Attack {
    fn news(self, index: usize) -> News {
        News::Attack { index, rows: self.rows, hole: self.hole }
    }
}
