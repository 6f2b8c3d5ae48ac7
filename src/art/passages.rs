//! Currents, gaps and gates.

use std::f32::consts::PI;

use super::drawing::angle;
use super::{Detail, Drawing, Sight, Stamp, centre, numeral, palette};
use crate::rules::{Cell, Dir, Gate, Shark, Tile};

/// The drawn state of one passage.
#[derive(Clone, Copy, Debug)]
pub struct PassagePose {
    pub cell: Cell,
    pub tile: Tile,
    /// How open a gap or gate looks, from 0 (the shark is kept out) to 1 (it is let in).
    pub openness: f32,
    /// How many cells a current has flowed, or `None` if it is not animated.
    pub flowed: Option<f32>,
}

impl PassagePose {
    /// Returns the passage at rest, as `shark` finds it.
    pub fn new(cell: Cell, tile: Tile, shark: &Shark) -> Self {
        Self {
            cell,
            tile,
            openness: f32::from(shark.meets(tile).is_passable()),
            flowed: None,
        }
    }

    pub fn draw(&self, sight: &Sight, stamps: &mut Vec<Stamp>) {
        match self.tile {
            Tile::Current(dir) => self.current(dir, sight, stamps),
            Tile::Gap(size) => self.gap(size, sight, stamps),
            Tile::Gate(gate) => self.gate(gate, stamps),
            Tile::Water | Tile::Deep | Tile::Rock | Tile::Fish(_) => {}
        }
    }

    fn current(&self, dir: Dir, sight: &Sight, stamps: &mut Vec<Stamp>) {
        let bed = Stamp::on(Drawing::CurrentBed, self.cell).turned(angle(dir));
        stamps.push(bed);
        let arrow = |along: f32, size: f32| {
            let at = bed.place([along, 0.0]);
            Stamp::new(Drawing::Flow, at).scaled(size).turned(bed.angle)
        };
        match self.flowed {
            _ if !sight.shows_fish() => stamps.push(arrow(0.0, 0.82)),
            None => stamps.extend([arrow(-0.2, 0.5), arrow(0.2, 0.5)]),
            // Each arrow swells as it comes in and dwindles as it goes, and so stays in its cell.
            Some(flowed) => stamps.extend([0.0, 0.5].map(|lead| {
                let part = (flowed + lead).fract();
                arrow(
                    (part - 0.5) * 0.86,
                    0.54 * (part * PI).sin().max(0.0).sqrt(),
                )
            })),
        }
    }

    fn gap(&self, size: u8, sight: &Sight, stamps: &mut Vec<Stamp>) {
        let closed = 1.0 - self.openness;
        let shudder = 1.0 + 0.16 * (closed * PI).sin();
        let stone = |drawing| Stamp::on(drawing, self.cell).scaled(shudder);
        // A gap too small to show its stones is a ring or a dark block, with room for its size.
        if sight.detail() > Detail::Badges {
            stamps.extend((closed < 1.0).then(|| stone(Drawing::Gap)));
            stamps.extend((closed > 0.0).then(|| stone(Drawing::TightGap).faded(closed)));
        } else if closed < 0.5 {
            let ring = stone(Drawing::Disc);
            stamps.extend([ring.scaled(1.1).tinted(palette::VIOLET), ring.scaled(0.84)]);
        } else {
            stamps.push(stone(Drawing::Tile).tinted(palette::PLUM));
        }
        let ink = palette::INK.towards(palette::WHITE, closed.round());
        let height = match sight.detail() {
            Detail::Large => 0.42,
            Detail::Medium => 0.48,
            Detail::Small => 0.58,
            Detail::Badges | Detail::Map => 0.78,
        };
        stamps.extend(numeral(size.into(), centre(self.cell), height, 1.0, ink));
    }

    fn gate(&self, gate: Gate, stamps: &mut Vec<Stamp>) {
        /// How far the leaf's hinge is from the middle of its drawing.
        const HINGE: f32 = 42.0 / 128.0;
        let width = 1.0 - 0.82 * self.openness;
        for side in [1.0, -1.0] {
            let leaf = Stamp::on(Drawing::GateLeaf(gate), self.cell).stretched(side * width, 1.0);
            stamps.push(leaf.shifted(-side * HINGE * (1.0 - width), 0.0));
        }
        stamps.push(Stamp::on(Drawing::GateFrame(gate), self.cell));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Grid;

    fn drawn(tile: Tile, meals: usize, scale: f32, plain: bool) -> Vec<Stamp> {
        let (cell, mut stamps) = (Cell::default(), Vec::new());
        let mut shark = Shark::new(cell, 2);
        (0..meals).for_each(|_| _ = shark.eat());
        let sight = Sight::whole(&Grid::filled(1, 1, ()), scale);
        PassagePose::new(cell, tile, &shark).draw(&Sight { plain, ..sight }, &mut stamps);
        stamps
    }

    #[test]
    fn what_decides_a_step_shows_by_shape_in_every_view() {
        for (scale, plain) in [(8.0, false), (24.0, false), (90.0, false), (90.0, true)] {
            let shape = |tile, meals| {
                let stamps = drawn(tile, meals, scale, plain).into_iter();
                stamps
                    .map(|stamp| stamp.tinted(palette::WHITE))
                    .collect::<Vec<_>>()
            };
            let [open, shut] = Gate::ALL.map(Tile::Gate);
            assert_ne!(shape(open, 0), shape(shut, 0));
            assert_ne!(shape(open, 0), shape(open, 1));
            assert_eq!(shape(Tile::Gap(2), 0), shape(Tile::Gap(2), 1));
            assert_ne!(shape(Tile::Gap(2), 1), shape(Tile::Gap(2), 2));
            assert_ne!(shape(Tile::Gap(2), 0), shape(Tile::Gap(3), 0));
            let [up, down] = [Dir::Up, Dir::Down].map(Tile::Current);
            assert_ne!(shape(up, 0), shape(down, 0));
        }
    }

    #[test]
    fn each_family_of_gates_keeps_its_own_drawings_through_the_tides() {
        let parts = |gate, meals| {
            let stamps = drawn(Tile::Gate(gate), meals, 64.0, false).into_iter();
            stamps.map(|stamp| stamp.drawing).collect::<Vec<_>>()
        };
        for gate in Gate::ALL {
            assert_eq!(parts(gate, 0), parts(gate, 1));
        }
        let others = parts(Gate::Shut, 0);
        assert!(parts(Gate::Open, 1).iter().all(|it| !others.contains(it)));
    }
}
