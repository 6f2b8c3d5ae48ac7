//! A drawing that bends.

use super::{Colour, Drawing, Point, Stamp};

/// A drawing laid along a row of ribs, which are evenly spaced in it from its left to its right.
#[derive(Clone, Debug, PartialEq)]
pub struct Ribbon {
    pub drawing: Drawing,
    /// The unbent width and height, which decide the resolution that the drawing needs.
    pub size: [f32; 2],
    /// Where the top and the bottom of each rib go.
    pub ribs: Vec<[Point; 2]>,
    pub tint: Colour,
}

impl Ribbon {
    /// Returns the middle of each rib.
    pub fn spine(&self) -> impl Iterator<Item = Point> {
        self.ribs
            .iter()
            .map(|[top, bottom]| [0, 1].map(|axis| (top[axis] + bottom[axis]) / 2.0))
    }
}

/// Makes a flat ribbon, for a drawing too large for the atlas.
impl From<Stamp> for Ribbon {
    fn from(stamp: Stamp) -> Self {
        let rib = |x| [stamp.place([x, -0.5]), stamp.place([x, 0.5])];
        Self {
            drawing: stamp.drawing,
            size: stamp.size.map(f32::abs),
            ribs: vec![rib(-0.5), rib(0.5)],
            tint: stamp.tint,
        }
    }
}
