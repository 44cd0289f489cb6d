//! Learning openers, and drills that never run out.

mod openers;
mod round;
mod skill;

use std::sync::Arc;

use banmen_blocks::{Board, Game, Mode, Setup};
use banmen_blocks_bot::MoveSet;
use banmen_blocks_bot::solve::{Drill, Lesson, Terms};
use banmen_language::{Language, msg};
use banmen_sheet::Error;

use openers::refusal;
pub(crate) use openers::{OPENERS, lesson_of};
pub(crate) use round::Round;
use round::{Side, Task};
pub use skill::Attempt;
pub(crate) use skill::Skill;

use crate::Scores;
use crate::session::scramble;

/// A drill gets a piece longer with every so many levels.
const LEVELS_A_PIECE: u64 = 3;

/// What is trained.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Subject {
    /// Whichever built-in opener the player is worst at, round by round.
    Weakest,
    /// The built-in opener with this index.
    Opener(usize),
    Own(Arc<Lesson>),
    PerfectClears,
    Spins,
    FourWide,
}

impl Subject {
    pub(crate) const DRILLS: [Self; 3] = [Self::PerfectClears, Self::Spins, Self::FourWide];

    /// Those that have a name to be asked for by.
    pub(crate) fn named() -> impl Iterator<Item = Self> {
        [Self::Weakest].into_iter().chain((0..OPENERS.len()).map(Self::Opener)).chain(Self::DRILLS)
    }

    /// Its name in a command and in the scores.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::Weakest => "weakest".into(),
            Self::Opener(index) => OPENERS[*index].name.into(),
            Self::Own(lesson) => {
                let cells = lesson.build().drawing().letters().concat();
                format!(
                    "own-{:016x}",
                    cells.bytes().fold(0, |sum, cell| scramble(sum ^ u64::from(cell)))
                )
            }
            Self::PerfectClears => "perfect-clears".into(),
            Self::Spins => "spins".into(),
            Self::FourWide => "four-wide".into(),
        }
    }

    pub(crate) fn label(&self, language: Language) -> &'static str {
        match self {
            Self::Own(_) => language.label("subject-own"),
            named => language.label(&format!("subject-{}", named.name())),
        }
    }

    /// A new round, under the rules, the handling and the seed of `setup`.
    pub(crate) fn deal(&self, mut setup: Setup, scores: &Scores) -> Result<(Game, Round), Error> {
        (setup.mode, setup.goal, setup.gravity) = (Mode::Practice, None, None);
        (setup.held, setup.piece, setup.comment) = (None, None, String::new());
        let strength = |subject: &Self| scores.skill(&subject.name()).strength();
        let weakest = || (0..OPENERS.len()).map(Self::Opener).min_by_key(strength);
        let topic =
            (*self == Self::Weakest).then(weakest).flatten().unwrap_or_else(|| self.clone());
        let level = scores.skill(&topic.name()).level;
        let pieces =
            |least: usize, most: usize| most.min(least + (level / LEVELS_A_PIECE) as usize);
        let dealt = match &topic {
            Self::Opener(index) => lesson(&OPENERS[*index].lesson(), setup)?,
            Self::Own(own) => lesson(own, setup)?,
            Self::PerfectClears => drill(Drill::PerfectClear(pieces(2, 10)), setup)?,
            Self::Spins => drill(Drill::Spin(pieces(2, 4)), setup)?,
            _ => drill(Drill::FourWide(pieces(4, 12)), setup)?,
        };
        let (setup, task) = dealt.ok_or_else(|| Error::new(msg!("train-no-deal")))?;
        Ok((start(setup)?, Round::new(self.clone(), topic, task)))
    }
}

fn start(setup: Setup) -> Result<Game, Error> {
    Game::new(setup).map_err(|impossible| Error::new(impossible.to_string()))
}

fn lesson(lesson: &Lesson, mut setup: Setup) -> Result<Option<(Setup, Task)>, Error> {
    setup.board = Board::new(setup.board.width());
    let terms = Terms::new(&start(setup.clone())?, MoveSet::default(), true).map_err(refusal)?;
    let mut sides = [lesson.clone(), lesson.mirrored()].map(|side| terms.with_its_spin(side));
    sides.rotate_left(scramble(setup.seed) as usize % 2);
    let Some(queue) = terms.deal(&sides, setup.seed) else { return Ok(None) };
    let mut sides =
        Vec::from_iter(sides.into_iter().filter_map(|it| Side::new(it, &terms, &queue)));
    // Where the mirror image has another stack, the side is chosen now.
    setup.board = sides.first().map_or(setup.board, |side| side.lesson.stack());
    sides.retain(|side| side.lesson.stack() == setup.board);
    setup.queue = queue;
    Ok(Some((setup, Task::Build(vec![sides]))))
}

fn drill(drill: Drill, setup: Setup) -> Result<Option<(Setup, Task)>, Error> {
    let task = |answer: Game| Task::Solve { drill, answer: answer.into() };
    Ok(drill.make(setup).map_err(refusal)?.map(|(setup, answer)| (setup, task(answer))))
}
