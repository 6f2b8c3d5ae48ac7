//! The editor's actions.

use std::sync::Arc;

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

use super::document::Document;
use super::goals;
use super::leaving::Destination;
use super::palette::symbol_for;
use super::saving::AskToSave;
use super::toolbox::{Carried, TakeSymbol, Tool, Toolbox};
use crate::editing::{Area, Axis, Edit};
use crate::game::board::Cursor;
use crate::game::input::Action;
use crate::game::platform::{clipboard, fresh_seed};
use crate::game::requests::{
    ChooseLevel, Import, Notice, OpenEditor, PlayLevel, Purpose, Share, ShareAs,
};
use crate::game::session::{Session, Source};
use crate::game::state::Screen;
use crate::level::{Level, Problem};
use crate::phrase;
use crate::rules::{Symbol, Tile};

pub(super) fn plugin(app: &mut App) {
    let editing = || in_state(Screen::Editor);
    app.add_observer(choose_tool.run_if(editing()))
        .add_observer(change_level.run_if(editing()))
        .add_observer(use_clipboard.run_if(editing()))
        .add_observer(share.run_if(editing()))
        .add_observer(leave.run_if(editing()));
}

fn choose_tool(
    action: On<Action>,
    (mut tools, mut document): (ResMut<Toolbox>, ResMut<Document>),
    mut commands: Commands,
) {
    if let Some(symbol) = symbol_for(*action, tools.symbol) {
        if document.selection().is_some() {
            document.select(None);
        }
        return commands.trigger(TakeSymbol(symbol));
    }
    let tool = match (*action, tools.tool) {
        (Action::Brush, _) => Tool::Brush,
        (Action::Line, _) => Tool::Line,
        // Choosing the rectangle again switches between outline and filled.
        (Action::Rectangle, old) => Tool::Rectangle {
            filled: old == Tool::Rectangle { filled: false },
        },
        (Action::Fill, _) => Tool::Fill,
        (Action::Picker, _) => Tool::Picker,
        (Action::Select | Action::SelectAll, _) => Tool::Select,
        (Action::Mirror, _) => return tools.symmetry = tools.symmetry.next(),
        _ => return,
    };
    tools.put_down();
    tools.tool = tool;
    if *action == Action::SelectAll {
        let whole = Area::of(&document.draft().board);
        document.select(Some(whole));
    } else if tool != Tool::Select && document.selection().is_some() {
        document.select(None);
    }
}

fn change_level(
    action: On<Action>,
    cursor: Res<Cursor>,
    mut tools: ResMut<Toolbox>,
    mut document: ResMut<Document>,
) {
    let selection = document.selection();
    let edit = match (*action, selection, cursor.cell) {
        (Action::Undo | Action::Redo, ..) => None,
        (Action::FlipAcross, ..) => Some(Edit::Flip(Axis::Horizontal, selection)),
        (Action::FlipOver, ..) => Some(Edit::Flip(Axis::Vertical, selection)),
        (Action::Rotate, ..) => Some(Edit::Rotate(selection)),
        (Action::Scatter, ..) => {
            let area = selection.unwrap_or(Area::of(&document.draft().board));
            Some(Edit::Scatter {
                area,
                seed: fresh_seed(),
            })
        }
        (Action::Erase, Some(area), _) => Some(Edit::Erase(area)),
        (Action::Erase, None, Some(from))
            if goals::naming(document.draft(), from).next().is_some() =>
        {
            Some(Edit::MoveGoals { from, to: None })
        }
        (Action::Erase, None, Some(cell)) => Some(Edit::Paint {
            cells: vec![cell],
            symbol: Symbol::Tile(Tile::Water),
        }),
        _ => return,
    };
    tools.put_down();
    match edit {
        Some(edit) => document.apply(edit),
        None if *action == Action::Undo => document.undo(),
        None => document.redo(),
    };
}

fn use_clipboard(
    action: On<Action>,
    (mut tools, mut document): (ResMut<Toolbox>, ResMut<Document>),
    mut clipboard: ResMut<Clipboard>,
    mut commands: Commands,
) {
    match (*action, document.selection()) {
        (Action::Copy | Action::Cut, Some(area)) => {
            let clip = document.copy(area);
            // It goes on the clipboard too, to tell it later from text copied elsewhere.
            let text = clip.symbols().written().join("\n");
            // With no clipboard the clip can still be pasted here.
            let _ = clipboard.set_text(&text);
            tools.copied = Some((clip, text));
            if *action == Action::Cut {
                document.apply(Edit::Erase(area));
            }
            commands.trigger(Notice::Brief(phrase!("editor-copied")));
        }
        (Action::Copy, None) => commands.trigger(ShareAs::Code),
        (Action::Paste, _) => {
            let outside = clipboard::text(&mut clipboard);
            match tools.copied.clone().filter(|(_, ours)| {
                outside
                    .as_ref()
                    .is_none_or(|text| text.lines().eq(ours.lines()))
            }) {
                Some((clip, _)) => tools.carrying = Some(Carried::Clip(clip)),
                None => commands.trigger(Import::Clipboard(Purpose::Edit)),
            }
        }
        _ => {}
    }
}

fn share(form: On<ShareAs>, document: Res<Document>, mut commands: Commands) {
    if let Some(level) = valid(&document, &mut commands) {
        commands.trigger(Share(level, *form));
    }
}

fn leave(
    action: On<Action>,
    mut tools: ResMut<Toolbox>,
    mut document: ResMut<Document>,
    mut commands: Commands,
) {
    match *action {
        Action::Back if tools.put_down() => {}
        Action::Back if document.selection().is_some() => document.select(None),
        Action::Back => commands.trigger(AskToSave(Destination::Back)),
        Action::New => commands.trigger(OpenEditor::New),
        Action::Open => commands.trigger(ChooseLevel::OwnFile),
        Action::Playtest if let Some(level) = valid(&document, &mut commands) => {
            commands.trigger(PlayLevel(Session::new(
                level,
                Source::Playtest(document.trial()),
            )));
        }
        _ => {}
    }
}

/// The level, or else a notice of why it is not one yet.
fn valid(document: &Document, commands: &mut Commands) -> Option<Arc<Level>> {
    let not_valid = |problem: Problem| phrase!("editor-not-valid", problem = problem.phrase());
    (document.level())
        .map_err(|problem| commands.trigger(Notice::Brief(not_valid(problem))))
        .ok()
}
