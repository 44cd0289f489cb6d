//! The coach in a replay: asking for its review, and going from mistake to mistake.

use banmen_blocks_bot::{Lapse, Review, Reviewed};
use banmen_language::{Language, Message, msg};

use super::ReplaySession;
use crate::event::{Event, Events};
use crate::view::{Hue, Well};
use crate::{Answer, Question, coaching};

pub(super) enum Coach {
    Absent,
    Asked(u64),
    Done(Review),
}

impl ReplaySession {
    /// Stops at the start, and has the game reviewed unless it has been.
    pub(crate) fn review(&mut self, events: &mut Events) {
        self.stop_at_piece(1);
        if matches!(self.coach, Coach::Absent) {
            self.coach =
                Coach::Asked(events.ask(Question::BlockReview(self.replay.whole().clone().into())));
        }
    }

    /// Goes to the next mistake, or to the one before.
    pub(crate) fn turn_to_mistake(&mut self, is_next: bool, events: &mut Events) {
        let Coach::Done(review) = &self.coach else { return self.review(events) };
        let (now, mut numbers) =
            (self.replay.shown().stats().pieces + 1, review.lapses().map(|(it, _)| it.number));
        let found =
            if is_next { numbers.find(|&it| it > now) } else { numbers.rfind(|&it| it < now) };
        drop(numbers);
        match found {
            Some(number) => self.stop_at_piece(number),
            None => events.push(Event::Said(msg!("coach-no-more"))),
        }
    }

    /// Takes `answer` if it is the review, and otherwise gives it back.
    pub(crate) fn hear(
        &mut self,
        id: u64,
        answer: Result<Answer, Message>,
        events: &mut Events,
    ) -> Option<Result<Answer, Message>> {
        if !matches!(self.coach, Coach::Asked(asked) if asked == id) {
            return Some(answer);
        }
        self.coach = Coach::Absent;
        match answer {
            Ok(Answer::Review(review)) => self.coach = Coach::Done(review),
            Ok(_) => {}
            Err(fault) => events.push(Event::Failed(fault)),
        }
        None
    }

    /// Wants no more answers.
    pub(crate) fn close(self, events: &mut Events) {
        events.cancel(if let Coach::Asked(id) = self.coach { Some(id) } else { None });
    }

    pub(crate) fn has_review(&self) -> bool {
        matches!(self.coach, Coach::Done(_))
    }

    /// How far along each mistake is, from 0 to 1, and its colour. The gravest come last.
    pub(crate) fn marks(&self) -> Vec<(f32, Hue)> {
        let Coach::Done(review) = &self.coach else { return Vec::new() };
        let mut lapses = Vec::from_iter(review.lapses());
        lapses.sort_by_key(|&(_, lapse)| lapse != Lapse::Finesse);
        let mark = |(piece, lapse): (&Reviewed, _)| {
            let hue = if lapse == Lapse::Finesse {
                Hue::BEST
            } else {
                Hue::of_loss(2.0 * piece.loss.max(1.0))
            };
            (piece.position as f32 / self.replay.length().max(1) as f32, hue)
        };
        lapses.into_iter().map(mark).collect()
    }

    /// At a mistake, the better placement is outlined and the one that was played is a ghost.
    pub(super) fn show_coaching(&self, well: &mut Well, language: Language) {
        let review = match &self.coach {
            Coach::Absent => return,
            Coach::Asked(_) => return well.note = msg!("coach-thinks").text(language),
            Coach::Done(review) => review,
        };
        let (number, summary) =
            (self.replay.shown().stats().pieces + 1, || coaching::summary(review, language));
        let Some((piece, _)) = review.lapses().find(|(it, _)| it.number == number) else {
            return well.note = summary();
        };
        well.note = coaching::remark(piece, language);
        if !self.is_running {
            well.move_ghost(piece.lock.placed);
        }
        well.mark(piece.better);
    }

    /// Stands still where the piece of this `number` appears.
    fn stop_at_piece(&mut self, number: u32) {
        (self.is_running, self.since) = (false, None);
        if self.replay.shown().stats().pieces + 1 >= number {
            self.replay.seek(0);
            self.replay.previous_piece();
        }
        while self.replay.shown().stats().pieces + 1 < number && self.replay.next_change().is_some()
        {
            self.replay.next_piece();
        }
    }
}
