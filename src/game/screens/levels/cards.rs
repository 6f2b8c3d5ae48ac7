//! The chosen pack's levels.

use bevy::prelude::*;

use super::dragging::{Dragging, Movable};
use super::manage::Manage;
use super::selection::{Packs, Selection};
use crate::art::{Drawing, Icon, palette};
use crate::game::data::{DataFolder, LevelLibrary, Persistent};
use crate::game::requests::{Browse, Notice, PlayLevel};
use crate::game::schedule::GameSystems;
use crate::game::session::{PackEntry, Session, Source};
use crate::game::ui::{ButtonSpec, CardGrid, Panel, TextStyle, Widget, theme};
use crate::game::widgets::{card, level_card};
use crate::phrase;
use crate::phrase::Phrase;
use crate::store::{Origin, Progress};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Visited>()
        .add_systems(
            Update,
            (find_start.run_if(resource_changed::<Selection>), show)
                .chain()
                .in_set(GameSystems::Interface),
        )
        .add_observer(note_visit)
        .add_observer(open);
}

#[derive(Component)]
#[require(CardGrid)]
pub(super) struct Cards;

#[derive(Event, Clone, Debug, PartialEq)]
struct OpenCard(usize);

/// The level that was last played, until the cards have been shown again.
#[derive(Resource, Default)]
struct Visited(Option<PackEntry>);

fn note_visit(play: On<PlayLevel>, mut visited: ResMut<Visited>) {
    if let Source::Pack(entry) = &play.0.source {
        visited.0 = Some(entry.clone());
    }
}

/// The cards open at the level that was just left, or else the one that the player has got to.
fn find_start(
    (packs, library, progress): (Packs, Res<LevelLibrary>, Res<Persistent<Progress>>),
    (mut visited, mut grid): (ResMut<Visited>, Single<&mut CardGrid, With<Cards>>),
) {
    let chosen = packs.chosen().map(|(pack, _)| Browse::to(pack));
    let left = visited.0.take();
    let mut starts = left.into_iter().chain(library.resume(&progress));
    let start = starts.find(|entry| Some(Browse::to(&entry.pack)) == chosen);
    grid.start_at(start.map_or(0, |entry| entry.index));
}

fn show(
    mut panel: Panel<Cards>,
    grid: Single<&CardGrid, With<Cards>>,
    (packs, progress, home): (Packs, Res<Persistent<Progress>>, Res<DataFolder>),
    dragging: Res<Dragging>,
) {
    let Some((pack, _)) = packs.chosen() else {
        return;
    };
    panel.show(|ui| {
        if pack.entries.is_empty() {
            let folder = pack.folder.clone().unwrap_or_else(|| home.levels());
            let ui = ui.column(theme::MEDIUM).boxed(theme::HUGE, theme::PANEL);
            let shark = Drawing::PUP;
            let advice = match folder == home.levels() {
                true => phrase!("levels-empty"),
                false => phrase!("levels-empty-pack"),
            };
            ui.captioned(shark, 72.0, TextStyle::BODY, advice);
            ui.small(Phrase::verbatim(folder.display()));
        }
        grid.describe(ui, pack.entries.len(), |ui, index| {
            let pack = pack.clone();
            entry_card(ui, &PackEntry { pack, index }, &progress);
            dragging.describe(ui, index);
        });
    });
}

fn entry_card(ui: &mut Widget, entry: &PackEntry, progress: &Progress) {
    let open = ButtonSpec::sends(OpenCard(entry.index));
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
        // On the picture's lower edge, clear of the mark for a win.
        tag.style(|node| (node.right, node.top) = (px(6), px(136)));
    }
    if entry.pack.origin == Origin::Mine {
        ui.with(Movable(entry.index));
        let manage = ButtonSpec::sends(Manage(entry.index)).icon(Icon::More);
        let manage = ui.button(manage.tip(phrase!("mine-manage")));
        manage.absolute().min_height(24.0);
        manage.style(|node| (node.right, node.bottom, node.min_width) = (px(4), px(4), px(30)));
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

fn open(card: On<OpenCard>, (packs, dragging): (Packs, Res<Dragging>), mut commands: Commands) {
    // A drag that ends on its own card is a click too.
    let Some(entry) = packs.entry(card.0).filter(|_| !dragging.is_on()) else {
        return;
    };
    match entry.file().level.clone() {
        Ok(level) => commands.trigger(PlayLevel(Session::new(level, Source::Pack(entry)))),
        Err(error) => commands.trigger(Notice::Problem(error.phrase())),
    }
}
