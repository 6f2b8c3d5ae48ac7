//! The row of tabs, and the page of the one that is chosen.

use bevy::prelude::*;

use super::{board, challenge, design, text};
use crate::editing::EditingCommand;
use crate::game::platform::RunningJobs;
use crate::game::schedule::GameSystems;
use crate::game::screens::editor::current::CurrentEditing;
use crate::game::ui::{ButtonSpec, Panel, Select, theme};
use crate::phrase;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Tab::Board)
        .add_systems(Update, show.in_set(GameSystems::Interface));
}

#[derive(Component)]
pub struct Tabs;

#[derive(Resource, Clone, Copy, PartialEq)]
enum Tab {
    Board,
    Challenge,
    Design,
    Text,
}

fn show(
    mut panel: Panel<Tabs>,
    tab: Res<Tab>,
    editing: Res<CurrentEditing>,
    jobs: Res<RunningJobs>,
) {
    panel.show(|ui| {
        let tabs = ui.row(0.0);
        for (to, label) in [
            (Tab::Board, phrase!("tab-board")),
            (Tab::Challenge, phrase!("tab-challenge")),
            (Tab::Design, phrase!("tab-design")),
            (Tab::Text, phrase!("tab-text")),
        ] {
            // What was picked up on one tab is not left in hand, unseen, on another.
            let button = ButtonSpec::sends(Select(to)).after(EditingCommand::PutDown);
            tabs.button(button.label(label).quiet().chosen(to == *tab))
                .wide()
                .padding(UiRect::horizontal(px(4)));
        }
        let page = ui.scrolling(0.0).column(theme::SMALL);
        match *tab {
            Tab::Board => board::describe(page, editing.document()),
            Tab::Challenge => {
                challenge::describe(page, editing.document(), editing.tools().carried_goal())
            }
            Tab::Design => design::describe(page, &editing, &jobs),
            Tab::Text => text::describe(page, editing.document().draft()),
        }
    });
}
