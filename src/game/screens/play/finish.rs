//! How a challenge turned out, and the marks that it earns.

use bevy::prelude::*;

use super::best_time::BestTime;
use super::current::LevelProgress;
use crate::art::Look;
use crate::art::act::Act;
use crate::game::data::{LevelLibrary, Wardrobe, look_name};
use crate::game::requests::Notice;
use crate::game::schedule::GameSystems;
use crate::game::simulation::Simulation;
use crate::game::state::{PlayMode, PuzzlePhase, remove};
use crate::phrase;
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
    Broke {
        second: usize,
        how: Phrase,
        act: Act,
    },
    Raced {
        score: Score,
        hunt: Score,
    },
}

impl Finish {
    pub fn grade(&self, best: &BestTime) -> Grade {
        match *self {
            Finish::Met(seconds) => Grade::of_solution(seconds, best.seconds),
            Finish::Broke { .. } => Grade::Unsolved,
            Finish::Raced { score, hunt } => Grade::of_race(score, hunt, best.score),
        }
    }

    pub fn act(&self, best: &BestTime) -> Act {
        match *self {
            Finish::Broke { act, .. } => act,
            _ if self.grade(best) != Grade::Unsolved => Act::Cheer,
            Finish::Raced { score, hunt } if score.meals < hunt.meals => Act::Rumble,
            Finish::Raced { .. } | Finish::Met(_) => Act::Pant,
        }
    }

    /// Whether the board shows how it ended, and not some other moment that the player has sought.
    pub fn is_on_screen(&self, simulation: &Simulation) -> bool {
        simulation.is_over()
            || matches!(*self, Finish::Broke { second, .. } if second == simulation.seconds())
    }
}

fn award(
    (finish, best, mut progress): (Res<Finish>, Res<BestTime>, LevelProgress),
    library: Res<LevelLibrary>,
    mut awarded: Local<Option<Grade>>,
    mut commands: Commands,
) {
    let grade = finish.grade(&best);
    // The proof may arrive after the finish, and raise its grade.
    let before = awarded.replace(grade).filter(|_| !finish.is_added());
    if before == Some(grade) || grade == Grade::Unsolved {
        return;
    }
    let wardrobe = Wardrobe::of(&library, progress.all());
    let perfect = grade == Grade::Perfect;
    match *finish {
        Finish::Met(seconds) => {
            progress.change(move |progress, level| progress.note_win(level, seconds, perfect));
        }
        Finish::Raced { score, .. } => {
            progress.change(move |progress, level| progress.note_race(level, score, perfect));
        }
        Finish::Broke { .. } => {}
    }
    let richer = Wardrobe::of(&library, progress.all());
    if let Some(&look) = Look::ALL
        .iter()
        .find(|&&look| richer.has(look) && !wardrobe.has(look))
    {
        commands.trigger(Notice::Brief(phrase!(
            "looks-earned",
            look = look_name(look)
        )));
    }
}
