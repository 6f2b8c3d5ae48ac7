//! The settings menu.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::Menu;
use super::controls::ShowControls;
use crate::art::Icon;
use crate::game::Frame;
use crate::game::display::interface_scale;
use crate::game::settings::{Prefs, Settings};
use crate::game::simulation::Speed;
use crate::game::ui::{
    Build, Control, FirstFocus, Notice, Panel, Speech, Style, Ui, open_modal, theme,
};
use crate::phrase;
use crate::phrase::Phrase;
use crate::picture::has_fonts_for;
use crate::text::Language;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Frame::Interface))
        .add_observer(open);
}

#[derive(Component)]
struct Options;

/// The interface scales on offer. The first follows the window.
const SCALES: [Option<u16>; 6] = [None, Some(100), Some(125), Some(150), Some(175), Some(200)];

fn open(menu: On<Menu>, mut commands: Commands) {
    if *menu == Menu::Settings {
        open_modal(&mut commands, phrase!("settings-title"), 480.0, |ui| {
            ui.scrolling(0.0, |ui| _ = ui.spawn((Options, theme::column(6.0))));
        });
    }
}

/// A button that gives one setting one value.
fn set<T: Clone + Send + Sync + 'static>(
    name: String,
    field: fn(&mut Settings) -> &mut T,
    value: T,
) -> Control {
    Control::new(name, move |world| {
        let value = value.clone();
        world
            .resource_mut::<Prefs>()
            .change(move |settings| *field(settings) = value.clone());
    })
}

/// A stepper through `values`.
fn pick<T: Clone + PartialEq + Send + Sync + 'static>(
    ui: &mut Ui,
    settings: &Settings,
    (label, shown): (Phrase, Phrase),
    field: fn(&mut Settings) -> &mut T,
    values: impl IntoIterator<Item = T>,
) {
    let (values, now) = (Vec::from_iter(values), field(&mut settings.clone()).clone());
    let index = values.iter().position(|value| *value == now).unwrap_or(0);
    let button = |way: &str, to: Option<&T>| {
        set(
            format!("{way}({})", label.id),
            field,
            to.unwrap_or(&now).clone(),
        )
        .enabled(to.is_some())
    };
    let (less, more) = (
        button("Less", values.get(index.wrapping_sub(1))),
        button("More", values.get(index + 1)),
    );
    ui.stepper(label, shown, less, more);
}

fn switch(ui: &mut Ui, settings: &Settings, label: Phrase, field: fn(&mut Settings) -> &mut bool) {
    let on = *field(&mut settings.clone());
    let control = set(format!("Switch({})", label.id), field, !on)
        .chosen(on)
        .shaped(|node| node.width = px(132));
    ui.group(theme::row(theme::SMALL), |ui| {
        ui.words(Style::BODY, label).insert(theme::rest_of_row());
        ui.control(match on {
            true => control.icon(Icon::Check).label(phrase!("settings-on")),
            false => control.label(phrase!("settings-off")),
        });
    });
}

fn languages(ui: &mut Ui, settings: &Settings, speaking: &Language) {
    ui.group(theme::row(theme::SMALL), |ui| {
        ui.words(Style::BODY, phrase!("settings-language"))
            .insert(theme::rest_of_row());
        let automatic = set(
            "Language(auto)".into(),
            |settings| &mut settings.language,
            None,
        );
        ui.control(
            automatic
                .label(phrase!("settings-auto"))
                .chosen(settings.language.is_none()),
        )
        .insert(FirstFocus);
        for language in Language::all() {
            let (code, name) = (language.code(), format!("Language({})", language.code()));
            // Its own name would be drawn as boxes where there is no font for it.
            let control = if has_fonts_for(language) {
                set(
                    name,
                    |settings| &mut settings.language,
                    Some(code.to_owned()),
                )
                .label(Phrase::verbatim(language.name()))
            } else {
                let explain = Notice::Problem(phrase!("language-needs-font", code = code));
                Control::new(name, move |world| world.trigger(explain.clone()))
                    .label(Phrase::verbatim(code))
            };
            ui.control(control.chosen(settings.language.is_some() && code == speaking.code()));
        }
    });
}

fn show(
    mut panel: Panel<Options>,
    (prefs, speech): (Res<Prefs>, Res<Speech>),
    window: Single<&Window, With<PrimaryWindow>>,
) {
    let fits = (interface_scale(prefs.scale, window.size()) * 100.0).round() as u32;
    panel.show((prefs.last_changed(), speech.code(), fits), |ui| {
        let percent = |value: u32| Phrase::verbatim(format!("{value}%"));
        let volume = |level: u8| percent(u32::from(level) * 100 / u32::from(Settings::LOUDEST));
        languages(ui, &prefs, &speech);
        pick(
            ui,
            &prefs,
            (phrase!("settings-music"), volume(prefs.music)),
            |s| &mut s.music,
            0..=Settings::LOUDEST,
        );
        pick(
            ui,
            &prefs,
            (phrase!("settings-effects"), volume(prefs.effects)),
            |s| &mut s.effects,
            0..=Settings::LOUDEST,
        );
        switch(ui, &prefs, phrase!("settings-mute"), |s| &mut s.muted);
        switch(ui, &prefs, phrase!("settings-fullscreen"), |s| {
            &mut s.fullscreen
        });

        let scale = prefs
            .scale
            .map_or(phrase!("settings-auto"), |scale| percent(scale.into()));
        pick(
            ui,
            &prefs,
            (phrase!("settings-scale"), scale),
            |s| &mut s.scale,
            SCALES,
        );
        if prefs.scale.is_some_and(|scale| u32::from(scale) > fits) {
            ui.words(Style::SMALL, phrase!("settings-scale-held", percent = fits));
        }
        let speed = Phrase::verbatim(Speed::new(prefs.speed).label());
        pick(
            ui,
            &prefs,
            (phrase!("settings-speed"), speed),
            |s| &mut s.speed,
            Speed::SLOWEST.doublings()..=4,
        );
        switch(ui, &prefs, phrase!("settings-reduced-motion"), |s| {
            &mut s.reduced_motion
        });
        switch(ui, &prefs, phrase!("settings-plain-view"), |s| {
            &mut s.plain_view
        });
        ui.control(
            Control::sends(ShowControls)
                .icon(Icon::Keyboard)
                .label(phrase!("controls-title")),
        );
    });
}
