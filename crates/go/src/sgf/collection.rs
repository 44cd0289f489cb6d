//! The other games of a file, and the text around them. They are kept as text, to be written back.

use banmen_sheet::text::shorten;

use super::find::next_game;
use super::syntax::{Token, Tokens, unescape};

/// What an SGF file holds besides the game that was read from it.
#[derive(Debug, Default)]
pub(crate) struct SourceFile {
    /// The text above the first game.
    pub above: String,
    /// The games before this one, each saying that it is in UTF-8.
    pub earlier: String,
    /// The games after it, likewise.
    pub later: String,
    /// The text below the last game.
    pub below: String,
    /// What each game is called, this one included.
    pub titles: Vec<String>,
}

/// A walk through the games of a file.
pub(super) struct Collection<'a> {
    text: &'a str,
    /// Everything before this byte has been dealt with.
    offset: usize,
    games: usize,
    file: SourceFile,
}

impl<'a> Collection<'a> {
    pub(super) fn new(text: &'a str, start: usize) -> Collection<'a> {
        let file = SourceFile { above: text[..start].to_owned(), ..SourceFile::default() };
        Collection { text, offset: start, games: 0, file }
    }

    /// Where game `page` opens; or else how many games there are.
    pub(super) fn skip_to(&mut self, page: usize) -> Result<usize, usize> {
        loop {
            let start = self.offset + next_game(&self.text[self.offset..]).ok_or(self.games)?;
            self.file.earlier += &self.text[self.offset..start];
            self.file.titles.push(title(self.text, start));
            if self.games + 1 == page {
                return Ok(start);
            }
            let game = self.copy_game(start);
            self.file.earlier += &game;
        }
    }

    /// All but the game that closes at `end`, and the number of games.
    pub(super) fn around(mut self, end: usize) -> (SourceFile, usize) {
        (self.offset, self.games) = (end, self.games + 1);
        while let Some(gap) = next_game(&self.text[self.offset..]) {
            self.file.later += &self.text[self.offset..][..gap];
            self.file.titles.push(title(self.text, self.offset + gap));
            let game = self.copy_game(self.offset + gap);
            self.file.later += &game;
        }
        let SourceFile { above, earlier, later, .. } = &self.file;
        // What was no blank stays none, so that the same games are found in what is saved.
        let shown = |c: char| match c {
            '\n' | '\t' => c,
            _ if !c.is_control() => c,
            _ if c.is_whitespace() => ' ',
            _ => '?',
        };
        let safe = |text: &str| match text.trim() {
            "" => String::new(),
            text => String::from_iter(text.chars().map(shown)) + "\n",
        };
        let [above, earlier, later, below] =
            [above, earlier, later, &self.text[self.offset..]].map(safe);
        (SourceFile { above, earlier, later, below, titles: self.file.titles }, self.games)
    }

    /// The text of the game that opens at `start`, with a `CA` that is true of it. A game with a
    /// fault is taken to run until a line opens another.
    fn copy_game(&mut self, start: usize) -> String {
        let mut tokens = Tokens::new(self.text, start + 1);
        let (mut game, mut copied, mut depth) = (String::new(), start, 1);
        let mut first_property = None;
        let end = loop {
            match tokens.next() {
                Ok(Some((_, Token::Open))) => depth += 1,
                Ok(Some((_, Token::Close))) if depth == 1 => break tokens.offset,
                Ok(Some((_, Token::Close))) => depth -= 1,
                Ok(Some((at, Token::Property(property)))) => {
                    first_property.get_or_insert(at - start);
                    if property.name == "CA" {
                        game = game + &self.text[copied..at] + "CA[UTF-8]";
                        copied = self.text[..tokens.offset].trim_end().len();
                    }
                }
                Ok(Some((_, Token::Node))) => {}
                Ok(None) => break self.text.len(),
                Err(_) => {
                    break tokens
                        .rest()
                        .find("\n(;")
                        .map_or(self.text.len(), |at| tokens.offset + at);
                }
            }
        };
        let is_declared = copied > start;
        game += &self.text[copied..end];
        if let Some(at) = first_property.filter(|_| !is_declared && !game.is_ascii()) {
            game.insert_str(at, "CA[UTF-8]");
        }
        (self.offset, self.games) = (end, self.games + 1);
        game
    }
}

/// The name, players, date and result in the first node of the game that opens at `start`; or
/// else the beginning of its comment.
fn title(text: &str, start: usize) -> String {
    let (mut tokens, mut properties) = (Tokens::new(text, start + 1), Vec::new());
    _ = tokens.next();
    while let Ok(Some((_, Token::Property(property)))) = tokens.next() {
        properties.push(property);
    }
    let get = |name: &&str| {
        let value = unescape(properties.iter().find(|it| it.name == *name)?.values.first()?);
        Some(shorten(value.trim().lines().next()?, 40))
    };
    let players = Vec::from_iter(["PB", "PW"].iter().filter_map(get)).join(" - ");
    let parts = [get(&"GN"), Some(players).filter(|it| !it.is_empty()), get(&"DT"), get(&"RE")];
    match Vec::from_iter(parts.into_iter().flatten()).join(", ") {
        title if title.is_empty() => get(&"C").unwrap_or_default(),
        title => title,
    }
}
