//! Words for a terminal: in the user's language, and with nothing that it would obey.

use std::sync::LazyLock;

use crate::level::is_control;
use crate::phrase::Phrase;
use crate::text::Language;

/// The phrase in the user's language. It may quote control characters.
pub fn say(phrase: &Phrase) -> String {
    static LANGUAGE: LazyLock<&Language> = LazyLock::new(Language::of_system);
    LANGUAGE.say(phrase)
}

/// Puts `text` on one line, with whatever a terminal would obey written as an escape.
pub fn printable(text: &str) -> String {
    escaped(text, |c| c.escape_default().to_string())
}

/// Replaces each control character of `text` with its `escape`.
pub fn escaped(text: &str, escape: fn(char) -> String) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if is_control(c) {
            safe += &escape(c);
        } else {
            safe.push(c);
        }
    }
    safe
}
