//! How a challenge turned out, and the marks that it earns.

use bevy::prelude::*;

use super::best_time::BestTime;
use super::current::LevelProgress;
use crate::game::board::Burst;
use crate::game::requests::PlaySound;
use crate::game::schedule::GameSystems;
use crate::game::state::{PlayMode, PuzzlePhase, remove};
use crate::phrase::Phrase;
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
        moves: usize,
        hunt: usize,
    },
}

impl Finish {
    /// Its grade, and its time.
    pub fn grade(&self, best: &BestTime) -> (Grade, usize) {
        match *self {
            Finish::Met(seconds) => (Grade::of_solution(seconds, best.proven), seconds),
            Finish::Broke(_) => (Grade::Unsolved, 0),
            Finish::Raced { moves, hunt } => (Grade::of_race(moves, hunt, best.proven), moves),
        }
    }
}

fn award(
    (finish, best, mut progress): (Res<Finish>, Res<BestTime>, LevelProgress),
    mut awarded: Local<Option<Grade>>,
    mut commands: Commands,
) {
    let (grade, seconds) = finish.grade(&best);
    // The proof may arrive after the finish, and raise its grade.
    let before = awarded.replace(grade).filter(|_| !finish.is_added());
    if before == Some(grade) {
        return;
    }
    if grade == Grade::Unsolved {
        return commands.trigger(PlaySound::Fail);
    }
    progress
        .change(move |progress, level| progress.note_win(level, seconds, grade == Grade::Perfect));
    if before.is_none_or(|before| before == Grade::Unsolved) {
        commands.trigger(PlaySound::Win);
        commands.trigger(Burst::Confetti);
    }
}
