//! The screen where a level is watched, solved or raced.

mod acting;
mod autoplay;
mod bar;
mod best_time;
mod current;
mod export;
mod finish;
mod ghost;
mod goals;
mod hint_panel;
mod hints;
mod layout;
mod leaving;
mod meal_log;
mod menu;
mod placing;
mod pointing;
mod preview;
mod puzzle;
mod race;
mod race_history;
mod race_panel;
mod result_panel;
mod stats;
mod study;
mod study_panel;
mod timeline;
mod track;
mod tray;
mod view;
mod whole_route;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        current::plugin,
        layout::plugin,
        bar::plugin,
        stats::plugin,
        menu::plugin,
        export::plugin,
    ))
    .add_plugins((
        timeline::plugin,
        track::plugin,
        meal_log::plugin,
        study::plugin,
        study_panel::plugin,
    ))
    .add_plugins((
        puzzle::plugin,
        placing::plugin,
        preview::plugin,
        tray::plugin,
        goals::plugin,
    ))
    .add_plugins((
        race::plugin,
        race_panel::plugin,
        hints::plugin,
        hint_panel::plugin,
    ))
    .add_plugins((
        best_time::plugin,
        finish::plugin,
        acting::plugin,
        result_panel::plugin,
    ))
    .add_plugins((
        autoplay::plugin,
        ghost::plugin,
        leaving::plugin,
        view::plugin,
        whole_route::plugin,
    ));
}
