//! The words after a command's name.

use std::str::FromStr;

use banmen_go::{BadPoint, Color, Coordinates, Move, Size};

pub(super) struct Arguments<'a> {
    words: std::vec::IntoIter<&'a str>,
    size: Size,
}

impl<'a> Arguments<'a> {
    pub(super) fn new(words: Vec<&'a str>, size: Size) -> Arguments<'a> {
        Arguments { words: words.into_iter(), size }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.words.len() == 0
    }

    pub(super) fn word(&mut self, what: &str) -> Result<&'a str, String> {
        self.words.next().ok_or_else(|| expected(what))
    }

    /// All the words that are left.
    pub(super) fn rest(self) -> String {
        self.words.as_slice().join(" ")
    }

    /// The next word, if `parse` can read it.
    pub(super) fn next_if<T>(&mut self, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
        parse(self.words.as_slice().first()?).inspect(|_| _ = self.words.next())
    }

    pub(super) fn switch(&mut self) -> Result<bool, String> {
        self.word("true or false")?.parse().map_err(|_| expected("true or false"))
    }

    /// Vertices with commas between them.
    pub(super) fn vertices(&mut self) -> Result<Vec<Move>, String> {
        let names = self.word("vertices")?.split(',').filter(|name| !name.is_empty());
        names.map(|name| Arguments::new(vec![name], self.size).vertex()).collect()
    }

    pub(super) fn number<T: FromStr>(&mut self) -> Result<T, String> {
        self.word("a number")?.parse().map_err(|_| expected("a number"))
    }

    pub(super) fn color(&mut self) -> Result<Color, String> {
        Color::parse(self.word("a color")?).ok_or_else(|| expected("a color"))
    }

    pub(super) fn vertex(&mut self) -> Result<Move, String> {
        Coordinates::gtp(self.size).parse_move(self.word("a vertex")?).map_err(|why| match why {
            BadPoint::OffBoard { .. } => "illegal move".to_owned(),
            _ => expected("a vertex"),
        })
    }
}

pub(super) fn expected(what: &str) -> String {
    format!("syntax error: expected {what}")
}
