//! Running `ron` over a text, with its complaints turned into causes that can be translated.

use ron::{Deserializer, Error};
use serde::de::DeserializeOwned;

use super::outline::Node;
use super::tokens::{Token, TokenKind, Tokens};
use crate::level::error::{Span, SpanError, excerpt};
use crate::level::{Cause, Expected, MAX_DEPTH, MAX_LIST, Version};

pub(super) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, SpanError> {
    // A newer file may break any other rule, and then upgrading is the only useful advice.
    let root = Node::root(text);
    check_version(root)?;
    for level in root.field("levels").iter().flat_map(|list| list.children()) {
        check_version(level.value)?;
    }
    check_limits(text)?;

    let text = with_plain_blanks(text);
    let mut parser = Deserializer::from_str(&text).map_err(|error| {
        // Only the comments and attributes before the first value have been looked at.
        let last = Tokens::new(&text)
            .filter(|token| token.kind != TokenKind::Blank)
            .last();
        explain(error.code, &text, last.map_or(0, |token| token.at))
    })?;
    let value = T::deserialize(&mut parser).and_then(|value| parser.end().map(|()| value));
    value.map_err(|error| explain(error, &text, text.len() - parser.remainder().len()))
}

fn check_version(file: Node) -> Result<(), SpanError> {
    let Some(token) = file.field("version").and_then(Node::first_token) else {
        return Ok(());
    };
    let is_newer = |version: f64| version > Version::NEWEST.number().into();
    if token.text.parse().is_ok_and(is_newer) {
        Err(Cause::NewerVersion.at(token.span()))
    } else if token
        .text
        .parse()
        .ok()
        .and_then(Version::numbered)
        .is_none()
    {
        Err(Cause::UnknownVersion.at(token.span()))
    } else {
        Ok(())
    }
}

/// Refuses what no level could need before any memory is spent on it.
fn check_limits(text: &str) -> Result<(), SpanError> {
    let mut commas = Vec::new();
    for token in Tokens::new(text) {
        match (token.kind, commas.len(), commas.last_mut()) {
            (TokenKind::Open, MAX_DEPTH, _) => return Err(Cause::TooDeep.at(token.span())),
            (TokenKind::Open, ..) => commas.push(0),
            (TokenKind::Close, ..) => _ = commas.pop(),
            (TokenKind::Comma, _, Some(&mut MAX_LIST)) => {
                return Err(Cause::ListTooLong.at(token.span()));
            }
            (TokenKind::Comma, _, Some(count)) => *count += 1,
            _ => {}
        }
    }
    Ok(())
}

/// Replaces the no-break spaces of web pages, which `ron` refuses, and keeps every offset.
fn with_plain_blanks(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for token in Tokens::new(text) {
        if token.kind == TokenKind::Blank {
            let blank = |byte| if byte == b'\n' { '\n' } else { ' ' };
            plain.extend(token.text.bytes().map(blank));
        } else {
            plain += token.text;
        }
    }
    plain
}

/// The tokens on each side of where the parser stopped.
struct ErrorContext<'a> {
    /// The last token that the parser began to read.
    last: Option<Token<'a>>,
    next: Option<Token<'a>>,
    /// The innermost bracket still open.
    bracket: Option<Token<'a>>,
    /// A string that runs over a line's end, which usually means that its closing quote is missing.
    runaway: Option<Token<'a>>,
}

impl<'a> ErrorContext<'a> {
    fn at(text: &'a str, offset: usize) -> Self {
        let mut tokens = Tokens::new(text).filter(Token::is_significant).peekable();
        let mut last = None;
        let mut brackets = Vec::new();
        while let Some(token) = tokens.next_if(|token| token.at < offset) {
            match token.kind {
                TokenKind::Open => brackets.push(token),
                TokenKind::Close => _ = brackets.pop(),
                _ => {}
            }
            last = Some(token);
        }
        let next = tokens.next();
        let runs_away = |token: &Token| {
            let abuts = |next: Token| next.at == token.span().end && next.kind != TokenKind::Close;
            token.kind == TokenKind::Text && token.text.contains('\n') && next.is_some_and(abuts)
        };
        Self {
            last,
            next,
            bracket: brackets.pop(),
            runaway: last.filter(runs_away),
        }
    }

    fn last(&self) -> Span {
        self.last.map_or(0..0, |token| token.span())
    }

    fn after_last(&self) -> Span {
        self.last().end..self.last().end
    }

    fn next(&self) -> Span {
        self.next.map_or(self.after_last(), |token| token.span())
    }

    fn bracket(&self) -> Span {
        self.bracket.map_or(self.next(), |token| token.span())
    }
}

fn explain(error: Error, text: &str, offset: usize) -> SpanError {
    let context = ErrorContext::at(text, offset);
    let expected = |what| Cause::Expected(what).at(context.next());
    let symbol = |symbol| expected(Expected::Symbol(symbol));
    let unclosed = |opening: &'static str, at| Cause::Unclosed(opening).at(at..at + opening.len());
    if let Some(string) = context.runaway {
        return unclosed("\"", string.at);
    }
    match error {
        Error::NoSuchStructField {
            expected: known,
            found,
            ..
        } => Cause::UnknownField {
            found: excerpt(&found),
            known,
        }
        .at(context.last()),
        Error::NoSuchEnumVariant {
            expected: known,
            found,
            ..
        } => Cause::UnknownName {
            found: excerpt(&found),
            known,
        }
        .at(context.last()),
        Error::DuplicateStructField { field, .. } => Cause::RepeatedField(field).at(context.last()),
        Error::ExpectedStringEnd => unclosed("\"", context.last().start),
        Error::UnclosedBlockComment => {
            let comment = Tokens::new(text)
                .filter(|token| token.kind == TokenKind::Comment)
                .last();
            unclosed("/*", comment.map_or(offset, |token| token.at))
        }
        Error::InvalidEscape(_) | Error::Utf8Error(_) => {
            let slash = text[..offset].rfind('\\').unwrap_or(offset);
            Cause::BadEscape.at(slash..offset)
        }
        _ if let (None, Some(bracket)) = (context.next, context.bracket) => {
            unclosed(if bracket.text == "[" { "[" } else { "(" }, bracket.at)
        }
        Error::MissingStructField { field, .. } => Cause::MissingField(field).at(context.bracket()),
        Error::IntegerOutOfBounds => Cause::NumberOutOfRange.at(context.last()),
        Error::InvalidValueForType { .. } | Error::InvalidIntegerDigit { .. } => {
            Cause::Expected(Expected::Number).at(context.last())
        }
        // The parser has stopped inside a word, as it does at the point of `2.5`.
        _ if offset < context.last().end => Cause::Expected(Expected::Number).at(context.last()),
        Error::ExpectedComma
            if context
                .next
                .is_some_and(|token| token.kind == TokenKind::Close) =>
        {
            symbol(if context.bracket.is_some_and(|token| token.text == "[") {
                ']'
            } else {
                ')'
            })
        }
        Error::ExpectedComma
            if context
                .next
                .is_some_and(|token| token.kind == TokenKind::Open) =>
        {
            symbol(',')
        }
        Error::ExpectedComma => Cause::Expected(Expected::Symbol(',')).at(context.after_last()),
        Error::ExpectedMapColon => symbol(':'),
        Error::ExpectedArray => symbol('['),
        Error::ExpectedArrayEnd => symbol(']'),
        Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) => symbol('('),
        Error::ExpectedDifferentStructName { .. } => {
            Cause::Expected(Expected::Symbol('(')).at(context.last())
        }
        Error::ExpectedStructLikeEnd | Error::ExpectedOptionEnd => symbol(')'),
        Error::ExpectedDifferentLength { .. } => expected(Expected::Cell),
        Error::ExpectedIdentifier | Error::SuggestRawIdentifier(_) => expected(Expected::Name),
        Error::ExpectedInteger | Error::UnderscoreAtBeginning => expected(Expected::Number),
        Error::ExpectedString => expected(Expected::Text),
        Error::TrailingCharacters => expected(Expected::End),
        _ => expected(Expected::SomethingElse),
    }
}
