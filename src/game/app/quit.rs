//! Closing the game.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use crate::game::requests::Quit;
use crate::game::screens::{AskToSave, Destination, Document};
use crate::game::ui::CloseModal;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, close.run_if(on_message::<WindowCloseRequested>))
        .add_observer(quit);
}

fn close(mut commands: Commands) {
    commands.trigger(CloseModal);
    commands.trigger(Quit);
}

fn quit(_: On<Quit>, document: Res<Document>, mut commands: Commands) {
    if document.is_unsaved() {
        commands.trigger(AskToSave(Destination::Quit));
    } else {
        commands.write_message(AppExit::Success);
    }
}
