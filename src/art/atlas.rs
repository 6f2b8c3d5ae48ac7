//! Drawings as the pixels a GPU wants: singly, or all of a board's in one texture.

use std::sync::LazyLock;

use resvg::tiny_skia::Pixmap;
use rustc_hash::FxHashMap;

use super::{Colour, Drawing, Water, palette};

/// sRGB pixels whose colour is not multiplied by their opacity.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<[u8; 4]>,
}

impl Bitmap {
    pub fn of_drawing(drawing: Drawing, width: u32, height: u32, margin: u32) -> Option<Self> {
        let edge = if drawing.is_white() {
            palette::WHITE
        } else {
            palette::INK
        };
        Some(Self::of_pixmap(
            &drawing.pixels(width, height, margin)?,
            edge,
        ))
    }

    /// Clear pixels take the colour `edge`, which filtering blends into the outline beside them.
    pub fn of_pixmap(pixmap: &Pixmap, edge: Colour) -> Self {
        let pixels = pixmap.pixels().iter().map(|pixel| match pixel.alpha() {
            0 => edge.faded(0.0).0,
            _ => {
                let pixel = pixel.demultiply();
                [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]
            }
        });
        Self {
            width: pixmap.width(),
            height: pixmap.height(),
            pixels: pixels.collect(),
        }
    }

    fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut pixels = Vec::with_capacity((width * height) as usize);
        for rows in self.pixels.chunks_exact(self.width as usize * 2) {
            let (upper, lower) = rows.split_at(self.width as usize);
            for (above, below) in upper.chunks_exact(2).zip(lower.chunks_exact(2)) {
                let mean = |i: usize| {
                    let sum = above[0][i] as u16
                        + above[1][i] as u16
                        + below[0][i] as u16
                        + below[1][i] as u16;
                    (sum / 4) as u8
                };
                let [red, green, blue, alpha] = [mean(0), mean(1), mean(2), mean(3)];
                // The GPU blends in linear light, which thins a small dark outline to nothing.
                let clear = u16::from(255 - alpha);
                let alpha = if green < 200 {
                    255 - (clear * clear / 255) as u8
                } else {
                    alpha
                };
                pixels.push([red, green, blue, alpha]);
            }
        }
        Self {
            width,
            height,
            pixels,
        }
    }
}

/// A square texture of slots. A drawing has the same place in it at every resolution, and so has
/// its like in every water, so one texture can replace another without touching any mesh.
pub struct Atlas;

/// Slots across the texture.
const SLOTS: u32 = 11;
/// A slot is this many sixteenths of a drawing wide: the rest keeps neighbours from bleeding in.
const PITCH: u32 = 18;

/// Each drawing in `water`, with the column and row of its slot.
fn slots(water: Water) -> impl Iterator<Item = (Drawing, [u32; 2])> {
    let places = (0..SLOTS * SLOTS).map(|slot| [slot % SLOTS, slot / SLOTS]);
    Drawing::on_boards(water).into_iter().zip(places)
}

static PLACES: LazyLock<FxHashMap<Drawing, [u32; 2]>> =
    LazyLock::new(|| Water::ALL.iter().copied().flat_map(slots).collect());

impl Atlas {
    /// The pixels to a cell that sheets are made in.
    pub const RESOLUTIONS: [u32; 5] = [64, 96, 144, 224, 320];
    pub const MIP_LEVELS: u32 = 4;

    /// The top left and bottom right of a drawing, as fractions of the texture.
    #[inline]
    pub fn corners(drawing: Drawing) -> [[f32; 2]; 2] {
        let [col, row] = PLACES.get(&drawing).copied().unwrap_or([SLOTS - 1; 2]);
        let at = |slot: u32, inset: u32| (slot * PITCH + inset) as f32 / (SLOTS * PITCH) as f32;
        [
            [at(col, 1), at(row, 1)],
            [at(col, PITCH - 1), at(row, PITCH - 1)],
        ]
    }

    /// The texture at one of [`Atlas::RESOLUTIONS`], and then at each halving of it.
    pub fn draw(resolution: u32, water: Water) -> Vec<Bitmap> {
        let slot = resolution / 16 * PITCH;
        let side = slot * SLOTS;
        let mut pixels = vec![[0; 4]; (side * side) as usize];
        for (drawing, [col, row]) in slots(water) {
            let Some(bitmap) = Bitmap::of_drawing(drawing, resolution, resolution, resolution / 16)
            else {
                continue;
            };
            for (line, y) in bitmap
                .pixels
                .chunks_exact(bitmap.width as usize)
                .zip(row * slot..)
            {
                pixels[(y * side + col * slot) as usize..][..line.len()].copy_from_slice(line);
            }
        }
        let texture = Bitmap {
            width: side,
            height: side,
            pixels,
        };
        let mut levels = vec![texture];
        for level in 1..Self::MIP_LEVELS as usize {
            levels.push(levels[level - 1].halved());
        }
        levels
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_drawing_is_found_where_its_corners_say() {
        let levels = Atlas::draw(64, Water::Kelp);
        let texture = &levels[0];
        for drawing in Drawing::on_boards(Water::Kelp) {
            let [from, to] = Atlas::corners(drawing)
                .map(|at| at.map(|v| (v * texture.width as f32).round() as u32));
            let side = to[0] - from[0];
            let alone = Bitmap::of_drawing(drawing, side, side, side / 16).unwrap();
            let middle = |bitmap: &Bitmap, [x, y]: [u32; 2]| {
                bitmap.pixels[((y + side / 2) * bitmap.width + x) as usize..][..side as usize]
                    .to_vec()
            };
            assert_eq!(
                middle(texture, from),
                middle(&alone, [side / 16; 2]),
                "{drawing:?}"
            );
        }
        assert_eq!(levels[3].pixels.len() * 64, texture.pixels.len());
    }
}
