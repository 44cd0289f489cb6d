//! A position with the past that the rules and the network need, and moves to try from it.

mod area;
mod bits;
mod board;
mod features;
mod ladder;
#[cfg(test)]
mod tests;

use std::hash::{DefaultHasher, Hash, Hasher};

use banmen_go::{Color, Game, Move, Rule, RuleSet, Size};

pub(crate) use bits::{Bits, LARGEST, Spot};
use board::Board;
pub(crate) use features::{LadderMemory, Symmetry};

/// Which earlier boards a move may not bring back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Ko {
    Simple,
    Positional,
    Situational,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Rules {
    size: Size,
    ko: Ko,
    allows_suicide: bool,
    counts_area: bool,
    removes_dead: bool,
}

impl Rules {
    fn new(size: Size, rules: RuleSet) -> Rules {
        let ko = match (rules.forbids_any_repeat(), rules.forbids_repeat_in_turn()) {
            (true, _) => Ko::Positional,
            (_, true) => Ko::Situational,
            _ => Ko::Simple,
        };
        Rules {
            size,
            ko,
            allows_suicide: rules.allows_suicide(),
            counts_area: rules.counting() == Rule::Chinese,
            removes_dead: rules.removes_dead_stones(),
        }
    }
}

/// One moment of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Step {
    board: Board,
    turn: Color,
    /// The move that led here: who made it, and where unless it was a pass.
    last: Option<(Color, Option<Spot>)>,
    /// How many of the latest moves were passes.
    passes: u8,
    /// What White adds to a count of area. Where territory is counted, each stone that is placed
    /// costs its player a point of this, which makes the two counts the same.
    komi: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Position {
    rules: Rules,
    earlier: Vec<Step>,
    now: Step,
}

impl Position {
    /// The board must be no larger than [`LARGEST`].
    pub(crate) fn new(game: &Game, turn: Color) -> Position {
        let (rules, (start, moves)) = (game.settings.rule_set(), game.history());
        let rule = rules.counting();
        let mut komi = game.komi(rule) as f32 + f32::from(game.compensation(rule));
        if rule != Rule::Chinese {
            let placed = |color| game.board().count(color) as f32 + game.captures()[!color] as f32;
            let played = moves.iter().filter(|(_, mv)| *mv != Move::Pass);
            komi += placed(Color::Black) - placed(Color::White);
            komi -= played.map(|&(color, _)| sign(color)).sum::<f32>();
        }
        let now = Step { board: Board::of(&start), turn, last: None, passes: 0, komi };
        let mut position = Position { rules: Rules::new(game.size(), rules), earlier: vec![], now };
        for (color, mv) in moves {
            position.now.turn = color;
            position.play(mv.point().map(Spot::of));
        }
        if position.now.turn != turn {
            let board = position.now.board.without_ko();
            position.now = Step { board, turn, passes: 0, ..position.now };
        }
        position
    }

    /// The same game, in which stones count as alive until they are captured.
    pub(crate) fn without_agreement(mut self) -> Position {
        self.rules.removes_dead = false;
        self
    }

    pub(crate) fn size(&self) -> Size {
        self.rules.size
    }

    pub(crate) fn turn(&self) -> Color {
        self.now.turn
    }

    /// Whether a cycle can end the game with no result.
    pub(crate) fn may_be_void(&self) -> bool {
        self.rules.ko == Ko::Simple || !self.rules.counts_area
    }

    /// Whether the last move was the second pass. Players who go on from there begin afresh.
    pub(crate) fn is_over(&self) -> bool {
        self.now.passes == 2
    }

    /// Plays on `spot`, or passes.
    pub(crate) fn play(&mut self, spot: Option<Spot>) {
        let Step { board, turn, passes, komi, .. } = self.now;
        self.earlier.push(self.now);
        let cost = if spot.is_none() || self.rules.counts_area { 0.0 } else { sign(turn) };
        self.now = Step {
            board: spot.map_or(board.without_ko(), |spot| board.after(turn, spot)),
            turn: !turn,
            last: Some((turn, spot)),
            passes: if spot.is_none() { passes % 2 + 1 } else { 0 },
            komi: komi + cost,
        };
    }

    pub(crate) fn take_back(&mut self, moves: usize) {
        let kept = self.earlier.len() - moves;
        self.now = self.earlier.drain(kept..).next().unwrap_or(self.now);
    }

    /// The moves that led here from `old`, if this is the same game further on.
    pub(crate) fn moves_since(&self, old: &Position) -> Option<Vec<Option<Spot>>> {
        let later = self.earlier.strip_prefix(&old.earlier[..])?.iter().chain([&self.now]);
        let (mut later, mut due) = (later, old.turn());
        later.next().filter(|&&step| step == old.now && self.rules == old.rules)?;
        let in_turn = |step: &Step| {
            let (color, spot) = step.last?;
            due = !due;
            (color != due && step.turn == due).then_some(spot)
        };
        later.map(in_turn).collect()
    }

    /// The points where the player to move would retake a ko, or repeat an earlier board.
    pub(crate) fn bans(&self) -> Bits {
        let Step { board, turn, .. } = self.now;
        let mut bans: Bits = board.ko.into_iter().collect();
        let counts = |step: &&Step| self.rules.ko == Ko::Positional || step.turn != turn;
        let earlier = if self.rules.ko == Ko::Simple { &[][..] } else { &self.earlier };
        for old in earlier.iter().filter(counts).map(|step| &step.board) {
            // A move adds one stone to the player's own, unless it is a suicide.
            let (then, now) = (old.stones(turn), board.stones(turn));
            let spots = match now - then {
                gone if gone.is_empty() => then - now,
                gone if self.rules.allows_suicide && (then - now).is_empty() => gone.around(),
                _ => continue,
            };
            let spots = spots & board.empty;
            if let (Some(spot), 1) = (spots.first(), spots.count())
                && board.after(turn, spot).has_same_stones(old)
            {
                bans |= spots;
            }
        }
        bans
    }

    /// Where the player to move may play, given the [`bans`](Self::bans).
    pub(crate) fn legal(&self, bans: Bits) -> Bits {
        let Step { board, turn, .. } = self.now;
        let is_suicide = |&spot: &Spot| {
            let is_allowed = self.rules.allows_suicide && board.stones(turn).around().has(spot);
            !is_allowed && board.after(turn, spot).empty.has(spot)
        };
        let suicides = (board.empty - board.empty.around()).spots().filter(is_suicide).collect();
        board.empty - bans - suicides
    }

    /// Equal for positions that differ only in the order of their moves.
    pub(crate) fn key(&self, bans: Bits) -> u64 {
        let Step { board, turn, passes, komi, .. } = self.now;
        hash((self.rules, board, turn, passes, komi.to_bits(), bans))
    }

    /// Black's lead if the game ends here. `black_owns` says, from -1 to 1, whose a point will be.
    pub(crate) fn final_lead(&self, black_owns: impl Fn(Spot) -> f32) -> f32 {
        let mut board = self.now.board;
        for color in Color::ALL.into_iter().filter(|_| self.rules.removes_dead) {
            let is_dead =
                |chain: &Bits| sign(color) * chain.spots().map(&black_owns).sum::<f32>() < 0.0;
            board.stones(color).parts().filter(is_dead).for_each(|chain| board.remove(chain));
        }
        let [black, white] = area::plain(&board).map(|area| area.count() as f32);
        black - white - self.now.komi
    }
}

/// 1 for Black and -1 for White.
pub(crate) fn sign(color: Color) -> f32 {
    if color == Color::Black { 1.0 } else { -1.0 }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
