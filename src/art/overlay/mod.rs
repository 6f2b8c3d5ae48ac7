//! What is drawn over a board to explain it: routes, searches, goals and labels.

mod design;
mod leg;
mod route;
mod search;

use std::collections::BTreeSet;
use std::ops::Range;

use super::{
    Colour, Detail, Drawing, Point, Sight, Stamp, centre, numeral, palette, roman_numeral,
};
use crate::rules::{Board, Cell, Goal, GoalKind};

/// Stamps to draw under the fish and the shark, and stamps to draw over them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overlay {
    pub under: Vec<Stamp>,
    pub over: Vec<Stamp>,
    /// The cells whose top corners are taken by goals.
    taken: BTreeSet<Cell>,
}

impl Overlay {
    /// Adds all of `other`, faded to `opacity`.
    pub fn add(&mut self, other: Overlay, opacity: f32) {
        let fade = |stamp: Stamp| stamp.faded(opacity);
        self.under.extend(other.under.into_iter().map(fade));
        self.over.extend(other.over.into_iter().map(fade));
    }

    /// Keeps numbers and crosses clear of where [`Overlay::goal`] will draw these goals.
    pub fn leave_room_for(&mut self, goals: &[Goal]) {
        self.taken = goals.iter().flat_map(Goal::cells).copied().collect();
    }

    /// Draws a goal's badges during a hunt, and whether the goal `holds` once that is known.
    pub fn goal_so_far(&mut self, sight: &Sight, board: &Board, goal: &Goal, holds: Option<bool>) {
        // A pearl goes once the shark has visited it, and a fish's badge goes with the fish.
        let is_there = |cell| match goal {
            Goal::Visit(_) => holds != Some(true),
            _ => goal.kind().names_water() || board.get(cell).is_some_and(|it| it.fish().is_some()),
        };
        self.goal_badges(sight, goal, is_there);
        for (&cell, met) in goal.cells().iter().filter_map(|cell| Some((cell, holds?))) {
            let first_new = self.over.len();
            self.goal_result(sight, cell, met);
            // In an emptied cell the result goes underneath, so as not to hide the shark's face.
            if !is_there(cell) {
                self.under.extend(self.over.drain(first_new..));
            }
        }
    }

    /// Draws a goal's badges on the cells that the goal names.
    pub fn goal(&mut self, sight: &Sight, goal: &Goal) {
        self.goal_badges(sight, goal, |_| true);
    }

    fn goal_badges(&mut self, sight: &Sight, goal: &Goal, is_there: impl Fn(Cell) -> bool) {
        let drawing = goal_drawing(goal.kind());
        for (index, &cell) in goal
            .cells()
            .iter()
            .enumerate()
            .filter(|(_, cell)| is_there(**cell))
        {
            if goal.kind().names_water() {
                self.over
                    .push(Stamp::on(drawing, cell).scaled(sight.at_least(0.72, 10.0)));
                continue;
            }
            // A fish can be both in an order and dessert, so the two take different places.
            let across = if drawing == Drawing::Pennant {
                0.29
            } else {
                0.0
            };
            let side = sight.at_least(sight.badge() * 1.1, 9.0);
            let badge = Stamp::on(drawing, cell)
                .scaled(side)
                .shifted(0.29 - 2.0 * across, -0.3);
            self.over.push(badge);
            if drawing == Drawing::Pennant {
                let at = [badge.at[0], badge.at[1] - side * 0.05];
                self.over
                    .extend(roman_numeral(index + 1, at, side * 0.46, side * 0.64));
            }
        }
    }

    pub fn brackets(&mut self, sight: &Sight, cell: Cell, colour: Colour) {
        let brackets = Stamp::on(Drawing::Target, cell).scaled(sight.at_least(1.02, 14.0));
        let layer = if sight.shows_fish() {
            &mut self.under
        } else {
            &mut self.over
        };
        layer.push(brackets.tinted(colour));
    }

    /// Draws a ring round `cell`, filled with `inside`.
    fn ring(&mut self, sight: &Sight, cell: Cell, colour: Colour, inside: Colour) {
        let shape = |drawing| Stamp::on(drawing, cell).scaled(sight.at_least(1.0, 14.0));
        self.under.extend([
            shape(Drawing::Disc).tinted(inside),
            shape(Drawing::Ring).tinted(colour),
        ]);
    }

    /// Lights up `cell`, as brightly as `glow`, from 0 to 1.
    pub fn spotlight(&mut self, sight: &Sight, cell: Cell, glow: f32) {
        let light = palette::SUN.towards(palette::CREAM, glow * 0.6);
        self.under
            .push(Stamp::on(Drawing::Tile, cell).tinted(light));
        let ring =
            Stamp::on(Drawing::Bracket, cell).scaled(sight.at_least(1.0 + glow * 0.08, 12.0));
        self.over.push(ring.tinted(palette::EMBER));
    }

    /// Draws brackets round the cell that the mouse or the keys are on.
    pub fn cursor(&mut self, sight: &Sight, cell: Cell) {
        let bracket = Stamp::on(Drawing::Bracket, cell).scaled(sight.at_least(1.04, 9.0));
        self.over.extend([
            bracket.scaled(1.04).tinted(palette::INK),
            bracket.tinted(palette::WHITE),
        ]);
    }

    /// Draws a box round the cells from `first` to `last`.
    pub fn outline(&mut self, sight: &Sight, first: Cell, last: Cell) {
        let ([left, top], [right, bottom]) = (
            centre(first).map(|v| v - 0.5),
            centre(last).map(|v| v + 0.5),
        );
        for (pixels, colour) in [(3.0, palette::INK), (1.5, palette::SUN)] {
            let half = sight.at_least(0.0, pixels);
            let side = |[x0, y0]: Point, [x1, y1]: Point| {
                Stamp::rectangle([x0 - half, y0 - half], [x1 + half, y1 + half], colour)
            };
            self.over.extend([
                side([left, top], [right, top]),
                side([left, bottom], [right, bottom]),
                side([left, top], [left, bottom]),
                side([right, top], [right, bottom]),
            ]);
        }
    }

    /// Draws a medal on `cell` if its goal was met, and otherwise a cross.
    pub fn goal_result(&mut self, sight: &Sight, cell: Cell, met: bool) {
        let side = sight.at_least(0.36, 12.0);
        let badge = Stamp::on(Drawing::Medal, cell)
            .scaled(side)
            .shifted(0.0, -0.3);
        if met {
            self.over.push(badge);
        } else {
            self.under
                .push(Stamp::on(Drawing::Tile, cell).tinted(palette::CORAL));
            self.over.push(
                Stamp {
                    drawing: Drawing::Disc,
                    ..badge
                }
                .tinted(palette::CRIMSON),
            );
            self.over.push(
                Stamp {
                    drawing: Drawing::Cross,
                    ..badge
                }
                .scaled(0.62),
            );
        }
    }

    /// Draws a white shape on a disc, in a corner of `cell`.
    pub fn corner_badge(&mut self, sight: &Sight, cell: Cell, shape: Drawing, colour: Colour) {
        let side = sight.badge() * 0.8;
        let disc = self.in_corner(cell, Stamp::on(Drawing::Disc, cell).scaled(side));
        self.over.push(disc.tinted(colour));
        self.over.push(
            Stamp {
                drawing: shape,
                ..disc
            }
            .scaled(0.62),
        );
    }

    /// Draws row and column numbers, in two strips that are `strip` thick and meet at `corner`.
    pub fn rulers(&mut self, sight: &Sight, corner: Point, strip: f32) {
        let every = [1, 2, 5, 10, 20, 50]
            .into_iter()
            .find(|&n| n as f32 >= strip * 1.15);
        let labelled = |range: &Range<usize>| {
            let every = every.unwrap_or(100);
            range.clone().filter(move |n| n % every == 0)
        };
        let [left, top] = corner.map(|edge| edge + strip / 2.0);
        let columns = labelled(&sight.region.cols).map(|col| (col, [col as f32 + 0.5, top]));
        let rows = labelled(&sight.region.rows).map(|row| (row, [left, row as f32 + 0.5]));
        for (number, at) in columns.chain(rows) {
            // A label that has slid under the other strip would collide with that one's labels.
            if at[0].max(left) - left + at[1].max(top) - top < strip * 0.5 {
                continue;
            }
            let plate = Stamp::new(Drawing::Tile, at).stretched(strip * 0.98, strip * 0.8);
            self.over.push(plate.tinted(palette::NAVY.faded(0.85)));
            self.over.extend(numeral(
                number,
                at,
                strip * 0.56,
                strip * 0.82,
                palette::CREAM,
            ));
        }
    }

    /// Moves `stamp` from the middle of `cell` to its top right, or under a goal to its bottom right.
    fn in_corner(&self, cell: Cell, stamp: Stamp) -> Stamp {
        let [right, down] = stamp.size.map(|side| 0.47 - side / 2.0);
        stamp.shifted(
            right,
            if self.taken.contains(&cell) {
                down
            } else {
                -down
            },
        )
    }

    /// Draws a place in an order, as "#3" on a plate in a corner of `cell`.
    pub fn tag(&mut self, sight: &Sight, cell: Cell, number: usize, colour: Colour) {
        if sight.detail() < Detail::Small || !sight.region.contains(cell) {
            return;
        }
        let height = sight.badge() * 0.82;
        let width = height * (1.2 + 0.42 * number.checked_ilog10().unwrap_or(0) as f32).max(1.45);
        let plate = self.in_corner(
            cell,
            Stamp::on(Drawing::Tile, cell).stretched(width, height),
        );
        self.over.push(plate.tinted(colour));
        let sign = Stamp::new(Drawing::Hash, plate.at).shifted(height * 0.4 - width / 2.0, 0.0);
        self.over.push(sign.scaled(height * 0.6));
        let at = plate.shifted(height * 0.27, 0.0).at;
        self.over.extend(numeral(
            number,
            at,
            height * 0.78,
            width - height * 0.7,
            palette::WHITE,
        ));
    }
}

/// Returns the picture that stands for a goal, on the board and in lists.
pub fn goal_drawing(kind: GoalKind) -> Drawing {
    match kind {
        GoalKind::EatAll => Drawing::Bones,
        GoalKind::ReachSize => Drawing::Grow,
        GoalKind::Within => Drawing::Clock,
        GoalKind::Spare => Drawing::Heart,
        GoalKind::LastMeal => Drawing::Cherry,
        GoalKind::EatInOrder => Drawing::Pennant,
        GoalKind::Visit => Drawing::Pearl,
        GoalKind::Avoid => Drawing::Jellyfish,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::fish::FishPose;
    use crate::rules::Grid;

    #[test]
    fn a_cherry_or_a_flag_goes_with_its_fish() {
        let sea = crate::rules::testing::sea(&["S11"]);
        let (near, far) = (Cell::new(0, 1), Cell::new(0, 2));
        let (fed, sight) = (
            sea.after(&[crate::rules::Dir::Right]),
            Sight::whole(sea.board(), 64.0),
        );
        let mut overlay = Overlay::default();
        for goal in [Goal::LastMeal(near), Goal::EatInOrder(vec![near, far])] {
            overlay.goal_so_far(&sight, fed.board(), &goal, None);
        }
        let drawn: Vec<_> = overlay.over.iter().map(|stamp| stamp.drawing).collect();
        // The flag that is left has the two strokes of a Roman II.
        assert_eq!(drawn, [Drawing::Pennant, Drawing::Square, Drawing::Square]);
    }

    #[test]
    fn a_number_or_a_cross_on_a_fish_is_covered_by_no_goal_and_no_badge() {
        let (cell, board) = (Cell::default(), Grid::filled(1, 1, ()));
        let goals = [Goal::LastMeal(cell), Goal::EatInOrder(vec![cell])];
        for scale in [34.0, 56.0, 120.0] {
            let (sight, mut notes, mut badges) = (
                Sight::whole(&board, scale),
                Overlay::default(),
                Overlay::default(),
            );
            notes.leave_room_for(&goals);
            notes.tag(&sight, cell, 42, palette::INK);
            notes.corner_badge(&sight, cell, Drawing::Cross, palette::INK);
            goals.iter().for_each(|goal| badges.goal(&sight, goal));
            let mut fish = Vec::new();
            FishPose::new(cell, 1, 2).draw(&sight, &mut fish);
            for badge in badges.over.iter().chain(&fish[1..]) {
                let is_clear = |note: &Stamp| {
                    (0..2).any(|axis| {
                        2.0 * (note.at[axis] - badge.at[axis]).abs()
                            >= note.size[axis] + badge.size[axis]
                    })
                };
                assert!(
                    notes.over.iter().all(is_clear),
                    "{badge:?} at {scale} pixels"
                );
            }
        }
    }
}
