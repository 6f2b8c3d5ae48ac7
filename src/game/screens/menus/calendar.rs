//! The calendar of daily puzzles, and the streak.

use bevy::prelude::*;
use chrono::{Datelike, Months, NaiveDate};

use crate::art::{Drawing, Icon};
use crate::game::data::{Persistent, Today};
use crate::game::requests::{PlayDaily, PlayLevel};
use crate::game::schedule::GameSystems;
use crate::game::ui::{ButtonSpec, CloseModal, FirstFocus, Panel, Select, TextStyle, Widget};
use crate::game::ui::{Reveal, open_modal, theme};
use crate::level::FIRST_DAY;
use crate::phrase;
use crate::phrase::Phrase;
use crate::play::{Session, Streak, day_name};
use crate::store::Progress;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show.in_set(GameSystems::Interface)
            .run_if(resource_exists::<ShownMonth>),
    )
    .add_observer(|day: On<PlayDaily>, mut commands: Commands| {
        if let Some(session) = Session::daily(day.0) {
            commands.trigger(PlayLevel(session));
        }
    });
}

#[derive(Component)]
struct Calendar;

/// The first day of the month that the calendar is open at.
#[derive(Resource, Clone, Copy, PartialEq)]
struct ShownMonth(NaiveDate);

fn month_of(day: NaiveDate) -> NaiveDate {
    day.with_day(1).unwrap_or(day)
}

pub(super) fn open(today: Res<Today>, mut commands: Commands) {
    commands.insert_resource(ShownMonth(month_of(today.0)));
    open_modal(&mut commands, phrase!("daily-calendar"), 420.0, |ui| {
        ui.scrolling(theme::MEDIUM).once(Calendar);
    });
}

fn show(
    mut panel: Panel<Calendar>,
    month: Res<ShownMonth>,
    today: Res<Today>,
    progress: Res<Persistent<Progress>>,
) {
    let (ShownMonth(first), won) = (*month, progress.days());
    // A clock that has been set back hides no day that has been won.
    let last_day = won.last().map_or(today.0, |&day| day.max(today.0));
    panel.show(|ui| {
        let Streak { current, longest } = Streak::of(won, today.0);
        ui.captioned(
            Drawing::Star,
            28.0,
            TextStyle::STRONG,
            phrase!("daily-streaks", current, longest),
        );
        months(ui.row(theme::SMALL), first, last_day);

        let grid = ui.child().rigid();
        grid.style(|node| {
            node.display = Display::Grid;
            node.grid_template_columns = RepeatedGridTrack::flex(7, 1.0);
            (node.row_gap, node.column_gap) = (px(2), px(2));
        });
        for weekday in 1..=7u32 {
            let heading = grid.row(0.0).justify(JustifyContent::Center);
            heading.label(phrase!("date-weekday", weekday));
        }
        for day in first
            .iter_days()
            .take_while(|day| day.month() == first.month())
        {
            let is_won = won.contains(&day);
            let is_open = (FIRST_DAY..=today.0).contains(&day) || is_won;
            day_button(grid, day, is_open, is_won, day == today.0);
        }
        ui.small(phrase!("daily-about")).rigid();
    });
}

fn months(ui: &mut Widget, shown: NaiveDate, last_day: NaiveDate) {
    let step = |to: Option<NaiveDate>, icon, tip| {
        let to = to.filter(|to| (month_of(FIRST_DAY)..=last_day).contains(to));
        let button = ButtonSpec::sends(Select(ShownMonth(to.unwrap_or(shown))));
        button.icon(icon).tip(tip).enabled(to.is_some())
    };
    let (before, after) = (
        shown.checked_sub_months(Months::new(1)),
        shown.checked_add_months(Months::new(1)),
    );
    ui.button(step(before, Icon::Back, phrase!("daily-earlier")));
    let month = phrase!("date-month", month = shown.month());
    let title = ui.row(0.0).wide().justify(JustifyContent::Center);
    title.strong(phrase!(
        "date-month-of-year",
        month,
        year = shown.year().to_string()
    ));
    ui.button(step(after, Icon::Next, phrase!("daily-later")));
}

fn day_button(ui: &mut Widget, day: NaiveDate, is_open: bool, is_won: bool, is_today: bool) {
    let button = ButtonSpec::sends(PlayDaily(day))
        .after(CloseModal)
        .named(day.to_string());
    let button = button.tip(day_name(day)).enabled(is_open).chosen(is_won);
    let button = if is_today && !is_won {
        button.primary()
    } else {
        button
    };
    let ink = button.ink().faded(if is_open { 1.0 } else { 0.35 });
    let cell = ui.button(button).with_if(is_today, FirstFocus);
    if is_today {
        cell.once(Reveal);
    }
    let column = day.weekday().number_from_monday() as i16;
    cell.flow(FlexDirection::Column, 0.0).padding(UiRect::ZERO);
    cell.style(|node| node.grid_column = GridPlacement::start(column));
    cell.strong(Phrase::verbatim(day.day())).colour(ink);
    if is_won {
        cell.tinted_picture(Drawing::Icon(Icon::Check), 14.0, ink);
    }
}
