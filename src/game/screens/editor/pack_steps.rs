//! The pack that the level belongs to, and stepping through its levels.

use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::document::Document;
use crate::art::Icon;
use crate::game::data::LevelLibrary;
use crate::game::requests::{Notice, OpenEditor};
use crate::game::ui::{ButtonSpec, Widget};
use crate::phrase;
use crate::phrase::Phrase;
use crate::store::{LevelFile, Origin, Pack};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BegunIn>().add_observer(step);
}

/// The folder of the pack that a level with no file yet was begun in.
#[derive(Resource, Default)]
pub(super) struct BegunIn(pub Option<PathBuf>);

/// Opens the nearest level on that side that can be edited in place.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Neighbour {
    Earlier,
    Later,
}

#[derive(SystemParam)]
pub(super) struct LevelPlace<'w> {
    library: Res<'w, LevelLibrary>,
    begun_in: Res<'w, BegunIn>,
}

impl LevelPlace<'_> {
    /// The level's pack and its index there. One with no file yet is past the end.
    fn of(&self, document: &Document) -> Option<(&Pack, usize)> {
        let path = document.file.as_ref().map(LevelFile::path);
        let folder = path.map_or(self.begun_in.0.as_deref(), Path::parent)?;
        let pack = (self.library.iter()).find(|pack| pack.folder.as_deref() == Some(folder))?;
        let index = pack
            .entries
            .iter()
            .position(|it| it.path.as_deref() == path);
        Some((pack, index.unwrap_or(pack.entries.len())))
    }

    /// The pack that a new file goes in, if the level is in one of the player's own.
    pub fn own_pack(&self, document: &Document) -> Option<&Pack> {
        Some(self.of(document)?.0).filter(|pack| pack.origin == Origin::Mine)
    }

    /// After the last level of the player's own pack comes a new one.
    pub fn describe(&self, ui: &mut Widget, document: &Document) {
        let Some((pack, index)) = self.of(document) else {
            return;
        };
        let count = pack.entries.len();
        let earlier = ButtonSpec::sends(Neighbour::Earlier).icon(Icon::Up);
        let later = match self.own_pack(document).and_then(|it| it.folder.clone()) {
            Some(folder) if index + 1 >= count => {
                let new = ButtonSpec::sends(OpenEditor::NewIn(folder)).icon(Icon::Plus);
                new.tip(phrase!("editor-new-in-pack"))
            }
            _ => {
                let later = ButtonSpec::sends(Neighbour::Later).icon(Icon::Down);
                later
                    .tip(phrase!("editor-next-level"))
                    .enabled(index + 1 < count)
            }
        };
        let steps = ui.column(2.0).rigid();
        for button in [
            earlier
                .tip(phrase!("editor-previous-level"))
                .enabled(index > 0),
            later,
        ] {
            steps.button(button).min_height(20.0).rounded(6.0);
        }
        let place = format!("{}/{}", index + 1, count.max(index + 1));
        ui.label(Phrase::verbatim(place)).rigid();
    }
}

fn step(way: On<Neighbour>, place: LevelPlace, document: Res<Document>, mut commands: Commands) {
    let Some((pack, index)) = place.of(&document) else {
        return;
    };
    let onwards = match *way {
        Neighbour::Earlier => Vec::from_iter(pack.entries[..index].iter().rev()),
        Neighbour::Later => Vec::from_iter(pack.entries.iter().skip(index + 1)),
    };
    let opens = |path: &&PathBuf| LevelFile::open(path).is_ok_and(|(file, _)| file.is_ron());
    match onwards
        .iter()
        .filter_map(|entry| entry.path.as_ref())
        .find(opens)
    {
        Some(path) => commands.trigger(OpenEditor::File(path.clone())),
        None => commands.trigger(Notice::Brief(phrase!("editor-no-neighbour"))),
    }
}
