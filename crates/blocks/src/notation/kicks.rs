//! Kicks, written out: `kick JLSTZ north east -1,0 -1,1 0,-2 -1,-2`.

use banmen_language::msg;
use banmen_sheet::text::{fold, same};
use banmen_sheet::write::line;
use banmen_sheet::{Entry, Error};

use crate::{Kicks, Orientation, Piece};

/// The most kicks of one turn, and the furthest that one goes each way.
const MOST_KICKS: usize = 32;
const FURTHEST: i32 = 9;

/// Tables are published with the plain turn first, and with brackets, so those are passed over.
pub(super) fn read(kicks: &mut Kicks, entry: &Entry) -> Result<(), Error> {
    let text = fold(entry.text()).replace('−', "-").replace(['→', '>'], " ");
    for part in
        text.split(';').filter(|part| !part.trim().is_empty()).chain(text.is_empty().then_some(""))
    {
        let words: Vec<&str> =
            part.split([' ', '\t', ',', '(', ')']).filter(|it| !it.is_empty()).collect();
        let [pieces, from, to, numbers @ ..] = &words[..] else {
            return Err(entry.needs(msg!("needs-kick")));
        };
        let (from, to) = (facing(entry, from)?, facing(entry, to)?);
        if from == to {
            return Err(entry.error(msg!("kick-turns-nowhere")));
        }
        let offsets = offsets(entry, numbers)?;
        let letters = if same(pieces, "all") { "IOTSZJL" } else { pieces };
        for letter in letters.chars() {
            let wrong = || entry.error(msg!("not-a-piece", letter = letter)).underline(pieces);
            kicks.set(Piece::from_letter(letter).ok_or_else(wrong)?, from, to, &offsets);
        }
    }
    Ok(())
}

fn facing(entry: &Entry, word: &str) -> Result<Orientation, Error> {
    let names = |&it: &Orientation| [it.name(), &it.name()[..1], ["0", "r", "2", "l"][it as usize]];
    let found =
        Orientation::ALL.into_iter().find(|it| names(it).iter().any(|name| same(name, word)));
    found.ok_or_else(|| entry.error(msg!("not-a-facing", word = word)).underline(word))
}

fn offsets(entry: &Entry, numbers: &[&str]) -> Result<Vec<(i32, i32)>, Error> {
    if matches!(numbers, [word] if same(word, "none")) {
        return Ok(Vec::new());
    }
    let number = |word: &&str| {
        let near =
            word.parse().ok().filter(|it: &i32| it.unsigned_abs() <= FURTHEST.unsigned_abs());
        near.ok_or_else(|| entry.error(msg!("kick-too-far", most = FURTHEST)).underline(word))
    };
    let numbers: Vec<i32> = numbers.iter().map(number).collect::<Result<_, _>>()?;
    let (pairs @ [_, ..], []) = numbers.as_chunks::<2>() else {
        return Err(entry.needs(msg!("needs-kick")));
    };
    let pairs = pairs.strip_prefix(&[[0, 0]]).unwrap_or(pairs);
    if pairs.len() > MOST_KICKS {
        Err(entry.error(msg!("too-many-kicks", most = MOST_KICKS)))
    } else if pairs.contains(&[0, 0]) {
        Err(entry.error(msg!("plain-turn-is-first")))
    } else {
        Ok(pairs.iter().map(|&[x, y]| (x, y)).collect())
    }
}

/// The fewest lines that make `kicks` out of the `usual` table.
pub(super) fn write(kicks: &Kicks, usual: &Kicks) -> String {
    let from_named =
        Kicks::NAMED.map(|(name, table)| line("kicks", name) + &differences(kicks, &table()));
    let ways = [differences(kicks, usual)].into_iter().chain(from_named);
    ways.min_by_key(|text| text.lines().count()).unwrap_or_default()
}

fn differences(kicks: &Kicks, base: &Kicks) -> String {
    let mut text = String::new();
    for (from, to) in
        Orientation::ALL.into_iter().flat_map(|from| Orientation::ALL.map(|to| (from, to)))
    {
        let mut pieces = Vec::from(Piece::ALL);
        pieces.retain(|&it| kicks.get(it, from, to) != base.get(it, from, to));
        while let Some(offsets) = pieces.first().map(|&it| kicks.get(it, from, to)) {
            let alike = pieces.extract_if(.., |it| kicks.get(*it, from, to) == offsets);
            let letters: String = alike.map(Piece::letter).collect();
            let offsets: String = offsets.iter().map(|(x, y)| format!(" {x},{y}")).collect();
            text += &line(
                "kick",
                format!(
                    "{letters} {from} {to}{}",
                    if offsets.is_empty() { " none" } else { &offsets }
                ),
            );
        }
    }
    text
}
