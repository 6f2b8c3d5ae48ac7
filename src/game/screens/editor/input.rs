//! What keys, buttons and the pointer mean in the editor.

use bevy::prelude::*;

use super::current::CurrentEditing;
use super::dialogs;
use super::palette::symbol_for;
use crate::editing::edits::Axis;
use crate::editing::{Destination, EditingCommand, Tool};
use crate::game::board::{BoardPointer, Cursor};
use crate::game::input::Action;
use crate::game::requests::ChooseLevel;
use crate::game::schedule::GameSystems;
use crate::game::state::Screen;
use crate::game::ui::WaitCommands;

pub(super) fn plugin(app: &mut App) {
    let editing = || in_state(Screen::Editor);
    app.add_systems(
        Update,
        drag_by_keys
            .in_set(GameSystems::Logic)
            .run_if(editing().and_then(resource_changed::<Cursor>)),
    )
    .add_observer(act.run_if(editing()))
    .add_observer(point.run_if(editing()));
}

fn act(
    action: On<Action>,
    editing: Res<CurrentEditing>,
    cursor: Res<Cursor>,
    mut commands: Commands,
) {
    match *action {
        Action::More => commands.trigger(dialogs::menu(editing.document())),
        Action::Open => commands.trigger(ChooseLevel::OwnFile),
        Action::Paste => commands
            .wait_for_clipboard(|text, commands| commands.trigger(EditingCommand::Paste(text))),
        _ if let Some(symbol) = symbol_for(*action, editing.tools().symbol) => {
            commands.trigger(EditingCommand::TakeSymbol(symbol));
        }
        _ if let Some(command) = command_for(*action, &cursor) => commands.trigger(command),
        _ => {}
    }
}

fn command_for(action: Action, cursor: &Cursor) -> Option<EditingCommand> {
    use EditingCommand::TakeTool;
    Some(match action {
        Action::Brush => TakeTool(Tool::Brush),
        Action::Line => TakeTool(Tool::Line),
        Action::Rectangle => TakeTool(Tool::Rectangle { filled: false }),
        Action::Fill => TakeTool(Tool::Fill),
        Action::Picker => TakeTool(Tool::Picker),
        Action::Select => TakeTool(Tool::Select),
        Action::SelectAll => EditingCommand::SelectAll,
        Action::Mirror => EditingCommand::NextSymmetry,
        Action::Confirm => EditingCommand::Use(cursor.cell?),
        Action::Erase => EditingCommand::Erase(cursor.cell),
        Action::FlipAcross => EditingCommand::Flip(Axis::Horizontal),
        Action::FlipOver => EditingCommand::Flip(Axis::Vertical),
        Action::Rotate => EditingCommand::Rotate,
        Action::Scatter => EditingCommand::Scatter,
        Action::Undo => EditingCommand::Undo,
        Action::Redo => EditingCommand::Redo,
        Action::Copy => EditingCommand::Copy,
        Action::Cut => EditingCommand::Cut,
        Action::Playtest => EditingCommand::Playtest,
        Action::Save => EditingCommand::Save(None),
        Action::SaveAs => EditingCommand::SaveAs,
        Action::New => EditingCommand::Go(Destination::New(None)),
        Action::Back => EditingCommand::Back,
        _ => return None,
    })
}

fn point(pointer: On<BoardPointer>, mut commands: Commands) {
    commands.trigger(match *pointer {
        BoardPointer::Press(cell, button) => EditingCommand::Press {
            cell,
            erasing: button == PointerButton::Secondary,
        },
        BoardPointer::Drag(cell) => EditingCommand::Drag(cell),
        BoardPointer::Release(_) => EditingCommand::LetGo,
        BoardPointer::Cancel => EditingCommand::CancelDrag,
    });
}

fn drag_by_keys(cursor: Res<Cursor>, mut commands: Commands) {
    if let Some(cell) = cursor.cell.filter(|_| cursor.by_keys) {
        commands.trigger(EditingCommand::Drag(cell));
    }
}
