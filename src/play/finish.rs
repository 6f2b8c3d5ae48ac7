//! How a challenge turned out.

use super::Best;
use crate::art::act::Act;
use crate::phrase::Phrase;
use crate::rules::Score;
use crate::solver::Grade;

#[derive(Clone, Debug, PartialEq)]
pub enum Finish {
    /// Every goal of the puzzle held.
    Met {
        seconds: usize,
    },
    /// A goal broke. The player was at `second` when they were told.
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
    pub fn grade(&self, best: Best) -> Grade {
        match *self {
            Finish::Met { seconds } => Grade::of_solution(seconds, best.seconds()),
            Finish::Broke { .. } => Grade::Unsolved,
            Finish::Raced { score, hunt } => Grade::of_race(score, hunt, best.score()),
        }
    }

    /// How the shark takes it.
    pub fn act(&self, best: Best) -> Act {
        match *self {
            Finish::Broke { act, .. } => act,
            _ if self.grade(best) != Grade::Unsolved => Act::Cheer,
            Finish::Raced { score, .. } if score.is_duel() => Act::Sulk,
            Finish::Raced { score, hunt } if score.meals < hunt.meals => Act::Rumble,
            Finish::Raced { .. } | Finish::Met { .. } => Act::Pant,
        }
    }
}
