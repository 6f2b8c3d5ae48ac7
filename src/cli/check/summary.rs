//! What `check` says of one valid level, to a person or as JSON.

use serde::Serialize;

use super::design::{DesignJson, DesignNotes};
use crate::level::Level;
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::Hunt;
use crate::solver::{PuzzleReport, RaceReport, Verdict};

pub struct LevelSummary<'a> {
    file: &'a str,
    name: &'a str,
    /// The length of the unaided hunt.
    seconds: usize,
    verdict: &'a Verdict,
    notes: &'a DesignNotes,
}

#[derive(Serialize)]
pub struct SummaryJson<'a> {
    file: &'a str,
    name: &'a str,
    ok: bool,
    seconds: usize,
    #[serde(flatten)]
    figures: Figures<'a>,
}

#[derive(Serialize)]
#[serde(tag = "mode", rename_all = "lowercase")]
enum Figures<'a> {
    Watch,
    Puzzle {
        best: Option<usize>,
        complete: bool,
        layouts: u64,
        solutions: u64,
        fewest_pieces: Option<usize>,
        #[serde(flatten)]
        design: &'a DesignJson,
    },
    Race {
        best: usize,
        complete: bool,
        meals: usize,
        best_meals: usize,
        #[serde(flatten)]
        duel: Option<Leads>,
    },
}

#[derive(Serialize)]
struct Leads {
    lead: isize,
    best_lead: isize,
}

impl<'a> LevelSummary<'a> {
    pub fn new(
        file: &'a str,
        level: &'a Level,
        verdict: &'a Verdict,
        notes: &'a DesignNotes,
    ) -> Self {
        Self {
            file,
            name: &level.name,
            seconds: match verdict {
                Verdict::Race(report) => report.hunt.moves,
                _ => Hunt::new(level.start().clone()).count(),
            },
            verdict,
            notes,
        }
    }

    pub fn json(&self) -> SummaryJson<'a> {
        SummaryJson {
            file: self.file,
            name: self.name,
            ok: self.verdict.ok(),
            seconds: self.seconds,
            figures: match self.verdict {
                Verdict::Watch => Figures::Watch,
                Verdict::Puzzle(report) => Figures::Puzzle {
                    best: report.best,
                    complete: report.complete,
                    layouts: report.layouts,
                    solutions: report.solutions,
                    fewest_pieces: report.fewest_pieces,
                    design: &self.notes.json,
                },
                Verdict::Race(report) => Figures::Race {
                    best: report.best.moves,
                    complete: report.complete,
                    meals: report.hunt.meals,
                    best_meals: report.best.meals,
                    duel: report.best.is_duel().then(|| Leads {
                        lead: report.hunt.lead(),
                        best_lead: report.best.lead(),
                    }),
                },
            },
        }
    }

    pub fn line(&self) -> Phrase {
        let figures = match self.verdict {
            Verdict::Watch => phrase!("check-watch", seconds = self.seconds),
            Verdict::Puzzle(report) => puzzle(self.seconds, report),
            Verdict::Race(report) if report.best.is_duel() => duel(report),
            Verdict::Race(report) => race(report),
        };
        if self.verdict.ok() {
            phrase!("check-passed", level = self.level(), figures)
        } else {
            phrase!("check-failed", level = self.level(), figures)
        }
    }

    /// Why the level fails, if it does.
    pub fn failure(&self) -> Option<Phrase> {
        let level = self.level();
        Some(match self.verdict {
            Verdict::Watch => return None,
            verdict if verdict.ok() => return None,
            Verdict::Puzzle(report) if report.needs_no_pieces => {
                phrase!("check-needs-no-pieces", level)
            }
            Verdict::Puzzle(report) if report.complete => phrase!("check-no-solution", level),
            Verdict::Race(report) if report.complete => phrase!("check-duel-lost", level),
            Verdict::Puzzle(_) | Verdict::Race(_) => phrase!("check-none-found", level),
        })
    }

    pub fn spare_pieces(&self) -> Option<Phrase> {
        let report = self.puzzle().filter(|report| report.ok())?;
        // They are spelt as in the file, since that is where they will be looked for.
        let pieces: Vec<String> = report.spare.iter().map(|piece| piece.to_ron()).collect();
        let pieces = pieces.join(", ");
        (!pieces.is_empty()).then(|| phrase!("check-spare", level = self.level(), pieces))
    }

    pub fn remarks(&self) -> impl Iterator<Item = Phrase> {
        let remarks = self.notes.remarks.iter().cloned();
        remarks.map(|remark| phrase!("check-remark", level = self.level(), remark))
    }

    fn puzzle(&self) -> Option<&PuzzleReport> {
        match self.verdict {
            Verdict::Puzzle(report) => Some(report),
            _ => None,
        }
    }

    fn level(&self) -> Phrase {
        match self.name {
            "" => Phrase::verbatim(self.file),
            name => phrase!("check-level", file = self.file, name),
        }
    }
}

fn puzzle(seconds: usize, report: &PuzzleReport) -> Phrase {
    // As text, because Fluent's numbers are floats and would round a large count.
    let layouts = report.layouts.to_string();
    let solutions = report.solutions.to_string();
    let total = report.total_layouts.to_string();
    let counts = if report.complete {
        phrase!("check-counts", solutions, layouts)
    } else {
        phrase!("check-counts-stopped", solutions, layouts, total)
    };
    match report.best {
        Some(seconds_best) => {
            let best = best(seconds_best, report.complete);
            phrase!("check-puzzle", seconds, best, counts)
        }
        None => phrase!("check-puzzle-unsolved", seconds, counts),
    }
}

fn race(report: &RaceReport) -> Phrase {
    let hunt = report.hunt;
    let found = report.best;
    if report.complete && found == hunt {
        return phrase!("check-race-unbeatable", seconds = hunt.moves);
    }
    let seconds = hunt.moves;
    let best = best(found.moves, report.complete);
    let figures = if found.meals == hunt.meals {
        phrase!("check-race", seconds, best)
    } else {
        phrase!(
            "check-race-meals",
            seconds,
            meals = hunt.meals,
            best,
            most = found.meals
        )
    };
    if report.complete {
        figures
    } else {
        phrase!("check-race-stopped", figures)
    }
}

fn duel(report: &RaceReport) -> Phrase {
    let figures = phrase!(
        "check-duel",
        seconds = report.hunt.moves,
        lead = report.hunt.lead().to_string(),
        best = best(report.best.moves, report.complete),
        greatest = report.best.lead().to_string()
    );
    if report.complete {
        figures
    } else {
        phrase!("check-race-stopped", figures)
    }
}

fn best(seconds: usize, proven: bool) -> Phrase {
    if proven {
        phrase!("check-best", seconds)
    } else {
        phrase!("check-best-known", seconds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::{Challenge, Draft, Puzzle};
    use crate::rules::testing::sea;
    use crate::rules::{Goal, Piece};
    use crate::solver::{Budget, Control, solve};
    use crate::text::Language;

    /// The line, the failure and the JSON of a search that may do no work.
    fn stopped(challenge: Challenge) -> (String, Option<String>, serde_json::Value) {
        let draft = Draft::of_sea(&sea(&["1..S.1....1"]));
        let level = Level::new(Draft { challenge, ..draft }).unwrap();
        let budget = Budget {
            work: 0,
            ..Budget::QUICK
        };
        let verdict = solve(&level, budget, &Control::default());
        let notes = DesignNotes::of(&level, &verdict, &Control::default());
        let summary = LevelSummary::new("a.ron", &level, &verdict, &notes);
        let say = |phrase| Language::english().say(&phrase);
        let json = serde_json::to_value(summary.json()).unwrap();
        (say(summary.line()), summary.failure().map(say), json)
    }

    #[test]
    fn a_race_that_stops_early_passes_but_claims_no_proof() {
        let (line, failure, json) = stopped(Challenge::Race);
        assert_eq!(
            line,
            "ok    a.ron: race, hunt 17 s, best known 17 s (stopped early)"
        );
        assert_eq!((failure, &json["complete"]), (None, &false.into()));
    }

    #[test]
    fn a_race_that_eats_more_than_the_hunt_gives_the_meals_of_both() {
        let draft = Draft::of_sea(&sea(&["1+S.1x1"]));
        let challenge = Challenge::Race;
        let level = Level::new(Draft { challenge, ..draft }).unwrap();
        let verdict = solve(&level, Budget::QUICK, &Control::default());
        let notes = DesignNotes::default();
        let summary = LevelSummary::new("a.ron", &level, &verdict, &notes);
        assert_eq!(
            Language::english().say(&summary.line()),
            "ok    a.ron: race, hunt 2 s for 1 meal, best 4 s for 2 meals"
        );
        let json = serde_json::to_value(summary.json()).unwrap();
        assert!(json["meals"] == 1 && json["best_meals"] == 2 && json["best"] == 4);
    }

    #[test]
    fn a_puzzle_that_stops_early_with_no_solution_fails_but_is_not_called_unsolvable() {
        let (line, failure, json) = stopped(Challenge::Puzzle(Puzzle {
            pieces: vec![Piece::Rock],
            goals: vec![Goal::Within(3)],
        }));
        assert!(line.ends_with("solved by 0 of 0 layouts examined (stopped early; there are 8)"));
        assert_eq!(
            failure.unwrap(),
            "a.ron: no solution was found before the search stopped"
        );
        assert!(json["ok"] == false && json["best"].is_null() && json["complete"] == false);
        assert!(json["study_complete"] == false && json["deep"].is_null());
    }
}
