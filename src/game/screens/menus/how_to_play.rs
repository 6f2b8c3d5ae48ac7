//! The rules and the kinds of goal, in pictures.

use std::sync::{Arc, LazyLock};

use bevy::prelude::*;

use crate::art::overlay::goal_drawing;
use crate::art::{Drawing, Look, Mood, MotherFace, SharkFace};
use crate::game::schedule::GameSystems;
use crate::game::ui::{ButtonSpec, FirstFocus, Panel, Thumbnail, Widget, open_modal, theme};
use crate::game::widgets::goal_help;
use crate::level;
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::{Gate, GoalKind};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(GameSystems::Interface))
        .add_observer(|turn: On<TurnPage>, mut page: Single<&mut Page>| **page = turn.0);
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
enum Page {
    Rules,
    Passages,
    Sister,
    Challenges,
    Goals,
}

#[derive(Event, Clone, Debug, PartialEq)]
struct TurnPage(Page);

type Examples = LazyLock<Vec<(Thumbnail, Phrase)>>;

static RULES: Examples = LazyLock::new(|| {
    examples([
        (["...", "S.1", "..."], phrase!("how-food")),
        (["###", "S21", "###"], phrase!("how-door")),
        (["...", "S31", ".#."], phrase!("how-wall")),
        (["1.1", ".S.", "1.."], phrase!("how-nearest")),
        (["S11", "..2", "..."], phrase!("how-grow")),
    ])
});

static PASSAGES: Examples = LazyLock::new(|| {
    examples([
        (["S>v", "^#v", "^<1"], phrase!("how-current")),
        ([".#.", "Sb1", ".#."], phrase!("how-gap")),
        ([".#.", "Sa1", ".#."], phrase!("how-gap-tight")),
        (["S+1", ".##", ".x1"], phrase!("how-gate")),
    ])
});

static SISTER: Examples = LazyLock::new(|| {
    examples([
        (["...", "S1Z", "..."], phrase!("how-sister")),
        (["S.1", "#.#", "Z.2"], phrase!("how-sister-food")),
        (["Sx1", "###", "1.Z"], phrase!("how-sister-tide")),
        (["1S.", "..1", "Z.."], phrase!("how-duel")),
    ])
});

fn examples<const N: usize>(boards: [([&str; 3], Phrase); N]) -> Vec<(Thumbnail, Phrase)> {
    let read = |(rows, text)| {
        let ron = format!(r#"(version: 3, name: "", grid: {rows:?})"#);
        let level = level::read(ron.as_bytes()).ok()?.into_levels().pop()?;
        Some((Thumbnail(Arc::new(level)), text))
    };
    boards.into_iter().filter_map(read).collect()
}

pub(super) fn open(mut commands: Commands) {
    open_modal(&mut commands, phrase!("how-title"), 720.0, |ui| {
        let page = ui.column(theme::LARGE).height(px(440));
        page.shrinks().once(Page::Rules);
    });
}

fn show(mut panel: Panel<Page>, page: Single<&Page>) {
    panel.show(|ui| {
        let tabs = ui.wrapping(theme::SMALL).with(FirstFocus);
        for (to, label) in [
            (Page::Rules, phrase!("how-rules")),
            (Page::Passages, phrase!("how-passages")),
            (Page::Sister, phrase!("piece-sister")),
            (Page::Challenges, phrase!("how-challenges")),
            (Page::Goals, phrase!("goals-title")),
        ] {
            let tab = ButtonSpec::sends(TurnPage(to)).label(label);
            tabs.button(tab.chosen(to == **page)).wide();
        }
        let ui = ui.scrolling(0.0).wrapping(theme::MEDIUM);
        match **page {
            Page::Rules => rules(ui),
            Page::Passages => passages(ui),
            Page::Sister => {
                boards(ui, &SISTER);
                lesson(ui, phrase!("how-sister-goals"), |ui| {
                    ui.picture(Drawing::Pearl, 60.0).margin(UiRect::all(px(24)))
                });
            }
            Page::Challenges => challenges(ui),
            Page::Goals => {
                for &kind in GoalKind::ALL {
                    lesson(ui, goal_help(kind), |ui| {
                        ui.picture(goal_drawing(kind), 60.0)
                    });
                }
            }
        }
    });
}

fn boards(ui: &mut Widget, examples: &Examples) {
    for (board, text) in examples.iter().cloned() {
        lesson(ui, text, |ui| ui.child().size(108.0, 108.0).with(board));
    }
}

fn passages(ui: &mut Widget) {
    boards(ui, &PASSAGES);
    for (gate, text) in [
        (Gate::Open, phrase!("how-gate-round")),
        (Gate::Shut, phrase!("how-gate-square")),
    ] {
        lesson(ui, text, |ui| {
            ui.picture(Drawing::GateFrame(gate), 60.0)
                .margin(UiRect::all(px(24)))
        });
    }
}

fn rules(ui: &mut Widget) {
    boards(ui, &RULES);
    lesson(ui, phrase!("how-end"), |ui| {
        ui.picture(Drawing::MotherPortrait(MotherFace::Happy), 104.0)
    });
}

fn challenges(ui: &mut Widget) {
    for (drawing, text) in [
        (Drawing::Rock, phrase!("how-puzzle")),
        (Drawing::Fish(1, Mood::Calm), phrase!("how-bait")),
        (Drawing::Deep, phrase!("how-deep")),
        (
            Drawing::SharkPortrait(1, SharkFace::Bite, Look::Plain),
            phrase!("how-race"),
        ),
        (Drawing::Medal, phrase!("how-solved")),
        (Drawing::Star, phrase!("how-perfect")),
    ] {
        lesson(ui, text, |ui| ui.picture(drawing, 72.0));
    }
}

fn lesson(ui: &mut Widget, text: Phrase, illustrate: impl FnOnce(&mut Widget) -> &mut Widget) {
    let half = ui.row(theme::LARGE).width(px(290));
    half.wide().boxed(6.0, theme::RAISED);
    illustrate(half);
    half.body(text).rest_of_row();
}
