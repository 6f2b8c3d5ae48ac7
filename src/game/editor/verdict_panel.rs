//! The live verdict, in words.

use bevy::prelude::*;

use super::verdict::{Findings, ShowSolution, Shown};
use super::workbench::{Workbench, edit_button};
use crate::art::{Colour, Drawing, Icon};
use crate::edit::Edit;
use crate::game::Frame;
use crate::game::ui::{Build, Control, Look, Panel, Style, Ui, theme};
use crate::level::{Mode, Puzzle};
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::Goal;
use crate::solver::{PuzzleReport, RaceReport, Verdict};
use crate::text::explain;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Frame::Interface));
}

#[derive(Component)]
struct VerdictPanel;

pub(super) fn spawn(ui: &mut Ui) {
    let node = Node {
        max_height: percent(48),
        ..theme::column(0.0)
    };
    ui.group(theme::boxed(node, theme::MEDIUM, theme::WELL), |ui| {
        ui.scrolling(0.0, |ui| {
            _ = ui.spawn((VerdictPanel, theme::column(theme::SMALL)))
        });
    });
}

fn line(ui: &mut Ui, icon: Icon, colour: Colour, phrase: Phrase) {
    ui.remark(icon, colour, Style::SMALL.coloured(colour), phrase);
}

fn good(ui: &mut Ui, phrase: Phrase) {
    line(ui, Icon::Check, theme::CHOSEN, phrase);
}

fn warning(ui: &mut Ui, phrase: Phrase) {
    line(ui, Icon::Warning, theme::ACCENT, phrase);
}

fn small(control: Control) -> Control {
    control
        .style(Style::LABEL)
        .shaped(|node| node.min_height = px(28))
}

fn show(mut panel: Panel<VerdictPanel>, findings: Res<Findings>, bench: Res<Workbench>) {
    panel.show(findings.last_changed(), |ui| {
        if let Some(hunt) = &findings.hunt {
            ui.group(theme::row(theme::SMALL), |ui| {
                ui.group(theme::growing(theme::column(0.0)), |ui| {
                    ui.words(Style::LABEL.coloured(theme::TEXT), explain::total(hunt));
                    if hunt.start().fish_left() > 0 {
                        ui.words(
                            Style::SMALL,
                            phrase!("verdict-uneaten", fish = hunt.end().fish_left()),
                        );
                    }
                });
                let toggle = Control::new("Route", |world| {
                    world.resource_mut::<Findings>().hide_route ^= true
                });
                let look = if findings.hide_route {
                    Look::Quiet
                } else {
                    Look::Plain
                };
                ui.control(small(
                    toggle
                        .icon(Icon::Eye)
                        .tip(phrase!("verdict-route"))
                        .look(look),
                ));
            });
        }
        for problem in &findings.problems {
            line(
                ui,
                Icon::Close,
                theme::ALARM,
                phrase!("verdict-problem", problem = problem.phrase()),
            );
        }
        match (&findings.verdict, bench.draft().challenge.puzzle()) {
            (Some(Verdict::Puzzle(report)), Some(puzzle)) => {
                puzzle_report(ui, report, puzzle, findings.shown.as_ref())
            }
            (Some(Verdict::Race(report)), _) => race_report(ui, report, findings.shown.is_some()),
            (None, _)
                if findings.problems.is_empty()
                    && bench.draft().challenge.mode() != Mode::Watch =>
            {
                line(ui, Icon::More, theme::DIM, phrase!("verdict-solving"));
            }
            _ => {}
        }
    });
}

fn puzzle_report(ui: &mut Ui, report: &PuzzleReport, puzzle: &Puzzle, shown: Option<&Shown>) {
    let (solutions, layouts) = (report.solutions, report.layouts);
    match (report.best, report.complete) {
        (Some(best), true) => good(
            ui,
            phrase!(
                "verdict-solvable",
                solutions = solutions,
                layouts = layouts,
                best = best
            ),
        ),
        (Some(best), false) => good(
            ui,
            phrase!(
                "verdict-solvable-early",
                solutions = solutions,
                layouts = layouts,
                best = best
            ),
        ),
        (None, true) => line(
            ui,
            Icon::Close,
            theme::ALARM,
            phrase!("verdict-unsolvable", layouts = layouts),
        ),
        (None, false) => warning(ui, phrase!("verdict-unknown", layouts = layouts)),
    }
    if report.needs_no_pieces {
        warning(ui, phrase!("verdict-needs-no-pieces"));
    } else {
        report.spare.iter().for_each(|&piece| {
            warning(
                ui,
                phrase!("verdict-spare-piece", piece = explain::piece(piece)),
            )
        });
    }
    let Some(best) = report.best else {
        return;
    };

    let (index, seconds) = match shown {
        Some(Shown::Layout { index, hunt, .. }) => (Some(*index), hunt.seconds()),
        _ => (None, 0),
    };
    let (earlier, later) = (
        index.and_then(|index| index.checked_sub(1)),
        index.map_or(0, |index| index + 1),
    );
    ui.group(theme::row(theme::SMALL), |ui| {
        ui.control(small(
            Control::sends(ShowSolution(earlier))
                .named("EarlierSolution")
                .icon(Icon::Back)
                .enabled(index.is_some()),
        ));
        let label = match index {
            Some(index) => phrase!(
                "verdict-solution",
                number = index + 1,
                of = report.examples.len(),
                seconds = seconds
            ),
            None => phrase!("verdict-step-through"),
        };
        ui.words(Style::SMALL, label)
            .insert((theme::rest_of_row(), TextLayout::justify(Justify::Center)));
        let next = Control::sends(ShowSolution(Some(later)))
            .named("LaterSolution")
            .enabled(later < report.examples.len());
        ui.control(small(next.icon(Icon::Next)));
    });
    if !puzzle.goals.contains(&Goal::Within(best)) {
        let edit = match puzzle
            .goals
            .iter()
            .position(|goal| matches!(goal, Goal::Within(_)))
        {
            Some(index) => Edit::SetGoal(index, Goal::Within(best)),
            None => Edit::AddGoal(Goal::Within(best)),
        };
        let tighten = edit_button(edit)
            .named("Tighten")
            .picture(Drawing::Clock, 18.0);
        ui.control(small(
            tighten.label(phrase!("verdict-set-within", best = best)),
        ));
    }
}

fn race_report(ui: &mut Ui, report: &RaceReport, shown: bool) {
    match (report.best < report.hunt, report.complete) {
        (true, true) => good(
            ui,
            phrase!("verdict-race", best = report.best, hunt = report.hunt),
        ),
        (true, false) => good(
            ui,
            phrase!("verdict-race-early", best = report.best, hunt = report.hunt),
        ),
        (false, true) => warning(ui, phrase!("verdict-race-unbeatable")),
        (false, false) => warning(ui, phrase!("verdict-race-unknown")),
    }
    let toggle = Control::sends(ShowSolution((!shown).then_some(0)))
        .named("BestRoute")
        .chosen(shown);
    ui.control(small(toggle.label(phrase!("verdict-best-route"))));
}
