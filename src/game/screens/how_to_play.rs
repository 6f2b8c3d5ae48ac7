//! The rules and the kinds of goal, in pictures.

use std::sync::Arc;

use bevy::prelude::*;

use super::Menu;
use crate::art::Drawing;
use crate::game::Frame;
use crate::game::ui::{Build, Control, FirstFocus, Panel, Style, Thumbnail, Ui, open_modal, theme};
use crate::level::{self, Level};
use crate::phrase;
use crate::phrase::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Frame::Interface))
        .add_observer(open)
        .add_observer(|turn: On<Turn>, mut page: Single<&mut Page>| **page = turn.0);
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Page {
    Rules,
    Challenges,
    Goals,
}

#[derive(Event, Clone, Debug)]
struct Turn(Page);

fn open(menu: On<Menu>, mut commands: Commands) {
    if *menu == Menu::HowToPlay {
        open_modal(&mut commands, phrase!("how-title"), 720.0, |ui| {
            ui.spawn((
                Page::Rules,
                Node {
                    height: px(430),
                    flex_shrink: 1.0,
                    min_height: px(0),
                    ..theme::column(theme::LARGE)
                },
            ));
        });
    }
}

fn show(mut panel: Panel<Page>, page: Single<&Page>) {
    panel.show(*page, |ui| {
        ui.group(theme::row(theme::SMALL), |ui| {
            let tabs = [
                (Page::Rules, phrase!("how-rules")),
                (Page::Challenges, phrase!("how-challenges")),
                (Page::Goals, phrase!("goals-title")),
            ];
            for (to, label) in tabs {
                let tab = Control::sends(Turn(to)).label(label).chosen(to == **page);
                ui.control(tab.wide())
                    .insert_if(FirstFocus, || to == Page::Rules);
            }
        });
        ui.scrolling(0.0, |ui| {
            ui.group(
                theme::wrapping(theme::MEDIUM),
                match **page {
                    Page::Rules => rules,
                    Page::Challenges => challenges,
                    Page::Goals => goals,
                },
            );
        });
    });
}

fn rules(ui: &mut Ui) {
    board(ui, &["...", "S.1", "..."], phrase!("how-food"));
    board(ui, &["###", "S21", "###"], phrase!("how-door"));
    board(ui, &["...", "S31", ".#."], phrase!("how-wall"));
    board(ui, &["1.1", ".S.", "1.."], phrase!("how-nearest"));
    board(ui, &["S11", "..2", "..."], phrase!("how-grow"));
    picture(ui, Drawing::WholeMother, 104.0, phrase!("how-end"));
}

fn challenges(ui: &mut Ui) {
    picture(ui, Drawing::Rock, 72.0, phrase!("how-puzzle"));
    picture(
        ui,
        Drawing::Fish(1, crate::art::Mood::Calm),
        72.0,
        phrase!("how-bait"),
    );
    picture(ui, Drawing::Deep, 72.0, phrase!("how-deep"));
    picture(
        ui,
        Drawing::WholeShark(2, crate::art::SharkFace::Bite),
        72.0,
        phrase!("how-race"),
    );
    picture(ui, Drawing::Medal, 72.0, phrase!("how-solved"));
    picture(ui, Drawing::Star, 72.0, phrase!("how-perfect"));
}

fn goals(ui: &mut Ui) {
    picture(ui, Drawing::Bones, 60.0, phrase!("how-eat-all"));
    picture(ui, Drawing::Grow, 60.0, phrase!("how-reach-size"));
    picture(ui, Drawing::Clock, 60.0, phrase!("how-within"));
    picture(ui, Drawing::Heart, 60.0, phrase!("how-spare"));
    picture(ui, Drawing::Cherry, 60.0, phrase!("how-last-meal"));
    picture(ui, Drawing::Pennant, 60.0, phrase!("how-in-order"));
    picture(ui, Drawing::Pearl, 60.0, phrase!("how-visit"));
    picture(ui, Drawing::Jellyfish, 60.0, phrase!("how-avoid"));
}

fn lesson(ui: &mut Ui, text: Phrase, illustrate: impl FnOnce(&mut Ui)) {
    let half = Node {
        width: percent(48),
        flex_grow: 1.0,
        ..theme::row(theme::LARGE)
    };
    ui.group(theme::boxed(half, 6.0, theme::RAISED), |ui| {
        illustrate(ui);
        ui.words(Style::BODY, text).insert(theme::rest_of_row());
    });
}

fn picture(ui: &mut Ui, drawing: Drawing, side: f32, text: Phrase) {
    lesson(ui, text, |ui| _ = ui.picture(drawing, side));
}

fn board(ui: &mut Ui, rows: &[&str], text: Phrase) {
    let ron = format!(r#"(version: 1, name: "", grid: {rows:?})"#);
    let level: Option<Level> = level::read(ron.as_bytes())
        .ok()
        .and_then(|contents| contents.into_levels().pop());
    lesson(ui, text, |ui| {
        if let Some(level) = level {
            ui.spawn((Thumbnail::of(&Arc::new(level)), theme::square(108.0)));
        }
    });
}
