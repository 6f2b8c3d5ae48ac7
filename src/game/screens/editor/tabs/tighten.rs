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
use crate::game::screens::editor::findings_overlay::PreviewedTweak;
use crate::game::screens::editor::tool_overlay::preview_symbol;
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, TextStyle, Widget, theme};
use crate::game::widgets::remark;
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::Symbol;
use crate::solver::Tweak;
use crate::solver::remarks::{self, Tone};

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
    let start = analysis
        .puzzle()
        .map(|it| it.0)
        .or(analysis.race().map(|it| it.0));
    let Some((start, suggestions)) = start.zip(tighten.suggestions(editing.trial())) else {
        let percent = tighten
            .question
            .pending()
            .map(|job| jobs.percent(job).unwrap_or(0));
        match percent {
            Some(percent) => remark(ui, Tone::Note, phrase!("tighten-thinking", percent)),
            None if analysis.puzzle().is_some() => {
                remark(ui, Tone::Note, phrase!("tighten-needs-pin"))
            }
            None => {}
        }
        return;
    };
    for (index, (tweak, effect)) in suggestions.iter().enumerate() {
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
        let words = button.column(0.0).grow();
        words.text(
            TextStyle::LABEL.coloured(theme::TEXT),
            remarks::tweak(start, tweak),
        );
        words.small(effect.clone());
    }
    let is_tight = analysis
        .census()
        .is_some_and(|it| it.complete && it.idea_count == 1);
    match (
        suggestions.is_empty(),
        tighten.found().map(|it| it.complete),
    ) {
        (true, None) => remark(ui, Tone::Warning, phrase!("tighten-race-nothing")),
        (true, _) if is_tight => remark(ui, Tone::Good, phrase!("tighten-done")),
        (true, Some(true)) => remark(ui, Tone::Warning, phrase!("tighten-nothing")),
        (_, Some(false)) => remark(ui, Tone::Warning, remarks::stopped()),
        (false, _) => {}
    }
}

/// Numbers each suggestion's cells, and shows the one that is pointed at or has the focus.
fn preview(
    buttons: Query<(Entity, &Suggests, &Hovered)>,
    editing: Res<CurrentEditing>,
    focus: Res<InputFocus>,
    view: Res<BoardView>,
    mut previewed: ResMut<PreviewedTweak>,
    mut overlays: ResMut<Overlays>,
) {
    let hovered = buttons.iter().find(|(.., hovered)| hovered.get());
    let active = hovered.or(focus.get().and_then(|entity| buttons.get(entity).ok()));
    previewed.set_if_neq(PreviewedTweak(active.map(|(_, suggests, _)| suggests.0)));
    for (entity, &Suggests(index), _) in &buttons {
        let Some(tweak) = editing.tighten().tweak(index) else {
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
