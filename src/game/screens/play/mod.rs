//! The screen where a level is watched, solved or raced. It shows a [`Play`](crate::play::Play), and
//! turns input into its commands.

mod current;
mod effects;
mod input;
mod layout;
mod panels;
mod pointing;
mod puzzle;
mod race;
mod study;
mod view;
mod watch;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        current::plugin,
        effects::plugin,
        input::plugin,
        layout::plugin,
        view::plugin,
    ))
    .add_plugins((
        panels::plugin,
        puzzle::plugin,
        race::plugin,
        study::plugin,
        watch::plugin,
    ));
}
