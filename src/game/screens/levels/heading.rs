//! What stands over the chosen pack's levels. For somebody's own pack, that is its front page.

use std::sync::Arc;

use bevy::prelude::*;

use super::cards::side_tag;
use super::manage::{self, Manage};
use super::selection::Packs;
use crate::art::{Drawing, Icon};
use crate::game::data::PlayerJourney;
use crate::game::requests::PlayLevel;
use crate::game::schedule::GameSystems;
use crate::game::ui::{ButtonSpec, Panel, TextStyle, Thumbnail, Widget, WindowShape, theme};
use crate::phrase;
use crate::phrase::Phrase;
use crate::play::{PackEntry, Session, SolvedCount};
use crate::store::{Origin, Pack};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(GameSystems::Interface))
        .add_observer(play);
}

#[derive(Component)]
pub(super) struct Heading;

/// Plays the first level of a pack's path that is not solved, or else its first.
#[derive(Event, Clone, PartialEq)]
struct PlayPack(Arc<Pack>);

fn play(pack: On<PlayPack>, journey: PlayerJourney, mut commands: Commands) {
    let is_done = |entry: &PackEntry| entry.file().side || journey.get().is_solved(entry);
    let playable = PackEntry::all_of(&pack.0).filter(|entry| entry.level().is_some());
    if let Some(session) = playable.min_by_key(is_done).and_then(Session::at) {
        commands.trigger(PlayLevel(session));
    }
}

fn show(mut panel: Panel<Heading>, packs: Packs, shape: Res<WindowShape>) {
    let Some((pack, solved)) = packs.chosen() else {
        return;
    };
    let has_front_page = pack.origin != Origin::Bundled && pack.id != *packs.library.my_levels();
    let cover = pack
        .entries
        .iter()
        .find_map(|entry| entry.level.clone().ok());
    let cover = cover.filter(|_| has_front_page);
    panel.show(|ui| {
        let page = ui.row(theme::LARGE).align(AlignItems::Start);
        if let Some(level) = cover.clone().filter(|_| !shape.is_short()) {
            let side = if shape.is_small() { 72.0 } else { 150.0 };
            page.child().size(side, side).with(Thumbnail(level));
        }
        let words = page.column(theme::SMALL).grow();
        let style = if cover.is_some() && !shape.is_small() {
            TextStyle::TITLE
        } else {
            TextStyle::HEADING
        };
        words
            .column(0.0)
            .clip()
            .max_height(px(70))
            .text(style, packs.library.title(pack));
        if !pack.author.is_empty() && pack.origin != Origin::Bundled {
            let line = words.column(0.0).clip().max_height(px(18));
            line.small(phrase!("level-by", author = pack.author.as_str()));
        }
        if !pack.description.is_empty() {
            let lines =
                words
                    .column(0.0)
                    .clip()
                    .max_height(px(if shape.is_small() { 37 } else { 74 }));
            lines.caption(Phrase::verbatim(&pack.description));
        }
        let row = words.wrapping(theme::SMALL).align(AlignItems::Center);
        if cover.is_some() {
            let play = ButtonSpec::new(PlayPack(pack.clone()), Icon::Play, phrase!("title-play"));
            row.button(play.primary())
                .margin(UiRect::right(px(theme::SMALL)));
        }
        progress(row, solved);
        if pack.is_imported && pack.origin == Origin::Mine {
            let more = ButtonSpec::sends(Manage::Pack(pack.clone())).icon(Icon::More);
            row.button(more.tip(phrase!("mine-manage-pack")).quiet())
                .margin(UiRect::left(Val::Auto));
        } else if pack.origin == Origin::Mine {
            manage::toolbar(ui.wrapping(theme::SMALL), pack, &packs.library, *shape);
        }
        if let Some(error) = &pack.error {
            let style = TextStyle::SMALL.coloured(theme::ALARM);
            ui.captioned(Drawing::Icon(Icon::Warning), 20.0, style, error.phrase());
        }
    });
}

fn progress(ui: &mut Widget, solved: &SolvedCount) {
    if solved.challenges > 0 {
        let (count, of) = (solved.solved, solved.challenges);
        for (mark, words) in [
            (Drawing::Medal, phrase!("levels-solved", count, of)),
            (
                Drawing::Star,
                phrase!("levels-perfect", count = solved.perfect),
            ),
        ] {
            let pair = ui.row(theme::SMALL);
            pair.picture(mark, 22.0);
            pair.small(words);
        }
    }
    if solved.side > 0 {
        side_tag(
            ui,
            phrase!("levels-side", count = solved.side_solved, of = solved.side),
        );
    }
}
