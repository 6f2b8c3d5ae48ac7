//! The layout of the editor: a bar, the palette, the board, and a side panel with tabs.

use bevy::prelude::*;

use super::current::CurrentEditing;
use super::tabs::Tabs;
use super::{pack_steps, palette, verdict_panel};
use crate::art::{Habitat, Icon};
use crate::editing::{Carried, Tool};
use crate::game::board::BoardStyle;
use crate::game::data::LevelLibrary;
use crate::game::input::Action;
use crate::game::schedule::GameSystems;
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, Localized, Panel, theme};
use crate::game::widgets::{Caption, board_and_caption, spawn_screen, zoom_buttons};
use crate::phrase;
use crate::play::name_or_untitled;
use crate::rules::GoalKind;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Editor), spawn).add_systems(
        Update,
        (show_bar, caption, style_board)
            .in_set(GameSystems::Interface)
            .run_if(in_state(Screen::Editor)),
    );
}

#[derive(Component)]
struct TopBar;

fn spawn(mut commands: Commands) {
    spawn_screen(&mut commands, Screen::Editor, |ui| {
        ui.flow(FlexDirection::Column, 0.0);
        ui.row(theme::SMALL).docked(theme::MEDIUM).once(TopBar);
        let main = ui.child().grow();
        palette::spawn(main);
        board_and_caption(main);
        let side = main.column(theme::MEDIUM).width(px(290));
        side.docked(theme::LARGE - 2.0);
        side.column(theme::MEDIUM).grow().once(Tabs);
        verdict_panel::spawn(side);
    });
}

fn style_board(editing: Res<CurrentEditing>, mut style: ResMut<BoardStyle>) {
    let habitat = Habitat::named(&editing.document().draft().habitat);
    style.set_if_neq(BoardStyle {
        rulers: true,
        numbered: true,
        ..BoardStyle::of(habitat)
    });
}

fn show_bar(mut panel: Panel<TopBar>, editing: Res<CurrentEditing>, library: Res<LevelLibrary>) {
    let document = editing.document();
    let button = ButtonSpec::iconic;
    let (colour, status) = match (document.is_unsaved(), document.file()) {
        (true, _) => (theme::ACCENT, phrase!("editor-unsaved")),
        (false, Some(_)) => (theme::DIM, phrase!("editor-saved")),
        (false, None) => (theme::DIM, phrase!("editor-no-file")),
    };
    panel.show(|ui| {
        ui.button(button(Action::Back, Icon::Back));
        pack_steps::describe(ui, document, &library);
        let title = ui.column(0.0).grow().clip().margin(UiRect::left(px(6)));
        let name = name_or_untitled(&document.draft().name);
        title.strong(name).once(TextLayout::no_wrap());
        title.small(status).colour(colour);
        for zoom in zoom_buttons() {
            ui.button(zoom.quiet());
        }
        ui.button(button(Action::Undo, Icon::Undo).enabled(document.can_undo()));
        ui.button(button(Action::Redo, Icon::Redo).enabled(document.can_redo()));
        ui.button(button(Action::Paste, Icon::Paste));
        ui.button(ButtonSpec::labelled(Action::Save, Icon::Save));
        ui.button(button(Action::More, Icon::More));
        let playtest = ButtonSpec::labelled(Action::Playtest, Icon::Play);
        ui.button(playtest.keyed().primary());
    });
}

fn caption(editing: Res<CurrentEditing>, mut caption: Caption) {
    let tools = editing.tools();
    caption.set_if_neq(Localized(match (&tools.carrying, tools.tool) {
        (Some(Carried::Clip(_)), _) => phrase!("tool-paste"),
        _ if let Some(places) = editing.places() => {
            match places.iter().any(|(_, &hunts)| hunts > 0) {
                true if tools.carried_goal() == Some(GoalKind::EatInOrder) => {
                    phrase!("tool-order-places")
                }
                true => phrase!("tool-goal-places"),
                false => phrase!("tool-goal-nowhere"),
            }
        }
        (Some(Carried::Order(_) | Carried::Goal(GoalKind::EatInOrder)), _) => phrase!("tool-order"),
        (Some(Carried::Goal(kind)), _) if kind.names_water() => phrase!("tool-goal-water"),
        (Some(Carried::Goal(_)), _) => phrase!("tool-goal-fish"),
        (Some(Carried::Piece(_)), _) => phrase!("tool-piece"),
        (Some(Carried::Lock), _) => phrase!("tool-lock"),
        (None, Tool::Brush) => phrase!("tool-brush"),
        (None, Tool::Line) => phrase!("tool-line"),
        (None, Tool::Rectangle { filled: false }) => phrase!("tool-outline"),
        (None, Tool::Rectangle { filled: true }) => phrase!("tool-filled"),
        (None, Tool::Fill) => phrase!("tool-fill"),
        (None, Tool::Picker) => phrase!("tool-picker"),
        (None, Tool::Select) => phrase!("tool-select"),
    }));
}
