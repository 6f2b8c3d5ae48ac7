//! Levels and packs as RON.

mod grid;
mod outline;
mod parse;
mod schema;
mod tokens;
mod write;

#[cfg(test)]
mod tests;

use self::outline::Node;
use self::parse::parse;
use self::schema::{LevelFile, PackFile};
use self::tokens::{Kind, Token, Tokens};
use super::error::{Fault, excerpt};
use super::pack::is_plain_file_name;
use super::{Bundle, Cause, Contents, Draft, Level, Manifest, Problem, ReadError};

/// The version that is written, and the newest that is read.
const VERSION: u32 = 1;

impl Draft {
    /// Reads what [`Draft::to_ron`] wrote, whether or not it is a valid level.
    pub fn from_ron(text: &str) -> Result<Self, ReadError> {
        let draft = || draft(parse(text)?, Node::root(text));
        draft().map_err(|fault| fault.in_text(text))
    }
}

/// Whether writing this text's level out again would lose a comment.
pub fn has_comments(ron: &str) -> bool {
    Tokens::new(ron).any(|token| token.kind == Kind::Comment)
}

/// Whether `text` opens as a level or a pack does.
pub(super) fn opens(text: &str) -> bool {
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
pub(super) fn was_meant(text: &str) -> bool {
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
pub(super) fn read(text: &str) -> Result<Contents, Fault> {
    let root = Node::root(text);
    match root
        .field("levels")
        .filter(|_| root.field("grid").is_none())
    {
        Some(list) => bundle(text, list).map(Contents::Pack),
        None => Ok(Contents::Levels(vec![level(parse(text)?, root)?])),
    }
}

pub(super) fn read_manifest(text: &str) -> Result<Manifest, Fault> {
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

fn bundle(text: &str, list: Node) -> Result<Bundle, Fault> {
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
    let levels = (levels.into_iter().zip(list.entries()))
        .map(|(file, entry)| level(file, entry.value))
        .collect::<Result<_, _>>()?;
    Ok(Bundle {
        title,
        author,
        levels,
    })
}

fn draft(file: LevelFile, node: Node) -> Result<Draft, Fault> {
    let (board, shark) = grid::read(&file.grid, node.to_field("grid"))?;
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
