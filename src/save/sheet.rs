//! A game as a sheet, with all that was written around it in the sheets that it comes from.

use std::collections::HashSet;

use banmen_app::Game;
use banmen_app::words::{CONSOLE, PARTS, PREFERENCES, remove_prose};
use banmen_sheet::text::{lines, unquoted};
use banmen_sheet::write::comment;
use banmen_sheet::{Entry, Sheet, Word, keep_lines, split_log};

/// `game` with the earlier games of `old`, and the notes and preferences of `old` and `source`.
pub(super) fn over(old: &str, source: &str, game: &Game) -> String {
    let (earlier, old) = split_log(old);
    let source = Some(split_log(source).1).filter(|&source| source != old).unwrap_or("");
    let text = keep_lines(&talk_as_comments(source), &game.to_sheet(), PREFERENCES);
    with_lf(earlier) + &keep_lines(&talk_as_comments(old), &text, PREFERENCES)
}

/// The same over another game, whose remarks on its own moves are not taken for remarks on these.
pub(super) fn instead(old: &str, source: &str, game: &Game) -> String {
    let (earlier, old) = split_log(old);
    let (old, new) = (talk_as_comments(old), over("", source, game));
    let repeated: HashSet<&str> = lines(&new).collect();
    let entries = Sheet::parse("", &old).unwrap_or_default().into_entries();
    let moves = entries.iter().filter(|entry| is_command(entry));
    let moves: HashSet<usize> = moves.map(|entry| entry.place().line()).collect();
    let written = |(number, line): (usize, &str)| match moves.contains(&number) {
        true if line.contains(['#', '＃']) && !repeated.contains(line) => comment(line.trim()),
        true => String::new(),
        false => format!("{line}\n"),
    };
    let old: String = (1..).zip(lines(&old)).map(written).collect();
    with_lf(earlier) + &keep_lines(&old, &new, PREFERENCES)
}

/// `old` as it is, and then `game` as a later game under the same preferences.
pub(super) fn after(old: &str, game: &Game) -> String {
    let entries = Sheet::parse("", old).unwrap_or_default().into_entries();
    let lasting = entries.iter().filter(|it| is_among(it, PREFERENCES) || it.is("engine"));
    let lasting: String = lasting.map(|it| format!("{}\n", unquoted(it.place().text()))).collect();
    format!("{}new\n{}{lasting}", with_lf(&talk_as_comments(old)), game.to_sheet())
}

/// Whether the sheet of `game` has every move of `old`.
pub(super) fn goes_on_from(game: &Game, old: &Game) -> bool {
    match (game, old) {
        (Game::Blocks(game), Game::Blocks(old)) => game.steps().starts_with(old.steps()),
        (Game::Go(game), Game::Go(old)) => {
            game.size() == old.size() && game.step_count() >= old.step_count()
        }
        _ => false,
    }
}

/// `text` with `#` before its title, its prose and the other lines that its reader passes over.
fn talk_as_comments(text: &str) -> String {
    let known: Vec<Word> = PARTS.iter().flat_map(|part| part.1).copied().collect();
    let mut sheet = Sheet::parse("", text).unwrap_or_default();
    let prose = remove_prose(&mut sheet, &known);
    let talk = sheet.entries().iter().filter(|it| !is_among(it, &known) || is_among(it, CONSOLE));
    let talk: HashSet<usize> = talk.chain(&prose).map(|entry| entry.place().line()).collect();
    let written = |(number, line): (usize, &str)| match talk.contains(&number) {
        true => comment(line.trim()),
        // A fence would make talk of all that is written after it.
        false if line.trim_start().starts_with("```") => String::new(),
        false if line.trim_start().starts_with('>') => format!("{}\n", unquoted(line)),
        false => format!("{line}\n"),
    };
    (1..).zip(lines(text)).map(written).collect()
}

/// Whether `entry` does something in a game of either kind.
pub(super) fn is_command(entry: &Entry) -> bool {
    game_words().any(|word| !word.is_setting && entry.is(word.name))
}

pub(super) fn game_words() -> impl Iterator<Item = &'static Word> {
    banmen_go::WORDS.iter().chain(banmen_blocks::WORDS)
}

fn is_among(entry: &Entry, words: &[Word]) -> bool {
    words.iter().any(|word| entry.is(word.name))
}

fn with_lf(text: &str) -> String {
    lines(text).flat_map(|line| [line, "\n"]).collect()
}
