//! The openers that come with Banmen, and the lesson that any diagram makes.

use std::sync::OnceLock;

use banmen_blocks::fumen::{Fumen, Page};
use banmen_blocks::{Board, Game, Placed, Setup};
use banmen_blocks_bot::MoveSet;
use banmen_blocks_bot::solve::{self, Lesson, Search, Terms};
use banmen_language::msg;
use banmen_sheet::{Decoder, Error, Sheet, limits};

/// A board, and the pieces that are played on it if they are not drawn in it.
type Drawing = (Board, Vec<Placed>);

pub(crate) struct Opener {
    pub(crate) name: &'static str,
    /// A sheet with a diagram for each bag.
    pub(super) sheet: &'static str,
    chance: OnceLock<f64>,
}

macro_rules! openers {
    ($($name:literal),*) => {
        [$(Opener {
            name: $name,
            sheet: include_str!(concat!("../../openers/", $name, ".txt")),
            chance: OnceLock::new(),
        }),*]
    };
}

pub(crate) static OPENERS: [Opener; 9] = openers!(
    "tki",
    "dt-cannon",
    "perfect-clear",
    "mko",
    "albatross",
    "pelican",
    "hachispin",
    "bt-cannon",
    "gamushiro"
);

impl Opener {
    pub(crate) fn lesson(&self) -> Lesson {
        lesson(diagrams(self.sheet)).expect("our openers are sound").0
    }

    /// The percentage of first bags that can build its first page or the mirror image.
    pub(crate) fn chance(&self) -> f64 {
        *self.chance.get_or_init(|| first_bags(self.sheet).expect("our openers are sound"))
    }
}

fn first_bags(sheet: &str) -> Option<f64> {
    let terms = Terms::new(&Game::new(Setup::default()).ok()?, MoveSet::default(), true).ok()?;
    let (pages, bags) = (diagrams(sheet), "*p7".parse().ok()?);
    let goal = sheet.parse::<Game>().ok()?.setup().goal.filter(|_| pages.len() == 1);
    let build = solve::Build::drawn(&pages.first()?.0).ok()?;
    let mut served =
        terms.cover(&[build.mirrored(), build], goal, &bags, &Search::new(1)).ok()?.concat();
    served.sort_unstable();
    served.dedup();
    Some(100.0 * served.len() as f64 / bags.size() as f64)
}

/// What `game` teaches: the pieces that have been played in it; or else its board, and any later
/// pages of the `file` that it came from. It also gives how many pages do not follow on.
pub(crate) fn lesson_of(game: &Game, file: &[u8]) -> Result<(Lesson, usize), Error> {
    if game.stats().pieces > 0 {
        return lesson(pages(&Fumen::of_game(game)?));
    }
    let text = Decoder::SHEET.decode(file).map(|it| it.text).unwrap_or_default();
    let (mut drawings, is_fumen) = match text.parse() {
        Ok(fumen) if Fumen::is_in(&text) => (pages(&fumen), true),
        _ => (diagrams(&text), false),
    };
    // A fumen opens at one of its pages, and a sheet at its last diagram.
    match drawings.iter().position(|(board, _)| board == game.board()) {
        Some(opened) if is_fumen => drop(drawings.drain(..opened)),
        Some(_) => {}
        None => drawings = vec![(game.board().clone(), Vec::new())],
    }
    lesson(drawings)
}

fn pages(fumen: &Fumen) -> Vec<Drawing> {
    let drawing =
        |run: &[Page]| (run[0].board.clone(), run.iter().filter_map(Page::locking_piece).collect());
    fumen.runs().map(drawing).collect()
}

fn diagrams(text: &str) -> Vec<Drawing> {
    let entries = Sheet::parse("", text).map(Sheet::into_entries).unwrap_or_default();
    let drawn = entries.chunks(1).filter(|it| it[0].diagram().is_some());
    let games = drawn.filter_map(|entry| Game::from_entries(Setup::default(), entry).ok());
    games.map(|game| (game.board().clone(), Vec::new())).collect()
}

fn lesson(drawings: Vec<Drawing>) -> Result<(Lesson, usize), Error> {
    let mut left = drawings.iter();
    let (board, placements) = left.next().ok_or_else(nothing_to_build)?;
    let mut lesson = Lesson::new(board, placements).map_err(refusal)?;
    while let Some((board, placements)) = left.as_slice().first()
        && lesson.go_on(board, placements).map_err(refusal)?
    {
        left.next();
    }
    if lesson.is_built() { Err(nothing_to_build()) } else { Ok((lesson, left.len())) }
}

fn nothing_to_build() -> Error {
    Error::new(msg!("train-nothing")).help(msg!("train-nothing-help"))
}

pub(super) fn refusal(error: solve::Error) -> Error {
    Error::new(match error {
        solve::Error::Unsupported(why) => why.message(),
        solve::Error::Shapeless { piece, x, y } => {
            msg!("train-shapeless", piece = piece.letter(), x = x, y = y)
        }
        solve::Error::Misplaced { number, .. } => msg!("train-misplaced", number = number),
        _ => msg!("train-too-large", pieces = limits::BUILD_PIECES, rows = limits::BUILD_ROWS),
    })
}

#[cfg(test)]
mod tests {
    #![allow(clippy::unwrap_used)]

    use super::*;

    #[test]
    fn each_opener_can_be_built_and_makes_the_clear_that_it_names() {
        for opener in &OPENERS {
            let (drawn, lesson): (Game, _) = (opener.sheet.parse().unwrap(), opener.lesson());
            let terms =
                Terms::new(&"game blocks".parse().unwrap(), MoveSet::default(), true).unwrap();
            let bags = if lesson.build().pieces().len() > 7 { "LJOISZT,*p7" } else { "*p7" };
            let cover = |goal| {
                terms.cover(
                    &[lesson.build().clone()],
                    goal,
                    &bags.parse().unwrap(),
                    &Search::new(1),
                )
            };
            assert!(cover(drawn.setup().goal).unwrap()[0].len() > 200, "{}", opener.name);
        }
        assert_eq!(format!("{:.2}", OPENERS[2].chance()), "55.16");
    }
}
