//! The live verdict, in words.

use bevy::prelude::*;

use super::analysis::{Analysis, ShowSolution, Shown};
use super::document::{Document, edit_button};
use crate::art::{Colour, Drawing, Icon};
use crate::edit::Edit;
use crate::game::schedule::GameSystems;
use crate::game::ui::{ButtonSpec, Panel, TextStyle, Widget, theme};
use crate::level::{Mode, Puzzle};
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::{Goal, GoalKind};
use crate::solver::{PuzzleReport, RaceReport, Verdict};
use crate::text::explain;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(GameSystems::Interface))
        .add_observer(|_: On<ToggleRoute>, mut analysis: ResMut<Analysis>| {
            analysis.hide_route ^= true
        });
}

#[derive(Component)]
struct VerdictPanel;

#[derive(Event, Clone, Debug, PartialEq)]
struct ToggleRoute;

const GOOD: (Icon, Colour) = (Icon::Check, theme::CHOSEN);
const WARNING: (Icon, Colour) = (Icon::Warning, theme::ACCENT);
const BAD: (Icon, Colour) = (Icon::Close, theme::ALARM);

pub(super) fn spawn(ui: &mut Widget) {
    let well = ui.section(0.0, theme::WELL).max_height(percent(48));
    well.scrolling(0.0).column(theme::SMALL).once(VerdictPanel);
}

fn line(ui: &mut Widget, (icon, colour): (Icon, Colour), phrase: Phrase) {
    ui.remark(icon, colour, TextStyle::SMALL.coloured(colour), phrase);
}

#[track_caller]
fn small(ui: &mut Widget, button: ButtonSpec) {
    ui.button(button.style(TextStyle::LABEL)).min_height(28.0);
}

fn show(mut panel: Panel<VerdictPanel>, analysis: Res<Analysis>, document: Res<Document>) {
    let challenge = &document.draft().challenge;
    panel.show(|ui| {
        if let Some(hunt) = &analysis.hunt {
            let row = ui.row(theme::SMALL);
            let words = row.column(0.0).grow();
            words.label(explain::total(hunt)).colour(theme::TEXT);
            if hunt.start().fish_left() > 0 {
                words.small(phrase!("verdict-uneaten", fish = hunt.end().fish_left()));
            }
            let mut toggle = ButtonSpec::sends(ToggleRoute).icon(Icon::Eye);
            if analysis.hide_route {
                toggle = toggle.quiet();
            }
            small(row, toggle.tip(phrase!("verdict-route")));
        }
        for problem in &analysis.problems {
            let problem = problem.phrase();
            line(ui, BAD, phrase!("verdict-problem", problem));
        }
        match (&analysis.verdict, challenge.puzzle()) {
            (Some(Verdict::Puzzle(report)), Some(puzzle)) => {
                puzzle_report(ui, report);
                if let Some(best) = report.best {
                    solutions(ui.row(theme::SMALL), report, analysis.shown.as_ref());
                    time_limit(ui, puzzle, best);
                }
            }
            (Some(Verdict::Race(report)), _) => race_report(ui, report, analysis.shown.is_some()),
            (None, _) if analysis.problems.is_empty() && challenge.mode() != Mode::Watch => {
                line(ui, (Icon::More, theme::DIM), phrase!("verdict-solving"));
            }
            _ => {}
        }
    });
}

fn puzzle_report(ui: &mut Widget, report: &PuzzleReport) {
    let (solutions, layouts) = (report.solutions, report.layouts);
    let (tone, verdict) = match (report.best, report.complete) {
        (Some(best), true) => (GOOD, phrase!("verdict-solvable", solutions, layouts, best)),
        (Some(best), false) => (
            GOOD,
            phrase!("verdict-solvable-early", solutions, layouts, best),
        ),
        (None, true) => (BAD, phrase!("verdict-unsolvable", layouts)),
        (None, false) => (WARNING, phrase!("verdict-unknown", layouts)),
    };
    line(ui, tone, verdict);
    if report.needs_no_pieces {
        return line(ui, WARNING, phrase!("verdict-needs-no-pieces"));
    }
    for &piece in &report.spare {
        let piece = explain::piece(piece);
        line(ui, WARNING, phrase!("verdict-spare-piece", piece));
    }
}

fn solutions(ui: &mut Widget, report: &PuzzleReport, shown: Option<&Shown>) {
    let of = report.examples.len();
    let (later, label) = match shown {
        Some(Shown::Layout { index, hunt, .. }) => {
            let (number, seconds) = (index + 1, hunt.seconds());
            (number, phrase!("verdict-solution", number, of, seconds))
        }
        _ => (0, phrase!("verdict-step-through")),
    };
    let show = |index, icon| ButtonSpec::sends(ShowSolution(index)).icon(icon);
    let earlier = show(later.checked_sub(2), Icon::Back);
    small(ui, earlier.enabled(later > 0));
    ui.small(label)
        .rest_of_row()
        .once(TextLayout::justify(Justify::Center));
    small(ui, show(Some(later), Icon::Next).enabled(later < of));
}

fn time_limit(ui: &mut Widget, puzzle: &Puzzle, best: usize) {
    let is_limit = |goal: &Goal| goal.kind() == GoalKind::Within;
    let edit = match puzzle.goals.iter().position(is_limit) {
        _ if puzzle.goals.contains(&Goal::Within(best)) => return,
        Some(index) => Edit::SetGoal(index, Goal::Within(best)),
        None => Edit::AddGoal(Goal::Within(best)),
    };
    let tighten = edit_button(edit).picture(Drawing::Clock, 18.0);
    small(ui, tighten.label(phrase!("verdict-set-within", best)));
}

fn race_report(ui: &mut Widget, report: &RaceReport, is_shown: bool) {
    let (best, hunt) = (report.best, report.hunt);
    let (tone, verdict) = match (best < hunt, report.complete) {
        (true, true) => (GOOD, phrase!("verdict-race", best, hunt)),
        (true, false) => (GOOD, phrase!("verdict-race-early", best, hunt)),
        (false, true) => (WARNING, phrase!("verdict-race-unbeatable")),
        (false, false) => (WARNING, phrase!("verdict-race-unknown")),
    };
    line(ui, tone, verdict);
    let toggle = ButtonSpec::sends(ShowSolution((!is_shown).then_some(0)));
    let toggle = toggle.label(phrase!("verdict-best-route"));
    small(ui, toggle.chosen(is_shown));
}
