//! A set of queues, written as solution-finder writes it.

use std::collections::HashSet;
use std::str::FromStr;

use banmen_blocks::Piece;
use banmen_sheet::limits;
use banmen_sheet::text::{fold, lines, shorten};

use super::queues::Counts;

const EXAMPLE: &str = "a pattern looks like `*p4` or `T,[IOJL]p3`";
const QUOTES: [char; 6] = ['"', '\'', '‘', '’', '“', '”'];

/// Every queue that a text such as `T,[IOJL]p2,*p4` stands for.
///
/// | Part | Means |
/// |---|---|
/// | `T` | that piece |
/// | `[IOJ]`, `[^TS]`, `*` | one of these, one but these, any one |
/// | `*p4`, `[IOJ]p2` | every ordered choice of that many different pieces |
/// | `*!`, `[IOJ]!` | every order of them all |
/// | `#Q=[S](Z)I*` | a fumen's quiz: its pieces in that order |
///
/// `;` or a new line joins patterns of one length, and a queue that they share counts once. Any
/// other `#` begins a comment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// Each part's queues, end to end, and their length.
    parts: Vec<(Vec<Piece>, usize)>,
    size: usize,
    /// The set that each run of pieces is drawn from, and its length. There are none if joined
    /// patterns end in different ways.
    bags: Vec<(Vec<Piece>, usize)>,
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

    /// The different beginnings of its queues, of at most this many pieces.
    pub(super) fn beginnings(&self, mut pieces: usize) -> Self {
        let (mut parts, mut bags, mut left) = (Vec::new(), self.bags.clone(), pieces);
        bags.retain_mut(|(_, length)| {
            *length = left.min(*length);
            left -= *length;
            *length > 0
        });
        for (queues, length) in &self.parts {
            let kept = pieces.min(*length);
            if kept > 0 {
                parts.push((distinct(queues.chunks(*length).map(|queue| &queue[..kept])), kept));
            }
            pieces -= kept;
        }
        Self::of_parts(parts, bags)
    }

    fn of_parts(parts: Vec<(Vec<Piece>, usize)>, bags: Vec<(Vec<Piece>, usize)>) -> Self {
        let size = parts.iter().map(|(queues, length)| queues.len() / length).product();
        Self { parts, size, bags }
    }

    /// What the last bag still holds, once it has dealt the end of `queue`.
    pub(super) fn undealt(&self, queue: &[Piece]) -> Counts {
        let Some((set, length)) = self.bags.last() else { return Counts::default() };
        let dealt = &queue[queue.len() - length..];
        Piece::ALL.map(|piece| u8::from(set.contains(&piece) && !dealt.contains(&piece)))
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
            bags: Vec::new(),
        }
    }
}

impl FromStr for Pattern {
    type Err = BadPattern;

    fn from_str(text: &str) -> Result<Self, BadPattern> {
        let (mut joined, mut size) = (Vec::<Self>::new(), 0);
        let has_lines = lines(text).nth(1).is_some();
        for (number, line) in (1..).zip(lines(text)) {
            let place = if has_lines { format!("line {number}: ") } else { String::new() };
            let blame = |why: String| BadPattern(format!("{place}{why}"));
            for text in alternatives(line) {
                let pattern = product(&text).map_err(blame)?;
                size += pattern.size;
                if let Some(first) = joined.first() {
                    check_join(first, &pattern, size).map_err(blame)?;
                }
                joined.push(pattern);
            }
        }
        let [first, others @ ..] = &joined[..] else { return Err(BadPattern(EXAMPLE.into())) };
        if others.is_empty() {
            return Ok(first.clone());
        }
        let (mut queues, length) = (Vec::new(), first.pieces());
        for pattern in &joined {
            (0..pattern.size).for_each(|number| pattern.append(number, &mut queues));
        }
        let end_alike = others.iter().all(|other| other.bags.last() == first.bags.last());
        let bags = if end_alike { first.bags.clone() } else { Vec::new() };
        Ok(Self::of_parts(vec![(distinct(queues.chunks(length)), length)], bags))
    }
}

/// The patterns on one line, without spaces, quotes or comment.
fn alternatives(line: &str) -> Vec<String> {
    let line: String = fold(line).split_whitespace().collect();
    let mut patterns = Vec::new();
    for text in line.split(';') {
        let text = text.trim_matches(QUOTES).trim_start_matches(',');
        let quiz = text.strip_prefix("#Q=");
        let (code, comment) = match quiz.unwrap_or(text).split_once('#') {
            Some((code, comment)) => (code.trim_matches(QUOTES), Some(comment)),
            None => (quiz.unwrap_or(text), None),
        };
        let pattern = code.replace(|c| quiz.is_some() && "[]()".contains(c), "");
        patterns.extend((!pattern.is_empty()).then_some(pattern));
        if comment.is_some() {
            break;
        }
    }
    patterns
}

/// Checks that `next` can join the patterns that began with `first`, to make `size` queues.
fn check_join(first: &Pattern, next: &Pattern, size: usize) -> Result<(), String> {
    let (wanted, found, most) = (first.pieces(), next.pieces(), limits::JOINED_QUEUES);
    if found != wanted {
        Err(format!(
            "joined patterns must be of one length, but one has {wanted} pieces and the next {found}"
        ))
    } else if size > most {
        Err(format!("joined patterns can stand for at most {most} queues; solve them one by one"))
    } else {
        Ok(())
    }
}

/// One pattern: its parts, one after another.
fn product(mut rest: &str) -> Result<Pattern, String> {
    let mut choices = Vec::new();
    while !rest.is_empty() {
        let at = rest;
        choices.push(part(&mut rest).map_err(|why| format!("at `{}`: {why}", shorten(at, 20)))?);
        rest = rest.trim_start_matches(',');
    }
    let (pieces, most) =
        (choices.iter().map(|(_, count)| count).sum::<usize>(), limits::PATTERN_PIECES);
    if pieces > most {
        return Err(format!("its queues have {pieces} pieces, and the most is {most}"));
    }
    let sizes = choices.iter().flat_map(|(set, count)| set.len() + 1 - count..=set.len());
    let (size, most) = (sizes.map(|size| size as f64).product::<f64>(), limits::PATTERN_QUEUES);
    if size > most as f64 {
        let size = if size < 1e15 { format!("{size}") } else { format!("{size:.1e}") };
        return Err(format!("it stands for {size} queues, and the most is {most}"));
    }
    let parts = choices.iter().map(|(set, count)| (orders(set, *count), *count)).collect();
    Ok(Pattern::of_parts(parts, choices))
}

/// `queues` end to end, less repeats.
fn distinct<'a>(queues: impl Iterator<Item = &'a [Piece]>) -> Vec<Piece> {
    let mut seen = HashSet::new();
    queues.filter(|&queue| seen.insert(queue)).flatten().copied().collect()
}

/// Takes one part from the front of `rest`: its set, and how many are chosen.
fn part(rest: &mut &str) -> Result<(Vec<Piece>, usize), String> {
    let piece =
        |letter| Piece::from_letter(letter).ok_or("a piece is one of I, O, T, S, Z, J and L");
    let mut letters = rest.chars();
    let first = letters.next().ok_or(EXAMPLE)?;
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
