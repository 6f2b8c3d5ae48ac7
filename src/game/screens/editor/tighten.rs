//! Tighten: single edits that keep the pinned solution and remove the most others.

use std::cmp::Reverse;

use bevy::input_focus::InputFocus;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;

use super::analysis::Analysis;
use super::document::{Document, Make};
use super::findings::{GOOD, NOTE, WARNING, line};
use super::tool_overlay::ghost;
use super::trial::Trial;
use crate::art::palette;
use crate::editing::Edit;
use crate::game::board::{BoardView, Overlays};
use crate::game::platform::{BackgroundTask, Tasks};
use crate::game::schedule::GameSystems;
use crate::game::state::{Screen, reset};
use crate::game::ui::{ButtonSpec, TextStyle, Widget, theme};
use crate::level::{Layout, Puzzle};
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::{Sea, Symbol};
use crate::solver::{self, Budget, Idea, Suggestion, Tightening, Tweak, remarks};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tighten>()
        .add_systems(OnExit(Screen::Editor), reset::<Tighten>)
        .add_systems(
            Update,
            (
                think.in_set(GameSystems::Camera),
                preview.in_set(GameSystems::Marks),
            )
                .run_if(in_state(Screen::Editor)),
        )
        .add_observer(toggle)
        .add_observer(apply);
}

/// While it is on, the suggestions follow every edit.
#[derive(Resource, Default)]
pub(super) struct Tighten {
    pub is_on: bool,
    asked: Option<(Sea, Puzzle, Layout)>,
    task: BackgroundTask<Tightening>,
    found: Option<Tightening>,
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct ToggleTighten;

/// Makes the edit that is suggested at this index.
#[derive(Event, Clone, Debug, PartialEq)]
struct ApplyTweak(usize);

#[derive(Component, Clone, PartialEq)]
struct Suggests(usize);

impl Tighten {
    fn suggestion(&self, index: usize) -> Option<&Suggestion> {
        self.found.as_ref()?.suggestions.get(index)
    }
}

/// With nothing sound pinned, it pins the win that is on the board, or else the most promising.
fn toggle(
    _: On<ToggleTighten>,
    (analysis, trial): (Res<Analysis>, Res<Trial>),
    (mut tighten, mut document): (ResMut<Tighten>, ResMut<Document>),
) {
    *tighten = Tighten {
        is_on: !tighten.is_on,
        ..default()
    };
    if !tighten.is_on || trial.pinned == Some(Ok(())) {
        return;
    }
    let on_board = (trial.result == Some(Ok(()))).then(|| document.trial());
    // A spare piece would stay spare, and layouts that make one hunt are the hardest to tell apart.
    let promise = |idea: &&Idea| (Reverse(idea.layout.len()), idea.layouts);
    let fullest = analysis.ideas().iter().min_by_key(promise);
    if let Some(layout) = on_board.or(fullest.map(|idea| idea.layout.clone())) {
        document.apply(Edit::Pin(Some(layout.clone())));
        document.try_out(layout);
    }
}

fn think(
    (document, analysis, tasks): (Res<Document>, Res<Analysis>, Res<Tasks>),
    mut tighten: ResMut<Tighten>,
) {
    if let Some(found) = tighten.task.poll() {
        tighten.found = Some(found);
    }
    let pinned = document
        .workings()
        .pinned
        .as_ref()
        .filter(|_| tighten.is_on);
    let question = analysis.puzzle().zip(pinned);
    let asked = tighten.asked.as_ref();
    if question == asked.map(|(start, puzzle, pinned)| ((start, puzzle), pinned)) {
        return;
    }
    let asked =
        question.map(|((start, puzzle), pinned)| (start.clone(), puzzle.clone(), pinned.clone()));
    let task = asked
        .clone()
        .map_or_else(default, |(start, puzzle, pinned)| {
            tasks.spawn(move |control| {
                solver::tighten(&start, &puzzle, &pinned, Budget::QUICK, control)
            })
        });
    (tighten.asked, tighten.task, tighten.found) = (asked, task, None);
}

fn apply(
    apply: On<ApplyTweak>,
    (tighten, document): (Res<Tighten>, Res<Document>),
    mut commands: Commands,
) {
    let (Some(suggestion), Some((_, asked, _))) = (tighten.suggestion(apply.0), &tighten.asked)
    else {
        return;
    };
    commands.trigger(Make(match suggestion.tweak.clone() {
        Tweak::Tile(cell, tile) => Edit::Paint {
            cells: vec![cell],
            symbol: Symbol::Tile(tile),
        },
        Tweak::AddGoal(goal) => Edit::AddGoal(goal),
        Tweak::SetGoal(index, goal) => {
            // The solver counts only the goals that are switched on.
            let mut goals = document.draft().challenge.goals().iter();
            match goals.position(|old| Some(old) == asked.goals.get(index)) {
                Some(index) => Edit::SetGoal(index, goal),
                None => return,
            }
        }
    }));
}

pub(super) fn describe(ui: &mut Widget, tighten: &Tighten, analysis: &Analysis) {
    let (Some((start, ..)), Some(found)) = (&tighten.asked, &tighten.found) else {
        let percent = (tighten.task.progress() * 100.0) as u32;
        return match tighten.task.is_pending() {
            true => line(ui, NOTE, phrase!("tighten-thinking", percent)),
            false => line(ui, NOTE, phrase!("tighten-needs-pin")),
        };
    };
    for (index, suggestion) in found.suggestions.iter().enumerate() {
        let button = ui.button(ButtonSpec::sends(ApplyTweak(index)).listed());
        button
            .with(Suggests(index))
            .padding(UiRect::axes(px(8), px(2)));
        button
            .label(Phrase::verbatim(index + 1))
            .colour(theme::ACCENT)
            .rigid();
        let (words, solutions) = (button.column(0.0).grow(), suggestion.solutions);
        words.text(
            TextStyle::LABEL.coloured(theme::TEXT),
            remarks::tweak(start, &suggestion.tweak),
        );
        words.small(match suggestion.needs_every_piece {
            true => phrase!("tighten-leaves", solutions),
            false => phrase!("tighten-leaves-spare", solutions),
        });
    }
    let is_tight = (analysis.report.as_ref()).is_some_and(|it| it.complete && it.solutions == 1);
    match (found.suggestions.is_empty(), found.complete) {
        (true, _) if is_tight => line(ui, GOOD, phrase!("tighten-done")),
        (true, true) if analysis.ideas().len() == 1 => {
            line(ui, WARNING, phrase!("tighten-same-hunt"))
        }
        (true, true) => line(ui, WARNING, phrase!("tighten-nothing")),
        (_, false) => line(ui, WARNING, remarks::stopped()),
        (false, true) => {}
    }
}

/// Numbers each suggestion's cells, and shows the one that is pointed at or has the focus.
fn preview(
    buttons: Query<(Entity, &Suggests, &Hovered)>,
    (tighten, focus, view): (Res<Tighten>, Res<InputFocus>, Res<BoardView>),
    mut overlays: ResMut<Overlays>,
) {
    let Some((start, ..)) = &tighten.asked else {
        return;
    };
    let hovered = buttons.iter().find(|(.., hovered)| hovered.get());
    let active = hovered.or(focus.get().and_then(|entity| buttons.get(entity).ok()));
    for (entity, &Suggests(index), _) in &buttons {
        let Some(Suggestion { tweak, .. }) = tighten.suggestion(index) else {
            continue;
        };
        if active.is_none() {
            for &cell in tweak.cells().iter().take(1) {
                overlays.brackets(&view, cell, palette::VIOLET);
                overlays.tag(&view, cell, index + 1, palette::VIOLET);
            }
        } else if active.is_some_and(|(active, ..)| active == entity) {
            match tweak {
                &Tweak::Tile(cell, tile) => ghost(
                    &mut overlays,
                    &view,
                    cell,
                    Symbol::Tile(tile),
                    start.shark().size,
                ),
                Tweak::AddGoal(goal) | Tweak::SetGoal(_, goal) => overlays.goal(&view, goal),
            }
            for &cell in tweak.cells() {
                overlays.outline(&view, cell, cell);
            }
        }
    }
}
