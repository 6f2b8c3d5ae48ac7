//! The best time there is, which the solver looks for while the level is played.

use bevy::prelude::*;

use super::current::{Current, LevelProgress};
use super::hints::Hints;
use crate::game::platform::{BackgroundTask, Tasks};
use crate::game::schedule::GameSystems;
use crate::game::state::{Screen, reset};
use crate::game::widgets::ProgressDialog;
use crate::rules::Score;
use crate::solver::{self, Budget, Verdict};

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
    task: BackgroundTask<Verdict>,
    pub is_settled: bool,
    /// The proven best, of a puzzle and of a race.
    pub seconds: Option<usize>,
    pub score: Option<Score>,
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
        best.task = tasks.spawn(move |control| solver::solve(&level, Budget::FULL, control));
    } else {
        if let Some(verdict) = best.task.poll() {
            (best.seconds, best.score) = (verdict.proven_seconds(), verdict.proven_score());
            award_late_star(&best, &current, &mut progress);
        }
        best.is_settled = !best.task.is_pending();
    }
}

/// The level may have been left, last time, before the proof that its result was perfect.
fn award_late_star(best: &BestTime, current: &Current, progress: &mut LevelProgress) {
    let Some(record) = progress.record().filter(|record| !record.perfect) else {
        return;
    };
    match (best.seconds, best.score) {
        (Some(seconds), _) if record.best == Some(seconds) => {
            progress.change(move |progress, level| progress.note_win(level, seconds, true));
        }
        (_, Some(score)) if record.best_score(&current.level) == Some(score) => {
            progress.change(move |progress, level| progress.note_race(level, score, true));
        }
        _ => {}
    }
}
