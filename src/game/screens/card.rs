//! A level as a button with its picture.

use std::sync::Arc;

use bevy::prelude::*;

use crate::art::{Drawing, Icon};
use crate::game::ui::{Build, Control, Look, Style, Thumbnail, Ui, theme};
use crate::level::{Level, Mode};
use crate::phrase;
use crate::phrase::Phrase;
use crate::storage::Record;

const WIDTH: f32 = 160.0;
const PICTURE: f32 = WIDTH - 2.0 * theme::MEDIUM - 2.0;

pub fn mode_icon(mode: Mode) -> Icon {
    match mode {
        Mode::Watch => Icon::Eye,
        Mode::Puzzle => Icon::Puzzle,
        Mode::Race => Icon::Flag,
    }
}

pub fn mode_name(mode: Mode) -> Phrase {
    match mode {
        Mode::Watch => phrase!("mode-watch"),
        Mode::Puzzle => phrase!("mode-puzzle"),
        Mode::Race => phrase!("mode-race"),
    }
}

/// `control` in the shape of a card.
pub(super) fn card(control: Control) -> Control {
    control.look(Look::Card).shaped(|node| {
        *node = Node {
            width: px(WIDTH),
            padding: UiRect::all(px(theme::MEDIUM)),
            border_radius: BorderRadius::all(px(14)),
            ..theme::column(theme::SMALL)
        };
    })
}

pub fn level_card<'a>(
    ui: &'a mut Ui,
    control: Control,
    name: Phrase,
    level: &Arc<Level>,
    record: Option<&Record>,
) -> EntityCommands<'a> {
    let mode = level.challenge.mode();
    let mut card = ui.control(card(control));
    card.with_children(|ui| {
        ui.spawn((Thumbnail::of(level), theme::centred(PICTURE, PICTURE)));
        let two_lines = Node {
            max_height: px(40),
            overflow: Overflow::clip(),
            ..theme::column(0.0)
        };
        ui.group((two_lines, Pickable::IGNORE), |ui| {
            _ = ui.words(Style::STRONG, name)
        });
        let footer = Node {
            margin: UiRect::top(Val::Auto),
            ..theme::row(theme::SMALL)
        };
        ui.group((footer, Pickable::IGNORE), |ui| {
            ui.picture(Drawing::Icon(mode_icon(mode)), 14.0);
            ui.words(
                Style::SMALL,
                match record.and_then(|record| record.best) {
                    Some(seconds) => {
                        phrase!("card-best", mode = mode_name(mode), seconds = seconds)
                    }
                    None if mode == Mode::Watch => {
                        Phrase::verbatim(format!("{}×{}", level.board.rows(), level.board.cols()))
                    }
                    None => mode_name(mode),
                },
            );
        });
        if let Some(record) = record.filter(|record| record.solved) {
            let corner = Node {
                position_type: PositionType::Absolute,
                top: px(2),
                left: px(2),
                ..theme::square(36.0)
            };
            ui.picture(
                if record.perfect {
                    Drawing::Star
                } else {
                    Drawing::Medal
                },
                0.0,
            )
            .insert(corner);
        }
    });
    card
}
