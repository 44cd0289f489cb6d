//! A page of figures, with its menu.

use banmen_app::view::{Chart, Dialog, Report, Table, hue};
use banmen_blocks::{Piece, Rule, Tile};

use super::{Frame, Screen, dialog};
use crate::art::speckle;
use crate::canvas::Area;
use crate::theme::{ACCENT, CARD, EDGE, GOLD, MUTED, TEXT, mix};

pub(super) const WIDTH: i32 = 800;
/// It spreads to this width where there is room.
const WIDEST: i32 = 960;
const GAP: i32 = 14;
const MENU: i32 = 232;
const TABLE: i32 = 360;
const CONFETTI: i32 = 90;

pub(super) fn draw(frame: &mut Frame<'_>, stage: Area, report: &Report, menu: &Dialog) {
    frame.sky(Area::default());
    let (gap, room) = (frame.px(if frame.is_small() { 8 } else { GAP }), stage.inset(pad(frame)));
    let tallest = if frame.screen == Screen::Narrow { 800 } else { 660 };
    let page = room.centred(room.width.min(frame.px(WIDEST)), room.height.min(frame.px(tallest)));
    let top = heading(frame, page, report);
    let mut rest = Area { y: top, height: page.bottom() - top, ..page };
    let band = row(frame) * (Table::ROWS as i32 + 1) + 2 * pad(frame);
    let (count, is_graphs) = (report.tables.len(), report.charts.len() > 1);
    let mut cut_below = |height: i32| {
        rest.height -= height + gap;
        Area { y: rest.bottom() + gap, height, ..rest }
    };
    let cut_right = |area: &mut Area, width: i32| {
        area.width -= width + gap;
        Area { x: area.right() + gap, width, ..*area }
    };
    let (menu_card, tables) = match frame.screen {
        // The menu stands in place of a third table, or else beside the graph.
        Screen::Roomy => {
            let mut tables = cut_below(band);
            let menu = cut_right(if count < 3 { &mut tables } else { &mut rest }, frame.px(MENU));
            (menu, grid(tables, count, count, gap))
        }
        Screen::Narrow => {
            let mut last = cut_below(band.max(frame.px(32) * menu.items.len() as i32));
            let first = cut_below(if is_graphs { band - 2 * row(frame) } else { band });
            let above = if is_graphs { 1 } else { 2 };
            let menu = if count > above { cut_right(&mut last, page.width / 2) } else { last };
            (menu, [grid(first, above, above, gap), vec![last]].concat())
        }
        // There is room for graphs or for tables, and not for both.
        Screen::Short if is_graphs => (cut_right(&mut rest, frame.px(190)), Vec::new()),
        Screen::Short => {
            let menu = cut_right(&mut rest, frame.px(170));
            (menu, grid(std::mem::take(&mut rest), count, count, gap))
        }
    };
    items(frame, menu_card, menu);
    let cards = grid(rest, report.charts.len(), report.charts.len().min(2), gap);
    for (it, card) in report.charts.iter().zip(cards).filter(|(_, card)| card.height > 0) {
        chart(frame, card, it);
    }
    report.tables.iter().zip(tables).for_each(|(it, card)| table(frame, card, it));
}

/// `area` as `count` cards, so many `across`.
fn grid(area: Area, count: usize, across: usize, gap: i32) -> Vec<Area> {
    let (down, across) = (count.div_ceil(across.max(1)).max(1) as i32, across.max(1) as i32);
    let (width, height) = ((area.width + gap) / across, (area.height + gap) / down);
    let card = |index| {
        Area::new(
            area.x + index % across * width,
            area.y + index / across * height,
            width - gap,
            height - gap,
        )
    };
    (0..count as i32).map(card).collect()
}

fn pad(frame: &Frame<'_>) -> i32 {
    frame.px(if frame.is_small() { 9 } else { 16 })
}

fn row(frame: &Frame<'_>) -> i32 {
    frame.px(if frame.is_small() { 20 } else { 24 })
}

/// Returns the top of the room beneath it.
fn heading(frame: &mut Frame<'_>, page: Area, report: &Report) -> i32 {
    let part = if frame.is_small() && !report.headline.is_empty() { 62 } else { 100 };
    let at = |frame: &Frame<'_>, down| (page.middle().0, page.y + frame.px(down * part / 100));
    if report.headline.is_empty() {
        let y = at(frame, 16).1;
        let caption = if frame.screen == Screen::Narrow { "" } else { &report.caption };
        let end = frame.right(page.right(), y, caption, frame.plain(14, MUTED));
        let font = frame.fitted(&report.title, end - page.x - frame.px(GAP), frame.bold(22, TEXT));
        frame.left(page.x, y, &report.title, font);
        return at(frame, 44).1;
    }
    if report.is_triumph {
        confetti(frame, Area { height: at(frame, 180).1 - page.y, ..page });
    }
    let (color, caption) = if report.is_triumph {
        (GOLD, frame.bold(20, GOLD))
    } else {
        (TEXT, frame.plain(17, MUTED))
    };
    for (down, text, font) in [
        (18, &report.title, frame.plain(18, MUTED)),
        (88, &report.headline, frame.bold(96 * part / 100, color)),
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
    let list = card.inset(pad(frame) / 2);
    let step = (list.height / menu.items.len().max(1) as i32).min(frame.px(44));
    let list = list.centred(list.width, step * menu.items.len() as i32);
    for (index, item) in menu.items.iter().enumerate() {
        let row = Area { y: list.y + index as i32 * step, height: step, ..list };
        dialog::item(frame, row, index, item, menu.selected == Some(index));
    }
}

fn chart(frame: &mut Frame<'_>, card: Area, chart: &Chart) {
    frame.card(card);
    let (inner, small) = (card.inset(pad(frame)), frame.plain(12, MUTED));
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
    let small = frame.fitted(&chart.ends.join("  "), plot.width, small);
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
    let (inner, gap) = (card.inset(pad(frame)), frame.px(12));
    let inner = inner.centred(inner.width.min(frame.px(TABLE)), inner.height);
    let natural: i32 = table
        .widths(|cell| frame.width(cell, frame.bold(15, TEXT)))
        .iter()
        .map(|it| it + gap)
        .sum();
    let size = (15 * (inner.width + gap) / natural.max(1)).clamp(8, 15);
    let widths = table.widths(|cell| frame.width(cell, frame.bold(size, TEXT)));
    for (index, cells) in (0..).zip([&table.heading].into_iter().chain(&table.rows)) {
        let y = inner.y + row(frame) * index + frame.px(if index == 0 { 6 } else { 12 });
        let (words, figures) = match index {
            0 => (frame.bold(size, TEXT), frame.plain(size - 2, MUTED)),
            _ => (frame.plain(size, MUTED), frame.bold(size, TEXT)),
        };
        frame.left(inner.x, y, &cells[0], words);
        let mut right = inner.right();
        for (cell, width) in
            cells.iter().zip(&widths).skip(1).rev().filter(|(_, width)| **width > 0)
        {
            frame.right(right, y, cell, figures);
            right -= width + gap;
        }
    }
}
