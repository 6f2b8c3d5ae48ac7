//! Which pack is chosen, and how much of each the player has solved.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::data::{LevelLibrary, PlayerJourney};
use crate::game::requests::Browse;
use crate::game::schedule::GameSystems;
use crate::game::state::Screen;
use crate::play::{PackEntry, SolvedCount};
use crate::store::{Origin, Pack, PackId};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selection>()
        .init_resource::<PackCounts>()
        .add_systems(
            Update,
            count
                .in_set(GameSystems::Logic)
                .run_if(in_state(Screen::Levels)),
        )
        .add_observer(browse);
}

#[derive(Resource, Default)]
pub(super) struct Selection(Option<PackId>);

/// Each pack, with its count. Counting takes a hash of every level, which is too slow for each frame.
#[derive(Resource, Default)]
struct PackCounts(Vec<(Arc<Pack>, SolvedCount)>);

#[derive(SystemParam)]
pub(super) struct Packs<'w> {
    counts: Res<'w, PackCounts>,
    selection: Res<'w, Selection>,
    pub library: Res<'w, LevelLibrary>,
}

impl Packs<'_> {
    pub fn iter(&self) -> impl Iterator<Item = &(Arc<Pack>, SolvedCount)> {
        self.counts.0.iter()
    }

    /// The chosen pack, or the player's loose levels if it has gone.
    pub fn chosen(&self) -> Option<&(Arc<Pack>, SolvedCount)> {
        let named = self
            .iter()
            .find(|(pack, _)| Some(&pack.id) == self.selection.0.as_ref());
        named.or_else(|| self.iter().find(|(pack, _)| pack.origin == Origin::Mine))
    }

    pub fn entry(&self, index: usize) -> Option<PackEntry> {
        let (pack, _) = self.chosen()?.clone();
        (index < pack.entries.len()).then_some(PackEntry { pack, index })
    }
}

fn count(journey: PlayerJourney, mut counts: ResMut<PackCounts>) {
    if journey.is_changed() {
        let journey = journey.get();
        let count = |pack: &Arc<Pack>| (pack.clone(), journey.count(PackEntry::all_of(pack)));
        counts.0 = journey.catalogue.packs().iter().map(count).collect();
    }
}

fn browse(
    request: On<Browse>,
    journey: PlayerJourney,
    mut selection: ResMut<Selection>,
    mut next: ResMut<NextState<Screen>>,
) {
    let journey = journey.get();
    let catalogue = journey.catalogue;
    selection.0 = match request.clone() {
        Browse::Last => journey
            .resume()
            .or(catalogue.campaign().next())
            .map(|entry| entry.pack.id.clone()),
        Browse::Mine => Some(catalogue.my_levels().clone()),
        Browse::Watch => catalogue.watch_pack().map(|pack| pack.id.clone()),
        Browse::Pack(id) => Some(id),
    };
    NextState::set_if_neq(&mut next, Screen::Levels);
}
