//! The shark's size, its belly, its moves and the fish that are left.

use bevy::prelude::*;

use crate::art::act::Act;
use crate::art::shark::stage;
use crate::art::{Drawing, Mood, SharkFace, palette};
use crate::game::board::Finale;
use crate::game::data::WornLook;
use crate::game::schedule::GameSystems;
use crate::game::screens::play::current::CurrentPlay;
use crate::game::simulation::Simulation;
use crate::game::ui::{Panel, Widget, theme};
use crate::phrase;
use crate::play::Placement;
use crate::rules::{Leg, Shark};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(GameSystems::Interface));
}

#[derive(Component)]
pub struct Stats;

/// A larger belly is drawn as one bar.
const MOST_PIPS: u32 = 24;

fn show(
    mut panel: Panel<Stats>,
    play: Res<CurrentPlay>,
    simulation: Res<Simulation>,
    finale: Res<Finale>,
    look: WornLook,
) {
    let Some(shark) = simulation.shark() else {
        return;
    };
    panel.show(|ui| {
        let top = ui.row(theme::MEDIUM);
        let face = match finale.playing() {
            None | Some((Act::Call, _)) => SharkFace::Calm,
            Some((act, _)) => act.faces().0,
        };
        top.picture(
            Drawing::SharkPortrait(stage(shark.size), face, look.get()),
            52.0,
        )
        .background(palette::SHALLOWS)
        .rounded(26.0);
        let growth = top.column(theme::SMALL).grow();
        let words = growth
            .row(theme::SMALL)
            .justify(JustifyContent::SpaceBetween);
        words.heading(phrase!("stat-size", size = shark.size));
        words.small(phrase!("stat-hunger", meals = shark.meals_to_grow()));
        belly(growth, shark);

        let bottom = ui.row(theme::SMALL);
        let foretold = play.placing().and_then(Placement::leg).map(Leg::second);
        let seconds = phrase!(
            "stat-seconds",
            seconds = foretold.unwrap_or(simulation.seconds())
        );
        let fish = phrase!("stat-fish-left", fish = simulation.fish_left());
        for (drawing, figure) in [
            (Drawing::Clock, seconds),
            (Drawing::Fish(2, Mood::Calm), fish),
        ] {
            let half = bottom
                .row(6.0)
                .wide()
                .style(|node| node.min_width = percent(40));
            half.picture(drawing, 22.0);
            half.strong(figure);
        }
    });
}

/// A pip for each meal that it takes to grow.
fn belly(ui: &mut Widget, Shark { size, fed, .. }: Shark) {
    let belly = ui.row(if size > 12 { 2.0 } else { 3.0 }).height(px(10));
    if size > MOST_PIPS {
        let eaten = belly
            .boxed(0.0, theme::WELL)
            .child()
            .boxed(0.0, theme::CHOSEN);
        eaten
            .width(percent(100.0 * fed as f32 / size as f32))
            .height(percent(100));
        return;
    }
    for pip in 0..size {
        let colour = if pip < fed {
            theme::CHOSEN
        } else {
            theme::WELL
        };
        belly
            .child()
            .rest_of_row()
            .height(percent(100))
            .boxed(0.0, colour);
    }
}
