//! The meal log. It shows one page at a time, since a hunt can have 65,000 meals.

use bevy::prelude::*;

use crate::art::{Drawing, Icon, Mood};
use crate::game::schedule::GameSystems;
use crate::game::screens::play::current::{CurrentPlay, HuntKnown};
use crate::game::screens::play::view::View;
use crate::game::simulation::{Clock, Simulation};
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, Panel, TextStyle, Widget, theme};
use crate::phrase;
use crate::phrase::Phrase;
use crate::play::PlayCommand;
use crate::rules::{Hunter, Meal, Outcome};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (follow, show)
            .chain()
            .in_set(GameSystems::Interface)
            .run_if(in_state(Screen::Play)),
    )
    .add_observer(|turn: On<TurnLog>, mut log: Single<&mut MealLog>| {
        log.page = log.page.saturating_add_signed(turn.0)
    });
}

const PAGE: usize = 4;

#[derive(Component, Default)]
pub struct MealLog {
    page: usize,
    /// How many meals had been eaten when the log last looked.
    eaten: usize,
    looked_at: f32,
}

#[derive(Event, Clone, Debug, PartialEq)]
struct TurnLog(isize);

fn follow(
    mut log: Single<&mut MealLog>,
    mut hunts: MessageReader<HuntKnown>,
    play: Res<CurrentPlay>,
    simulation: Res<Simulation>,
    clock: Res<Clock>,
    time: Res<Time>,
) {
    let Some(hunt) = play.hunt() else {
        return;
    };
    let (eaten, looked_at) = (hunt.meals_by(simulation.seconds()), time.elapsed_secs());
    let readable = !clock.is_running() || looked_at > log.looked_at + 0.25;
    if hunts.read().count() > 0 || (eaten != log.eaten && readable) {
        let page = eaten.saturating_sub(1) / PAGE;
        **log = MealLog {
            page,
            eaten,
            looked_at,
        };
    }
}

fn show(mut panel: Panel<MealLog>, log: Single<&MealLog>, play: Res<CurrentPlay>, view: Res<View>) {
    let hunt = play.hunt().filter(|_| view.study);
    panel.show(|ui| {
        let Some(meals @ [_, ..]) = hunt.map(Outcome::meals) else {
            return;
        };
        let (top, last_page) = (ui.row(2.0), (meals.len() - 1) / PAGE);
        let title = phrase!("log-title", eaten = log.eaten, meals = meals.len());
        let page = log.page.min(last_page);
        top.label(title).rest_of_row();
        if last_page > 0 {
            for (by, icon, tip, enabled) in [
                (-1, Icon::Up, phrase!("log-earlier"), page > 0),
                (1, Icon::Down, phrase!("log-later"), page < last_page),
            ] {
                let turn = ButtonSpec::sends(TurnLog(by)).icon(icon).tip(tip);
                top.button(turn.quiet().enabled(enabled));
            }
        }
        for (meal, number) in meals.iter().zip(1..).skip(page * PAGE).take(PAGE) {
            row(ui, meal, number == log.eaten);
        }
    });
}

fn row(ui: &mut Widget, meal: &Meal, is_latest: bool) {
    let seek = ButtonSpec::sends(PlayCommand::Seek(meal.second))
        .named(format!("meal-at-{}", meal.second))
        .listed();
    let seek = seek.picture(Drawing::Fish(meal.fish, Mood::Calm), 22.0);
    let row = ui.button(if is_latest { seek } else { seek.quiet() });
    row.padding(UiRect::horizontal(px(6)));
    let style = TextStyle::SMALL.coloured(theme::TEXT);
    let second = phrase!("log-second", second = meal.second);
    row.text_in(74.0, style, second)
        .justify(JustifyContent::Start);
    row.text(style, Phrase::verbatim(meal.cell)).rest_of_row();
    if meal.by == Hunter::Sister {
        row.picture(Drawing::pup(meal.by), 22.0);
    }
    if meal.grew {
        row.label(phrase!("log-grew", size = meal.size))
            .colour(theme::ACCENT);
    }
}
