//! A puzzle's goals: ticked off as the hunt reaches them, listed, and drawn on the board.

use bevy::ecs::system::SystemParam;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;

use super::finish::Finish;
use super::puzzle::{PuzzleState, release};
use super::timeline::Timeline;
use super::view::View;
use crate::art::Drawing;
use crate::art::act::Act;
use crate::art::overlay::goal_drawing;
use crate::game::board::{BoardView, Burst, Overlays};
use crate::game::data::{Persistent, Settings};
use crate::game::requests::PlaySound;
use crate::game::schedule::GameSystems;
use crate::game::simulation::{SetClock, Simulation};
use crate::game::state::{PlayMode, PuzzlePhase, reset};
use crate::game::ui::{Panel, theme};
use crate::rules::{Goal, GoalKind, Settled};
use crate::text::explain;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GoalResults>()
        .add_systems(OnEnter(PuzzlePhase::Released), settle.after(release))
        .add_systems(OnExit(PuzzlePhase::Released), reset::<GoalResults>)
        .add_systems(
            Update,
            (
                check
                    .in_set(GameSystems::Logic)
                    .run_if(in_state(PuzzlePhase::Released)),
                show.in_set(GameSystems::Interface),
                (light, draw).chain().in_set(GameSystems::Marks),
            )
                .run_if(in_state(PlayMode::Puzzle)),
        );
}

#[derive(Component)]
pub(super) struct GoalList;

/// A line of the list, and the numbers of the goals in it.
#[derive(Component, Clone, PartialEq)]
#[require(Hovered)]
struct GoalRow(Vec<usize>);

/// What becomes of each goal in the hunt that has been released.
#[derive(Resource, Default)]
struct GoalResults {
    settled: Vec<Settled>,
    /// The second that was last checked, once one has been.
    checked: Option<usize>,
}

#[derive(SystemParam)]
pub(super) struct Goals<'w>(
    Res<'w, PuzzleState>,
    Res<'w, GoalResults>,
    Res<'w, Simulation>,
);

impl Goals<'_> {
    /// Each goal, and whether it holds if that can be told yet.
    fn iter(&self) -> impl Iterator<Item = (&Goal, Option<bool>)> {
        self.0.puzzle.goals.iter().enumerate().map(|(index, goal)| {
            let settled = self.1.settled.get(index);
            let settled = settled.filter(|it| it.second <= self.2.seconds());
            (goal, settled.map(|settled| settled.holds))
        })
    }
}

fn settle(
    state: Res<PuzzleState>,
    timeline: Res<Timeline>,
    mut results: ResMut<GoalResults>,
    mut commands: Commands,
) {
    let goals = state.puzzle.goals.iter();
    results.settled = goals.map(|goal| goal.settle(&timeline)).collect();
    let broken = results.settled.iter().filter(|settled| !settled.holds);
    commands.trigger(SetClock::StopAt(broken.map(|settled| settled.second).min()));
}

fn check(
    (state, timeline, simulation): (Res<PuzzleState>, Res<Timeline>, Res<Simulation>),
    (mut results, finish): (ResMut<GoalResults>, Option<Res<Finish>>),
    mut commands: Commands,
) {
    let now = simulation.seconds();
    let before = results.checked.replace(now);
    let goals = state.puzzle.goals.iter().zip(&results.settled);
    let just_settled = goals.filter(|(_, it)| Some(it.second) > before && it.second <= now);
    let (met, broken): (Vec<_>, Vec<_>) = just_settled.partition(|(_, settled)| settled.holds);

    let first_broken = broken.iter().min_by_key(|(_, settled)| settled.second);
    match (finish, first_broken) {
        (None, Some((goal, _))) => {
            // The player may watch on, or again, without being stopped.
            commands.trigger(SetClock::StopAt(None));
            commands.insert_resource(Finish::Broke {
                second: now,
                how: explain::failure(goal, &timeline),
                act: Act::after_breaking(goal, &timeline),
            });
        }
        (None, None) if simulation.is_over() => commands.insert_resource(Finish::Met(now)),
        _ => {
            for (goal, _) in met {
                commands.trigger(PlaySound::Goal);
                (goal.cells().last().into_iter())
                    .for_each(|&cell| commands.trigger(Burst::Glint(cell)));
            }
        }
    }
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

fn show(mut panel: Panel<GoalList>, goals: Goals, view: Res<View>) {
    let all = Vec::from_iter(goals.iter());
    panel.show(|ui| {
        for numbers in rows(&goals.0.puzzle.goals, &view) {
            let count = |holds| {
                numbers
                    .iter()
                    .filter(|&&number| all[number].1 == Some(holds))
                    .count()
            };
            let (goal, met, is_broken) = (all[numbers[0]].0, count(true), count(false) > 0);
            let holds = (is_broken || met == numbers.len()).then_some(!is_broken);
            let words = match view.study {
                true => explain::goal(goal),
                false => explain::goals(goal, numbers.len(), met),
            };
            let row = ui.row(theme::MEDIUM).min_height(36.0);
            row.boxed(theme::SMALL, theme::RAISED)
                .pickable()
                .with(GoalRow(numbers));
            let colour = if holds == Some(false) {
                theme::ALARM
            } else {
                theme::TEXT
            };
            row.picture(goal_drawing(goal.kind()), 28.0);
            row.strong(words).colour(colour).rest_of_row();
            match holds {
                Some(true) => row.picture(Drawing::Medal, 22.0),
                Some(false) => row.symbol(Drawing::Cross, 22.0, theme::ALARM),
                None => row.symbol(Drawing::Ring, 22.0, theme::DIM.faded(0.35)),
            };
        }
    });
}

/// Lights up whatever the line under the pointer is about.
fn light(
    (rows, goals): (Query<(&GoalRow, &Hovered)>, Goals),
    (view, settings, time): (Res<BoardView>, Res<Persistent<Settings>>, Res<Time>),
    mut overlays: ResMut<Overlays>,
) {
    let Goals(state, _, simulation) = goals;
    let glow = if settings.reduced_motion {
        0.5
    } else {
        (time.elapsed_secs_wrapped() * 5.0).sin() * 0.5 + 0.5
    };
    let numbers = rows
        .iter()
        .filter(|(_, hovered)| hovered.get())
        .flat_map(|(row, _)| &row.0);
    for goal in numbers.filter_map(|&number| state.puzzle.goals.get(number)) {
        let cells = match goal.kind() {
            GoalKind::EatAll => simulation.board().fish().map(|(cell, _)| cell).collect(),
            _ if goal.cells().is_empty() => Vec::from_iter(simulation.shark().map(|it| it.cell)),
            _ => goal.cells().to_vec(),
        };
        for cell in cells.into_iter().filter(|&cell| view.region.contains(cell)) {
            overlays.spotlight(&view, cell, glow);
        }
    }
}

pub(super) fn draw(goals: Goals, view: Res<BoardView>, mut overlays: ResMut<Overlays>) {
    for (goal, holds) in goals.iter() {
        overlays.goal_so_far(&view, goals.2.board(), goal, holds);
    }
}
