//! Which pack is chosen, and the player's marks in each.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::data::{LevelLibrary, MarkCount, Persistent};
use crate::game::input::Action;
use crate::game::requests::{Browse, GoTo};
use crate::game::schedule::GameSystems;
use crate::game::session::PackEntry;
use crate::game::state::Screen;
use crate::store::{Origin, Pack, Progress};

pub(super) fn plugin(app: &mut App) {
    let is_stale =
        resource_changed::<LevelLibrary>.or_eager(resource_changed::<Persistent<Progress>>);
    app.insert_resource(Selection(Browse::Mine))
        .init_resource::<PackMarks>()
        .add_systems(
            Update,
            count_marks
                .in_set(GameSystems::Camera)
                .run_if(in_state(Screen::Levels).and_then(is_stale)),
        )
        .add_observer(browse)
        .add_observer(go_back.run_if(in_state(Screen::Levels)));
}

#[derive(Resource)]
pub(super) struct Selection(Browse);

/// In the library's order. Counting takes a hash of every level, which is too slow for each frame.
#[derive(Resource, Default)]
struct PackMarks(Vec<MarkCount>);

#[derive(SystemParam)]
pub(super) struct Packs<'w> {
    library: Res<'w, LevelLibrary>,
    marks: Res<'w, PackMarks>,
    selection: Res<'w, Selection>,
}

impl Packs<'_> {
    pub fn iter(&self) -> impl Iterator<Item = (&Arc<Pack>, MarkCount)> {
        self.library.iter().zip(self.marks.0.iter().copied())
    }

    /// The chosen pack, or the player's loose levels if its folder has gone.
    pub fn chosen(&self) -> Option<(&Arc<Pack>, MarkCount)> {
        let named = self
            .iter()
            .find(|(pack, _)| Browse::to(pack) == self.selection.0);
        named.or_else(|| self.iter().find(|(pack, _)| pack.origin == Origin::Mine))
    }

    pub fn entry(&self, index: usize) -> Option<PackEntry> {
        let pack = self.chosen()?.0.clone();
        (index < pack.entries.len()).then_some(PackEntry { pack, index })
    }
}

fn count_marks(
    library: Res<LevelLibrary>,
    progress: Res<Persistent<Progress>>,
    mut marks: ResMut<PackMarks>,
) {
    let count = |pack| MarkCount::of(PackEntry::all_of(pack), &progress);
    marks.0 = library.iter().map(count).collect();
}

fn browse(
    browse: On<Browse>,
    (library, progress): (Res<LevelLibrary>, Res<Persistent<Progress>>),
    (mut selection, mut next): (ResMut<Selection>, ResMut<NextState<Screen>>),
) {
    let reached = || library.resume(&progress).or(library.campaign().next());
    selection.0 = match browse.clone() {
        Browse::Last => reached().map_or(Browse::Mine, |entry| Browse::to(&entry.pack)),
        named => named,
    };
    NextState::set_if_neq(&mut next, Screen::Levels);
}

fn go_back(action: On<Action>, mut commands: Commands) {
    if *action == Action::Back {
        commands.trigger(GoTo(Screen::Title));
    }
}
