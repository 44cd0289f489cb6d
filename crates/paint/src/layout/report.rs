//! A page of figures, with its menu.

use banmen_app::view::{Chart, Dialog, Report, Table, hue};
use banmen_blocks::{Piece, Rule, Tile};

use super::{Frame, dialog};
use crate::art::speckle;
use crate::canvas::Area;
use crate::theme::{ACCENT, CARD, EDGE, GOLD, MUTED, TEXT, mix};

pub(super) const WIDTH: i32 = 800;
/// It spreads to this width where there is room.
const WIDEST: i32 = 960;
const GAP: i32 = 14;
const PAD: i32 = 16;
const MENU: i32 = 232;
const TABLE: i32 = 360;
const ROW: i32 = 24;
const CONFETTI: i32 = 90;

pub(super) fn draw(frame: &mut Frame<'_>, stage: Area, report: &Report, menu: &Dialog) {
    frame.sky(Area::default());
    let gap = frame.px(GAP);
    let room = stage.inset(frame.px(PAD));
    let page = room.centred(room.width.min(frame.px(WIDEST)), room.height.min(frame.px(660)));
    let top = heading(frame, page, report);
    let height = frame.px(ROW * (Table::ROWS as i32 + 1) + 2 * PAD);
    let mut tables = Area { y: page.bottom() - height, height, ..page };
    let mut charts = Area { y: top, height: tables.y - gap - top, ..page };
    // The menu stands in place of a third table, or else beside the graph.
    let beside = if report.tables.len() < 3 { &mut tables } else { &mut charts };
    let card = Area { x: beside.right() - frame.px(MENU), width: frame.px(MENU), ..*beside };
    beside.width -= card.width + gap;
    items(frame, card, menu);

    let across = report.charts.len().clamp(1, 2) as i32;
    let down = report.charts.len().div_ceil(2).max(1) as i32;
    let (width, height) = ((charts.width + gap) / across, (charts.height + gap) / down);
    for (index, it) in (0..).zip(&report.charts) {
        let (x, y) = (charts.x + index % across * width, charts.y + index / across * height);
        chart(frame, Area::new(x, y, width - gap, height - gap), it);
    }
    let width = (tables.width + gap) / report.tables.len().max(1) as i32;
    for (index, it) in (0..).zip(&report.tables) {
        table(frame, Area { x: tables.x + index * width, width: width - gap, ..tables }, it);
    }
}

/// Returns the top of the room beneath it.
fn heading(frame: &mut Frame<'_>, page: Area, report: &Report) -> i32 {
    let at = |frame: &Frame<'_>, down| (page.middle().0, page.y + frame.px(down));
    if report.headline.is_empty() {
        let y = at(frame, 16).1;
        let end = frame.right(page.right(), y, &report.caption, frame.plain(14, MUTED));
        let font = frame.fitted(&report.title, end - page.x - frame.px(GAP), frame.bold(22, TEXT));
        frame.left(page.x, y, &report.title, font);
        return at(frame, 44).1;
    }
    if report.is_triumph {
        confetti(frame, Area { height: frame.px(180), ..page });
    }
    let (color, caption) = if report.is_triumph {
        (GOLD, frame.bold(20, GOLD))
    } else {
        (TEXT, frame.plain(17, MUTED))
    };
    for (down, text, font) in [
        (18, &report.title, frame.plain(18, MUTED)),
        (88, &report.headline, frame.bold(96, color)),
        (158, &report.caption, caption),
    ] {
        let font = frame.fitted(text, page.width, font);
        frame.centre(at(frame, down), text, font);
    }
    at(frame, 190).1
}

/// It thins out toward the words in the middle.
fn confetti(frame: &mut Frame<'_>, area: Area) {
    for index in 0..CONFETTI {
        let roll = |salt| speckle(index, salt);
        let inward = (roll(1).powf(1.4) * 0.2 * area.width as f32) as i32;
        let x = if index % 2 == 0 { area.x + inward } else { area.right() - inward } as f32;
        let y = area.y as f32 + roll(2) * area.height as f32;
        let ((down, across), length) =
            ((roll(3) * std::f32::consts::PI).sin_cos(), frame.scale * (2.0 + 5.0 * roll(4)));
        let color = hue(Rule::Modern, Tile::Piece(Piece::ALL[index as usize % 7])).rgb;
        let ends = [-length, length].map(|by| (x + by * across, y + by * down));
        frame.canvas.stroke(ends, frame.scale * 4.0, color, 0.45 + 0.55 * roll(4));
    }
}

fn items(frame: &mut Frame<'_>, card: Area, menu: &Dialog) {
    frame.card(card);
    let list = card.inset(frame.px(10));
    let step = (list.height / menu.items.len().max(1) as i32).min(frame.px(44));
    let list = list.centred(list.width, step * menu.items.len() as i32);
    for (index, item) in menu.items.iter().enumerate() {
        let row = Area { y: list.y + index as i32 * step, height: step, ..list };
        dialog::item(frame, row, index, item, menu.selected == Some(index));
    }
}

fn chart(frame: &mut Frame<'_>, card: Area, chart: &Chart) {
    frame.card(card);
    let (inner, small) = (card.inset(frame.px(PAD)), frame.plain(12, MUTED));
    let y = inner.y + frame.px(6);
    let end = frame.right(inner.right(), y, &chart.figure, frame.plain(14, GOLD));
    let font = frame.fitted(&chart.title, end - inner.x - frame.px(8), frame.bold(15, TEXT));
    frame.left(inner.x, y, &chart.title, font);
    let scale =
        chart.edges.iter().map(|edge| frame.width(edge, small)).max().unwrap_or(0) + frame.px(8);
    let plot = Area::new(
        inner.x + scale,
        inner.y + frame.px(30),
        inner.width - scale,
        inner.height - frame.px(44),
    );
    for (edge, y) in chart.edges.iter().zip([plot.y, plot.bottom()]) {
        frame.right(plot.x - frame.px(8), y, edge, small);
    }
    let foot = plot.bottom() + frame.px(14);
    frame.left(plot.x, foot, &chart.ends[0], small);
    frame.right(plot.right(), foot, &chart.ends[1], small);

    let y = |height: f32| plot.bottom() as f32 - height * plot.height as f32;
    for column in 0..plot.width {
        let Some(height) = chart.height_at(column as f32 / (plot.width - 1).max(1) as f32) else {
            break;
        };
        let top = y(height).round() as i32;
        frame
            .canvas
            .fill(Area::new(plot.x + column, top, 1, plot.bottom() - top), mix(CARD, ACCENT, 0.16));
    }
    for line in [plot.y, plot.middle().1, plot.bottom()] {
        frame.canvas.tint(Area { y: line, height: 1, ..plot }, EDGE, 0.8);
    }
    // A single game is a level line.
    let count = chart.heights.len().max(2);
    let point = |index: usize| {
        let part = index as f32 / (count - 1) as f32;
        Some((plot.x as f32 + part * (plot.width - 1) as f32, y(chart.height_at(part)?)))
    };
    for (from, to) in (1..count).filter_map(|index| point(index - 1).zip(point(index))) {
        frame.canvas.stroke([from, to], frame.scale * 2.2, ACCENT, 1.0);
    }
}

fn table(frame: &mut Frame<'_>, card: Area, table: &Table) {
    frame.card(card);
    let (inner, gap) = (card.inset(frame.px(PAD)), frame.px(12));
    let inner = inner.centred(inner.width.min(frame.px(TABLE)), inner.height);
    let natural: i32 = table
        .widths(|cell| frame.width(cell, frame.bold(15, TEXT)))
        .iter()
        .map(|it| it + gap)
        .sum();
    let size = (15 * (inner.width + gap) / natural.max(1)).clamp(8, 15);
    let widths = table.widths(|cell| frame.width(cell, frame.bold(size, TEXT)));
    for (index, row) in (0..).zip([&table.heading].into_iter().chain(&table.rows)) {
        let y = inner.y + frame.px(ROW * index + if index == 0 { 6 } else { 12 });
        let (words, figures) = match index {
            0 => (frame.bold(size, TEXT), frame.plain(size - 2, MUTED)),
            _ => (frame.plain(size, MUTED), frame.bold(size, TEXT)),
        };
        frame.left(inner.x, y, &row[0], words);
        let mut right = inner.right();
        for (cell, width) in row.iter().zip(&widths).skip(1).rev().filter(|(_, width)| **width > 0)
        {
            frame.right(right, y, cell, figures);
            right -= width + gap;
        }
    }
}
