//! The settings menu.

use bevy::prelude::*;

use crate::art::Icon;
use crate::game::data::{Persistent, SetSetting, Settings};
use crate::game::platform::{IN_BROWSER, Locale, has_fonts_for};
use crate::game::requests::{ExportBackup, Notice, OpenMenu, PickFile, Purpose};
use crate::game::schedule::GameSystems;
use crate::game::simulation::Speed;
use crate::game::ui::{ButtonSpec, FirstFocus, Panel, Widget, open_modal, theme};
use crate::game::widgets::menu_button;
use crate::phrase;
use crate::phrase::Phrase;
use crate::text::Language;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(GameSystems::Interface));
}

/// Holds each language, and whether this machine has a font for it.
#[derive(Component)]
struct SettingsMenu(Vec<(&'static Language, bool)>);

/// The interface scales on offer. The first follows the window.
const SCALES: [Option<u16>; 6] = [None, Some(100), Some(125), Some(150), Some(175), Some(200)];

pub(super) fn open(mut commands: Commands) {
    let languages = Language::all().iter().map(|it| (it, has_fonts_for(it)));
    open_modal(&mut commands, phrase!("settings-title"), 480.0, |ui| {
        ui.scrolling(6.0).once(SettingsMenu(languages.collect()));
    });
}

/// Returns the two buttons that step from `now` through `values`.
fn steps<T: Copy + PartialEq>(
    now: T,
    values: impl IntoIterator<Item = T>,
    set: fn(T) -> SetSetting,
) -> [ButtonSpec; 2] {
    let values: Vec<_> = values.into_iter().collect();
    let index = values.iter().position(|&value| value == now).unwrap_or(0);
    [index.wrapping_sub(1), index + 1]
        .map(|to| values.get(to).copied())
        .map(|to| ButtonSpec::sends(set(to.unwrap_or(now))).enabled(to.is_some()))
}

fn switch(row: &mut Widget, on: bool, set: fn(bool) -> SetSetting) {
    let button = ButtonSpec::sends(set(!on)).chosen(on);
    let button = if on {
        button.face(Icon::Check, phrase!("settings-on"))
    } else {
        button.label(phrase!("settings-off"))
    };
    row.button(button).width(px(132));
}

fn languages(ui: &mut Widget, menu: &SettingsMenu, chosen: Option<&str>) {
    let row = ui
        .wrapping(theme::SMALL)
        .align(AlignItems::Center)
        .with(FirstFocus);
    row.body(phrase!("settings-language")).wide();
    let automatic = ButtonSpec::sends(SetSetting::Language(None)).label(phrase!("settings-auto"));
    row.button(automatic.chosen(chosen.is_none()));
    for &(language, has_font) in &menu.0 {
        let code = language.code();
        // A language's own name would be drawn as boxes where there is no font for it.
        let button = if has_font {
            ButtonSpec::sends(SetSetting::Language(Some(code)))
                .label(Phrase::verbatim(language.name()))
        } else {
            let explain = Notice::Problem(phrase!("language-needs-font", code));
            ButtonSpec::sends(explain).label(Phrase::verbatim(code))
        };
        row.button(button.chosen(chosen == Some(code)));
    }
}

fn show(
    mut panel: Panel<SettingsMenu>,
    menu: Single<&SettingsMenu>,
    now: Res<Persistent<Settings>>,
    locale: Res<Locale>,
    ui_scale: Res<UiScale>,
) {
    let percent = |value: u32| Phrase::verbatim(format!("{value}%"));
    panel.show(|ui| {
        languages(ui, &menu, now.language.as_ref().map(|_| locale.code()));
        let mut volume = |label, level, set| {
            let volume = percent(u32::from(level) * 100 / u32::from(Settings::LOUDEST));
            ui.stepper(label, volume, steps(level, 0..=Settings::LOUDEST, set));
        };
        volume(phrase!("settings-music"), now.music, SetSetting::Music);
        volume(
            phrase!("settings-effects"),
            now.effects,
            SetSetting::Effects,
        );
        let row = ui.labelled_row(phrase!("settings-mute"));
        switch(row, now.muted, SetSetting::Muted);
        if !IN_BROWSER {
            let row = ui.labelled_row(phrase!("settings-fullscreen"));
            switch(row, now.fullscreen, SetSetting::Fullscreen);
        }

        let scale = now
            .scale
            .map_or(phrase!("settings-auto"), |it| percent(it.into()));
        let scales = steps(now.scale, SCALES, SetSetting::Scale);
        ui.stepper(phrase!("settings-scale"), scale, scales);
        let fits = (ui_scale.0 * 100.0).round() as u32;
        if now.scale.is_some_and(|scale| u32::from(scale) > fits) {
            ui.small(phrase!("settings-scale-held", percent = fits))
                .rigid();
        }
        let speed = Phrase::verbatim(Speed::new(now.speed).label());
        let speeds = steps(
            now.speed,
            Speed::SLOWEST.doublings()..=Speed::FASTEST_KEPT.doublings(),
            SetSetting::Speed,
        );
        ui.stepper(phrase!("settings-speed"), speed, speeds);
        let row = ui.labelled_row(phrase!("settings-reduced-motion"));
        switch(row, now.reduced_motion, SetSetting::ReducedMotion);
        let row = ui.labelled_row(phrase!("settings-plain-view"));
        switch(row, now.plain_view, SetSetting::PlainView);
        ui.button(menu_button(OpenMenu::Controls));
        let backup = ui.row(theme::SMALL);
        let restore = PickFile::Open(Purpose::Play);
        for button in [
            ButtonSpec::new(ExportBackup, Icon::Save, phrase!("backup-save")),
            ButtonSpec::new(restore, Icon::Folder, phrase!("backup-restore")),
        ] {
            backup.button(button).wide();
        }
        ui.small(phrase!("backup-about")).rigid();
    });
}
