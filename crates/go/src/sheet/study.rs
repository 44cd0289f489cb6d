//! The lines of a study: notes on a position, and the shape of the tree.

use banmen_language::msg;
use banmen_sheet::text::{fold, same};
use banmen_sheet::write::one_of;
use banmen_sheet::{Entry, Error};

use super::{Applied, is_note};
use crate::clock::{duration, seconds};
use crate::game::{DETAILS, Step};
use crate::tree::Node;
use crate::{Color, Game, Mark, Point, sgf};

/// The first word of a value, and the text after the one space that follows it.
fn head_and_text(entry: &Entry) -> (String, &str) {
    let (head, text) = entry.text().split_once(char::is_whitespace).unwrap_or((entry.text(), ""));
    (fold(head), text)
}

impl Game {
    pub(super) fn apply_study(&mut self, name: &str, entry: &Entry) -> Result<Applied, Error> {
        if !is_note(entry) && name != "goto" {
            entry.bare()?;
        }
        match name {
            "comment" => self.add_comment(entry.text()),
            "no_comment" => self.remove_comment(),
            "mark" => self.apply_mark(entry)?,
            "label" => match head_and_text(entry) {
                (point, text) if !text.is_empty() => {
                    self.set_label(self.named_point(entry, &point)?, text)
                }
                _ => return Err(entry.needs(msg!("needs-label"))),
            },
            "line" | "arrow" => {
                let [from, to] = &entry.words()[..] else {
                    return Err(entry.needs(msg!("needs-two-points")));
                };
                let ends = [self.named_point(entry, from)?, self.named_point(entry, to)?];
                self.add_line(if name == "line" { "LN" } else { "AR" }, ends);
            }
            "info" => {
                let (word, text) = head_and_text(entry);
                let detail = DETAILS.iter().find(|(known, _)| same(known, &word));
                let (_, name) = detail.ok_or_else(|| entry.needs(msg!("needs-detail")))?;
                self.set_detail(name, text);
            }
            "time_left" => {
                self.apply_time_left(entry).ok_or_else(|| entry.needs(msg!("needs-time-left")))?;
            }
            "study" => self.set_studied(true),
            "keep_moves" => {
                self.keep_record();
                self.is_in_play = true;
            }
            _ => return self.reshape(name, entry).map(|()| Applied::Position),
        }
        Ok(Applied::Setting)
    }

    fn reshape(&mut self, name: &str, entry: &Entry) -> Result<(), Error> {
        let refuse = |message| Err(entry.place().error(message));
        match name {
            "sgf" => self.add_properties(
                sgf::read_node(entry.text(), self.size()).map_err(|it| entry.error(it))?,
            ),
            "variation" | "delete" if self.depth() == 0 => return refuse(msg!("no-step-yet")),
            "variation" => {
                self.open_variations.push(self.here());
                self.back();
            }
            "end" => match self.open_variations.pop() {
                Some(replaced) => _ = self.go_to(Step(replaced)),
                None => return refuse(msg!("no-variation-open")),
            },
            "step" => {
                self.check_length().map_err(|why| self.refusal(entry, why))?;
                self.add_step();
            }
            "goto" => {
                let address =
                    entry.text().parse().map_err(|()| entry.needs(msg!("needs-address")))?;
                let step =
                    self.step_at(&address).ok_or_else(|| entry.error(msg!("no-such-step")))?;
                self.go_to(step);
            }
            "promote" => self.promote(),
            _ => _ = self.delete(),
        }
        Ok(())
    }

    fn apply_mark(&mut self, entry: &Entry) -> Result<(), Error> {
        let signs = Mark::ALL.map(Mark::word);
        let [sign, names @ ..] = &entry.words()[..] else {
            return Err(entry.needs(msg!("needs-mark")));
        };
        let mark = Mark::ALL.into_iter().find(|mark| same(mark.word(), sign));
        if names.is_empty() || mark.is_none() && !same(sign, "none") {
            return Err(entry.needs(msg!("needs-mark")).help(one_of(&signs)));
        }
        let points: Vec<Point> =
            names.iter().map(|it| self.named_point(entry, it)).collect::<Result<_, _>>()?;
        for point in points {
            match mark {
                Some(mark) => self.add_mark(mark, point),
                None => self.erase(point),
            }
        }
        Ok(())
    }

    fn apply_time_left(&mut self, entry: &Entry) -> Option<()> {
        let (color, time, periods) = match &entry.words()[..] {
            [color, time] => (Color::parse(color)?, time.to_lowercase(), None),
            [color, time, n] => (Color::parse(color)?, time.to_lowercase(), Some(n.parse().ok()?)),
            _ => return None,
        };
        let ms = duration(&time)?;
        // A file's `12.50` stays as it is.
        let time = if time.parse::<f64>().is_ok() { time } else { seconds(ms) };
        self.note_time(color, time, periods);
        Some(())
    }

    fn add_properties(&mut self, added: Node) {
        self.rewrite(|node| {
            node.edits.extend(added.edits);
            (node.played, node.turn) = (added.played.or(node.played), added.turn.or(node.turn));
            node.captures = crate::ByColor::from_fn(|it| added.captures[it].or(node.captures[it]));
            node.comment += &added.comment;
            node.properties.extend(added.properties);
        });
    }

    fn named_point(&self, entry: &Entry, name: &str) -> Result<Point, Error> {
        self.coordinates().point(name).map_err(|why| entry.error(why.message()).underline(name))
    }
}
