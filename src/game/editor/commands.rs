//! The editor's actions that change the level or the tool.

use std::sync::Arc;

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

use super::hand::{Hand, Load, Tool};
use super::palette::MARKS;
use super::workbench::Workbench;
use crate::edit::{Area, Axis, Edit};
use crate::game::exchange::{self, Form, Share};
use crate::game::input::Action;
use crate::game::play::{Session, Source};
use crate::game::screens::Screen;
use crate::game::ui::Notice;
use crate::game::view::Cursor;
use crate::game::{Purpose, fresh_seed};
use crate::level::{Level, Problem};
use crate::phrase;
use crate::rules::{Mark, Tile};

pub(super) fn plugin(app: &mut App) {
    let editing = || in_state(Screen::Editor);
    app.add_observer(choose_tool.run_if(editing()))
        .add_observer(change_level.run_if(editing()))
        .add_observer(use_clipboard.run_if(editing()))
        .add_observer(playtest.run_if(editing()));
}

fn choose_tool(action: On<Action>, mut hand: ResMut<Hand>, mut bench: ResMut<Workbench>) {
    let mark = MARKS
        .into_iter()
        .find(|&(key, _)| key == *action)
        .map(|(_, mark)| mark);
    let tool = match (*action, hand.tool) {
        (Action::Brush, _) => Tool::Brush,
        (Action::Line, _) => Tool::Line,
        // Choosing the rectangle again switches between outline and filled.
        (Action::Rectangle, old) => Tool::Rectangle {
            filled: old == Tool::Rectangle { filled: false },
        },
        (Action::Fill, _) => Tool::Fill,
        (Action::Picker, _) => Tool::Picker,
        (Action::Select | Action::SelectAll, _) => Tool::Select,
        (_, Tool::Picker | Tool::Select) if mark.is_some() => Tool::Brush,
        (_, old) if mark.is_some() => old,
        _ => return,
    };
    hand.put_down();
    (hand.tool, hand.mark) = (tool, mark.unwrap_or(hand.mark));
    if *action == Action::SelectAll {
        let whole = Area::of(&bench.draft().board);
        bench.select(Some(whole));
    } else if tool != Tool::Select && bench.selection().is_some() {
        bench.select(None);
    }
}

fn change_level(
    action: On<Action>,
    cursor: Res<Cursor>,
    mut hand: ResMut<Hand>,
    mut bench: ResMut<Workbench>,
) {
    let selection = bench.selection();
    let edit = match (*action, selection, cursor.cell) {
        (Action::Undo | Action::Redo, ..) => None,
        (Action::FlipAcross, ..) => Some(Edit::Flip(Axis::Horizontal, selection)),
        (Action::FlipOver, ..) => Some(Edit::Flip(Axis::Vertical, selection)),
        (Action::Rotate, ..) => Some(Edit::Rotate(selection)),
        (Action::Scatter, ..) => {
            let area = selection.unwrap_or(Area::of(&bench.draft().board));
            Some(Edit::Scatter {
                area,
                seed: fresh_seed(),
            })
        }
        (Action::Erase, Some(area), _) => Some(Edit::Erase(area)),
        (Action::Erase, None, Some(cell)) => Some(Edit::Paint {
            cells: vec![cell],
            mark: Mark::Tile(Tile::Water),
        }),
        _ => return,
    };
    hand.put_down();
    match edit {
        Some(edit) => bench.apply(edit),
        None if *action == Action::Undo => bench.undo(),
        None => bench.redo(),
    };
}

fn use_clipboard(
    action: On<Action>,
    (mut hand, mut bench, mut clipboard): (ResMut<Hand>, ResMut<Workbench>, ResMut<Clipboard>),
    mut commands: Commands,
) {
    match (*action, bench.selection()) {
        (Action::Copy | Action::Cut, Some(area)) => {
            let clip = bench.copy(area);
            // It goes on the clipboard too, to tell it later from text copied elsewhere.
            let text = clip.marks().written().join("\n");
            // With no clipboard the clip can still be pasted here.
            let _ = clipboard.set_text(&text);
            hand.copied = Some((clip, text));
            if *action == Action::Cut {
                bench.apply(Edit::Erase(area));
            }
            commands.trigger(Notice::Brief(phrase!("editor-copied")));
        }
        (Action::Copy, None) => {
            if let Some(level) = valid(&bench, &mut commands) {
                commands.trigger(Share(level, Form::Code));
            }
        }
        (Action::Paste, _) => {
            let outside = exchange::clipboard_text(&mut clipboard);
            match hand.copied.clone().filter(|(_, ours)| {
                outside
                    .as_ref()
                    .is_none_or(|text| text.lines().eq(ours.lines()))
            }) {
                Some((clip, _)) => hand.carrying = Some(Load::Clip(clip)),
                None => exchange::bring_pasted(&mut commands, outside, Purpose::Edit),
            }
        }
        _ => {}
    }
}

fn playtest(action: On<Action>, bench: Res<Workbench>, mut commands: Commands) {
    if *action == Action::Playtest
        && let Some(level) = valid(&bench, &mut commands)
    {
        commands.trigger(Session::new(level, Source::Playtest));
    }
}

/// The level, or else a notice of why it is not one yet.
fn valid(bench: &Workbench, commands: &mut Commands) -> Option<Arc<Level>> {
    let not_valid = |problem: Problem| phrase!("editor-not-valid", problem = problem.phrase());
    (bench.level())
        .map_err(|problem| commands.trigger(Notice::Brief(not_valid(problem))))
        .ok()
}
