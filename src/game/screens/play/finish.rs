//! How a challenge turned out, and the marks that it earns.

use bevy::prelude::*;

use super::best_time::BestTime;
use super::current::LevelProgress;
use crate::game::board::Burst;
use crate::game::requests::PlaySound;
use crate::game::schedule::GameSystems;
use crate::game::state::{PlayMode, PuzzlePhase, remove};
use crate::phrase::Phrase;
use crate::rules::Score;
use crate::solver::Grade;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(PuzzlePhase::Released), remove::<Finish>)
        .add_systems(OnExit(PlayMode::Race), remove::<Finish>)
        .add_systems(
            Update,
            award
                .in_set(GameSystems::Interface)
                .run_if(resource_exists::<Finish>),
        );
}

/// The challenge is over, well or badly.
#[derive(Resource)]
pub(super) enum Finish {
    /// Every goal of the puzzle held, in this many seconds.
    Met(usize),
    Broke(Phrase),
    Raced {
        score: Score,
        hunt: Score,
    },
}

impl Finish {
    pub fn grade(&self, best: &BestTime) -> Grade {
        match *self {
            Finish::Met(seconds) => Grade::of_solution(seconds, best.seconds),
            Finish::Broke(_) => Grade::Unsolved,
            Finish::Raced { score, hunt } => Grade::of_race(score, hunt, best.score),
        }
    }
}

fn award(
    (finish, best, mut progress): (Res<Finish>, Res<BestTime>, LevelProgress),
    mut awarded: Local<Option<Grade>>,
    mut commands: Commands,
) {
    let grade = finish.grade(&best);
    // The proof may arrive after the finish, and raise its grade.
    let before = awarded.replace(grade).filter(|_| !finish.is_added());
    if before == Some(grade) {
        return;
    }
    if grade == Grade::Unsolved {
        return commands.trigger(PlaySound::Fail);
    }
    let perfect = grade == Grade::Perfect;
    match *finish {
        Finish::Met(seconds) => {
            progress.change(move |progress, level| progress.note_win(level, seconds, perfect));
        }
        Finish::Raced { score, .. } => {
            progress.change(move |progress, level| progress.note_race(level, score, perfect));
        }
        Finish::Broke(_) => {}
    }
    if before.is_none_or(|before| before == Grade::Unsolved) {
        commands.trigger(PlaySound::Win);
        commands.trigger(Burst::Confetti);
    }
}
