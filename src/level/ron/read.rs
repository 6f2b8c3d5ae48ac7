//! Making levels and packs of RON.

use std::collections::HashSet;

use serde::de::DeserializeOwned;

use super::outline::Node;
use super::parse::parse;
use super::schema::{LevelSchema, PackSchema};

use crate::control::Control;
use crate::level::decode::decode;
use crate::level::error::{Span, SpanError, excerpt};
use crate::level::pack::is_plain_file_name;
use crate::level::{
    Bundle, Cause, Contents, Draft, Level, Manifest, Problem, ReadError, Version, grid,
};

impl Draft {
    /// Reads what [`Draft::to_ron`] wrote, whether or not it is a valid level.
    pub fn from_ron(text: &str) -> Result<Self, ReadError> {
        let draft = || draft(parse(text)?, Node::root(text));
        draft().map_err(|error| error.in_text(text))
    }

    /// Reads a file as [`Draft::from_ron`] does, in any encoding that [`crate::level::read`] takes.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        Self::from_ron(&decode(bytes)?)
    }
}

impl Manifest {
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        let text = decode(bytes)?;
        read_manifest(&text).map_err(|error| error.in_text(&text))
    }
}

/// Reads a level or a pack file.
pub fn read(text: &str, control: &Control) -> Result<Contents, SpanError> {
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

fn read_manifest(text: &str) -> Result<Manifest, SpanError> {
    let file = pack_file::<String, String>(text)?;
    let span = |field, index| Node::root(text).to_field(field).to_item(index).span();
    if let Some(index) = file
        .levels
        .iter()
        .position(|name| !is_plain_file_name(name))
    {
        return Err(Cause::NotAFileName(excerpt(&file.levels[index])).at(span("levels", index)));
    }
    let listed: HashSet<_> = file.levels.iter().collect();
    if let Some(index) = file.side.iter().position(|name| !listed.contains(name)) {
        return Err(Cause::SideNotListed(excerpt(&file.side[index])).at(span("side", index)));
    }
    Ok(Manifest {
        title: file.title,
        author: file.author,
        description: file.description,
        levels: file.levels,
        side: file.side.into_iter().collect(),
    })
}

fn bundle(text: &str, list: Node, control: &Control) -> Result<Bundle, SpanError> {
    if list.to_item(0).is_text() {
        read_manifest(text)?;
        return Err(Cause::OnlyManifest.into());
    }
    let file = pack_file::<LevelSchema, usize>(text)?;
    let root = Node::root(text);
    let count = file.levels.len();
    if count == 0 {
        return Err(Cause::EmptyPack.at(list.span()));
    }
    if let Some(index) = file
        .side
        .iter()
        .position(|number| !(1..=count).contains(number))
    {
        let number = root.to_field("side").to_item(index);
        return Err(Cause::SideOutOfPack { levels: count }.at(number.span()));
    }
    let levels = file
        .levels
        .into_iter()
        .zip(list.children())
        .enumerate()
        .map(|(index, (file, child))| {
            // Parsing was about half of the work.
            control.checkpoint(count + index, 2 * count)?;
            level(file, child.value)
        })
        .collect::<Result<_, _>>()?;
    let bundle = Bundle {
        title: file.title,
        author: file.author,
        description: file.description,
        levels,
        side: file.side.iter().map(|number| number - 1).collect(),
    };
    if bundle.version() > version(file.version) {
        let cause = Cause::LevelNewerThanPack(bundle.version());
        return Err(cause.at(root.to_field("version").span()));
    }
    Ok(bundle)
}

fn pack_file<Item: DeserializeOwned, Key: DeserializeOwned>(
    text: &str,
) -> Result<PackSchema<Item, Key>, SpanError> {
    let file: PackSchema<Item, Key> = parse(text)?;
    for (field, since) in [("description", Version::Three), ("side", Version::Two)] {
        check_new_field(Node::root(text), field, since, version(file.version))?;
    }
    Ok(file)
}

/// The version with this number. [`parse`] has refused any number that is not a version.
fn version(number: u32) -> Version {
    Version::numbered(number).unwrap_or(Version::NEWEST)
}

/// Refuses a field that came with version `since`, in a file that claims to be older.
fn check_new_field(
    file: Node,
    field: &str,
    since: Version,
    version: Version,
) -> Result<(), SpanError> {
    if version < since
        && let Some(value) = file.field(field)
    {
        return Err(Cause::NeedsVersion(field.into(), since).at(value.span()));
    }
    Ok(())
}

fn draft(file: LevelSchema, node: Node) -> Result<Draft, SpanError> {
    let version = version(file.version);
    check_new_field(node, "sister_size", Version::Three, version)?;
    check_new_field(node, "water", Version::Two, version)?;
    let bare = grid::read(&file.grid, version, |row, part| {
        let string = node.to_field("grid").to_item(row);
        part.map_or(string.span(), |part| span_in(string, &file.grid[row], part))
    })?;
    let draft = Draft {
        name: file.name,
        author: file.author,
        intro: file.intro,
        hint: file.hint,
        habitat: file.water,
        shark_size: file.shark_size,
        sister_size: file.sister_size,
        challenge: file.challenge.into(),
        ..bare
    };
    for (index, piece) in draft.challenge.pieces().iter().enumerate() {
        let since = Version::of_symbol(piece.symbol());
        if version < since {
            let piece = node.to_field("challenge").to_field("pieces").to_item(index);
            let name = piece.first_token().map_or("", |token| token.text);
            return Err(Cause::NeedsVersion(name.into(), since).at(piece.span()));
        }
    }
    Ok(draft)
}

/// Where `part` of `row` is in the text, or the whole string if escapes have moved it.
fn span_in(string: Node, row: &str, part: Span) -> Span {
    let start = string.first_token().and_then(|token| {
        let quote = token.text.find('"')? + 1;
        token.text[quote..]
            .starts_with(&row[..part.end])
            .then_some(token.at + quote)
    });
    start.map_or(string.span(), |start| start + part.start..start + part.end)
}

fn level(file: LevelSchema, node: Node) -> Result<Level, SpanError> {
    Level::new(draft(file, node)?).map_err(|problem| {
        let span = culprit(&problem, node).span();
        Cause::Invalid(problem).at(span)
    })
}

/// The part of the level written at `level` that has the problem.
fn culprit<'a>(problem: &Problem, level: Node<'a>) -> Node<'a> {
    let puzzle = |field| level.to_field("challenge").to_field(field);
    match *problem {
        Problem::BoardSize { .. }
        | Problem::FishSize { .. }
        | Problem::GapSize { .. }
        | Problem::SisterStart { .. }
        | Problem::NoShark => level.to_field("grid"),
        Problem::SharkSize(_) => level.to_field("shark_size"),
        Problem::SisterSize(_) => level.to_field("sister_size"),
        Problem::NoPieces | Problem::TooManyPieces(_) => puzzle("pieces"),
        Problem::BaitSize { piece, .. }
        | Problem::GapPieceSize { piece, .. }
        | Problem::SecondSister { piece } => puzzle("pieces").to_item(piece),
        Problem::NoGoals | Problem::TooManyGoals(_) => puzzle("goals"),
        Problem::GoalOffBoard { goal, .. }
        | Problem::GoalNeedsFish { goal, .. }
        | Problem::GoalNeedsWater { goal, .. }
        | Problem::OrderTooShort { goal }
        | Problem::OrderRepeats { goal, .. } => puzzle("goals").to_item(goal),
    }
}
