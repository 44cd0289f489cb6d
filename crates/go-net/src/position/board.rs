//! Stones and captures, on a board that is small enough to copy for every move.

use banmen_go::Color;

use super::bits::{Bits, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    stones: [Bits; 2],
    pub empty: Bits,
    /// Where the last move took a ko.
    pub ko: Option<Spot>,
}

impl Board {
    pub(crate) fn of(board: &banmen_go::Board) -> Board {
        let with = |stone| {
            board.size().points().filter(|&point| board.get(point) == stone).map(Spot::of).collect()
        };
        Board { stones: Color::ALL.map(|color| with(Some(color))), empty: with(None), ko: None }
    }

    #[inline]
    pub(crate) fn stones(&self, color: Color) -> Bits {
        self.stones[color as usize]
    }

    pub(crate) fn without_ko(self) -> Board {
        Board { ko: None, ..self }
    }

    pub(crate) fn has_same_stones(&self, other: &Board) -> bool {
        self.stones == other.stones
    }

    #[inline]
    pub(crate) fn liberties(&self, chain: Bits) -> Bits {
        chain.around() & self.empty
    }

    /// Those of `color`'s chains that hold a stone of `near` and have at most `most` liberties.
    pub(crate) fn short_chains(
        &self,
        color: Color,
        near: Bits,
        most: u32,
    ) -> impl Iterator<Item = Bits> {
        let (own, empty) = (self.stones(color), self.empty);
        let mut left = near & own;
        std::iter::from_fn(move || {
            loop {
                // Most chains show enough liberties long before they have been walked.
                let mut chain = Bits::one(left.first()?);
                let is_short = loop {
                    let around = chain.around();
                    let more = (around & own) - chain;
                    if (around & empty).count() > most {
                        break false;
                    } else if more.is_empty() {
                        break true;
                    }
                    chain |= more;
                };
                left -= chain;
                if is_short {
                    return Some(chain);
                }
            }
        })
    }

    pub(crate) fn remove(&mut self, stones: Bits) {
        self.stones = self.stones.map(|own| own - stones);
        self.empty |= stones;
    }

    /// The board after a move, legal or not. After a suicide the point is empty again.
    pub(crate) fn after(&self, color: Color, spot: Spot) -> Board {
        let (mut board, stone) = (self.without_ko(), Bits::one(spot));
        board.remove(stone);
        board.stones[color as usize] |= stone;
        board.empty -= stone;
        let around = stone.around();
        let hemmed_in = around - board.empty.around();
        let taken = board.short_chains(!color, hemmed_in, 0).fold(Bits::NONE, |all, it| all | it);
        let is_alone = !around.meets(board.empty | board.stones(color));
        if !taken.is_empty() {
            board.remove(taken);
            board.ko = taken.first().filter(|_| is_alone && taken.count() == 1);
        } else if !around.meets(board.empty) {
            let smothered = board.short_chains(color, stone, 0).next();
            board.remove(smothered.unwrap_or_default());
        }
        board
    }

    /// The board after a move on an empty point, unless it retakes a ko or is suicide.
    pub(crate) fn try_move(&self, color: Color, spot: Spot) -> Option<Board> {
        let after = (self.ko != Some(spot)).then(|| self.after(color, spot));
        after.filter(|after| !after.empty.has(spot))
    }
}
