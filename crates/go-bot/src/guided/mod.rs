//! Choosing a move with a network: searching, and then deciding whether to play, pass or resign.

mod passing;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use banmen_go::{Color, Game, Move};
use banmen_go_net::{Branch, Search};
use web_time::Instant;

use crate::playout::policy::exp;
use crate::{Budget, Choice, Engine, Verdict};

/// It resigns below this chance to win, when it is also so many points behind.
const HOPELESS: (f32, f32) = (0.02, 2.0);
/// It does not resign on fewer visits than this.
const SURE: u32 = 16;

/// When a run of the search must end.
#[derive(Clone, Copy)]
pub(crate) struct Limits<'a> {
    pub visits: u32,
    pub time: Option<Duration>,
    pub stop: &'a AtomicBool,
    pub threads: usize,
    pub is_thrifty: bool,
}

impl Limits<'_> {
    /// Returns the number of visits.
    pub(crate) fn run(self, search: &mut Search) -> u32 {
        let timer = self.time.map(|time| (Instant::now(), time.as_secs_f32()));
        // Threads choose their leaves blind to each other, which a short search cannot afford.
        let threads = self.threads.min(1 + self.visits as usize / 32);
        search.run(threads, self.is_thrifty, |done| {
            let in_time = timer.map_or(u32::MAX, |(started, allowed)| {
                let spent = started.elapsed().as_secs_f32();
                // The first visits are slow, so the pace is guessed generously.
                ((done as f32 + 8.0) * (allowed - spent) / spent.max(1e-6)).ceil() as u32
            });
            let left = self.visits.saturating_sub(done).min(in_time);
            if self.stop.load(Ordering::Relaxed) { 0 } else { left }
        })
    }
}

impl Engine {
    /// The last search moved on to `game`, or a new one, if there is a network for the board.
    pub(crate) fn take_search(&mut self, game: &Game, color: Color) -> Option<Search> {
        let seed = self.dice(game).bits();
        let moves_before = std::mem::replace(&mut self.searched_moves, game.move_count());
        // What it remembers of one game would keep the next from repeating it.
        let search =
            self.search.take().filter(|_| self.varies || moves_before <= game.move_count());
        let search = search.or_else(|| Search::new(self.network.as_ref()?, game, color, seed))?;
        search.move_to(game, color, self.cleans_up)
    }

    pub(crate) fn think_guided(
        &mut self,
        color: Color,
        game: &Game,
        budget: Budget,
        stop: &AtomicBool,
    ) -> Option<Verdict> {
        let mut search = self.take_search(game, color)?;
        let most = self.level.most_visits();
        if most < u32::MAX {
            // What is kept from earlier moves would make it play above its level.
            search.clear();
        }
        // The game also knows the boards from before an edit, which the search does not.
        search.allow(|mv| game.check(color, mv).is_ok());
        let is_late = 5 * game.board().stones().count() > 2 * game.size().area()
            || game.last_move() == Some((!color, Move::Pass));
        let visits = budget.playouts.unwrap_or(u32::MAX).min(most);
        let (time, threads) = (budget.time, self.threads);
        let limits = Limits { visits, time, stop, threads, is_thrifty: true };
        let started = Instant::now();
        let playouts = limits.run(&mut search);
        let (branches, ownership) = (search.branches(), search.ownership(None));
        let outlook = branches.first()?.candidate.outlook;
        let is_sure = search.visits() >= SURE;

        // A check before passing may run a tenth over the time, since it is seldom needed.
        let time = time.map(|time| time.saturating_sub(started.elapsed()).max(time / 10));
        let limits = Limits { visits: (playouts / 4).clamp(8, 400), time, threads: 1, ..limits };
        let turn = passing::Turn { game, color, limits, must_capture: self.cleans_up };
        let best = match turn.ending_move(&mut search, &branches, &ownership) {
            Some(mv) => mv,
            None => self.whim(game, &branches).unwrap_or(branches[0].candidate.mv),
        };
        self.search = Some(search);

        let black_lead = outlook.lead.unwrap_or_default();
        let (winning_chance, lead) = match color {
            Color::Black => (outlook.winrate, black_lead),
            Color::White => (1.0 - outlook.winrate, -black_lead),
        };
        // The network expects an equal opponent, and one who needs a handicap will yet go wrong.
        let hope = if color == Color::White { 3.0 * f32::from(game.handicap()) } else { 0.0 };
        let is_lost =
            is_sure && is_late && winning_chance < HOPELESS.0 && lead < -HOPELESS.1 - hope;
        let choice =
            if is_lost && best != Move::Pass { Choice::Resign } else { Choice::Move(best) };
        Some(Verdict { choice, best, winning_chance, black_lead, ownership, playouts })
    }

    /// At a low level: a stone that is drawn by its prior, without reading.
    fn whim(&self, game: &Game, branches: &[Branch]) -> Option<Move> {
        let taste = self.level.network_taste()?;
        let appeal = |branch: &Branch| match branch.candidate.mv {
            Move::Pass => 0.0,
            Move::Play(_) => exp(taste * branch.prior.max(1e-12).ln()),
        };
        let appeals: Vec<f32> = branches.iter().map(appeal).collect();
        Some(branches[self.dice(game).weighted(&appeals)].candidate.mv)
    }
}
