//! A game of self-play, with what the search thought at each move.

use std::fmt;

use banmen_go::{Point, Size};

use crate::board::{Board, ByVertex, Vertex};
use crate::dice::Dice;
use crate::prior::features::Ownership;

/// One game. It displays as one line.
pub struct Record {
    pub(super) size: Size,
    pub(super) steps: Vec<Step>,
}

pub(super) struct Step {
    pub played: Vertex,
    pub visits: Vec<(Vertex, u32)>,
    /// Ownership by a few plain playouts, as the network is told it.
    pub surveyed: Sketch,
}

/// Ownership as a letter for each point, from `a` for White's to `y` for Black's.
pub(super) struct Sketch(String);

impl Sketch {
    pub(super) fn of(size: Size, ownership: &Ownership) -> Sketch {
        let letter = |point| char::from(b'a' + (12.5 + 12.0 * ownership[Vertex::at(point)]) as u8);
        Sketch(size.points().map(letter).collect())
    }

    fn values(&self) -> impl Iterator<Item = f32> {
        self.0.bytes().map(|letter| (f32::from(letter) - f32::from(b'm')) / 12.0)
    }
}

/// A recorded position, turned or mirrored.
pub(super) struct Example {
    pub board: Board,
    /// The share of the visits that each move had.
    pub shares: ByVertex<f32>,
    pub surveyed: Ownership,
}

impl Record {
    /// Reads a line that a record displayed as.
    pub fn parse(line: &str) -> Option<Record> {
        let mut parts = line.split(';');
        let size: Size = parts.next()?.parse().ok()?;
        let vertex = |word: &str| word.parse().ok().map(Vertex);
        let step = |part: &str| {
            let mut words = part.split(' ');
            let played = vertex(words.next()?)?;
            let surveyed = Sketch(words.next().filter(|word| word.len() == size.area())?.into());
            let visits = words.map(|word| {
                let (at, count) = word.split_once('=')?;
                Some((vertex(at)?, count.parse().ok()?))
            });
            Some(Step { played, visits: visits.collect::<Option<_>>()?, surveyed })
        };
        Some(Record { size, steps: parts.map(step).collect::<Option<_>>()? })
    }

    /// Black's lead in area when the game was left.
    pub(super) fn black_lead(&self) -> f32 {
        self.steps.last().map_or(0.0, |step| step.surveyed.values().sum())
    }

    /// The position before move `number`, under one of the eight symmetries of a square, with
    /// the survey of `age` moves earlier.
    pub(super) fn example(&self, number: usize, symmetry: usize, age: usize) -> Example {
        let turned = |vertex: Vertex| {
            let Some(Point { x, y }) = vertex.to_move().point() else { return vertex };
            let flip = |n: u8, bit| if symmetry & bit == 0 { n } else { self.size.width() - 1 - n };
            let (x, y) = (flip(x, 1), flip(y, 2));
            Vertex::at(if symmetry & 4 == 0 { Point::new(x, y) } else { Point::new(y, x) })
        };
        let (mut board, step) = (Board::new(self.size), &self.steps[number]);
        self.steps[..number].iter().for_each(|step| board.play(turned(step.played)));
        let (mut shares, mut surveyed) = (ByVertex::filled(0.0), ByVertex::filled(0.0));
        let total: u32 = step.visits.iter().map(|&(_, visits)| visits).sum();
        for &(vertex, visits) in &step.visits {
            shares[turned(vertex)] = visits as f32 / total as f32;
        }
        for (vertex, owner) in
            board.vertices().zip(self.steps[number.saturating_sub(age)].surveyed.values())
        {
            surveyed[turned(vertex)] = owner;
        }
        Example { board, shares, surveyed }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.size)?;
        for Step { played, visits, surveyed } in &self.steps {
            write!(f, ";{} {}", played.0, surveyed.0)?;
            visits.iter().try_for_each(|(vertex, count)| write!(f, " {}={count}", vertex.0))?;
        }
        Ok(())
    }
}

/// Positions, each as a record and a move number.
pub(super) struct Positions<'a>(pub Vec<(&'a Record, usize)>);

impl<'a> Positions<'a> {
    /// The positions to learn from, and those of every twentieth game, to test on.
    pub(super) fn split(records: &'a [Record]) -> (Positions<'a>, Positions<'a>) {
        let of = |is_test: bool| {
            let games =
                records.iter().enumerate().filter(|(place, _)| (place % 20 == 0) == is_test);
            Positions(
                games.flat_map(|(_, game)| (0..game.steps.len()).map(move |n| (game, n))).collect(),
            )
        };
        (of(false), of(true))
    }

    pub(super) fn any(&self, dice: &mut Dice) -> (&'a Record, usize) {
        self.0[dice.below(self.0.len())]
    }
}
