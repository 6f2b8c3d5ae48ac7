//! Hunts as pictures: thumbnails, a still of a whole hunt, and an animated GIF.

mod animation;
mod easel;
mod gif_writer;

use resvg::tiny_skia::Pixmap;

use crate::art::overlay::Overlay;
use crate::art::{Bitmap, lettering, palette};
use crate::level::Level;
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::{Outcome, Sea, Survey};
use crate::solver::Control;
use crate::text::{Language, explain};
use easel::Easel;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Gif,
    Png,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Format::Gif => "gif",
            Format::Png => "png",
        }
    }

    pub fn of_extension(extension: &str) -> Option<Self> {
        let named = |format: &Format| format.extension().eq_ignore_ascii_case(extension);
        [Format::Gif, Format::Png].into_iter().find(named)
    }
}

/// What to draw.
#[derive(Clone, Copy)]
pub struct Request {
    pub format: Format,
    /// Whether to show the search that picks each fish.
    pub search: bool,
    /// For a PNG, the second to show. With none and no search, it shows the whole route.
    pub second: Option<usize>,
    pub language: &'static Language,
}

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("cancelled")]
    Cancelled,
    #[error("{0}")]
    Encoding(String),
}

impl PictureError {
    pub fn phrase(&self) -> Phrase {
        phrase!("picture-failed", cause = self.to_string())
    }

    fn encoding(cause: impl ToString) -> Self {
        Self::Encoding(cause.to_string())
    }
}

/// Whether this machine has fonts for `language`.
pub fn has_fonts_for(language: &Language) -> bool {
    lettering::can_draw(&language.name())
}

/// The file's bytes.
pub fn draw(start: &Sea, request: Request, control: &Control) -> Result<Vec<u8>, PictureError> {
    let hunt = Outcome::of(start);
    let mut easel = Easel::captioned(start).ok_or_else(|| PictureError::encoding("no room"))?;
    match request.format {
        Format::Gif => animation::gif(&mut easel, &hunt, request, control),
        Format::Png => {
            (still(&mut easel, &hunt, request).encode_png()).map_err(PictureError::encoding)
        }
    }
}

fn still(easel: &mut Easel, hunt: &Outcome, request: Request) -> Pixmap {
    let sea = hunt.sea_at(request.second.unwrap_or(0));
    let mut overlay = Overlay::default();
    let (status, sentence) = if request.search {
        let survey = Survey::of(&sea);
        overlay.search(easel.sight(), &survey, survey.rings());
        (explain::status(&sea), Some(explain::choice(&survey)))
    } else if request.second.is_some() {
        overlay.route(
            easel.sight(),
            sea.shark().cell,
            hunt.route_from(sea.seconds()),
        );
        (explain::status(&sea), None)
    } else {
        overlay.hunt(easel.sight(), hunt);
        (explain::total(hunt), None)
    };
    let mut pixmap = easel.scene(&sea, &overlay, easel.resting_shark(&sea));
    easel.caption(&mut pixmap, request.language, &status, sentence.as_ref());
    pixmap
}

/// The level's board and goals, in a square of `side` pixels.
pub fn thumbnail(level: &Level, side: u32) -> Option<Bitmap> {
    let start = level.start();
    let mut easel = Easel::square(start, side)?;
    let mut overlay = Overlay::default();
    for goal in level.challenge.goals() {
        overlay.goal(easel.sight(), goal);
    }
    let pixmap = easel.scene(start, &overlay, easel.resting_shark(start));
    Some(Bitmap::of_pixmap(&pixmap, palette::INK))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Draft;
    use crate::rules::testing::sea;

    fn request(format: Format, search: bool) -> Request {
        Request {
            format,
            search,
            second: None,
            language: Language::english(),
        }
    }

    fn frames(gif: &[u8]) -> usize {
        let decoder = gif::DecodeOptions::new().read_info(gif).unwrap();
        decoder.into_iter().map(Result::unwrap).count()
    }

    #[test]
    fn the_search_adds_frames_to_a_gif() {
        let start = sea(&["S..1"]);
        let [plain, searching] = [false, true].map(|search| {
            frames(&draw(&start, request(Format::Gif, search), &Control::default()).unwrap())
        });
        assert!(
            plain > 3 && searching >= plain + 3,
            "{plain} and {searching} frames"
        );
    }

    #[test]
    fn a_gif_can_be_cancelled() {
        let control = Control::default();
        control.cancel();
        let result = draw(&sea(&["S..1"]), request(Format::Gif, false), &control);
        assert!(matches!(result, Err(PictureError::Cancelled)));
    }

    #[test]
    fn a_png_shows_the_search_only_when_asked() {
        let start = sea(&["S..1"]);
        let [route, search] = [false, true].map(|search| {
            Pixmap::decode_png(
                &draw(&start, request(Format::Png, search), &Control::default()).unwrap(),
            )
            .unwrap()
        });
        assert_eq!(route.width(), search.width());
        assert_ne!(route, search);
    }

    #[test]
    fn boards_of_every_shape_have_a_thumbnail() {
        let wide = format!("S{}", "1".repeat(255));
        for rows in [&["S"][..], &[&wide], &["S", "1", "#"]] {
            let level = Level::new(Draft::of_sea(&sea(rows))).unwrap();
            let bitmap = thumbnail(&level, 96).unwrap();
            assert!(bitmap.pixels.iter().any(|pixel| pixel[3] == 255));
        }
    }
}
