//! Source code split into names, strings and punctuation, without its comments.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SourceLanguage {
    C,
    Cpp,
    Java,
    Node,
    Python,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct SourceToken<'a> {
    /// A name, a string with its quotes, or one other character.
    pub text: &'a str,
    /// The byte offset of the token in the code.
    pub start: usize,
    /// The token's line, counted from 1.
    pub line: usize,
}

impl<'a> SourceToken<'a> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// Returns what is between the quotes, if this is a string. Escapes are left as they are.
    pub fn string(&self) -> Option<&'a str> {
        let is_string = self.text.starts_with(QUOTES);
        is_string.then(|| self.text.trim_matches(QUOTES))
    }
}

const QUOTES: [char; 3] = ['"', '\'', '`'];

pub(super) fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Returns the text of the token at `index`, or nothing if there is none.
pub(super) fn text_at<'a>(tokens: &[SourceToken<'a>], index: usize) -> &'a str {
    tokens.get(index).map_or("", |token| token.text)
}

pub(super) fn tokenize(code: &str, language: SourceLanguage) -> Vec<SourceToken<'_>> {
    let mut tokens = Vec::new();
    let mut start = 0;
    let mut line = 1;
    while let Some(first) = code[start..].chars().next() {
        let rest = &code[start..];
        let comment = comment_length(rest, language);
        let length = comment.or_else(|| string_length(rest)).unwrap_or_else(|| {
            let name = rest.find(|c| !is_name_char(c)).unwrap_or(rest.len());
            name.max(first.len_utf8())
        });
        let text = &rest[..length];
        if comment.is_none() && !first.is_whitespace() {
            tokens.push(SourceToken { text, start, line });
        }
        start += length;
        line += text.matches('\n').count();
    }
    tokens
}

fn comment_length(code: &str, language: SourceLanguage) -> Option<usize> {
    let delimiters: &[_] = match language {
        SourceLanguage::Python => &[("#", "\n")],
        _ => &[("//", "\n"), ("/*", "*/")],
    };
    let (open, close) = delimiters.iter().find(|(open, _)| code.starts_with(open))?;
    let inside = code[open.len()..].find(close);
    Some(inside.map_or(code.len(), |inside| open.len() + inside + close.len()))
}

fn string_length(code: &str) -> Option<usize> {
    let mut quotes = ["\"\"\"", "'''", "`", "\"", "'"].into_iter();
    let quote = quotes.find(|quote| code.starts_with(quote))?;
    // A stray quote, as in a regular expression or `1'000`, then spoils only its own line.
    let is_one_line = matches!(quote, "\"" | "'");
    let mut rest = code[quote.len()..].chars();
    loop {
        if let Some(after) = rest.as_str().strip_prefix(quote) {
            return Some(code.len() - after.len());
        }
        match rest.next() {
            Some('\\') => _ = rest.next(),
            Some('\n') if is_one_line => break,
            Some(_) => {}
            None => break,
        }
    }
    Some(code.len() - rest.as_str().len())
}
