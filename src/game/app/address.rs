//! The page's address, which names the level in play. A reload therefore returns to that level, and
//! the browser's Back button leaves it.

use bevy::prelude::*;

use super::adding_packs;
use crate::game::data::LevelLibrary;
use crate::game::platform::{is_embedded, show_fragment};
use crate::game::requests::{Notice, PlayLevel};
use crate::game::state::Screen;
use crate::game::ui::{Lasting, Modal};
use crate::level::{Contents, read_fragment};
use crate::phrase;
use crate::play::{PlayCommand, Session};

pub(super) fn plugin(app: &mut App) {
    let has_left = state_changed::<Screen>.and_then(not(in_state(Screen::Play)));
    app.add_systems(Update, (|| show_fragment(String::new)).run_if(has_left))
        .add_observer(|play: On<PlayLevel>| show_fragment(|| play.0.original.to_fragment()));
}

pub(super) fn follow(
    In(fragment): In<String>,
    library: Res<LevelLibrary>,
    modals: Query<Entity, (With<Modal>, Without<Lasting>)>,
    mut commands: Commands,
) {
    if fragment.is_empty() {
        return commands.trigger(PlayCommand::Leave);
    }
    for modal in modals {
        commands.entity(modal).despawn();
    }
    match read_fragment(&fragment) {
        Ok(Contents::Pack(pack)) if !is_embedded() => adding_packs::add(pack.into(), &mut commands),
        Ok(contents) => {
            if let Some(level) = contents.into_levels().into_iter().next() {
                commands.trigger(PlayLevel(Session::among(&library, level.into())));
            }
        }
        Err(cause) => commands.trigger(Notice::Problem(phrase!("link-damaged", cause))),
    }
}
