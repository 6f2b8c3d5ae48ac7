//! A puzzle's goals, listed and drawn on the board.

use bevy::picking::hover::Hovered;
use bevy::prelude::*;

use crate::art::Drawing;
use crate::art::overlay::goal_drawing;
use crate::game::board::{BoardView, Overlays};
use crate::game::data::{Persistent, Settings};
use crate::game::schedule::GameSystems;
use crate::game::screens::play::current::CurrentPlay;
use crate::game::screens::play::view::View;
use crate::game::simulation::Simulation;
use crate::game::state::Screen;
use crate::game::ui::{Panel, TextStyle, WindowShape, theme};
use crate::play::Play;
use crate::rules::{Goal, GoalKind};
use crate::text::explain;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            show.in_set(GameSystems::Interface),
            (light, draw).chain().in_set(GameSystems::Annotations),
        )
            .run_if(in_state(Screen::Play)),
    );
}

#[derive(Component)]
pub struct GoalList;

/// A line of the list, and the numbers of the goals in it.
#[derive(Component, Clone, PartialEq)]
#[require(Hovered)]
struct GoalRow(Vec<usize>);

/// Each goal, and whether it holds if that can be told yet.
fn progress(play: &Play) -> impl Iterator<Item = (&Goal, Option<bool>)> {
    let goals = play.session().level.challenge.goals().iter().enumerate();
    goals.map(|(index, goal)| {
        (
            goal,
            play.timeline().and_then(|timeline| timeline.holds(index)),
        )
    })
}

/// The goals' numbers, a list to a line. Those that each name one cell share a line with their like.
fn rows(goals: &[Goal], view: &View) -> Vec<Vec<usize>> {
    let mut rows: Vec<Vec<usize>> = Vec::new();
    for (index, goal) in goals.iter().enumerate() {
        let merges = !view.study && goal.cells().len() == 1;
        match rows
            .iter_mut()
            .find(|row| merges && goals[row[0]].kind() == goal.kind())
        {
            Some(row) => row.push(index),
            None => rows.push(vec![index]),
        }
    }
    rows
}

fn show(
    mut panel: Panel<GoalList>,
    play: Res<CurrentPlay>,
    view: Res<View>,
    shape: Res<WindowShape>,
) {
    let style = if shape.is_small() {
        TextStyle::LABEL
    } else {
        TextStyle::STRONG
    };
    let all: Vec<_> = progress(&play).collect();
    panel.show(|ui| {
        for numbers in rows(play.session().level.challenge.goals(), &view) {
            let count = |holds| {
                numbers
                    .iter()
                    .filter(|&&number| all[number].1 == Some(holds))
                    .count()
            };
            let (goal, met, is_broken) = (all[numbers[0]].0, count(true), count(false) > 0);
            let holds = (is_broken || met == numbers.len()).then_some(!is_broken);
            let words = if view.study {
                explain::goal(goal)
            } else {
                explain::goals(goal, numbers.len(), met)
            };
            let row = ui.row(6.0).min_height(38.0).width(px(166)).wide();
            row.boxed(theme::SMALL, theme::PANEL)
                .pickable()
                .with(GoalRow(numbers));
            let colour = if holds == Some(false) {
                theme::ALARM
            } else {
                theme::TEXT
            };
            row.picture(goal_drawing(goal.kind()), 28.0);
            row.text(style, words).colour(colour).rest_of_row();
            match holds {
                Some(true) => row.picture(Drawing::Medal, 22.0),
                Some(false) => row.tinted_picture(Drawing::Cross, 22.0, theme::ALARM),
                None => row.tinted_picture(Drawing::Ring, 22.0, theme::DIM.faded(0.35)),
            };
        }
    });
}

/// Lights up whatever the line under the pointer is about.
fn light(
    rows: Query<(&GoalRow, &Hovered)>,
    play: Res<CurrentPlay>,
    simulation: Res<Simulation>,
    view: Res<BoardView>,
    settings: Res<Persistent<Settings>>,
    time: Res<Time>,
    mut overlays: ResMut<Overlays>,
) {
    let goals = play.session().level.challenge.goals();
    let glow = if settings.reduced_motion {
        0.5
    } else {
        (time.elapsed_secs_wrapped() * 5.0).sin() * 0.5 + 0.5
    };
    let numbers = rows
        .iter()
        .filter(|(_, hovered)| hovered.get())
        .flat_map(|(row, _)| &row.0);
    for goal in numbers.filter_map(|&number| goals.get(number)) {
        let cells = match goal.kind() {
            GoalKind::EatAll => simulation.board().fish().map(|(cell, _)| cell).collect(),
            _ if goal.cells().is_empty() => {
                simulation.shark().iter().map(|shark| shark.cell).collect()
            }
            _ => goal.cells().to_vec(),
        };
        for cell in cells.into_iter().filter(|&cell| view.region.contains(cell)) {
            overlays.spotlight(&view, cell, glow);
        }
    }
}

pub fn draw(
    play: Res<CurrentPlay>,
    simulation: Res<Simulation>,
    view: Res<BoardView>,
    mut overlays: ResMut<Overlays>,
) {
    for (goal, holds) in progress(&play) {
        overlays.goal_so_far(&view, simulation.board(), goal, holds);
    }
}
