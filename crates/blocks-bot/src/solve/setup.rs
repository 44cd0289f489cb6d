//! The builds that fill an area.

use banmen_blocks::{Board, Piece, Tile};
use rustc_hash::FxHashSet;

use super::build::check_pieces;
use super::listing::Tally;
use super::orders::Builder;
use super::part::{Cells, Part};
use super::queues::Counts;
use super::{Build, Error, Pattern, Search, Terms};
use crate::moves::{Lanes, WIDTH};

/// The first pieces are laid on one thread, until there are this many beginnings to share out.
const JOBS: usize = 1000;

/// Where the pieces of a set-up go.
#[derive(Clone, Debug)]
pub struct Area {
    stack: Cells,
    fill: Cells,
    margin: Cells,
    allows_holes: bool,
}

impl Area {
    /// The cells of `board` that are `fill` must be filled, and those that are `margin` may be. Any
    /// other tile is already there.
    pub fn new(board: &Board, fill: Tile, margin: Option<Tile>) -> Result<Self, Error> {
        Ok(Self {
            stack: Cells::of(board, |tile| tile != fill && Some(tile) != margin)?,
            fill: Cells::of(board, |tile| tile == fill)?,
            margin: Cells::of(board, |tile| tile != fill && Some(tile) == margin)?,
            allows_holes: true,
        })
    }

    /// A set-up may leave no empty cell under a filled one, once full rows have cleared.
    #[must_use]
    pub fn without_holes(self) -> Self {
        Self { allows_holes: false, ..self }
    }
}

/// A set-up under way.
#[derive(Clone, Default)]
struct Laid {
    filled: Cells,
    counts: Counts,
    parts: Vec<Part>,
}

struct Filler<'a> {
    area: &'a Area,
    /// The choices of pieces that the pattern offers, and how many are in each.
    stocks: Vec<Counts>,
    pieces: usize,
    /// The parts, by the first cell to be filled that each covers.
    starting: [[Vec<(Part, Cells)>; u32::BITS as usize]; WIDTH],
    search: &'a Search<'a>,
    tally: Tally,
}

impl Terms {
    /// Every build that fills `area` from the pieces of some queue, taken in any order. Each of its
    /// pieces covers a cell that must be filled.
    pub fn setups(
        &self,
        area: &Area,
        pattern: &Pattern,
        search: &Search,
    ) -> Result<Vec<Build>, Error> {
        let (room, pieces) = (area.fill.with(area.margin), self.given(pattern));
        check_pieces(pieces.min(area.fill.cells().min(room.cells() / 4) as usize))?;
        let stocks = self.groups(pattern, 0..pattern.size() as u32, pieces).into_keys().collect();
        let (starting, tally) = Default::default();
        let mut filler = Filler { area, stocks, pieces, starting, search, tally };
        for part in
            Piece::ALL.into_iter().flat_map(|it| Part::all(it, room, room.with(area.stack).full()))
        {
            if let Some((x, y)) = part.cells().without(area.margin).first() {
                filler.starting[x][y as usize].push((part, part.cells()));
            }
        }
        let starts = filler.starts();
        let found = search.share(
            starts.len(),
            || Builder::new(&self.moves),
            |builder, job| {
                let mut found = Vec::new();
                filler.fill(&mut starts[job].clone(), builder, &mut found).map(|()| found)
            },
        )?;
        let mut builds: Vec<Build> = found.into_iter().flatten().collect();
        builds.sort_by_cached_key(|it| (it.parts.len(), holes(it.whole())));
        Ok(builds)
    }
}

impl Filler<'_> {
    fn starts(&self) -> Vec<Laid> {
        let mut starts = vec![Laid { filled: self.area.stack, ..Laid::default() }];
        let is_done = |laid: &Laid| self.area.fill.without(laid.filled).first().is_none();
        while starts.len() < JOBS && !starts.iter().all(is_done) {
            for mut laid in std::mem::take(&mut starts) {
                starts.extend(is_done(&laid).then(|| laid.clone()));
                _ = self.each_next(&mut laid, |next| {
                    starts.push(next.clone());
                    Ok(())
                });
            }
        }
        starts
    }

    /// Shows `see` each way to cover the first cell that is still to be filled.
    fn each_next(
        &self,
        laid: &mut Laid,
        mut see: impl FnMut(&mut Laid) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (filled, open) = (laid.filled, self.area.fill.without(laid.filled));
        let has_enough = open.cells() as usize <= 4 * (self.pieces - laid.parts.len());
        let Some((x, y)) = open.first().filter(|_| has_enough) else { return Ok(()) };
        let mut is_stocked = [false; 7];
        for stock in self
            .stocks
            .iter()
            .filter(|it| it.iter().zip(laid.counts).all(|(&has, used)| has >= used))
        {
            (0..7).for_each(|piece| is_stocked[piece] |= stock[piece] > laid.counts[piece]);
        }
        for &(part, cells) in &self.starting[x][y as usize] {
            if is_stocked[part.piece as usize] && !filled.meets(cells) {
                laid.filled = filled.with(cells);
                laid.counts[part.piece as usize] += 1;
                laid.parts.push(part);
                see(laid)?;
                laid.parts.pop();
                laid.counts[part.piece as usize] -= 1;
            }
        }
        laid.filled = filled;
        Ok(())
    }

    fn fill(
        &self,
        laid: &mut Laid,
        builder: &mut Builder,
        found: &mut Vec<Build>,
    ) -> Result<(), Error> {
        self.search.go_on()?;
        if self.area.fill.without(laid.filled).first().is_some() {
            return self.each_next(laid, |next| self.fill(next, builder, found));
        }
        if (self.area.allows_holes || holes(laid.filled) == 0)
            && can_finish(self.area.stack, &laid.parts, builder, &mut FxHashSet::default())
        {
            found.push(Build::new(self.area.stack, laid.parts.clone()));
            self.tally.add(1, 0)?;
        }
        Ok(())
    }
}

/// The empty cells that lie under a filled one.
fn holes(filled: Cells) -> u32 {
    filled.swept().0.iter().map(|&column| (!(column | column.above())).count_ones()).sum()
}

/// Whether the `parts` that are not yet in `filled` can be played in some order.
fn can_finish(
    filled: Cells,
    parts: &[Part],
    builder: &mut Builder,
    tried: &mut FxHashSet<Cells>,
) -> bool {
    let mut left = parts.iter().filter(|part| !filled.meets(part.cells())).peekable();
    left.peek().is_none()
        || tried.insert(filled)
            && left.any(|&part| {
                builder.spot(filled, part, false).is_some()
                    && can_finish(filled.with(part.cells()), parts, builder, tried)
            })
}
