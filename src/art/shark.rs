//! The shark: how large it is at each size, and its body laid along the way it came.

use std::collections::BTreeSet;

use super::passages::PassagePose;
use super::wake::{Bearing, Wake};
use super::{
    Colour, Detail, Drawing, Habitat, Look, Point, Ribbon, SharkFace, Sight, Stamp, centre,
    numeral, palette,
};
use crate::rules::{Board, Cell, Dir, Shark};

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

const RIBS_PER_CELL: usize = 12;
const FACE_RIBS: usize = RIBS_PER_CELL * 3 / 2;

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

/// Returns the size that the shark has in the story when it reaches `habitat`.
pub fn size_in(habitat: Habitat) -> u32 {
    match habitat {
        Habitat::Lagoon | Habitat::Coral => 2,
        Habitat::Kelp | Habitat::Stream => 3,
        Habitat::Wreck => 4,
        Habitat::Ice => 5,
        Habitat::Ruins => 6,
        Habitat::Vents => 7,
        Habitat::Palace => 8,
    }
}

/// The drawn state of a shark.
#[derive(Clone, Debug)]
pub struct SharkPose {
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
    pub tint: Colour,
}

impl SharkPose {
    pub fn new(wake: Wake, size: u32) -> Self {
        Self {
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
            tint: palette::WHITE,
        }
    }

    /// Returns the pose of a shark that has not swum yet.
    pub fn resting(board: &Board, shark: Shark) -> Self {
        Self::new(
            Wake::resting(board, shark.cell, dimensions(shark.size)[0], None),
            shark.size,
        )
    }

    /// Returns the pose of a shark in open water, on no board.
    pub fn adrift([x, y]: Point, size: u32, dir: Dir) -> Self {
        let pose = Self::new(Wake::straight(Cell::default(), dir), size);
        Self {
            offset: [x - 0.5, y - 0.5],
            ..pose
        }
    }

    /// Returns the middle of the shark's head.
    pub fn at(&self) -> Point {
        let [x, y] = self.wake.point(self.lag);
        [x + self.offset[0], y + self.offset[1]]
    }

    /// Returns how much the shark is enlarged, so that it can be found on the largest board.
    pub fn magnified(&self, sight: &Sight) -> f32 {
        let [length, _] = dimensions(self.size);
        sight.at_least(length, 28.0 + 8.0 * length) / length
    }

    pub fn body(&self, sight: &Sight) -> Ribbon {
        self.body_at(self.magnified(sight))
    }

    /// Returns the shark's body, scaled by `unit`.
    pub fn body_at(&self, unit: f32) -> Ribbon {
        let drawing = Drawing::Shark(stage(self.size), self.face, self.look);
        self.ribbon(drawing, dimensions(self.size), unit)
    }

    /// Bends `drawing`, which is `build` cells large, into this pose, scaled by `unit`.
    pub fn ribbon(&self, drawing: Drawing, dimensions: [f32; 2], unit: f32) -> Ribbon {
        let [length, height] = [0, 1].map(|axis| dimensions[axis] * self.swell[axis]);
        let nose = (0.5 + 0.03 * dimensions[0]) * self.swell[0];
        let count = (dimensions[0] * RIBS_PER_CELL as f32) as usize;
        let ribs = (0..=count).rev().map(|nth| {
            let back = nth as f32 / count as f32 * length - nose;
            let (at, up) = self.spine(back, dimensions, unit);
            // A wave runs down the body, and swings only the tail.
            let tail = (back / (length - nose)).max(0.0).powi(2) * 0.16 * dimensions[0].sqrt();
            let swing = (self.wag[0] - back / length * 3.0).sin() * self.wag[1] * tail;
            let half = height / 2.0 * edge_on(self.roll);
            [half, -half].map(|by| shifted(at, up, (swing + by) * unit))
        });
        Ribbon {
            drawing,
            size: dimensions.map(|side| side * unit),
            ribs: ribs.collect(),
            tint: self.tint,
        }
    }

    /// Returns the point `back` cells behind the middle of the head, and which way is up there. The
    /// face is kept from bending, and behind it the body eases on to the wake.
    fn spine(&self, back: f32, [length, height]: [f32; 2], unit: f32) -> (Point, Point) {
        let head = Bearing {
            up: normalised(self.head.up),
            facing: edge_on(self.head.facing),
        };
        let part = ((back - 0.1 - 0.06 * length) / (0.5 + 0.4 * height)).clamp(0.0, 1.0);
        let part = part * part * (3.0 - 2.0 * part);

        // A deeper body takes a corner wider, or its fins would fold over on the inside.
        let (along, reach) = (self.lag + back.max(0.0), back.clamp(0.0, height * 0.55));
        let up = head.towards(self.wake.smoothed(along, reach), part).up;
        let near = [-0.6, -0.3, 0.0, 0.3, 0.6].map(|by| self.wake.point(along + by * reach));
        let from = self.wake.point(self.lag);
        let behind = [0, 1].map(|axis| {
            let on_wake = near.iter().map(|point| point[axis]).sum::<f32>() / 5.0 - from[axis];
            on_wake * part - head.forward()[axis] * back * (1.0 - part)
        });
        (shifted(self.at(), behind, unit), normalised(up))
    }

    /// Returns a ring that makes the shark easy to find when fish are only badges or specks.
    pub fn halo(&self, sight: &Sight) -> Vec<Stamp> {
        let halo = Stamp::new(Drawing::Disc, self.at()).scaled(self.magnified(sight) * 1.3);
        match sight.detail() {
            Detail::Map | Detail::Badges => vec![halo.scaled(1.1).tinted(palette::INK), halo],
            _ => Vec::new(),
        }
    }

    /// Returns the badge with the shark's size, which sits on its flank and so clear of its jaw.
    pub fn badge(&self, sight: &Sight) -> impl Iterator<Item = Stamp> + use<> {
        let (side, unit) = (sight.at_least(sight.badge(), 16.0), self.magnified(sight));
        let back = (0.12 + 0.2 * dimensions(self.size)[0]).min(0.85);
        let (flank, up) = self.spine(back, dimensions(self.size), unit);
        let at = shifted(flank, up, -(0.14 * unit + side / 2.0) * self.roll);
        let digits = numeral(
            self.size as usize,
            at,
            side * 0.7,
            side * 0.74,
            palette::WHITE,
        );
        std::iter::once(Stamp::new(Drawing::SharkBadge, at).scaled(side)).chain(digits)
    }
}

/// Returns small copies of the passages that `body` hides behind the shark's face.
pub fn covered_passages(body: &Ribbon, board: &Board, shark: &Shark, sight: &Sight) -> Vec<Stamp> {
    let behind = body.spine().take(body.ribs.len().saturating_sub(FACE_RIBS));
    let covered = behind.map(|[x, y]| Cell::new(y as usize, x as usize));
    let mut stamps = Vec::new();
    for cell in BTreeSet::from_iter(covered.filter(|&cell| cell != shark.cell)) {
        if let Some(&tile) = board.get(cell).filter(|tile| tile.is_passage()) {
            let (mut whole, [x, y]) = (Vec::new(), centre(cell));
            whole.push(
                Stamp::on(Drawing::Tile, cell)
                    .scaled(1.1)
                    .tinted(palette::CREAM),
            );
            PassagePose::new(cell, tile, shark).draw(sight, &mut whole);
            stamps.extend(whole.into_iter().map(|stamp| {
                let [dx, dy] = [stamp.at[0] - x, stamp.at[1] - y];
                stamp.scaled(0.45).shifted(dx * -0.55, dy * -0.55)
            }));
        }
    }
    stamps
}

/// Keeps a width away from zero, so that a turning or rolling shark narrows but never vanishes.
fn edge_on(width: f32) -> f32 {
    width.signum() * width.abs().max(0.4)
}

fn shifted([x, y]: Point, [dx, dy]: Point, by: f32) -> Point {
    [x + dx * by, y + dy * by]
}

fn normalised([x, y]: Point) -> Point {
    [x, y].map(|part| part / x.hypot(y).max(0.1))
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

    #[test]
    fn a_long_body_bends_round_the_corners_that_it_swam() {
        let (start, route) = (
            Cell::new(0, 0),
            [Right, Right, Right, Down, Down, Left, Left],
        );
        let mut wake = Wake::straight(start, Right);
        route.iter().for_each(|&dir| _ = wake.push(dir));
        let sight = Sight::whole(sea(&["S"]).board(), 64.0);
        let body = SharkPose::new(wake, 20).body(&sight);
        let covered =
            BTreeSet::from_iter(body.spine().map(|[x, y]| Cell::new(y as usize, x as usize)));
        let nose = Cell::new(2, 0);
        assert!(covered.len() >= 5);
        assert!(
            covered
                .iter()
                .all(|&cell| cell == nose || start.along(&route).any(|it| it == cell))
        );
    }

    #[test]
    fn a_passage_under_the_body_shows_through_it() {
        let signed = |row| {
            let sea = sea(&[row]);
            let (shark, sight) = (
                Shark::new(sea.shark().cell, 9),
                Sight::whole(sea.board(), 64.0),
            );
            let body = SharkPose::resting(sea.board(), shark).body(&sight);
            let covered_passages = covered_passages(&body, sea.board(), &shark, &sight);
            covered_passages
                .iter()
                .any(|sign| sign.drawing == Drawing::Digit(3))
        };
        let rows = [".c.S#", "c.....S#", "....Sc"];
        assert_eq!(rows.map(signed), [true, false, false]);
    }
}
