//! What is known of the level, in words.

use super::Editing;
use crate::level::Puzzle;
use crate::phrase;
use crate::phrase::Phrase;
use crate::solver::remarks::{self, Tone};
use crate::solver::{Parting, PuzzleReport, RaceReport, Review};
use crate::text::explain;

impl Editing {
    /// Everything that there is to tell the author, the most pressing first.
    pub fn findings(&self) -> Vec<(Tone, Phrase)> {
        let (document, analysis, trial) = (self.document(), self.analysis(), self.trial());
        let mut lines = Vec::new();
        for problem in &analysis.problems {
            lines.push((
                Tone::Bad,
                phrase!("verdict-problem", problem = problem.phrase()),
            ));
        }
        if let Some(Err(how)) = trial.pinned.clone() {
            lines.push((Tone::Bad, phrase!("pinned-broken", how)));
        }
        if let count @ 1.. =
            document.draft().challenge.goals().len() - document.active_goals().count()
        {
            lines.push((Tone::Warning, phrase!("verdict-muted", count)));
        }
        lines.extend(
            analysis
                .race()
                .into_iter()
                .flat_map(|(_, report)| about_race(report)),
        );
        lines.extend(
            analysis
                .parting
                .map(|parting| (Tone::Note, why_best_wins(parting))),
        );
        if let Some(((_, puzzle), report)) = analysis.puzzle().zip(analysis.report()) {
            let hunts = analysis
                .census()
                .filter(|it| it.complete)
                .map(|it| it.idea_count);
            lines.extend(about_puzzle(puzzle, report, hunts, analysis.review()));
        }
        if analysis
            .census()
            .is_some_and(|census| census.solutions == 0)
        {
            lines.push((Tone::Note, phrase!("verdict-see-design")));
        }
        let layout = document.trial();
        let idea = analysis.ideas().iter().find(|idea| idea.layout == layout);
        let about_trial = match (&trial.result, &trial.hunt) {
            (Some(Ok(())), _) if let Some(idea) = idea => {
                Some(phrase!("trial-idea", layouts = idea.layouts))
            }
            (Some(Ok(())), _) => Some(phrase!("trial-wins")),
            (Some(Err(how)), _) => Some(phrase!("trial-loses", how = how.clone())),
            (None, Some(hunt)) if analysis.puzzle().is_none() && hunt.start().fish_left() > 0 => {
                Some(phrase!("verdict-uneaten", fish = hunt.end().fish_left()))
            }
            (None, _) => None,
        };
        lines.extend(about_trial.map(|phrase| (Tone::Note, phrase)));
        if analysis
            .census()
            .is_some_and(|census| census.solutions > 0 && !census.complete)
        {
            lines.push((Tone::Note, phrase!("verdict-census-early")));
        }

        let mut unique = Vec::new();
        for line in lines {
            if !unique.contains(&line) {
                unique.push(line);
            }
        }
        unique
    }
}

fn count(report: &PuzzleReport) -> (Tone, Phrase) {
    let (solutions, layouts) = (report.solutions, report.layouts);
    match (report.best, report.complete) {
        _ if report.needs_no_pieces => (Tone::Bad, phrase!("verdict-needs-no-pieces")),
        (Some(best), true) => (
            Tone::Good,
            phrase!("verdict-solvable", solutions, layouts, best),
        ),
        (Some(best), false) => (
            Tone::Good,
            phrase!("verdict-solvable-early", solutions, layouts, best),
        ),
        (None, true) => (Tone::Bad, phrase!("verdict-unsolvable", layouts)),
        (None, false) => (Tone::Warning, phrase!("verdict-unknown", layouts)),
    }
}

/// Says how many layouts and `hunts` win, then what is wrong with the puzzle, and then the rest.
pub fn about_puzzle(
    puzzle: &Puzzle,
    report: &PuzzleReport,
    hunts: Option<usize>,
    review: Option<&Review>,
) -> Vec<(Tone, Phrase)> {
    let (tone, wins) = count(report);
    let wins = match hunts.filter(|_| report.ok() && report.solutions > 1) {
        Some(hunts) => phrase!(
            "design-sentences",
            first = wins,
            then = phrase!("verdict-hunts", hunts)
        ),
        None => wins,
    };
    let mut lines =
        Vec::from_iter(remarks::fewer_pieces(puzzle, report).map(|it| (Tone::Warning, it)));
    if let Some(review) = review {
        let count = review.idle_cells.len();
        let idle = (count > 0).then(|| phrase!("verdict-idle", count));
        lines.extend(
            review
                .close_calls
                .first()
                .map(|it| (Tone::Warning, remarks::close_call(it))),
        );
        lines.extend(remarks::of_review(puzzle, review, idle));
    }
    lines.sort_by_key(|(tone, _)| *tone != Tone::Warning);
    lines.insert(0, (tone, wins));
    lines
}

pub fn about_race(report: &RaceReport) -> Vec<(Tone, Phrase)> {
    if report.best.is_duel() {
        duel(report)
    } else {
        vec![race(report)]
    }
}

fn why_best_wins(Parting { meals, hunt, .. }: Parting) -> Phrase {
    match hunt {
        Some(_) => phrase!("verdict-parts", meal = meals + 1),
        None => phrase!("verdict-goes-on", meals),
    }
}

fn race(report: &RaceReport) -> (Tone, Phrase) {
    let [best, hunt] = [report.best, report.hunt].map(explain::score);
    match (report.best > report.hunt, report.complete) {
        (true, true) => (Tone::Good, phrase!("verdict-race", best, hunt)),
        (true, false) => (Tone::Good, phrase!("verdict-race-early", best, hunt)),
        (false, true) => (Tone::Warning, phrase!("verdict-race-unbeatable")),
        (false, false) => (Tone::Warning, phrase!("verdict-race-unknown")),
    }
}

fn duel(report: &RaceReport) -> Vec<(Tone, Phrase)> {
    let (lead, moves) = (report.best.lead().unsigned_abs(), report.best.moves);
    let mut lines = vec![match (report.ok(), report.complete) {
        (true, true) => (Tone::Good, phrase!("verdict-duel", lead, moves)),
        (true, false) => (Tone::Good, phrase!("verdict-duel-early", lead)),
        (false, true) => (Tone::Bad, phrase!("verdict-duel-lost")),
        (false, false) => (Tone::Warning, phrase!("verdict-duel-unknown")),
    }];
    if report.hunt.lead() > 0 {
        lines.push((Tone::Warning, phrase!("verdict-duel-greedy")));
    }
    lines
}
