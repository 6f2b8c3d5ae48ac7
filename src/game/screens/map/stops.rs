//! The map's interface: a button for each level and chapter, and what has been won.

use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui_widgets::ScrollArea;

use super::layout::{BAND, Chapter, MapLayout, MapScroll, MapStop, MapView, lay_out};
use crate::art::{Drawing, Icon, palette};
use crate::game::data::{Earned, LevelLibrary};
use crate::game::input::Action;
use crate::game::requests::{Browse, OpenMenu, StoryScene, Travel};
use crate::game::schedule::GameSystems;
use crate::game::state::Screen;
use crate::game::ui::{
    ButtonSpec, FirstFocus, Panel, TextStyle, Thumbnail, Variant, Widget, WindowShape, theme,
};
use crate::game::widgets::{level_summary, medal_of, menu_button, mode_icon, spawn_screen};
use crate::level::Mode;
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::Hunter;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Map), spawn.after(lay_out))
        .add_systems(
            Update,
            (
                follow_keys.run_if(resource_changed::<InputFocus>),
                show_stops,
                show_preview,
            )
                .chain()
                .in_set(GameSystems::Interface)
                .run_if(in_state(Screen::Map)),
        );
}

#[derive(Component, Clone, PartialEq)]
struct StopButton(usize);

#[derive(Component)]
struct StopPreview;

fn spawn(layout: Res<MapLayout>, earned: Res<Earned>, mut commands: Commands) {
    let solved = layout
        .stops
        .iter()
        .filter(|stop| medal_of(stop.record.as_ref()).is_some())
        .count();
    spawn_screen(&mut commands, Screen::Map, |ui| {
        let top = ui
            .flow(FlexDirection::Column, 0.0)
            .row(theme::MEDIUM)
            .docked(6.0);
        top.button(ButtonSpec::iconic(Action::Back, Icon::Back));
        top.heading(phrase!("map-title"))
            .hidden_if(WindowShape::is_narrow);
        top.child().wide();
        top.picture(Drawing::Medal, 26.0);
        top.strong(Phrase::verbatim(format!(
            "{solved} / {}",
            layout.stops.len()
        )));
        top.picture(Drawing::Star, 26.0)
            .margin(UiRect::left(px(theme::MEDIUM)));
        let stars = top.strong(Phrase::verbatim(earned.stars));
        stars.margin(UiRect::right(px(theme::MEDIUM)));
        top.button(menu_button(OpenMenu::Looks).stacked());
        top.button(ButtonSpec::new(Browse::Last, Icon::List, phrase!("levels-title")).stacked());

        let scroll_area = ui.column(0.0).grow().column(0.0).grow().pickable();
        scroll_area
            .style(|node| node.overflow = Overflow::scroll_y())
            .once((MapScroll, ScrollArea));
        ui.row(theme::LARGE)
            .height(px(68))
            .docked(theme::SMALL)
            .justify(JustifyContent::Center)
            .once(StopPreview);
    });
}

fn follow_keys(
    focus: Res<InputFocus>,
    by_keys: Res<InputFocusVisible>,
    buttons: Query<&StopButton>,
    layout: Res<MapLayout>,
    mut view: MapView,
) {
    if let Some(button) = focus
        .get()
        .and_then(|it| buttons.get(it).ok())
        .filter(|_| by_keys.0)
    {
        view.reveal(layout.stops[button.0].at);
    }
}

fn show_stops(
    mut panel: Panel<MapScroll>,
    layout: Res<MapLayout>,
    view: MapView,
    library: Res<LevelLibrary>,
    shape: Res<WindowShape>,
) {
    panel.show(|ui| {
        let sheet = ui.child().rigid().height(px(view.height()));
        for (nth, chapter) in layout.chapters.iter().enumerate() {
            let at = view.to_node(Vec2::new(BAND.x / 2.0, BAND.y * nth as f32 + 80.0));
            let line = sheet
                .row(0.0)
                .absolute()
                .width(percent(100))
                .justify(JustifyContent::Center);
            banner(
                line.style(|node| node.top = px(at.y - 28.0)),
                chapter,
                phrase!(
                    "map-chapter",
                    number = nth + 1,
                    title = library.title(&chapter.first.pack)
                ),
                *shape,
            );
            for (index, stop) in layout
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
                    index == layout.reached,
                    *shape,
                );
            }
        }
    });
}

/// Adds a button with a chapter's name and medals, which plays the chapter's scene again.
fn banner(ui: &mut Widget, chapter: &Chapter, title: Phrase, shape: WindowShape) {
    let replay = ButtonSpec::sends(Travel::Scene(StoryScene::Opening(chapter.habitat)))
        .tip(phrase!("map-scene"));
    let banner = ui
        .button(replay.variant(Variant::Card))
        .rounded(22.0)
        .border(2.0, theme::TEXT);
    banner.padding(UiRect::axes(px(16), px(6)));
    if shape.is_narrow() {
        banner.strong(title);
        return;
    }
    banner.heading(title);
    let solved = chapter.solved;
    for (medal, count) in [
        (Drawing::Medal, solved.solved),
        (Drawing::Star, solved.perfect),
    ] {
        banner
            .picture(medal, 20.0)
            .margin(UiRect::left(px(theme::SMALL)));
        banner.label(Phrase::verbatim(format!("{count}/{}", solved.challenges)));
    }
}

fn button(
    ui: &mut Widget,
    stop: &MapStop,
    index: usize,
    at: Vec2,
    is_reached: bool,
    shape: WindowShape,
) {
    let medal = medal_of(stop.record.as_ref());
    let spec = ButtonSpec::sends(Travel::To(stop.entry.clone()))
        .named(format!("stop-{index}"))
        .variant(match medal {
            Some(_) => Variant::Chosen,
            None if is_reached => Variant::Primary,
            None => Variant::Card,
        });
    let (ink, side) = (
        spec.ink(),
        if stop.number.is_some() && !shape.is_narrow() {
            54.0
        } else {
            theme::BUTTON
        },
    );
    let button = ui
        .button(spec)
        .with(StopButton(index))
        .with_if(is_reached, FirstFocus);
    button.absolute().size(side, side).rounded(side / 2.0);
    button.style(|node| (node.left, node.top) = (px(at.x - side / 2.0), px(at.y - side / 2.0)));
    let level = stop.entry.level();
    let mode = level.map_or(Mode::Puzzle, |level| level.challenge.mode());
    let icon = mode_icon(mode, level.is_some_and(|level| level.has_sister()));
    match stop.number {
        Some(number) if mode == Mode::Puzzle => {
            button.text(TextStyle::HEADING.coloured(ink), Phrase::verbatim(number))
        }
        _ if icon == Icon::Sister => button.picture(Drawing::pup(Hunter::Sister), side * 0.7),
        _ => button.tinted_picture(Drawing::Icon(icon), 22.0, ink),
    };
    button.border(
        3.0,
        if stop.number.is_some() {
            theme::TEXT
        } else {
            palette::LILAC
        },
    );
    if let Some(medal) = medal {
        let medal = button.picture(medal, 30.0).absolute();
        medal.style(|node| (node.right, node.bottom) = (px(-15), px(-12)));
    }
}

/// Shows the level under the pointer, or else the one that has the focus.
fn show_preview(
    mut panel: Panel<StopPreview>,
    buttons: Query<(&StopButton, &Hovered)>,
    layout: Res<MapLayout>,
    focus: Res<InputFocus>,
) {
    let pointed_at = buttons.iter().find(|(_, hovered)| hovered.get());
    let chosen = pointed_at.or_else(|| buttons.get(focus.get()?).ok());
    let stop = &layout.stops[chosen.map_or(layout.reached, |(button, _)| button.0)];
    let Some(level) = stop.entry.level() else {
        return;
    };
    panel.show(|ui| {
        ui.child().size(60.0, 60.0).with(Thumbnail(level.clone()));
        let words = ui.column(0.0).width(px(270));
        words.heading(stop.entry.name());
        let about = words.row(theme::MEDIUM).clip();
        about.small(level_summary(level, stop.record.as_ref()));
        if stop.number.is_none() {
            about.label(phrase!("card-side")).colour(palette::LILAC);
        }
    });
}
