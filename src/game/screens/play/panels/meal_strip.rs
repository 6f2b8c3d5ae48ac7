//! A hunt's meals in a row for each hunter. Each is a button that shows its leg on the board.

use bevy::prelude::*;

use crate::art::overlay::goal_drawing;
use crate::art::{Colour, Drawing, Icon, Mood, palette, roman};
use crate::game::board::Finale;
use crate::game::schedule::GameSystems;
use crate::game::screens::play::current::CurrentPlay;
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, Panel, TextStyle, Widget, WindowShape, theme};
use crate::game::widgets::Chrome;
use crate::level::Mode;
use crate::phrase;
use crate::phrase::Phrase;
use crate::play::{MealStrip, PlayCommand, Session};
use crate::rules::{Gate, Goal, Hunter, Meal, Piece, Tile};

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
struct StripPanel {
    /// The most meals that there can be. The strip has a place for each, so it never shifts.
    places: usize,
}

/// The side of a meal's button.
const SIDE: f32 = 46.0;
const PITCH: f32 = SIDE + theme::SMALL;
/// The side of the portrait at the start of a hunter's row.
const PORTRAIT: f32 = 34.0;

/// A large board has too many meals for them to be worth choosing among while it is watched.
pub fn is_wanted(session: &Session) -> bool {
    match session.mode() {
        Mode::Puzzle => true,
        Mode::Watch => !session.is_large(),
        Mode::Race => false,
    }
}

/// Returns how far below the shark's row the sister's is. No two meals share a column, so in a low
/// window the rows can overlap.
fn sisters_drop(has_sister: bool, shape: WindowShape) -> f32 {
    match (has_sister, shape.y <= WindowShape::SMALLEST.y) {
        (false, _) => 0.0,
        (true, true) => SIDE / 2.0,
        (true, false) => SIDE + theme::SMALL,
    }
}

pub fn spawn(ui: &mut Widget, session: &Session) {
    if is_wanted(session) {
        let (level, has_sister) = (&session.level, session.level.has_sister());
        let is_bait = |piece: &&Piece| matches!(piece, Piece::Bait(_));
        let bait = level.challenge.pieces().iter().filter(is_bait).count();
        let places = level.start().fish_left() + bait;
        let room = ui.row(0.0).once(Chrome).adapts(move |node, shape| {
            node.height = px(SIDE + theme::LARGE + sisters_drop(has_sister, shape));
        });
        let strip = room.row(0.0).grow().justify(JustifyContent::Center);
        strip.once(StripPanel { places });
    }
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
    room: Single<(&StripPanel, &ComputedNode)>,
    play: Res<CurrentPlay>,
    shape: Res<WindowShape>,
    mut gates: Local<Vec<Gate>>,
) {
    let strip = play.meal_strip();
    if let Some(strip) = strip.filter(|_| play.is_changed()) {
        let tiles = || strip.hunt.start().board().iter();
        let is_on_board = |&gate: &Gate| tiles().any(|(_, &tile)| tile == Tile::Gate(gate));
        *gates = Gate::ALL.into_iter().filter(is_on_board).collect();
    }
    let (&StripPanel { places }, node) = *room;
    let drop = sisters_drop(play.session().level.has_sister(), *shape);
    let width = node.size().x * node.inverse_scale_factor() - drop.min(PORTRAIT) - theme::SMALL;
    let fitting = ((width / PITCH) as usize).max(3);
    // After the meals comes the end. If they do not all fit, a button at each end turns the page.
    let is_paged = places + 1 > fitting;
    let page = if is_paged { fitting - 2 } else { places + 1 };
    let (chosen, known) = strip.map_or((0, 0), |strip| (strip.chosen, strip.choices()));
    let first = match strip {
        Some(strip) if chosen == strip.hunt.meals().len() => known.saturating_sub(page),
        _ => chosen.min(known.saturating_sub(1)) / page * page,
    };
    let turn = |index, icon, tip| {
        ButtonSpec::sends(PlayCommand::ChooseMeal(index))
            .icon(icon)
            .tip(tip)
            .floating()
    };
    let goals = play.session().level.challenge.goals();
    panel.show(|ui| {
        let Some(strip) = strip else {
            return;
        };
        let ui = ui.row(theme::SMALL).height(px(SIDE + drop));
        if drop > 0.0 {
            lanes(ui, drop);
        }
        if is_paged {
            let earlier = turn(first.saturating_sub(1), Icon::Back, phrase!("log-earlier"));
            ui.button(earlier.enabled(first > 0)).size(SIDE, SIDE);
        }
        for index in first..first + page {
            let place = ui.child().key(index).size(SIDE, SIDE);
            if let Some(meal) = strip.meals.get(index) {
                let open = Some(strip.open_gates(index)).filter(|it| gates.contains(it));
                place.margin(match meal.by {
                    Hunter::Shark => UiRect::bottom(px(drop)),
                    Hunter::Sister => UiRect::top(px(drop)),
                });
                meal_button(place, &strip, index, open, goals);
            } else if index < known {
                end_button(place, &strip);
            } else if index < places && drop == 0.0 {
                place.child().wide().boxed(0.0, theme::PANEL.faded(0.6));
            }
        }
        if is_paged {
            let later = turn(first + page, Icon::Next, phrase!("log-later"));
            ui.button(later.enabled(first + page < known))
                .size(SIDE, SIDE);
        }
    });
}

/// Adds a band for each hunter's meals to lie on, with its portrait at the start.
fn lanes(ui: &mut Widget, drop: f32) {
    let height = drop.min(SIDE);
    for (by, colour, top) in [
        (Hunter::Shark, palette::DEEP, (SIDE - height) / 2.0),
        (Hunter::Sister, palette::ROSE, (SIDE - height) / 2.0 + drop),
    ] {
        let band = ui.row(0.0).absolute().height(px(height));
        band.boxed(0.0, colour.towards(theme::PANEL, 0.35));
        band.style(|node| (node.left, node.right, node.top) = (px(0), px(-4), px(top)));
        band.picture(Drawing::pup(by), height.min(PORTRAIT));
    }
    ui.child().size(height.min(PORTRAIT), 0.0);
}

/// A meal's button takes the shape and colour of the gates that are `open` on the way to it.
fn meal_button(
    ui: &mut Widget,
    strip: &MealStrip,
    index: usize,
    open: Option<Gate>,
    goals: &[Goal],
) {
    let meal = &strip.meals[index];
    let spec = ButtonSpec::sends(PlayCommand::ChooseMeal(index))
        .named(format!("meal-{index}"))
        .picture(Drawing::Fish(meal.fish, Mood::Calm), 34.0)
        .tip(phrase!(
            "strip-meal",
            number = index + 1,
            second = meal.second
        ))
        .chosen(index == strip.chosen);
    let button = ui.button(spec.floating()).wide();
    match open {
        Some(Gate::Open) => button
            .border(4.0, palette::ROUND_GATE)
            .style(|node| node.border_radius = BorderRadius::top(px(SIDE / 2.0))),
        Some(Gate::Shut) => button.border(4.0, palette::SQUARE_GATE).rounded(0.0),
        None => button,
    };
    let colour = match meal.by {
        Hunter::Shark => palette::MINT,
        Hunter::Sister => palette::PINK,
    };
    let size = badge(ui, colour).size(18.0, 18.0);
    size.style(|node| (node.left, node.bottom) = (px(-1), px(-2)));
    size.label(Phrase::verbatim(meal.fish)).colour(theme::DARK);
    // Two hunters' meals may be one move apart or twenty, and their order does not tell.
    if strip.hunt.start().sister().is_some() {
        let time = badge(ui, theme::WELL).padding(UiRect::horizontal(px(2)));
        time.style(|node| (node.right, node.bottom) = (px(-3), px(-2)));
        time.picture(Drawing::Clock, 11.0);
        time.text(TextStyle::TINY, Phrase::verbatim(meal.second));
    }
    if meal.grew {
        let growth = badge(ui, theme::TEXT).padding(UiRect::right(px(3)));
        growth.style(|node| (node.right, node.top) = (px(-3), px(-7)));
        growth.picture(Drawing::Grow, 16.0);
        growth
            .label(Phrase::verbatim(meal.size))
            .colour(theme::DARK);
    }
    if strip.fault == Some(index) {
        fault_badge(ui);
    } else if let Some(goal) = goal_on(meal, goals) {
        let badge = ui.row(0.0).absolute().size(22.0, 22.0);
        badge.style(|node| (node.left, node.top) = (px(-3), px(-6)));
        badge.justify(JustifyContent::Center);
        badge.picture(goal_drawing(goal.kind()), 22.0).absolute();
        if let Goal::EatInOrder(cells) = goal
            && let Some(place) = cells.iter().position(|&cell| cell == meal.cell)
        {
            badge.text(TextStyle::TINY, Phrase::verbatim(roman(place + 1)));
        }
    }
}

fn goal_on<'a>(meal: &Meal, goals: &'a [Goal]) -> Option<&'a Goal> {
    goals
        .iter()
        .find(|goal| !goal.kind().names_water() && goal.cells().contains(&meal.cell))
}

fn end_button(ui: &mut Widget, strip: &MealStrip) {
    let (end, fish) = (strip.meals.len(), strip.hunt.end().fish_left());
    let spec = ButtonSpec::new(
        PlayCommand::ChooseMeal(end),
        Icon::Flag,
        phrase!("strip-end", fish),
    );
    let spec = spec.stacked().chosen(strip.chosen == end);
    ui.button(spec.floating()).wide().padding(UiRect::ZERO);
    if strip.fault == Some(end) {
        fault_badge(ui);
    }
}

#[track_caller]
fn badge(ui: &mut Widget, colour: Colour) -> &mut Widget {
    let badge = ui.row(0.0).absolute().justify(JustifyContent::Center);
    badge.background(colour).rounded(9.0)
}

fn fault_badge(ui: &mut Widget) {
    let cross = badge(ui, palette::CRIMSON).size(20.0, 20.0);
    cross.style(|node| (node.left, node.top) = (px(-3), px(-6)));
    cross.picture(Drawing::Cross, 14.0);
}
