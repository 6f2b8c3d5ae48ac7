//! Endless mode: levels made on the spot.

use bevy::prelude::*;

use crate::art::{Drawing, Icon};
use crate::game::platform::fresh_seed;
use crate::game::requests::{Generate, PlayLevel};
use crate::game::session::{Session, Source};
use crate::game::ui::{ButtonSpec, CloseModal, FirstFocus, open_modal, theme};
use crate::game::widgets::{mode_icon, mode_name, with_progress};
use crate::level::Mode;
use crate::phrase;
use crate::solver::{self, Difficulty, Recipe};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(generate)
        .add_observer(|_: On<PlayDaily>, mut commands: Commands| {
            commands.queue(make(Recipe::today()))
        });
}

#[derive(Event, Clone, Debug, PartialEq)]
struct PlayDaily;

pub(super) fn open(mut commands: Commands) {
    open_modal(&mut commands, phrase!("endless-title"), 500.0, |ui| {
        let row = ui.row(theme::MEDIUM).boxed(theme::MEDIUM, theme::WELL);
        let daily = ButtonSpec::sends(PlayDaily).after(CloseModal).primary();
        row.button(daily.face(Icon::Calendar, phrase!("endless-daily")))
            .with(FirstFocus);
        row.small(phrase!("endless-daily-about")).rest_of_row();
        ui.body(phrase!("endless-about"));
        for mode in [Mode::Puzzle, Mode::Race, Mode::Watch] {
            let row = ui.row(theme::MEDIUM);
            row.picture(Drawing::Icon(mode_icon(mode)), 22.0);
            row.strong(mode_name(mode)).rest_of_row();
            for difficulty in Difficulty::ALL {
                let start = ButtonSpec::sends(Generate(mode, difficulty)).after(CloseModal);
                row.button(start.label(difficulty.phrase())).width(px(104));
            }
        }
    });
}

fn generate(request: On<Generate>, mut commands: Commands) {
    let recipe = Recipe {
        mode: request.0,
        difficulty: request.1,
        size: None,
        // Short enough to tell a friend, who can make the same level with `generate --seed`.
        seed: fresh_seed() % 100_000,
    };
    commands.queue(make(recipe));
}

fn make(recipe: Recipe) -> impl Command<Out = ()> {
    with_progress(phrase!("endless-making"), move |control| {
        let level = solver::generate(&recipe, control).ok_or(phrase!("endless-failed"))?;
        let session = Session::new(level.into(), Source::Endless(recipe));
        Ok(PlayLevel(session))
    })
}
