//! A level as a button with its picture.

use std::sync::Arc;

use bevy::prelude::*;

use super::{mode_icon, mode_name};
use crate::art::Drawing;
use crate::game::ui::{ButtonSpec, CardGrid, Thumbnail, Variant, Widget, theme};
use crate::level::{Level, Mode};
use crate::phrase;
use crate::phrase::Phrase;
use crate::store::Record;

const PICTURE: f32 = CardGrid::CARD.x - 2.0 * theme::MEDIUM - 2.0;

/// Adds `button` in the shape of a card.
#[track_caller]
pub fn card(ui: &mut Widget, button: ButtonSpec) -> &mut Widget {
    let card = ui.button(button.variant(Variant::Card)).rounded(14.0);
    card.flow(FlexDirection::Column, theme::SMALL);
    card.width(percent(100))
        .padding(UiRect::all(px(theme::MEDIUM)));
    card.align(AlignItems::Stretch)
        .justify(JustifyContent::Start)
}

pub fn level_card(
    ui: &mut Widget,
    button: ButtonSpec,
    name: Phrase,
    level: &Arc<Level>,
    record: Option<&Record>,
) {
    let (card, mode) = (card(ui, button), level.challenge.mode());
    let picture = card.child().size(PICTURE, PICTURE).centred();
    picture.with(Thumbnail(level.clone()));
    let two_lines = card.column(0.0).clip().max_height(px(40));
    two_lines.strong(name);

    let footer = card.row(theme::SMALL).margin(UiRect::top(Val::Auto));
    footer.picture(Drawing::Icon(mode_icon(mode, level.has_sister())), 14.0);
    footer.small(level_summary(level, record));
    if let Some(medal) = medal_of(record) {
        card.picture(medal, 36.0)
            .absolute()
            .style(|node| (node.top, node.left) = (px(2), px(2)));
    }
}

/// Returns the player's best result in a level, or else its mode or size.
pub fn level_summary(level: &Level, record: Option<&Record>) -> Phrase {
    let mode = level.challenge.mode();
    let name = mode_name(mode, level.has_sister());
    let lead = record.and_then(|record| record.meals.zip(record.sister_meals));
    match record.and_then(|record| record.best) {
        Some(moves) if let Some((meals, hers)) = lead => {
            phrase!("card-best-duel", meals, hers, moves)
        }
        Some(moves) if let Some(meals) = record.and_then(|record| record.meals) => {
            phrase!("card-best-race", meals, moves)
        }
        Some(seconds) => phrase!("card-best", mode = name, seconds),
        None if mode == Mode::Watch => {
            Phrase::verbatim(format!("{}×{}", level.board.rows(), level.board.cols()))
        }
        None => name,
    }
}

/// Returns the medal or the star, if either has been won.
pub fn medal_of(record: Option<&Record>) -> Option<Drawing> {
    let record = record.filter(|record| record.solved)?;
    Some(if record.perfect {
        Drawing::Star
    } else {
        Drawing::Medal
    })
}
