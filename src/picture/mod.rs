//! Hunts as pictures: thumbnails, a still of a whole hunt, and an animated GIF.

mod animation;
mod error;
mod gif_writer;
mod painter;
mod request;

use resvg::tiny_skia::Pixmap;

use crate::art::overlay::Overlay;
use crate::art::{Bitmap, lettering, palette};
use crate::control::Control;
use crate::level::Level;
use crate::rules::{Outcome, Sea, Survey};
use crate::text::{Language, explain};
pub use error::PictureError;
use painter::BoardPainter;
pub use request::{Format, Request};

/// Whether this machine has fonts for `language`.
pub fn has_fonts_for(language: &Language) -> bool {
    lettering::can_draw(&language.name())
}

/// The file's bytes.
pub fn draw(start: &Sea, request: Request, control: &Control) -> Result<Vec<u8>, PictureError> {
    let hunt = Outcome::of(start);
    control.checkpoint(1, 20)?;
    let mut painter =
        BoardPainter::captioned(start).ok_or_else(|| PictureError::encoding("no room"))?;
    let bytes = match request.format {
        Format::Gif => animation::gif(&mut painter, &hunt, request, &control.stage(0.05..1.0))?,
        Format::Png => {
            control.checkpoint(1, 3)?;
            let pixmap = still(&mut painter, &hunt, request);
            control.checkpoint(2, 3)?;
            pixmap.encode_png().map_err(PictureError::encoding)?
        }
    };
    control.finish();
    Ok(bytes)
}

fn still(painter: &mut BoardPainter, hunt: &Outcome, request: Request) -> Pixmap {
    let sea = hunt.sea_at(request.second.unwrap_or(0));
    let mut overlay = Overlay::default();
    let (status, sentence) = if request.search {
        let survey = Survey::of(&sea);
        overlay.search(painter.sight(), &survey, survey.rings());
        (explain::status(&sea), Some(explain::choice(&survey)))
    } else if request.second.is_some() {
        overlay.route(
            painter.sight(),
            sea.shark().cell,
            hunt.route_from(sea.seconds()),
        );
        (explain::status(&sea), None)
    } else {
        overlay.hunt(painter.sight(), hunt);
        (explain::total(hunt), None)
    };
    let mut pixmap = painter.scene(&sea, &overlay, painter.resting_shark(&sea));
    painter.caption(&mut pixmap, request.language, &status, sentence.as_ref());
    pixmap
}

/// The level's board and goals, in a square of `side` pixels.
pub fn thumbnail(level: &Level, side: u32) -> Option<Bitmap> {
    let start = level.start();
    let mut painter = BoardPainter::square(start, side)?;
    let mut overlay = Overlay::default();
    for goal in level.challenge.goals() {
        overlay.goal(painter.sight(), goal);
    }
    let pixmap = painter.scene(start, &overlay, painter.resting_shark(start));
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
    fn a_picture_reports_progress_and_can_be_cancelled() {
        for format in [Format::Gif, Format::Png] {
            let control = Control::default();
            let result = || draw(&sea(&["S1"]), request(format, false), &control);
            assert!(result().is_ok());
            assert_eq!(control.progress(), 1.0);
            control.cancel();
            assert!(matches!(result(), Err(PictureError::Cancelled)));
        }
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
