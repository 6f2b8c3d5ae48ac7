//! Share codes, sent through what chat and mail do to text.

use proptest::prelude::*;

use super::bytes::level_bytes;
use crate::level::testing::{any_level, level, levels, refusal};
use crate::level::{Cause, Draft, Level, MAX_FILE_BYTES, Problem, Version, read};
use crate::rules::testing::seeded;

fn reef() -> Level {
    let rows = [
        "..1..#.", ".2...#3", "..S....", "~~..1..", "4...#..", "..2.#.1", "1......",
    ];
    Level::new(Draft {
        name: "Seven Reef".into(),
        ..level(&rows).draft().clone()
    })
    .unwrap()
}

fn seal_code(bytes: &[u8]) -> String {
    super::seal_code(bytes, Version::One)
}

fn wrapped(code: &str, width: usize, line_break: &str) -> String {
    let lines = code.as_bytes().chunks(width).map(String::from_utf8_lossy);
    lines.collect::<Vec<_>>().join(line_break)
}

#[test]
fn a_small_level_fits_a_line_with_nothing_that_markdown_eats() {
    let code = reef().to_code();
    let body = code.strip_prefix("SHK1-").unwrap();
    assert!(body.chars().all(|c| c.is_ascii_alphanumeric()), "{code}");
    assert!(code.len() <= 90, "{code}");
}

#[test]
fn a_code_is_found_among_words_and_quotes() {
    let code = reef().to_code();
    for message in [
        format!("[12:01] sam: try {code} and tell me 1 2 3"),
        format!("이거 풀어봐 \"{code}\"!"),
        format!("```\n{code}\n```"),
        format!("**`{code}`**."),
        format!("{code}thanks"),
        code.to_lowercase(),
    ] {
        assert_eq!(levels(&message), [reef()], "{message}");
    }
}

#[test]
fn a_code_survives_wrapping_at_any_width() {
    for line_break in ["\n", "\r\n    ", "\n> ", " ", "\u{200b}", "\u{ad}\n"] {
        for width in 1..40 {
            assert_eq!(
                levels(&wrapped(&reef().to_code(), width, line_break)),
                [reef()]
            );
        }
    }
}

#[test]
fn every_code_in_a_message_is_read() {
    let other = level(&["S1"]);
    let message = format!("1. {}\n2. {}", reef().to_code(), other.to_code());
    assert_eq!(levels(&message), [reef(), other]);
}

#[test]
fn no_wrong_or_missing_character_goes_unnoticed() {
    let code = reef().to_code();
    for at in "SHK1-".len()..code.len() {
        let (before, after) = (&code[..at], &code[at + 1..]);
        let other = if code[at..].starts_with('7') {
            '8'
        } else {
            '7'
        };
        for damaged in [
            format!("{before}{other}{after}"),
            format!("{before}{after}"),
        ] {
            let cause = refusal(&damaged).0;
            assert!(
                matches!(cause, Cause::CodeDamaged | Cause::CodeCutShort),
                "{damaged}"
            );
        }
        assert_eq!(
            refusal(&format!("see\n {before}...")),
            (Cause::CodeCutShort, 2, 2)
        );
    }
}

#[test]
fn a_newer_code_says_to_upgrade() {
    assert_eq!(refusal("SHK4-ABC"), (Cause::NewerVersion, 1, 1));
}

#[test]
fn a_code_under_the_wrong_version_is_damaged() {
    let gated = level(&["S+1", ".b<"]).to_code();
    assert!(gated.starts_with("SHK2-"));
    let shared = level(&["S1Z"]).to_code();
    assert!(shared.starts_with("SHK3-"));
    for code in [
        shared.replace("SHK3-", "SHK2-"),
        gated.replace("SHK2-", "SHK3-"),
        gated.replace("SHK2-", "SHK1-"),
        reef().to_code().replace("SHK1-", "SHK2-"),
    ] {
        assert_eq!(refusal(&code).0, Cause::CodeDamaged);
    }
}

#[test]
fn codes_that_expand_hugely_are_refused_alone_or_together() {
    let named = |length| Draft {
        name: "z".repeat(length),
        ..level(&["S"]).draft().clone()
    };
    let huge = seal_code(&level_bytes(&named(MAX_FILE_BYTES)));
    assert_eq!(refusal(&huge).0, Cause::CodeTooLarge);
    let large = seal_code(&level_bytes(&named(MAX_FILE_BYTES / 2)));
    assert!(read(large.as_bytes()).is_ok());
    assert_eq!(refusal(&large.repeat(2)).0, Cause::CodeTooLarge);
}

#[test]
fn a_sound_checksum_does_not_excuse_what_is_inside() {
    let sharkless = level_bytes(&Draft {
        shark: None,
        ..reef().draft().clone()
    });
    assert_eq!(
        refusal(&seal_code(&sharkless)).0,
        Cause::Invalid(Problem::NoShark)
    );
    let trailing = [level_bytes(&reef()), vec![0]].concat();
    for bytes in [
        &trailing[..],
        &[0xff; 20],
        &[0xff, 0xff, 0x7f, 0xff, 0xff, 0x7f],
        &[],
    ] {
        assert_eq!(refusal(&seal_code(bytes)).0, Cause::CodeDamaged);
    }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn any_level_comes_back_from_its_code(level in any_level()) {
        prop_assert_eq!(levels(&level.to_code()), [level]);
    }
}
