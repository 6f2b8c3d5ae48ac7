//! Share codes: a whole level as one word that survives a chat message.
//!
//! A code is `SHK1-`, or a later version, and then in Crockford's base 32 a length, that many deflated
//! bytes, and a CRC-32 of both. It has no character that Markdown or a shell treats specially, and
//! its length says where it ends, so it can be picked out of other words however it was wrapped.

mod bytes;

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

pub(super) use self::bytes::{goal_bytes, piece_byte, play_bytes};
use super::decode::is_blank;
use super::error::{Span, SpanError};
use super::{Bundle, Cause, Contents, Level, MAX_FILE_BYTES, Version, ron};
use crate::control::Control;

const TAG: &str = "SHK";
/// A pack's bytes are this and then its RON. No level has 0 rows.
const PACK_TAG: &[u8] = &[0];
const CHECKSUM_BYTES: usize = 4;

static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut base32 = Specification::new();
    base32.symbols += "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    base32.translate.from += "abcdefghjkmnpqrstvwxyzOoIiLl";
    base32.translate.to += "ABCDEFGHJKMNPQRSTVWXYZ001111";
    base32.encoding().expect("32 distinct symbols")
});

impl Level {
    pub fn to_code(&self) -> String {
        seal_code(&bytes::level_bytes(self), self.version())
    }
}

impl Bundle {
    pub fn to_code(&self) -> String {
        seal_code(
            &[PACK_TAG, self.to_ron().as_bytes()].concat(),
            Version::Three,
        )
    }
}

/// Makes a code of any bytes. It is public only to let tests and fuzzing reach past the checksum.
pub fn seal_code(level: &[u8], version: Version) -> String {
    let deflated = compress_to_vec(level, 9);
    let mut sealed = Vec::new();
    bytes::put_number(&mut sealed, deflated.len());
    sealed.extend(deflated);
    sealed.extend(crc32fast::hash(&sealed).to_le_bytes());
    format!("{TAG}{}-{}", version.number(), BASE32.encode(&sealed))
}

/// Whether a share code starts anywhere in `text`, sound or not.
pub(super) fn is_in(text: &str) -> bool {
    find_opening(text, 0).is_some()
}

/// Whether `bytes` are one share code with no other words.
pub fn is_one_code(bytes: &[u8]) -> bool {
    let is_alone = |text: &str| {
        let (_, opening) = find_opening(text, 0).filter(|(_, opening)| opening.start == 0)?;
        Some(opening.end + unseal(&text[opening.end..]).ok()?.1 == text.len())
    };
    super::decode::decode(bytes).is_ok_and(|text| is_alone(text.trim()) == Some(true))
}

/// Reads every code in `text`.
pub(super) fn read(text: &str, control: &Control) -> Result<Contents, SpanError> {
    let mut found = Vec::new();
    let mut from = 0;
    // One allowance for them all, or many small codes could still fill the memory.
    let mut allowance = MAX_FILE_BYTES;
    while let Some((version, opening)) = find_opening(text, from) {
        control.checkpoint(opening.start, text.len())?;
        let mut read_one = || {
            let version = Version::numbered(version).ok_or(Cause::NewerVersion)?;
            let (deflated, length) = unseal(&text[opening.end..])?;
            from = opening.end + length;
            let bytes = inflate(&deflated, allowance)?;
            allowance -= bytes.len();
            if let Some(pack) = bytes
                .strip_prefix(PACK_TAG)
                .filter(|_| version >= Version::Three)
            {
                let text = str::from_utf8(pack).map_err(|_| Cause::CodeDamaged)?;
                return ron::read(text, &control.part()).map_err(|_| Cause::CodeDamaged);
            }
            let draft = bytes::read_draft(&bytes, version).ok_or(Cause::CodeDamaged)?;
            Ok(Contents::Levels(vec![
                Level::new(draft).map_err(Cause::Invalid)?,
            ]))
        };
        found.push(read_one().map_err(|cause| cause.at(opening))?);
    }
    Ok(Contents::joined(found))
}

/// The characters of `text` that wrapping, or quoting a wrapped message, did not put there.
fn unwrapped(text: &str) -> impl Iterator<Item = (usize, char)> {
    text.char_indices()
        .filter(|&(_, c)| !is_blank(c) && c != '>')
}

/// The version and span of the next opening of a code, such as `SHK1-`.
fn find_opening(text: &str, from: usize) -> Option<(u32, Span)> {
    text[from..]
        .match_indices(['S', 's'])
        .find_map(|(offset, _)| {
            let start = from + offset;
            let mut chars = unwrapped(&text[start..]).peekable();
            for letter in TAG.chars() {
                chars.next_if(|(_, c)| c.eq_ignore_ascii_case(&letter))?;
            }
            let mut version = 0u32;
            while let Some((_, digit)) = chars.next_if(|(_, c)| c.is_ascii_digit()) {
                version = version
                    .saturating_mul(10)
                    .saturating_add(digit.to_digit(10)?);
            }
            let (dash, _) = chars.next_if(|&(_, c)| c == '-' && version > 0)?;
            let end = start + dash + 1;
            (!is_in_address(&text[end..])).then_some((version, start..end))
        })
}

/// Whether `rest` follows part of a link's address, which may happen to look like an opening.
fn is_in_address(rest: &str) -> bool {
    const LONGEST_ADDRESS: usize = 200;
    let is_past_address =
        |&(at, c): &(usize, char)| c == '#' || is_blank(c) || at > LONGEST_ADDRESS;
    let end = rest.char_indices().find(is_past_address);
    let is_link = |(at, _)| {
        rest[at..]
            .strip_prefix('#')
            .is_some_and(|it| it.starts_with(TAG))
    };
    // With `://` still to come, this is a code that runs into the next link.
    end.is_some_and(|end| is_link(end) && !rest[..end.0].contains("://"))
}

/// The checked, deflated bytes that `text` starts with, and how much of it they took.
fn unseal(text: &str) -> Result<(Vec<u8>, usize), Cause> {
    let head = decode(text, 5)?.0;
    let mut after_length = &head[..];
    let length = bytes::take_number(&mut after_length)
        .filter(|&length| length <= MAX_FILE_BYTES)
        .ok_or(Cause::CodeDamaged)?;
    let start = head.len() - after_length.len();

    let (sealed, end) = decode(text, start + length + CHECKSUM_BYTES)?;
    let (checked, checksum) = sealed.split_at(start + length);
    if crc32fast::hash(checked).to_le_bytes() != checksum {
        return Err(Cause::CodeDamaged);
    }
    Ok((checked[start..].to_vec(), end))
}

/// The first `count` bytes written in `text`, and where they end.
fn decode(text: &str, count: usize) -> Result<(Vec<u8>, usize), Cause> {
    let wanted = BASE32.encode_len(count);
    let mut symbols = Vec::new();
    let mut end = 0;
    // Some programs hyphenate a word that they break.
    for (at, c) in unwrapped(text).filter(|&(_, c)| c != '-').take(wanted) {
        if !c.is_ascii_alphanumeric() {
            break;
        }
        symbols.push(c as u8);
        end = at + 1;
    }
    if symbols.len() < wanted {
        return Err(Cause::CodeCutShort);
    }
    let bytes = BASE32.decode(&symbols).map_err(|_| Cause::CodeDamaged)?;
    Ok((bytes, end))
}

fn inflate(deflated: &[u8], limit: usize) -> Result<Vec<u8>, Cause> {
    decompress_to_vec_with_limit(deflated, limit).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => Cause::CodeTooLarge,
        _ => Cause::CodeDamaged,
    })
}
