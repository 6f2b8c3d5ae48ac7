//! The tray of pieces, and the button that releases the shark.

use bevy::prelude::*;

use super::placing::Lifted;
use super::puzzle::PuzzleState;
use crate::art::Icon;
use crate::art::pieces::piece_drawing;
use crate::game::input::Action;
use crate::game::schedule::GameSystems;
use crate::game::state::PuzzlePhase;
use crate::game::ui::{ButtonSpec, Panel, Widget, theme};
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::Piece;
use crate::text::explain;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show.in_set(GameSystems::Interface)
            .run_if(resource_exists::<State<PuzzlePhase>>),
    )
    .add_observer(|hold: On<Hold>, mut state: ResMut<PuzzleState>| state.held = Some(hold.0))
    .add_observer(grab);
}

#[derive(Component)]
pub(super) struct Tray;

/// Takes a kind of piece in hand.
#[derive(Event, Clone, Debug, PartialEq)]
struct Hold(Piece);

/// A slot with some of this piece left, which can be dragged to the board.
#[derive(Component, Clone, PartialEq)]
struct Stocked(Piece);

fn grab(
    press: On<Pointer<Press>>,
    slots: Query<&Stocked>,
    mut lifted: ResMut<Lifted>,
    mut commands: Commands,
) {
    if let Ok(&Stocked(piece)) = slots.get(press.entity) {
        *lifted = Lifted::FromTray;
        commands.trigger(Hold(piece));
    }
}

fn show(mut panel: Panel<Tray>, state: Res<PuzzleState>, phase: Res<State<PuzzlePhase>>) {
    panel.show(|ui| {
        if *phase == PuzzlePhase::Placing {
            let (slots, unused) = (ui.wrapping(theme::SMALL), state.unused());
            for kind in Piece::all().filter(|kind| state.puzzle.pieces.contains(kind)) {
                let left = unused.iter().filter(|&&piece| piece == kind).count();
                slot(slots, kind, left, state.held == Some(kind));
            }
            let release = ButtonSpec::labelled(Action::Release, Icon::Play);
            ui.button(release.keyed().primary()).min_height(46.0);
        }
    });
}

fn slot(ui: &mut Widget, piece: Piece, left: usize, held: bool) {
    let button = ButtonSpec::sends(Hold(piece)).picture(piece_drawing(piece), 38.0);
    let button = button.tip(explain::piece(piece)).chosen(held);
    let name = match piece {
        Piece::Bait(size) => phrase!("tray-bait", size),
        Piece::Current(_) => phrase!("action-current"),
        Piece::Rock | Piece::Gap(_) | Piece::Gate(_) => explain::piece(piece),
    };
    let (ink, slot) = (button.ink(), ui.button(button.enabled(left > 0)));
    slot.wide().padding(UiRect::all(px(theme::SMALL)));
    let labels = slot.with_if(left > 0, Stocked(piece)).column(0.0);
    labels.label(name).colour(ink);
    labels
        .strong(Phrase::verbatim(format!("× {left}")))
        .colour(ink);
}
