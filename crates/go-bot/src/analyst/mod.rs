//! The search's opinion of a position, for someone who studies it.

mod playouts;

use std::borrow::Cow;
use std::sync::atomic::AtomicBool;

use banmen_go::{Analysis, Candidate, Color, Game, Illegal, Move};
use banmen_go_net::{Branch, Network, Search};

use crate::guided::Limits;
use crate::{Budget, Engine};
use playouts::Playouts;

const MOST_CANDIDATES: usize = 12;

/// A search of one position, which can be deepened again and again.
///
/// ```
/// use std::sync::atomic::AtomicBool;
/// use banmen_go_bot::{Analyst, Budget};
///
/// let mut analyst = Analyst::new(&"board_size 9".parse()?, 7, 1);
/// analyst.deepen(Budget::playouts(200), &AtomicBool::new(false));
/// let analysis = analyst.deepen(Budget::playouts(200), &AtomicBool::new(false));
/// assert!(analysis.visits > 400 && analysis.best().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Analyst {
    source: Source,
    threads: usize,
}

enum Source {
    Playouts(Box<Playouts>),
    Network(Box<Search>),
}

/// A move at the root, with the further figures that GTP reports.
pub(crate) struct Line {
    pub candidate: Candidate,
    pub prior: f32,
    /// How much lower its chance to win may well be.
    pub doubt: f32,
    /// The standard deviation of the final score, which only a network gives.
    pub spread: Option<f32>,
}

impl Analyst {
    /// For the position that `game` stands at. With one thread, the same seed and the same numbers
    /// of playouts give the same analysis.
    pub fn new(game: &Game, seed: u64, threads: usize) -> Analyst {
        Analyst::with_network(game, seed, threads, None)
    }

    /// The same, by `network` if there is one and it knows the board. Playouts then count visits.
    pub fn with_network(
        game: &Game,
        seed: u64,
        threads: usize,
        network: Option<&Network>,
    ) -> Analyst {
        let game = unresigned(game);
        let search = network.and_then(|network| Search::new(network, &game, game.turn(), seed));
        Analyst::of(search, &game, game.turn(), seed, threads)
    }

    fn of(search: Option<Search>, game: &Game, turn: Color, seed: u64, threads: usize) -> Analyst {
        let source = match search {
            Some(search) => Source::Network(Box::new(search)),
            None => Source::Playouts(Box::new(Playouts::new(game, turn, seed))),
        };
        Analyst { source, threads: threads.max(1) }
    }

    /// Searches for all of `budget`, or until `stop` is set, and says what it has found so far.
    pub fn deepen(&mut self, budget: Budget, stop: &AtomicBool) -> Analysis {
        self.search(budget, stop);
        self.analysis()
    }

    /// Limits it to some moves, before it has searched.
    pub(crate) fn allow(&mut self, is_allowed: impl Fn(Move) -> bool) {
        match &mut self.source {
            Source::Playouts(playouts) => playouts.allow(is_allowed),
            Source::Network(search) => search.allow(is_allowed),
        }
    }

    pub(crate) fn search(&mut self, budget: Budget, stop: &AtomicBool) {
        let (visits, threads) = (budget.playouts.unwrap_or(u32::MAX), self.threads);
        match &mut self.source {
            Source::Playouts(playouts) => playouts.search(budget, threads, stop),
            Source::Network(search) => {
                Limits { visits, time: budget.time, stop, threads, is_thrifty: false }.run(search);
            }
        }
    }

    pub(crate) fn analysis(&self) -> Analysis {
        let search = match &self.source {
            Source::Playouts(playouts) => return playouts.analysis(),
            Source::Network(search) => search,
        };
        let mut candidates: Vec<_> = search.branches().into_iter().map(|it| it.candidate).collect();
        let tried = candidates.iter().take_while(|candidate| candidate.visits > 0).count();
        candidates.truncate(tried.clamp(1, MOST_CANDIDATES));
        let mut analysis = Analysis::default();
        (analysis.outlook, analysis.visits) = (search.outlook(), search.visits().into());
        (analysis.candidates, analysis.ownership) = (candidates, Some(search.ownership(None)));
        analysis
    }

    /// Best first.
    pub(crate) fn lines(&self) -> Vec<Line> {
        // Worth runs from -1 to 1, and a chance from 0.
        let line = |Branch { candidate, prior, worth, least_worth, spread, .. }| Line {
            candidate,
            prior,
            doubt: (worth - least_worth) / 2.0,
            spread: Some(spread),
        };
        match &self.source {
            Source::Playouts(playouts) => playouts.lines(),
            Source::Network(search) => search.branches().into_iter().map(line).collect(),
        }
    }
}

impl Engine {
    /// An analyst that goes on from the network's tree, until it is [taken back](Self::take_back).
    pub(crate) fn lend_analyst(&mut self, game: &Game, turn: Color) -> Analyst {
        Analyst::of(self.take_search(game, turn), game, turn, self.seed, self.threads)
    }

    pub(crate) fn take_back(&mut self, analyst: Analyst) {
        if let Source::Network(search) = analyst.source {
            self.search = Some(*search);
        }
    }
}

/// No move is legal after a resignation, but the board is still worth an opinion.
fn unresigned(game: &Game) -> Cow<'_, Game> {
    let mut game = Cow::Borrowed(game);
    if let Err(Illegal::Resigned(_)) = game.check(game.turn(), Move::Pass) {
        game.to_mut().undo();
    }
    game
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whoever plays at D4 takes the other's stones.
    const RACE: &str = "komi 0.5\nfen 7/7/xxx1ooo/ooo1xxx/xxx1ooo/7/7";

    fn analysis(sheet: &str) -> Analysis {
        let mut analyst = Analyst::new(&sheet.parse().unwrap(), 1, 1);
        analyst.deepen(Budget::playouts(2000), &AtomicBool::new(false))
    }

    #[test]
    fn its_figures_are_blacks_whoever_is_to_play() {
        let black = analysis(&format!("{RACE}\nturn black")).outlook;
        let white = analysis(&format!("{RACE}\nturn white")).outlook;
        assert!(black.winrate > white.winrate && black.lead > white.lead, "{black:?} {white:?}");
    }

    #[test]
    fn a_resigned_game_is_judged_by_its_board() {
        assert_eq!(analysis(&format!("{RACE}\nresign")), analysis(RACE));
    }
}
