//! Each hunter's size and belly, the moves, and the fish that are left.

use bevy::prelude::*;

use crate::art::shark::stage;
use crate::art::{Drawing, Mood, palette};
use crate::game::board::Finale;
use crate::game::data::WornLook;
use crate::game::schedule::GameSystems;
use crate::game::screens::play::current::CurrentPlay;
use crate::game::simulation::Simulation;
use crate::game::ui::{Panel, Widget, WindowShape, theme};
use crate::phrase;
use crate::phrase::Phrase;
use crate::play::{Placement, Play};
use crate::rules::{Hunter, Leg, Shark};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show, show_line).in_set(GameSystems::Interface));
}

#[derive(Component)]
pub struct Stats;

/// The same in one line, under the level's name.
#[derive(Component)]
pub struct StatsLine;

pub fn is_one_line(shape: WindowShape) -> bool {
    shape.is_upright() || shape.is_short()
}

/// Returns the second that the board shows, which while placing may be one that is foretold.
fn second(play: &Play, simulation: &Simulation) -> usize {
    let foretold = play.placing().and_then(Placement::leg).map(Leg::second);
    foretold.unwrap_or(simulation.seconds())
}

fn show_line(
    mut panel: Panel<StatsLine>,
    play: Res<CurrentPlay>,
    simulation: Res<Simulation>,
    shape: Res<WindowShape>,
) {
    panel.show(|ui| {
        if !is_one_line(*shape) {
            return;
        }
        ui.picture(Drawing::Grow, 16.0);
        let bellies = ui.column(2.0).grow().max_width(px(90));
        for (by, shark) in simulation.hunters().present() {
            belly(bellies, by, shark).height(px(7));
        }
        for (drawing, figure) in [
            (Drawing::Clock, second(&play, &simulation)),
            (Drawing::Fish(2, Mood::Calm), simulation.fish_left()),
        ] {
            ui.picture(drawing, 18.0);
            ui.label(Phrase::verbatim(figure))
                .rigid()
                .colour(theme::TEXT);
        }
    });
}

/// A larger belly is drawn as one bar.
const MOST_PIPS: u32 = 24;

fn show(
    mut panel: Panel<Stats>,
    play: Res<CurrentPlay>,
    simulation: Res<Simulation>,
    finale: Res<Finale>,
    look: WornLook,
    shape: Res<WindowShape>,
) {
    panel.show(|ui| {
        if is_one_line(*shape) {
            return;
        }
        let side = if play.session().level.has_sister() {
            40.0
        } else {
            52.0
        };
        for (by, shark) in simulation.hunters().present() {
            let top = ui.row(theme::MEDIUM);
            let portrait = Drawing::portrait(by, stage(shark.size), finale.face(by), look.get());
            top.picture(portrait, side)
                .background(palette::SHALLOWS)
                .rounded(side / 2.0);
            let growth = top.column(theme::SMALL).grow();
            let words = growth
                .row(theme::SMALL)
                .justify(JustifyContent::SpaceBetween);
            words.heading(phrase!("stat-size", size = shark.size));
            words.small(phrase!("stat-hunger", meals = shark.meals_to_grow()));
            belly(growth, by, shark);
        }

        let bottom = ui.row(theme::SMALL);
        let seconds = phrase!("stat-seconds", seconds = second(&play, &simulation));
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
fn belly(ui: &mut Widget, by: Hunter, Shark { size, fed, .. }: Shark) -> &mut Widget {
    let full = match by {
        Hunter::Shark => theme::CHOSEN,
        Hunter::Sister => palette::PINK,
    };
    let belly = ui.row(if size > 12 { 2.0 } else { 3.0 }).height(px(10));
    if size > MOST_PIPS {
        let eaten = belly.boxed(0.0, theme::WELL).child().boxed(0.0, full);
        eaten
            .width(percent(100.0 * fed as f32 / size as f32))
            .height(percent(100));
        return belly;
    }
    for pip in 0..size {
        let colour = if pip < fed { full } else { theme::RAISED_HOVER };
        belly
            .child()
            .rest_of_row()
            .height(percent(100))
            .boxed(0.0, colour);
    }
    belly
}
