//! The chosen pack's levels.

use std::sync::Arc;

use bevy::prelude::*;

use super::dragging::{Dragging, Movable};
use super::manage::Manage;
use super::selection::{Packs, Selection};
use crate::art::{Drawing, Icon, palette};
use crate::game::data::{LastPlayed, Persistent, PlayerJourney};
use crate::game::platform::IN_BROWSER;
use crate::game::requests::{Notice, PlayLevel};
use crate::game::schedule::GameSystems;
use crate::game::ui::{ButtonSpec, CardGrid, Panel, TextStyle, Widget, theme};
use crate::game::widgets::{card, level_card};
use crate::phrase;
use crate::phrase::Phrase;
use crate::play::{PackEntry, Session, Source};
use crate::store::{Origin, Pack, Progress};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (find_start.run_if(resource_changed::<Selection>), show)
            .chain()
            .in_set(GameSystems::Interface),
    );
}

#[derive(Component)]
#[require(CardGrid)]
pub(super) struct Cards;

/// The cards open at the level that was just left, or else the one that the player has got to.
fn find_start(
    packs: Packs,
    journey: PlayerJourney,
    mut last_played: ResMut<LastPlayed>,
    mut grid: Single<&mut CardGrid, With<Cards>>,
) {
    let chosen = packs.chosen().map(|(pack, _)| &pack.id);
    let mut starts = last_played
        .0
        .take()
        .into_iter()
        .chain(journey.get().resume());
    let start = starts.find(|entry| Some(&entry.pack.id) == chosen);
    grid.start_at(start.map_or(0, |entry| entry.index));
}

fn show(
    mut panel: Panel<Cards>,
    grid: Single<&CardGrid, With<Cards>>,
    packs: Packs,
    progress: Res<Persistent<Progress>>,
    dragging: Res<Dragging>,
) {
    let Some((pack, _)) = packs.chosen() else {
        return;
    };
    panel.show(|ui| {
        if pack.entries.is_empty() {
            let ui = ui.column(theme::MEDIUM).boxed(theme::HUGE, theme::PANEL);
            let shark = Drawing::PUP;
            let is_own = |other: &Arc<Pack>| other.origin == Origin::Mine && other.id != pack.id;
            let advice = match pack.id == *packs.library.my_levels() {
                true if packs.library.packs().iter().any(is_own) => phrase!("levels-only-packs"),
                true => phrase!("levels-empty"),
                false => phrase!("levels-empty-pack"),
            };
            ui.captioned(shark, 72.0, TextStyle::BODY, advice);
            if let Some(folder) = pack.id.location().filter(|_| !IN_BROWSER) {
                ui.small(phrase!("levels-folder", folder = folder.to_string()));
            }
        }
        grid.describe(ui, pack.entries.len(), |ui, index| {
            let pack = pack.clone();
            entry_card(ui, &PackEntry { pack, index }, &progress, dragging.is_on());
            dragging.describe(ui, index);
        });
    });
}

fn entry_card(ui: &mut Widget, entry: &PackEntry, progress: &Progress, is_dragging: bool) {
    let open = match entry.file().level.clone() {
        // A drag that ends on its own card is a click too.
        _ if is_dragging => ButtonSpec::default(),
        Ok(level) => ButtonSpec::sends(PlayLevel(Session::new(level, Source::Pack(entry.clone())))),
        Err(error) => ButtonSpec::sends(Notice::Problem(error.phrase())),
    };
    let open = open.named(format!("card-{}", entry.index));
    if let Some(level) = entry.level() {
        let record = entry.challenge().and_then(|level| progress.record(level));
        level_card(ui, open, entry.name(), level, record);
    } else {
        let card = card(ui, open).clip();
        card.picture(Drawing::Icon(Icon::Warning), 60.0)
            .centred()
            .margin(UiRect::vertical(px(41)));
        card.strong(entry.name());
        card.small(phrase!("levels-broken")).colour(theme::ALARM);
    }
    if entry.file().side {
        let frame = ui
            .child()
            .absolute()
            .size(CardGrid::CARD.x, CardGrid::CARD.y);
        frame.border(3.0, palette::VIOLET).rounded(14.0);
        let tag = side_tag(ui, phrase!("card-side")).absolute();
        // On the picture's lower edge, clear of the medal and the menu.
        tag.style(|node| (node.right, node.top) = (px(6), px(136)));
    }
    if let (Origin::Mine, Some(id)) = (entry.pack.origin, &entry.file().id) {
        ui.with(Movable(entry.index));
        let manage = ButtonSpec::sends(Manage::Level(entry.clone(), id.clone()))
            .icon(Icon::More)
            .named(format!("manage-{}", entry.index));
        let manage = ui.button(manage.tip(phrase!("mine-manage")));
        manage.absolute().min_height(24.0);
        manage.style(|node| (node.right, node.top, node.min_width) = (px(4), px(4), px(30)));
    }
}

/// Words about side levels, in their colour.
pub(super) fn side_tag(ui: &mut Widget, words: Phrase) -> &mut Widget {
    let tag = ui
        .row(0.0)
        .rigid()
        .background(palette::VIOLET)
        .rounded(theme::RADIUS);
    tag.padding(UiRect::axes(px(6), px(1)));
    tag.label(words)
        .colour(palette::WHITE)
        .once(TextLayout::no_wrap());
    tag
}
