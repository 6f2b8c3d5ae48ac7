//! The end of the campaign.

use bevy::prelude::*;

use crate::art::{Drawing, Icon, SharkFace};
use crate::game::board::Burst;
use crate::game::data::{LevelLibrary, MarkCount, Persistent};
use crate::game::requests::{Browse, OpenEditor, OpenMenu};
use crate::game::ui::{ButtonSpec, Dialog};
use crate::game::widgets::menu_button;
use crate::phrase;
use crate::storage::Progress;

pub(super) fn open(
    library: Res<LevelLibrary>,
    progress: Res<Persistent<Progress>>,
    mut commands: Commands,
) {
    let marks = MarkCount::of(library.campaign(), &progress);
    let (solved, perfect, levels) = (marks.solved, marks.perfect, marks.challenges);
    let shark = Drawing::WholeShark(Drawing::STAGES, SharkFace::Happy);
    commands.trigger(Burst::Confetti);
    let mut ending = Dialog::new(phrase!("ending-title"))
        .pictures([shark, Drawing::Heart, Drawing::WholeMother])
        .says(phrase!("ending-story"))
        .says(phrase!("ending-tally", solved, perfect, levels));
    if marks.side > 0 {
        ending = ending.says(phrase!(
            "ending-side",
            solved = marks.side_solved,
            levels = marks.side
        ));
    }
    commands.trigger(
        ending
            .choice(menu_button(OpenMenu::Endless).primary())
            .choice(ButtonSpec::new(
                OpenEditor::Resume,
                Icon::Edit,
                phrase!("title-editor"),
            ))
            .choice(ButtonSpec::new(
                Browse::Last,
                Icon::Puzzle,
                phrase!("levels-title"),
            )),
    );
}
