//! Two wells, and the garbage that passes between them.

use banmen_sheet::text::same;
use banmen_sheet::write::line;

use crate::{Action, Game, Mode, Setup, Step, Timing};

/// The most moves on one `rival` line.
const RIVAL_MOVES: usize = 100;

impl Game {
    /// The other well, in a game of versus that has one.
    pub fn rival(&self) -> Option<&Game> {
        self.rival.as_deref()
    }

    /// Makes a `change` to this well and its rival's. A new rival has the same pieces; a bot has no gravity.
    pub fn with_rival<T>(&mut self, change: impl FnOnce(&mut Game, &mut Game) -> T) -> T {
        let mut rival = self.rival.take().unwrap_or_else(|| {
            let own = self.setup().clone();
            let setup = match (own.is_duel, self.rules().is_guideline()) {
                (true, _) => own,
                (_, true) => Setup { mode: Mode::Watch, gravity: None, ..own },
                (_, false) => Setup { mode: Mode::Practice, gravity: None, ..own },
            };
            Game::new(setup).expect("only the mode differs").into()
        });
        let outcome = change(self, &mut rival);
        self.rival = Some(rival);
        outcome
    }

    /// Takes the rival back to this well's time.
    pub(crate) fn rewind_rival(&mut self) {
        let now = self.now();
        if let Some(rival) = self.rival.as_mut().filter(|rival| rival.now() > now) {
            rival.history.rewind(rival.history.moment_at(now));
        }
    }
}

/// Carries each well's attack to the other, once.
///
/// ```
/// use banmen_blocks::{Action, Game, Versus};
///
/// let mut ours: Game = "queue I\nfen XXX4XXX".parse()?;
/// let mut theirs = ours.clone();
/// let mut versus = Versus::new([&ours, &theirs]);
/// ours.play(Action::Drop);
/// versus.exchange([&mut ours, &mut theirs], |_| 3);
/// versus.exchange([&mut ours, &mut theirs], |_| 3);
/// assert_eq!((ours.waiting_garbage(), theirs.waiting_garbage()), (0, 10));
/// # Ok::<(), banmen_sheet::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Versus {
    /// The rows that each well has sent so far.
    delivered: [u32; 2],
}

impl Versus {
    /// Between these wells. What they have sent before now counts for nothing.
    pub fn new(wells: [&Game; 2]) -> Self {
        Self { delivered: wells.map(|well| well.stats().sent) }
    }

    /// Delivers what has been sent since the last exchange. `dice` is given the index of the well
    /// that an attack falls on, and its number chooses the hole.
    pub fn exchange(&mut self, wells: [&mut Game; 2], mut dice: impl FnMut(usize) -> u32) {
        for (from, to) in [(0, 1), (1, 0)] {
            for rows in self.attacks(from, wells[from]) {
                let hole = dice(to) as usize % wells[to].width();
                // A well with as many waiting attacks as it may have takes no more.
                _ = wells[to].take(Step::Garbage(rows, hole));
            }
        }
    }

    /// The rows of each attack that `well`, of index `from`, has made since it was last asked.
    /// It is for a caller that delivers them itself.
    pub fn attacks(&mut self, from: usize, well: &Game) -> Vec<u32> {
        let sent = well.stats().sent;
        let mut due = sent.saturating_sub(std::mem::replace(&mut self.delivered[from], sent));
        if due == 0 {
            return Vec::new();
        }
        let mut packets = Vec::new();
        for &rows in well.table().sent.iter().rev() {
            packets.push(rows.min(due));
            due -= rows.min(due);
        }
        packets.into_iter().chain([due]).rev().filter(|&rows| rows > 0).collect()
    }

    /// Whether a line of this `name` can stand among a rival's moves. No change by hand can.
    pub fn is_move(name: &str) -> bool {
        let others = ["wait", "press", "release", "garbage", "give_up"];
        let timings = Timing::ALL.iter().map(|it| it.name());
        others
            .into_iter()
            .chain(Action::ALL.map(Action::name))
            .chain(timings)
            .any(|it| same(it, name))
    }

    /// The lines of a well's `moves`, as the other well's sheet has them: a `rival` line for each piece.
    pub fn rival_lines(moves: &str) -> String {
        let moves = Vec::from_iter(moves.lines());
        let pieces = moves.split_inclusive(|&it| it == Action::Drop.name());
        pieces
            .flat_map(|it| it.chunks(RIVAL_MOVES))
            .map(|it| line("rival", it.join("; ")))
            .collect()
    }
}
