//! The shark's size, its belly, the clock and the fish that are left.

use bevy::prelude::*;

use crate::art::creatures::{shark_length, stage};
use crate::art::{Drawing, SharkFace, centre, palette};
use crate::game::Frame;
use crate::game::simulation::{Position, Shark, Simulation};
use crate::game::ui::{Build, Panel, Picture, Style, Ui, Words, theme};
use crate::game::view::{Finale, Lens, Seen};
use crate::phrase;
use crate::phrase::Phrase;
use crate::text::explain;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_figures, show_belly, place_bubble).in_set(Frame::Interface),
    );
}

#[derive(Component, Clone, Copy)]
enum Figure {
    Size,
    Hunger,
    Seconds,
    FishLeft,
}

#[derive(Component)]
struct Portrait;

#[derive(Component)]
struct Belly;

#[derive(Component)]
struct SpeechBubble;

/// A larger belly is drawn as this many parts.
const MOST_PIPS: u32 = 12;

pub(super) fn spawn(ui: &mut Ui) {
    let figure = |ui: &mut Ui, style, figure: Figure| {
        _ = ui.words(style, Phrase::verbatim("")).insert(figure)
    };
    ui.group(
        theme::boxed(theme::column(6.0), theme::MEDIUM, theme::RAISED),
        |ui| {
            ui.group(theme::row(theme::MEDIUM), |ui| {
                ui.picture(Drawing::WholeShark(1, SharkFace::Calm), 44.0)
                    .insert(Portrait);
                ui.group(theme::growing(theme::column(theme::SMALL)), |ui| {
                    ui.group(
                        Node {
                            justify_content: JustifyContent::SpaceBetween,
                            ..theme::row(theme::SMALL)
                        },
                        |ui| {
                            figure(ui, Style::HEADING, Figure::Size);
                            figure(ui, Style::SMALL, Figure::Hunger);
                        },
                    );
                    ui.spawn((
                        Belly,
                        Node {
                            height: px(10),
                            ..theme::row(3.0)
                        },
                    ));
                });
            });
            ui.group(theme::row(theme::SMALL), |ui| {
                for (drawing, which) in [
                    (Drawing::Clock, Figure::Seconds),
                    (Drawing::Fish(2, crate::art::Mood::Calm), Figure::FishLeft),
                ] {
                    ui.group(
                        Node {
                            flex_grow: 1.0,
                            min_width: percent(40),
                            ..theme::row(6.0)
                        },
                        |ui| {
                            ui.picture(drawing, 22.0);
                            figure(ui, Style::STRONG, which);
                        },
                    );
                }
            });
        },
    );
}

fn show_figures(
    mut figures: Query<(Ref<Figure>, &mut Words)>,
    mut portrait: Single<&mut Picture, With<Portrait>>,
    simulation: Res<Simulation>,
) {
    let Some(shark) = simulation.shark() else {
        return;
    };
    portrait.set_if_neq(Picture(Drawing::WholeShark(
        stage(shark.size),
        SharkFace::Calm,
    )));
    for (figure, mut words) in figures
        .iter_mut()
        .filter(|(figure, _)| figure.is_added() || simulation.is_changed())
    {
        words.set_if_neq(Words(match *figure {
            Figure::Size => phrase!("stat-size", size = shark.size),
            Figure::Hunger => phrase!("stat-hunger", meals = shark.meals_to_grow()),
            Figure::Seconds => phrase!("stat-seconds", seconds = simulation.seconds()),
            Figure::FishLeft => phrase!("stat-fish-left", fish = simulation.fish_left()),
        }));
    }
}

fn show_belly(mut panel: Panel<Belly>, shark: Single<&Shark>) {
    let pips = shark.size.min(MOST_PIPS);
    let full = shark.fed * pips / shark.size;
    panel.show((pips, full), |ui| {
        for pip in 0..pips {
            let node = Node {
                height: percent(100),
                ..theme::rest_of_row()
            };
            ui.spawn(theme::boxed(
                node,
                0.0,
                if pip < full {
                    theme::CHOSEN
                } else {
                    theme::WELL
                },
            ));
        }
    });
}

pub(super) fn speech_bubble(ui: &mut Ui) {
    let node = Node {
        position_type: PositionType::Absolute,
        border: UiRect::all(px(2)),
        ..theme::row(0.0)
    };
    let look = (
        theme::boxed(node, theme::MEDIUM, palette::CREAM),
        BorderColor::all(theme::paint(theme::DARK)),
    );
    ui.group(
        (SpeechBubble, look, Visibility::Hidden, Pickable::IGNORE),
        |ui| {
            ui.words(
                Style::STRONG.coloured(theme::DARK),
                explain::call_for_help(),
            );
        },
    );
}

/// Keeps the call for help over the shark's head, or under it at the top of the view.
fn place_bubble(
    bubble: Single<(&ComputedNode, &mut UiTransform, &mut Visibility), With<SpeechBubble>>,
    shark: Single<(&Position, &Shark)>,
    (finale, lens, seen, scale): (Res<Finale>, Res<Lens>, Res<Seen>, Res<UiScale>),
) {
    let (node, mut transform, mut visibility) = bubble.into_inner();
    visibility.set_if_neq(if finale.is_calling() {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
    if finale.is_calling() {
        let (size, room) = (
            node.size() * node.inverse_scale_factor(),
            lens.viewport().size() / scale.0,
        );
        let at = (lens.to_window(centre(shark.0.0).into()) - lens.viewport().min) / scale.0;
        let clear =
            shark_length(shark.1.size) * seen.at_least(1.0, 44.0) * seen.scale * 0.62 / scale.0;
        let above = at.y - clear - size.y;
        let corner = Vec2::new(
            at.x - size.x / 2.0,
            if above > 4.0 { above } else { at.y + clear },
        );
        let corner = corner.min(room - size - 4.0).max(Vec2::splat(4.0)).round();
        transform.set_if_neq(UiTransform::from_xy(px(corner.x), px(corner.y)));
    }
}
