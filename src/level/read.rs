//! The one reader that files, pasted text and the command line all go through.

use std::io::{self, Read};

use super::decode::decode;
use super::error::Fault;
use super::{Bundle, Level, MAX_FILE_BYTES, ReadError, code, judge, ron};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    /// One level or more.
    Levels(Vec<Level>),
    Pack(Bundle),
}

impl Contents {
    /// Never empty.
    pub fn into_levels(self) -> Vec<Level> {
        match self {
            Contents::Levels(levels) => levels,
            Contents::Pack(bundle) => bundle.levels,
        }
    }
}

/// Reads a RON level, a pack file, share codes or judge text, told apart by content.
pub fn read(bytes: &[u8]) -> Result<Contents, ReadError> {
    let text = decode(bytes)?;
    read_text(&text).map_err(|fault| fault.in_text(&text))
}

/// Reads to the end of `source`, or just far enough for [`read`] to refuse it as too large.
pub fn read_limited(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source
        .take(MAX_FILE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn read_text(text: &str) -> Result<Contents, Fault> {
    // RON is asked first, because a level's text may quote a share code or a board.
    if ron::opens(text) {
        return ron::read(text);
    }
    let fenced: Vec<_> = code_blocks(text)
        .filter(|(_, block)| ron::opens(block))
        .collect();
    let read_block = |&(start, block)| ron::read(block).map_err(|fault| fault.shifted(start));
    match &fenced[..] {
        [] if code::holds_code(text) => code::read(text).map(Contents::Levels),
        [] if ron::was_meant(text) => ron::read(text),
        [] => judge::read(text).map(Contents::Levels),
        [block] => read_block(block),
        blocks => {
            let mut levels = Vec::new();
            for block in blocks {
                levels.extend(read_block(block)?.into_levels());
            }
            Ok(Contents::Levels(levels))
        }
    }
}

/// The inside of each Markdown code fence, with its offset.
fn code_blocks(text: &str) -> impl Iterator<Item = (usize, &str)> {
    const FENCE: &str = "```";
    let parts = text.split(FENCE).scan(0, |next, part| {
        let start = *next;
        *next += part.len() + FENCE.len();
        Some((start, part))
    });
    parts.skip(1).step_by(2).map(|(start, part)| {
        let block = part.trim_start_matches(|c: char| c.is_ascii_lowercase());
        (start + part.len() - block.len(), block)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::testing::{level, levels, refusal};
    use crate::level::{Cause, Draft};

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
        let broken = message.replace("1S", "xS");
        assert_eq!(refusal(&broken), (Cause::UnknownMark('x'), 17, 10));
    }

    #[test]
    fn a_heading_in_brackets_does_not_make_judge_text_ron() {
        for heading in ["(example 1)", "(input: 1)", "grid:", "version: 2"] {
            let text = format!("{heading}\n2\n9 1\n0 0\n");
            assert_eq!(levels(&text), [level(&["S1", ".."])], "{text}");
        }
    }
}
