//! A set of queues, written as solution-finder writes it.

use std::str::FromStr;

use banmen_blocks::Piece;
use banmen_sheet::limits;
use banmen_sheet::text::{fold, shorten};

/// Every queue that a text such as `T,[IOJL]p2,*p4` stands for.
///
/// | Part | Means |
/// |---|---|
/// | `T` | that piece |
/// | `[IOJ]`, `[^TS]`, `*` | one of these, one but these, any one |
/// | `*p4`, `[IOJ]p2` | every ordered choice of that many different pieces |
/// | `*!`, `[IOJ]!` | every order of them all |
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// Each part's queues, end to end, and their length.
    parts: Vec<(Vec<Piece>, usize)>,
    size: usize,
}

/// Why a pattern cannot be used. It is safe to show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadPattern(String);

impl Pattern {
    /// How many queues it holds.
    pub fn size(&self) -> usize {
        self.size
    }

    /// How many pieces each queue has.
    pub fn pieces(&self) -> usize {
        self.parts.iter().map(|(_, length)| length).sum()
    }

    /// The queue with this number, counting from 0 and round again.
    pub fn queue(&self, number: usize) -> Vec<Piece> {
        let mut queue = Vec::new();
        self.append(number, &mut queue);
        queue
    }

    pub(super) fn append(&self, number: usize, queue: &mut Vec<Piece>) {
        let mut later = self.size;
        for (queues, length) in &self.parts {
            let choices = queues.len() / length;
            later /= choices;
            queue.extend_from_slice(&queues[number / later % choices * length..][..*length]);
        }
    }
}

/// The pattern of this one queue.
impl From<&[Piece]> for Pattern {
    fn from(queue: &[Piece]) -> Self {
        Self {
            parts: (!queue.is_empty()).then(|| (queue.to_vec(), queue.len())).into_iter().collect(),
            size: 1,
        }
    }
}

impl FromStr for Pattern {
    type Err = BadPattern;

    fn from_str(text: &str) -> Result<Self, BadPattern> {
        let text: String = fold(text).split_whitespace().collect();
        let mut rest = text.trim_matches(['"', '\'', '‘', '’', '“', '”']);
        let mut choices = Vec::new();
        while !rest.is_empty() || choices.is_empty() {
            let at = rest;
            choices.push(
                part(&mut rest)
                    .map_err(|why| BadPattern(format!("at `{}`: {why}", shorten(at, 20))))?,
            );
            rest = rest.strip_prefix(',').unwrap_or(rest);
        }
        let (pieces, most) =
            (choices.iter().map(|(_, count)| count).sum::<usize>(), limits::PATTERN_PIECES);
        if pieces > most {
            return Err(BadPattern(format!(
                "its queues have {pieces} pieces, and the most is {most}"
            )));
        }
        let sizes = choices.iter().flat_map(|(set, count)| set.len() + 1 - count..=set.len());
        let (size, most) = (sizes.map(|size| size as f64).product::<f64>(), limits::PATTERN_QUEUES);
        if size > most as f64 {
            let size = if size < 1e15 { format!("{size}") } else { format!("{size:.1e}") };
            return Err(BadPattern(format!("it stands for {size} queues, and the most is {most}")));
        }
        let parts = choices.iter().map(|(set, count)| (orders(set, *count), *count)).collect();
        Ok(Self { parts, size: size as usize })
    }
}

/// Takes one part from the front of `rest`: its set, and how many are chosen.
fn part(rest: &mut &str) -> Result<(Vec<Piece>, usize), String> {
    let piece =
        |letter| Piece::from_letter(letter).ok_or("a piece is one of I, O, T, S, Z, J and L");
    let mut letters = rest.chars();
    let first = letters.next().ok_or("a pattern looks like `*p4` or `T,[IOJL]p3`")?;
    *rest = letters.as_str();
    let set: Vec<Piece> = match first {
        '*' => Piece::ALL.into(),
        '[' => {
            let (inside, after) = rest.split_once(']').ok_or("the `[` is not closed")?;
            *rest = after;
            let but = inside.strip_prefix('^');
            let named = but.unwrap_or(inside).chars().map(piece).collect::<Result<Vec<_>, _>>()?;
            let (within, without): (Vec<_>, _) =
                Piece::ALL.into_iter().partition(|it| named.contains(it));
            if within.len() < named.len() {
                return Err("a set names each piece only once".into());
            }
            if but.is_some() { without } else { within }
        }
        letter => vec![piece(letter)?],
    };
    let mut count = 1;
    if let Some(after) = rest.strip_prefix('!') {
        (count, *rest) = (set.len(), after);
    } else if let Some(after) = rest.strip_prefix(['p', 'P']) {
        *rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
        count = after[..after.len() - rest.len()].parse().unwrap_or(0);
    }
    match set.len() {
        0 => Err("the set is empty".into()),
        most if !(1..=most).contains(&count) => {
            Err(format!("`p` needs a number from 1 to {most}, the size of the set"))
        }
        _ => Ok((set, count)),
    }
}

/// Every ordered choice of `count` from `set`, end to end.
fn orders(set: &[Piece], count: usize) -> Vec<Piece> {
    let mut orders = set.to_vec();
    for length in 1..count {
        let shorter = std::mem::take(&mut orders);
        for order in shorter.chunks(length) {
            for piece in set.iter().filter(|piece| !order.contains(piece)) {
                orders.extend(order.iter().chain([piece]));
            }
        }
    }
    orders
}
