//! The shark's most recent steps, along which its body lies.

use std::collections::VecDeque;
use std::f32::consts::{FRAC_PI_2, PI};

use super::{Point, centre};
use crate::rules::{Board, Cell, Dir, Tile};

/// The steps that a wake keeps, which is more than the longest shark covers.
const MOST_STEPS: usize = 12;

/// Which way a part of a shark lies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bearing {
    /// How far it has turned clockwise from level, in radians. Each corner adds a quarter turn.
    pub tilt: f32,
    /// From 1, facing right when level, to -1. In between, the shark is turning round.
    pub facing: f32,
}

impl Bearing {
    pub const fn level(facing: f32) -> Self {
        Self { tilt: 0.0, facing }
    }

    /// Returns the bearing `amount` of the way from this one to `other`.
    pub fn towards(self, other: Self, amount: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * amount;
        Self {
            tilt: mix(self.tilt, other.tilt),
            facing: mix(self.facing, other.facing),
        }
    }

    /// Returns this bearing rolled over by a `half_turn` of either sign. It points the same way,
    /// with belly and back swapped.
    pub fn rolled(self, half_turn: f32) -> Self {
        Self {
            tilt: self.tilt + half_turn,
            facing: -self.facing,
        }
    }

    /// Returns this bearing with the nose tipped `angle` radians towards the back.
    pub fn raised(self, angle: f32) -> Self {
        Self {
            tilt: self.tilt - angle * self.facing,
            ..self
        }
    }

    /// Returns the bearing after a step in `next` has followed one in `last`.
    fn turned(self, last: Dir, next: Dir) -> Self {
        let Self { tilt, facing } = self;
        let (tilt, facing) = if next == last {
            (tilt, facing)
        } else if next == last.opposite() {
            (tilt, -facing)
        } else if next == last.clockwise() {
            (tilt + FRAC_PI_2, facing)
        } else {
            (tilt - FRAC_PI_2, facing)
        };
        Self { tilt, facing }
    }
}

/// The last steps that led to a cell, the newest first. There is always one.
#[derive(Clone, Debug, PartialEq)]
pub struct Wake {
    cell: Cell,
    steps: VecDeque<(Dir, Bearing)>,
}

impl Wake {
    /// Returns the wake of a shark that swam straight to `cell`, heading `dir`.
    pub fn straight(cell: Cell, dir: Dir) -> Self {
        Self {
            cell,
            steps: [(dir, Bearing::level(1.0).turned(Dir::Right, dir))].into(),
        }
    }

    /// Returns a wake for a shark `length` cells long that has not swum yet. The shark faces a
    /// `next` step to either side, and otherwise lies through the emptiest water.
    pub fn resting(board: &Board, cell: Cell, length: f32, next: Option<Dir>) -> Self {
        if let Some(dir @ (Dir::Left | Dir::Right)) = next {
            return Self::straight(cell, dir);
        }
        let (mut cells, mut way) = (vec![cell], Vec::<Dir>::new());
        for _ in 0..(length - 0.3) as usize {
            let from = cells[cells.len() - 1];
            let room = |&dir: &Dir| {
                let emptiness = match board.get(from.step(dir)) {
                    None | Some(Tile::Rock) => 0,
                    Some(_) if cells.contains(&from.step(dir)) => 1,
                    Some(Tile::Fish(_)) => 2,
                    Some(Tile::Current(_) | Tile::Gap(_) | Tile::Gate(_)) => 3,
                    Some(Tile::Water | Tile::Deep) => 4,
                };
                // A head is best seen level, whatever lies under the neck.
                let is_level =
                    way.is_empty() && emptiness > 0 && matches!(dir, Dir::Left | Dir::Right);
                (is_level, emptiness, way.last() == Some(&dir))
            };
            let dirs = [Dir::Up, Dir::Down, Dir::Right, Dir::Left];
            way.extend(dirs.into_iter().max_by_key(room));
            cells.extend(way.last().map(|&dir| from.step(dir)));
        }
        let mut steps = way.iter().rev().map(|dir| dir.opposite()).peekable();
        let first = steps.peek().copied().unwrap_or(Dir::Right);
        let mut wake = Self::straight(cells[cells.len() - 1], first);
        steps.for_each(|dir| _ = wake.push(dir));
        wake
    }

    /// Adds a step. If that would leave the shark upside down, the whole wake rolls over, and this
    /// returns the half turn that it rolled by.
    pub fn push(&mut self, dir: Dir) -> Option<f32> {
        let (last, bearing) = self.steps[0];
        let bearing = bearing.turned(last, dir);
        self.cell = self.cell.step(dir);
        self.steps.push_front((dir, bearing));
        self.steps.truncate(MOST_STEPS);
        if bearing.tilt.cos() > -0.5 {
            return None;
        }
        let half_turn = -PI.copysign(bearing.tilt);
        for (_, bearing) in &mut self.steps {
            *bearing = bearing.rolled(half_turn);
        }
        Some(half_turn)
    }

    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// Returns the step `back` steps from the end. Before its oldest step, a wake runs straight.
    fn step(&self, back: usize) -> (Dir, Bearing) {
        self.steps[back.min(self.steps.len() - 1)]
    }

    /// Returns the bearing `back` cells from the end.
    pub fn bearing(&self, back: f32) -> Bearing {
        self.step(back as usize).1
    }

    /// Returns the mean bearing within `reach` of `back` cells from the end, to round the corners.
    pub fn smoothed(&self, back: f32, reach: f32) -> Bearing {
        let (mut from, to) = (back - reach, back + reach);
        let mut mean = self.bearing(from);
        while from < to {
            let next = (from.floor() + 1.0).min(to);
            mean = mean.towards(self.bearing(from), (next - from) / (next - back + reach));
            from = next;
        }
        mean
    }

    /// Returns the place `back` cells from the end.
    pub fn point(&self, back: f32) -> Point {
        (0..back.ceil() as usize).fold(centre(self.cell), |[x, y], step| {
            let [dx, dy] = match self.step(step).0 {
                Dir::Up => [0.0, -1.0],
                Dir::Left => [-1.0, 0.0],
                Dir::Right => [1.0, 0.0],
                Dir::Down => [0.0, 1.0],
            };
            let part = (back - step as f32).min(1.0);
            [x - dx * part, y - dy * part]
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::rules::testing::{sea, seeded};

    #[test]
    fn a_long_shark_at_rest_lies_round_the_rock_and_not_on_it() {
        let sea = sea(&["#.S#", "#.##", "..##"]);
        let wake = Wake::resting(sea.board(), sea.shark().cell, 4.5, None);
        let cells = [(0, 2), (0, 1), (1, 1), (2, 1), (2, 0)];
        let cells = cells.map(|(row, col)| centre(Cell::new(row, col)));
        assert_eq!(
            [0.0, 1.0, 2.0, 3.0, 4.0].map(|back| wake.point(back)),
            cells
        );
    }

    #[test]
    fn a_shark_of_any_length_faces_its_next_step() {
        let facing = |row, length, next| {
            let sea = sea(&[row]);
            let wake = Wake::resting(sea.board(), sea.shark().cell, length, Some(next));
            wake.bearing(0.0).facing
        };
        for length in [1.0, 2.5] {
            assert_eq!(facing("..S11", length, Dir::Left), -1.0);
            assert_eq!(facing("11S..", length, Dir::Right), 1.0);
        }
        assert_eq!(facing("1.S##", 2.5, Dir::Left), -1.0);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_wake_retraces_any_route_and_never_leaves_the_head_upside_down(
            route in vec(select(&Dir::ALL[..]), 1..MOST_STEPS),
        ) {
            let start = Cell::new(20, 20);
            let mut wake = Wake::straight(start, Dir::Right);
            for &dir in &route {
                wake.push(dir);
                prop_assert!(wake.bearing(0.0).tilt.abs() < FRAC_PI_2 + 0.001);
            }
            prop_assert_eq!(wake.point(route.len() as f32), centre(start));
        }
    }
}
