//! The layout of level select, and its list of packs.

use std::sync::Arc;

use bevy::prelude::*;

use super::cards::Cards;
use super::dragging::DraggedCard;
use super::heading::Heading;
use super::selection::Packs;
use crate::art::Icon;
use crate::game::board::BoardStyle;
use crate::game::input::Action;
use crate::game::requests::Browse;
use crate::game::schedule::GameSystems;
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, Panel, Reveal, theme};
use crate::game::widgets::{map_button, spawn_screen};
use crate::phrase;
use crate::phrase::Phrase;
use crate::play::{habitat_of, is_for_programmers};
use crate::store::Origin;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Levels), spawn).add_systems(
        Update,
        (show_packs, style_sea.run_if(in_state(Screen::Levels))).in_set(GameSystems::Interface),
    );
}

#[derive(Component)]
struct PackList;

fn spawn(mut commands: Commands) {
    spawn_screen(&mut commands, Screen::Levels, |ui| {
        ui.adapts(|node, shape| {
            if shape.is_narrow() {
                node.flex_direction = FlexDirection::Column;
            }
        });
        let side = ui.column(theme::LARGE).width(px(260)).docked(theme::LARGE);
        side.adapts(|node, shape| {
            if shape.is_narrow() {
                (node.width, node.height) = (percent(100), percent(42));
                node.row_gap = px(theme::SMALL);
            }
        });
        let top = side.row(theme::MEDIUM);
        top.button(ButtonSpec::iconic(Action::Back, Icon::Back));
        top.heading(phrase!("levels-title")).rest_of_row();
        top.button(map_button());
        side.scrolling(2.0).once(PackList);
        side.row(theme::SMALL).wide_buttons([
            ButtonSpec::action(Action::Paste).face(Icon::Paste, phrase!("button-paste")),
            ButtonSpec::action(Action::Open).face(Icon::Folder, phrase!("button-open")),
        ]);

        let main = ui
            .column(theme::LARGE)
            .grow()
            .padding(UiRect::all(px(theme::LARGE)));
        main.column(theme::MEDIUM)
            .boxed(theme::LARGE, theme::PANEL)
            .once(Heading);
        main.scrolling(0.0).once(Cards);
        let over_all = ui.child().absolute().once(DraggedCard);
        over_all.style(|node| (node.left, node.top) = (px(0), px(0)));
    });
}

fn show_packs(mut panel: Panel<PackList>, packs: Packs) {
    let chosen = packs.chosen();
    panel.show(|ui| {
        let mut listed: Vec<_> = packs.iter().collect();
        listed.sort_by_key(|(pack, _)| is_for_programmers(pack));
        for (pack, solved) in listed {
            if is_for_programmers(pack) {
                let heading = ui.label(phrase!("for-programmers")).rigid();
                heading.margin(UiRect::new(px(10), px(0), px(theme::LARGE), px(2)));
            }
            let mut button = ButtonSpec::sends(Browse::Pack(pack.id.clone()))
                .named(format!("pack-{}", pack.key))
                .label(packs.library.title(pack));
            if pack.origin != Origin::Bundled {
                button = button.icon(Icon::Folder);
            }
            let is_chosen = chosen.is_some_and(|(chosen, _)| Arc::ptr_eq(pack, chosen));
            let button = button.listed().quiet().chosen(is_chosen);
            let count = Phrase::verbatim(match solved.challenges {
                0 => pack.entries.len().to_string(),
                all => format!("{}/{all}", solved.solved),
            });
            let ink = button.ink();
            let button = ui.button(button).with_if(is_chosen, Reveal);
            let count = button.label(count).colour(ink);
            count.rigid().margin(UiRect::left(Val::Auto));
        }
        let paste = ButtonSpec::action(Action::Paste).label(phrase!("levels-paste-judge"));
        ui.button(paste.listed().quiet());
    });
}

fn style_sea(packs: Packs, mut style: ResMut<BoardStyle>) {
    let habitat = packs.chosen().map(|(pack, _)| habitat_of(pack));
    style.set_if_neq(BoardStyle::of(habitat.unwrap_or_default()));
}
