//! The layout of the editor: a bar, the palette, the board, and a side panel with tabs.

use bevy::prelude::*;

use super::analysis::Analysis;
use super::document::Document;
use super::pack_steps::LevelPlace;
use super::tighten::Tighten;
use super::toolbox::{Carried, Tool, Toolbox};
use super::{board_tab, challenge_tab, design_tab, palette, text_tab, verdict_panel};
use crate::art::Habitat;
use crate::art::Icon;
use crate::game::board::BoardStyle;
use crate::game::input::Action;
use crate::game::requests::OpenMenu;
use crate::game::schedule::GameSystems;
use crate::game::session::name_or_untitled;
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, Dialog, Localized, Panel, theme};
use crate::game::widgets::{
    COPIES, Caption, board_and_caption, menu_button, share_button, spawn_screen, zoom_buttons,
};
use crate::phrase;
use crate::rules::GoalKind;

pub(super) fn plugin(app: &mut App) {
    let editing = || in_state(Screen::Editor);
    app.insert_resource(Tab::Board)
        .add_systems(OnEnter(Screen::Editor), spawn)
        .add_systems(
            Update,
            (show_bar, show_tabs, caption, style_board)
                .in_set(GameSystems::Interface)
                .run_if(editing()),
        )
        .add_observer(turn)
        .add_observer(open_menu.run_if(editing()));
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
enum Tab {
    Board,
    Challenge,
    Design,
    Text,
}

#[derive(Event, Clone, Debug, PartialEq)]
struct Turn(Tab);

#[derive(Component)]
struct Bar;

#[derive(Component)]
struct Tabs;

fn spawn(mut commands: Commands) {
    spawn_screen(&mut commands, Screen::Editor, |ui| {
        ui.flow(FlexDirection::Column, 0.0);
        ui.row(theme::SMALL).docked(theme::MEDIUM).once(Bar);
        let main = ui.child().grow();
        palette::spawn(main);
        board_and_caption(main);
        let side = main.column(theme::MEDIUM).width(px(290));
        side.docked(theme::LARGE - 2.0);
        side.column(theme::MEDIUM).grow().once(Tabs);
        verdict_panel::spawn(side);
    });
}

fn style_board(document: Res<Document>, mut style: ResMut<BoardStyle>) {
    let habitat = Habitat::named(&document.draft().habitat);
    style.set_if_neq(BoardStyle {
        rulers: true,
        numbered: true,
        ..BoardStyle::of(habitat)
    });
}

fn show_bar(mut panel: Panel<Bar>, document: Res<Document>, place: LevelPlace) {
    let button = ButtonSpec::iconic;
    let (colour, status) = match (document.is_unsaved(), &document.file) {
        (true, _) => (theme::ACCENT, phrase!("editor-unsaved")),
        (false, Some(_)) => (theme::DIM, phrase!("editor-saved")),
        (false, None) => (theme::DIM, phrase!("editor-no-file")),
    };
    panel.show(|ui| {
        ui.button(button(Action::Back, Icon::Back));
        place.describe(ui, &document);
        let title = ui.column(0.0).grow().clip().margin(UiRect::left(px(6)));
        let name = name_or_untitled(&document.draft().name);
        title.strong(name).once(TextLayout::no_wrap());
        title.small(status).colour(colour);
        zoom_buttons(ui);
        ui.button(button(Action::Undo, Icon::Undo).enabled(document.can_undo()));
        ui.button(button(Action::Redo, Icon::Redo).enabled(document.can_redo()));
        ui.button(button(Action::Paste, Icon::Paste));
        ui.button(ButtonSpec::labelled(Action::Save, Icon::Save));
        ui.button(button(Action::More, Icon::More));
        let playtest = ButtonSpec::labelled(Action::Playtest, Icon::Play);
        ui.button(playtest.keyed().primary());
    });
}

fn show_tabs(
    mut panel: Panel<Tabs>,
    (tab, document, tools): (Res<Tab>, Res<Document>, Res<Toolbox>),
    (analysis, tighten): (Res<Analysis>, Res<Tighten>),
) {
    panel.show(|ui| {
        let tabs = ui.row(0.0);
        for (to, label) in [
            (Tab::Board, phrase!("tab-board")),
            (Tab::Challenge, phrase!("tab-challenge")),
            (Tab::Design, phrase!("tab-design")),
            (Tab::Text, phrase!("tab-text")),
        ] {
            let button = ButtonSpec::sends(Turn(to)).label(label).quiet();
            tabs.button(button.chosen(to == *tab))
                .wide()
                .padding(UiRect::horizontal(px(4)));
        }
        let page = ui.scrolling(0.0).column(theme::SMALL);
        match *tab {
            Tab::Board => board_tab::describe(page, &document),
            Tab::Challenge => challenge_tab::describe(page, &document, tools.carried_goal()),
            Tab::Design => design_tab::describe(page, &document, &tools, &analysis, &tighten),
            Tab::Text => text_tab::describe(page, document.draft()),
        }
    });
}

/// What was picked up on one tab is not left in hand, unseen, on another.
fn turn(turn: On<Turn>, mut tab: ResMut<Tab>, mut tools: ResMut<Toolbox>) {
    *tab = turn.0;
    tools.put_down();
}

fn caption(tools: Res<Toolbox>, mut caption: Caption) {
    caption.set_if_neq(Localized(match (&tools.carrying, tools.tool) {
        (Some(Carried::Clip(_)), _) => phrase!("tool-paste"),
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

fn open_menu(action: On<Action>, document: Res<Document>, mut commands: Commands) {
    let item = |action, icon| ButtonSpec::labelled(action, icon).keyed();
    if *action == Action::More {
        let copies = COPIES.into_iter().filter(|_| document.level().is_ok());
        commands.trigger(
            Dialog::menu(phrase!("title-editor"))
                .choice(item(Action::New, Icon::FileNew))
                .choice(item(Action::Open, Icon::Folder))
                .choice(item(Action::SaveAs, Icon::Save))
                .choices(copies.map(share_button))
                .choice(item(Action::Controls, Icon::Keyboard))
                .choice(menu_button(OpenMenu::Settings)),
        );
    }
}
