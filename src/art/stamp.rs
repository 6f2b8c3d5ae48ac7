//! One drawing at one place on a board.

use super::{Colour, Drawing, palette};
use crate::rules::Cell;

/// `[x, y]` in cells from the board's top left corner, with `y` growing downwards.
pub type Point = [f32; 2];

pub fn centre(cell: Cell) -> Point {
    [cell.col as f32 + 0.5, cell.row as f32 + 0.5]
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp {
    pub drawing: Drawing,
    /// The position of the drawing's middle.
    pub at: Point,
    /// The width and height in cells. A negative width mirrors the drawing.
    pub size: [f32; 2],
    /// The clockwise rotation, in radians.
    pub angle: f32,
    /// A colour that multiplies the drawing's own.
    pub tint: Colour,
}

impl Stamp {
    pub fn new(drawing: Drawing, at: Point) -> Self {
        Self {
            drawing,
            at,
            size: [1.0; 2],
            angle: 0.0,
            tint: palette::WHITE,
        }
    }

    pub fn on(drawing: Drawing, cell: Cell) -> Self {
        Self::new(drawing, centre(cell))
    }

    /// Returns a plain rectangle between two opposite corners.
    pub fn rectangle(from: Point, to: Point, colour: Colour) -> Self {
        let middle = [(from[0] + to[0]) / 2.0, (from[1] + to[1]) / 2.0];
        Self::new(Drawing::Square, middle)
            .stretched((to[0] - from[0]).abs(), (to[1] - from[1]).abs())
            .tinted(colour)
    }

    pub fn scaled(self, scale: f32) -> Self {
        self.stretched(scale, scale)
    }

    pub fn stretched(mut self, x: f32, y: f32) -> Self {
        self.size = [self.size[0] * x, self.size[1] * y];
        self
    }

    pub fn shifted(mut self, x: f32, y: f32) -> Self {
        self.at = [self.at[0] + x, self.at[1] + y];
        self
    }

    pub fn turned(mut self, angle: f32) -> Self {
        self.angle += angle;
        self
    }

    pub fn tinted(mut self, tint: Colour) -> Self {
        self.tint = tint;
        self
    }

    pub fn faded(self, opacity: f32) -> Self {
        self.tinted(self.tint.faded(opacity))
    }

    /// Returns where a point of the drawing, given from `-0.5` to `0.5` across it, is on the board.
    #[inline]
    pub fn place(&self, [x, y]: Point) -> Point {
        let (x, y) = (x * self.size[0], y * self.size[1]);
        if self.angle == 0.0 {
            return [self.at[0] + x, self.at[1] + y];
        }
        let (sin, cos) = self.angle.sin_cos();
        [
            self.at[0] + x * cos - y * sin,
            self.at[1] + x * sin + y * cos,
        ]
    }
}

/// Returns `number` centred on `at`, in digits `size` cells high, shrunk if need be to fit `width`.
pub fn numeral(
    number: usize,
    at: Point,
    size: f32,
    width: f32,
    colour: Colour,
) -> impl Iterator<Item = Stamp> {
    const PITCH: f32 = 0.56;
    let digits = number.checked_ilog10().unwrap_or(0) + 1;
    let size = size.min(width / (digits as f32 * PITCH));
    (0..digits).map(move |place| {
        let digit = (number / 10usize.pow(place) % 10) as u8;
        let from_middle = (digits - 1) as f32 / 2.0 - place as f32;
        Stamp::new(Drawing::Digit(digit), at)
            .scaled(size)
            .shifted(from_middle * size * PITCH, 0.0)
            .tinted(colour)
    })
}

/// Returns a place in an order in Roman numerals, so that it is not taken for a size. One that would
/// be too long to read is given in digits.
pub fn roman(number: usize) -> String {
    const NUMERALS: [&str; 12] = [
        "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII",
    ];
    let letters = NUMERALS.get(number.wrapping_sub(1));
    letters.map_or_else(|| number.to_string(), |&letters| letters.to_owned())
}

/// Returns the [`roman`] form of `number` in white, `height` cells high and at most `width` wide.
pub fn roman_numeral(number: usize, at: Point, height: f32, width: f32) -> Vec<Stamp> {
    let letters = roman(number);
    if letters.starts_with(char::is_numeric) {
        return numeral(number, at, height * 1.3, width, palette::WHITE).collect();
    }
    // Each letter is its width, and its strokes as their offsets and slants.
    let letters = letters.chars().map(|letter| match letter {
        'I' => (0.46, &[(0.0, 0.0)][..]),
        'V' => (0.95, &[(-0.15, -0.3), (0.15, 0.3)][..]),
        _ => (0.95, &[(0.0, -0.5), (0.0, 0.5)][..]),
    });
    let whole: f32 = letters.clone().map(|(width, _)| width).sum();
    let unit = height.min(width / whole);
    let (mut stamps, mut left) = (Vec::new(), -whole / 2.0);
    for (width, strokes) in letters {
        stamps.extend(strokes.iter().map(|&(aside, slant)| {
            let stroke = Stamp::new(Drawing::Square, at).stretched(unit * 0.26, height);
            stroke
                .shifted((left + width / 2.0 + aside) * unit, 0.0)
                .turned(slant * unit / height)
        }));
        left += width;
    }
    stamps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_numeral_reads_left_to_right_and_keeps_to_its_width() {
        let mut digits: Vec<Stamp> = numeral(120, [0.0; 2], 1.0, 0.84, palette::INK).collect();
        digits.sort_by(|a, b| a.at[0].total_cmp(&b.at[0]));
        let drawings: Vec<Drawing> = digits.iter().map(|stamp| stamp.drawing).collect();
        assert_eq!(drawings, [1, 2, 0].map(Drawing::Digit));
        assert!((digits[0].size[1] - 0.5).abs() < 1e-6);
    }
}
