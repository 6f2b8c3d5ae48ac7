//! One board, laid out on a picture and ready to be painted at any second.

use resvg::tiny_skia::Pixmap;
use rustc_hash::FxHashMap;

use crate::art::creatures::{FishPose, SharkPose};
use crate::art::overlay::Overlay;
use crate::art::passages::PassagePose;
use crate::art::{Canvas, Detail, Point, Sight, Stamp, centre, lettering, palette, terrain};
use crate::phrase::Phrase;
use crate::rules::Sea;
use crate::text::Language;

/// The most pixels that a board's longer side takes, unless that leaves a cell under two.
const BOARD: usize = 640;
const NARROWEST: f32 = 520.0;
const RULER: f32 = 22.0;
const LINE: f32 = 26.0;
/// The height of the two lines at the bottom.
pub const CAPTION: f32 = 2.0 * LINE + 6.0;

pub struct BoardPainter {
    sight: Sight,
    canvas: Canvas,
    /// All that no second changes.
    background: Pixmap,
    /// The rectangle of the board's cells.
    extent: Point,
}

impl BoardPainter {
    /// With row and column numbers, and room underneath for a `list` of some height and two lines.
    pub fn captioned(start: &Sea, list: f32) -> Option<Self> {
        let board = start.board();
        // An even scale puts the reef tiles, which straddle cells, on whole pixels.
        let scale = (BOARD / board.rows().max(board.cols()) / 2 * 2).clamp(2, 96) as f32;
        let margin = (scale * terrain::RIM + RULER + 10.0).round();
        let inner = [board.cols(), board.rows()].map(|cells| cells as f32 * scale);
        let width = (inner[0] + 2.0 * margin).max(NARROWEST);
        let height = inner[1] + 2.0 * margin - RULER + list + CAPTION;
        let mut background = Pixmap::new(width as u32, height as u32)?;
        background.fill(palette::NAVY.into());

        let origin = [((width - inner[0]) / 2.0).round(), margin];
        let mut painter = Self::new(start, scale, scale, origin, background);
        let mut rulers = Overlay::default();
        let strip = RULER / scale;
        rulers.rulers(&painter.sight, [-terrain::RIM - strip; 2], strip);
        painter.canvas.paint(&mut painter.background, rulers.over);
        Some(painter)
    }

    /// In the middle of a clear square.
    pub fn square(start: &Sea, side: u32) -> Option<Self> {
        let cells = [start.board().cols(), start.board().rows()].map(|cells| cells as f32);
        let fit = side as f32 / (cells[0].max(cells[1]) + 2.0 * terrain::RIM);
        let scale = if fit >= 4.0 {
            (fit / 2.0).floor() * 2.0
        } else {
            fit
        };
        let origin = cells.map(|cells| ((side as f32 - cells * scale) / 2.0).round());
        // Nobody reads numerals on a thumbnail, so it keeps the drawings of a larger board.
        let drawn_as = if scale >= 4.0 {
            (scale * 1.5).max(18.0)
        } else {
            scale
        };
        Some(Self::new(
            start,
            scale,
            drawn_as,
            origin,
            Pixmap::new(side, side)?,
        ))
    }

    fn new(start: &Sea, scale: f32, drawn_as: f32, origin: Point, mut background: Pixmap) -> Self {
        let board = start.board();
        let (sight, mut canvas) = (Sight::whole(board, drawn_as), Canvas::new(scale, origin));
        let extent = [board.cols() as f32, board.rows() as f32];
        let tile = |cell| start.tile(cell);
        canvas.paint(
            &mut background,
            terrain::rim(board.rows(), board.cols(), false),
        );
        canvas.paint(
            &mut background,
            [Stamp::rectangle([0.0; 2], extent, terrain::floor(false))],
        );
        if sight.detail() > Detail::Map {
            canvas.paint(
                &mut background,
                terrain::tiles(&sight.region, board.rows(), false, tile),
            );
            canvas.paint(&mut background, terrain::reefs(&sight.region, tile));
        }
        Self {
            sight,
            canvas,
            background,
            extent,
        }
    }

    pub fn sight(&self) -> &Sight {
        &self.sight
    }

    /// The board's width and height in cells.
    pub fn extent(&self) -> Point {
        self.extent
    }

    pub fn resting_shark(&self, sea: &Sea) -> Vec<Stamp> {
        let mut stamps = Vec::new();
        SharkPose::new(centre(sea.shark().cell), sea.shark().size).draw(&self.sight, &mut stamps);
        stamps
    }

    /// The sea's fish between the overlay's two layers, and then `actors`.
    pub fn scene(&mut self, sea: &Sea, overlay: &Overlay, actors: Vec<Stamp>) -> Pixmap {
        let (mut stamps, shark) = (Vec::new(), sea.shark());
        let is_map = self.sight.detail() == Detail::Map;
        let mut pixmap = self.background.clone();
        if is_map {
            let mut known = FxHashMap::default();
            let colour = |&tile: &_| {
                *known
                    .entry(tile)
                    .or_insert_with(|| terrain::map_colour(tile, shark.meets(tile)))
            };
            self.canvas.paint_map(&mut pixmap, sea.board(), colour);
        }
        let passages = sea.board().iter().take_while(|_| !is_map);
        for (cell, &tile) in passages.filter(|(_, tile)| tile.is_passage()) {
            PassagePose::new(cell, tile, &shark).draw(&self.sight, &mut stamps);
        }
        stamps.extend(&overlay.under);
        for (cell, fish) in sea.board().fish().take_while(|_| !is_map) {
            FishPose::new(cell, fish, shark.size).draw(&self.sight, &mut stamps);
        }
        stamps.extend(&overlay.over);
        stamps.extend(actors);

        self.canvas.paint(&mut pixmap, stamps);
        pixmap
    }

    pub fn caption(
        &self,
        pixmap: &mut Pixmap,
        language: &Language,
        status: &Phrase,
        sentence: Option<&Phrase>,
    ) {
        let (width, height) = (pixmap.width() as f32, pixmap.height() as f32);
        let mut line = |phrase, from_bottom: f32, size, colour| {
            let at = [width / 2.0, height - 6.0 - from_bottom * LINE];
            lettering::paint(
                pixmap,
                &language.say(phrase),
                at,
                size,
                width - 24.0,
                colour,
            );
        };
        line(status, 1.5, 17.0, palette::CREAM);
        if let Some(sentence) = sentence {
            line(sentence, 0.5, 15.0, palette::SUN);
        }
    }
}
