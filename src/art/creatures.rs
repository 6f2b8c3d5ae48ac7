//! Fish, the shark and its mother, with the badges that show their sizes.

use super::terrain::scatter;
use super::{
    Colour, Detail, Drawing, Mood, Point, SharkFace, Sight, Stamp, centre, numeral, palette,
};
use crate::rules::{Cell, Dir, Encounter};

/// How one fish is holding itself.
#[derive(Clone, Copy, Debug)]
pub struct FishPose {
    pub cell: Cell,
    pub size: u8,
    pub encounter: Encounter,
    pub mood: Mood,
    /// From the middle of its cell.
    pub offset: Point,
    pub tilt: f32,
    /// 1 is its usual size.
    pub swell: f32,
    pub badge_swell: f32,
}

impl FishPose {
    /// The fish at rest, as a shark of `shark_size` sees it.
    pub fn new(cell: Cell, size: u8, shark_size: u32) -> Self {
        let encounter = Encounter::of_fish(size, shark_size);
        Self {
            cell,
            size,
            encounter,
            mood: if encounter == Encounter::Wall {
                Mood::Stern
            } else {
                Mood::Calm
            },
            offset: [0.0; 2],
            tilt: 0.0,
            swell: 1.0,
            badge_swell: 1.0,
        }
    }

    pub fn body(&self) -> Stamp {
        let length = (0.62 + 0.045 * f32::from(self.size - 1)) * self.swell;
        // Only small fish face left: a large one would have its face under the badge.
        let mirrored = self.size <= 2 && scatter(self.cell).is_multiple_of(3);
        Stamp::on(Drawing::Fish(self.size, self.mood), self.cell)
            .stretched(if mirrored { -length } else { length }, length)
            .shifted(self.offset[0] + 0.02, self.offset[1] - 0.04)
            .turned(self.tilt)
    }

    pub fn draw(&self, sight: &Sight, stamps: &mut Vec<Stamp>) {
        let [x, y] = centre(self.cell);
        let (at, side) = if sight.shows_fish() {
            stamps.push(self.body());
            let corner = 0.48 - sight.badge() / 2.0;
            ([x - corner, y + corner], sight.badge())
        } else {
            ([x, y], if sight.plain { 0.84 } else { 0.98 })
        };
        let side = side * self.badge_swell;
        // A diamond needs more room than a circle to hold the same numeral.
        let (badge, room, ink) = match self.encounter {
            Encounter::Door => (Drawing::DoorBadge, 1.16, palette::BLACK),
            Encounter::Wall => (Drawing::WallBadge, 0.96, palette::WHITE),
            Encounter::Food | Encounter::Water => (Drawing::FoodBadge, 1.0, palette::BLACK),
        };
        stamps.push(Stamp::new(badge, at).scaled(side * room));
        stamps.extend(numeral(
            self.size.into(),
            at,
            side * if sight.detail() > Detail::Small {
                0.72
            } else {
                0.82
            },
            side,
            ink,
        ));
    }
}

/// The growth stage that a shark of `size` is drawn at.
pub fn stage(size: u32) -> u8 {
    match size {
        ..=2 => 1,
        3..=4 => 2,
        5..=7 => 3,
        _ => 4,
    }
}

/// A shark's length in cells. Every size is longer than the last, but none hides its neighbours.
pub fn shark_length(size: u32) -> f32 {
    1.58 - 3.6 / (size as f32 + 4.0)
}

/// How a shark is holding itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SharkPose {
    pub at: Point,
    pub size: u32,
    pub face: SharkFace,
    /// From 1, facing right, to -1, facing left. Between them it is turning round.
    pub facing: f32,
    /// Radians that its nose points below level.
    pub dive: f32,
    /// The tail's swing, from -1 to 1.
    pub wag: f32,
    pub swell: f32,
    pub tint: Colour,
}

impl SharkPose {
    pub fn new(at: Point, size: u32) -> Self {
        Self {
            at,
            size,
            face: SharkFace::Calm,
            facing: 1.0,
            dive: 0.0,
            wag: 0.0,
            swell: 1.0,
            tint: palette::WHITE,
        }
    }

    /// The facing and dive of a shark swimming `dir`. Going up or down it keeps its `facing`.
    pub fn heading(dir: Dir, facing: f32) -> (f32, f32) {
        const STEEP: f32 = 1.05;
        match dir {
            Dir::Left => (-1.0, 0.0),
            Dir::Right => (1.0, 0.0),
            Dir::Up => (facing.signum(), -STEEP),
            Dir::Down => (facing.signum(), STEEP),
        }
    }

    /// Its length in cells, which stays large enough to find on the largest board.
    pub fn length(&self, sight: &Sight) -> f32 {
        sight.at_least(1.0, 32.0) * shark_length(self.size)
    }

    /// The tail, then the body.
    pub fn figure(&self, sight: &Sight) -> [Stamp; 2] {
        let stage = stage(self.size);
        let parts = [Drawing::SharkTail(stage), Drawing::Shark(stage, self.face)];
        self.assemble(parts, self.length(sight))
    }

    /// The pose and length of the mother, `part` of the way to this shark's side. She comes from
    /// whichever side of a board of `extent` has more room.
    pub fn visited(&self, sight: &Sight, extent: Point, part: f32) -> (SharkPose, f32) {
        let own = self.length(sight);
        let length = (own * 1.35).max(sight.at_least(1.55, 56.0));
        let side = if self.at[0] <= extent[0] / 2.0 {
            1.0
        } else {
            -1.0
        };
        let still_to_come = (1.0 - part).powi(2) * length * 2.5;
        let beside = self.at[0] + side * ((own + length) * 0.46 + still_to_come);
        let mother = SharkPose {
            facing: -side,
            tint: palette::WHITE.faded(part * 3.0),
            ..SharkPose::new([beside, self.at[1] - length * 0.08], self.size)
        };
        (mother, length)
    }

    /// The mother in this pose, `length` cells long.
    pub fn mother(&self, length: f32) -> [Stamp; 2] {
        self.assemble([Drawing::MotherTail, Drawing::Mother], length)
    }

    /// The badge with its size, at the corner opposite the fishes'.
    pub fn badge(&self, sight: &Sight) -> impl Iterator<Item = Stamp> + use<> {
        let side = sight.at_least(sight.badge(), 17.0);
        let corner = sight.at_least(1.0, 42.0) * 0.52 - side * 0.42;
        let at = [self.at[0] + corner, self.at[1] + corner];
        let digits = numeral(
            self.size as usize,
            at,
            side * 0.7,
            side * 0.74,
            palette::WHITE,
        );
        std::iter::once(Stamp::new(Drawing::SharkBadge, at).scaled(side)).chain(digits)
    }

    pub fn draw(&self, sight: &Sight, stamps: &mut Vec<Stamp>) {
        // Among nothing but badges or specks, the shark needs a ring to be found by.
        if sight.detail() <= Detail::Badges {
            let halo = Stamp::new(Drawing::Disc, self.at).scaled(self.length(sight) * 1.1);
            stamps.extend([halo.scaled(1.1).tinted(palette::INK), halo]);
        }
        stamps.extend(self.figure(sight));
        stamps.extend(self.badge(sight));
    }

    fn assemble(&self, [tail, body]: [Drawing; 2], length: f32) -> [Stamp; 2] {
        /// Where the tail joins the body in every shark's drawing.
        const PIVOT: Point = [34.0 / 128.0 - 0.5, 66.0 / 128.0 - 0.5];
        let length = length * self.swell;
        let body = Stamp::new(body, self.at)
            .stretched(length * self.facing, length)
            .turned(self.dive * self.facing)
            .tinted(self.tint);
        let tail = Stamp {
            drawing: tail,
            ..body
        }
        .turned(self.wag * 0.24 * self.facing.abs());
        let (joint, swung) = (body.place(PIVOT), tail.place(PIVOT));
        [tail.shifted(joint[0] - swung[0], joint[1] - swung[1]), body]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shark_is_longer_at_every_size_and_passes_through_every_stage() {
        assert!((1..460).all(|size| shark_length(size) < shark_length(size + 1)));
        let mut stages: Vec<u8> = (2..=9).map(stage).collect();
        stages.dedup();
        assert_eq!(stages, Vec::from_iter(1..=Drawing::STAGES));
    }
}
