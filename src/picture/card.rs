//! The picture that goes with a win. It shows the level as it starts, and so gives nothing away.

use resvg::tiny_skia::{PixmapPaint, Transform};

use super::PictureError;
use super::painter::BoardPainter;
use crate::art::{Canvas, Drawing, Habitat, Look, SharkFace, Stamp, lettering, palette};
use crate::level::Level;

const WIDTH: u32 = 1200;
const HEIGHT: u32 = 630;
const BOARD: u32 = 600;
/// The middle of the column that is left of the board.
const MIDDLE: f32 = 300.0;
const LINE: f32 = 44.0;

/// Draws the card as a PNG. The first of `lines` is its title.
pub fn card(
    level: &Level,
    look: Look,
    is_perfect: bool,
    lines: &[String],
) -> Result<Vec<u8>, PictureError> {
    let backdrop = Drawing::Backdrop(Habitat::named(&level.habitat)).pixels(WIDTH, HEIGHT, 0);
    let board = BoardPainter::unsolved(level, BOARD, true);
    let (mut card, board) = backdrop
        .zip(board)
        .ok_or_else(|| PictureError::encoding("no room"))?;
    let [left, top] = [WIDTH - BOARD - 15, (HEIGHT - BOARD) / 2].map(|it| it as i32);
    card.draw_pixmap(
        left,
        top,
        board.as_ref(),
        &PixmapPaint::default(),
        Transform::identity(),
        None,
    );

    let sized = |drawing, at, size| Stamp {
        size,
        ..Stamp::new(drawing, at)
    };
    let height = LINE * lines.len() as f32 + 28.0;
    let top = HEIGHT as f32 - 30.0 - height;
    let shark = Drawing::Shark(1, SharkFace::Proud, look);
    let medal = if is_perfect {
        Drawing::Star
    } else {
        Drawing::Medal
    };
    let stamps = [
        sized(Drawing::Logo, [MIDDLE, 100.0], [480.0, 135.0]),
        sized(shark, [MIDDLE - 70.0, 300.0], [272.0, 288.0]),
        sized(medal, [MIDDLE + 150.0, 280.0], [130.0; 2]),
        sized(
            Drawing::Square,
            [MIDDLE, top + height / 2.0],
            [540.0, height],
        )
        .tinted(palette::NAVY),
    ];
    Canvas::new(1.0, [0.0; 2]).paint(&mut card, stamps);
    for (index, line) in lines.iter().enumerate() {
        let (size, colour) = if index == 0 {
            (32.0, palette::SUN)
        } else {
            (26.0, palette::CREAM)
        };
        let at = [MIDDLE, top + 14.0 + LINE * (index as f32 + 0.5)];
        lettering::paint(&mut card, line, at, size, 500.0, colour);
    }
    card.encode_png().map_err(PictureError::encoding)
}
