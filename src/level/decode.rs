//! Bytes into text, whichever way they were saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{Cause, MAX_FILE_BYTES, ReadError};
use crate::phrase;
use crate::text::Language;

/// Decodes `bytes` into text with no byte-order mark and every line ending in `\n`.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    decode_for(bytes, Language::of_system)
}

/// Decodes a file of someone who speaks `language`, which is not asked for if the file is Unicode.
fn decode_for(
    bytes: &[u8],
    language: impl FnOnce() -> &'static Language,
) -> Result<Cow<'_, str>, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let encoding = unicode_encoding(bytes).unwrap_or_else(|| {
        legacy_encoding(bytes, Some(&language().say(&phrase!("language-domain"))))
    });
    // A byte-order mark overrules the guess.
    let (text, _, malformed) = encoding.decode(bytes);
    let text = with_plain_line_ends(text);
    // A zero is valid in all of these encodings, but only files that are not text hold one.
    let bad = |c| c == '\0' || (malformed && c == char::REPLACEMENT_CHARACTER);
    if (malformed || text.contains('\0'))
        && let Some(at) = text.find(bad)
    {
        Err(Cause::NotText.at(at..at).in_text(&text))
    } else if text.chars().all(is_blank) {
        Err(Cause::Empty.into())
    } else {
        Ok(text)
    }
}

/// Decodes `bytes` in their likeliest encoding, and says whether any had to be replaced.
/// `country`, such as `kr`, is where they probably come from.
pub fn to_text<'a>(bytes: &'a [u8], country: Option<&str>) -> (Cow<'a, str>, bool) {
    let encoding = unicode_encoding(bytes).unwrap_or_else(|| legacy_encoding(bytes, country));
    let (text, _, malformed) = encoding.decode(bytes);
    (text, malformed)
}

fn unicode_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    // Every form is mostly ASCII, which in UTF-16 has a zero in the same half of each pair.
    let zeros = |half: usize| {
        let pairs = bytes.as_chunks::<2>().0;
        pairs.iter().filter(|pair| pair[half] == 0).count()
    };
    if !bytes.contains(&0) {
        str::from_utf8(bytes).is_ok().then_some(UTF_8)
    } else if zeros(1) > bytes.len() / 8 {
        Some(UTF_16LE)
    } else if zeros(0) > bytes.len() / 8 {
        Some(UTF_16BE)
    } else {
        Some(UTF_8)
    }
}

fn legacy_encoding(bytes: &[u8], country: Option<&str>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(country.map(str::as_bytes), Utf8Detection::Deny)
}

fn with_plain_line_ends(text: Cow<'_, str>) -> Cow<'_, str> {
    const ENDS: [char; 4] = ['\r', '\u{85}', '\u{2028}', '\u{2029}'];
    if ENDS.iter().any(|&end| text.contains(end)) {
        text.replace("\r\n", "\n").replace(ENDS, "\n").into()
    } else {
        text
    }
}

/// Whether `c` shows as nothing: a space of any width, or a character that editors and web pages add.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{3164}' | '\u{feff}'
        )
}

/// Whether `c` commands a terminal, breaks a line or reorders the text round it.
pub fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(
            c,
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
        )
}

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_KR, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        // 똠 is in code page 949 but not in plain EUC-KR.
        let text = "아기 상어가 똠을 먹는 예제 입력입니다\n2\n9 0\n0 1\n";
        let with_bom = format!("\u{feff}{text}");
        let mut forms = vec![
            text.into(),
            with_bom.clone().into(),
            EUC_KR.encode(text).0.into_owned(),
        ];
        for text in [text, &with_bom] {
            forms.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
            forms.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        }
        for bytes in forms {
            assert_eq!(decode(&bytes).as_deref(), Ok(text), "{bytes:?}");
        }
    }

    #[test]
    fn a_short_name_in_a_legacy_encoding_is_read_in_that_encoding() {
        for (encoding, name) in [
            (WINDOWS_1252, "Mother’s cove"),
            (WINDOWS_1252, "Süße Fische"),
            (WINDOWS_1252, "Récif"),
            (EUC_KR, "상어"),
            (EUC_KR, "산호초"),
            (SHIFT_JIS, "サメの海"),
            (WINDOWS_1251, "Акула"),
        ] {
            let text = format!("(version: 1, name: \"{name}\", grid: [\"S1\"])");
            let bytes = encoding.encode(&text).0;
            assert_eq!(decode_for(&bytes, Language::english).as_deref(), Ok(&*text));
        }
    }

    #[test]
    fn a_korean_speakers_shortest_names_are_read_as_korean() {
        let korean = || Language::of_locale("ko").unwrap();
        for name in ["연습", "물", "길", "바다", "연습 1", "첫 입", "미로"] {
            let text = format!("(version: 1, name: \"{name}\", grid: [\"S1\"])");
            assert_eq!(
                decode_for(&EUC_KR.encode(&text).0, korean).as_deref(),
                Ok(&*text)
            );
        }
    }

    #[test]
    fn the_language_is_asked_for_only_if_the_text_is_not_unicode() {
        let text = decode_for("상어".as_bytes(), || panic!("UTF-8 needs no hint"));
        assert_eq!(text.as_deref(), Ok("상어"));
        // The detector panics on a hint that is not a domain in lower case.
        for language in Language::all() {
            assert!(decode_for(b"caf\xe9 au lait", || language).is_ok());
        }
    }

    #[test]
    fn every_line_end_becomes_one_newline() {
        let text = decode("a\r\nb\rc\u{2028}d\n".as_bytes());
        assert_eq!(text.as_deref(), Ok("a\nb\nc\nd\n"));
    }

    #[test]
    fn bytes_that_are_not_text_are_refused_at_their_line() {
        for bytes in [
            &b"\xef\xbb\xbf2\n9 \xff\n0 1\n"[..],
            b"2\n9 \0 0 0 0 0 0\n0 1\n",
        ] {
            let error = decode(bytes).unwrap_err();
            assert_eq!(error.cause(), &Cause::NotText);
            assert_eq!(error.location().map(|place| place.line), Some(2));
        }
    }
}
