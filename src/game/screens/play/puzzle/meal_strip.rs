//! A puzzle's meals in a row, each a button that shows its leg on the board.

use bevy::prelude::*;

use crate::art::overlay::goal_drawing;
use crate::art::{Drawing, Icon, Mood, palette};
use crate::game::board::Finale;
use crate::game::schedule::GameSystems;
use crate::game::screens::play::current::CurrentPlay;
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, Panel, Widget, theme};
use crate::game::widgets::Chrome;
use crate::phrase;
use crate::phrase::Phrase;
use crate::play::{MealStrip, PlayCommand};
use crate::rules::{Gate, Goal, Meal, Tile};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            show.in_set(GameSystems::Interface),
            show_fault.in_set(GameSystems::Logic),
        )
            .run_if(in_state(Screen::Play)),
    );
}

#[derive(Component)]
struct StripPanel;

/// The side of a meal's button.
const SIDE: f32 = 48.0;
/// The width that a meal takes on average, with the growth between meals.
const PITCH: f32 = 62.0;

/// The strip's height is fixed, so that the board stays where it is as the strip fills.
pub fn spawn(ui: &mut Widget) {
    let room = ui.row(0.0).docked(0.0).height(px(SIDE + theme::MEDIUM));
    room.once(Chrome).align(AlignItems::End);
    let strip = room.row(theme::SMALL).grow().height(px(SIDE));
    strip
        .padding(UiRect::horizontal(px(theme::LARGE)))
        .once(StripPanel);
}

/// Once the shark has reacted to a failure, the board goes back to the choice that caused it.
fn show_fault(finale: Res<Finale>, mut was_due: Local<bool>, mut commands: Commands) {
    let is_due = finale.has_played_for(2.4);
    if is_due && !*was_due {
        commands.trigger(PlayCommand::ShowFault);
    }
    *was_due = is_due;
}

fn show(
    mut panel: Panel<StripPanel>,
    play: Res<CurrentPlay>,
    window: Single<&Window>,
    scale: Res<UiScale>,
    mut gates: Local<Vec<Gate>>,
) {
    let strip = play.meal_strip();
    if let Some(strip) = strip.filter(|_| play.is_changed()) {
        let tiles = || strip.hunt.start().board().iter();
        let is_on_board = |&gate: &Gate| tiles().any(|(_, &tile)| tile == Tile::Gate(gate));
        *gates = Gate::ALL.into_iter().filter(is_on_board).collect();
    }
    panel.show(|ui| {
        let Some(strip @ MealStrip { meals: [_, ..], .. }) = strip else {
            ui.small(phrase!("strip-empty"));
            return;
        };
        // A long hunt is shown a page at a time, with room for the buttons at either end.
        let page = ((window.width() / scale.0 / PITCH) as usize)
            .saturating_sub(3)
            .max(1);
        let first = strip.eaten.min(strip.meals.len() - 1) / page * page;
        let turn = |index, icon, tip| {
            ButtonSpec::sends(PlayCommand::ChooseMeal(index))
                .icon(icon)
                .tip(tip)
        };
        if first > 0 {
            ui.button(turn(first - 1, Icon::PreviousMeal, phrase!("log-earlier")));
        }
        let goals = play.session().level.challenge.goals();
        for (index, (meal, open)) in strip.with_tides().enumerate().skip(first).take(page) {
            let button = meal_button(ui, meal, index, index == strip.eaten, goals);
            if strip.fault == Some(index) {
                let cross = button.picture(Drawing::Cross, 20.0).absolute();
                cross.background(palette::CRIMSON).rounded(10.0);
                cross.style(|node| (node.left, node.top) = (px(-3), px(-3)));
            }
            if gates.contains(&open) {
                let tide = button.picture(Drawing::GateFrame(open), 18.0).absolute();
                tide.background(theme::TEXT).rounded(3.0);
                tide.style(|node| (node.right, node.bottom) = (px(2), px(2)));
            }
            if meal.grew {
                let growth = ui.column(0.0).key(index).align(AlignItems::Center);
                growth.picture(Drawing::Grow, 22.0);
                growth
                    .label(Phrase::verbatim(meal.size))
                    .colour(theme::CHOSEN);
            }
        }
        if first + page < strip.meals.len() {
            ui.button(turn(first + page, Icon::NextMeal, phrase!("log-later")));
        } else if strip.is_whole() {
            let (end, fish) = (strip.meals.len(), strip.hunt.end().fish_left());
            let button = ButtonSpec::sends(PlayCommand::ChooseMeal(end));
            let button = button.label(phrase!("strip-end", fish));
            ui.button(button.chosen(strip.eaten == end))
                .min_height(SIDE);
        }
    });
}

#[track_caller]
fn meal_button<'a>(
    ui: &'a mut Widget,
    meal: &Meal,
    index: usize,
    is_next: bool,
    goals: &[Goal],
) -> &'a mut Widget {
    let spec = ButtonSpec::sends(PlayCommand::ChooseMeal(index))
        .named(format!("meal-{index}"))
        .picture(Drawing::Fish(meal.fish, Mood::Calm), 38.0)
        .tip(phrase!("strip-meal", number = index + 1))
        .chosen(is_next);
    let (ink, button) = (spec.ink(), ui.button(spec).key(index).size(SIDE, SIDE));
    let size = button
        .label(Phrase::verbatim(meal.fish))
        .colour(ink)
        .absolute();
    size.style(|node| (node.left, node.bottom) = (px(4), px(0)));
    if let Some(goal) = goals
        .iter()
        .find(|goal| !goal.kind().names_water() && goal.cells().contains(&meal.cell))
    {
        let badge = button.picture(goal_drawing(goal.kind()), 22.0).absolute();
        badge.style(|node| (node.right, node.top) = (px(0), px(0)));
    }
    button
}
