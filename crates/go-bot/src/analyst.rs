//! The search's opinion of a position, for someone who studies it.

use std::borrow::Cow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use banmen_go::{Analysis, Candidate, Color, Game, Grid, Illegal, Move, Outlook};

use crate::board::{Board, Vertex};
use crate::dice::Dice;
use crate::knowledge::Knowledge;
use crate::search::{Findings, Limits, Node, Search, chance};
use crate::{Budget, komi};

const MOST_CANDIDATES: usize = 12;
const LONGEST_LINE: usize = 16;
/// A move with fewer playouts than this is a guess, and is not shown unless it is the best.
const FEWEST_VISITS: u32 = 12;
/// A candidate's lead begins as the position's, with the weight of so many playouts. One playout
/// can be dozens of points out.
const STEADYING: f32 = 40.0;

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
    board: Board,
    turn: Color,
    is_legal: Grid<bool>,
    komi: f32,
    threads: usize,
    dice: Dice,
    knowledge: Arc<Knowledge>,
    root: Node,
    findings: Findings,
}

impl Analyst {
    /// For the position that `game` stands at. With one thread, the same seed and the same numbers
    /// of playouts give the same analysis.
    pub fn new(game: &Game, seed: u64, threads: usize) -> Analyst {
        let game = unresigned(game);
        let turn = game.turn();
        Analyst {
            board: Board::of(&game, turn.into()),
            turn,
            is_legal: Grid::from_fn(game.size(), |it| game.check(turn, Move::Play(it)).is_ok()),
            komi: komi::in_area(&game, turn),
            threads: threads.max(1),
            dice: Dice::new(seed ^ (game.move_count() as u64) << 40),
            knowledge: Knowledge::built_in(),
            root: Node::default(),
            findings: Findings::new(game.size()),
        }
    }

    /// Searches for all of `budget`, or until `stop` is set, and says what it has found so far.
    pub fn deepen(&mut self, budget: Budget, stop: &AtomicBool) -> Analysis {
        let playouts = budget.playouts.unwrap_or(u32::MAX);
        let deadline = budget.time.and_then(|time| Instant::now().checked_add(time));
        let limits = Limits { playouts, deadline, stop, is_thrifty: false };
        let is_legal = |vertex: Vertex| vertex.to_move().point().is_none_or(|it| self.is_legal[it]);
        let threads = self.threads.min(1 + playouts as usize / 256);
        let search = Search::new(&self.board, self.komi, &self.knowledge, limits);
        self.findings.merge(&search.run(&mut self.root, is_legal, threads, &mut self.dice));
        self.analysis()
    }

    fn analysis(&self) -> Analysis {
        let mut tried: Vec<&Node> = self.root.children().iter().collect();
        tried.sort_by_key(|child| std::cmp::Reverse(child.visits()));
        let known = tried.iter().take_while(|child| child.visits() >= FEWEST_VISITS).count();
        tried.truncate(known.clamp(1, MOST_CANDIDATES));
        let (lead, ownership) = (self.findings.mean_lead(), self.findings.ownership());
        let mut analysis = Analysis::default();
        analysis.candidates = tried.iter().map(|child| self.candidate(child, lead)).collect();
        let winrate = analysis.candidates.first().map_or(0.5, |best| best.outlook.winrate);
        analysis.outlook = Outlook::new(winrate, Some(lead - self.komi));
        analysis.visits = self.findings.playouts.into();
        analysis.ownership =
            Some(Grid::from_fn(self.is_legal.size(), |point| ownership[Vertex::at(point)]));
        analysis
    }

    fn candidate(&self, child: &Node, usual_lead: f32) -> Candidate {
        let line = std::iter::successors(Some(child), |node| {
            node.favourite().filter(|reply| reply.visits() >= FEWEST_VISITS / 3)
        });
        let line = line.take(LONGEST_LINE).map(|node| node.vertex.to_move()).collect();
        let own = chance(child.value());
        let winrate = if self.turn == Color::Black { own } else { 1.0 - own };
        let leads = self.findings.leads_after(child.vertex);
        let lead = (leads.sum as f32 + STEADYING * usual_lead) / (leads.count as f32 + STEADYING);
        Candidate::new(line, child.visits().into(), Outlook::new(winrate, Some(lead - self.komi)))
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
