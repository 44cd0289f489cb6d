//! The perfect clears from a real game's position, over every way that its pieces can still come.

use banmen_blocks::{Board, Game, Piece};

use super::hint::{players_puzzle, way_to};
use super::{Build, Error, Listing, Pattern, Puzzle, Search, Solution};
use crate::route::Move;
use crate::well;

/// With more pieces to go there are too many solutions to list while a player waits.
const LISTED_UP_TO: usize = 7;
/// Then so many queues get a solution each.
const EXAMPLES: usize = 6;
/// The most solutions that are worth turning through.
const MOST_PLANS: usize = 200;
/// The most queues over which a chance is worked out.
const MOST_QUEUES: usize = 20_000;

/// How a position stands for a perfect clear.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outlook {
    /// The queues that have one.
    pub solved: usize,
    /// The queues that can come.
    pub total: usize,
    /// Solutions, the likeliest first.
    pub plans: Vec<Plan>,
    /// How many solutions there are in all, if they were counted.
    pub count: Option<usize>,
}

/// One solution in a real game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// Its pieces in their colours, and the stack in grey.
    pub drawing: Board,
    /// How many queues can play it.
    pub queues: usize,
    /// The placement to begin with. Its actions are empty if the piece in play has gone past it.
    pub next: Move,
}

/// Looks for perfect clears with the pieces that the player sees, and whatever the bag can bring
/// after them.
pub fn outlook(game: &Game, search: &Search) -> Result<Outlook, Error> {
    let none = Outlook { total: 1, count: Some(0), ..Outlook::default() };
    let puzzle = match players_puzzle(game) {
        Err(Error::TooHigh { .. }) => return Ok(none),
        puzzle => puzzle?,
    };
    let reach = puzzle.terms.hold.reach(puzzle.pieces(puzzle.lines));
    let length = reach.saturating_sub(puzzle.terms.held.is_some().into()).max(1);
    let pattern = possible(game, length)?;
    let Ok(heights) = puzzle.heights(&pattern) else { return Ok(none) };
    let (total, chance) = (pattern.size(), puzzle.chance(&pattern, search)?);
    let (mut solutions, mut is_whole) = (Vec::new(), true);
    for height in heights.into_iter().filter(|_| chance.solved > 0) {
        if puzzle.pieces(height) <= LISTED_UP_TO {
            solutions.extend(puzzle.solutions(height, &pattern, search)?);
        } else {
            is_whole = false;
        }
    }
    if !is_whole {
        let solved = (0..total).filter(|number| chance.failing.binary_search(number).is_err());
        let sample = solved.step_by(chance.solved.div_ceil(EXAMPLES));
        let examples = examples(&puzzle, game, &pattern, sample, search)?;
        let is_new = |example: &Solution| solutions.iter().all(|it| it.build != example.build);
        solutions.extend(Vec::from_iter(examples.into_iter().filter(is_new)));
    }
    let listing = Listing::new(&puzzle.terms, &pattern, solutions);
    let plan = |Solution { build, queues }: &Solution| {
        let first = *puzzle.terms.order(build, None, &pattern)?.first()?;
        Some(Plan {
            drawing: build.drawing(),
            queues: queues.len(),
            next: way_to(game, first.placed()),
        })
    };
    Ok(Outlook {
        solved: chance.solved,
        total,
        plans: listing.solutions().iter().take(MOST_PLANS).filter_map(plan).collect(),
        count: is_whole.then_some(listing.solutions().len()),
    })
}

/// A solution for each of the queues of these `numbers`.
fn examples(
    puzzle: &Puzzle,
    game: &Game,
    pattern: &Pattern,
    numbers: impl Iterator<Item = usize>,
    search: &Search,
) -> Result<Vec<Solution>, Error> {
    let mut builds = Vec::new();
    for number in numbers {
        let placements = puzzle.solve(&pattern.queue(number), search)?.unwrap_or_default();
        let build = Build::played(game.board(), &placements)?;
        builds.extend((!builds.contains(&build)).then_some(build));
    }
    let each = puzzle.terms.cover(&builds, None, pattern, search)?;
    Ok(builds.into_iter().zip(each).map(|(build, queues)| Solution { build, queues }).collect())
}

/// Every queue of this `length` that fits what the player sees. All are as likely.
fn possible(game: &Game, length: usize) -> Result<Pattern, Error> {
    let letters = |pieces: &[Piece]| pieces.iter().map(|it| it.letter()).collect::<String>();
    let seen = well::visible(game);
    let mut text = letters(&seen[..length.min(seen.len())]);
    let (mut unseen, mut bag) = (length.saturating_sub(seen.len()), game.bag());
    while unseen > 0 {
        let drawn = bag.map_or(1, |bag| bag.len().min(unseen));
        text += &format!(",[{}]p{drawn}", letters(bag.unwrap_or(&Piece::ALL)));
        (unseen, bag) = (unseen - drawn, bag.and(Some(&Piece::ALL[..])));
    }
    let pattern = text.parse().ok().filter(|it: &Pattern| it.size() <= MOST_QUEUES);
    pattern.ok_or(Error::TooMany { most: MOST_QUEUES, of: "queues" })
}
