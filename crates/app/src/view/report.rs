//! A page of figures: a game's results, or the player's progress.

/// A page of figures.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// Its heading.
    pub title: String,
    /// The one figure that it leads with, if any: digits, and `:`, `.`, `/` or `-`.
    pub headline: String,
    /// A line beneath that.
    pub caption: String,
    /// Whether it is a best, or a match won.
    pub is_triumph: bool,
    /// One graph, or four.
    pub charts: Vec<Chart>,
    /// Up to three tables.
    pub tables: Vec<Table>,
}

/// A figure over time.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Chart {
    /// What it shows.
    pub title: String,
    /// A figure to stand beside that.
    pub figure: String,
    /// Heights from 0 to 1, earliest first. There may be none.
    pub heights: Vec<f32>,
    /// What its top and its bottom stand for.
    pub edges: [String; 2],
    /// What its left and its right stand for.
    pub ends: [String; 2],
}

/// Rows of cells. The first column is words, and the others are figures.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Table {
    /// The columns' headings.
    pub heading: Vec<String>,
    /// Up to [`Table::ROWS`] rows.
    pub rows: Vec<Vec<String>>,
}

impl Chart {
    /// A graph of `values`, whose bottom is `floor` or else a little below the least of them.
    pub(crate) fn of(values: &[f64], floor: Option<f64>, show: impl Fn(f64) -> String) -> Self {
        let (Some(least), Some(top)) =
            (values.iter().copied().reduce(f64::min), values.iter().copied().reduce(f64::max))
        else {
            return Self::default();
        };
        let bottom = floor.unwrap_or((least - ((top - least) / 4.0).max(top / 50.0)).max(0.0));
        let height = |value: &f64| ((value - bottom) / (top - bottom).max(f64::EPSILON)) as f32;
        Self {
            heights: values.iter().map(height).collect(),
            edges: [top, bottom].map(show),
            ..Self::default()
        }
    }

    /// Its height at `part` of the way across, on straight lines between the points.
    pub fn height_at(&self, part: f32) -> Option<f32> {
        let at = part.clamp(0.0, 1.0) * self.heights.len().checked_sub(1)? as f32;
        let (before, after) = (self.heights[at as usize], self.heights[at.ceil() as usize]);
        Some(before + (after - before) * at.fract())
    }
}

impl Table {
    /// The most rows that a table has.
    pub const ROWS: usize = 6;

    pub(crate) fn new<const N: usize>(
        heading: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) -> Self {
        let rows = rows.into_iter().take(Self::ROWS).map(Vec::from).collect();
        Self { heading: heading.map(String::from).into(), rows }
    }

    /// The width of each column, by the `width` of its cells.
    pub fn widths<T: Ord + Default>(&self, mut width: impl FnMut(&str) -> T) -> Vec<T> {
        let rows = || [&self.heading].into_iter().chain(&self.rows);
        let widest =
            |column: usize| rows().map(|row| width(&row[column])).max().unwrap_or_default();
        (0..self.heading.len()).map(widest).collect()
    }
}
