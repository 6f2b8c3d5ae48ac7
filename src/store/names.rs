//! File names, and how to make safe ones out of users' text.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use rand::TryRng;
use rand::rngs::SysRng;

/// The file that gives a pack its title and order.
pub(super) const MANIFEST: &str = "pack.ron";

/// Text files with these stems come with a pack, and are not levels.
const NOTES: [&str; 3] = ["readme", "license", "licence"];

/// At four bytes a character, this leaves room for a number and an extension in 255 bytes.
const MAX_STEM_CHARS: usize = 48;

/// Keeps the letters and digits of any script, in lower case and with hyphens between words.
pub(super) fn stem_for(text: &str) -> String {
    let lower = text.to_lowercase().replace(['\'', '’'], "");
    let words = lower.split(|c: char| !c.is_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").chars().take(MAX_STEM_CHARS).collect();
    match stem.trim_end_matches('-') {
        "" => "untitled".to_owned(),
        stem if is_reserved(stem) => format!("{stem}-1"),
        stem => stem.to_owned(),
    }
}

/// Windows takes these for devices whatever their extension, and a pack's own files are no levels.
fn is_reserved(stem: &str) -> bool {
    let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    matches!(stem, "con" | "prn" | "aux" | "nul" | "pack")
        || NOTES.contains(&stem)
        || port.is_some_and(|port| port.chars().count() == 1 && port.chars().all(char::is_numeric))
}

/// Gives `stem.extension`, `stem-2.extension` and so on for ever. The extension may be empty.
pub(super) fn numbered(stem: &str, extension: &str) -> impl Iterator<Item = String> + use<> {
    let dot = if extension.is_empty() { "" } else { "." };
    let ending = format!("{dot}{extension}");
    let stem = stem.to_owned();
    (1u64..).map(move |number| match number {
        1 => format!("{stem}{ending}"),
        _ => format!("{stem}-{number}{ending}"),
    })
}

/// Gives a file's own name, and then numbered ones like it.
pub(super) fn numbered_after(path: &Path) -> impl Iterator<Item = String> + use<> {
    let stem = path.file_stem().unwrap_or_default();
    numbered(&stem.to_string_lossy(), &extension(path))
}

pub(super) fn random_name(prefix: &str) -> String {
    let number = SysRng.try_next_u64().unwrap_or_default();
    format!("{prefix}{number:016x}")
}

/// Whether a file counts as a level without `pack.ron` saying so.
pub(super) fn is_level_file(path: &Path) -> bool {
    let name = file_name(path).to_ascii_lowercase();
    match name.rsplit_once('.') {
        Some((_, "ron")) => name != MANIFEST,
        Some((stem, "txt")) => !NOTES.contains(&stem),
        _ => false,
    }
}

/// Saves and imports are staged under hidden names.
pub(super) fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

/// Whether a change at `changed` is one to `watched`, or to something visible in it.
pub(super) fn affects(changed: &Path, watched: &Path) -> bool {
    let inside = changed.strip_prefix(watched);
    watched.starts_with(changed) || inside.is_ok_and(|rest| !rest.iter().any(is_hidden))
}

pub(super) fn extension(path: &Path) -> String {
    let extension = path.extension().unwrap_or_default();
    extension.to_string_lossy().into_owned()
}

pub(super) fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}

pub(super) fn folder_of(path: &Path) -> &Path {
    let parent = path.parent().filter(|parent| *parent != Path::new(""));
    parent.unwrap_or(Path::new("."))
}

pub(super) fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::testing::seeded;

    #[test]
    fn a_name_becomes_a_plain_stem() {
        for (text, stem) in [
            ("The Shark's Long Way", "the-sharks-long-way"),
            ("../x", "x"),
            ("a/b\\c", "a-b-c"),
            ("C:\\x", "c-x"),
            ("CON", "con-1"),
            ("nul.", "nul-1"),
            ("COM1", "com1-1"),
            ("lpt²", "lpt²-1"),
            ("Come", "come"),
            ("Pack", "pack-1"),
            ("README", "readme-1"),
            ("", "untitled"),
            (" .. \0\n", "untitled"),
            ("아기 상어!", "아기-상어"),
        ] {
            assert_eq!(stem_for(text), stem);
        }
    }

    proptest! {
        #![proptest_config(seeded(128))]

        #[test]
        fn any_text_gives_one_short_visible_name(text in prop::collection::vec(any::<char>(), 0..400)) {
            let stem = stem_for(&text.iter().collect::<String>());
            prop_assert!((1..=200).contains(&stem.len()));
            prop_assert!(stem.starts_with(char::is_alphanumeric));
            prop_assert!(!stem.contains(|c: char| c.is_control() || r#"./\:*?"<>| "#.contains(c)));
        }
    }
}
