//! The layout of the editor: a bar, the palette, the board, and a side panel with tabs.

use bevy::prelude::*;

use super::hand::{Hand, Load, Tool};
use super::workbench::Workbench;
use super::{board_tab, challenge_tab, palette, text_tab, verdict_panel};
use crate::art::Icon;
use crate::game::Frame;
use crate::game::exchange::Form;
use crate::game::input::{Action, Context};
use crate::game::screens::{Menu, Screen};
use crate::game::ui::{
    Build, CaptionLine, Control, Dialog, Look, Panel, Style, Words, board_and_caption, theme,
    zoom_controls,
};
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::Goal;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Tab::Board)
        .add_systems(OnEnter(Screen::Editor), spawn)
        .add_systems(
            Update,
            (show_bar, show_tabs, show_tab, caption)
                .in_set(Frame::Interface)
                .run_if(in_state(Screen::Editor)),
        )
        .add_observer(open_menu.run_if(in_state(Screen::Editor)));
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Tab {
    Board,
    Challenge,
    Text,
}

#[derive(Component)]
struct Bar;

#[derive(Component)]
struct Tabs;

#[derive(Component)]
struct Page;

fn spawn(mut commands: Commands) {
    commands.insert_resource(Context::Edit);
    Screen::Editor.spawn(&mut commands, theme::column(0.0), |ui| {
        ui.spawn((Bar, theme::docked(theme::row(theme::SMALL), theme::MEDIUM)));
        ui.group(theme::growing(default()), |ui| {
            palette::spawn(ui);
            board_and_caption(ui, |_| {});
            let side = Node {
                width: px(290),
                ..theme::column(theme::MEDIUM)
            };
            ui.group(theme::docked(side, theme::LARGE - 2.0), |ui| {
                ui.spawn((Tabs, theme::row(theme::SMALL)));
                ui.scrolling(0.0, |ui| _ = ui.spawn((Page, theme::column(theme::SMALL))));
                verdict_panel::spawn(ui);
            });
        });
    });
}

fn show_bar(mut panel: Panel<Bar>, bench: Res<Workbench>, mut unsaved: Local<bool>) {
    if bench.is_changed() {
        *unsaved = bench.is_unsaved();
    }
    let (name, has_file) = (&bench.draft().name, bench.file.is_some());
    panel.show(
        (name, *unsaved, has_file, bench.can_undo(), bench.can_redo()),
        |ui| {
            let button = |action, icon| Control::action(action).icon(icon);
            ui.control(button(Action::Back, Icon::Back));
            let title = Node {
                margin: UiRect::left(px(6)),
                overflow: Overflow::clip(),
                ..theme::growing(theme::column(0.0))
            };
            ui.group(title, |ui| {
                let name = if name.is_empty() {
                    phrase!("level-untitled")
                } else {
                    Phrase::verbatim(name)
                };
                ui.words(Style::STRONG, name).insert(TextLayout::no_wrap());
                match (*unsaved, has_file) {
                    (true, _) => ui.words(
                        Style::SMALL.coloured(theme::ACCENT),
                        phrase!("editor-unsaved"),
                    ),
                    (false, true) => ui.words(Style::SMALL, phrase!("editor-saved")),
                    (false, false) => ui.words(Style::SMALL, phrase!("editor-no-file")),
                };
            });
            zoom_controls(ui);
            ui.control(button(Action::Undo, Icon::Undo).enabled(bench.can_undo()));
            ui.control(button(Action::Redo, Icon::Redo).enabled(bench.can_redo()));
            ui.control(button(Action::Paste, Icon::Paste));
            ui.control(Control::labelled(Action::Save, Icon::Save));
            ui.control(button(Action::More, Icon::More));
            ui.control(
                Control::labelled(Action::Playtest, Icon::Play)
                    .keyed()
                    .look(Look::Primary),
            );
        },
    );
}

fn show_tabs(mut panel: Panel<Tabs>, tab: Res<Tab>) {
    panel.show(*tab, |ui| {
        for (to, label) in [
            (Tab::Board, phrase!("tab-board")),
            (Tab::Challenge, phrase!("tab-challenge")),
            (Tab::Text, phrase!("tab-text")),
        ] {
            let turn = Control::new(format!("Tab({to:?})"), move |world| {
                world.insert_resource(to)
            });
            ui.control(
                turn.label(label)
                    .look(Look::Quiet)
                    .chosen(to == *tab)
                    .wide(),
            );
        }
    });
}

fn show_tab(mut panel: Panel<Page>, (tab, bench, hand): (Res<Tab>, Res<Workbench>, Res<Hand>)) {
    let draft = bench.draft();
    match *tab {
        Tab::Board => {
            let facts = (
                draft.board.rows(),
                draft.board.cols(),
                draft.shark_size,
                bench.selection().is_some(),
            );
            panel.show((*tab, facts), |ui| board_tab::fill(ui, &bench))
        }
        Tab::Challenge => {
            let puzzle = draft
                .challenge
                .puzzle()
                .map(|puzzle| (&puzzle.pieces, &puzzle.goals));
            let placing = challenge_tab::kind_in_hand(&hand);
            panel.show((*tab, draft.challenge.mode(), puzzle, &placing), |ui| {
                challenge_tab::fill(ui, draft, placing.as_ref())
            })
        }
        // Its fields keep themselves up to date: a rebuild would lose the caret.
        Tab::Text => panel.show(*tab, |ui| text_tab::fill(ui, draft)),
    };
}

fn caption(hand: Res<Hand>, mut caption: CaptionLine) {
    caption.set_if_neq(Words(match (&hand.carrying, hand.tool) {
        (Some(Load::Clip(_)), _) => phrase!("tool-paste"),
        (Some(Load::Order(_) | Load::Goal(Goal::EatInOrder(_))), _) => phrase!("tool-order"),
        (Some(Load::Goal(goal)), _) if goal.kind().names_water() => phrase!("tool-goal-water"),
        (Some(Load::Goal(_)), _) => phrase!("tool-goal-fish"),
        (None, Tool::Brush) => phrase!("tool-brush"),
        (None, Tool::Line) => phrase!("tool-line"),
        (None, Tool::Rectangle { filled: false }) => phrase!("tool-outline"),
        (None, Tool::Rectangle { filled: true }) => phrase!("tool-filled"),
        (None, Tool::Fill) => phrase!("tool-fill"),
        (None, Tool::Picker) => phrase!("tool-picker"),
        (None, Tool::Select) => phrase!("tool-select"),
    }));
}

fn open_menu(action: On<Action>, bench: Res<Workbench>, mut commands: Commands) {
    if *action != Action::More {
        return;
    }
    let item = |action, icon| Control::labelled(action, icon).keyed();
    let mut menu = Dialog::menu(phrase!("title-editor"))
        .choice(item(Action::New, Icon::FileNew))
        .choice(item(Action::Open, Icon::Folder))
        .choice(item(Action::SaveAs, Icon::Save));
    if let Ok(level) = bench.level() {
        menu = Form::COPIES
            .into_iter()
            .fold(menu, |menu, form| menu.choice(form.control(&level)));
    }
    commands.trigger(
        menu.choice(item(Action::Controls, Icon::Keyboard))
            .choice(Menu::Settings.control()),
    );
}
