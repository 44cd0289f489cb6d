//! What the analyst has said of each step, and what it is asked next.

use std::collections::HashMap;

use banmen_go::{Analysis, Board, ByColor, Color, Game, Move, RuleSet, Step};
use banmen_language::{Message, msg};

use super::{Line, StudySession};
use crate::event::{Event, Events};
use crate::{Answer, Effort, Question};

#[derive(Default)]
pub(super) struct Opinions {
    pub(super) analyst: String,
    pub(super) shows_moves: bool,
    pub(super) shows_owners: bool,
    /// The line that is being reviewed, or has been.
    pub(super) reviewed: Option<Line>,
    /// Whether the review has been stopped, by the user or by a fault.
    pub(super) is_stopped: bool,
    known: HashMap<Step, Opinion>,
    asked: Option<Asked>,
}

struct Opinion {
    analysis: Analysis,
    about: Subject,
    /// Whether the analyst has gone as far as it will.
    is_deep: bool,
}

/// What an opinion depends on. An edit, or another komi, changes it under the same step.
#[derive(Clone, PartialEq)]
struct Subject {
    board: Board,
    turn: Color,
    terms: (RuleSet, f64),
}

struct Asked {
    id: u64,
    step: Step,
    effort: Effort,
    about: Subject,
}

/// What a move cost.
#[derive(Clone, Copy)]
pub(super) struct Judgement {
    pub(super) mover: Color,
    pub(super) loss: f32,
    pub(super) best: Option<Move>,
}

impl Subject {
    fn of(game: &Game) -> Self {
        let terms = (game.settings.rule_set(), game.komi(game.settings.rule));
        Self { board: game.board().clone(), turn: game.turn(), terms }
    }
}

impl Opinions {
    pub(super) fn of(&self, step: Step) -> Option<&Analysis> {
        self.known.get(&step).map(|it| &it.analysis)
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.asked.is_some()
    }

    /// What the move at `depth` in `line` cost, if the positions on both sides of it are known.
    pub(super) fn judge(&self, line: &Line, depth: usize) -> Option<Judgement> {
        let (step, (mover, played)) = (line.get(depth)?.0, line[depth].1?);
        let before = self.known.get(&line[depth.checked_sub(1)?].0)?;
        let loss = before.analysis.loss(mover, played, self.of(step)?.outlook);
        (before.about.turn == mover).then(|| Judgement {
            mover,
            loss,
            best: before.analysis.best(),
        })
    }

    /// How many steps of the review have been looked at, and how many it has.
    pub(super) fn progress(&self) -> Option<(usize, usize)> {
        let line = self.reviewed.as_ref()?;
        Some((line.iter().filter(|it| self.known.contains_key(&it.0)).count(), line.len()))
    }

    pub(super) fn mean_losses(&self) -> Option<ByColor<f32>> {
        let (line, mut sums) = (self.reviewed.as_ref()?, ByColor::<(f32, f32)>::default());
        for Judgement { mover, loss, .. } in (0..line.len()).filter_map(|at| self.judge(line, at)) {
            sums[mover] = (sums[mover].0 + loss, sums[mover].1 + 1.0);
        }
        Some(ByColor::from_fn(|color| sums[color].0 / sums[color].1.max(1.0)))
    }

    pub(super) fn cancel(&mut self, events: &mut Events) {
        events.cancel(self.asked.take().map(|asked| asked.id));
    }

    pub(super) fn forget(&mut self, events: &mut Events) {
        self.cancel(events);
        (self.known, self.reviewed) = Default::default();
    }

    /// Forgets what a change to `game`, at its present step, has made untrue.
    pub(super) fn keep_what_holds(&mut self, game: &Game, events: &mut Events) {
        let (here, now) = (game.step(), Subject::of(game));
        let holds = |step: Step, about: &Subject| {
            game.has_had(step) && about.terms == now.terms && (step != here || *about == now)
        };
        self.known.retain(|&step, it| holds(step, &it.about));
        if self.asked.as_ref().is_some_and(|it| !holds(it.step, &it.about)) {
            self.cancel(events);
        }
        if let Some(line) = &mut self.reviewed {
            line.truncate(line.partition_point(|it| game.has_step(it.0)));
        }
    }
}

impl StudySession {
    /// Asks the analyst for what is most wanted: this step, the one before, the rest of a review,
    /// and then more about this step.
    pub(crate) fn sync(&mut self, analyst: &str, events: &mut Events) {
        if self.opinions.analyst != analyst {
            self.opinions.cancel(events);
            self.opinions.known.clear();
            analyst.clone_into(&mut self.opinions.analyst);
        }
        let (here, opinions) = (self.game.step(), &self.opinions);
        let is_hidden = self.exercise.as_ref().is_some_and(|it| it.hides_the_record());
        let reviewed = opinions.reviewed.as_ref().filter(|_| !opinions.is_stopped);
        let judges = opinions.shows_moves || reviewed.is_some() || self.is_retrying();
        let before = self.line[self.game.depth().saturating_sub(1)].0;
        let near = [(judges || opinions.shows_owners).then_some(here), judges.then_some(before)];
        let near = near.into_iter().flatten().filter(|_| !is_hidden);
        let mut wanted = near.chain(reviewed.into_iter().flatten().map(|it| it.0));
        if let Some(Asked { step, effort: Effort::Review, .. }) = opinions.asked
            && wanted.clone().any(|it| it == step)
        {
            return;
        }
        let deepens = opinions.shows_moves
            && !is_hidden
            && opinions.known.get(&here).is_some_and(|it| !it.is_deep);
        let wish = match wanted.find(|step| !opinions.known.contains_key(step)) {
            Some(step) => Some((step, Effort::Review)),
            None => deepens.then_some((here, Effort::Deep)),
        };
        if wish != opinions.asked.as_ref().map(|it| (it.step, it.effort)) {
            self.opinions.cancel(events);
            self.opinions.asked = wish.map(|(step, effort)| {
                let game = Box::new(self.game.line_to(step));
                let about = Subject::of(&game);
                let id = events.ask(Question::GoAnalysis { game, engine: analyst.into(), effort });
                Asked { id, step, effort, about }
            });
        }
    }

    pub(in crate::session) fn hear(
        &mut self,
        id: u64,
        answer: Result<Answer, Message>,
        events: &mut Events,
    ) {
        let opinions = &mut self.opinions;
        let Some(asked) = opinions.asked.as_ref().filter(|it| it.id == id) else { return };
        let Ok(Answer::Analysis { analysis, is_final }) = answer else {
            (opinions.shows_moves, opinions.shows_owners) = (false, false);
            (opinions.asked, opinions.is_stopped) = (None, true);
            opinions.reviewed.take_if(|_| opinions.known.is_empty());
            self.exercise.take_if(|it| !it.hides_the_record());
            return events.push(Event::Failed(answer.err().unwrap_or_default()));
        };
        let is_deep = asked.effort == Effort::Deep;
        match opinions.known.get_mut(&asked.step) {
            Some(old) if old.analysis.visits > analysis.visits => old.is_deep = is_deep && is_final,
            // A first glance that stood for good would spoil a review.
            None if !is_final => {}
            _ => {
                let (about, is_deep) = (asked.about.clone(), is_deep && is_final);
                opinions.known.insert(asked.step, Opinion { analysis: *analysis, about, is_deep });
            }
        }
        opinions.asked.take_if(|_| is_final);
    }

    pub(crate) fn is_analysing(&self) -> bool {
        self.opinions.shows_moves
    }

    pub(crate) fn has_review(&self) -> bool {
        self.opinions.reviewed.is_some()
    }

    pub(crate) fn is_reviewing(&self) -> bool {
        !self.opinions.is_stopped && self.opinions.progress().is_some_and(|(done, all)| done < all)
    }

    pub(super) fn review_or_stop(&mut self) {
        self.opinions.is_stopped = self.is_reviewing();
        if !self.opinions.is_stopped {
            self.opinions.reviewed = Some(self.line.clone());
        }
    }

    /// The line that the graph shows.
    pub(super) fn charted_line(&self) -> &Line {
        self.opinions.reviewed.as_ref().unwrap_or(&self.line)
    }

    /// The depth of the last step of that line on the way to the present one.
    pub(super) fn charted_depth(&self) -> usize {
        let shared = self.charted_line().iter().zip(&self.line[..=self.game.depth()]);
        shared.take_while(|(a, b)| a.0 == b.0).count().saturating_sub(1)
    }

    pub(super) fn go_to_mistake(&mut self, is_onward: bool, events: &mut Events) {
        self.exercise = None;
        if !self.has_review() {
            self.review_or_stop();
        }
        let (line, depth) = (self.charted_line(), self.charted_depth());
        let is_mistake = |&at: &usize| {
            self.opinions.judge(line, at).is_some_and(|it| Analysis::is_mistake(it.loss))
        };
        // A try in place of a mistake stands just before it, and the next one is further on.
        let first = depth + 1 + usize::from(self.game.depth() > depth);
        let found = match is_onward {
            true => (first..line.len()).find(is_mistake),
            false => (0..first - 1).rfind(is_mistake),
        };
        match found {
            Some(at) => self.go_to(line[at].0),
            None if self.is_reviewing() => events.push(Event::Said(msg!("no-mistake-yet"))),
            None => events.push(Event::Said(msg!("no-more-mistakes"))),
        }
    }
}
