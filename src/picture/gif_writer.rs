//! Frames written as a looping GIF, with one palette and only the pixels that change.

use gif::{Encoder, Frame, Repeat};
use resvg::tiny_skia::Pixmap;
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
}

impl GifWriter {
    /// `samples` are typical frames, which set the size and the palette.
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
        })
    }

    /// Adds a frame that stays for `delay` hundredths of a second.
    pub fn add(&mut self, pixmap: &Pixmap, delay: u16) -> Result<(), PictureError> {
        let mut buffer = Vec::with_capacity(self.shown.len());
        for (run, rgb) in runs(pixmap) {
            let index = *self.nearest.entry(rgb).or_insert_with(|| {
                let distances = self.palette.iter().map(|&entry| distance(entry, rgb));
                distances
                    .zip(0..UNCHANGED)
                    .min()
                    .map_or(0, |(_, index)| index)
            });
            for shown in &mut self.shown[buffer.len()..][..run] {
                buffer.push(if *shown == index { UNCHANGED } else { index });
                *shown = index;
            }
        }
        let frame = Frame {
            delay,
            width: pixmap.width() as u16,
            height: pixmap.height() as u16,
            transparent: Some(UNCHANGED),
            buffer: buffer.into(),
            ..Frame::default()
        };
        self.encoder
            .write_frame(&frame)
            .map_err(PictureError::encoding)
    }

    /// The bytes so far. Finishing adds one.
    pub fn written(&self) -> usize {
        self.encoder.get_ref().len()
    }

    pub fn finish(self) -> Result<Vec<u8>, PictureError> {
        self.encoder.into_inner().map_err(PictureError::encoding)
    }
}

/// The length and colour of each run of equal pixels.
fn runs(pixmap: &Pixmap) -> impl Iterator<Item = (usize, Rgb)> {
    let runs = pixmap.pixels().chunk_by(|a, b| a == b);
    runs.map(|run| (run.len(), [run[0].red(), run[0].green(), run[0].blue()]))
}

/// The art is mostly flat, so its commonest colours are kept exactly. Each rarer colour must be
/// further from those already kept, which leaves room for small bright details.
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
