//! A quiz: a comment of the form `#Q=[hold](current)next;anything`, which each lock moves on.

use crate::{Piece, Setup};

#[derive(Default)]
pub(super) struct Quiz<'a> {
    pub(super) held: Option<Piece>,
    pub(super) queue: Vec<Piece>,
    /// What follows the first `;`.
    rest: Option<&'a str>,
}

impl<'a> Quiz<'a> {
    pub(super) fn read(comment: &'a str) -> Option<Self> {
        let (quiz, rest) = comment.split_once(';').map_or((comment, None), |(a, b)| (a, Some(b)));
        let (held, queue) = quiz.strip_prefix("#Q=")?.trim().strip_prefix('[')?.split_once(']')?;
        let pieces = |text: &str| -> Option<Vec<Piece>> {
            text.chars().filter(|c| !"() ".contains(*c)).map(Piece::from_letter).collect()
        };
        Some(Self { held: pieces(held)?.first().copied(), queue: pieces(queue)?, rest })
    }

    /// Makes `piece` the first of the queue, by a hold if need be. Says whether that can be done.
    pub(super) fn bring_forward(&mut self, piece: Piece) -> bool {
        match (self.held, &mut self.queue[..]) {
            (_, [first, ..]) if *first == piece => {}
            (Some(held), [first, ..]) if held == piece => {
                self.held = Some(std::mem::replace(first, piece));
            }
            (Some(held), []) if held == piece => self.queue.extend(self.held.take()),
            (None, [_, second, ..]) if *second == piece => self.held = Some(self.queue.remove(0)),
            _ => return false,
        }
        true
    }

    /// The comment after `piece` has locked, if it is a quiz that can play that piece.
    pub(super) fn after(comment: &'a str, piece: Piece) -> Option<String> {
        let mut quiz = Self::read(comment)?;
        quiz.bring_forward(piece).then(|| quiz.queue.remove(0))?;
        // Viewers show a last piece as the current one, even if it is held.
        if quiz.queue.is_empty() {
            quiz.queue.extend(quiz.held.take());
        }
        Some(quiz.comment())
    }

    /// The comment of `setup`, with any quiz in it made true to the pieces that really come.
    pub(super) fn corrected(setup: &Setup) -> String {
        let (Some(mut quiz), Some(&first)) = (Quiz::read(&setup.comment), setup.queue.first())
        else {
            return setup.comment.clone();
        };
        quiz.bring_forward(first);
        if (quiz.held, &quiz.queue) == (setup.held, &setup.queue) {
            return setup.comment.clone();
        }
        Quiz { held: setup.held, queue: setup.queue.clone(), ..quiz }.comment()
    }

    fn comment(&self) -> String {
        match (self.held.is_none() && self.queue.is_empty(), self.rest) {
            (true, rest) => rest.unwrap_or_default().to_owned(),
            (false, Some(rest)) => format!("{};{rest}", write(self.held, &self.queue)),
            (false, None) => write(self.held, &self.queue),
        }
    }
}

pub(super) fn write(held: Option<Piece>, queue: &[Piece]) -> String {
    let letters = |pieces: &[Piece]| pieces.iter().map(|piece| piece.letter()).collect::<String>();
    let (current, next) = queue.split_at(queue.len().min(1));
    format!("#Q=[{}]({}){}", letters(held.as_slice()), letters(current), letters(next))
}
