//! Questions on a record: a problem, the next move of a game, or a better move than a mistake.

use banmen_go::{Color, Game, Move, Point, Step};
use banmen_language::{Message, msg};
use banmen_sheet::Error;

use super::StudySession;
use crate::command::Watch;
use crate::event::{Event, Events};

pub(super) enum Exercise {
    Problem(Problem),
    Guess(Guess),
    /// Another move is wanted in place of the one that left `from`, and lost this much.
    Retry {
        from: Step,
        loss: Option<f32>,
    },
}

pub(super) struct Problem {
    start: Step,
    pub(super) solver: Color,
    pub(super) part: [Point; 2],
    pub(super) verdict: Option<Verdict>,
    /// The position after a try that the record does not have. The tree is left as it is.
    pub(super) stray: Option<Box<Game>>,
    pub(super) hint: Option<Point>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Right,
    Wrong,
}

#[derive(Default)]
pub(super) struct Guess {
    /// The moves that were found at the first try, and all that have been asked.
    found: usize,
    asked: usize,
    was_right: bool,
    /// The corners of the area that the wrong tries at this move have left.
    pub(super) area: Option<[Point; 2]>,
    pub(super) hint: Option<Point>,
}

impl Exercise {
    pub(super) fn hides_the_record(&self) -> bool {
        !matches!(self, Self::Retry { .. })
    }
}

impl Problem {
    pub(super) fn status(&self) -> Message {
        match self.verdict {
            Some(Verdict::Right) => msg!("problem-right"),
            Some(Verdict::Wrong) if self.stray.is_some() => msg!("problem-stray"),
            Some(Verdict::Wrong) => msg!("problem-wrong"),
            None => msg!("to-play", color = self.solver.title()),
        }
    }
}

impl Guess {
    pub(super) fn status(&self, turn: Color) -> Message {
        match (self.area, self.was_right) {
            (Some(_), _) => msg!("guess-missed"),
            (_, true) => msg!("guess-right", color = turn.title()),
            _ => msg!("guess-it", color = turn.title()),
        }
    }

    pub(super) fn score(&self) -> Message {
        msg!("out-of", part = self.found, whole = self.asked)
    }

    /// Cuts off the side of a wrong try that is away from the `answer`.
    fn narrow(&mut self, tried: Point, answer: Point, whole: [Point; 2]) {
        let [first, last] = self.area.get_or_insert(whole);
        let (tried, answer, low, high) =
            match tried.x.abs_diff(answer.x) > tried.y.abs_diff(answer.y) {
                true => (tried.x, answer.x, &mut first.x, &mut last.x),
                false => (tried.y, answer.y, &mut first.y, &mut last.y),
            };
        if answer > tried { *low = (*low).max(tried + 1) } else { *high = (*high).min(tried - 1) }
    }
}

impl StudySession {
    pub(crate) fn is_problem(&self) -> bool {
        matches!(self.exercise, Some(Exercise::Problem(_)))
    }

    pub(crate) fn is_guessing(&self) -> bool {
        matches!(self.exercise, Some(Exercise::Guess(_)))
    }

    pub(super) fn is_retrying(&self) -> bool {
        matches!(self.exercise, Some(Exercise::Retry { .. }))
    }

    /// Whether a move is the answer to a question, so that the arrows should point at one.
    pub(crate) fn waits_for_a_move(&self) -> bool {
        match &self.exercise {
            Some(Exercise::Retry { from, .. }) => self.game.step() == *from,
            exercise => exercise.is_some(),
        }
    }

    /// The part of the board that is shown.
    pub(crate) fn part(&self) -> [Point; 2] {
        match &self.exercise {
            Some(Exercise::Problem(problem)) => problem.part,
            _ => self.game.size().corners(),
        }
    }

    pub(super) fn end_exercise(&mut self) {
        self.exercise = None;
    }

    pub(super) fn pose_problem(&mut self) {
        self.game.seek(0);
        while matches!(self.game.variations()[..], [None, ..]) && self.game.forward(0) {}
        self.arrive();
        let first = self.game.variations().into_iter().flatten().next();
        self.exercise = Some(Exercise::Problem(Problem {
            start: self.game.step(),
            solver: first.map_or(self.game.turn(), |(color, _)| color),
            part: self.game.extent(),
            verdict: None,
            stray: None,
            hint: None,
        }));
    }

    pub(super) fn guess_or_stop(&mut self) {
        self.exercise = (!self.is_guessing()).then(|| Exercise::Guess(Guess::default()));
        if self.is_guessing() && self.next_move().is_none() {
            self.seek(0);
        }
    }

    pub(super) fn try_again(&mut self) -> Result<(), Error> {
        match self.exercise {
            Some(Exercise::Retry { from, .. }) => self.go_to(from),
            Some(_) => self.step_back(),
            None if self.game.depth() == 0 => return Err(Error::new(msg!("no-step-yet"))),
            None => {
                let loss = self.opinions.judge(&self.line, self.game.depth()).map(|it| it.loss);
                self.seek(self.game.depth() - 1);
                self.exercise = Some(Exercise::Retry { from: self.game.step(), loss });
            }
        }
        Ok(())
    }

    /// A problem begins again.
    pub(super) fn step_back(&mut self) {
        match &mut self.exercise {
            Some(Exercise::Problem(problem)) => {
                (problem.verdict, problem.stray, problem.hint) = (None, None, None);
                let start = problem.start;
                self.go_to(start);
            }
            _ => self.watch(&Watch::Back),
        }
    }

    pub(super) fn give_hint(&mut self) {
        let hint = match self.exercise {
            Some(Exercise::Problem(Problem { verdict: Some(_), .. })) => {
                self.step_back();
                self.right_move()
            }
            Some(Exercise::Problem(_)) => self.right_move(),
            _ => self.next_move().map(|(_, played)| played),
        };
        match (&mut self.exercise, hint.and_then(Move::point)) {
            (Some(Exercise::Problem(problem)), hint) => problem.hint = hint,
            (Some(Exercise::Guess(guess)), hint) => guess.hint = hint,
            _ => (self.exercise, self.opinions.shows_moves) = (None, true),
        }
    }

    /// Says whether the exercise has dealt with `watch`.
    pub(super) fn watch_in_exercise(&mut self, watch: &Watch) -> bool {
        match (&mut self.exercise, watch) {
            (Some(Exercise::Problem(_)), Watch::Back | Watch::FarBack | Watch::Start) => {
                self.step_back();
                return true;
            }
            (Some(Exercise::Problem(_)), _) => return true,
            (Some(Exercise::Guess(guess)), _) => {
                (guess.area, guess.hint, guess.was_right) = (None, None, false)
            }
            (exercise, _) => *exercise = None,
        }
        false
    }

    /// Says whether `played` was an answer, and no change to the record.
    pub(super) fn try_in_exercise(
        &mut self,
        played: Move,
        events: &mut Events,
    ) -> Result<bool, Error> {
        let Some(mut exercise) = self.exercise.take_if(|it| it.hides_the_record()) else {
            return Ok(false);
        };
        let outcome = match &mut exercise {
            Exercise::Problem(problem) => self.try_problem(problem, played),
            Exercise::Guess(guess) => self.try_guess(guess, played),
            Exercise::Retry { .. } => Ok(()),
        };
        if matches!(exercise, Exercise::Problem(Problem { verdict: Some(Verdict::Right), .. })) {
            events.push(Event::Solved);
        }
        self.exercise = Some(exercise);
        outcome.map(|()| true)
    }

    fn try_problem(&mut self, problem: &mut Problem, played: Move) -> Result<(), Error> {
        let has_ended = problem.verdict.is_some() && self.game.variations().is_empty();
        if problem.stray.is_some() || has_ended {
            return Err(Error::new(msg!("problem-is-over")));
        }
        problem.hint = None;
        if !self.follow_move(played) {
            let mut stray = self.game.line_only();
            let outcome = stray.play_as(problem.solver, played);
            outcome.map_err(|why| Error::new(why.explanation(stray.coordinates())))?;
            if self.game.is_solved() {
                return Err(Error::new(msg!("problem-is-over")));
            } else if self.line.len() == 1 {
                return Err(Error::new(msg!("problem-has-no-answer")));
            }
            (problem.stray, problem.verdict) = (Some(stray.into()), Some(Verdict::Wrong));
            return Ok(());
        }
        let is_reply = |way: &Option<(Color, Move)>| way.is_some_and(|it| it.0 != problem.solver);
        if let Some(reply) = self.game.variations().iter().position(is_reply) {
            self.game.forward(reply);
        }
        while matches!(self.game.variations()[..], [None]) && self.game.forward(0) {}
        self.arrive();
        problem.verdict = match self.game.is_right() {
            true => self.game.is_solved().then_some(Verdict::Right),
            false => Some(Verdict::Wrong),
        };
        Ok(())
    }

    fn right_move(&mut self) -> Option<Move> {
        let ways = self.game.variations();
        let is_right = |way: usize| {
            let is_right = self.game.forward(way) && self.game.is_right();
            self.game.back();
            is_right
        };
        let right = (0..ways.len()).map(is_right).position(|is_right| is_right)?;
        ways[right].map(|(_, played)| played)
    }

    fn try_guess(&mut self, guess: &mut Guess, played: Move) -> Result<(), Error> {
        let (depth, answer) =
            self.next_move().ok_or_else(|| Error::new(msg!("no-move-to-guess")))?;
        let is_first_try = guess.area.is_none();
        guess.asked += usize::from(is_first_try);
        match played.point().zip(answer.point()) {
            Some((tried, answer)) if tried != answer => {
                guess.narrow(tried, answer, self.game.size().corners());
            }
            // Nobody can point at a pass, so any try at one goes on.
            _ => {
                guess.found +=
                    usize::from(is_first_try && played == answer && guess.hint.is_none());
                (guess.area, guess.hint, guess.was_right) = (None, None, played == answer);
                self.seek(depth);
            }
        }
        Ok(())
    }

    /// The next move of the line, and its depth.
    fn next_move(&self) -> Option<(usize, Move)> {
        let mut later = self.line.iter().enumerate().skip(self.game.depth() + 1);
        later.find_map(|(depth, step)| Some((depth, step.1?.1)))
    }
}
