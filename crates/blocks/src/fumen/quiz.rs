//! A quiz: a comment of the form `#Q=[hold](current)next;anything`, which each lock moves on.

use crate::Piece;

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
        let queue = quiz.bring_forward(piece).then(|| &quiz.queue[1..])?;
        Some(match (quiz.held.is_none() && queue.is_empty(), quiz.rest) {
            (true, rest) => rest.unwrap_or_default().to_owned(),
            (false, Some(rest)) => format!("{};{rest}", write(quiz.held, queue)),
            (false, None) => write(quiz.held, queue),
        })
    }
}

pub(super) fn write(held: Option<Piece>, queue: &[Piece]) -> String {
    let letters = |pieces: &[Piece]| pieces.iter().map(|piece| piece.letter()).collect::<String>();
    let (current, next) = queue.split_at(queue.len().min(1));
    format!("#Q=[{}]({}){}", letters(held.as_slice()), letters(current), letters(next))
}
