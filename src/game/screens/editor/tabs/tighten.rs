//! Tighten's suggestions, listed and shown on the board.

use bevy::input_focus::InputFocus;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;

use crate::art::palette;
use crate::editing::{Editing, EditingCommand};
use crate::game::board::{BoardView, Overlays};
use crate::game::platform::RunningJobs;
use crate::game::schedule::GameSystems;
use crate::game::screens::editor::current::CurrentEditing;
use crate::game::screens::editor::remark::remark;
use crate::game::screens::editor::tool_overlay::preview_symbol;
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, TextStyle, Widget, theme};
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::Symbol;
use crate::solver::remarks::{self, Tone};
use crate::solver::{Suggestion, Tweak};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        preview
            .in_set(GameSystems::Annotations)
            .run_if(in_state(Screen::Editor)),
    );
}

/// The button of the suggestion at this index.
#[derive(Component, Clone, PartialEq)]
struct Suggests(usize);

pub(super) fn describe(ui: &mut Widget, editing: &Editing, jobs: &RunningJobs) {
    let (tighten, analysis) = (editing.tighten(), editing.analysis());
    let Some(((start, _), found)) = analysis.puzzle().zip(tighten.found()) else {
        let percent = tighten
            .question
            .pending()
            .map(|job| jobs.percent(job).unwrap_or(0));
        let phrase = percent.map_or(phrase!("tighten-needs-pin"), |percent| {
            phrase!("tighten-thinking", percent)
        });
        remark(ui, Tone::Note, phrase);
        return;
    };
    for (index, suggestion) in found.suggestions.iter().enumerate() {
        let apply =
            ButtonSpec::sends(EditingCommand::ApplyTweak(index)).named(format!("tweak-{index}"));
        let button = ui.button(apply.listed());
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
        words.small(if suggestion.needs_every_piece {
            phrase!("tighten-leaves", solutions)
        } else {
            phrase!("tighten-leaves-spare", solutions)
        });
    }
    let is_tight = analysis
        .report()
        .is_some_and(|it| it.complete && it.solutions == 1);
    match (found.suggestions.is_empty(), found.complete) {
        (true, _) if is_tight => remark(ui, Tone::Good, phrase!("tighten-done")),
        (true, true) if analysis.ideas().len() == 1 => {
            remark(ui, Tone::Warning, phrase!("tighten-same-hunt"))
        }
        (true, true) => remark(ui, Tone::Warning, phrase!("tighten-nothing")),
        (_, false) => remark(ui, Tone::Warning, remarks::stopped()),
        (false, true) => {}
    }
}

/// Numbers each suggestion's cells, and shows the one that is pointed at or has the focus.
fn preview(
    buttons: Query<(Entity, &Suggests, &Hovered)>,
    editing: Res<CurrentEditing>,
    focus: Res<InputFocus>,
    view: Res<BoardView>,
    mut overlays: ResMut<Overlays>,
) {
    let Some(found) = editing.tighten().found() else {
        return;
    };
    let hovered = buttons.iter().find(|(.., hovered)| hovered.get());
    let active = hovered.or(focus.get().and_then(|entity| buttons.get(entity).ok()));
    for (entity, &Suggests(index), _) in &buttons {
        let Some(Suggestion { tweak, .. }) = found.suggestions.get(index) else {
            continue;
        };
        if active.is_none() {
            for &cell in tweak.cells().iter().take(1) {
                overlays.brackets(&view, cell, palette::VIOLET);
                overlays.tag(&view, cell, index + 1, palette::VIOLET);
            }
        } else if active.is_some_and(|(active, ..)| active == entity) {
            match tweak {
                &Tweak::Tile(cell, tile) => preview_symbol(
                    &mut overlays,
                    &view,
                    cell,
                    Symbol::Tile(tile),
                    editing.document().draft().shark_size,
                ),
                Tweak::AddGoal(goal) | Tweak::SetGoal(_, goal) => overlays.goal(&view, goal),
            }
            for &cell in tweak.cells() {
                overlays.outline(&view, cell, cell);
            }
        }
    }
}
