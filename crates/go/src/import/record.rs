//! What every format has to say of a game, on its way to being read as SGF.

use std::collections::BTreeMap;

use banmen_language::{Message, msg};
use banmen_sheet::{Error, limits};

use super::{Imported, Line};
use crate::sgf::{self, PRIVATE, escape, point_value};
use crate::{Board, Color, Coordinates, Move, Point, Size};

/// The properties of one SGF node, by name.
type Node = BTreeMap<&'static str, Vec<String>>;

pub(super) struct Record {
    /// The stones before the first move.
    pub board: Board,
    pub warnings: Vec<Message>,
    /// How many records the file holds.
    pub games: usize,
    /// The root, and then a node for each move.
    nodes: Vec<Node>,
    last_mover: Option<Color>,
}

impl Record {
    pub(super) fn new(size: Size) -> Record {
        let (board, nodes) = (Board::new(size), vec![Node::new()]);
        Record { board, warnings: Vec::new(), games: 1, nodes, last_mover: None }
    }

    /// Gives the game a property, unless `text` is blank.
    pub(super) fn set(&mut self, name: &'static str, text: impl ToString) {
        self.annotate(0, name, text.to_string().trim());
    }

    /// Adds a value to the node that `moves` moves lead to, if there is one.
    pub(super) fn annotate(&mut self, moves: usize, name: &'static str, text: &str) {
        if let Some(node) = self.nodes.get_mut(moves).filter(|_| !text.is_empty()) {
            node.entry(name).or_default().push(escape(text));
        }
    }

    pub(super) fn set_player(&mut self, color: Color, name: &str, rank: &str) {
        let (name_is, rank_is) = if color == Color::Black { ("PB", "BR") } else { ("PW", "WR") };
        self.set(name_is, name);
        self.set(rank_is, rank);
    }

    /// The komi, for both counts.
    pub(super) fn set_komi(&mut self, komi: f64) {
        self.set("KM", komi);
        self.set(PRIVATE, format_args!("komi {komi}"));
    }

    pub(super) fn set_captures(&mut self, color: Color, stones: u32) {
        if stones > 0 {
            self.set(PRIVATE, format_args!("captured_by_{} {stones}", color.word()));
        }
    }

    /// The date from the first three numbers of `text`, the year first.
    pub(super) fn set_date(&mut self, text: &str) {
        let numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
        if let [year @ 1000..=9999u32, month @ 1..=12, day @ 1..=31] =
            numbers.take(3).collect::<Vec<_>>()[..]
        {
            self.set("DT", format_args!("{year}-{month:02}-{day:02}"));
        }
    }

    /// A handicap on the standard points, as `line` gives it.
    pub(super) fn set_handicap(&mut self, stones: u16, line: Line) -> Result<(), Error> {
        if stones >= 2 {
            let size = self.board.size();
            let points = size.handicap_points(stones).ok_or_else(|| {
                line.error(msg!("no-standard-points", size = size.to_string(), stones = stones))
            })?;
            points.into_iter().for_each(|point| self.board.set(point, Some(Color::Black)));
            self.set("HA", stones);
        }
        Ok(())
    }

    /// The point `x` from the left and `y` from the top, if the board has one.
    pub(super) fn point(&self, x: i64, y: i64) -> Option<Point> {
        let point = Point::new(x.try_into().ok()?, y.try_into().ok()?);
        self.board.size().contains(point).then_some(point)
    }

    pub(super) fn moves(&self) -> usize {
        self.nodes.len() - 1
    }

    /// Who is due to play, by the moves and stones so far.
    pub(super) fn turn(&self) -> Color {
        let first = if self.board.is_empty() { Color::Black } else { Color::White };
        self.last_mover.map_or(first, |color| !color)
    }

    pub(super) fn play(&mut self, color: Color, mv: Move, line: Line) -> Result<(), Error> {
        if self.moves() >= limits::GO_STEPS {
            return Err(line.error(crate::Illegal::TooLong.message()));
        }
        let value = mv.point().map(point_value).unwrap_or_default();
        self.nodes.push(Node::from([(color.initial(), vec![value])]));
        self.last_mover = Some(color);
        Ok(())
    }

    pub(super) fn into_game(mut self) -> Result<Imported, Error> {
        let size = self.board.size();
        if let Some(stone) = self.board.smothered_stone() {
            let name = Coordinates::gtp(size).name(stone);
            return Err(Error::new(msg!("chain-no-liberty", name = name)).help(msg!("chain-help")));
        }
        if size.width() == size.height() {
            self.set("SZ", size.width());
        } else {
            self.set("SZ", format_args!("{}:{}", size.width(), size.height()));
        }
        for (point, color) in self.board.clone().stones() {
            self.set(if color == Color::Black { "AB" } else { "AW" }, point_value(point));
        }
        let mut text = String::from("(");
        for node in &self.nodes {
            text.push(';');
            text.extend(node.iter().map(|(name, values)| format!("{name}[{}]", values.join("]["))));
        }
        // No line of this text is the user's, so an error cannot show one.
        let mut imported =
            sgf::read("", &(text + ")"), 1).map_err(|it| Error::new(it.message().clone()))?;
        imported.notes.splice(..0, self.warnings);
        Ok(Imported { games: self.games, is_ours: false, ..imported })
    }
}

/// A board of `text` points a side.
pub(super) fn board_size(text: &str, line: Line) -> Result<Size, Error> {
    text.trim().parse().map_err(|why: crate::BadSize| line.error(why.message()))
}

/// The number that `text` is, or an error that calls it `what`.
pub(super) fn number<T: std::str::FromStr>(
    text: &str,
    what: Message,
    line: Line,
) -> Result<T, Error> {
    let text = text.trim();
    text.parse().map_err(|_| line.error(msg!("expected-here", what = what)).underline(text))
}

/// A komi within the limit.
pub(super) fn komi(text: &str, line: Line) -> Result<f64, Error> {
    let komi =
        Some(number::<f64>(text, msg!("the-komi"), line)?).filter(|it| it.abs() <= limits::GO_KOMI);
    komi.ok_or_else(|| line.error(msg!("komi-too-large", most = limits::GO_KOMI)))
}
