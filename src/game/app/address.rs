//! The page's address, which names the level in play. A reload therefore returns to that level, and
//! the browser's Back button leaves it.

use bevy::prelude::*;

use crate::game::data::LevelLibrary;
use crate::game::platform::show_fragment;
use crate::game::requests::{Generate, Notice, PlayLevel};
use crate::game::state::Screen;
use crate::game::ui::CloseModal;
use crate::level::Link;
use crate::phrase;
use crate::play::{PlayCommand, Session};

pub(super) fn plugin(app: &mut App) {
    let has_left = state_changed::<Screen>.and_then(not(in_state(Screen::Play)));
    app.add_systems(Update, (|| show_fragment(String::new)).run_if(has_left))
        .add_observer(|play: On<PlayLevel>| show_fragment(|| play.0.original.to_code()));
}

pub(super) fn follow(In(fragment): In<String>, library: Res<LevelLibrary>, mut commands: Commands) {
    let link = Link::read(&fragment);
    // The page opens with no level, and what is offered at the start must stay.
    if link != Ok(Link::Home) {
        commands.trigger(CloseModal);
    }
    match link {
        Ok(Link::Home) => commands.trigger(PlayCommand::Leave),
        Ok(Link::Daily) => commands.trigger(Generate::Daily),
        Ok(Link::Level(level)) => commands.trigger(PlayLevel(Session::among(&library, level))),
        Err(cause) => commands.trigger(Notice::Problem(phrase!("link-damaged", cause))),
    }
}
