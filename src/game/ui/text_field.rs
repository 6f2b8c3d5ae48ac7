//! Text fields, which take their typing from the input queue.

use std::mem::{Discriminant, discriminant};

use bevy::clipboard::Clipboard;
use bevy::input_focus::tab_navigation::TabIndex;
use bevy::input_focus::{InputFocus, InputFocusSystems};
use bevy::picking::PickingSystems;
use bevy::prelude::*;
use bevy::text::{EditableText, FontCx, LayoutCx, TextCursorStyle, TextEdit};

use super::wait::{WaitCommands, takes_input};
use super::{TextStyle, Widget, theme};
use crate::game::input::{Binding, InputQueue, QueueSystems, QueuedInput};
use crate::game::requests::ReplaceText;
use crate::game::schedule::GameSystems;
use crate::history::{History, Snapshot};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InterruptedComposition>()
        // Before clicks, so that a button sees all that was typed ahead of it.
        .add_systems(
            PreUpdate,
            type_text
                .after(QueueSystems)
                .before(PickingSystems::Hover)
                .run_if(takes_input),
        )
        .add_observer(replace_text)
        .add_systems(Update, follow_description.in_set(GameSystems::Widgets))
        .add_systems(
            PostUpdate,
            keep_composed.before(InputFocusSystems::FocusChangeEvents),
        );
}

/// The player has changed a field's text. A syllable that is still being composed counts.
#[derive(EntityEvent)]
pub struct Typed {
    pub entity: Entity,
    pub text: String,
}

/// Marks a field in which Enter presses the next button.
#[derive(Component)]
pub(super) struct Submits;

/// The text that the field's description says it holds.
#[derive(Component, Clone, PartialEq)]
struct DescribedText(String);

#[derive(Component, Default)]
struct TextHistory {
    history: History<Snapshot<String>>,
    /// The kind of the last change. Changes of one kind in a row are undone together.
    last: Option<ChangeKind>,
}

#[derive(Clone, Copy, PartialEq)]
enum ChangeKind {
    Composing,
    Pasting,
    Edit(Discriminant<TextEdit>),
}

/// What was being composed when its field lost the focus. The input method may still commit it.
#[derive(Resource, Default)]
struct InterruptedComposition(Option<String>);

impl Widget {
    #[track_caller]
    pub fn text_field(&mut self, text: &str, lines: f32) -> &mut Self {
        let wrap = if lines > 1.0 {
            LineBreak::WordOrCharacter
        } else {
            LineBreak::NoWrap
        };
        let cursor = TextCursorStyle {
            color: theme::paint(theme::ACCENT),
            selection_color: theme::paint(theme::RAISED_HOVER),
            unfocused_selection_color: Color::NONE,
            selected_text_color: None,
        };
        let editable = EditableText {
            visible_lines: Some(lines),
            ..EditableText::new(text)
        };
        let field = self.child().rigid().width(percent(100)).pickable();
        field
            .boxed(theme::MEDIUM, theme::WELL)
            .border(1.0, theme::RAISED_HOVER)
            .once((editable, TextLayout::linebreak(wrap), cursor))
            .once((TabIndex(0), TextHistory::default()))
            .font(TextStyle::BODY)
            .with(DescribedText(text.to_owned()))
    }
}

/// Returns whether `input` is one of the few presses that are not typing in a focused field.
pub(super) fn leaves_field(input: &QueuedInput) -> bool {
    use KeyCode::{Enter, Escape, NumpadEnter, Tab};
    matches!(
        input.binding,
        Some(
            Binding::Key(Escape | Tab | Enter | NumpadEnter)
                | Binding::Shift(Tab)
                | Binding::Ctrl('s')
        )
    )
}

fn text_of(field: &EditableText) -> String {
    field.editor().raw_text().to_owned()
}

fn set_text(field: &mut EditableText, text: &str) {
    field.editor_mut().set_text(text);
    field.queue_edit(TextEdit::TextEnd(false));
}

/// Applies queued typing to the focused field, each edit at once, so that the next sees its result.
fn type_text(
    mut queue: ResMut<InputQueue>,
    focus: Res<InputFocus>,
    mut interrupted: ResMut<InterruptedComposition>,
    mut fields: Query<(Entity, &mut EditableText, &mut TextHistory)>,
    mut fonts: ResMut<FontCx>,
    mut layout: ResMut<LayoutCx>,
    mut clipboard: ResMut<Clipboard>,
    mut commands: Commands,
) {
    let Some((entity, mut field, mut undo)) = focus.get().and_then(|it| fields.get_mut(it).ok())
    else {
        while queue
            .pop_front_if(|input| input.binding.is_none())
            .is_some()
        {}
        return;
    };
    while let Some(input) = queue.pop_front_if(|input| !leaves_field(input)) {
        let before = text_of(&field);
        let mut restore = |step: fn(&mut History<_>, &mut String) -> bool| {
            let mut text = before.clone();
            if step(&mut undo.history, &mut text) {
                set_text(&mut field, &text);
            }
        };
        let mut kind = None;
        match (input.binding, input.edit) {
            (Some(Binding::Ctrl('z')), _) => restore(History::undo),
            (Some(Binding::Ctrl('y') | Binding::CtrlShift('z')), _) => restore(History::redo),
            (_, Some(TextEdit::ImeCommit { value }))
                if interrupted.0.take().as_deref() == Some(&value) => {}
            (_, Some(edit @ (TextEdit::ImeCommit { .. } | TextEdit::ImeSetCompose { .. }))) => {
                // Whatever is composed from now on is new.
                interrupted
                    .0
                    .take_if(|_| edit != TextEdit::clear_ime_compose());
                kind = Some(ChangeKind::Composing);
                field.queue_edit(edit);
            }
            // Keys belong to the input method until it has committed.
            _ if field.is_composing() => continue,
            (_, Some(TextEdit::Paste)) => {
                commands.wait_for_clipboard(queue_pasted);
                undo.last = Some(ChangeKind::Pasting);
                break;
            }
            (_, Some(edit)) => {
                kind = Some(ChangeKind::Edit(discriminant(&edit)));
                field.queue_edit(edit);
            }
            (_, None) => continue,
        }
        field.apply_pending_edits(&mut fonts, &mut layout.0, &mut clipboard, |_| true);
        let text = text_of(&field);
        let is_new_kind = std::mem::replace(&mut undo.last, kind) != kind;
        if text != before {
            if kind.is_some() && (is_new_kind || !undo.history.can_undo()) {
                undo.history.record(Snapshot(before));
            }
            commands.trigger(Typed { entity, text });
        }
    }
}

fn replace_text(
    request: On<ReplaceText>,
    focus: Res<InputFocus>,
    mut fields: Query<(Entity, &mut EditableText)>,
    mut commands: Commands,
) {
    if let Some((entity, mut field)) = focus.get().and_then(|it| fields.get_mut(it).ok()) {
        let text = request.0.clone();
        set_text(&mut field, &text);
        commands.trigger(Typed { entity, text });
    }
}

/// Queues pasted text ahead of later keys. Bevy's own paste would block a frame on the clipboard.
fn queue_pasted(text: Option<String>, commands: &mut Commands) {
    let edit = text.map(|text| TextEdit::Insert(text.into()));
    commands.queue(|world: &mut World| {
        world
            .resource_mut::<InputQueue>()
            .push_front(QueuedInput { edit, ..default() });
    });
}

/// Commits what is being composed when a field loses the focus. Bevy would discard it, and in
/// Korean the last syllable is always still being composed.
fn keep_composed(
    mut fields: Query<(Entity, &mut EditableText)>,
    mut focus: ResMut<InputFocus>,
    mut interrupted: ResMut<InterruptedComposition>,
    mut window: Single<&mut Window>,
) {
    for (entity, mut field) in &mut fields {
        if let Some(range) = field.editor().raw_compose().clone()
            && focus.get() != Some(entity)
        {
            let composed = interrupted.0.insert(text_of(&field)[range].to_owned());
            let value = composed.as_str().into();
            field.queue_edit(TextEdit::ImeCommit { value });
            // This makes the input method start afresh. Bevy turns it on again for the next field.
            window.ime_enabled = false;
            focus.set_changed();
        }
    }
}

fn follow_description(
    mut fields: Query<(&DescribedText, &mut EditableText), Changed<DescribedText>>,
) {
    for (DescribedText(text), mut field) in &mut fields {
        if field.editor().raw_text() != text {
            set_text(&mut field, text);
        }
    }
}
