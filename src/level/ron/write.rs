//! Tidy RON: one field, row or goal a line, with defaults left out.

use super::schema::{GoalSchema, PieceSchema};
use crate::level::{Bundle, Challenge, Draft, Manifest, Version, is_control};
use crate::rules::{Goal, Piece, Shark};

impl Draft {
    /// The board as the symbols of a level file, one string a row.
    pub fn rows(&self) -> Vec<String> {
        self.board.symbols(self.starts()).written()
    }

    pub fn to_ron(&self) -> String {
        level(self) + "\n"
    }
}

impl Piece {
    /// The piece as a level file spells it.
    pub fn to_ron(self) -> String {
        format!("{:?}", PieceSchema::from(self))
    }
}

impl Bundle {
    pub fn to_ron(&self) -> String {
        let numbers = self.side.iter().map(|index| (index + 1).to_string());
        pack(
            self.version(),
            [&self.title, &self.author, &self.description],
            self.levels.iter().map(|each| level(each)),
            (!self.side.is_empty()).then(|| format!("side: {}", list(numbers))),
        )
    }
}

impl Manifest {
    pub fn to_ron(&self) -> String {
        let side = self.side.iter().map(|name| quoted(name));
        pack(
            self.version(),
            [&self.title, &self.author, &self.description],
            self.levels.iter().map(|name| quoted(name)),
            (!self.side.is_empty()).then(|| block("side: [", side, "]")),
        )
    }
}

fn pack(
    version: Version,
    [title, author, description]: [&str; 3],
    levels: impl Iterator<Item = String>,
    side: Option<String>,
) -> String {
    let fields = [
        Some(format!("version: {}", version.number())),
        Some(format!("title: {}", quoted(title))),
        optional("author", author),
        optional("description", description),
        Some(block("levels: [", levels, "]")),
        side,
    ];
    block("(", fields.into_iter().flatten(), ")\n")
}

fn level(draft: &Draft) -> String {
    let size = |field, size| (size != Shark::USUAL_SIZE).then(|| format!("{field}: {size}"));
    let fields = [
        Some(format!("version: {}", draft.version().number())),
        Some(format!("name: {}", quoted(&draft.name))),
        optional("author", &draft.author),
        optional("intro", &draft.intro),
        optional("hint", &draft.hint),
        optional("water", &draft.habitat),
        size("shark_size", draft.shark_size),
        size("sister_size", draft.sister_size).filter(|_| draft.has_sister()),
        Some(block(
            "grid: [",
            draft.rows().iter().map(|row| quoted(row)),
            "]",
        )),
        challenge(&draft.challenge),
    ];
    block("(", fields.into_iter().flatten(), ")")
}

fn challenge(challenge: &Challenge) -> Option<String> {
    match challenge {
        Challenge::Watch => None,
        Challenge::Race => Some("challenge: Race".into()),
        Challenge::Puzzle(puzzle) => {
            let fields = [
                format!(
                    "pieces: {}",
                    list(puzzle.pieces.iter().map(|piece| piece.to_ron()))
                ),
                block("goals: [", puzzle.goals.iter().map(goal), "]"),
            ];
            Some(block("challenge: Puzzle(", fields, ")"))
        }
    }
}

fn goal(goal: &Goal) -> String {
    format!("{:?}", GoalSchema::from(goal))
}

fn optional(field: &str, text: &str) -> Option<String> {
    (!text.is_empty()).then(|| format!("{field}: {}", quoted(text)))
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}

/// Puts each item on lines of its own, indented between `open` and `close`.
fn block(open: &str, items: impl IntoIterator<Item = String>, close: &str) -> String {
    let mut text = format!("{open}\n");
    for item in items {
        text += &format!("    {},\n", item.replace('\n', "\n    "));
    }
    text + close
}

/// Quotes `text` as one line that is safe to print. Other characters stay readable, in any script.
fn quoted(text: &str) -> String {
    let mut string = String::from('"');
    for c in text.chars() {
        if matches!(c, '"' | '\\') || is_control(c) {
            string.extend(c.escape_default());
        } else {
            string.push(c);
        }
    }
    string + "\""
}
