//! The editor's tab for the challenge: its kind, pieces and goals.

use bevy::prelude::*;

use super::hand::{Hand, Load};
use super::verdict::Findings;
use super::workbench::{Workbench, edit_button};
use crate::art::creatures::piece_drawing;
use crate::art::overlay::goal_drawing;
use crate::art::{Icon, palette};
use crate::edit::Edit;
use crate::game::screens::mode_name;
use crate::game::ui::{Build, Control, Dialog, Look, Notice, Style, Ui, theme};
use crate::level::{Draft, MAX_GOALS, MAX_PIECES, Mode, Puzzle};
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::{Cell, Goal, LARGEST_FISH, Piece};
use crate::text::explain;

/// The kind of goal that the next click on the board places.
pub(super) fn kind_in_hand(hand: &Hand) -> Option<Goal> {
    match hand.carrying.as_ref()? {
        Load::Goal(goal) => Some(goal.clone()),
        Load::Order(_) => Some(Goal::EatInOrder(Vec::new())),
        Load::Clip(_) => None,
    }
}

pub(super) fn fill(ui: &mut Ui, draft: &Draft, placing: Option<&Goal>) {
    ui.group(theme::row(theme::SMALL), |ui| {
        for mode in [Mode::Watch, Mode::Puzzle, Mode::Race] {
            ui.control(
                edit_button(Edit::SetMode(mode))
                    .label(mode_name(mode))
                    .chosen(mode == draft.challenge.mode())
                    .wide(),
            );
        }
    });
    match draft.challenge.puzzle() {
        Some(puzzle) => {
            pieces(ui, puzzle);
            goals(ui, puzzle, placing);
        }
        None if draft.challenge.mode() == Mode::Race => {
            _ = ui.words(Style::SMALL, phrase!("how-race"))
        }
        None => _ = ui.words(Style::SMALL, phrase!("challenge-watch")),
    }
}

fn tiny(control: Control) -> Control {
    control.shaped(|node| (node.min_width, node.min_height) = (px(26), px(30)))
}

fn piece_button(ui: &mut Ui, edit: Edit, piece: Piece, tip: Phrase, look: Look, enabled: bool) {
    let control = tiny(
        edit_button(edit)
            .picture(piece_drawing(piece), 24.0)
            .tip(tip)
            .look(look)
            .enabled(enabled),
    );
    ui.control(control.shaped(|node| {
        (node.flex_direction, node.row_gap, node.width) = (FlexDirection::Column, px(0), px(28))
    }))
    .with_children(|ui| {
        if let Piece::Bait(size) = piece {
            ui.words(
                Style::LABEL.coloured(look.ink()),
                Phrase::verbatim(size.to_string()),
            );
        }
    });
}

fn pieces(ui: &mut Ui, puzzle: &Puzzle) {
    ui.words(Style::LABEL, phrase!("challenge-add-piece"));
    ui.group(theme::row(2.0), |ui| {
        for piece in [Piece::Rock]
            .into_iter()
            .chain((1..=LARGEST_FISH).map(Piece::Bait))
        {
            piece_button(
                ui,
                Edit::AddPiece(piece),
                piece,
                explain::piece(piece),
                Look::Plain,
                puzzle.pieces.len() < MAX_PIECES,
            );
        }
    });
    if !puzzle.pieces.is_empty() {
        ui.group(
            theme::boxed(theme::wrapping(2.0), theme::SMALL, theme::WELL),
            |ui| {
                ui.words(Style::SMALL, phrase!("challenge-tray"))
                    .insert(Node {
                        align_self: AlignSelf::Center,
                        margin: UiRect::horizontal(px(4)),
                        ..default()
                    });
                for (index, &piece) in puzzle.pieces.iter().enumerate() {
                    piece_button(
                        ui,
                        Edit::RemovePiece(index),
                        piece,
                        phrase!("challenge-remove"),
                        Look::Quiet,
                        true,
                    );
                }
            },
        );
    }
}

fn goals(ui: &mut Ui, puzzle: &Puzzle, placing: Option<&Goal>) {
    let anywhere = Cell::default();
    let kinds = [
        ("EatAll", Goal::EatAll, phrase!("how-eat-all")),
        ("ReachSize", Goal::ReachSize(0), phrase!("how-reach-size")),
        ("Within", Goal::Within(0), phrase!("how-within")),
        ("Spare", Goal::Spare(anywhere), phrase!("how-spare")),
        (
            "LastMeal",
            Goal::LastMeal(anywhere),
            phrase!("how-last-meal"),
        ),
        (
            "EatInOrder",
            Goal::EatInOrder(Vec::new()),
            phrase!("how-in-order"),
        ),
        ("Visit", Goal::Visit(anywhere), phrase!("how-visit")),
        ("Avoid", Goal::Avoid(anywhere), phrase!("how-avoid")),
    ];
    ui.words(Style::LABEL, phrase!("challenge-add-goal"));
    ui.group(theme::row(2.0), |ui| {
        for (name, kind, tip) in kinds {
            let (drawing, chosen) = (goal_drawing(kind.kind()), placing == Some(&kind));
            let add = Control::new(format!("Goal({name})"), move |world| {
                add_goal(world, kind.clone())
            });
            ui.control(
                tiny(
                    add.picture(drawing, 24.0)
                        .tip(tip)
                        .chosen(chosen)
                        .enabled(puzzle.goals.len() < MAX_GOALS),
                )
                .wide(),
            );
        }
    });
    for (index, goal) in puzzle.goals.iter().enumerate() {
        ui.group(
            theme::boxed(theme::row(theme::SMALL), theme::SMALL, theme::WELL),
            |ui| {
                ui.picture(goal_drawing(goal.kind()), 22.0);
                ui.words(Style::SMALL.coloured(palette::CREAM), explain::goal(goal))
                    .insert(theme::rest_of_row());
                let number = match *goal {
                    Goal::ReachSize(size) => Some(size as usize),
                    Goal::Within(seconds) => Some(seconds),
                    _ => None,
                };
                if let Some(number) = number {
                    ui.control(tiny(
                        change_number(index, goal.clone(), number)
                            .icon(Icon::Edit)
                            .tip(phrase!("challenge-number"))
                            .look(Look::Quiet),
                    ));
                }
                ui.control(tiny(
                    edit_button(Edit::RemoveGoal(index))
                        .icon(Icon::Close)
                        .tip(phrase!("challenge-remove"))
                        .look(Look::Quiet),
                ));
            },
        );
    }
}

/// Goals with a number start just beyond what the unaided hunt does. Goals with a cell wait for a click.
fn add_goal(world: &mut World, kind: Goal) {
    let hunt = world.resource::<Findings>().hunt.as_ref();
    let (size, seconds) = hunt.map_or((2, 10), |hunt| (hunt.end().shark().size, hunt.seconds()));
    let mut hand = world.resource_mut::<Hand>();
    let already = kind_in_hand(&hand).as_ref() == Some(&kind);
    hand.put_down();
    let goal = match kind {
        Goal::EatAll => kind,
        Goal::ReachSize(_) => Goal::ReachSize(size + 1),
        Goal::Within(_) => Goal::Within(seconds.saturating_sub(1).max(1)),
        _ => return hand.carrying = (!already).then_some(Load::Goal(kind)),
    };
    world.resource_mut::<Workbench>().apply(Edit::AddGoal(goal));
}

fn change_number(index: usize, goal: Goal, number: usize) -> Control {
    Control::new(format!("Number({index})"), move |world| {
        let is_size = matches!(goal, Goal::ReachSize(_));
        world.trigger(Dialog::prompt(
            explain::goal(&goal),
            &number.to_string(),
            move |world, text| match text.parse::<u32>() {
                Ok(number) => {
                    let goal = if is_size {
                        Goal::ReachSize(number)
                    } else {
                        Goal::Within(number as usize)
                    };
                    world
                        .resource_mut::<Workbench>()
                        .apply(Edit::SetGoal(index, goal));
                }
                Err(_) => world.trigger(Notice::Problem(phrase!(
                    "challenge-not-a-number",
                    text = text
                ))),
            },
        ));
    })
}
