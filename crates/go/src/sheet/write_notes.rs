//! A node's SGF properties as lines of a sheet. Each gets a line of its own kind where that reads
//! back as the same, and an `sgf` line where not.

use banmen_sheet::limits;
use banmen_sheet::write::line;

use crate::clock::duration;
use crate::game::{DETAILS, time_properties};
use crate::sgf::{point_value, read_point, read_points, unescape, write_property};
use crate::tree::{Node, Property};
use crate::{Color, Coordinates, Mark};

/// The most characters in one line's value. Quoted, it still fits in a line.
const LONGEST: usize = limits::LINE_BYTES / 12;

/// `is_root` says whether an `info` line, which goes to the game's header, would stay in `node`.
pub(super) fn notes(node: &Node, is_root: bool, names: Coordinates) -> String {
    let (mut text, mut rest) = (String::new(), &node.properties[..]);
    while let Some(property) = rest.first() {
        let is_alone = || node.properties.iter().filter(|it| it.name == property.name).count() == 1;
        let (lines, told) = time_left(node, rest).unwrap_or_else(|| {
            let own = own_lines(property, is_root, names).filter(|_| is_alone());
            (own.unwrap_or_else(|| raw(property)), 1)
        });
        text += &lines;
        rest = &rest[told..];
    }
    text
}

/// The `time_left` line for the first one or two of `properties`, and how many it stands for.
fn time_left(node: &Node, properties: &[Property]) -> Option<(String, usize)> {
    let color = Color::ALL.into_iter().find(|&it| time_properties(it)[0] == properties[0].name)?;
    let names = time_properties(color);
    let count = node.properties.iter().filter(|it| names.contains(&it.name.as_str())).count();
    let is_time = |text: &str| duration(text).is_some() && text.parse::<f64>().is_ok();
    let is_count = |text: &str| text.parse::<u32>().is_ok_and(|it| it.to_string() == text);
    let values = match properties.get(..count)? {
        [time] => [&time.values[..], &[]],
        [time, periods] if periods.name == names[1] => [&time.values[..], &periods.values],
        _ => return None,
    };
    let text = match values {
        [[time], []] if is_time(time) => time.clone(),
        [[time], [periods]] if is_time(time) && is_count(periods) => format!("{time} {periods}"),
        _ => return None,
    };
    Some((line("time_left", format!("{} {text}", color.word())), count))
}

fn raw(Property { name, values }: &Property) -> String {
    let mut text = String::new();
    write_property(&mut text, name, values);
    line("sgf", text)
}

fn own_lines(
    Property { name, values }: &Property,
    is_root: bool,
    names: Coordinates,
) -> Option<String> {
    let point = |value: &str| read_point(value, names.size).filter(|&it| point_value(it) == value);
    let is_distinct = |key: fn(&String) -> Option<&str>| {
        values.iter().map(key).collect::<std::collections::HashSet<_>>().len() == values.len()
    };
    if let Some(mark) = Mark::ALL.into_iter().find(|mark| mark.property() == name) {
        let points = |value: &String| read_points(value, names.size).filter(|it| !it.is_empty());
        let points = values.iter().map(points).collect::<Option<Vec<_>>>()?.concat();
        return Some(line("mark", format!("{} {}", mark.word(), names.names(&points))));
    }
    let pairs = || values.iter().map(|value| value.split_once(':'));
    match (name.as_str(), &values[..]) {
        ("C", [text]) => Some(unescape(text).split('\n').map(comment_lines).collect()),
        ("LB", _) if is_distinct(|value| value.split(':').next()) => pairs()
            .map(|pair| {
                let (at, text) = pair.filter(|(_, text)| !unescape(text).is_empty())?;
                Some(line("label", format!("{} {}", names.name(point(at)?), unescape(text))))
            })
            .collect(),
        ("LN" | "AR", _) if is_distinct(|value| Some(value)) => pairs()
            .map(|pair| {
                let ends = [point(pair?.0)?, point(pair?.1)?];
                Some(line(if name == "LN" { "line" } else { "arrow" }, names.names(&ends)))
            })
            .collect(),
        (_, [text]) if is_root && !text.contains("\\:") => {
            let (word, _) = DETAILS.iter().find(|(_, known)| known == name)?;
            Some(line("info", format!("{word} {}", unescape(text))))
        }
        _ => None,
    }
}

/// A paragraph too long for one line of a sheet is broken.
fn comment_lines(text: &str) -> String {
    let characters: Vec<char> = text.chars().collect();
    match characters.len() {
        0 => "comment\n".to_owned(),
        _ => characters
            .chunks(LONGEST)
            .map(|part| line("comment", String::from_iter(part)))
            .collect(),
    }
}
