//! The end of the campaign.

use bevy::prelude::*;

use super::{Browse, Menu};
use crate::art::{Drawing, Icon, SharkFace};
use crate::game::editor::OpenEditor;
use crate::game::kept::Kept;
use crate::game::shelves::{Shelves, Tally};
use crate::game::ui::{Control, Dialog, Look};
use crate::game::view::Burst;
use crate::phrase;
use crate::storage::Progress;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show);
}

#[derive(Event, Clone, Debug)]
pub struct Ending;

fn show(
    _: On<Ending>,
    shelves: Res<Shelves>,
    progress: Res<Kept<Progress>>,
    mut commands: Commands,
) {
    let tally = Tally::of(shelves.campaign(), &progress);
    commands.trigger(Burst::Confetti);
    commands.trigger(
        Dialog::new(phrase!("ending-title"))
            .pictures([
                Drawing::WholeShark(Drawing::STAGES, SharkFace::Happy),
                Drawing::Heart,
                Drawing::WholeMother,
            ])
            .says(phrase!("ending-story"))
            .says(phrase!(
                "ending-tally",
                solved = tally.solved,
                perfect = tally.perfect,
                levels = tally.challenges
            ))
            .choice(Menu::Endless.control().look(Look::Primary))
            .choice(
                Control::sends(OpenEditor::Resume)
                    .icon(Icon::Edit)
                    .label(phrase!("title-editor")),
            )
            .choice(
                Control::sends(Browse::Last)
                    .icon(Icon::Puzzle)
                    .label(phrase!("levels-title")),
            ),
    );
}
