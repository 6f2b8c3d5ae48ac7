//! Where each value of a RON text is written, which serde does not keep.

use std::iter;

use super::tokens::{Kind, Token, Tokens};
use crate::level::error::Span;

/// A value, known only by where it starts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node<'a>(Tokens<'a>);

/// A field of a struct, or an item of a list or tuple.
pub(super) struct Entry<'a> {
    pub key: Option<&'a str>,
    pub value: Node<'a>,
}

impl<'a> Node<'a> {
    pub fn root(text: &'a str) -> Self {
        Self(Tokens::new(text))
    }

    pub fn first_token(mut self) -> Option<Token<'a>> {
        self.0.next_significant()
    }

    pub fn is_text(self) -> bool {
        self.first_token()
            .is_some_and(|token| token.kind == Kind::Text)
    }

    /// The span of its first token.
    pub fn span(self) -> Span {
        let end = self.0.offset();
        self.first_token().map_or(end..end, |token| token.span())
    }

    /// What is between its brackets, which may follow a name.
    pub fn entries(self) -> impl Iterator<Item = Entry<'a>> {
        let mut tokens = self.0;
        take(&mut tokens, Kind::Word);
        let first = take(&mut tokens, Kind::Open).and_then(|_| entry_at(tokens));
        iter::successors(first, |entry| entry_at(entry.value.past_comma()?))
    }

    pub fn field(self, key: &str) -> Option<Self> {
        let entry = self.entries().find(|entry| entry.key == Some(key))?;
        Some(entry.value)
    }

    /// The field, or this node as the nearest thing to it.
    pub fn to_field(self, key: &str) -> Self {
        self.field(key).unwrap_or(self)
    }

    /// The item, or this node as the nearest thing to it.
    pub fn to_item(self, index: usize) -> Self {
        self.entries().nth(index).map_or(self, |entry| entry.value)
    }

    /// What follows the comma that ends this value, unless a bracket ends it.
    fn past_comma(mut self) -> Option<Tokens<'a>> {
        let mut depth = 0usize;
        loop {
            match self.0.next()?.kind {
                Kind::Open => depth += 1,
                Kind::Close => depth = depth.checked_sub(1)?,
                Kind::Comma if depth == 0 => return Some(self.0),
                _ => {}
            }
        }
    }
}

fn entry_at(start: Tokens) -> Option<Entry> {
    Node(start)
        .first_token()
        .filter(|token| token.kind != Kind::Close)?;
    let mut rest = start;
    let key = take(&mut rest, Kind::Word).filter(|_| take(&mut rest, Kind::Colon).is_some());
    Some(Entry {
        key: key.map(|key| key.text),
        value: Node(if key.is_some() { rest } else { start }),
    })
}

/// Moves past the next token if it is of this kind.
fn take<'a>(tokens: &mut Tokens<'a>, kind: Kind) -> Option<Token<'a>> {
    let mut ahead = *tokens;
    let token = ahead
        .next_significant()
        .filter(|token| token.kind == kind)?;
    *tokens = ahead;
    Some(token)
}
