//! Telling RON from other text, and making levels and packs of it.

use super::outline::Node;
use super::parse::parse;
use super::schema::{LevelFile, PackFile};
use super::tokens::{Kind, Token, Tokens};
use crate::control::Control;
use crate::level::decode::decode;
use crate::level::error::{Fault, Span, excerpt};
use crate::level::pack::is_plain_file_name;
use crate::level::{Bundle, Cause, Contents, Draft, Level, Manifest, Problem, ReadError, grid};

impl Draft {
    /// Reads what [`Draft::to_ron`] wrote, whether or not it is a valid level.
    pub fn from_ron(text: &str) -> Result<Self, ReadError> {
        let draft = || draft(parse(text)?, Node::root(text));
        draft().map_err(|fault| fault.in_text(text))
    }

    /// [`Draft::from_ron`] for a file, in any encoding that [`crate::level::read`] takes.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        Self::from_ron(&decode(bytes)?)
    }
}

impl Manifest {
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        let text = decode(bytes)?;
        read_manifest(&text).map_err(|fault| fault.in_text(&text))
    }
}

/// Whether this RON loses nothing by being written out again: no comment, and no encoding but UTF-8.
pub fn survives_rewriting(bytes: &[u8]) -> bool {
    let has_no_comment = |text: &str| Tokens::new(text).all(|token| token.kind != Kind::Comment);
    str::from_utf8(bytes).is_ok() && decode(bytes).is_ok_and(|text| has_no_comment(&text))
}

/// Whether `text` opens as a level or a pack does.
pub fn opens(text: &str) -> bool {
    let mut tokens = Tokens::new(text).filter(Token::is_significant).take(2);
    let is_ours = |key| matches!(key, "version" | "name" | "title" | "grid" | "levels");
    // Several keys are tried because some may be misspelt.
    tokens.any(|token| token.text == "(")
        && (Node::root(text)
            .entries()
            .take(8)
            .map_while(|entry| entry.key))
        .any(is_ours)
}

/// Whether `text` holds a grid of quoted rows, so that it is RON with a mistake in its opening.
pub fn was_meant(text: &str) -> bool {
    let opens_rows = |after_key: &str| {
        let mut symbols = after_key
            .trim_start_matches('"')
            .chars()
            .filter(|c| !c.is_whitespace());
        let symbols = [symbols.next(), symbols.next(), symbols.next()];
        matches!(symbols, [Some(':' | '='), Some('['), Some('"')])
    };
    text.contains("version") && text.split("grid").skip(1).any(opens_rows)
}

/// Reads a level or a pack file.
pub fn read(text: &str, control: &Control) -> Result<Contents, Fault> {
    control.checkpoint(0, 1)?;
    let root = Node::root(text);
    match root
        .field("levels")
        .filter(|_| root.field("grid").is_none())
    {
        Some(list) => bundle(text, list, control).map(Contents::Pack),
        None => Ok(Contents::Levels(vec![level(parse(text)?, root)?])),
    }
}

fn read_manifest(text: &str) -> Result<Manifest, Fault> {
    let PackFile::<String> {
        title,
        author,
        levels,
        ..
    } = parse(text)?;
    match levels.iter().position(|name| !is_plain_file_name(name)) {
        Some(index) => {
            let entry = Node::root(text).to_field("levels").to_item(index);
            Err(Cause::NotAFileName(excerpt(&levels[index])).at(entry.span()))
        }
        None => Ok(Manifest {
            title,
            author,
            levels,
        }),
    }
}

fn bundle(text: &str, list: Node, control: &Control) -> Result<Bundle, Fault> {
    if list.to_item(0).is_text() {
        read_manifest(text)?;
        return Err(Cause::OnlyManifest.into());
    }
    let PackFile::<LevelFile> {
        title,
        author,
        levels,
        ..
    } = parse(text)?;
    if levels.is_empty() {
        return Err(Cause::EmptyPack.at(list.span()));
    }
    let count = levels.len();
    let levels = (levels.into_iter().zip(list.entries()).enumerate())
        .map(|(index, (file, entry))| {
            // Parsing was about half of the work.
            control.checkpoint(count + index, 2 * count)?;
            level(file, entry.value)
        })
        .collect::<Result<_, _>>()?;
    Ok(Bundle {
        title,
        author,
        levels,
    })
}

fn draft(file: LevelFile, node: Node) -> Result<Draft, Fault> {
    let (board, shark) = grid::read(&file.grid, |row, part| {
        let string = node.to_field("grid").to_item(row);
        part.map_or(string.span(), |part| span_in(string, &file.grid[row], part))
    })?;
    Ok(Draft {
        name: file.name,
        author: file.author,
        intro: file.intro,
        hint: file.hint,
        board,
        shark,
        shark_size: file.shark_size,
        challenge: file.challenge.into(),
    })
}

/// Where `part` of `row` is in the text; the whole string if escapes have moved it.
fn span_in(string: Node, row: &str, part: Span) -> Span {
    let start = string.first_token().and_then(|token| {
        let quote = token.text.find('"')? + 1;
        token.text[quote..]
            .starts_with(&row[..part.end])
            .then_some(token.at + quote)
    });
    start.map_or(string.span(), |start| start + part.start..start + part.end)
}

fn level(file: LevelFile, node: Node) -> Result<Level, Fault> {
    Level::new(draft(file, node)?).map_err(|problem| {
        let span = culprit(&problem, node).span();
        Cause::Invalid(problem).at(span)
    })
}

/// The part of the level written at `level` that has the problem.
fn culprit<'a>(problem: &Problem, level: Node<'a>) -> Node<'a> {
    let puzzle = |field| level.to_field("challenge").to_field(field);
    match *problem {
        Problem::BoardSize { .. } | Problem::FishSize { .. } | Problem::NoShark => {
            level.to_field("grid")
        }
        Problem::SharkSize(_) => level.to_field("shark_size"),
        Problem::NoPieces | Problem::TooManyPieces(_) => puzzle("pieces"),
        Problem::BaitSize { piece, .. } => puzzle("pieces").to_item(piece),
        Problem::NoGoals | Problem::TooManyGoals(_) => puzzle("goals"),
        Problem::GoalOffBoard { goal, .. }
        | Problem::GoalNeedsFish { goal, .. }
        | Problem::GoalNeedsWater { goal, .. }
        | Problem::OrderTooShort { goal }
        | Problem::OrderRepeats { goal, .. } => puzzle("goals").to_item(goal),
    }
}
