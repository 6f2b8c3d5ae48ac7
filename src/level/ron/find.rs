//! Telling RON from other text, and finding it among words.

use super::outline::Node;
use super::tokens::{Token, TokenKind, Tokens};
use crate::level::decode::decode;
use crate::level::error::Span;

/// The fields of a level and of a pack.
const FIELDS: [&str; 13] = [
    "version",
    "name",
    "author",
    "intro",
    "hint",
    "water",
    "grid",
    "shark_size",
    "sister_size",
    "challenge",
    "title",
    "levels",
    "side",
];
/// The names that may stand before the opening bracket.
const NAMES: [&str; 3] = ["", "Level", "Pack"];

/// Where each level or pack is written in `text`.
pub fn find(text: &str) -> Vec<Span> {
    let mut values = Vec::new();
    let mut next = if opens(text) {
        Some(0)
    } else {
        next_opening(text, 0)
    };
    while let Some(start) = next {
        let rest = &text[start..];
        let after = past_brackets(rest).next_significant();
        // A bracket that closes too early must not turn the fields after it into words.
        let Some(word) = after.filter(|token| !continues_ron(&rest[token.at..])) else {
            values.push(start..text.len());
            break;
        };
        values.push(start..start + word.at);
        next = next_opening(text, start + resume_at(word));
    }
    values
}

/// Whether `text` opens as a level or a pack does.
pub fn opens(text: &str) -> bool {
    let first = Node::root(text)
        .first_token()
        .map_or("", |token| token.text);
    (first == "(" || NAMES.contains(&first)) && known_fields(text) > 0
}

/// Whether `text` holds a grid of quoted rows, so that it is RON with a mistake in its opening.
pub fn was_meant(text: &str) -> bool {
    let opens_rows = |after_key: &str| {
        let rest = after_key.trim_start_matches('"');
        let mut chars = rest.chars().filter(|c| !c.is_whitespace());
        let chars = [chars.next(), chars.next(), chars.next()];
        matches!(chars, [Some(':' | '='), Some('['), Some('"')])
    };
    text.contains("version") && text.split("grid").skip(1).any(opens_rows)
}

/// Whether a file loses nothing by being written out again: it is UTF-8, with no comment and no
/// words round its RON.
pub fn survives_rewriting(bytes: &[u8]) -> bool {
    let is_plain = |text: &str| {
        let is_alone = || opens(text) && past_brackets(text).next_significant().is_none();
        Tokens::new(text).all(|token| token.kind != TokenKind::Comment)
            && (!text.contains("grid") || is_alone())
    };
    str::from_utf8(bytes).is_ok() && decode(bytes).is_ok_and(|text| is_plain(&text))
}

/// The next bracket that opens a level or a pack. What was looked at once is skipped, or text
/// made of brackets would take quadratic time.
fn next_opening(text: &str, mut from: usize) -> Option<usize> {
    loop {
        let start = from + text[from..].find('(')?;
        let (before, rest) = text.split_at(start);
        let key = Tokens::new(rest).filter(Token::is_significant).nth(1)?;
        let after_key = &rest[key.span().end..];
        if !after_key.starts_with(':') || after_key.starts_with("://") {
            from = start + resume_at(key);
            continue;
        }
        let length = past_brackets(rest).offset();
        // Source code beside a board has brackets such as `fn bfs(name: &str, grid: &[u8])`.
        let name = &before[before
            .trim_end_matches(|c: char| c.is_ascii_alphanumeric())
            .len()..];
        if NAMES.contains(&name) && known_fields(&rest[..length]) >= 2 {
            return Some(start);
        }
        from = start + length;
    }
}

/// Where a search for an opening bracket goes on once `token` has been looked at.
fn resume_at(token: Token) -> usize {
    if token.text == "(" {
        token.at
    } else {
        token.span().end
    }
}

/// How many of the first keys are known. Several are tried because some may be misspelt.
fn known_fields(text: &str) -> usize {
    let keys = Node::root(text)
        .children()
        .take(8)
        .map_while(|child| child.key);
    keys.filter(|key| FIELDS.contains(key)).count()
}

/// The tokens after the first pair of brackets, or from the code fence that cuts it short.
fn past_brackets(text: &str) -> Tokens<'_> {
    let mut tokens = Tokens::new(text);
    let mut depth = 0;
    while !text[tokens.offset()..].starts_with("```") {
        match tokens.next().map(|token| token.kind) {
            Some(TokenKind::Open) => depth += 1,
            Some(TokenKind::Close) if depth > 1 => depth -= 1,
            Some(TokenKind::Close) | None => break,
            Some(_) => {}
        }
    }
    tokens
}

fn continues_ron(text: &str) -> bool {
    let is_key = |field| {
        text.strip_prefix(field)
            .is_some_and(|rest| rest.starts_with(':'))
    };
    text.starts_with([',', ')', ']']) || FIELDS.into_iter().any(is_key)
}
