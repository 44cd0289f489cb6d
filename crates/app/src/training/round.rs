//! One round of training: watching the player's game, and judging it.

use banmen_blocks::{Board, Ending, Game, Piece, Placed, Replay, Tile};
use banmen_blocks_bot::MoveSet;
use banmen_blocks_bot::solve::{Drill, Lesson, Terms};
use banmen_language::{Language, Message, msg};

use super::{Attempt, Subject};
use crate::Scores;
use crate::view::{Fact, Well, clock};

/// From the first of these levels only the piece in play is outlined, and from the second none is.
const FADES: [u64; 2] = [3, 6];

pub(super) enum Task {
    /// After each piece so far, what is left of the sides that the player may be building.
    Build(Vec<Vec<Side>>),
    Solve {
        drill: Drill,
        answer: Box<Game>,
    },
}

/// An opener or its mirror image, as far as it is left, and a piece that it can go on with.
#[derive(Clone)]
pub(super) struct Side {
    pub(super) lesson: Lesson,
    next: Placed,
}

impl Side {
    pub(super) fn new(lesson: Lesson, terms: &Terms, queue: &[Piece]) -> Option<Self> {
        Some(Self { next: terms.next_of(&lesson, queue)?, lesson })
    }

    /// Hold can bring a piece of the next page before this one is finished.
    fn outline(&self) -> Board {
        let mut outline = self.lesson.outline();
        outline.put(self.next);
        outline
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Done,
    /// A piece is not where the opener has it.
    Astray,
    /// It is, but the pieces that are coming cannot finish from there.
    Stuck,
    Missed,
}

pub(crate) struct Round {
    /// What the next round will be of, and what this one is.
    pub(crate) subject: Subject,
    topic: Subject,
    task: Task,
    verdict: Option<Verdict>,
    /// Whether it has been counted, or has had help and so will not be.
    is_spent: bool,
    /// Whether the player has asked to see the outlines.
    is_shown: bool,
}

impl Round {
    pub(super) fn new(subject: Subject, topic: Subject, task: Task) -> Self {
        Self { subject, topic, task, verdict: None, is_spent: false, is_shown: false }
    }

    /// Takes in how `game` stands. It must be told of every lock and undo, and gives an attempt once.
    pub(crate) fn follow(&mut self, game: &Game) -> Option<Attempt> {
        let pieces = game.stats().pieces as usize;
        self.verdict = match &mut self.task {
            Task::Build(stages) if stages.len() == pieces + 1 => self.verdict,
            Task::Build(stages) if stages.len() > pieces => {
                stages.truncate(pieces + 1);
                None
            }
            Task::Build(stages) => {
                let (sides, verdict) = judge(&stages[stages.len() - 1], game);
                stages.resize(pieces + 1, sides);
                verdict
            }
            &mut Task::Solve { drill: Drill::FourWide(wanted), .. } => {
                match game.stats().combo as usize {
                    combo if combo < pieces => Some(Verdict::Missed),
                    combo => (combo >= wanted).then_some(Verdict::Done),
                }
            }
            &mut Task::Solve { drill: Drill::PerfectClear(most), .. }
                if pieces >= most && game.ending().is_none() =>
            {
                Some(Verdict::Missed)
            }
            Task::Solve { .. } => game
                .ending()
                .map(|it| if it == Ending::Solved { Verdict::Done } else { Verdict::Missed }),
        };
        let verdict = self.verdict.filter(|_| !self.is_spent)?;
        self.is_spent = true;
        Some(Attempt {
            subject: self.topic.name(),
            ms: (verdict == Verdict::Done).then(|| game.now()),
        })
    }

    /// Any help keeps the round from counting.
    pub(crate) fn help(&mut self) {
        self.is_spent = true;
    }

    /// Shows the way, and says whether the player is still on it.
    pub(crate) fn show_the_way(&mut self, game: &Game) -> bool {
        self.is_shown = true;
        self.way(game).is_some()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.verdict.is_some()
    }

    /// Whether it has ended well.
    pub(crate) fn is_done(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Done))
    }

    pub(crate) fn verdict(&self) -> Option<Message> {
        Some(match (self.verdict?, &self.task) {
            (Verdict::Done, Task::Build(_)) => msg!("round-built"),
            (Verdict::Done, _) => msg!("solved"),
            (Verdict::Astray, _) => msg!("round-astray"),
            (Verdict::Stuck, _) => msg!("round-stuck"),
            (Verdict::Missed, Task::Solve { drill: Drill::FourWide(_), .. }) => {
                msg!("round-combo-broke")
            }
            (Verdict::Missed, _) => msg!("out-of-pieces"),
        })
    }

    /// This round's time, and how the player has done at its topic.
    pub(crate) fn facts(&self, game: &Game, scores: &Scores, language: Language) -> Vec<Fact> {
        let skill = scores.skill(&self.topic.name());
        let facts = [
            (self.verdict == Some(Verdict::Done)).then(|| ("fact-time", clock(game.now(), true))),
            skill.mean_ms().map(|ms| ("fact-mean-time", clock(ms, true))),
            Some(("fact-successes", format!("{}/{}", skill.successes, skill.tries))),
            Some(("fact-level", skill.level.to_string())),
        ];
        facts.into_iter().flatten().map(|(label, figure)| (language.label(label), figure)).collect()
    }

    /// Adds its title, its task and as much of the way as the player still needs.
    pub(crate) fn show(&self, game: &Game, scores: &Scores, language: Language, well: &mut Well) {
        let level = scores.skill(&self.topic.name()).level;
        let is_shown = self.is_shown || self.verdict.is_some();
        let is_opener = matches!(self.task, Task::Build(_));
        let in_play = game.piece().map(|it| Tile::Piece(it.piece));
        let is_outlined = |tile| {
            is_shown || is_opener && (level < FADES[0] || level < FADES[1] && Some(tile) == in_play)
        };
        self.way(game).into_iter().for_each(|way| well.outline(&way, is_outlined));
        let task = match self.task {
            Task::Build(_) if is_shown || level < FADES[0] => msg!("task-outlines"),
            Task::Build(_) if level < FADES[1] => msg!("task-one-outline"),
            Task::Build(_) => msg!("task-by-heart"),
            Task::Solve { drill: Drill::PerfectClear(count), .. } => {
                msg!("task-perfect-clear", count = count)
            }
            Task::Solve { drill: Drill::Spin(count), .. } => msg!("task-spin", count = count),
            Task::Solve { ref answer, .. } => msg!("task-combo", count = answer.stats().pieces),
        };
        (well.title, well.note) = (self.topic.label(language).to_owned(), task.text(language));
        // Its figures then stand beside it, on the page of results.
        well.is_bare = self.is_over();
        well.set_facts(self.facts(game, scores, language));
    }

    /// The outlines to follow from here. A drill has only its own answer's next piece.
    fn way(&self, game: &Game) -> Option<Board> {
        match &self.task {
            _ if self.is_done() => None,
            Task::Build(stages) => {
                // After a wrong piece they show what was wanted.
                let side = stages.iter().rev().find_map(|sides| sides.first())?;
                (side.lesson.stack().stack_height() <= game.board().stack_height())
                    .then(|| side.outline())
            }
            Task::Solve { answer, .. } if self.is_shown => {
                let mut replay = Replay::new((**answer).clone());
                let mut turn_to = |pieces| {
                    while replay.shown().stats().pieces < pieces && replay.next_change().is_some() {
                        replay.next_piece();
                    }
                    replay.shown().clone()
                };
                let is_on_the_way = turn_to(game.stats().pieces).board() == game.board();
                let mut next = Board::new(game.width());
                next.put(
                    turn_to(game.stats().pieces + 1).last_lock().filter(|_| is_on_the_way)?.placed,
                );
                Some(next)
            }
            Task::Solve { .. } => None,
        }
    }
}

/// Which of `sides` can go on after the last lock of `game`, and whether that ends the round.
fn judge(sides: &[Side], game: &Game) -> (Vec<Side>, Option<Verdict>) {
    let left = Vec::from_iter(sides.iter().filter_map(|side| side.lesson.after(game.last_lock()?)));
    if left.is_empty() {
        return (Vec::new(), Some(Verdict::Astray));
    } else if left.iter().any(Lesson::is_built) {
        return (Vec::new(), Some(Verdict::Done));
    }
    // A half turn is no mistake, but the way that is shown needs one only if it must.
    let terms = [MoveSet::default(), MoveSet::ALL].map(|set| Terms::new(game, set, true));
    let go_on = |lesson: Lesson| {
        terms.iter().flatten().find_map(|it| Side::new(lesson.clone(), it, &game.queue()))
    };
    let sides = Vec::from_iter(left.into_iter().filter_map(go_on));
    let verdict = sides.is_empty().then_some(Verdict::Stuck);
    (sides, verdict)
}
