//! Fish, with the badges that show their sizes.

use super::terrain::scatter;
use super::{Detail, Drawing, Habitat, Mood, Point, Sight, Stamp, centre, numeral, palette};
use crate::rules::{Cell, Encounter, LARGEST_FISH, Shark, Tile};

/// Returns the fin that marks a fish that a sister of `size` can eat, or a gap that she fits.
pub fn sisters_fin(cell: Cell, tile: Tile, size: u32, sight: &Sight) -> Option<Stamp> {
    let is_hers = match (tile, Shark::new(cell, size).meets(tile)) {
        (Tile::Gap(_), encounter) => encounter.is_passable(),
        (_, encounter) => encounter == Encounter::Food,
    };
    let side = sight.badge() * 0.92;
    let fin = Stamp::on(Drawing::SistersFin, cell).scaled(side);
    (is_hers && sight.detail() >= Detail::Small)
        .then(|| fin.shifted(0.49 - side / 2.0, 0.49 - side / 2.0))
}

/// The drawn state of one fish.
#[derive(Clone, Copy, Debug)]
pub struct FishPose {
    pub cell: Cell,
    pub size: u8,
    pub encounter: Encounter,
    pub mood: Mood,
    /// The offset from the middle of the fish's cell.
    pub offset: Point,
    pub tilt: f32,
    /// The scale, where 1 is the usual size.
    pub swell: f32,
    pub badge_swell: f32,
}

impl FishPose {
    /// Returns the fish at rest, as a shark of `shark_size` sees it.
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

    pub fn body(&self, sight: &Sight) -> Stamp {
        let (drawing, length) = match (sight.habitat, self.size) {
            (Habitat::Palace, LARGEST_FISH) => (Drawing::King(self.mood), 1.15),
            (_, size) => (
                Drawing::Fish(size, self.mood),
                0.62 + 0.045 * f32::from(size - 1),
            ),
        };
        // In a small cell a fish takes all the room there is, and edges away from its badge.
        let (length, aside) = match sight.detail() {
            Detail::Small => (0.45 + length * 0.6, 0.06),
            _ => (length, 0.02),
        };
        // Only small fish face left: a large one would have its face under the badge.
        let mirrored = self.size <= 2 && scatter(self.cell).is_multiple_of(3);
        Stamp::on(drawing, self.cell)
            .stretched(if mirrored { -length } else { length }, length)
            .scaled(self.swell)
            .shifted(self.offset[0] + aside, self.offset[1] - aside - 0.02)
            .turned(self.tilt)
    }

    pub fn draw(&self, sight: &Sight, stamps: &mut Vec<Stamp>) {
        let [x, y] = centre(self.cell);
        let is_pip = sight.shows_fish() && sight.detail() == Detail::Small && !sight.numbered;
        let (at, side) = if sight.shows_fish() {
            stamps.push(self.body(sight));
            let side = if is_pip { 0.3 } else { sight.badge() };
            ([x - 0.49 + side / 2.0, y + 0.49 - side / 2.0], side)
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
        if is_pip {
            return;
        }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Grid;

    #[test]
    fn in_a_small_cell_a_badge_leaves_most_of_its_fish_in_view_and_keeps_its_shape() {
        for numbered in [false, true] {
            let sight = Sight::whole(&Grid::filled(1, 1, ()), 25.0);
            let badges = [1, 2, 3].map(|size| {
                let mut stamps = Vec::new();
                let fish = FishPose::new(Cell::default(), size, 2);
                fish.draw(
                    &Sight {
                        numbered,
                        ..sight.clone()
                    },
                    &mut stamps,
                );
                assert!(stamps[1].size[1] < stamps[0].size[1] * 0.65);
                assert_eq!(stamps.len(), 2 + usize::from(numbered));
                stamps[1].drawing
            });
            assert_eq!(
                badges,
                [Drawing::FoodBadge, Drawing::DoorBadge, Drawing::WallBadge]
            );
        }
    }
}
