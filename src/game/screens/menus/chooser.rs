//! Picking one of several levels by its picture.

use std::sync::Arc;

use bevy::prelude::*;

use crate::art::Icon;
use crate::game::data::LevelLibrary;
use crate::game::requests::{ChooseLevel, Open, PickFile, Purpose};
use crate::game::schedule::GameSystems;
use crate::game::ui::{ButtonSpec, CardGrid, CloseModal, Panel, open_modal};
use crate::game::widgets::level_card;
use crate::level::Level;
use crate::phrase;
use crate::phrase::Phrase;
use crate::store::LevelId;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(GameSystems::Interface))
        .add_observer(open);
}

#[derive(Component)]
#[require(CardGrid)]
struct Choices {
    levels: Vec<(Phrase, Arc<Level>, Option<LevelId>)>,
    purpose: Purpose,
}

fn open(
    request: On<ChooseLevel>,
    library: Res<LevelLibrary>,
    old: Query<(), With<Choices>>,
    mut commands: Commands,
) {
    if !old.is_empty() {
        commands.trigger(CloseModal);
    }
    let (title, choices) = match request.clone() {
        ChooseLevel::Among(levels, purpose) => {
            let named = |(level, number): (Arc<Level>, usize)| match &*level.name {
                "" => (phrase!("choose-board-number", number), level, None),
                name => (Phrase::verbatim(name), level, None),
            };
            let levels = levels.into_iter().zip(1..).map(named).collect();
            (phrase!("choose-board"), Choices { levels, purpose })
        }
        ChooseLevel::OwnFile => {
            let stored = library.entries().filter_map(|entry| {
                let id = entry.file().id.clone()?;
                Some((entry.name(), entry.level()?.clone(), Some(id)))
            });
            let choices = Choices {
                levels: stored.collect(),
                purpose: Purpose::Edit,
            };
            (phrase!("levels-mine"), choices)
        }
    };
    open_modal(&mut commands, title, 700.0, |ui| {
        ui.scrolling(0.0).once(choices);
        if let ChooseLevel::OwnFile = *request {
            let browse = ButtonSpec::sends(PickFile::Open(Purpose::Edit)).after(CloseModal);
            ui.button(browse.face(Icon::Folder, phrase!("open-elsewhere")));
        }
    });
}

fn show(mut panel: Panel<Choices>, chooser: Single<(&Choices, &CardGrid)>) {
    let (choices, grid) = *chooser;
    panel.show(|ui| {
        grid.describe(ui, choices.levels.len(), |ui, index| {
            let (name, level, id) = &choices.levels[index];
            let open = Open::Level(level.clone(), id.clone(), choices.purpose);
            let choose = ButtonSpec::sends(open)
                .after(CloseModal)
                .named(format!("choice-{index}"));
            level_card(ui, choose, name.clone(), level, None);
        });
    });
}
