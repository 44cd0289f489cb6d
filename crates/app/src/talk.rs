//! What stands around a game in a file: titles, captions, and sheet lines beside another notation.

use banmen_go::turn_named_in;
use banmen_language::{Message, msg};
use banmen_sheet::text::{lines, shorten};
use banmen_sheet::{Entry, Sheet, split_log};

use crate::{Game, Kind, words};

/// Acts on a caption such as "White to play", and returns the notes for it and the other `prose`.
/// Such a caption may stand anywhere before the first move, and a `turn` line overrules it.
pub fn heed_prose(mut prose: Vec<Entry>, entries: &mut Vec<Entry>) -> Vec<Message> {
    let is_go = Kind::of(entries).is_ok_and(|kind| kind != Some(Kind::Blocks));
    let moves = entries.iter().position(|it| Kind::Go.is_move(it)).unwrap_or(entries.len());
    let first_move = entries.get(moves).map_or(usize::MAX, |entry| entry.place().line());
    let turn = |entry: &Entry| {
        let is_caption = is_go
            && entry.place().line() < first_move
            && !words::all(None).any(|word| entry.is(word.name));
        is_caption.then(|| turn_named_in(entry.place().text())).flatten()
    };
    prose.extend(entries.extract_if(..moves, |entry| turn(entry).is_some()));
    prose.sort_by_key(|entry| entry.place().line());
    let mut notes: Vec<Message> = prose.iter().map(skipped).collect();
    let caption = prose.iter().enumerate().rev().find_map(|(at, entry)| Some((at, turn(entry)?)));
    if let Some((at, color)) = caption.filter(|_| !entries.iter().any(|entry| entry.is("turn"))) {
        notes[at] = msg!("read-as-turn", line = prose[at].place().line(), color = color.word());
        entries.splice(..0, Entry::flag("turn", color.word()));
    }
    notes
}

/// The note for a comment above a diagram that gives the move to the player who does not have it.
pub(crate) fn unheeded_caption(text: &str, game: &Game) -> Option<Message> {
    let Game::Go(game) = game else { return None };
    let has_stones = game.board().stones().next().is_some();
    if game.depth() + game.steps_ahead() > 0 || !has_stones || !split_log(text).0.is_empty() {
        return None;
    }
    let mut above = (1usize..).zip(lines(text)).take_while(|(_, it)| !Sheet::is_board_line(it));
    let named = |(number, line): (_, &str)| {
        Some((number, turn_named_in(line.trim_start().strip_prefix(['#', '＃'])?)?))
    };
    let (line, color) = above.find_map(named).filter(|&(_, color)| color != game.turn())?;
    Some(msg!("turn-in-comment", line = line, color = color.word()))
}

/// The sheet lines of `kind` in another notation's `text`, such as a `queue` for a fumen. The rest
/// is talk.
pub(crate) fn lines_beside(source: &str, text: &str, kind: Kind) -> Vec<Entry> {
    let sheets =
        (1..).zip(lines(text)).map(|(number, line)| Sheet::parse_from(source, number, line));
    let entries = sheets.flatten().flat_map(Sheet::into_entries);
    let is_ours = |entry: &Entry| {
        let is_sentence = entry.words().len() > 1 && entry.name().starts_with(char::is_uppercase);
        words::find(kind.words(), entry).is_some() && !is_sentence
    };
    entries.filter(is_ours).collect()
}

/// The note for a line that means nothing here.
pub(crate) fn skipped(entry: &Entry) -> Message {
    let place = entry.place();
    msg!("passed-over", line = place.line(), text = shorten(place.text().trim(), 50))
}
