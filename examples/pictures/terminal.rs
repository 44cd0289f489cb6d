//! What a terminal shows of a view, as SVG.

use anyhow::{Context, Result};
use banmen_app::view::{Colors, View};
use banmen_term::Screen;

/// A terminal draws these itself, to fill its cell of 9 by 18 exactly.
fn shape(glyph: &str) -> Option<String> {
    Some(match glyph {
        "▟" => "m4.5 0h4.5v18h-9v-9h4.5z".to_owned(),
        "▙" => "h4.5v9h4.5v9h-9z".to_owned(),
        "▜" => "h9v18h-4.5v-9h-4.5z".to_owned(),
        "▛" => "h9v9h-4.5v9h-4.5z".to_owned(),
        "▝" => "m4.5 0h4.5v9h-4.5z".to_owned(),
        "▘" => "h4.5v9h-4.5z".to_owned(),
        "▕" => "m8 0h1v18h-1z".to_owned(),
        _ => format!("m0 18h9v-{}h-9z", 2.25 * ("▁▂▃▄▅▆▇█".find(glyph)? / 3 + 1) as f32),
    })
}

pub(crate) fn svg(view: &View, (columns, rows): (u16, u16)) -> Result<String> {
    let mut parser = vt100::Parser::new(rows.try_into()?, columns.try_into()?, 0);
    parser.process(Screen::new((columns, rows), Colors::True).draw(view));
    let paint = |color, usual: &str| match color {
        vt100::Color::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
        _ => usual.to_owned(),
    };
    let (mut grounds, mut glyphs) = (String::new(), String::new());
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let cell = parser.screen().cell(row, column).context("the screen is too small")?;
        let (x, y) = (12 + 9 * column, 10 + 18 * row);
        let (ink, ground) = match (paint(cell.fgcolor(), "#dfe2ec"), paint(cell.bgcolor(), "")) {
            (ink, _) if cell.inverse() => ("#0d0f16".to_owned(), ink),
            colors => colors,
        };
        let fill = |path: &str, color| format!(r#"<path d="M{x} {y}{path}" fill="{color}"/>"#);
        if !ground.is_empty() {
            grounds += &fill("h9v18h-9z", &ground);
        }
        if cell.underline() {
            grounds += &fill("m0 17h9v1h-9z", &ink);
        }
        let line = |path| format!(r#"<path d="M{x} {y}{path}" fill="none" stroke="{ink}"/>"#);
        glyphs += &match cell.contents().trim() {
            "" | "_" if cell.underline() => String::new(),
            "" => String::new(),
            "░" => format!(r#"<path d="M{x} {y}h9v18h-9z" fill="{ink}" opacity=".3"/>"#),
            "│" => line("m4.5 0v18"),
            "─" => line("m0 9.5h9"),
            "┬" => line("m0 9.5h9m-4.5 0v8.5"),
            "╰" => line("m4.5 0v5q0 4.5 4.5 4.5"),
            "╯" => line("m4.5 0v5q0 4.5-4.5 4.5"),
            text if let Some(shape) = shape(text) => {
                grounds += &fill(&shape, &ink);
                String::new()
            }
            text => {
                let weight = if cell.bold() { r#" font-weight="bold""# } else { "" };
                let text = text.replace('&', "&amp;").replace('<', "&lt;");
                format!(r#"<text x="{x}" y="{}" fill="{ink}"{weight}>{text}</text>"#, y + 14)
            }
        };
    }
    let (width, height) = (24 + 9 * columns, 20 + 18 * rows);
    Ok(format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">
<rect width="{width}" height="{height}" rx="8" fill="#0d0f16"/>
<g shape-rendering="crispEdges">{grounds}</g>
{glyphs}
</svg>
"##
    ))
}
