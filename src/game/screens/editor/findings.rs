//! What is known of the level, in words, the most pressing first.

use super::analysis::Analysis;
use super::document::Document;
use super::trial::Trial;
use crate::art::{Colour, Icon};
use crate::game::ui::{TextStyle, Widget, theme};
use crate::phrase;
use crate::phrase::Phrase;
use crate::solver::{PuzzleReport, RaceReport, remarks};
use crate::text::explain;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Tone(Icon, Colour);

pub(super) const GOOD: Tone = Tone(Icon::Check, theme::CHOSEN);
pub(super) const NOTE: Tone = Tone(Icon::More, theme::DIM);
pub(super) const WARNING: Tone = Tone(Icon::Warning, theme::ACCENT);
pub(super) const BAD: Tone = Tone(Icon::Close, theme::ALARM);

#[track_caller]
pub(super) fn line(ui: &mut Widget, Tone(icon, colour): Tone, phrase: Phrase) {
    ui.remark(icon, colour, TextStyle::SMALL.coloured(colour), phrase);
}

pub(super) fn describe(ui: &mut Widget, document: &Document, analysis: &Analysis, trial: &Trial) {
    let mut lines = Vec::new();
    for problem in &analysis.problems {
        lines.push((BAD, phrase!("verdict-problem", problem = problem.phrase())));
    }
    if let Some(Err(how)) = trial.pinned.clone() {
        lines.push((BAD, phrase!("pinned-broken", how)));
    }
    let goals = document.draft().challenge.goals().iter();
    if let count @ 1.. = goals
        .filter(|goal| document.workings().muted.contains(goal))
        .count()
    {
        lines.push((WARNING, phrase!("verdict-muted", count)));
    }
    lines.extend(analysis.race.as_ref().map(race));
    lines.extend(analysis.report.as_ref().map(count));
    let is_unsolvable = analysis.census.as_ref().is_some_and(|it| it.solutions == 0);
    lines.extend(is_unsolvable.then(|| (NOTE, phrase!("verdict-see-design"))));
    let layout = document.trial();
    let idea = analysis.ideas().iter().find(|idea| idea.layout == layout);
    match (&trial.result, &trial.hunt) {
        (Some(Ok(())), _) if let Some(idea) = idea => {
            lines.push((NOTE, phrase!("trial-idea", layouts = idea.layouts)));
        }
        (Some(Err(how)), _) => lines.push((NOTE, phrase!("trial-loses", how = how.clone()))),
        (Some(Ok(())), _) => lines.push((NOTE, phrase!("trial-wins"))),
        (None, Some(hunt)) if analysis.puzzle().is_none() && hunt.start().fish_left() > 0 => {
            lines.push((
                NOTE,
                phrase!("verdict-uneaten", fish = hunt.end().fish_left()),
            ));
        }
        _ => {}
    }
    lines.extend(quality(analysis));
    for (index, (tone, phrase)) in lines.iter().enumerate() {
        if !lines[..index].iter().any(|(_, said)| said == phrase) {
            line(ui, *tone, phrase.clone());
        }
    }
}

fn count(report: &PuzzleReport) -> (Tone, Phrase) {
    let (solutions, layouts) = (report.solutions, report.layouts);
    match (report.best, report.complete) {
        _ if report.needs_no_pieces => (BAD, phrase!("verdict-needs-no-pieces")),
        (Some(best), true) => (GOOD, phrase!("verdict-solvable", solutions, layouts, best)),
        (Some(best), false) => (
            GOOD,
            phrase!("verdict-solvable-early", solutions, layouts, best),
        ),
        (None, true) => (BAD, phrase!("verdict-unsolvable", layouts)),
        (None, false) => (WARNING, phrase!("verdict-unknown", layouts)),
    }
}

/// Whether a puzzle that can be won is any good.
fn quality(analysis: &Analysis) -> Vec<(Tone, Phrase)> {
    let (Some((start, puzzle)), Some(report)) = (analysis.puzzle(), &analysis.report) else {
        return Vec::new();
    };
    let mut lines = Vec::from_iter(remarks::fewer_pieces(puzzle, report).map(|it| (WARNING, it)));
    if let Some(review) = &analysis.review {
        // Rock that changes nothing is often there for its looks.
        let (praise, aside) = (
            remarks::depth(true),
            remarks::idle_cells(start, &review.idle_cells),
        );
        lines.extend(remarks::of_review(start, puzzle, review).into_iter().map(
            |remark| match remark {
                _ if remark == praise => (GOOD, remark),
                _ if Some(&remark) == aside.as_ref() => (NOTE, remark),
                _ => (WARNING, remark),
            },
        ));
    }
    match &analysis.census {
        Some(census) if census.solutions == 0 => {}
        Some(census) if !census.complete => lines.push((WARNING, phrase!("verdict-census-early"))),
        Some(census) if census.solutions > 1 => {
            let (hunts, shown) = (census.idea_count, census.ideas.len());
            lines.push(match hunts == shown {
                true => (NOTE, phrase!("verdict-hunts", hunts)),
                false => (NOTE, phrase!("verdict-hunts-shown", hunts, shown)),
            });
        }
        _ => {}
    }
    lines
}

fn race(report: &RaceReport) -> (Tone, Phrase) {
    let [best, hunt] = [report.best, report.hunt].map(explain::score);
    match (report.best > report.hunt, report.complete) {
        (true, true) => (GOOD, phrase!("verdict-race", best, hunt)),
        (true, false) => (GOOD, phrase!("verdict-race-early", best, hunt)),
        (false, true) => (WARNING, phrase!("verdict-race-unbeatable")),
        (false, false) => (WARNING, phrase!("verdict-race-unknown")),
    }
}
