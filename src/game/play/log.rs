//! The meal log. It shows one page at a time, since a hunt can have 65,000 meals.

use bevy::prelude::*;

use super::timeline::{Seek, Timeline};
use crate::art::{Drawing, Icon, Mood};
use crate::game::Frame;
use crate::game::simulation::{Clock, Simulation};
use crate::game::ui::{Build, Control, Look, Panel, Style, Ui, theme};
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::Meal;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (follow, show).chain().in_set(Frame::Interface))
        .add_observer(|turn: On<Turn>, mut log: Single<&mut Log>| {
            log.page = log.page.saturating_add_signed(turn.0)
        });
}

const PAGE: usize = 6;

#[derive(Component, Default)]
struct Log {
    page: usize,
    /// How many meals had been eaten when the log last looked.
    eaten: usize,
    looked_at: f32,
}

#[derive(Event, Clone, Debug)]
struct Turn(isize);

pub(super) fn spawn(ui: &mut Ui) {
    ui.spawn((Log::default(), theme::column(1.0)));
}

fn follow(
    mut log: Single<&mut Log>,
    (timeline, simulation, clock, time): (
        If<Res<Timeline>>,
        Res<Simulation>,
        Res<Clock>,
        Res<Time>,
    ),
) {
    let eaten = timeline.meals_by(simulation.seconds());
    let readable = !clock.running || time.elapsed_secs() > log.looked_at + 0.25;
    if (eaten != log.eaten && readable) || timeline.is_changed() {
        **log = Log {
            page: eaten.saturating_sub(1) / PAGE,
            eaten,
            looked_at: time.elapsed_secs(),
        };
    }
}

fn show(mut panel: Panel<Log>, log: Single<&Log>, timeline: Option<Res<Timeline>>) {
    let Some(timeline) = panel.only_with(timeline.filter(|timeline| !timeline.meals().is_empty()))
    else {
        return;
    };
    let meals = timeline.meals();
    let page = log.page.min((meals.len() - 1) / PAGE);
    panel.show((timeline.last_changed(), page, log.eaten), |ui| {
        ui.group(theme::row(2.0), |ui| {
            ui.words(
                Style::LABEL,
                phrase!("log-title", eaten = log.eaten, meals = meals.len()),
            )
            .insert(theme::rest_of_row());
            let turn = |by, icon, tip| {
                Control::sends(Turn(by))
                    .icon(icon)
                    .tip(tip)
                    .look(Look::Quiet)
                    .shaped(|node| node.min_height = px(28))
            };
            if meals.len() > PAGE {
                ui.control(turn(-1, Icon::Up, phrase!("log-earlier")).enabled(page > 0));
                ui.control(
                    turn(1, Icon::Down, phrase!("log-later"))
                        .enabled((page + 1) * PAGE < meals.len()),
                );
            }
        });
        for (index, meal) in meals.iter().enumerate().skip(page * PAGE).take(PAGE) {
            row(
                ui,
                meal,
                if index + 1 == log.eaten {
                    Look::Plain
                } else {
                    Look::Quiet
                },
            );
        }
    });
}

fn row(ui: &mut Ui, meal: &Meal, look: Look) {
    let control = Control::sends(Seek(meal.second))
        .picture(Drawing::Fish(meal.fish, Mood::Calm), 22.0)
        .look(look);
    let control = control
        .listed()
        .shaped(|node| (node.min_height, node.padding) = (px(26), UiRect::horizontal(px(6))));
    ui.control(control).with_children(|ui| {
        let style = Style::SMALL.coloured(theme::TEXT);
        ui.words_in(
            58.0,
            JustifyContent::Start,
            style,
            phrase!("log-second", second = meal.second),
        );
        ui.words(style, Phrase::verbatim(meal.cell.to_string()))
            .insert(theme::rest_of_row());
        if meal.grew {
            ui.words(
                Style::LABEL.coloured(theme::ACCENT),
                phrase!("log-grew", size = meal.size),
            );
        }
    });
}
