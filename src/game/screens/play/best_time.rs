//! The best time there is, which the solver looks for while the level is played.

use bevy::prelude::*;

use super::current::{Current, LevelProgress};
use super::hints::Hints;
use crate::game::platform::{BackgroundTask, Tasks};
use crate::game::schedule::GameSystems;
use crate::game::state::{Screen, reset};
use crate::game::widgets::ProgressDialog;
use crate::solver::{self, Budget, Grade};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BestTime>()
        .add_systems(OnExit(Screen::Play), reset::<BestTime>)
        .add_systems(
            Update,
            search
                .in_set(GameSystems::Logic)
                .run_if(in_state(Screen::Play)),
        );
}

#[derive(Resource, Default)]
pub(super) struct BestTime {
    task: BackgroundTask<Option<usize>>,
    pub is_settled: bool,
    pub proven: Option<usize>,
}

fn search(
    (current, hints, tasks): (Res<Current>, Res<Hints>, Res<Tasks>),
    dialogs: Query<(), With<ProgressDialog>>,
    (mut best, mut progress): (ResMut<BestTime>, LevelProgress),
) {
    // It takes every core, so it gives way to what the player is waiting for, and then starts again.
    if best.is_settled || hints.is_thinking() || !dialogs.is_empty() {
        best.task = default();
    } else if !best.task.is_pending() {
        let level = current.level.clone();
        best.task =
            tasks.spawn(move |control| solver::solve(&level, Budget::FULL, control).proven_best());
    } else {
        best.proven = best.task.poll().flatten();
        best.is_settled = !best.task.is_pending();
        // The level may have been left, last time, before the proof that its time was perfect.
        let is_perfect =
            |&seconds: &usize| Grade::of_solution(seconds, best.proven) == Grade::Perfect;
        let record = best.proven.and_then(|_| progress.record());
        let record = record.filter(|record| !record.perfect);
        if let Some(seconds) = record.and_then(|record| record.best).filter(is_perfect) {
            progress.change(move |progress, level| progress.note_win(level, seconds, true));
        }
    }
}
