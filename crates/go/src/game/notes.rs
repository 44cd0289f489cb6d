//! What a record says about a position: comments, marks, and the game's details.
//!
//! They live in the node's SGF properties, so that a file's own spelling of them is kept.

use banmen_sheet::text::plain;

use crate::sgf::{Header, escape, point_value, read_point, read_points, unescape};
use crate::tree::Property;
use crate::{Game, Point};

/// A sign on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Mark {
    Triangle,
    Square,
    Circle,
    Cross,
    Selected,
    /// The point is shown faintly.
    Dim,
}

impl Mark {
    pub(crate) const ALL: [Self; 6] =
        [Self::Triangle, Self::Square, Self::Circle, Self::Cross, Self::Selected, Self::Dim];

    /// Its name in a sheet.
    pub fn word(self) -> &'static str {
        ["triangle", "square", "circle", "cross", "selected", "dim"][self as usize]
    }

    pub(crate) fn property(self) -> &'static str {
        ["TR", "SQ", "CR", "MA", "SL", "DD"][self as usize]
    }
}

/// All that is drawn over one position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Markup {
    /// Signs.
    pub marks: Vec<(Point, Mark)>,
    /// Letters, numbers or words, which are safe to show.
    pub labels: Vec<(Point, String)>,
    /// Lines between two points.
    pub lines: Vec<[Point; 2]>,
    /// Arrows from one point to another.
    pub arrows: Vec<[Point; 2]>,
}

/// The details that an `info` line can name, and SGF's name for each.
pub(crate) const DETAILS: [(&str, &str); 17] = [
    ("title", "GN"),
    ("event", "EV"),
    ("round", "RO"),
    ("date", "DT"),
    ("place", "PC"),
    ("black_rank", "BR"),
    ("white_rank", "WR"),
    ("black_team", "BT"),
    ("white_team", "WT"),
    ("time", "TM"),
    ("overtime", "OT"),
    ("opening", "ON"),
    ("about", "GC"),
    ("annotator", "AN"),
    ("source", "SO"),
    ("copyright", "CP"),
    ("program", "AP"),
];

impl Game {
    /// What is drawn over this position. What names no point of the board is left out.
    pub fn markup(&self) -> Markup {
        let size = self.size();
        let values = |name| {
            let properties = self.node().properties.iter().filter(move |it| it.name == name);
            properties.flat_map(|it| &it.values).take(size.area())
        };
        let pair = |value: &String| {
            let (from, to) = value.split_once(':')?;
            Some([read_point(from, size)?, read_point(to, size)?])
        };
        let label = |value: &String| {
            let (point, text) = value.split_once(':')?;
            Some((read_point(point, size)?, plain(&unescape(text))))
        };
        let marked = |mark: Mark| {
            let points = values(mark.property()).filter_map(|it| read_points(it, size)).flatten();
            points.take(size.area()).map(move |point| (point, mark))
        };
        // Old files list the points that have the letters a, b, c and so on.
        let lettered =
            values("L").filter_map(|it| read_point(it, size)).zip(('a'..='z').map(String::from));
        Markup {
            marks: Mark::ALL.into_iter().flat_map(marked).collect(),
            labels: values("LB").filter_map(label).chain(lettered).collect(),
            lines: values("LN").filter_map(pair).collect(),
            arrows: values("AR").filter_map(pair).collect(),
        }
    }

    /// Each detail that the record gives, by the name that an `info` line has for it.
    pub fn details(&self) -> Vec<(&'static str, String)> {
        let header = Header::of(&self.tree);
        DETAILS.into_iter().filter_map(|(word, name)| Some((word, header.get(name)?))).collect()
    }

    /// The result that the record states, as it states it.
    pub fn recorded_result(&self) -> Option<String> {
        Header::of(&self.tree).get("RE")
    }

    pub(crate) fn add_comment(&mut self, line: &str) {
        let node = self.node_mut();
        node.comment.extend(line.split('\n').map(|it| plain(it) + "\n"));
        match node
            .properties
            .iter_mut()
            .find(|it| it.name == "C")
            .and_then(|it| it.values.last_mut())
        {
            Some(text) => text.extend(["\n", &escape(line)]),
            None => node.properties.push(Property::new("C", escape(line))),
        }
    }

    pub(crate) fn remove_comment(&mut self) {
        self.node_mut().comment.clear();
        self.node_mut().properties.retain(|property| property.name != "C");
    }

    pub(crate) fn add_mark(&mut self, mark: Mark, point: Point) {
        self.add_value(mark.property(), point_value(point));
    }

    pub(crate) fn set_label(&mut self, point: Point, text: &str) {
        self.erase_from(&["LB"], point);
        self.add_value(
            "LB",
            format!("{}:{}", point_value(point), escape(text).replace(':', "\\:")),
        );
    }

    /// `name` is `LN` or `AR`.
    pub(crate) fn add_line(&mut self, name: &str, ends: [Point; 2]) {
        self.add_value(name, ends.map(point_value).join(":"));
    }

    /// Takes off all that is drawn on `point`, or that ends there.
    pub(crate) fn erase(&mut self, point: Point) {
        self.erase_from(&["LB", "L", "LN", "AR"], point);
        self.erase_from(&Mark::ALL.map(Mark::property), point);
    }

    pub(crate) fn set_detail(&mut self, name: &str, text: &str) {
        crate::sgf::set_property(&mut self.tree, name, text);
    }

    fn add_value(&mut self, name: &str, value: String) {
        let properties = &mut self.node_mut().properties;
        match properties.iter_mut().find(|property| property.name == name) {
            Some(property) if property.values.contains(&value) => {}
            Some(property) => property.values.push(value),
            None => properties.push(Property::new(name, value)),
        }
    }

    /// A rectangle of marks that covers `point` becomes its other points.
    fn erase_from(&mut self, names: &[&str], point: Point) {
        let (size, properties) = (self.size(), &mut self.node_mut().properties);
        for Property { name, values } in
            properties.iter_mut().filter(|it| names.contains(&&*it.name))
        {
            let is_at = |part: &str| read_point(part, size) == Some(point);
            let left = |value: String| match (name.as_str(), read_points(&value, size)) {
                ("LB", _) => {
                    Vec::from_iter((!value.split(':').take(1).any(is_at)).then_some(value))
                }
                ("LN" | "AR", _) => Vec::from_iter((!value.split(':').any(is_at)).then_some(value)),
                (_, Some(all)) if all.contains(&point) => {
                    all.into_iter().filter(|&it| it != point).map(point_value).collect()
                }
                _ => vec![value],
            };
            *values = std::mem::take(values).into_iter().flat_map(left).collect();
        }
        properties.retain(|property| !property.values.is_empty());
    }
}
