//! RON cut into tokens. This never fails, so it also serves for text that `ron` refuses.

use crate::level::decode::is_blank;
use crate::level::error::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TokenKind {
    Open,
    Close,
    Comma,
    Colon,
    /// A name or a number.
    Word,
    /// A quoted string.
    Text,
    Comment,
    /// An attribute, such as `#![enable(implicit_some)]`.
    Attribute,
    Blank,
    Other,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub at: usize,
}

impl Token<'_> {
    pub fn span(&self) -> Span {
        self.at..self.at + self.text.len()
    }

    pub fn is_significant(&self) -> bool {
        !matches!(
            self.kind,
            TokenKind::Blank | TokenKind::Comment | TokenKind::Attribute
        )
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Tokens<'a> {
    rest: &'a str,
    at: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, at: 0 }
    }

    pub fn offset(&self) -> usize {
        self.at
    }

    pub fn next_significant(&mut self) -> Option<Token<'a>> {
        self.find(Token::is_significant)
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let rest = self.rest;
        let until = |ends: fn(char) -> bool| rest.find(ends).unwrap_or(rest.len());
        let (kind, length) = match rest.chars().next()? {
            '(' | '[' | '{' => (TokenKind::Open, 1),
            ')' | ']' | '}' => (TokenKind::Close, 1),
            ',' => (TokenKind::Comma, 1),
            ':' => (TokenKind::Colon, 1),
            '"' => (TokenKind::Text, string_length(rest)),
            'r' if let Some(length) = raw_string_length(rest) => (TokenKind::Text, length),
            '/' if rest.starts_with("//") => (TokenKind::Comment, until(|c| c == '\n')),
            '/' if rest.starts_with("/*") => (TokenKind::Comment, block_comment_length(rest)),
            '#' if rest.starts_with("#!") => (
                TokenKind::Attribute,
                rest.find(']').map_or(rest.len(), |end| end + 1),
            ),
            c if is_blank(c) => (TokenKind::Blank, until(|c| !is_blank(c))),
            c if is_word(c) => (TokenKind::Word, until(|c| !is_word(c))),
            c => (TokenKind::Other, c.len_utf8()),
        };
        let (text, rest) = rest.split_at(length);
        let token = Token {
            kind,
            text,
            at: self.at,
        };
        *self = Self {
            rest,
            at: self.at + length,
        };
        Some(token)
    }
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '-' | '+' | '.')
}

fn string_length(text: &str) -> usize {
    let mut bytes = text.bytes().enumerate().skip(1);
    while let Some((index, byte)) = bytes.next() {
        match byte {
            b'"' => return index + 1,
            b'\\' => _ = bytes.next(),
            _ => {}
        }
    }
    text.len()
}

fn raw_string_length(text: &str) -> Option<usize> {
    let inside = text[1..].trim_start_matches('#').strip_prefix('"')?;
    let opening = text.len() - inside.len();
    let closing = format!("\"{}", &text[1..opening - 1]);
    Some(
        inside
            .find(&closing)
            .map_or(text.len(), |end| opening + end + closing.len()),
    )
}

fn block_comment_length(text: &str) -> usize {
    let mut depth = 1usize;
    let mut rest = &text.as_bytes()[2..];
    while depth > 0 {
        (depth, rest) = match rest {
            [b'/', b'*', rest @ ..] => (depth + 1, rest),
            [b'*', b'/', rest @ ..] => (depth - 1, rest),
            [_, rest @ ..] => (depth, rest),
            [] => break,
        };
    }
    text.len() - rest.len()
}
