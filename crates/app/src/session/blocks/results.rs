//! How a block game ended, and its page of results.

use banmen_blocks::{Ending, Mode};
use banmen_language::{Language, Message, msg};
use banmen_sheet::text::shorten;

use super::BlocksSession;
use crate::progress::Story;
use crate::scores::{Aim, RANKED};
use crate::view::{Report, course_name};
use crate::{Score, Scores, opponent};

impl BlocksSession {
    /// How it ended, in a word or two.
    pub(crate) fn verdict(&self) -> Message {
        if let Some(verdict) = self.round().and_then(|round| round.verdict()) {
            return verdict;
        }
        let winner = usize::from(self.game.ending().is_some());
        let name = match &self.names {
            Some(names) => self.is_watching().then(|| Message::from(&names[winner])),
            None => self
                .is_at_one_keyboard()
                .then(|| Message::new(["player-one", "player-two"][winner])),
        };
        match (self.game.ending(), self.rounds().map(|it| it.is_decided())) {
            (_, Some(true)) if let Some(name) = name => msg!("wins-match", name = name),
            (_, Some(false)) if let Some(name) = name => msg!("wins-round", name = name),
            (None, Some(true)) => msg!("you-win"),
            (Some(_), Some(true)) => msg!("you-lose"),
            (None, Some(false)) => msg!("round-won"),
            (Some(_), Some(false)) => msg!("round-lost"),
            (Some(Ending::Solved), _) => msg!("solved"),
            (Some(Ending::Missed), _) => msg!("out-of-pieces"),
            (Some(Ending::Finished), _) => msg!("finished"),
            _ => msg!("game-over"),
        }
    }

    /// A line about the result: why a bot stopped, how the match stands, or the place that the game earned.
    pub(crate) fn remark(&self, scores: &Scores) -> Option<Message> {
        let aim = Aim::of(self.game.course());
        let gap = self.score.as_ref().zip(self.best_other(scores));
        let gap = gap.map(|(own, best)| {
            aim.difference((own.figure() as i64).saturating_sub(best.figure() as i64))
        });
        match (&self.bot_fault, self.rounds(), self.place(scores), gap) {
            (Some(fault), ..) => Some(fault.clone()),
            (_, Some(rounds), ..) => Some(msg!("first-to", count = rounds.first_to)),
            (.., Some(0), Some(gap)) => Some(msg!("personal-best-by", gap = gap)),
            (.., Some(0), None) => Some(msg!("personal-best")),
            (.., Some(place), Some(gap)) => {
                Some(msg!("place-in-scores", place = place + 1, gap = gap))
            }
            (.., None, Some(gap)) => Some(msg!("off-best", gap = gap)),
            _ if self.was_paused => Some(msg!("paused-does-not-rank")),
            _ if self.game.is_ranked() || !RANKED.contains(&self.game.mode()) => None,
            _ => Some(msg!("does-not-rank")),
        }
    }

    /// The page of results. A drill has none, since its board is what matters.
    pub(crate) fn report(&self, scores: &Scores, language: Language) -> Option<Report> {
        let (game, course) = (&self.game, self.game.course());
        let is_played_out = RANKED.contains(&game.mode()) || game.mode() == Mode::Versus;
        let has_story = self.is_over() && game.now() > 0 && self.bot_fault.is_none();
        if !is_played_out || !has_story || game.setup().goal.is_some() {
            return None;
        }
        let (aim, rounds) = (Aim::of(course), self.rounds());
        let headline = match (rounds, course.line_target()) {
            (Some(rounds), _) => format!("{}-{}", rounds.won[0], rounds.won[1]),
            (_, Some(target)) if game.progress() < target => {
                format!("{}/{target}", game.progress())
            }
            _ => aim.figure(aim.pick(game.stats().score, game.now())),
        };
        let names = self.names(language);
        let what = match game.rival() {
            _ if let Some([first, second]) = &names => format!("{first} - {second}"),
            Some(_) => msg!("against", name = opponent::name(&game.setup().against, language))
                .text(language),
            None => format!("{} {}", game.rule().name(), course_name(course, language)),
        };
        let has_won = game.ending().is_none() && rounds.is_some_and(|it| it.is_decided());
        let story = Story::of(game);
        let mut figures = story.figures(language);
        figures
            .heading
            .iter_mut()
            .skip(1)
            .zip(names.into_iter().flatten())
            .for_each(|(it, name)| *it = shorten(&name, 8));
        Some(Report {
            title: format!("{}  ·  {what}", self.verdict().text(language)),
            headline,
            caption: self
                .remark(scores)
                .map(|it| shorten(&it.text(language), 200))
                .unwrap_or_default(),
            is_triumph: has_won || self.place(scores) == Some(0),
            charts: vec![story.pace(language)],
            tables: vec![
                figures,
                story.splits(self.best_other(scores), language),
                story.clears(language),
            ],
        })
    }

    /// Its index among the best scores.
    fn place(&self, scores: &Scores) -> Option<usize> {
        let own = self.score.as_ref()?;
        scores.of(own.rule, own.course).position(|score| score.rank() == own.rank())
    }

    /// The best score of any other game on its course.
    fn best_other<'a>(&self, scores: &'a Scores) -> Option<&'a Score> {
        scores
            .of(self.game.rule(), self.game.course())
            .nth(usize::from(self.place(scores) == Some(0)))
    }
}
