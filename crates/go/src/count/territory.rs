//! Which enclosed points are territory under Japanese rules.
//!
//! We imagine the game played out. The neutral points are filled, so that a chain has liberties
//! only in its own side's space; but chains that border the same neutral area are given the
//! chance to join there, and count as one *wall*. Then:
//!
//! 1. A wall left in atari, or as good as, must connect, and the point that it fills is not territory. That may
//!    leave the longer wall in atari again, which is how a row of false eyes unravels.
//! 2. A group that cannot make two eyes from the space left is in seki, and has no territory.
//!    [`EyeSpace`] reads that out.

use super::eye_space::EyeSpace;
use super::survey::Survey;
use crate::grid::components;
use crate::{Color, Grid, Point};

pub(super) struct Judgement {
    pub territory: Grid<Option<Color>>,
    /// The stones of the groups that cannot make two eyes.
    pub seki: Vec<Point>,
}

pub(super) fn judge(survey: &Survey) -> Judgement {
    let (mut territory, mut seki) = (survey.enclosed.clone(), Vec::new());
    for color in Color::ALL {
        let mut side = Side::new(survey, color);
        for point in side.make_forced_connections() {
            territory[point] = None;
        }
        let walls = side.walls();
        for group in side.groups() {
            if !side.can_make_two_eyes(&group, &walls) {
                group
                    .iter()
                    .for_each(|&point| _ = territory[point].take_if(|owner| *owner == color));
                seki.extend(group.iter().filter(|&&point| survey.living.get(point).is_some()));
            }
        }
    }
    seki.sort_unstable();
    Judgement { territory, seki }
}

/// The board as one player sees it.
struct Side<'a> {
    survey: &'a Survey<'a>,
    color: Color,
    /// The points where this player has liberties and may make eyes.
    space: Grid<bool>,
    /// This player's stones, and the neutral points through which they can join.
    solid: Grid<bool>,
}

impl<'a> Side<'a> {
    fn new(survey: &'a Survey, color: Color) -> Side<'a> {
        let space = Grid::from_fn(survey.size(), |point| survey.sheltered[point] == Some(color));
        let solid = Grid::from_fn(survey.size(), |point| {
            let can_join = survey.is_neutral(point) && !survey.gates[!color][point];
            let own_gate = survey.is_neutral(point) && survey.gates[color][point];
            survey.living.get(point) == Some(color) || can_join || own_gate
        });
        Side { survey, color, space, solid }
    }

    fn walls(&self) -> Vec<Vec<Point>> {
        components(self.survey.size(), |point| self.solid[point])
    }

    /// Walls and the space between them: what lives or dies together.
    fn groups(&self) -> Vec<Vec<Point>> {
        components(self.survey.size(), |point| self.solid[point] || self.space[point])
    }

    fn space_around(&self, points: &[Point]) -> Vec<Point> {
        let around = points.iter().flat_map(|&point| self.survey.size().neighbors(point));
        let mut space: Vec<Point> = around.filter(|&point| self.space[point]).collect();
        space.sort_unstable();
        space.dedup();
        space
    }

    fn holds_dead_stone(&self, point: Point) -> bool {
        self.survey.board.get(point) == Some(!self.color)
    }

    /// Connects every wall that must, and returns the points that this costs.
    fn make_forced_connections(&mut self) -> Vec<Point> {
        let mut spent = Vec::new();
        loop {
            let liberties: Vec<_> =
                self.walls().iter().map(|wall| self.space_around(wall)).collect();
            let forced: Vec<_> =
                liberties.iter().filter_map(|of| self.link(of, &liberties)).collect();
            if forced.is_empty() {
                return spent;
            }
            for point in forced {
                spent.push(point);
                // Each capture of a stone that was thrown in invites another throw-in, so no eye
                // is left of the hole. Only the points next to the link are really filled.
                if self.holds_dead_stone(point) {
                    spent.extend(self.space_around(&[point]));
                }
                for point in self.hole(point) {
                    (self.space[point], self.solid[point]) = (false, true);
                }
            }
        }
    }

    /// `point`; and if a dead stone is on it, that stone's chain and liberties.
    fn hole(&self, point: Point) -> Vec<Point> {
        if !self.holds_dead_stone(point) {
            return vec![point];
        }
        let mut hole = self.survey.board.chain(point);
        hole.extend(self.space_around(&hole));
        hole
    }

    /// Where a wall with these `liberties` has to connect: on its last one, or under a thrown-in
    /// stone that it can capture only by putting itself in atari.
    fn link(&self, liberties: &[Point], of_each_wall: &[Vec<Point>]) -> Option<Point> {
        if let [last] = liberties {
            return Some(*last);
        }
        let is_link = |&point: &Point| {
            let hole = self.hole(point);
            let meets_only_here =
                |other: &Vec<Point>| other.iter().filter(|p| hole.contains(p)).eq([&point]);
            self.survey.board.chain(point).len() <= 2
                && liberties.iter().all(|liberty| hole.contains(liberty))
                && of_each_wall.iter().any(meets_only_here)
        };
        liberties.iter().copied().filter(|&point| self.holds_dead_stone(point)).find(is_link)
    }

    fn can_make_two_eyes(&self, group: &[Point], walls: &[Vec<Point>]) -> bool {
        let size = self.survey.size();
        let space: Vec<Point> = group.iter().copied().filter(|&point| self.space[point]).collect();
        if space.len() > EyeSpace::LARGEST {
            return true;
        }
        let mut eye_space = EyeSpace::default();
        let place_of = |point| space.iter().position(|&other| other == point);
        let touched_by = |points: &[Point]| -> Vec<usize> {
            points.iter().flat_map(|&point| size.neighbors(point)).filter_map(place_of).collect()
        };
        for &point in &space {
            eye_space.add_point(&touched_by(&[point]), self.holds_dead_stone(point));
        }
        for wall in walls {
            eye_space.add_wall(&touched_by(wall));
        }
        eye_space.can_make_two_eyes()
    }
}
