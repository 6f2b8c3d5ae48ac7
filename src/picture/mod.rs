//! Hunts and races as pictures: thumbnails, a still of a whole hunt, and an animated GIF.

mod animation;
mod card;
mod challenge;
mod error;
mod frame;
mod gif_writer;
mod painter;
mod request;
mod subject;

use resvg::tiny_skia::Pixmap;

use crate::art::{Bitmap, lettering, palette};
use crate::control::Control;
use crate::level::Level;
use crate::rules::{Hunter, Outcome, Survey};
use crate::text::{Language, explain};
pub use card::card;
pub use error::PictureError;
use frame::{FrameCaption, FramePainter};
use painter::{BoardPainter, Sharks};
pub use request::{Format, Request};
pub use subject::Subject;

/// Returns whether this machine has fonts for `language`.
pub fn has_fonts_for(language: &Language) -> bool {
    lettering::can_draw(&language.name())
}

/// Draws `subject`, and returns the bytes of the file.
pub fn draw(
    subject: impl Into<Subject>,
    mut request: Request,
    control: &Control,
) -> Result<Vec<u8>, PictureError> {
    let subject = subject.into();
    // A shark that is steered makes no search.
    request.search &= subject.route.is_none();
    let hunt = subject.outcome(control)?;
    control.checkpoint(1, 20)?;
    let mut painter = FramePainter::new(&subject, &hunt, request.language)
        .ok_or_else(|| PictureError::encoding("no room"))?;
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

fn still(painter: &mut FramePainter, hunt: &Outcome, request: Request) -> Pixmap {
    let sea = hunt.sea_at(request.second.unwrap_or(0));
    let (sight, mut overlay) = (painter.board.sight(), painter.challenge.overlay());
    let mut caption = FrameCaption {
        second: sea.seconds(),
        status: explain::status(&sea),
        sentence: None,
    };
    if request.search {
        let by = hunt.next_eater(sea.seconds());
        let survey = Survey::of(&sea.as_seen_by(by));
        overlay.search(sight, &survey, survey.rings());
        caption.sentence = Some(explain::concerning(by, explain::choice(&survey)));
    } else if request.second.is_some() {
        for by in Hunter::ALL {
            overlay.route(sight, &sea, by, &hunt.route_from(by, sea.seconds()));
        }
    } else {
        overlay.hunt(sight, hunt);
        (caption.second, caption.status) = (hunt.seconds(), painter.challenge.total.clone());
    }
    painter.paint(&sea, overlay, Sharks::resting(&sea), caption)
}

/// Draws the level's board and goals, in a square of `side` pixels.
pub fn thumbnail(level: &Level, side: u32) -> Option<Bitmap> {
    let pixmap = BoardPainter::unsolved(level, side, false)?;
    Some(Bitmap::of_pixmap(&pixmap, palette::INK))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::Look;
    use crate::level::{Challenge, Draft, Layout, Puzzle};
    use crate::rules::testing::sea;
    use crate::rules::{Cell, Dir, Gate, Goal, Piece};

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
    fn a_picture_shows_the_look_that_is_worn() {
        for format in [Format::Gif, Format::Png] {
            let [plain, gold] = [Look::Plain, Look::Gold].map(|look| {
                let subject = Subject::from(&sea(&["S1"])).wearing(look);
                draw(subject, request(format, false), &Control::default()).unwrap()
            });
            assert!(plain != gold, "{format:?}");
        }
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

    fn png(subject: impl Into<Subject>) -> Pixmap {
        let bytes = draw(subject, request(Format::Png, false), &Control::default());
        Pixmap::decode_png(&bytes.unwrap()).unwrap()
    }

    fn level(row: &str, challenge: Challenge) -> Level {
        let draft = Draft::of_sea(&sea(&[row]));
        Level::new(Draft { challenge, ..draft }).unwrap()
    }

    #[test]
    fn a_placed_piece_does_not_look_like_the_levels_own() {
        let bare = level("S1.", Challenge::Watch);
        for piece in [Piece::Rock, Piece::Bait(1), Piece::Gate(Gate::Shut)] {
            let layout = Layout::from([(Cell::new(0, 2), piece)]);
            let own = png(&bare.start().with_pieces(layout.clone()));
            assert!(png(Subject::hunt(&bare, &layout)) != own, "{piece:?}");
        }
    }

    #[test]
    fn a_goal_is_listed_under_the_board_and_drawn_on_its_cell() {
        let with = |goal| {
            let (pieces, goals) = (vec![Piece::Rock], vec![goal]);
            let level = level("S1.", Challenge::Puzzle(Puzzle { pieces, goals }));
            png(Subject::hunt(&level, &Layout::new()))
        };
        let board = |picture: &Pixmap| picture.pixels()[..picture.width() as usize * 150].to_vec();
        let (plain, timed) = (png(&sea(&["S1."])), with(Goal::Within(5)));
        assert!(timed.height() > plain.height() && timed != with(Goal::Within(6)));
        assert!(board(&timed) == board(&plain));
        assert!(board(&with(Goal::Avoid(Cell::new(0, 2)))) != board(&plain));
    }

    #[test]
    fn a_race_is_drawn_as_it_was_steered_and_calls_for_help_only_if_it_is_over() {
        let race = level("1.S1", Challenge::Race);
        let gif = |moves: &[Dir]| {
            let moves: Vec<_> = moves
                .iter()
                .copied()
                .map(crate::rules::Move::Step)
                .collect();
            let subject = Subject::race(&race, &moves);
            frames(&draw(subject, request(Format::Gif, false), &Control::default()).unwrap())
        };
        let (left, right) = ([Dir::Left; 3], [Dir::Right; 3]);
        let [begun, short, long] = [
            &right[..1],
            &[&right[..1], &left].concat(),
            &[&left[..2], &right].concat(),
        ]
        .map(gif);
        assert_eq!((begun, long - short), (6, 4));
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
