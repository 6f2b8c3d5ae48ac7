//! One board, laid out on a picture and ready to be painted at any second.

use resvg::tiny_skia::Pixmap;
use rustc_hash::FxHashMap;

use crate::art::fish::{FishPose, sisters_fin};
use crate::art::overlay::Overlay;
use crate::art::passages::PassagePose;
use crate::art::shark::SharkPose;
use crate::art::{Canvas, Detail, Habitat, Ribbon, Sight, Stamp, lettering, palette, terrain};
use crate::level::Level;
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
    /// The parts of the picture that are the same at every second.
    background: Pixmap,
}

/// The hunters, and their mother if she has come.
pub struct Sharks {
    pub poses: Vec<SharkPose>,
    pub mother: Option<Ribbon>,
}

impl Sharks {
    pub fn resting(sea: &Sea) -> Self {
        let pose = |(by, shark)| SharkPose::resting(sea.board(), by, shark, None);
        Self {
            poses: sea.hunters().present().map(pose).collect(),
            mother: None,
        }
    }
}

impl BoardPainter {
    /// Lays out a board with rulers, and room under it for a `list` of some height and two lines.
    pub fn captioned(start: &Sea, habitat: Habitat, list: f32) -> Option<Self> {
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
        let sight = Sight {
            habitat,
            ..Sight::whole(board, scale)
        };
        let mut painter = Self::new(start, sight, Canvas::new(scale, origin), background);
        let mut rulers = Overlay::default();
        let strip = RULER / scale;
        rulers.rulers(&painter.sight, [-terrain::RIM - strip; 2], strip);
        painter.canvas.paint(&mut painter.background, rulers.over);
        Some(painter)
    }

    /// Paints a level's board and goals in the middle of a transparent square.
    pub fn unsolved(level: &Level, side: u32, numbered: bool) -> Option<Pixmap> {
        let (start, habitat) = (level.start(), Habitat::named(&level.habitat));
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
        let sight = Sight {
            habitat,
            numbered,
            ..Sight::whole(start.board(), drawn_as)
        };
        let blank = Pixmap::new(side, side)?;
        let mut painter = Self::new(start, sight, Canvas::new(scale, origin), blank);
        let mut overlay = Overlay::default();
        for goal in level.challenge.goals() {
            overlay.goal(painter.sight(), goal);
        }
        Some(painter.scene(start, &overlay, &Sharks::resting(start)))
    }

    fn new(start: &Sea, sight: Sight, mut canvas: Canvas, mut background: Pixmap) -> Self {
        let board = start.board();
        let extent = [board.cols() as f32, board.rows() as f32];
        let tile = |cell| start.tile(cell);
        canvas.paint(
            &mut background,
            terrain::rim(board.rows(), board.cols(), &sight),
        );
        canvas.paint(
            &mut background,
            [Stamp::rectangle([0.0; 2], extent, terrain::floor(&sight))],
        );
        if sight.detail() > Detail::Map {
            canvas.paint(
                &mut background,
                terrain::tiles(&sight.region, board.rows(), &sight, tile),
            );
            canvas.paint(
                &mut background,
                terrain::reefs(&sight.region, sight.habitat, tile),
            );
        }
        Self {
            sight,
            canvas,
            background,
        }
    }

    pub fn sight(&self) -> &Sight {
        &self.sight
    }

    /// Paints the sea with its overlay and sharks, layered as they are in the window.
    pub fn scene(&mut self, sea: &Sea, overlay: &Overlay, sharks: &Sharks) -> Pixmap {
        let (mut stamps, shark) = (Vec::new(), sea.shark());
        let is_map = self.sight.detail() == Detail::Map;
        let mut pixmap = self.background.clone();
        if is_map {
            let mut known = FxHashMap::default();
            let colour = |&tile: &_| {
                *known.entry(tile).or_insert_with(|| {
                    terrain::map_colour(tile, shark.meets(tile), self.sight.habitat)
                })
            };
            self.canvas.paint_map(&mut pixmap, sea.board(), colour);
        }
        let passages = sea.board().iter().take_while(|_| !is_map);
        for (cell, &tile) in passages.filter(|(_, tile)| tile.is_passage()) {
            PassagePose::new(cell, tile, &shark).draw(&self.sight, &mut stamps);
        }
        let mut poses = sharks.poses.clone();
        if let [shark, sister] = &mut poses[..] {
            shark.make_room_for(sister);
            sister.make_room_for(shark);
        }
        // The sister lies behind the shark.
        poses.reverse();
        stamps.extend(poses.iter().filter_map(SharkPose::plate));
        stamps.extend(&overlay.under);
        let mut fish = Vec::new();
        for (cell, size) in sea.board().fish().take_while(|_| !is_map) {
            FishPose::new(cell, size, shark.size).draw(&self.sight, &mut fish);
        }
        if let Some(sister) = sea.sister() {
            let fin = |(cell, &tile)| sisters_fin(cell, tile, sister.size, &self.sight);
            fish.extend(sea.board().iter().filter_map(fin));
        }
        if self.sight.detail() <= Detail::Badges {
            stamps.append(&mut fish);
        }
        stamps.extend(poses.iter().flat_map(|pose| pose.halo(&self.sight)));
        self.canvas.paint(&mut pixmap, stamps);
        let bodies: Vec<_> = poses.iter().map(|pose| pose.body(&self.sight)).collect();
        for ribbon in sharks.mother.iter().chain(&bodies) {
            self.canvas.paint_ribbon(&mut pixmap, ribbon);
        }
        let mut over = [&fish[..], &overlay.over].concat();
        for (pose, body) in poses.iter().zip(&bodies) {
            over.extend(pose.badge(body, &self.sight));
        }
        self.canvas.paint(&mut pixmap, over);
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
