//! The protocol's spelling of pieces, moves and boards. A mistake is reported with the attribute's name.

use banmen_blocks::{Board, Orientation, Piece, Placed, Spin, Tile};
use banmen_sheet::text::shorten;
use serde_json::{Value, json};

use super::Malformed;
use crate::moves::WIDTH;

/// Rows in a board.
const ROWS: usize = 40;
const SPINS: [(&str, Spin); 3] = [("none", Spin::None), ("mini", Spin::Mini), ("full", Spin::Full)];

/// An attribute of a message. One that is missing is `null`.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    name: &'static str,
    value: &'a Value,
}

impl<'a> Field<'a> {
    pub(super) fn whole(value: &'a Value) -> Self {
        Self { name: "message", value }
    }

    pub(super) fn get(self, name: &'static str) -> Self {
        Self { name, value: &self.value[name] }
    }

    fn require<T>(self, what: &str, found: Option<T>) -> Result<T, Malformed> {
        let shown = || shorten(&self.value.to_string(), 40);
        found.ok_or_else(|| Malformed(format!("`{}` must be {what}, not {}", self.name, shown())))
    }

    pub(super) fn optional<T>(
        self,
        read: fn(Self) -> Result<T, Malformed>,
    ) -> Result<Option<T>, Malformed> {
        (!self.value.is_null()).then(|| read(self)).transpose()
    }

    pub(super) fn list<T>(
        self,
        read: impl Fn(Self) -> Result<T, Malformed>,
    ) -> Result<Vec<T>, Malformed> {
        self.require("a list", self.value.as_array())?
            .iter()
            .map(|value| read(Self { value, ..self }))
            .collect()
    }

    pub(super) fn text(self) -> Result<&'a str, Malformed> {
        self.require("a string", self.value.as_str())
    }

    pub(super) fn yes(self) -> Result<bool, Malformed> {
        self.require("true or false", self.value.as_bool())
    }

    pub(super) fn number(self) -> Result<i32, Malformed> {
        let number =
            self.value.as_f64().filter(|number| number.fract() == 0.0 && number.abs() <= 1e6);
        self.require("a small whole number", number.map(|number| number as i32))
    }

    pub(super) fn piece(self) -> Result<Piece, Malformed> {
        let letter = self.value.as_str().and_then(|text| text.parse().ok());
        self.require("one of I, O, T, S, Z, J and L", letter.and_then(Piece::from_letter))
    }

    pub(super) fn placement(self) -> Result<(Placed, Spin), Malformed> {
        let (location, spin) = (self.get("location"), self.get("spin"));
        location.require("an object", location.value.as_object())?;
        let facing = location.get("orientation");
        let named = Orientation::ALL.into_iter().find(|each| facing.value == each.name());
        let placed = Placed {
            piece: location.get("type").piece()?,
            facing: facing.require("north, east, south or west", named)?,
            x: location.get("x").number()?,
            y: location.get("y").number()?,
        };
        let named = SPINS.into_iter().find(|(name, _)| spin.value == name || spin.value.is_null());
        Ok((placed, spin.require("none, mini or full", named)?.1))
    }

    /// Rows may be left out at the top, and any string fills a cell.
    pub(super) fn board(self) -> Result<Board, Malformed> {
        let tile = |cell: Self| {
            Ok(Tile::from_letter(cell.text()?.parse().unwrap_or('G')).unwrap_or(Tile::Grey))
        };
        let rows = self.list(|row| row.list(|cell| cell.optional(tile)))?;
        let is_sound = rows.len() <= ROWS && rows.iter().all(|row| row.len() == WIDTH);
        self.require("40 rows of 10 cells", is_sound.then_some(()))?;
        let mut board = Board::new(WIDTH);
        for (y, row) in (0..).zip(rows) {
            (0..).zip(row).for_each(|(x, tile)| board.set((x, y), tile));
        }
        Ok(board)
    }
}

pub(super) fn placement(placed: Placed, spin: Spin) -> Value {
    let Placed { piece, facing, x, y } = placed;
    json!({
        "location": { "type": piece.letter(), "orientation": facing.name(), "x": x, "y": y },
        "spin": SPINS[spin as usize].0,
    })
}

pub(super) fn board(board: &Board) -> Value {
    let letter = |tile: Tile| if tile == Tile::Grey { 'G' } else { tile.letter() };
    let row =
        |y| (0..WIDTH as i32).map(|x| json!(board.get((x, y)).map(letter))).collect::<Value>();
    (0..ROWS as i32).map(row).collect()
}
