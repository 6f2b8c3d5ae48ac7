//! The one reader that files, pasted text and the command line all go through.

use std::io::{self, Read};

use super::decode::decode;
use super::error::{Span, SpanError};
use super::{Contents, MAX_FILE_BYTES, ReadError, boj, code, grid, link, mail, ron};
use crate::control::Control;
use crate::phrase;
use crate::phrase::Phrase;

/// What an input holds, and which of its lines were passed over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub contents: Contents,
    /// The lines, counted from 1, where numbers start that were passed over as no board.
    pub passed_over: Vec<usize>,
}

impl From<Contents> for Reading {
    fn from(contents: Contents) -> Self {
        Self {
            contents,
            passed_over: Vec::new(),
        }
    }
}

/// Reads a RON level, a pack file, share codes, BOJ text or a bare grid, told apart by content.
pub fn read(bytes: &[u8]) -> Result<Contents, ReadError> {
    read_with(bytes, &Control::default())
}

/// Reads as [`read`] does, but reports progress and fails once it is cancelled.
pub fn read_with(bytes: &[u8], control: &Control) -> Result<Contents, ReadError> {
    Ok(read_fully(bytes, control)?.contents)
}

/// Reads as [`read_with`] does, and also says which lines were passed over.
pub fn read_fully(bytes: &[u8], control: &Control) -> Result<Reading, ReadError> {
    let text = decode(bytes)?;
    let reading = read_text(&text, control).map_err(|error| error.in_text(&text))?;
    control.finish();
    Ok(reading)
}

/// Reads to the end of `source`, or just far enough for [`read`] to refuse it as too large.
pub fn read_limited(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source
        .take(MAX_FILE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whether a share code or a daily puzzle's link starts anywhere in `text`, sound or not.
pub fn holds_code(text: &str) -> bool {
    code::is_in(&text.replace(mail::DASHES, "-")) || link::find_daily(text).is_some()
}

/// Reads what follows the `#` in a link. The error says what is wrong with it.
pub fn read_fragment(fragment: &str) -> Result<Contents, Phrase> {
    let link = Some(format!("://#{fragment}")).filter(|link| holds_code(link));
    read(link.ok_or(phrase!("link-no-code"))?.as_bytes()).map_err(|error| error.phrase())
}

fn read_text(text: &str, control: &Control) -> Result<Reading, SpanError> {
    control.checkpoint(0, 1)?;
    // RON is asked first, because a level's own text may hold dashes, a share code or a board.
    let read_unquoted = |text: &str| match &ron::find(text)[..] {
        [] => mail::hyphenate(text).read(|text| read_other_forms(text, control)),
        values => read_ron(text, values, control).map(Reading::from),
    };
    if ron::opens(text) {
        read_unquoted(text)
    } else {
        mail::unquote(text).read(read_unquoted)
    }
}

fn read_ron(text: &str, values: &[Span], control: &Control) -> Result<Contents, SpanError> {
    let mut parts = Vec::new();
    for value in values {
        let share = |offset| offset as f32 / text.len() as f32;
        let stage = control.stage(share(value.start)..share(value.end));
        let contents = ron::read(&text[value.clone()], &stage)
            .map_err(|error| error.moved(|at| value.start + at))?;
        parts.push(contents);
    }
    Ok(Contents::joined(parts))
}

fn read_other_forms(text: &str, control: &Control) -> Result<Reading, SpanError> {
    if code::is_in(text) {
        return Ok(code::read(text, control)?.into());
    }
    if let Some(span) = link::find_daily(text) {
        return Ok(Contents::Levels(vec![link::read_daily(text, span)?]).into());
    }
    if ron::was_meant(text) {
        return ron::read(text, control).map(Reading::from);
    }
    // BOJ text is asked before a grid, because `#` is a comment there and a rock in a grid.
    match boj::read(text, control) {
        Ok((levels, passed_over)) => Ok(Reading {
            contents: Contents::Levels(levels),
            passed_over,
        }),
        Err(error) if control.is_cancelled() => Err(error),
        Err(error) => {
            let level = grid::read_bare(text).ok_or(error)??;
            Ok(Contents::Levels(vec![level]).into())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::testing::{level, levels, refusal};
    use crate::level::{Bundle, Cause, Challenge, Draft, Level, Puzzle};
    use crate::rules::testing::goal_of;
    use crate::rules::{Cell, GoalKind, Piece, Tile};

    #[test]
    fn an_endless_stream_is_refused_after_one_byte_too_many() {
        let bytes = read_limited(io::repeat(b'0')).unwrap();
        assert_eq!(bytes.len(), MAX_FILE_BYTES + 1);
        assert_eq!(read(&bytes), Err(Cause::TooLarge.into()));
    }

    #[test]
    fn a_file_of_exactly_the_limit_is_read() {
        let mut bytes = b"2\n9 1\n0 0\n".to_vec();
        bytes.resize(MAX_FILE_BYTES, b' ');
        assert!(read(&bytes).is_ok());
    }

    #[test]
    fn blank_input_is_called_empty() {
        assert_eq!(read(b""), Err(Cause::Empty.into()));
        assert_eq!(read("\u{feff} \r\n".as_bytes()), Err(Cause::Empty.into()));
    }

    #[test]
    fn a_level_that_quotes_other_forms_is_still_that_level() {
        let other = level(&["S1"]);
        let quoting = Level::new(Draft {
            intro: format!("{} ```{}``` 2 9 1 0 0", other.to_code(), other.to_ron()),
            ..level(&["1S."]).draft().clone()
        })
        .unwrap();
        assert_eq!(levels(&quoting.to_ron()), [quoting]);
    }

    #[test]
    fn ron_is_found_in_the_code_fences_of_a_message() {
        let (a, b) = (level(&["S1"]), level(&["1S"]));
        let message = format!(
            "Try:\n```ron\n{}```\nand\n```\n{}```",
            a.to_ron(),
            b.to_ron()
        );
        assert_eq!(levels(&message), [a, b]);
        let broken = message.replace("1S", "qS");
        assert_eq!(refusal(&broken), (Cause::UnknownSymbol('q'), 17, 10));
    }

    #[test]
    fn levels_that_follow_each_other_are_all_read_unless_commented_out() {
        let (a, b) = (level(&["S1"]), level(&["1S"]));
        let text = format!("{}/* {1} */ and Level{1}", a.to_ron(), b.to_ron());
        assert_eq!(levels(&text), [a, b]);
    }

    #[test]
    fn a_heading_in_brackets_does_not_make_boj_text_ron() {
        for heading in [
            "(example 1)",
            "(input: 1)",
            "grid:",
            "version: 2",
            "fn bfs(name: A, grid: B)",
        ] {
            let text = format!("{heading}\n2\n9 1\n0 0\n");
            assert_eq!(levels(&text), [level(&["S1", ".."])], "{text}");
        }
    }

    #[test]
    fn reading_any_form_reports_progress_and_can_be_cancelled() {
        let sound = level(&["S1", ".."]);
        let pack = Bundle {
            levels: vec![sound.clone(); 8],
            ..Bundle::default()
        };
        // Each ends in an error, so that the progress is what was reported on the way.
        for text in [
            pack.to_ron()
                .replace("\n    ],\n)", "(version: 1, name: \"\", grid: [])])"),
            sound.to_code().repeat(8) + "SHK1-",
            sound.to_boj().unwrap().repeat(8) + "2\n9 9\n0 0",
        ] {
            let control = Control::default();
            assert_ne!(
                read_with(text.as_bytes(), &control).unwrap_err().cause(),
                &Cause::Cancelled
            );
            assert!((0.5..1.0).contains(&control.progress()), "{text}");
            control.cancel();
            assert_eq!(
                read_with(text.as_bytes(), &control),
                Err(Cause::Cancelled.into())
            );
        }
    }

    #[test]
    fn every_kind_of_tile_piece_and_goal_comes_back_from_every_form() {
        let with = |tile, piece, kind: GoalKind| {
            let mut draft = level(&["S.11.", ".....", ".....", ".....", "....."])
                .draft()
                .clone();
            draft.board[Cell::new(0, 4)] = tile;
            let cols = if kind.names_water() { [1, 1] } else { [2, 3] };
            let goals = vec![goal_of(kind, 300, &cols.map(|col| Cell::new(0, col))).unwrap()];
            draft.challenge = Challenge::Puzzle(Puzzle {
                pieces: vec![piece],
                goals,
            });
            Level::new(draft).unwrap()
        };
        let tiles = Tile::all().map(|tile| with(tile, Piece::Rock, GoalKind::EatAll));
        let pieces = Piece::all().map(|piece| with(Tile::Water, piece, GoalKind::EatAll));
        let goals = GoalKind::ALL
            .iter()
            .map(|&kind| with(Tile::Water, Piece::Rock, kind));
        for level in tiles.chain(pieces).chain(goals) {
            for text in [level.to_ron(), level.to_code()] {
                assert_eq!(levels(&text), std::slice::from_ref(&level));
            }
            assert_eq!(levels(&level.rows().join("\n"))[0].board, level.board);
            if let Ok(text) = level.to_boj() {
                let meets = |level: &Level| level.start().encounter(Cell::new(0, 4));
                assert_eq!(meets(&levels(&text)[0]), meets(&level));
            }
        }
    }
}
