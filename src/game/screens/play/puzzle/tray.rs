//! The tray of pieces.

use bevy::prelude::*;

use crate::art::pieces::piece_drawing;
use crate::game::ui::{ButtonSpec, TextStyle, Widget, WindowShape, theme};
use crate::level::Puzzle;
use crate::phrase;
use crate::phrase::Phrase;
use crate::play::{Placement, PlayCommand};
use crate::rules::{Gate, Piece};
use crate::text::explain;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(grab);
}

/// The height of a slot.
pub const SLOT: f32 = 48.0;
/// The width of a slot that shows no name.
const NARROW: f32 = 60.0;

/// A slot with some of this piece left, which can be dragged to the board.
#[derive(Component, Clone, PartialEq)]
struct Stocked(Piece);

fn grab(press: On<Pointer<Press>>, slots: Query<&Stocked>, mut commands: Commands) {
    if let Ok(&Stocked(piece)) = slots.get(press.entity) {
        commands.trigger(PlayCommand::DragFromTray(piece));
    }
}

pub fn kinds(puzzle: &Puzzle) -> impl Iterator<Item = Piece> {
    Piece::all().filter(|kind| puzzle.pieces.contains(kind))
}

/// Returns how many rows the slots take across an upright window.
pub fn rows(kinds: usize, shape: WindowShape) -> usize {
    kinds.div_ceil((((shape.x - 32.0) / (NARROW + theme::SMALL)) as usize).max(1))
}

pub fn slots(ui: &mut Widget, placement: &Placement, shape: WindowShape) {
    let unused = placement.unused();
    let is_named = !shape.is_upright() && !shape.is_short();
    for piece in kinds(&placement.puzzle) {
        let left = unused.iter().filter(|&&other| other == piece).count();
        let symbol = piece.symbol().to_char();
        let button = ButtonSpec::sends(PlayCommand::Hold(piece))
            .named(format!("tray-{symbol}"))
            .picture(piece_drawing(piece), if is_named { 38.0 } else { 32.0 })
            .tip(explain::piece(piece))
            .chosen(placement.held == Some(piece));
        let (ink, slot) = (button.ink(), ui.button(button.enabled(left > 0)));
        slot.with_if(left > 0, Stocked(piece)).min_height(SLOT);
        let size = match piece {
            Piece::Bait(size) | Piece::Gap(size) => Some(size.into()),
            Piece::Sister => Some(placement.start.sister_size()),
            Piece::Rock | Piece::Current(_) | Piece::Gate(_) => None,
        };
        let count = Phrase::verbatim(format!("×{left}"));
        if is_named {
            let labels = slot
                .wide()
                .padding(UiRect::all(px(theme::SMALL)))
                .column(0.0);
            labels.label(name(piece, size)).colour(ink);
            labels.strong(count).colour(ink);
            continue;
        }
        slot.flow(FlexDirection::Row, 0.0).width(px(NARROW));
        slot.label(count).colour(ink);
        if let Some(size) = size {
            let badge = slot
                .row(0.0)
                .absolute()
                .size(16.0, 16.0)
                .boxed(0.0, theme::TEXT);
            badge
                .justify(JustifyContent::Center)
                .style(|node| (node.left, node.bottom) = (px(3), px(3)));
            badge.text(
                TextStyle::TINY.coloured(theme::DARK),
                Phrase::verbatim(size),
            );
        }
    }
}

fn name(piece: Piece, size: Option<u32>) -> Phrase {
    let size = size.unwrap_or_default();
    match piece {
        Piece::Bait(_) => phrase!("tray-bait", size),
        Piece::Sister => phrase!("tray-sister", size),
        Piece::Current(_) => phrase!("action-current"),
        Piece::Gate(Gate::Open) => phrase!("tray-gate-open"),
        Piece::Gate(Gate::Shut) => phrase!("tray-gate-shut"),
        Piece::Rock | Piece::Gap(_) => explain::piece(piece),
    }
}
