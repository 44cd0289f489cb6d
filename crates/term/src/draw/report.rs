//! A page of figures, with its menu.

use banmen_app::view::{Chart, Dialog, Report, Table, hue};
use banmen_blocks::{Piece, Rule, Tile};
use ratatui_core::layout::Rect;
use ratatui_core::style::Style;

use super::canvas::{Canvas, EIGHTHS, centred};
use super::{Size, dialog};
use crate::colors::{ACCENT, GOLD, MUTED};

/// The room that it needs, and the most that it uses.
pub(super) const LEAST: Size = (78, 23);
const MOST: Size = (104, 31);
const GAP: u16 = 3;
const TABLE_ROWS: u16 = 1 + Table::ROWS as u16;

/// Each sign of a headline, five rows high.
const SIGNS: [(char, &str); 14] = [
    ('0', "### #.# #.# #.# ###"),
    ('1', ".#. ##. .#. .#. ###"),
    ('2', "### ..# ### #.. ###"),
    ('3', "### ..# .## ..# ###"),
    ('4', "#.# #.# ### ..# ..#"),
    ('5', "### #.. ### ..# ###"),
    ('6', "### #.. ### #.# ###"),
    ('7', "### ..# ..# .#. .#."),
    ('8', "### #.# ### #.# ###"),
    ('9', "### #.# ### ..# ###"),
    (':', ". # . # ."),
    ('.', ". . . . #"),
    ('-', ".... .... .##. .... ...."),
    ('/', "..# ..# .#. #.. #.."),
];

pub(super) fn draw(canvas: &mut Canvas<'_>, stage: Rect, report: &Report, menu: &Dialog) {
    let page = centred(stage, ((stage.width - 2).clamp(LEAST.0, MOST.0), MOST.1));
    let top = heading(canvas, page, report);
    let mut tables = Rect { y: page.bottom() - TABLE_ROWS, height: TABLE_ROWS, ..page };
    let mut charts = Rect { y: top, height: tables.y - top - 1, ..page };
    // The menu stands in place of a third table, or else beside the graph.
    let (beside, width) =
        if report.tables.len() < 3 { (&mut tables, 28) } else { (&mut charts, 24) };
    let items = Rect { x: beside.right() - width, width, ..*beside };
    beside.width -= width + GAP;
    for (row, index) in items.rows().zip(menu.visible(items.height.into())) {
        dialog::item(canvas, row, index, &menu.items[index], menu.selected == Some(index));
    }

    let across = report.charts.len().clamp(1, 2) as u16;
    let down = report.charts.len().div_ceil(2).max(1) as u16;
    let (width, height) = ((charts.width + GAP) / across, (charts.height + 1) / down);
    for (index, it) in (0..).zip(&report.charts) {
        let (x, y) = (charts.x + index % across * width, charts.y + index / across * height);
        chart(canvas, Rect::new(x, y, width - GAP, height - 1), it);
    }

    let widths =
        Vec::from_iter(report.tables.iter().map(|it| it.widths(|cell| canvas.width(cell))));
    let natural =
        |columns: &Vec<u16>| columns.iter().filter(|&&it| it > 0).map(|it| it + 2).sum::<u16>();
    let spare = (tables.width + GAP).saturating_sub(widths.iter().map(|it| natural(it) + 1).sum());
    for (it, columns) in report.tables.iter().zip(&widths) {
        let width = natural(columns).saturating_sub(2) + (spare / widths.len() as u16).min(12);
        table(canvas, Rect { width: width.min(tables.width), ..tables }, it, columns);
        (tables.x, tables.width) =
            (tables.x + width + GAP, tables.width.saturating_sub(width + GAP));
    }
}

/// Returns the first row that is free beneath it.
fn heading(canvas: &mut Canvas<'_>, page: Rect, report: &Report) -> u16 {
    let (caption, muted) =
        (canvas.clipped(&report.caption, page.width), canvas.palette.text(MUTED));
    if report.headline.is_empty() {
        canvas.text(page.x, page.y, &report.title, Style::new().bold());
        canvas.text(page.right() - canvas.width(&caption), page.y, &caption, muted);
        return page.y + 2;
    }
    let style = canvas.palette.text(if report.is_triumph { GOLD } else { ACCENT }).bold();
    // Half blocks are double width on some terminals.
    let rows = match canvas.look.cjk_width {
        true => [String::new(), report.headline.clone(), String::new()],
        false => large(&report.headline),
    };
    if report.is_triumph {
        confetti(
            canvas,
            Rect { height: 6, ..page },
            canvas.width(&rows[1]).max(canvas.width(&report.title)),
        );
    }
    canvas.centre(page, page.y, &report.title, Style::new().bold());
    (page.y + 2..).zip(&rows).for_each(|(y, row)| canvas.centre(page, y, row, style));
    canvas.centre(page, page.y + 5, &caption, if report.is_triumph { style } else { muted });
    page.y + 7
}

/// `text` in half blocks.
fn large(text: &str) -> [String; 3] {
    let signs = || text.chars().filter_map(|c| Some(SIGNS.iter().find(|it| it.0 == c)?.1));
    [0, 2, 4].map(|row| {
        let part = |sign: &str| {
            let mut rows = sign.split(' ').skip(row);
            let (upper, lower) = (rows.next().unwrap_or(""), rows.next().unwrap_or(""));
            let pairs = upper.chars().zip(lower.chars().chain(std::iter::repeat('.')));
            String::from_iter(pairs.map(|(upper, lower)| {
                [' ', '▄', '▀', '█'][2 * usize::from(upper == '#') + usize::from(lower == '#')]
            }))
        };
        Vec::from_iter(signs().map(part)).join(" ")
    })
}

/// It falls on both sides of the `middle` columns.
fn confetti(canvas: &mut Canvas<'_>, area: Rect, middle: u16) {
    let side = area.width.saturating_sub(middle + 6) / 2;
    for index in (0..side).step_by(2) {
        let piece = Piece::ALL[usize::from(index * 3 % 7)];
        let (y, style) = (
            area.y + index * index % 11 % area.height,
            canvas.palette.text(hue(Rule::Modern, Tile::Piece(piece))),
        );
        for x in [area.x + index, area.right() - 1 - index] {
            canvas.text(x, y, ["*", "+", "·"][usize::from(index % 3)], style.bold());
        }
    }
}

fn chart(canvas: &mut Canvas<'_>, area: Rect, chart: &Chart) {
    let muted = canvas.palette.text(MUTED);
    let title =
        canvas.clipped(&chart.title, area.width.saturating_sub(canvas.width(&chart.figure) + 1));
    canvas.text(area.x, area.y, &title, Style::new().bold());
    canvas.text(
        area.right().saturating_sub(canvas.width(&chart.figure)),
        area.y,
        &chart.figure,
        muted,
    );
    let scale = chart
        .edges
        .iter()
        .map(|edge| canvas.width(edge) + 1)
        .max()
        .unwrap_or(0)
        .min(area.width / 2);
    let bars = Rect::new(area.x + scale, area.y + 1, area.width - scale, area.height - 2);
    for (edge, y) in chart.edges.iter().zip([bars.y, bars.bottom() - 1]) {
        canvas.text(bars.x.saturating_sub(canvas.width(edge) + 1), y, edge, muted);
    }
    for (column, x) in (bars.left()..bars.right()).enumerate() {
        let Some(height) = chart.height_at(column as f32 / f32::from(bars.width - 1)) else {
            break;
        };
        let eighths = ((height * f32::from(8 * bars.height)).round() as i32).max(1);
        for (up, y) in (0..).zip((bars.top()..bars.bottom()).rev()) {
            canvas.text(
                x,
                y,
                EIGHTHS[(eighths - 8 * up).clamp(0, 8) as usize],
                canvas.palette.text(ACCENT),
            );
        }
    }
    canvas.text(bars.x, bars.bottom(), &chart.ends[0], muted);
    canvas.text(
        bars.right().saturating_sub(canvas.width(&chart.ends[1])),
        bars.bottom(),
        &chart.ends[1],
        muted,
    );
}

fn table(canvas: &mut Canvas<'_>, area: Rect, table: &Table, widths: &[u16]) {
    let muted = canvas.palette.text(MUTED);
    for (index, (y, row)) in
        (area.y..).zip([&table.heading].into_iter().chain(&table.rows)).enumerate()
    {
        let (words, figures) =
            if index == 0 { (Style::new().bold(), muted) } else { (muted, Style::new()) };
        let mut right = area.right();
        for (cell, width) in row.iter().zip(widths).skip(1).rev().filter(|(_, width)| **width > 0) {
            canvas.text(right.saturating_sub(canvas.width(cell)), y, cell, figures);
            right = right.saturating_sub(width + 2);
        }
        canvas.text(area.x, y, &canvas.clipped(&row[0], (right + 1).saturating_sub(area.x)), words);
    }
}
