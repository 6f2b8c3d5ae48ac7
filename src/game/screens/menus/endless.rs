//! Endless mode: levels made on the spot.

use bevy::prelude::*;

use crate::art::{Drawing, Icon};
use crate::game::platform::fresh_seed;
use crate::game::requests::{Generate, Notice, PlayLevel};
use crate::game::ui::{ButtonSpec, CloseModal, FirstFocus, WaitCommands, open_modal, theme};
use crate::game::widgets::{mode_icon, mode_name};
use crate::job::{Answer, Job};
use crate::level::Mode;
use crate::phrase;
use crate::play::{Session, Source};
use crate::solver::{Difficulty, Recipe};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(generate);
}

pub(super) fn open(mut commands: Commands) {
    open_modal(&mut commands, phrase!("endless-title"), 500.0, |ui| {
        let row = ui.row(theme::MEDIUM).boxed(theme::MEDIUM, theme::WELL);
        let daily = ButtonSpec::sends(Generate::Daily)
            .after(CloseModal)
            .primary();
        row.button(daily.face(Icon::Calendar, phrase!("endless-daily")))
            .with(FirstFocus);
        row.small(phrase!("endless-daily-about")).rest_of_row();
        ui.body(phrase!("endless-about"));
        for mode in [Mode::Puzzle, Mode::Race, Mode::Watch] {
            let row = ui.row(theme::MEDIUM);
            row.picture(Drawing::Icon(mode_icon(mode)), 22.0);
            row.strong(mode_name(mode)).rest_of_row();
            for difficulty in Difficulty::ALL {
                let start = ButtonSpec::sends(Generate::Random(mode, difficulty)).after(CloseModal);
                let start =
                    start.named(format!("{}-{}", difficulty.phrase().id, mode_name(mode).id));
                row.button(start.label(difficulty.phrase())).width(px(104));
            }
        }
    });
}

fn generate(request: On<Generate>, mut commands: Commands) {
    let recipe = match *request {
        Generate::Daily => Recipe::today(),
        Generate::Random(mode, difficulty) => Recipe {
            mode,
            difficulty,
            size: None,
            sister: false,
            // The seed is short enough to tell a friend, who can give it to `generate --seed`.
            seed: fresh_seed() % 100_000,
        },
    };
    commands.wait_for_job(
        phrase!("endless-making"),
        Job::Generate(recipe),
        move |answer, commands| match answer {
            Answer::Level(level) => {
                commands.trigger(PlayLevel(Session::new(level, Source::Endless(recipe))))
            }
            _ => commands.trigger(Notice::Problem(phrase!("endless-failed"))),
        },
    );
}
