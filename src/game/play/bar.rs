//! The bar along the bottom: the timeline, and the buttons for time, undo and the view.

use bevy::prelude::*;

use super::contest::Contest;
use super::puzzle::Attempt;
use super::timeline::{Seek, Timeline};
use crate::art::{Drawing, Icon};
use crate::game::Frame;
use crate::game::input::{Action, Context};
use crate::game::settings::Prefs;
use crate::game::simulation::{Clock, Simulation, Speed};
use crate::game::ui::{Build, Control, Look, Panel, Style, Ui, theme, zoom_controls};
use crate::game::view::{Framing, Lens};
use crate::phrase;
use crate::phrase::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_track, move_playhead, show_buttons).in_set(Frame::Interface),
    );
}

#[derive(Component)]
struct Track;

/// A part of the track that is as wide as the time gone by.
#[derive(Component)]
struct Elapsed;

#[derive(Component)]
struct Buttons;

/// Marks closer together than this fraction of the track are drawn as one.
const FINEST: usize = 120;

pub(super) fn spawn(ui: &mut Ui) {
    // Its height is the same with and without a timeline, so the board never jumps on release.
    let bar = Node {
        height: px(76),
        justify_content: JustifyContent::Center,
        ..theme::column(2.0)
    };
    let (mut bar, ground) = theme::docked(bar, 0.0);
    bar.padding = UiRect::horizontal(px(theme::LARGE));
    ui.group((bar, ground), |ui| {
        let track = Node {
            height: px(26),
            margin: UiRect::horizontal(px(theme::MEDIUM)),
            ..theme::row(0.0)
        };
        ui.spawn((Track, track))
            .observe(|press: On<Pointer<Press>>, mut commands: Commands| {
                commands.run_system_cached_with(scrub, press.pointer_location.position.x);
            })
            .observe(|drag: On<Pointer<Drag>>, mut commands: Commands| {
                commands.run_system_cached_with(scrub, drag.pointer_location.position.x);
            });
        ui.spawn((Buttons, theme::row(theme::SMALL)));
    });
}

fn scrub(
    In(x): In<f32>,
    track: Single<(&ComputedNode, &UiGlobalTransform), With<Track>>,
    (timeline, scale): (Option<Res<Timeline>>, Res<UiScale>),
    mut commands: Commands,
) {
    let (node, transform) = *track;
    let x = x / scale.0 / node.inverse_scale_factor();
    let part = ((x - transform.translation.x) / node.size().x + 0.5).clamp(0.0, 1.0);
    if let Some(timeline) = timeline {
        commands.trigger(Seek((part * timeline.seconds() as f32).round() as usize));
    }
}

fn show_track(mut panel: Panel<Track>, timeline: Option<Res<Timeline>>) {
    let Some(timeline) = panel.only_with(timeline) else {
        return;
    };
    panel.show(timeline.last_changed(), |ui| {
        let along = |node: Node| {
            (
                Node {
                    position_type: PositionType::Absolute,
                    ..node
                },
                Pickable::IGNORE,
            )
        };
        let bar = |colour| {
            let (node, ground) = theme::boxed(
                Node {
                    width: percent(100),
                    height: px(8),
                    ..default()
                },
                0.0,
                colour,
            );
            (along(node), ground)
        };
        ui.spawn(bar(theme::RAISED_HOVER));
        ui.spawn((bar(theme::CHOSEN), Elapsed));

        let total = timeline.seconds().max(1);
        let slot = |second: usize| second * FINEST / total;
        let marks = timeline
            .meals()
            .chunk_by(|a, b| slot(a.second) == slot(b.second));
        // In a long hunt the shark grows all the time, and only the early growth changes anything.
        let crowded = timeline.meals().iter().filter(|meal| meal.grew).count() > 24;
        for meals in marks {
            let growth = meals
                .iter()
                .find(|meal| meal.grew && (!crowded || meal.size <= 9));
            let left = percent(growth.unwrap_or(&meals[0]).second as f32 * 100.0 / total as f32);
            let centred = |width: f32, height: f32| {
                along(Node {
                    left,
                    width: px(width),
                    height: px(height),
                    margin: UiRect::left(px(-width / 2.0)),
                    ..default()
                })
            };
            match growth {
                Some(_) => {
                    _ = ui
                        .picture(Drawing::Star, 0.0)
                        .insert((centred(18.0, 18.0), ZIndex(1)))
                }
                None => _ = ui.spawn((centred(2.0, 8.0), theme::fill(theme::WELL))),
            }
        }
        ui.group(
            (
                along(Node {
                    height: px(22),
                    ..default()
                }),
                Elapsed,
                ZIndex(2),
            ),
            |ui| {
                let knob = Node {
                    width: px(8),
                    height: px(22),
                    right: px(-4),
                    position_type: PositionType::Absolute,
                    ..default()
                };
                ui.spawn((theme::boxed(knob, 0.0, theme::TEXT), Pickable::IGNORE));
            },
        );
    });
}

fn move_playhead(
    mut parts: Query<&mut Node, With<Elapsed>>,
    timeline: If<Res<Timeline>>,
    simulation: Res<Simulation>,
) {
    // Finer steps than a pixel would lay the screen out again for nothing.
    let width = percent((simulation.seconds() * 2000 / timeline.seconds().max(1)) as f32 / 20.0);
    for mut node in parts.iter_mut().filter(|node| node.width != width) {
        node.width = width;
    }
}

fn button(action: Action, icon: Icon) -> Control {
    Control::action(action).icon(icon)
}

fn show_buttons(
    mut panel: Panel<Buttons>,
    (context, clock, lens, prefs): (Res<Context>, Res<Clock>, Res<Lens>, Res<Prefs>),
    (attempt, contest): (Option<Res<Attempt>>, Option<Res<Contest>>),
) {
    let history = attempt.map(|attempt| attempt.can_undo_and_redo());
    let (can_undo, can_redo) = history
        .or(contest.map(|contest| contest.can_undo_and_redo()))
        .unwrap_or_default();
    let clock = (*context == Context::Watch).then_some(*clock);
    panel.show(
        (
            *context,
            clock,
            can_undo,
            can_redo,
            lens.framing(),
            prefs.muted,
        ),
        |ui| {
            if let Some(clock) = clock {
                transport(ui, clock);
            } else {
                ui.control(Control::labelled(Action::Undo, Icon::Undo).enabled(can_undo));
                ui.control(Control::labelled(Action::Redo, Icon::Redo).enabled(can_redo));
                ui.control(match *context {
                    Context::Place => {
                        button(Action::ClearPieces, Icon::Trash).label(phrase!("button-clear"))
                    }
                    _ => Control::labelled(Action::Restart, Icon::Restart),
                });
                ui.control(Control::labelled(Action::Hint, Icon::Hint).keyed());
            }
            ui.spacer();
            zoom_controls(ui);
            if *context != Context::Place {
                ui.control(
                    button(Action::Follow, Icon::Follow)
                        .look(Look::Quiet)
                        .chosen(lens.framing() == Framing::Follow),
                );
            }
            ui.control(
                button(
                    Action::Mute,
                    if prefs.muted { Icon::Mute } else { Icon::Sound },
                )
                .look(Look::Quiet),
            );
            ui.control(button(Action::Controls, Icon::Keyboard).look(Look::Quiet));
        },
    );
}

fn transport(ui: &mut Ui, clock: Clock) {
    ui.control(button(Action::Restart, Icon::Restart));
    ui.control(button(Action::ToStart, Icon::ToStart));
    ui.control(button(Action::PreviousMeal, Icon::PreviousMeal));
    ui.control(button(Action::StepBack, Icon::StepBack));
    let play = button(
        Action::PlayPause,
        if clock.running {
            Icon::Pause
        } else {
            Icon::Play
        },
    );
    ui.control(play.look(Look::Primary).shaped(|node| node.width = px(52)));
    ui.control(button(Action::StepForward, Icon::StepForward));
    ui.control(button(Action::NextMeal, Icon::NextMeal));
    ui.control(button(Action::ToEnd, Icon::ToEnd));
    ui.spacer();
    ui.control(button(Action::Slower, Icon::Slower).enabled(clock.speed > Speed::SLOWEST));
    ui.words_in(
        42.0,
        JustifyContent::Center,
        Style::STRONG,
        Phrase::verbatim(clock.speed.label()),
    );
    ui.control(button(Action::Faster, Icon::Faster).enabled(clock.speed < Speed::FASTEST));
}
