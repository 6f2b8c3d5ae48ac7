//! The shark: how large it is at each size, and its body laid along the way it came.

use std::f32::consts::FRAC_PI_2;

use super::wake::{Bearing, Wake};
use super::{
    Colour, Detail, Drawing, Look, Point, Ribbon, SharkFace, Sight, Stamp, numeral, palette,
};
use crate::rules::{Board, Cell, Dir, Hunter, Shark};

pub const STAGES: u8 = GROWTH.len() as u8;

/// The size at which each stage begins, and its drawing's width and height in 128ths of a cell.
const GROWTH: [(u32, [f32; 2]); 6] = [
    (2, [136.0, 144.0]),
    (3, [176.0, 160.0]),
    (4, [232.0, 176.0]),
    (6, [312.0, 200.0]),
    (9, [424.0, 232.0]),
    (14, [600.0, 272.0]),
];

const RIBS_PER_CELL: usize = 24;

/// The sharpest bend, as the share of its length that the inner edge of the body loses. At 1 the
/// ribs would meet there, and beyond that the drawing would fold.
const MOST_BEND: f32 = 0.7;

/// The length in cells of a shark that keeps to its cell.
const COMPACT_LENGTH: f32 = 1.04;

/// Returns the growth stage that a shark of `size` is drawn at.
pub fn stage(size: u32) -> u8 {
    GROWTH
        .iter()
        .filter(|(from, _)| size >= *from)
        .count()
        .max(1) as u8
}

/// Returns the shark's length and height in cells. It grows mostly backwards, along its wake.
pub fn dimensions(size: u32) -> [f32; 2] {
    let (from, drawn) = GROWTH[usize::from(stage(size)) - 1];
    let scale = (1.4 - 0.4 * from as f32 / size.max(1) as f32).max(0.85);
    drawn.map(|units| units * scale / 128.0)
}

/// The drawn state of a shark.
#[derive(Clone, Debug)]
pub struct SharkPose {
    pub by: Hunter,
    pub size: u32,
    pub face: SharkFace,
    pub look: Look,
    pub wake: Wake,
    /// How many cells the head is short of the wake's end.
    pub lag: f32,
    pub head: Bearing,
    /// How far the shark has rolled over, from 1 (upright) to -1 (on its back).
    pub roll: f32,
    /// The phase and width of the tail's swing.
    pub wag: [f32; 2],
    /// The shark's offset from its place on the wake.
    pub offset: Point,
    /// The scale along and across the body, where 1 is the usual size.
    pub swell: [f32; 2],
    /// From 0, at full length, to 1, where the shark keeps to its cell so as to hide nothing.
    pub compact: f32,
    pub tint: Colour,
}

impl SharkPose {
    pub fn new(wake: Wake, size: u32) -> Self {
        Self {
            by: Hunter::Shark,
            size,
            face: SharkFace::Calm,
            look: Look::Plain,
            head: wake.bearing(0.0),
            wake,
            lag: 0.0,
            roll: 1.0,
            wag: [0.0; 2],
            offset: [0.0; 2],
            swell: [1.0; 2],
            compact: 0.0,
            tint: palette::WHITE,
        }
    }

    /// Returns the pose of a hunter that has not swum yet, and whose first step would be `next`.
    pub fn resting(board: &Board, by: Hunter, shark: Shark, next: Option<Dir>) -> Self {
        let wake = Wake::resting(board, shark.cell, dimensions(shark.size)[0], next);
        Self {
            by,
            compact: 1.0,
            head: Bearing::level(wake.bearing(0.0).facing),
            ..Self::new(wake, shark.size)
        }
    }

    /// Returns the pose of a shark in open water, on no board.
    pub fn adrift([x, y]: Point, size: u32, dir: Dir) -> Self {
        let pose = Self::new(Wake::straight(Cell::default(), dir), size);
        Self {
            offset: [x - 0.5, y - 0.5],
            ..pose
        }
    }

    /// Adds a step to the wake, and leaves the shark where it is, one more cell short of the end.
    pub fn swim(&mut self, dir: Dir) {
        self.lag += 1.0;
        if let Some(half_turn) = self.wake.push(dir) {
            (self.head, self.roll) = (self.head.rolled(half_turn), -self.roll);
        }
    }

    /// Moves aside as the `other` hunter comes near, so that both are seen in a cell that they share.
    pub fn make_room_for(&mut self, other: &Self) {
        let ([x, y], [other_x, other_y]) = (self.wake.point(self.lag), other.wake.point(other.lag));
        let close = (1.0 - (x - other_x).hypot(y - other_y)).max(0.0);
        let aside = match self.by {
            Hunter::Shark => [-0.07, 0.19],
            Hunter::Sister => [0.07, -0.24],
        };
        for axis in [0, 1] {
            self.offset[axis] += aside[axis] * close;
            self.swell[axis] -= 0.14 * close * self.compact;
        }
    }

    /// Returns the middle of the shark's head.
    pub fn at(&self) -> Point {
        let [x, y] = self.wake.point(self.lag);
        [x + self.offset[0], y + self.offset[1]]
    }

    /// Returns the length and height that a drawing of `dimensions` is shown at. A long one loses
    /// more length than height as it becomes compact, so that its face stays large.
    fn shown(&self, [length, height]: [f32; 2]) -> [f32; 2] {
        let compact_height = COMPACT_LENGTH * (height / length).powf(0.55);
        [(length, COMPACT_LENGTH), (height, compact_height)]
            .map(|(full, compact)| full + (compact - full) * self.compact)
    }

    /// Returns how much the shark is enlarged, so that it can be found on the largest board.
    pub fn magnified(&self, sight: &Sight) -> f32 {
        let [length, _] = self.shown(dimensions(self.size));
        sight.at_least(length, 28.0 + 8.0 * length) / length
    }

    pub fn body(&self, sight: &Sight) -> Ribbon {
        self.body_at(self.magnified(sight))
    }

    /// Returns the shark's body, scaled by `unit`.
    pub fn body_at(&self, unit: f32) -> Ribbon {
        let drawing = match self.by {
            Hunter::Shark => Drawing::Shark(stage(self.size), self.face, self.look),
            Hunter::Sister => Drawing::Sister(stage(self.size), self.face),
        };
        self.ribbon(drawing, dimensions(self.size), unit)
    }

    /// Bends `drawing`, which is `dimensions` cells large, into this pose, scaled by `unit`.
    ///
    /// Each rib is placed one step behind the last and square to the spine, and the spine turns
    /// towards the wake no faster than [`MOST_BEND`] allows. So the body is whole in any pose.
    pub fn ribbon(&self, drawing: Drawing, dimensions: [f32; 2], unit: f32) -> Ribbon {
        let shown = self.shown(dimensions);
        let [length, height] = [0, 1].map(|axis| shown[axis] * self.swell[axis]);
        let nose = (0.5 + 0.03 * shown[0]) * self.swell[0];
        let face = 0.1 + 0.06 * length;
        let count = (dimensions[0] * RIBS_PER_CELL as f32) as usize;
        let (pitch, facing) = (length / count as f32, edge_on(self.head.facing));
        let half = height / 2.0 * edge_on(self.roll);
        let most_turn = MOST_BEND * (pitch * facing / half).abs();

        let mut tilt = self.head.tilt;
        let mut at = shifted(self.at(), tilt, nose * facing * unit);
        let mut ribs = Vec::with_capacity(count + 1);
        for nth in 1..=count + 1 {
            ribs.push([half, -half].map(|by| shifted(at, tilt - FRAC_PI_2, by * unit)));
            let back = nth as f32 * pitch - nose;
            let wanted = if back < face {
                tilt
            } else {
                self.tilt_at(back, [length - nose, height])
            };
            let turn = (wanted - tilt).clamp(-most_turn, most_turn);
            at = shifted(at, tilt + turn / 2.0, -pitch * facing * unit);
            tilt += turn;
        }
        ribs.reverse();
        Ribbon {
            drawing,
            size: dimensions.map(|side| side * unit),
            ribs,
            tint: self.tint,
        }
    }

    /// Returns the tilt that the body would take `back` cells behind the middle of the head, were
    /// there no limit to its bending. A compact shark is too short to follow its wake.
    fn tilt_at(&self, back: f32, [tail, height]: [f32; 2]) -> f32 {
        let on_wake = self.wake.smoothed(self.lag + back, back.min(height / 2.0));
        // A wave runs down the body, and swings only the tail.
        let wave = (self.wag[0] - back / tail * 2.0).sin() * self.wag[1] * 0.7 * back / tail;
        on_wake.towards(self.head, self.compact).tilt + wave
    }

    /// Returns the plate that marks the cell of a compact shark.
    pub fn plate(&self) -> Option<Stamp> {
        let plate = Stamp::new(Drawing::SharkPlate(self.by), self.wake.point(self.lag));
        (self.compact > 0.01).then(|| plate.tinted(palette::WHITE.faded(self.compact)))
    }

    /// Returns a ring that makes the shark easy to find when fish are only badges or specks.
    pub fn halo(&self, sight: &Sight) -> Vec<Stamp> {
        let halo = Stamp::new(Drawing::Disc, self.at()).scaled(self.magnified(sight) * 1.3);
        let rim = match self.by {
            Hunter::Shark => halo.scaled(1.1).tinted(palette::INK),
            Hunter::Sister => halo.scaled(1.18).tinted(palette::ROSE),
        };
        match sight.detail() {
            Detail::Map | Detail::Badges => vec![rim, halo],
            _ => Vec::new(),
        }
    }

    /// Returns the badge with the shark's size, which sits on the flank of its `body` and so clear
    /// of its jaw. A compact shark has it in the corner of the cell, as a fish does.
    pub fn badge(&self, body: &Ribbon, sight: &Sight) -> impl Iterator<Item = Stamp> + use<> {
        let (side, unit) = (sight.at_least(sight.badge(), 16.0), self.magnified(sight));
        let from_nose = (0.65 + 0.2 * dimensions(self.size)[0]).min(1.45) * RIBS_PER_CELL as f32;
        let [top, bottom] = body.ribs[(body.ribs.len() - 1).saturating_sub(from_nose as usize)];
        let (head, corner) = (self.at(), 0.5 * unit - side / 2.0);
        let corner = [-corner * edge_on(self.head.facing), corner];
        let at = [0, 1].map(|axis| {
            let flank = top[axis] * 0.25 + bottom[axis] * 0.75;
            flank + (head[axis] + corner[axis] - flank) * self.compact
        });
        let digits = numeral(
            self.size as usize,
            at,
            side * 0.7,
            side * 0.74,
            palette::WHITE,
        );
        std::iter::once(Stamp::new(Drawing::SharkBadge(self.by), at).scaled(side)).chain(digits)
    }
}

/// Keeps a width away from zero, so that a turning or rolling shark narrows but never vanishes.
fn edge_on(width: f32) -> f32 {
    width.signum() * width.abs().max(0.4)
}

/// Returns the point that is `by` away, at `angle` clockwise from the right.
fn shifted([x, y]: Point, angle: f32, by: f32) -> Point {
    let (sin, cos) = angle.sin_cos();
    [x + cos * by, y + sin * by]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::mother;
    use crate::rules::Dir::*;
    use crate::rules::testing::sea;

    #[test]
    fn the_shark_is_longer_at_every_size_and_outgrows_its_mother() {
        assert!((1..460).all(|size| dimensions(size)[0] < dimensions(size + 1)[0]));
        for (stage_now, (from, _)) in (1..).zip(GROWTH).skip(1) {
            assert_eq!(stage(from), stage_now);
            assert!(
                dimensions(from)[0] > dimensions(from - 1)[0] * 1.2,
                "at size {from}"
            );
        }
        assert!(
            dimensions(5)[0] < mother::DIMENSIONS[0] && mother::DIMENSIONS[0] < dimensions(9)[0]
        );
    }

    fn routes() -> impl Iterator<Item = [Dir; 4]> {
        (0..256).map(|number| [0, 2, 4, 6].map(|bits| Dir::ALL[number >> bits & 3]))
    }

    /// Returns poses of a shark along `route`. In the last, its head is as far behind with its
    /// turning and rolling as the fastest clock can leave it.
    fn poses(size: u32, route: [Dir; 4]) -> [SharkPose; 5] {
        let mut pose = SharkPose::new(Wake::straight(Cell::new(9, 9), Right), size);
        route.into_iter().for_each(|dir| pose.swim(dir));
        let moments = [(0.0, 1.0), (0.0, 0.5), (0.4, 0.8), (0.9, 0.3), (3.5, 0.0)];
        moments.map(|(lag, caught_up)| SharkPose {
            lag,
            head: pose.head.towards(pose.wake.bearing(lag), caught_up),
            roll: pose.roll + (1.0 - pose.roll) * caught_up,
            wag: [lag * 5.0, 1.0],
            ..pose.clone()
        })
    }

    /// Returns twice the signed area of each triangle that the window and the pictures draw.
    fn areas(body: &Ribbon) -> impl Iterator<Item = f32> {
        let quads = body.ribs.windows(2);
        let quads = quads.map(|pair| [pair[0][0], pair[1][0], pair[1][1], pair[0][1]]);
        let corners =
            quads.flat_map(|quad| [0, 1, 2, 3].map(|i| [i, i + 1, i + 2].map(|i| quad[i % 4])));
        corners.map(|[a, b, c]| (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]))
    }

    #[test]
    fn no_route_folds_the_body_at_any_size() {
        for size in [1, 2, 3, 4, 5, 6, 8, 9, 13, 14, 400] {
            for mut pose in routes().flat_map(|route| poses(size, route)) {
                let is_mirrored = pose.head.facing.signum() != pose.roll.signum();
                let is_whole = |area: f32| area.abs() > 0.00002 && (area < 0.0) == is_mirrored;
                for compact in [0.0, 0.5, 1.0] {
                    pose.compact = compact;
                    assert!(areas(&pose.body_at(1.0)).all(is_whole), "{pose:?}");
                }
            }
        }
    }

    #[test]
    fn the_nose_points_the_way_of_the_last_step() {
        for route in routes() {
            let mut wake = Wake::straight(Cell::new(9, 9), Right);
            route.iter().for_each(|&dir| _ = wake.push(dir));
            let ahead = wake.cell().step(route[3]);
            let [x, y] = SharkPose::new(wake, 9).body_at(1.0).spine().last().unwrap();
            assert_eq!(Cell::new(y as usize, x as usize), ahead, "{route:?}");
        }
    }

    #[test]
    fn a_long_body_bends_round_a_corner_that_it_swam() {
        let mut wake = Wake::straight(Cell::new(0, 0), Right);
        for dir in [Right, Right, Right, Right, Down, Down] {
            wake.push(dir);
        }
        let [x, y] = SharkPose::new(wake, 14)
            .body_at(1.0)
            .spine()
            .next()
            .unwrap();
        assert!(x < 3.0 && (y - 0.5).abs() < 0.7, "the tail is at {x}, {y}");
    }

    #[test]
    fn a_resting_shark_of_any_size_keeps_to_its_cell() {
        let sea = sea(&["...", ".S.", "..."]);
        for size in [1, 2, 5, 9, 400] {
            let pose = SharkPose::resting(
                sea.board(),
                Hunter::Shark,
                Shark::new(sea.shark().cell, size),
                None,
            );
            let mut edges = pose.body_at(1.0).ribs.into_iter().flatten().flatten();
            assert!(edges.all(|at| (0.95..2.05).contains(&at)), "at size {size}");
        }
    }
}
