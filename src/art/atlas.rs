//! Drawings as the pixels a GPU wants: singly, or all of a board's in one texture.

use std::sync::{LazyLock, OnceLock};

use resvg::tiny_skia::Pixmap;
use rustc_hash::FxHashMap;

use super::{Colour, Drawing, Habitat, Point, palette};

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

/// A square texture of slots. A drawing has the same slot at every resolution, as does its
/// counterpart in every habitat, so one texture can replace another without touching any mesh.
pub struct Atlas;

/// Slots across the texture.
const SLOTS: u32 = 11;
/// A slot is this many sixteenths of a drawing wide: the rest keeps neighbours from bleeding in.
const PITCH: u32 = 18;

/// Returns each drawing of `habitat`, with the column and row of its slot.
fn slots(habitat: Habitat) -> impl Iterator<Item = (Drawing, [u32; 2])> {
    let places = (0..SLOTS * SLOTS).map(|slot| [slot % SLOTS, slot / SLOTS]);
    Drawing::on_boards(habitat).into_iter().zip(places)
}

/// The part of a drawing that has anything in it, since software rendering pays for clear pixels too.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cutout {
    /// The top left and bottom right, from `-0.5` to `0.5` across the drawing.
    pub corners: [Point; 2],
    /// The same corners, as fractions of the texture.
    pub uvs: [Point; 2],
}

impl Cutout {
    /// Room for the blur of a smaller mip level.
    const MARGIN: f32 = 0.03;

    fn of(drawing: Drawing, slot: [u32; 2]) -> Self {
        let bounds = drawing
            .bounds()
            .and_then(|bounds| bounds.outset(Self::MARGIN, Self::MARGIN));
        let corners = bounds.map_or([[0.0; 2], [1.0; 2]], |it| {
            [[it.left(), it.top()], [it.right(), it.bottom()]]
        });
        let corners = corners.map(|corner| corner.map(|part| part.clamp(0.0, 1.0)));
        let uv = |slot: u32, part: f32| {
            ((slot * PITCH + 1) as f32 + part * (PITCH - 2) as f32) / (SLOTS * PITCH) as f32
        };
        Self {
            corners: corners.map(|corner| corner.map(|part| part - 0.5)),
            uvs: corners.map(|[x, y]| [uv(slot[0], x), uv(slot[1], y)]),
        }
    }
}

/// Each drawing's slot and cutout. Cutouts are measured lazily, so unseen habitats are not loaded.
static PLACES: LazyLock<FxHashMap<Drawing, ([u32; 2], OnceLock<Cutout>)>> = LazyLock::new(|| {
    let all = Habitat::ALL.iter().copied().flat_map(slots);
    all.map(|(drawing, slot)| (drawing, (slot, OnceLock::new())))
        .collect()
});

impl Atlas {
    /// The pixels to a cell that sheets are made in.
    pub const RESOLUTIONS: [u32; 5] = [64, 96, 144, 224, 320];
    pub const MIP_LEVELS: u32 = 4;

    /// Returns where `drawing` is in the texture, or an empty cutout if it is not there.
    #[inline]
    pub fn cutout(drawing: Drawing) -> Cutout {
        PLACES
            .get(&drawing)
            .map_or_else(Cutout::default, |(slot, cutout)| {
                *cutout.get_or_init(|| Cutout::of(drawing, *slot))
            })
    }

    /// Draws the texture at one of [`Atlas::RESOLUTIONS`], followed by its smaller mip levels.
    pub fn draw(resolution: u32, habitat: Habitat) -> Vec<Bitmap> {
        let slot = resolution / 16 * PITCH;
        let side = slot * SLOTS;
        let mut pixels = vec![[0; 4]; (side * side) as usize];
        for (drawing, [col, row]) in slots(habitat) {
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
    use crate::art::Mood;

    #[test]
    fn every_drawing_lies_whole_within_its_cutout() {
        const SIDE: u32 = 64;
        for &habitat in Habitat::ALL {
            let levels = Atlas::draw(SIDE, habitat);
            let texture = &levels[0];
            assert_eq!(levels[3].pixels.len() * 64, texture.pixels.len());
            for drawing in Drawing::on_boards(habitat) {
                let Cutout {
                    corners: [from, to],
                    uvs,
                } = Atlas::cutout(drawing);
                let [left, top] = [0, 1].map(|axis| {
                    let inset = (from[axis] + 0.5) * SIDE as f32;
                    (uvs[0][axis] * texture.width as f32 - inset).round() as u32
                });
                let margin = SIDE / 16;
                let alone = Bitmap::of_drawing(drawing, SIDE, SIDE, margin).unwrap();
                for (x, y) in (0..SIDE * SIDE).map(|nth| (nth % SIDE, nth / SIDE)) {
                    let pixel = alone.pixels[((y + margin) * alone.width + x + margin) as usize];
                    let placed = texture.pixels[((top + y) * texture.width + left + x) as usize];
                    let [x, y] = [x, y].map(|at| (at as f32 + 0.5) / SIDE as f32 - 0.5);
                    let is_kept = (from[0]..to[0]).contains(&x) && (from[1]..to[1]).contains(&y);
                    assert!(pixel == placed && (is_kept || pixel[3] == 0), "{drawing:?}");
                }
            }
        }
    }

    #[test]
    fn a_slim_fish_is_cut_out_of_its_square() {
        let [[_, top], [_, bottom]] = Atlas::cutout(Drawing::Fish(1, Mood::Calm)).corners;
        assert!(bottom - top < 0.75);
    }
}
