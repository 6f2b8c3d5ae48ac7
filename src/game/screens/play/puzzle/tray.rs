//! The tray of pieces, and the button that releases the shark.

use bevy::prelude::*;

use crate::art::Icon;
use crate::art::pieces::piece_drawing;
use crate::game::input::Action;
use crate::game::schedule::GameSystems;
use crate::game::screens::play::current::CurrentPlay;
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, Panel, Widget, theme};
use crate::phrase;
use crate::phrase::Phrase;
use crate::play::PlayCommand;
use crate::rules::{Piece, Symbol};
use crate::text::explain;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show.in_set(GameSystems::Interface)
            .run_if(in_state(Screen::Play)),
    )
    .add_observer(grab);
}

#[derive(Component)]
pub struct Tray;

/// A slot with some of this piece left, which can be dragged to the board.
#[derive(Component, Clone, PartialEq)]
struct Stocked(Piece);

fn grab(press: On<Pointer<Press>>, slots: Query<&Stocked>, mut commands: Commands) {
    if let Ok(&Stocked(piece)) = slots.get(press.entity) {
        commands.trigger(PlayCommand::DragFromTray(piece));
    }
}

fn show(mut panel: Panel<Tray>, play: Res<CurrentPlay>) {
    panel.show(|ui| {
        if let Some(placement) = play.placing() {
            let (slots, unused) = (ui.wrapping(theme::SMALL), placement.unused());
            for kind in Piece::all().filter(|kind| placement.puzzle.pieces.contains(kind)) {
                let left = unused.iter().filter(|&&piece| piece == kind).count();
                slot(slots, kind, left, placement.held == Some(kind));
            }
            let release = ButtonSpec::labelled(Action::Release, Icon::Play);
            ui.button(release.keyed().primary()).min_height(46.0);
        }
    });
}

fn slot(ui: &mut Widget, piece: Piece, left: usize, held: bool) {
    let symbol = Symbol::Tile(piece.tile()).to_char();
    let button = ButtonSpec::sends(PlayCommand::Hold(piece))
        .named(format!("tray-{symbol}"))
        .picture(piece_drawing(piece), 38.0);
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
