//! A table of kicks as a `.properties` file: `L.NE=(0,0)(-1,0)`, or `J.NE=&L.NE`.

use banmen_language::msg;
use banmen_sheet::text::{fold, lines};
use banmen_sheet::{Entry, Error, Place};

use crate::Orientation::{self, East, North, South, West};
use crate::Piece;

/// The `kick` lines that say what a kick file does. Errors call it `source`.
///
/// Its `@`, which makes a T-spin a full one, is passed over: the rules' own `spins` decide that.
pub fn kick_lines(source: &str, text: &str) -> Result<Vec<Entry>, Error> {
    let mut table = Vec::new();
    for (number, line) in (1..).zip(lines(text)) {
        let code: String = fold(line).split('#').take(1).flat_map(str::split_whitespace).collect();
        let place = Place::new(source, number, line);
        match code.to_uppercase().split_once('=') {
            Some((turn, tests)) => table.push((turn.to_owned(), tests.to_owned(), place)),
            None if code.is_empty() => {}
            None => return Err(place.error(msg!("kick-file-line"))),
        }
    }
    if table.is_empty() {
        return Err(Place::new(source, 0, "").error(msg!("kick-file-line")));
    }
    let line = |(turn, tests, place): &(String, String, Place)| {
        let referred = |tests: &&String| {
            let name = tests.strip_prefix('&')?;
            table.iter().rfind(|(turn, ..)| turn == name).map(|(_, tests, _)| tests)
        };
        // A chain of references is no longer than there are pieces, unless it is a loop.
        let tests =
            std::iter::successors(Some(tests), referred).take(16).find(|it| !it.starts_with('&'));
        let tests = tests.ok_or_else(|| place.error(msg!("kick-file-reference")))?;
        let read = read_turn(turn).zip(read_tests(tests));
        let ((piece, from, to), tests) = read.ok_or_else(|| place.error(msg!("kick-file-line")))?;
        let [(x, y), (to_x, to_y)] = [from, to].map(|facing| centre(piece, facing));
        let mut kicks = tests.into_iter().map(|(right, up)| (right + x - to_x, up + y - to_y));
        if kicks.next() != Some((0, 0)) {
            return Err(place.error(msg!("kick-file-plain-first")));
        }
        let kicks: String = kicks.map(|(right, up)| format!(" {right},{up}")).collect();
        Entry::flag(
            "kick",
            &format!("{piece} {from} {to}{}", if kicks.is_empty() { " none" } else { &kicks }),
        )
    };
    table.iter().map(line).collect()
}

/// Where the cell that solution-finder turns a piece about lies, in the box that SRS turns.
fn centre(piece: Piece, facing: Orientation) -> (i32, i32) {
    match (piece, facing) {
        (Piece::I, East) | (Piece::O, West) => (1, 0),
        (Piece::I, South) => (1, -1),
        (Piece::I, West) => (0, -1),
        (Piece::O, East) => (0, 1),
        (Piece::O, South) => (1, 1),
        _ => (0, 0),
    }
}

fn read_turn(text: &str) -> Option<(Piece, Orientation, Orientation)> {
    let facing = |letter| Some([North, East, South, West]["NESW".find(letter)?]);
    let &[piece, '.', from, to] = &Vec::from_iter(text.chars())[..] else { return None };
    Some((Piece::from_letter(piece)?, facing(from)?, facing(to)?))
}

fn read_tests(text: &str) -> Option<Vec<(i32, i32)>> {
    let test = |text: &str| {
        let (x, y) = text.trim_start_matches('@').split_once(',')?;
        Some((x.parse::<i8>().ok()?.into(), y.parse::<i8>().ok()?.into()))
    };
    text.strip_prefix('(')?.strip_suffix(')')?.split(")(").map(test).collect()
}
