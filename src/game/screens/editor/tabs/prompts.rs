//! Asking for a number that a tab has no room to type.

use bevy::prelude::*;

use crate::editing::{Editing, EditingCommand, goals};
use crate::game::screens::editor::current::CurrentEditing;
use crate::game::ui::Dialog;
use crate::phrase;
use crate::text::explain;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask);
}

#[derive(Event, Clone, Copy, PartialEq)]
pub(super) enum AskNumber {
    BoardSize,
    OfGoal(usize),
}

fn ask(request: On<AskNumber>, editing: Res<CurrentEditing>, mut commands: Commands) {
    let draft = editing.document().draft();
    match *request {
        AskNumber::BoardSize => {
            let now = format!("{} x {}", draft.board.rows(), draft.board.cols());
            let prompt = Dialog::prompt(phrase!("board-resize"), &now, EditingCommand::Resize);
            commands.trigger(prompt.says(Editing::size_rule()));
        }
        AskNumber::OfGoal(index) => {
            if let Some(goal) = draft.challenge.goals().get(index)
                && let Some((number, _)) = goals::number(goal)
            {
                let set = move |text| EditingCommand::SetGoalNumber(index, text);
                commands.trigger(Dialog::prompt(
                    explain::goal(goal),
                    &number.to_string(),
                    set,
                ));
            }
        }
    }
}
