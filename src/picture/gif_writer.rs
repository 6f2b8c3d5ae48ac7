//! Frames written as a looping GIF, with one palette and only the pixels that change.

use std::mem;

use gif::{Encoder, Frame, Repeat};
use resvg::tiny_skia::{Pixmap, PremultipliedColorU8};
use rustc_hash::FxHashMap;

use super::PictureError;

type Rgb = [u8; 3];

/// The palette's last entry stands for "as in the frame before".
const UNCHANGED: u8 = 255;

pub struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    palette: Vec<Rgb>,
    nearest: FxHashMap<Rgb, u8>,
    /// What a viewer is showing after the frames so far.
    shown: Vec<u8>,
    previous: Option<Pixmap>,
}

impl GifWriter {
    /// Starts a GIF. `samples` are typical frames, which set the size and the palette.
    pub fn new(samples: &[Pixmap]) -> Result<Self, PictureError> {
        let (width, height) = samples
            .first()
            .map_or((1, 1), |frame| (frame.width(), frame.height()));
        let palette = commonest_colours(samples);
        let mut table = palette.concat();
        table.resize(256 * 3, 0);
        let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &table)
            .map_err(PictureError::encoding)?;
        encoder
            .set_repeat(Repeat::Infinite)
            .map_err(PictureError::encoding)?;
        Ok(Self {
            encoder,
            palette,
            nearest: FxHashMap::default(),
            shown: vec![UNCHANGED; (width * height) as usize],
            previous: None,
        })
    }

    /// Adds a frame that stays for `delay` hundredths of a second.
    pub fn add(&mut self, pixmap: Pixmap, delay: u16) -> Result<(), PictureError> {
        let mut buffer = vec![UNCHANGED; self.shown.len()];
        let before = self.previous.as_ref().map_or(&[][..], Pixmap::pixels);
        for (at, pixel) in pixmap.pixels().iter().enumerate() {
            if before.get(at) == Some(pixel) {
                continue;
            }
            let rgb = rgb(pixel);
            let index = *self.nearest.entry(rgb).or_insert_with(|| {
                let distances = self.palette.iter().map(|&entry| distance(entry, rgb));
                distances
                    .zip(0..UNCHANGED)
                    .min()
                    .map_or(0, |(_, index)| index)
            });
            if mem::replace(&mut self.shown[at], index) != index {
                buffer[at] = index;
            }
        }
        let frame = Frame {
            delay,
            transparent: Some(UNCHANGED),
            ..cropped(&buffer, pixmap.width() as usize)
        };
        self.previous = Some(pixmap);
        self.encoder
            .write_frame(&frame)
            .map_err(PictureError::encoding)
    }

    /// Returns how many bytes have been written. Finishing adds one more.
    pub fn written(&self) -> usize {
        self.encoder.get_ref().len()
    }

    pub fn finish(self) -> Result<Vec<u8>, PictureError> {
        self.encoder.into_inner().map_err(PictureError::encoding)
    }
}

/// Returns the smallest frame that holds every change. Compressing the rest would be slow.
fn cropped(pixels: &[u8], width: usize) -> Frame<'static> {
    let is_change = |&index: &u8| index != UNCHANGED;
    let changes = pixels.chunks(width).enumerate().filter_map(|(y, row)| {
        Some([
            row.iter().position(is_change)?,
            y,
            row.iter().rposition(is_change)?,
            y,
        ])
    });
    let [left, top, right, bottom] = changes
        .reduce(|all, row| [all[0].min(row[0]), all[1], all[2].max(row[2]), row[3]])
        .unwrap_or_default();
    let rows = pixels.chunks(width).take(bottom + 1).skip(top);
    Frame {
        left: left as u16,
        top: top as u16,
        width: (right + 1 - left) as u16,
        height: (bottom + 1 - top) as u16,
        buffer: rows
            .map(|row| &row[left..=right])
            .collect::<Vec<_>>()
            .concat()
            .into(),
        ..Frame::default()
    }
}

/// Returns the length and colour of each run of equal pixels.
fn runs(pixmap: &Pixmap) -> impl Iterator<Item = (usize, Rgb)> {
    let runs = pixmap.pixels().chunk_by(|a, b| a == b);
    runs.map(|run| (run.len(), rgb(&run[0])))
}

fn rgb(pixel: &PremultipliedColorU8) -> Rgb {
    [pixel.red(), pixel.green(), pixel.blue()]
}

/// Chooses the palette. The art is mostly flat, so the commonest colours are kept exactly. Each
/// rarer one must be further from those already kept, which leaves room for small bright details.
fn commonest_colours(samples: &[Pixmap]) -> Vec<Rgb> {
    let mut counts = FxHashMap::<Rgb, usize>::default();
    for (run, rgb) in samples.iter().flat_map(runs) {
        *counts.entry(rgb).or_default() += run;
    }
    let mut ranked: Vec<(usize, Rgb)> = counts.into_iter().map(|(rgb, n)| (n, rgb)).collect();
    ranked.sort_unstable_by(|a, b| b.cmp(a));

    let mut palette: Vec<Rgb> = Vec::new();
    for (_, rgb) in ranked {
        let apart = (palette.len() * palette.len() / 64) as u32;
        if palette.len() < UNCHANGED.into()
            && palette.iter().all(|&kept| distance(kept, rgb) > apart)
        {
            palette.push(rgb);
        }
    }
    palette
}

fn distance(a: Rgb, b: Rgb) -> u32 {
    (0..3).map(|i| u32::from(a[i].abs_diff(b[i])).pow(2)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_viewer_shows_each_frame_as_it_was_drawn() {
        let frames = [&[][..], &[6, 13], &[6, 13], &[0, 13], &[19]].map(|lit| {
            let mut pixmap = Pixmap::new(5, 4).unwrap();
            for (at, pixel) in pixmap.data_mut().chunks_mut(4).enumerate() {
                pixel.copy_from_slice(&[if lit.contains(&at) { 200 } else { 0 }, 9, 9, 255]);
            }
            pixmap
        });
        let mut writer = GifWriter::new(&frames).unwrap();
        for frame in frames.clone() {
            writer.add(frame, 1).unwrap();
        }
        let bytes = writer.finish().unwrap();

        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let (mut decoder, mut screen) = (options.read_info(&bytes[..]).unwrap(), [[0; 4]; 20]);
        for drawn in frames {
            let frame = decoder.read_next_frame().unwrap().unwrap();
            let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
            let pixels = frame.buffer.as_chunks().0.iter().enumerate();
            for (at, &pixel) in pixels.filter(|(_, pixel)| pixel[3] > 0) {
                screen[(top + at / width) * 5 + left + at % width] = pixel;
            }
            assert_eq!(screen.as_flattened(), drawn.data());
        }
    }
}
