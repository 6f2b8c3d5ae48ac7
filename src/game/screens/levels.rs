//! Level select: the packs down the side, and the chosen one's levels as cards.

use std::hash::Hash;
use std::path::PathBuf;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::card::{card, level_card};
use super::{Screen, my_levels};
use crate::art::{Drawing, Icon};
use crate::game::Frame;
use crate::game::input::Action;
use crate::game::kept::{Folders, Kept};
use crate::game::play::{Session, Source};
use crate::game::shelves::{Place, Shelves, Tally, places, title_of};
use crate::game::ui::{Build, Control, FirstFocus, Look, Notice, Panel, Reveal, Style, Ui, theme};
use crate::phrase;
use crate::phrase::Phrase;
use crate::storage::{Home, Origin, Pack, Progress};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Chosen(Browse::Last))
        .add_systems(OnEnter(Screen::Levels), spawn)
        .add_systems(
            Update,
            (show_packs, show_header, show_cards).in_set(Frame::Interface),
        )
        .init_resource::<Visited>()
        .add_observer(note_visit)
        .add_observer(browse)
        .add_observer(go_back.run_if(in_state(Screen::Levels)));
}

/// Goes to level select, with a pack chosen.
#[derive(Event, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Browse {
    /// The one that the player has got to.
    Last,
    Bundled(String),
    Mine,
    Folder(PathBuf),
}

impl Browse {
    pub fn to(pack: &Pack) -> Self {
        pack.folder
            .clone()
            .map_or_else(|| Browse::Bundled(pack.key.clone()), Browse::Folder)
    }
}

#[derive(Resource)]
struct Chosen(Browse);

/// The level that was last opened, until the cards have been shown again.
#[derive(Resource, Default)]
struct Visited(Option<Place>);

/// What every panel of this screen reads.
#[derive(SystemParam)]
struct Catalogue<'w> {
    shelves: Res<'w, Shelves>,
    chosen: Res<'w, Chosen>,
    progress: Res<'w, Kept<Progress>>,
    home: Res<'w, Folders>,
}

impl Catalogue<'_> {
    /// The chosen pack, or the player's loose levels if its folder has gone.
    fn pack(&self) -> Option<&Arc<Pack>> {
        let named = self
            .shelves
            .iter()
            .find(|pack| Browse::to(pack) == self.chosen.0);
        named.or_else(|| self.shelves.iter().find(|pack| pack.origin == Origin::Mine))
    }

    fn facts(&self) -> impl Hash {
        (self.shelves.last_changed(), &self.chosen.0)
    }
}

#[derive(Component)]
struct Packs;

#[derive(Component)]
struct Header;

#[derive(Component)]
struct Cards;

fn browse(
    browse: On<Browse>,
    (shelves, progress): (Res<Shelves>, Res<Kept<Progress>>),
    cards: Option<Single<&ChildOf, With<Cards>>>,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let reached = || {
        shelves
            .resume(&progress)
            .or_else(|| shelves.campaign().next())
    };
    commands.insert_resource(Chosen(match browse.clone() {
        Browse::Last => reached().map_or(Browse::Mine, |place| Browse::to(&place.pack)),
        named => named,
    }));
    match cards {
        Some(cards) => {
            _ = commands
                .entity(cards.parent())
                .insert(ScrollPosition::default())
        }
        None => next.set(Screen::Levels),
    }
}

fn note_visit(session: On<Session>, mut visited: ResMut<Visited>) {
    if let Source::Pack(place) = &session.source {
        visited.0 = Some(place.clone());
    }
}

fn go_back(action: On<Action>, mut next: ResMut<NextState<Screen>>) {
    if *action == Action::Back {
        next.set(Screen::Title);
    }
}

fn spawn(mut commands: Commands) {
    Screen::Levels.spawn(&mut commands, default(), |ui| {
        let side = Node {
            width: px(244),
            ..theme::column(theme::LARGE)
        };
        ui.group(theme::docked(side, theme::LARGE), |ui| {
            ui.group(theme::row(theme::MEDIUM), |ui| {
                ui.control(Control::action(Action::Back).icon(Icon::Back));
                ui.words(Style::HEADING, phrase!("levels-title"));
            });
            ui.scrolling(0.0, |ui| _ = ui.spawn((Packs, theme::column(2.0))));
            ui.group(theme::row(theme::SMALL), |ui| {
                ui.control(
                    Control::action(Action::Paste)
                        .icon(Icon::Paste)
                        .label(phrase!("button-paste"))
                        .wide(),
                );
                ui.control(
                    Control::action(Action::Open)
                        .icon(Icon::Folder)
                        .label(phrase!("button-open"))
                        .wide(),
                );
            });
        });
        let main = Node {
            padding: UiRect::all(px(16)),
            ..theme::growing(theme::column(theme::LARGE))
        };
        ui.group(main, |ui| {
            ui.spawn((
                Header,
                theme::boxed(theme::column(theme::MEDIUM), theme::LARGE, theme::PANEL),
            ));
            ui.scrolling(0.0, |ui| {
                _ = ui.spawn((Cards, theme::wrapping(theme::MEDIUM)))
            });
        });
    });
}

fn show_packs(mut panel: Panel<Packs>, all: Catalogue) {
    panel.show(all.facts(), |ui| {
        for pack in all.shelves.iter() {
            let is_chosen = all.pack().is_some_and(|other| Arc::ptr_eq(pack, other));
            let look = if is_chosen { Look::Chosen } else { Look::Quiet };
            let control = Control::sends(Browse::to(pack))
                .label(title_of(pack, &all.home))
                .look(look)
                .listed();
            let control = if pack.origin == Origin::Bundled {
                control
            } else {
                control.icon(Icon::Folder)
            };
            let Tally {
                solved, challenges, ..
            } = Tally::of(places(pack), &all.progress);
            ui.control(control).with_children(|ui| {
                let count = match challenges {
                    0 => pack.entries.len().to_string(),
                    _ => format!("{solved}/{challenges}"),
                };
                let at_end = Node {
                    margin: UiRect::left(Val::Auto),
                    flex_shrink: 0.0,
                    ..default()
                };
                ui.words(Style::LABEL.coloured(look.ink()), Phrase::verbatim(count))
                    .insert(at_end);
            });
        }
    });
}

fn show_header(mut panel: Panel<Header>, all: Catalogue) {
    panel.show(all.facts(), |ui| {
        let Some(pack) = all.pack() else {
            return;
        };
        ui.group(theme::row(theme::MEDIUM), |ui| {
            ui.words(Style::HEADING, title_of(pack, &all.home))
                .insert(theme::rest_of_row());
            let Tally {
                solved,
                perfect,
                challenges,
            } = Tally::of(places(pack), &all.progress);
            if challenges > 0 {
                ui.picture(Drawing::Medal, 22.0);
                ui.words(
                    Style::SMALL,
                    phrase!("levels-solved", count = solved, of = challenges),
                );
                ui.picture(Drawing::Star, 22.0);
                ui.words(Style::SMALL, phrase!("levels-perfect", count = perfect));
            }
        });
        if let Some(error) = &pack.error {
            ui.captioned(
                Drawing::Icon(Icon::Warning),
                20.0,
                Style::SMALL.coloured(theme::ALARM),
                error.phrase(),
            );
        }
        if pack.origin == Origin::Mine {
            my_levels::toolbar(ui, pack, &all.home);
        }
    });
}

fn show_cards(mut panel: Panel<Cards>, all: Catalogue, mut visited: ResMut<Visited>) {
    panel.show(all.facts(), |ui| {
        let Some(pack) = all.pack() else {
            return;
        };
        let is_here = |place: &Place| Browse::to(&place.pack) == Browse::to(pack);
        let left = visited.0.take().filter(is_here).map(|place| place.index);
        let reached = all
            .shelves
            .resume(&all.progress)
            .filter(is_here)
            .map(|place| place.index);
        let first = left.or(reached).unwrap_or(0);
        for place in places(pack) {
            ui.group(Node::default(), |ui| {
                entry_card(ui, &place, &all.progress)
                    .insert_if(FirstFocus, || place.index == first)
                    .insert_if(Reveal, || Some(place.index) == left);
                if pack.origin == Origin::Mine {
                    my_levels::manage_button(ui, &place);
                }
            });
        }
        if pack.entries.is_empty() {
            empty_pack(ui, &all.home);
        }
    });
}

fn entry_card<'a>(ui: &'a mut Ui, place: &Place, progress: &Progress) -> EntityCommands<'a> {
    let (name, opened) = (format!("Level({})", place.index), place.clone());
    match &place.pack.entries[place.index].level {
        Ok(level) => {
            let open = move |world: &mut World| {
                Session::at(opened.clone())
                    .into_iter()
                    .for_each(|session| world.trigger(session))
            };
            level_card(
                ui,
                Control::new(name, open),
                place.name(),
                level,
                progress.record(level),
            )
        }
        Err(error) => {
            let problem = error.phrase();
            let explain = move |world: &mut World| world.trigger(Notice::Problem(problem.clone()));
            let mut broken = ui.control(card(Control::new(name, explain)));
            broken.with_children(|ui| {
                let middle = Node {
                    margin: UiRect::vertical(px(41)),
                    ..theme::centred(60.0, 60.0)
                };
                ui.picture(Drawing::Icon(Icon::Warning), 0.0).insert(middle);
                ui.words(Style::STRONG, place.name());
                ui.words(
                    Style::SMALL.coloured(theme::ALARM),
                    phrase!("levels-broken"),
                );
            });
            broken
        }
    }
}

fn empty_pack(ui: &mut Ui, home: &Home) {
    let node = Node {
        width: percent(100),
        ..theme::column(theme::MEDIUM)
    };
    ui.group(theme::boxed(node, theme::HUGE, theme::PANEL), |ui| {
        let shark = Drawing::WholeShark(1, crate::art::SharkFace::Calm);
        ui.captioned(shark, 72.0, Style::BODY, phrase!("levels-empty"));
        ui.words(
            Style::SMALL,
            Phrase::verbatim(home.levels().display().to_string()),
        );
    });
}
