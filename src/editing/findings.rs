//! What is known of the level, in words.

use super::{Analysis, Editing};
use crate::phrase;
use crate::phrase::Phrase;
use crate::solver::remarks::{self, Tone};
use crate::solver::{PuzzleReport, RaceReport};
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
        match analysis.race() {
            Some((_, report)) if report.best.is_duel() => lines.extend(duel(report)),
            Some((_, report)) => lines.push(race(report)),
            None => {}
        }
        lines.extend(analysis.report().map(count));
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
        lines.extend(quality(analysis));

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

/// Says whether a puzzle that can be won is any good.
fn quality(analysis: &Analysis) -> Vec<(Tone, Phrase)> {
    let mut lines = Vec::new();
    let (Some((start, puzzle)), Some(report)) = (analysis.puzzle(), analysis.report()) else {
        return lines;
    };
    lines.extend(remarks::fewer_pieces(puzzle, report).map(|phrase| (Tone::Warning, phrase)));
    if let Some(review) = analysis.review() {
        lines.extend(remarks::of_review(start, puzzle, review));
    }
    match analysis.census() {
        Some(census) if census.solutions == 0 => {}
        Some(census) if !census.complete => {
            lines.push((Tone::Warning, phrase!("verdict-census-early")))
        }
        Some(census) if census.solutions > 1 => {
            let (hunts, shown) = (census.idea_count, census.ideas.len());
            let phrase = if hunts == shown {
                phrase!("verdict-hunts", hunts)
            } else {
                phrase!("verdict-hunts-shown", hunts, shown)
            };
            lines.push((Tone::Note, phrase));
        }
        _ => {}
    }
    lines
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
