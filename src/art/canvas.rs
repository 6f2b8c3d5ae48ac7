//! Stamps painted in software, with no GPU.

use std::ops::Range;

use resvg::tiny_skia::{
    Color, FillRule, FilterQuality, Paint, PathBuilder, Pattern, Pixmap, PixmapPaint, Rect,
    SpreadMode, Transform,
};
use rustc_hash::FxHashMap;

use super::{Colour, Drawing, Point, Ribbon, Stamp, palette};
use crate::rules::{Cell, Grid};

/// Paints stamps on pixmaps, keeping each drawing's pixels for the next time.
pub struct Canvas {
    /// Pixels to a cell.
    scale: f32,
    /// The pixel at the board's top left corner.
    origin: Point,
    drawn: FxHashMap<(Drawing, [u32; 2], Colour), Option<Pixmap>>,
}

impl Canvas {
    pub fn new(scale: f32, origin: Point) -> Self {
        Self {
            scale,
            origin,
            drawn: FxHashMap::default(),
        }
    }

    pub fn paint(&mut self, pixmap: &mut Pixmap, stamps: impl IntoIterator<Item = Stamp>) {
        for stamp in stamps {
            let size = stamp.size.map(|cells| cells.abs() * self.scale);
            let [x, y] = [0, 1].map(|axis| self.origin[axis] + stamp.at[axis] * self.scale);
            if stamp.drawing == Drawing::Square {
                fill(
                    pixmap,
                    [x - size[0] / 2.0, y - size[1] / 2.0],
                    size,
                    stamp.tint,
                );
                continue;
            }
            let size = size.map(|pixels| pixels.round() as u32);
            let drawn = self.drawn.entry((stamp.drawing, size, stamp.tint));
            let Some(drawing) = drawn.or_insert_with(|| tinted(stamp.drawing, size, stamp.tint))
            else {
                continue;
            };
            let half = size.map(|pixels| pixels as f32 / 2.0);
            // Whole pixels keep an upright drawing sharp, and let reef tiles meet exactly.
            let placed = Transform::from_translate(-half[0], -half[1])
                .post_scale(stamp.size[0].signum(), 1.0)
                .post_rotate(stamp.angle.to_degrees())
                .post_translate(
                    (x - half[0]).round() + half[0],
                    (y - half[1]).round() + half[1],
                );
            let paint = PixmapPaint {
                quality: FilterQuality::Bilinear,
                ..PixmapPaint::default()
            };
            pixmap.draw_pixmap(0, 0, drawing.as_ref(), &paint, placed, None);
        }
    }

    pub fn paint_ribbon(&mut self, pixmap: &mut Pixmap, ribbon: &Ribbon) {
        let size = ribbon.size.map(|cells| (cells * self.scale).round() as u32);
        let drawn = self.drawn.entry((ribbon.drawing, size, ribbon.tint));
        let Some(drawing) = drawn.or_insert_with(|| tinted(ribbon.drawing, size, ribbon.tint))
        else {
            return;
        };
        let place = |at: Point| [0, 1].map(|axis| self.origin[axis] + at[axis] * self.scale);
        let (pitch, height) = (
            size[0] as f32 / (ribbon.ribs.len() - 1) as f32,
            size[1] as f32,
        );
        for (nth, pair) in ribbon.ribs.windows(2).enumerate() {
            let (left, right) = (nth as f32 * pitch, (nth + 1) as f32 * pitch);
            let from = [[left, 0.0], [left, height], [right, 0.0], [right, height]];
            let to = [pair[0][0], pair[0][1], pair[1][0], pair[1][1]].map(place);
            for corners in [[0, 1, 2], [1, 2, 3]] {
                triangle(
                    pixmap,
                    drawing,
                    corners.map(|i| from[i]),
                    corners.map(|i| to[i]),
                );
            }
        }
    }

    /// Gives each cell one opaque colour. This is far quicker than a stamp for each.
    pub fn paint_map<T>(
        &self,
        pixmap: &mut Pixmap,
        cells: &Grid<T>,
        mut colour: impl FnMut(&T) -> Colour,
    ) {
        // A cell smaller than a pixel still gets one, or a thin board could vanish.
        let spans = |axis: usize, count: usize, pixels: u32| -> Vec<Range<usize>> {
            let edge = |nth| (self.origin[axis] + nth as f32 * self.scale).round() as usize;
            let span = |nth| [edge(nth), edge(nth + 1).max(edge(nth) + 1)];
            let clipped = (0..count).map(|nth| span(nth).map(|at| at.min(pixels as usize)));
            clipped.map(|[start, end]| start..end).collect()
        };
        let xs = spans(0, cells.cols(), pixmap.width());
        let ys = spans(1, cells.rows(), pixmap.height());
        let width = pixmap.width() as usize;
        let pixels = pixmap.data_mut().as_chunks_mut::<4>().0;
        for (Cell { row, col }, value) in cells.iter() {
            let Colour(rgba) = colour(value);
            for y in ys[row].clone() {
                pixels[y * width..][xs[col].clone()].fill(rgba);
            }
        }
    }
}

/// Paints the triangle `from` of `drawing` over the triangle `to`, unless either has no area.
fn triangle(pixmap: &mut Pixmap, drawing: &Pixmap, from: [Point; 3], to: [Point; 3]) -> Option<()> {
    let basis = |[[x, y], [x1, y1], [x2, y2]]: [Point; 3]| {
        Transform::from_row(x1 - x, y1 - y, x2 - x, y2 - y, x, y)
    };
    let placed = basis(to).pre_concat(basis(from).invert()?);
    let paint = Paint {
        shader: Pattern::new(
            drawing.as_ref(),
            SpreadMode::Pad,
            FilterQuality::Bilinear,
            1.0,
            placed,
        ),
        // Smoothed edges would show as seams between neighbours.
        anti_alias: false,
        ..Paint::default()
    };
    let mut path = PathBuilder::new();
    path.move_to(to[0][0], to[0][1]);
    to[1..].iter().for_each(|&[x, y]| path.line_to(x, y));
    pixmap.fill_path(
        &path.finish()?,
        &paint,
        FillRule::Winding,
        Transform::identity(),
        None,
    );
    Some(())
}

fn fill(pixmap: &mut Pixmap, [x, y]: Point, [width, height]: [f32; 2], colour: Colour) {
    let mut paint = Paint {
        anti_alias: false,
        ..Paint::default()
    };
    paint.set_color(colour.into());
    if let Some(rect) = Rect::from_ltrb(
        x.round(),
        y.round(),
        (x + width).round(),
        (y + height).round(),
    ) {
        pixmap.fill_rect(rect, &paint, Transform::identity(), None);
    }
}

fn tinted(drawing: Drawing, [width, height]: [u32; 2], tint: Colour) -> Option<Pixmap> {
    let mut pixmap = drawing.pixels(width, height, 0)?;
    if tint != palette::WHITE {
        let [red, green, blue, alpha] = tint.0.map(u32::from);
        let factors = [red * alpha, green * alpha, blue * alpha, 255 * alpha];
        for (channel, factor) in pixmap.data_mut().iter_mut().zip(factors.iter().cycle()) {
            *channel = (u32::from(*channel) * factor / (255 * 255)) as u8;
        }
    }
    Some(pixmap)
}

impl From<Colour> for Color {
    fn from(Colour([red, green, blue, alpha]): Colour) -> Self {
        Color::from_rgba8(red, green, blue, alpha)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_map_fills_the_pixels_that_a_stamp_for_each_cell_would() {
        let colours = Grid::from_fn(5, 7, |cell| {
            Colour([cell.row as u8, cell.col as u8, 9, 255])
        });
        for (scale, origin) in [(2.0, [3.0, 1.0]), (0.375, [4.0, 4.0]), (5.0, [-2.0, 6.0])] {
            let [mut map, mut stamped] = [(); 2].map(|()| Pixmap::new(24, 24).unwrap());
            let mut canvas = Canvas::new(scale, origin);
            canvas.paint_map(&mut map, &colours, |&colour| colour);
            let squares = colours
                .iter()
                .map(|(cell, &colour)| Stamp::on(Drawing::Square, cell).tinted(colour));
            canvas.paint(&mut stamped, squares);
            assert!(map == stamped, "at {scale} pixels a cell");
        }
    }
}
