//! Surprise me: a few puzzles climbed from the board in hand, to choose from.

use std::sync::Arc;

use bevy::prelude::*;

use crate::art::Icon;
use crate::art::pieces::piece_drawing;
use crate::editing::EditingCommand;
use crate::game::requests::Notice;
use crate::game::state::Screen;
use crate::game::ui::{
    ButtonSpec, CardGrid, CloseModal, FirstFocus, Thumbnail, WaitCommands, open_modal, theme,
};
use crate::game::widgets::card;
use crate::job::{Answer, Job};
use crate::level::Draft;
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::Board;
use crate::solver::{Surprise, remarks};

pub(super) fn search(job: Job, excuse: Phrase, draft: &Draft, commands: &mut Commands) {
    let board = draft.board.clone();
    commands.wait_for_job(
        phrase!("surprise-climbing"),
        job,
        move |answer, commands| match answer {
            Answer::Surprises(found) if !found.is_empty() => offer(&found, &board, commands),
            _ => commands.trigger(Notice::Problem(excuse)),
        },
    );
}

fn offer(found: &[Surprise], before: &Board, commands: &mut Commands) {
    const PICTURE: f32 = CardGrid::CARD.x - 2.0 * theme::MEDIUM;
    open_modal(commands, phrase!("surprise-title"), 730.0, |ui| {
        let ui = ui.scrolling(theme::LARGE);
        ui.body(phrase!("surprise-about")).rigid();
        let row = ui
            .row(theme::MEDIUM)
            .align(AlignItems::Stretch)
            .with(FirstFocus);
        for surprise in found {
            let level = Arc::new(surprise.level.clone());
            let adopt = ButtonSpec::sends(EditingCommand::Adopt(level.clone())).after(CloseModal);
            let slot = row.child().width(px(CardGrid::CARD.x + 6.0));
            let card = card(slot, adopt).border(2.0, theme::RAISED);
            card.child()
                .size(PICTURE, PICTURE)
                .centred()
                .with(Thumbnail(level.clone()));
            let hand = card.wrapping(2.0);
            for &piece in level
                .challenge
                .puzzle()
                .iter()
                .flat_map(|puzzle| &puzzle.pieces)
            {
                hand.picture(piece_drawing(piece), 22.0);
            }
            card.strong(phrase!(
                "surprise-solutions",
                solutions = surprise.solutions
            ));
            card.small(if surprise.deep {
                phrase!("surprise-deep")
            } else {
                phrase!("surprise-shallow")
            });
            card.small(remarks::differences(before, &level.board))
                .colour(theme::TEXT);
        }
        let again = ButtonSpec::sends(EditingCommand::Surprise).after(CloseModal);
        ui.button(again.face(Icon::Wand, phrase!("surprise-again")));
    })
    .insert(DespawnOnExit(Screen::Editor));
}
