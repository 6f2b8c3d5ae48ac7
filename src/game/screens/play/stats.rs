//! The shark's size, its belly, the clock and the fish that are left.

use bevy::prelude::*;

use crate::art::creatures::{shark_length, stage};
use crate::art::{Drawing, Mood, SharkFace, centre, palette};
use crate::game::board::{BoardCamera, BoardView, Finale};
use crate::game::schedule::GameSystems;
use crate::game::simulation::{Position, Shark, Simulation};
use crate::game::ui::{Panel, Widget, theme};
use crate::phrase;
use crate::text::explain;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show, move_bubble).in_set(GameSystems::Interface));
}

#[derive(Component)]
pub(super) struct Stats;

#[derive(Component)]
struct SpeechBubble;

/// A larger belly is drawn as this many parts.
const MOST_PIPS: u32 = 12;

fn show(mut panel: Panel<Stats>, simulation: Res<Simulation>) {
    let Some(shark) = simulation.shark() else {
        return;
    };
    panel.show(|ui| {
        let top = ui.row(theme::MEDIUM);
        let portrait = Drawing::WholeShark(stage(shark.size), SharkFace::Calm);
        top.picture(portrait, 44.0);
        let growth = top.column(theme::SMALL).grow();
        let words = growth
            .row(theme::SMALL)
            .justify(JustifyContent::SpaceBetween);
        words.heading(phrase!("stat-size", size = shark.size));
        words.small(phrase!("stat-hunger", meals = shark.meals_to_grow()));
        let (belly, pips) = (growth.row(3.0).height(px(10)), shark.size.min(MOST_PIPS));
        for pip in 0..pips {
            let is_full = pip < shark.fed * pips / shark.size;
            let colour = if is_full { theme::CHOSEN } else { theme::WELL };
            let pip = belly.child().rest_of_row();
            pip.height(percent(100)).boxed(0.0, colour);
        }

        let bottom = ui.row(theme::SMALL);
        let seconds = phrase!("stat-seconds", seconds = simulation.seconds());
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

pub(super) fn speech_bubble(ui: &mut Widget) {
    let bubble = ui.section(0.0, palette::CREAM).border(2.0, theme::DARK);
    bubble.absolute().once((SpeechBubble, Visibility::Hidden));
    bubble.strong(explain::call_for_help()).colour(theme::DARK);
}

/// Keeps the call for help over the shark's head, or under it at the top of the view.
fn move_bubble(
    bubble: Single<(&ComputedNode, &mut UiTransform, &mut Visibility), With<SpeechBubble>>,
    shark: Single<(&Position, &Shark)>,
    (finale, camera, view, scale): (Res<Finale>, Res<BoardCamera>, Res<BoardView>, Res<UiScale>),
) {
    let (node, mut transform, mut visibility) = bubble.into_inner();
    visibility.set_if_neq(if finale.is_calling() {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
    if finale.is_calling() {
        let size = node.size() * node.inverse_scale_factor();
        let room = camera.viewport().size() / scale.0;
        let at = (camera.to_window(centre(shark.0.0).into()) - camera.viewport().min) / scale.0;
        let clear =
            shark_length(shark.1.size) * view.at_least(1.0, 44.0) * view.scale * 0.62 / scale.0;
        let above = at.y - clear - size.y;
        let top = if above > 4.0 { above } else { at.y + clear };
        let corner = Vec2::new(at.x - size.x / 2.0, top);
        let corner = corner.min(room - size - 4.0).max(Vec2::splat(4.0)).round();
        transform.set_if_neq(UiTransform::from_xy(px(corner.x), px(corner.y)));
    }
}
