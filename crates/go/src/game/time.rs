//! The time that each player has left, which a record notes in SGF's properties.

use banmen_sheet::write::line;

use crate::clock::{duration, seconds};
use crate::tree::{Node, Property};
use crate::{Color, Game, TimeLeft};

/// SGF's names for the seconds and the periods that `color` has left.
pub(crate) fn time_properties(color: Color) -> [&'static str; 2] {
    if color == Color::Black { ["BL", "OB"] } else { ["WL", "OW"] }
}

impl Property {
    pub(crate) fn is_time_left(&self) -> bool {
        Color::ALL.into_iter().flat_map(time_properties).any(|name| self.name == name)
    }
}

impl Node {
    fn time_left(&self, color: Color) -> Option<TimeLeft> {
        let value = |name| self.properties.iter().find(|it| it.name == name)?.values.first();
        let [time, periods] = time_properties(color);
        let time = value(time)?.trim();
        // Servers note a move that came too late with a time below zero.
        let ms = time.strip_prefix('-').map_or_else(|| duration(time), |_| Some(0))?;
        let periods = value(periods).and_then(|it| it.trim().parse().ok()).filter(|&it| it > 0);
        Some(TimeLeft::new(ms, periods))
    }
}

impl Game {
    /// What the clock of `color` shows here: the latest note on the way, or else the full time.
    pub fn time_left(&self, color: Color) -> Option<TimeLeft> {
        self.noted_time(color).or_else(|| Some(self.settings.clock?.start()))
    }

    /// The line that notes it, such as `time_left black 27.5 3`, with its line end.
    pub fn time_left_line(&self, color: Color, left: TimeLeft) -> String {
        let periods = left.periods.map(|periods| format!(" {periods}")).unwrap_or_default();
        line("time_left", format!("{} {}{periods}", color.word(), seconds(left.ms)))
    }

    /// Notes on the present step what `color` has left, as that line does.
    pub fn set_time_left(&mut self, color: Color, left: TimeLeft) {
        self.note_time(color, seconds(left.ms), left.periods);
    }

    pub(crate) fn noted_time(&self, color: Color) -> Option<TimeLeft> {
        let left = self.path.iter().rev().find_map(|&id| self.tree[id].time_left(color))?;
        // Some programs give the number of periods throughout the main time as well.
        let is_main_time = self.settings.clock.is_some_and(|clock| left.ms > clock.period_ms());
        Some(TimeLeft::new(left.ms, left.periods.filter(|_| !is_main_time)))
    }

    pub(crate) fn note_time(&mut self, color: Color, seconds: String, periods: Option<u32>) {
        let (names, properties) = (time_properties(color), &mut self.node_mut().properties);
        properties.retain(|property| !names.contains(&property.name.as_str()));
        properties.push(Property::new(names[0], seconds));
        properties.extend(periods.map(|periods| Property::new(names[1], periods.to_string())));
    }
}
