//! The best result that a level allows.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::job::{Answer, Job};
use crate::level::{Challenge, Level};
use crate::rules::Score;
use crate::solver::Budget;

/// The bundled levels' best results, by fingerprint. A test holds them to the solver's.
static BUNDLED: LazyLock<BTreeMap<String, Best>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../assets/best-results.ron")).unwrap_or_default()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Best {
    Searching,
    /// The search stopped early or found no solution, or the level is only watched.
    Unproven,
    Puzzle {
        seconds: usize,
    },
    Race(Score),
}

impl Best {
    /// What is known of `level` without a search.
    pub(super) fn of(level: &Level) -> Self {
        match level.challenge {
            Challenge::Watch => Self::Unproven,
            _ => BUNDLED
                .get(&level.fingerprint())
                .copied()
                .unwrap_or(Self::Searching),
        }
    }

    /// The search that finds it.
    pub(super) fn job(level: &Level) -> Job {
        let start = level.start().clone();
        match level.challenge.puzzle() {
            Some(puzzle) => Job::SolvePuzzle(start, puzzle.clone(), Budget::FULL),
            None => Job::SolveRace(start, Budget::FULL),
        }
    }

    pub(super) fn found(answer: &Answer) -> Self {
        match answer {
            Answer::Puzzle(report) if report.complete => report
                .best
                .map_or(Self::Unproven, |seconds| Self::Puzzle { seconds }),
            Answer::Race(report) if report.complete => Self::Race(report.best),
            _ => Self::Unproven,
        }
    }

    pub fn seconds(self) -> Option<usize> {
        match self {
            Self::Puzzle { seconds } => Some(seconds),
            _ => None,
        }
    }

    pub fn score(self) -> Option<Score> {
        match self {
            Self::Race(score) => Some(score),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{env, fs};

    use ron::ser::PrettyConfig;

    use super::*;
    use crate::control::Control;
    use crate::store::{Library, Pack};

    #[test]
    fn the_table_has_the_solvers_result_for_every_bundled_challenge() {
        let packs = Library::bundled().packs;
        let solved = |level: &Level| {
            let best = Best::found(&Best::job(level).run(&Control::default()));
            (level.fingerprint(), best)
        };
        let levels = packs.iter().flat_map(Pack::levels);
        let challenges = levels.filter(|level| level.challenge != Challenge::Watch);
        let wanted: BTreeMap<_, _> = challenges.map(solved).collect();
        if wanted != *BUNDLED {
            let path = env::temp_dir().join("best-results.ron");
            let style = PrettyConfig::new().depth_limit(1).new_line("\n");
            fs::write(
                &path,
                ron::ser::to_string_pretty(&wanted, style).unwrap() + "\n",
            )
            .unwrap();
            panic!("copy {} to assets/best-results.ron", path.display());
        }
    }
}
