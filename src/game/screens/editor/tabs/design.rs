//! The editor's tab for making a puzzle good: trying pieces, tightening, and asking why not.

use bevy::prelude::*;

use super::challenge::pause_button;
use super::tighten;
use crate::art::{Drawing, Icon};
use crate::editing::edits::Edit;
use crate::editing::{Carried, Document, Editing, EditingCommand};
use crate::game::platform::RunningJobs;
use crate::game::screens::editor::current::edit_button;
use crate::game::screens::editor::palette::slot;
use crate::game::ui::{ButtonSpec, TextStyle, Widget, theme};
use crate::game::widgets::remark;
use crate::level::{Challenge, Puzzle};
use crate::phrase;
use crate::rules::{Dir, Gate, Goal, GoalKind, Piece, Symbol, Tile};
use crate::solver::remarks::Tone;
use crate::solver::{Census, PassageKind, remarks};
use crate::text::explain;

pub(super) fn describe(ui: &mut Widget, editing: &Editing, jobs: &RunningJobs) {
    let (document, analysis, is_tightening) = (
        editing.document(),
        editing.analysis(),
        editing.tighten().is_on,
    );
    let carry = |thing: Carried| {
        let is_carried = editing.tools().carrying.as_ref() == Some(&thing);
        ButtonSpec::sends(EditingCommand::Carry(thing)).chosen(is_carried)
    };
    let row = ui.row(theme::SMALL);
    let surprise = ButtonSpec::new(EditingCommand::Surprise, Icon::Wand, phrase!("surprise-me"));
    row.button(surprise.tip(phrase!("surprise-tip"))).wide();
    row.button(
        carry(Carried::Lock)
            .icon(Icon::Lock)
            .tip(phrase!("surprise-lock")),
    );
    passages(ui.row(theme::SMALL), editing);
    let toggle = |label, tip, is_possible| {
        let toggle = ButtonSpec::new(EditingCommand::ToggleTighten, Icon::Tighten, label);
        toggle
            .tip(tip)
            .chosen(is_tightening)
            .enabled(is_tightening || is_possible)
    };
    let Some(puzzle) = document.draft().challenge.puzzle() else {
        if document.draft().challenge == Challenge::Race {
            let is_solved = analysis.race().is_some();
            ui.button(toggle(
                phrase!("tighten-race"),
                phrase!("tighten-race-tip"),
                is_solved,
            ));
            if is_tightening {
                tighten::describe(ui, editing, jobs);
            }
        } else {
            ui.small(phrase!("design-no-puzzle"));
        }
        return;
    };

    let row = ui.row(theme::SMALL);
    let has_wins = !analysis.ideas().is_empty();
    row.button(toggle(phrase!("tighten"), phrase!("tighten-tip"), has_wins))
        .wide();
    row.button(time_limit(
        puzzle,
        analysis.report().and_then(|report| report.best),
    ));

    let row = ui.wrapping(theme::SMALL).align(AlignItems::Center);
    row.tinted_picture(Drawing::Icon(Icon::Heat), 18.0, theme::DIM);
    row.small(phrase!("design-try"));
    for piece in Piece::all().filter(|piece| puzzle.pieces.contains(piece)) {
        let symbol = piece.symbol();
        let button = carry(Carried::Piece(piece)).named(format!("try-{}", symbol.to_char()));
        slot(
            row,
            button.tip(explain::piece(piece)),
            symbol,
            theme::BUTTON,
        );
    }

    match (analysis.puzzle(), analysis.census()) {
        (Some((_, asked)), Some(census)) if census.solutions == 0 => {
            why_not(ui, document, asked, census)
        }
        _ if is_tightening => tighten::describe(ui, editing, jobs),
        _ => {}
    }
    let goals = puzzle.goals.iter().enumerate();
    for (index, goal) in goals.filter(|(index, _)| document.aids().paused.contains(index)) {
        let row = ui.row(theme::SMALL);
        row.small(phrase!("design-muted", goal = explain::goal(goal)))
            .rest_of_row();
        row.button(pause_button(index, true)).min_height(28.0);
    }
}

/// Adds a switch for each kind of passage that Surprise me might add.
fn passages(ui: &mut Widget, editing: &Editing) {
    let allowed = editing.surprise_passages();
    ui.small(phrase!("surprise-may-add")).rest_of_row();
    for (kind, tile, tip) in [
        (
            PassageKind::Currents,
            Tile::Current(Dir::Right),
            phrase!("surprise-currents"),
        ),
        (PassageKind::Gaps, Tile::Gap(2), phrase!("surprise-gaps")),
        (
            PassageKind::Gates,
            Tile::Gate(Gate::Open),
            phrase!("surprise-gates"),
        ),
    ] {
        let switch = ButtonSpec::sends(EditingCommand::TogglePassage(kind)).tip(tip);
        slot(
            ui,
            switch.chosen(allowed.contains(&kind)),
            Symbol::Tile(tile),
            34.0,
        );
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

fn why_not(ui: &mut Widget, document: &Document, puzzle: &Puzzle, census: &Census) {
    if let Some(miss) = census
        .nearest_miss
        .as_ref()
        .filter(|miss| miss.layout == document.trial())
    {
        remark(ui, Tone::Note, remarks::nearest_miss(puzzle, miss));
    } else if let Some(miss) = &census.nearest_miss {
        let show =
            ButtonSpec::sends(EditingCommand::Try(miss.layout.clone())).style(TextStyle::LABEL);
        let show = show.face(Icon::Eye, phrase!("design-show-miss"));
        ui.button(show.tip(remarks::nearest_miss(puzzle, miss)))
            .min_height(28.0);
    }
    for goals in &census.conflicts {
        remark(ui, Tone::Bad, remarks::conflict(puzzle, goals));
    }
    for ((goal, &count), index) in puzzle
        .goals
        .iter()
        .zip(&census.meeting)
        .zip(document.active_goals())
    {
        let row = ui.row(theme::SMALL);
        let tone = if count == 0 { Tone::Bad } else { Tone::Note };
        remark(
            row.column(0.0).grow(),
            tone,
            remarks::meeting(goal, count, census.layouts),
        );
        row.button(pause_button(index, false)).min_height(28.0);
    }
    if !census.complete {
        remark(ui, Tone::Warning, remarks::stopped());
    }
}
