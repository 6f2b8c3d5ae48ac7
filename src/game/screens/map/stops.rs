//! The map's interface: a button for each level and chapter, and what has been won.

use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui_widgets::ScrollArea;

use super::chart::{BAND, Chapter, Chart, MapView, Porthole, Stop, survey};
use crate::art::{Drawing, Icon, palette};
use crate::game::data::{DataFolder, LevelLibrary, Persistent, Wardrobe, title_of};
use crate::game::input::Action;
use crate::game::requests::{Browse, GoTo, OpenMenu, SetOut, TellStory};
use crate::game::schedule::GameSystems;
use crate::game::state::Screen;
use crate::game::ui::{
    ButtonSpec, FirstFocus, Panel, TextStyle, Thumbnail, Variant, Widget, theme,
};
use crate::game::widgets::{level_summary, mark_of, menu_button, mode_icon, spawn_screen};
use crate::level::Mode;
use crate::phrase;
use crate::phrase::Phrase;
use crate::store::{Home, Progress};

pub(super) fn plugin(app: &mut App) {
    let on_map = || in_state(Screen::Map);
    app.add_systems(OnEnter(Screen::Map), spawn.after(survey))
        .add_systems(
            Update,
            (
                follow_keys.run_if(resource_changed::<InputFocus>),
                show_stops,
                show_preview,
            )
                .chain()
                .in_set(GameSystems::Interface)
                .run_if(on_map()),
        )
        .add_observer(go_back.run_if(on_map()))
        .add_observer(
            |visit: On<Visit>, chart: Res<Chart>, mut commands: Commands| {
                commands.trigger(SetOut(chart.stops[visit.0].entry.clone()));
            },
        );
}

/// Plays the level at a stop.
#[derive(Event, Clone, Debug, PartialEq)]
struct Visit(usize);

#[derive(Component, Clone, PartialEq)]
struct StopButton(usize);

#[derive(Component)]
struct Preview;

fn spawn(
    (chart, library, progress): (Res<Chart>, Res<LevelLibrary>, Res<Persistent<Progress>>),
    mut commands: Commands,
) {
    let solved = chart
        .stops
        .iter()
        .filter(|stop| mark_of(stop.record.as_ref()).is_some())
        .count();
    spawn_screen(&mut commands, Screen::Map, |ui| {
        let top = ui
            .flow(FlexDirection::Column, 0.0)
            .row(theme::MEDIUM)
            .docked(theme::MEDIUM);
        top.button(ButtonSpec::iconic(Action::Back, Icon::Back));
        top.heading(phrase!("map-title")).rest_of_row();
        top.picture(Drawing::Medal, 26.0);
        top.strong(Phrase::verbatim(format!(
            "{solved} / {}",
            chart.stops.len()
        )));
        top.picture(Drawing::Star, 26.0)
            .margin(UiRect::left(px(theme::MEDIUM)));
        let stars = top.strong(Phrase::verbatim(Wardrobe::of(&library, &progress).stars));
        stars.margin(UiRect::right(px(theme::MEDIUM)));
        top.button(menu_button(OpenMenu::Looks));
        top.button(ButtonSpec::new(
            Browse::Last,
            Icon::List,
            phrase!("levels-title"),
        ));

        let porthole = ui.column(0.0).grow().column(0.0).grow().pickable();
        porthole
            .style(|node| node.overflow = Overflow::scroll_y())
            .once((Porthole, ScrollArea));
        ui.row(theme::LARGE)
            .height(px(68))
            .docked(theme::SMALL)
            .justify(JustifyContent::Center)
            .once(Preview);
    });
}

fn go_back(action: On<Action>, mut commands: Commands) {
    if *action == Action::Back {
        commands.trigger(GoTo(Screen::Title));
    }
}

fn follow_keys(
    (focus, by_keys): (Res<InputFocus>, Res<InputFocusVisible>),
    buttons: Query<&StopButton>,
    (chart, mut view): (Res<Chart>, MapView),
) {
    if let Some(button) = focus
        .get()
        .and_then(|it| buttons.get(it).ok())
        .filter(|_| by_keys.0)
    {
        view.reveal(chart.stops[button.0].at);
    }
}

fn show_stops(
    mut panel: Panel<Porthole>,
    (chart, view): (Res<Chart>, MapView),
    home: Res<DataFolder>,
) {
    panel.show(|ui| {
        let sheet = ui.child().rigid().height(px(view.height()));
        for (nth, chapter) in chart.chapters.iter().enumerate() {
            let at = view.to_node(Vec2::new(BAND.x / 2.0, BAND.y * nth as f32 + 80.0));
            let line = sheet
                .row(0.0)
                .absolute()
                .width(percent(100))
                .justify(JustifyContent::Center);
            banner(
                line.style(|node| node.top = px(at.y - 28.0)),
                chapter,
                &home,
            );
            for (index, stop) in chart
                .stops
                .iter()
                .enumerate()
                .filter(|(_, it)| it.chapter == nth)
            {
                button(
                    sheet,
                    stop,
                    index,
                    view.to_node(stop.at),
                    index == chart.reached,
                );
            }
        }
    });
}

/// A chapter's name and marks. It plays the chapter's scene again.
fn banner(ui: &mut Widget, chapter: &Chapter, home: &Home) {
    let replay = ButtonSpec::sends(TellStory::Opening(chapter.habitat)).tip(phrase!("map-scene"));
    let banner = ui
        .button(replay.variant(Variant::Card))
        .rounded(22.0)
        .border(2.0, theme::TEXT);
    banner.padding(UiRect::axes(px(16), px(6)));
    banner.heading(title_of(&chapter.first.pack, home));
    let marks = chapter.marks;
    for (mark, count) in [
        (Drawing::Medal, marks.solved),
        (Drawing::Star, marks.perfect),
    ] {
        banner
            .picture(mark, 20.0)
            .margin(UiRect::left(px(theme::SMALL)));
        banner.label(Phrase::verbatim(format!("{count}/{}", marks.challenges)));
    }
}

fn button(ui: &mut Widget, stop: &Stop, index: usize, at: Vec2, is_reached: bool) {
    let mark = mark_of(stop.record.as_ref());
    let spec = ButtonSpec::sends(Visit(index)).variant(match mark {
        Some(_) => Variant::Chosen,
        None if is_reached => Variant::Primary,
        None => Variant::Card,
    });
    let (ink, side) = (spec.ink(), if stop.number.is_some() { 54.0 } else { 44.0 });
    let button = ui
        .button(spec)
        .with(StopButton(index))
        .with_if(is_reached, FirstFocus);
    button.absolute().size(side, side).rounded(side / 2.0);
    button.style(|node| (node.left, node.top) = (px(at.x - side / 2.0), px(at.y - side / 2.0)));
    let mode = stop
        .entry
        .level()
        .map_or(Mode::Puzzle, |level| level.challenge.mode());
    match stop.number {
        Some(number) if mode == Mode::Puzzle => {
            button.text(TextStyle::HEADING.coloured(ink), Phrase::verbatim(number))
        }
        _ => button.symbol(Drawing::Icon(mode_icon(mode)), 22.0, ink),
    };
    button.border(
        3.0,
        if stop.number.is_some() {
            theme::TEXT
        } else {
            palette::LILAC
        },
    );
    if let Some(mark) = mark {
        let mark = button.picture(mark, 30.0).absolute();
        mark.style(|node| (node.right, node.bottom) = (px(-15), px(-12)));
    }
}

/// The level under the pointer, or else the one that the keys are on.
fn show_preview(
    mut panel: Panel<Preview>,
    buttons: Query<(&StopButton, &Hovered)>,
    (chart, focus): (Res<Chart>, Res<InputFocus>),
) {
    let pointed_at = buttons.iter().find(|(_, hovered)| hovered.get());
    let chosen = pointed_at.or_else(|| buttons.get(focus.get()?).ok());
    let stop = &chart.stops[chosen.map_or(chart.reached, |(button, _)| button.0)];
    let Some(level) = stop.entry.level() else {
        return;
    };
    panel.show(|ui| {
        ui.child().size(60.0, 60.0).with(Thumbnail(level.clone()));
        let words = ui.column(0.0).width(px(360));
        words.heading(stop.entry.name());
        let about = words.row(theme::MEDIUM);
        about.small(level_summary(level, stop.record.as_ref()));
        if stop.number.is_none() {
            about.label(phrase!("card-side")).colour(palette::LILAC);
        }
    });
}
