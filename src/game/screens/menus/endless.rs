//! Endless mode: levels made on the spot.

use bevy::prelude::*;

use crate::art::{Drawing, palette};
use crate::game::platform::fresh_seed;
use crate::game::requests::{Generate, Notice, PlayLevel};
use crate::game::ui::{
    ButtonSpec, CloseModal, FirstFocus, WaitCommands, Widget, open_modal, theme,
};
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
    open_modal(&mut commands, phrase!("endless-title"), 540.0, |ui| {
        let ui = ui.scrolling(theme::MEDIUM);
        ui.body(phrase!("endless-about")).rigid();
        for mode in [Mode::Puzzle, Mode::Race, Mode::Watch] {
            for sister in [false, true] {
                let is_first = mode == Mode::Puzzle && !sister;
                difficulties(
                    ui.wrapping(theme::SMALL).with_if(is_first, FirstFocus),
                    mode,
                    sister,
                );
            }
        }
    });
}

fn difficulties(ui: &mut Widget, mode: Mode, sister: bool) {
    let name = match (mode, sister) {
        (Mode::Puzzle, true) => phrase!("endless-sister-puzzle"),
        (Mode::Watch, true) => phrase!("endless-sister-watch"),
        _ => mode_name(mode, sister),
    };
    let heading = ui.row(theme::MEDIUM).wide();
    let colour = if sister { palette::PINK } else { theme::TEXT };
    heading.tinted_picture(Drawing::Icon(mode_icon(mode, sister)), 22.0, colour);
    heading.strong(name.clone());
    let row = ui.row(theme::SMALL);
    for difficulty in Difficulty::ALL {
        let recipe = Recipe {
            mode,
            difficulty,
            sister,
            size: None,
            seed: 0,
        };
        let start = ButtonSpec::sends(Generate(recipe)).after(CloseModal);
        let start = start.named(format!("{}-{}", difficulty.phrase().id, name.id));
        row.button(start.label(difficulty.phrase())).width(px(94));
    }
}

fn generate(request: On<Generate>, mut commands: Commands) {
    let recipe = Recipe {
        size: None,
        // The seed is short enough to tell a friend, who can give it to `generate --seed`.
        seed: fresh_seed() % 100_000,
        ..request.0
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
