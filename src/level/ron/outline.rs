//! Where each value of a RON text is written, which serde does not keep.

use std::iter;

use super::tokens::{Token, TokenKind, Tokens};
use crate::level::error::Span;

/// A RON value, known only by where it starts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node<'a> {
    tokens: Tokens<'a>,
}

/// A field of a struct, or an item of a list or tuple.
pub(super) struct Child<'a> {
    pub key: Option<&'a str>,
    pub value: Node<'a>,
}

impl<'a> Node<'a> {
    pub fn root(text: &'a str) -> Self {
        Self {
            tokens: Tokens::new(text),
        }
    }

    pub fn first_token(mut self) -> Option<Token<'a>> {
        self.tokens.next_significant()
    }

    pub fn is_text(self) -> bool {
        self.first_token()
            .is_some_and(|token| token.kind == TokenKind::Text)
    }

    /// The span of the value's first token.
    pub fn span(self) -> Span {
        let end = self.tokens.offset();
        self.first_token().map_or(end..end, |token| token.span())
    }

    /// The fields or items between the value's brackets, which may follow a name.
    pub fn children(self) -> impl Iterator<Item = Child<'a>> {
        let mut tokens = self.tokens;
        take(&mut tokens, TokenKind::Word);
        let first = take(&mut tokens, TokenKind::Open).and_then(|_| child_at(tokens));
        iter::successors(first, |child| child_at(child.value.past_comma()?))
    }

    pub fn field(self, key: &str) -> Option<Self> {
        let child = self.children().find(|child| child.key == Some(key))?;
        Some(child.value)
    }

    /// Finds a field, or else gives this node as the nearest place for an error.
    pub fn to_field(self, key: &str) -> Self {
        self.field(key).unwrap_or(self)
    }

    /// Finds an item, or else gives this node as the nearest place for an error.
    pub fn to_item(self, index: usize) -> Self {
        self.children().nth(index).map_or(self, |child| child.value)
    }

    /// What follows the comma that ends this value, unless a bracket ends it.
    fn past_comma(mut self) -> Option<Tokens<'a>> {
        let mut depth = 0usize;
        loop {
            match self.tokens.next()?.kind {
                TokenKind::Open => depth += 1,
                TokenKind::Close => depth = depth.checked_sub(1)?,
                TokenKind::Comma if depth == 0 => return Some(self.tokens),
                _ => {}
            }
        }
    }
}

fn child_at(start: Tokens) -> Option<Child> {
    let node = Node { tokens: start };
    node.first_token()
        .filter(|token| token.kind != TokenKind::Close)?;
    let mut rest = start;
    let key =
        take(&mut rest, TokenKind::Word).filter(|_| take(&mut rest, TokenKind::Colon).is_some());
    Some(Child {
        key: key.map(|key| key.text),
        value: Node {
            tokens: if key.is_some() { rest } else { start },
        },
    })
}

/// Moves past the next token if it is of this kind.
fn take<'a>(tokens: &mut Tokens<'a>, kind: TokenKind) -> Option<Token<'a>> {
    let mut ahead = *tokens;
    let token = ahead
        .next_significant()
        .filter(|token| token.kind == kind)?;
    *tokens = ahead;
    Some(token)
}
