//! The editor's tab for making a puzzle good: trying pieces, tightening, and asking why not.

use bevy::prelude::*;

use super::analysis::Analysis;
use super::challenge_tab::mute_button;
use super::document::{Document, edit_button};
use super::findings::{BAD, NOTE, WARNING, line};
use super::palette::slot;
use super::surprise::SurpriseMe;
use super::tighten::{self, Tighten, ToggleTighten};
use super::toolbox::{Carried, Carry, Toolbox};
use crate::art::{Drawing, Icon};
use crate::editing::Edit;
use crate::game::requests::TryLayout;
use crate::game::ui::{ButtonSpec, TextStyle, Widget, theme};
use crate::level::Puzzle;
use crate::phrase;
use crate::rules::{Goal, GoalKind, Piece, Symbol};
use crate::solver::{Census, remarks};
use crate::text::explain;

pub(super) fn describe(
    ui: &mut Widget,
    document: &Document,
    tools: &Toolbox,
    analysis: &Analysis,
    tighten: &Tighten,
) {
    let carry = |thing: Carried| {
        let is_carried = tools.carrying.as_ref() == Some(&thing);
        ButtonSpec::sends(Carry(thing)).chosen(is_carried)
    };
    let row = ui.row(theme::SMALL);
    let surprise = ButtonSpec::new(SurpriseMe, Icon::Wand, phrase!("surprise-me"));
    row.button(surprise.tip(phrase!("surprise-tip"))).wide();
    row.button(
        carry(Carried::Lock)
            .icon(Icon::Lock)
            .tip(phrase!("surprise-lock")),
    );
    let Some(puzzle) = document.draft().challenge.puzzle() else {
        ui.small(phrase!("design-no-puzzle"));
        return;
    };

    let row = ui.row(theme::SMALL);
    let toggle = ButtonSpec::new(ToggleTighten, Icon::Tighten, phrase!("tighten"));
    let toggle = toggle.tip(phrase!("tighten-tip")).chosen(tighten.is_on);
    row.button(toggle.enabled(tighten.is_on || !analysis.ideas().is_empty()))
        .wide();
    row.button(time_limit(
        puzzle,
        analysis.report.as_ref().and_then(|report| report.best),
    ));

    let row = ui.wrapping(theme::SMALL).align(AlignItems::Center);
    row.symbol(Drawing::Icon(Icon::Heat), 18.0, theme::DIM);
    row.small(phrase!("design-try"));
    for piece in Piece::all().filter(|piece| puzzle.pieces.contains(piece)) {
        let button = carry(Carried::Piece(piece)).tip(explain::piece(piece));
        slot(row, button, Symbol::Tile(piece.tile()), theme::BUTTON);
    }

    match (analysis.puzzle(), &analysis.census) {
        (Some((_, asked)), Some(census)) if census.solutions == 0 => why_not(ui, asked, census),
        _ if tighten.is_on => tighten::describe(ui, tighten, analysis),
        _ => {}
    }
    let goals = puzzle.goals.iter();
    for goal in goals.filter(|goal| document.workings().muted.contains(goal)) {
        let row = ui.row(theme::SMALL);
        row.small(phrase!("design-muted", goal = explain::goal(goal)))
            .rest_of_row();
        row.button(mute_button(goal, true)).min_height(28.0);
    }
}

/// Sets `Within` to the best time.
fn time_limit(puzzle: &Puzzle, best: Option<usize>) -> ButtonSpec {
    let limit = Goal::Within(best.unwrap_or(0));
    let is_limit = |goal: &Goal| goal.kind() == GoalKind::Within;
    let is_useful = best.is_some() && !puzzle.goals.contains(&limit);
    let button = edit_button(match puzzle.goals.iter().position(is_limit) {
        Some(index) => Edit::SetGoal(index, limit),
        None => Edit::AddGoal(limit),
    });
    button
        .picture(Drawing::Clock, 22.0)
        .tip(phrase!("design-time-limit"))
        .enabled(is_useful)
}

fn why_not(ui: &mut Widget, puzzle: &Puzzle, census: &Census) {
    if let Some(miss) = &census.nearest_miss {
        let show = ButtonSpec::sends(TryLayout(miss.layout.clone())).style(TextStyle::LABEL);
        let show = show.face(Icon::Eye, phrase!("design-show-miss"));
        ui.button(show.tip(remarks::nearest_miss(puzzle, miss)))
            .min_height(28.0);
    }
    for goals in &census.conflicts {
        line(ui, BAD, remarks::conflict(puzzle, goals));
    }
    for (goal, &count) in puzzle.goals.iter().zip(&census.meeting) {
        let row = ui.row(theme::SMALL);
        let tone = if count == 0 { BAD } else { NOTE };
        line(
            row.column(0.0).grow(),
            tone,
            remarks::meeting(goal, count, census.layouts),
        );
        row.button(mute_button(goal, false)).min_height(28.0);
    }
    if !census.complete {
        line(ui, WARNING, remarks::stopped());
    }
}
