//! The live verdict. It keeps its height and has its buttons at the top, so that they stay put.

use bevy::prelude::*;

use super::current::{CurrentEditing, edit_button};
use super::findings_overlay::ShownRoute;
use crate::art::Icon;
use crate::editing::edits::Edit;
use crate::editing::{Editing, EditingCommand};
use crate::game::platform::RunningJobs;
use crate::game::schedule::GameSystems;
use crate::game::ui::{ButtonSpec, Panel, Select, TextStyle, Widget, theme};
use crate::game::widgets::remark;
use crate::level::{Layout, Mode};
use crate::phrase;
use crate::text::explain;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(GameSystems::Interface));
}

#[derive(Component)]
struct VerdictPanel;

pub(super) fn spawn(ui: &mut Widget) {
    let well = ui.section(theme::SMALL, theme::WELL).height(percent(32));
    well.once(VerdictPanel);
}

#[track_caller]
fn small(ui: &mut Widget, button: ButtonSpec) -> &mut Widget {
    let button = ui.button(button.style(TextStyle::LABEL)).min_height(28.0);
    button.style(|node| node.min_width = px(28))
}

fn show(
    mut panel: Panel<VerdictPanel>,
    editing: Res<CurrentEditing>,
    shown: Res<ShownRoute>,
    jobs: Res<RunningJobs>,
) {
    let (analysis, mode) = (
        editing.analysis(),
        editing.document().draft().challenge.mode(),
    );
    let toggle = |route, otherwise| Select(if *shown == route { otherwise } else { route });
    panel.show(|ui| {
        let top = ui.row(theme::SMALL);
        let total = top.column(0.0).grow();
        if let Some(hunt) = &editing.trial().hunt {
            total.label(explain::total(hunt)).colour(theme::TEXT);
        }
        let eye = ButtonSpec::sends(toggle(ShownRoute::None, ShownRoute::Hunt)).icon(Icon::Eye);
        let eye = if *shown == ShownRoute::None {
            eye.quiet()
        } else {
            eye
        };
        small(top, eye.tip(phrase!("verdict-route")));
        match mode {
            Mode::Watch => {}
            Mode::Puzzle => solutions(ui.row(2.0), &editing),
            Mode::Race => {
                let best = ButtonSpec::sends(toggle(ShownRoute::Best, ShownRoute::Hunt));
                let best = best.label(phrase!("verdict-best-route"));
                small(ui, best.chosen(*shown == ShownRoute::Best));
            }
        }

        let list = ui.scrolling(0.0).column(theme::SMALL);
        for (tone, phrase) in editing.findings() {
            remark(list, tone, phrase);
        }
        if analysis.is_stopped {
            let row = list.row(theme::SMALL);
            row.small(phrase!("verdict-stopped")).rest_of_row();
            small(
                row,
                ButtonSpec::sends(EditingCommand::ToggleSolver)
                    .icon(Icon::Play)
                    .tip(phrase!("verdict-go-on")),
            );
        } else if let Some(percent) = analysis.job().and_then(|job| jobs.percent(job)) {
            let row = list.row(theme::SMALL);
            row.small(phrase!("verdict-solving", percent)).rest_of_row();
            small(
                row,
                ButtonSpec::sends(EditingCommand::ToggleSolver)
                    .icon(Icon::Close)
                    .tip(phrase!("button-cancel")),
            );
        }
    });
}

/// Steps the trial pieces through the winning hunts, pins them, and clears them away.
fn solutions(ui: &mut Widget, editing: &Editing) {
    let (document, analysis) = (editing.document(), editing.analysis());
    let layout = &document.trial();
    let ideas = analysis.ideas();
    let of = analysis.census().map_or(0, |it| it.idea_count);
    let at = ideas.iter().position(|idea| idea.layout == *layout);
    let step = |to: Option<usize>, icon, tip| {
        let idea = to.and_then(|index| ideas.get(index));
        let show = ButtonSpec::sends(EditingCommand::Try(
            idea.map_or_else(Layout::new, |it| it.layout.clone()),
        ));
        show.icon(icon).tip(tip).enabled(idea.is_some())
    };
    small(
        ui,
        step(
            at.and_then(|at| at.checked_sub(1)),
            Icon::Back,
            phrase!("verdict-earlier"),
        ),
    );
    let label = match at {
        Some(at) => phrase!("verdict-hunt", number = at + 1, of),
        None if layout.is_empty() => phrase!("verdict-step-through"),
        None => phrase!("verdict-own-layout"),
    };
    ui.small(label)
        .rest_of_row()
        .once(TextLayout::justify(Justify::Center));
    small(
        ui,
        step(
            Some(at.map_or(0, |at| at + 1)),
            Icon::Next,
            phrase!("verdict-later"),
        ),
    );

    let pinned = document.aids().pinned.as_ref();
    let can_pin = editing.trial().result == Some(Ok(())) && pinned != Some(layout);
    let pin = if can_pin {
        edit_button(Edit::Pin(Some(layout.clone()))).tip(phrase!("verdict-pin"))
    } else if pinned.is_some() {
        edit_button(Edit::Pin(None))
            .tip(phrase!("verdict-unpin"))
            .chosen(true)
    } else {
        ButtonSpec::default()
            .tip(phrase!("verdict-pin"))
            .enabled(false)
    };
    small(ui, pin.icon(Icon::Pin));
    let clear = ButtonSpec::sends(EditingCommand::Try(Layout::new())).icon(Icon::Trash);
    small(
        ui,
        clear
            .tip(phrase!("verdict-clear"))
            .enabled(!layout.is_empty()),
    );
}
