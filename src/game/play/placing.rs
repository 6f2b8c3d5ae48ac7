//! Putting pieces on a puzzle's board by click, drag or keys, and previewing what they would do.

use bevy::prelude::*;

use super::puzzle::Attempt;
use crate::art::creatures::piece_to_be;
use crate::art::{Drawing, Stamp, palette};
use crate::game::Frame;
use crate::game::input::{Action, Context, Strokes};
use crate::game::settings::Prefs;
use crate::game::ui::{CaptionLine, Words};
use crate::game::view::{BoardPointer, Burst, Cursor, Overlays, Seen};
use crate::level::Layout;
use crate::phrase;
use crate::rules::{Cell, Piece, Survey, Tile};
use crate::text::explain;

pub(super) fn plugin(app: &mut App) {
    let placing = || resource_equals(Context::Place);
    app.init_resource::<Lifted>()
        .add_systems(Update, preview.in_set(Frame::Interface).run_if(placing()))
        .add_observer(use_keys.run_if(placing()))
        .add_observer(use_mouse.run_if(placing()))
        .add_observer(use_tray.run_if(placing()));
}

/// The piece that the mouse button went down on.
#[derive(Resource, Clone, Copy, Default)]
enum Lifted {
    #[default]
    Nothing,
    FromTray,
    FromBoard(Cell),
}

impl Lifted {
    fn cell(self) -> Option<Cell> {
        match self {
            Lifted::FromBoard(cell) => Some(cell),
            _ => None,
        }
    }
}

#[derive(Event, Clone, Copy, Debug)]
pub(super) enum Tray {
    /// Takes a kind of piece in hand.
    Hold(Piece),
    /// Holds it, and places it if the mouse is let go over the board.
    Grab(Piece),
}

/// The layout that using `cell` would give, or `None` if the cell cannot be used.
///
/// A placed piece is taken back. Otherwise the piece in hand goes there, and with none in hand the
/// last one placed moves there, so that trying one rock in several places takes one click each.
fn after_using(attempt: &Attempt, cell: Cell, lifted: Option<Cell>) -> Option<Layout> {
    let mut layout = attempt.layout().clone();
    if lifted.is_none_or(|from| from == cell) && layout.remove(&cell).is_some() {
        return Some(layout);
    }
    if !attempt.puzzle.takes_piece(&attempt.start, cell) {
        return None;
    }
    let is_new = |cell: &&Cell| {
        attempt
            .previous()
            .is_none_or(|before| !before.contains_key(cell))
    };
    let newest = layout.keys().find(is_new).or(layout.keys().next()).copied();
    let piece = match (lifted, attempt.held) {
        (None, Some(held)) => held,
        (from, _) => layout.remove(&from.or(newest)?)?,
    };
    // Dropping one piece on another swaps them.
    if let Some((displaced, from)) = layout.insert(cell, piece).zip(lifted) {
        layout.insert(from, displaced);
    }
    Some(layout)
}

fn use_cell(attempt: &mut Attempt, cell: Cell, lifted: Option<Cell>, commands: &mut Commands) {
    let Some(layout) = after_using(attempt, cell, lifted) else {
        return commands.trigger(Burst::Refusal(cell));
    };
    let taken_back = attempt
        .layout()
        .get(&cell)
        .copied()
        .filter(|_| !layout.contains_key(&cell));
    attempt.lay(layout);
    attempt.held = taken_back.or(attempt.held);
}

fn take_back(attempt: &mut Attempt, cell: Cell, commands: &mut Commands) {
    if attempt.layout().contains_key(&cell) {
        use_cell(attempt, cell, None, commands);
    }
}

fn use_keys(
    action: On<Action>,
    mut cursor: ResMut<Cursor>,
    mut attempt: ResMut<Attempt>,
    mut commands: Commands,
) {
    match (*action, cursor.cell) {
        (Action::Confirm, Some(cell)) => use_cell(&mut attempt, cell, None, &mut commands),
        (Action::Confirm, None) => *cursor = Cursor::keyed(attempt.start.shark().cell),
        (Action::Release, _) => cursor.cell = None,
        (Action::Erase, Some(cell)) => take_back(&mut attempt, cell, &mut commands),
        (Action::NextPiece, _) => {
            let tray = attempt.puzzle.unused(attempt.layout());
            let later = tray
                .iter()
                .filter(|&&piece| Some(piece) > attempt.held)
                .min();
            attempt.held = later.or(tray.iter().min()).copied();
        }
        _ => {}
    }
}

fn use_mouse(
    pointer: On<BoardPointer>,
    mut attempt: ResMut<Attempt>,
    mut lifted: ResMut<Lifted>,
    mut commands: Commands,
) {
    match *pointer {
        BoardPointer::Press {
            cell,
            secondary: true,
        } => take_back(&mut attempt, cell, &mut commands),
        BoardPointer::Press { cell, .. } if attempt.layout().contains_key(&cell) => {
            *lifted = Lifted::FromBoard(cell)
        }
        BoardPointer::Press { cell, .. } => use_cell(&mut attempt, cell, None, &mut commands),
        BoardPointer::Drag { .. } => {}
        BoardPointer::Release { cell } => match (std::mem::take(&mut *lifted), cell) {
            // Let go off the board, a piece goes back to the tray.
            (Lifted::FromBoard(from), _) => use_cell(
                &mut attempt,
                cell.unwrap_or(from),
                Some(from),
                &mut commands,
            ),
            (Lifted::FromTray, Some(cell)) if !attempt.layout().contains_key(&cell) => {
                use_cell(&mut attempt, cell, None, &mut commands)
            }
            _ => {}
        },
    }
}

fn use_tray(tray: On<Tray>, mut attempt: ResMut<Attempt>, mut lifted: ResMut<Lifted>) {
    let (Tray::Hold(piece) | Tray::Grab(piece)) = *tray;
    attempt.held = Some(piece);
    if let Tray::Grab(_) = *tray {
        *lifted = Lifted::FromTray;
    }
}

fn preview(
    (attempt, lifted, cursor, seen): (Res<Attempt>, Res<Lifted>, Res<Cursor>, Res<Seen>),
    (prefs, strokes): (Res<Prefs>, Res<Strokes>),
    mut surveyed: Local<Option<(Layout, Survey, Vec<crate::rules::Dir>)>>,
    mut overlays: ResMut<Overlays>,
    mut caption: CaptionLine,
) {
    // Pointing at a placed piece shows the board as it is, and not as it would be without it.
    let hovered = cursor.cell.filter(|cell| {
        lifted.cell().is_some_and(|from| from != *cell) || !attempt.layout().contains_key(cell)
    });
    let tried = hovered.and_then(|cell| after_using(&attempt, cell, lifted.cell()));
    let layout = tried.as_ref().unwrap_or(attempt.layout());
    surveyed.take_if(|(of, ..)| attempt.is_changed() || of != layout);
    let (_, survey, route) = surveyed.get_or_insert_with(|| {
        let survey = Survey::of(&attempt.sea(layout));
        let route = survey
            .target()
            .and_then(|target| survey.sea().route_to(target));
        (layout.clone(), survey, route.unwrap_or_default())
    });

    let shark = attempt.start.shark().cell;
    if let Some(last) = &attempt.last {
        overlays.trail(&seen, shark, last.steps(), palette::CORAL);
    }
    overlays.route(&seen, shark, route);
    if let Some((cell, layout)) = hovered.zip(tried.as_ref()) {
        if let Some(&piece) = layout.get(&cell) {
            let size = attempt.start.shark().size;
            overlays.over.extend(piece_to_be(piece, cell, size, &seen));
        }
        for &vacated in attempt
            .layout()
            .keys()
            .filter(|cell| !layout.contains_key(cell))
        {
            overlays
                .over
                .push(Stamp::on(Drawing::Tile, vacated).tinted(palette::SHALLOWS.faded(0.45)));
        }
    }
    cursor
        .cell
        .into_iter()
        .for_each(|cell| overlays.cursor(&seen, cell));

    let key = |action| prefs.bindings.label(action, strokes.on_pad);
    let about_cell = cursor
        .cell
        .and_then(|cell| match attempt.start.tile(cell)? {
            Tile::Deep => Some(phrase!("caption-deep")),
            _ if attempt.layout().contains_key(&cell) && !cursor.by_keys => {
                Some(phrase!("caption-placed"))
            }
            Tile::Fish(_) => explain::fish(survey, cell),
            _ => None,
        });
    caption.set_if_neq(Words(about_cell.unwrap_or_else(|| {
        match (
            attempt.layout().is_empty(),
            cursor.by_keys || strokes.on_pad,
        ) {
            (true, false) => phrase!("caption-place"),
            (true, true) => phrase!("caption-place-keys", key = key(Action::Confirm)),
            (false, _) => phrase!("caption-release", key = key(Action::Release)),
        }
    })));
}
