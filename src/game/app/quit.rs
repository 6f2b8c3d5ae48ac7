//! Closing the window, which asks about unsaved work first.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use crate::editing::{Destination, EditingCommand};
use crate::game::ui::CloseModal;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, close.run_if(on_message::<WindowCloseRequested>));
}

fn close(mut commands: Commands) {
    commands.trigger(CloseModal);
    commands.trigger(EditingCommand::Go(Destination::Quit));
}
