//! Picking one of several levels by its picture.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use crate::art::Icon;
use crate::game::data::LevelLibrary;
use crate::game::requests::{ChooseLevel, OpenLevel, PickFile, Purpose};
use crate::game::schedule::GameSystems;
use crate::game::ui::{ButtonSpec, CardGrid, CloseModal, Panel, open_modal};
use crate::game::widgets::level_card;
use crate::level::Level;
use crate::phrase;
use crate::phrase::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(GameSystems::Interface))
        .add_observer(open)
        .add_observer(choose);
}

#[derive(Component)]
#[require(CardGrid)]
struct Choices(Vec<(Phrase, Arc<Level>, Option<PathBuf>)>, Purpose);

#[derive(Event, Clone, Debug, PartialEq)]
struct Choice(usize);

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
            let choices = levels.into_iter().zip(1..).map(named).collect();
            (phrase!("choose-board"), Choices(choices, purpose))
        }
        ChooseLevel::OwnFile => {
            let on_disk = library.entries().filter_map(|entry| {
                let path = entry.file().path.clone()?;
                Some((entry.name(), entry.level()?.clone(), Some(path)))
            });
            let choices = Choices(on_disk.collect(), Purpose::Edit);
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
    let (Choices(choices, _), grid) = *chooser;
    panel.show(|ui| {
        grid.describe(ui, choices.len(), |ui, index| {
            let (name, level, _) = &choices[index];
            let choose = ButtonSpec::sends(Choice(index));
            level_card(ui, choose, name.clone(), level, None);
        });
    });
}

fn choose(choice: On<Choice>, choices: Single<&Choices>, mut commands: Commands) {
    if let Some((_, level, path)) = choices.0.get(choice.0).cloned() {
        commands.trigger(CloseModal);
        commands.trigger(OpenLevel(level, path, choices.1));
    }
}
