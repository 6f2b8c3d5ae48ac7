//! Endless mode: levels made on the spot.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Menu, mode_icon, mode_name};
use crate::art::Drawing;
use crate::game::chore::Chore;
use crate::game::fresh_seed;
use crate::game::play::{Session, Source};
use crate::game::ui::{Build, CloseModal, Control, FirstFocus, Notice, Style, open_modal, theme};
use crate::level::Mode;
use crate::phrase;
use crate::solver::{self, Difficulty, Recipe};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(generate);
}

/// Makes a new level, and opens it.
#[derive(Event, Clone, Copy, Debug)]
pub struct Generate(pub Mode, pub Difficulty);

fn open(menu: On<Menu>, mut commands: Commands) {
    if *menu != Menu::Endless {
        return;
    }
    open_modal(&mut commands, phrase!("endless-title"), 500.0, |ui| {
        ui.words(Style::BODY, phrase!("endless-about"));
        for mode in [Mode::Puzzle, Mode::Race, Mode::Watch] {
            ui.group(theme::row(theme::MEDIUM), |ui| {
                ui.picture(Drawing::Icon(mode_icon(mode)), 22.0);
                ui.words(Style::STRONG, mode_name(mode))
                    .insert(theme::rest_of_row());
                for difficulty in Difficulty::ALL {
                    let order = Generate(mode, difficulty);
                    let start = Control::new(format!("{order:?}"), move |world| {
                        world.trigger(CloseModal);
                        world.trigger(order);
                    });
                    let start = start
                        .label(difficulty.phrase())
                        .shaped(|node| node.width = px(104));
                    ui.control(start).insert_if(FirstFocus, || {
                        (mode, difficulty) == (Mode::Puzzle, Difficulty::Easy)
                    });
                }
            });
        }
    });
}

fn generate(order: On<Generate>, mut commands: Commands) {
    let Generate(mode, difficulty) = *order;
    // Short enough to tell a friend, who can make the same level with `generate --seed`.
    let seed = fresh_seed() % 100_000;
    let recipe = Recipe {
        mode,
        difficulty,
        size: None,
        seed,
    };
    commands.queue(Chore::new(
        phrase!("endless-making"),
        move |control| solver::generate(&recipe, control),
        move |world, level| match level {
            Some(level) => world.trigger(Session::new(Arc::new(level), Source::Endless(recipe))),
            None => world.trigger(Notice::Problem(phrase!("endless-failed"))),
        },
    ));
}
