//! Text fields.

use bevy::prelude::*;
use bevy::text::{EditableText, TextCursorStyle};

use super::{Focusable, Style, theme};
use crate::game::Frame;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, report_typing.in_set(Frame::Play));
}

/// A field, with the text that its owner last heard of.
#[derive(Component)]
pub struct TextField(String);

/// The player has changed a field's text.
#[derive(EntityEvent)]
pub struct Typed {
    pub entity: Entity,
    pub text: String,
}

/// Enter in this field presses the control after it.
#[derive(Component)]
pub(super) struct Submits;

impl TextField {
    pub fn bundle(name: impl Into<String>, text: &str, lines: f32) -> impl Bundle {
        let (font, colour, _, line_height) = Style::BODY.components();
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
        let node = Node {
            width: percent(100),
            border: UiRect::all(px(1)),
            flex_shrink: 0.0,
            ..default()
        };
        (
            TextField(text.to_owned()),
            EditableText {
                visible_lines: Some(lines),
                ..EditableText::new(text)
            },
            (
                font,
                colour,
                line_height,
                TextLayout::linebreak(wrap),
                cursor,
            ),
            theme::boxed(node, theme::MEDIUM, theme::WELL),
            (
                Name::new(name.into()),
                Focusable,
                BorderColor::all(theme::paint(theme::RAISED_HOVER)),
            ),
        )
    }

    /// Replaces the text, without that counting as typing.
    pub fn set(&mut self, editable: &mut EditableText, text: &str) {
        text.clone_into(&mut self.0);
        editable.editor_mut().set_text(text);
        editable.queue_edit(bevy::text::TextEdit::TextEnd(false));
    }

    pub fn text(&self) -> &str {
        &self.0
    }
}

fn report_typing(
    mut fields: Query<(Entity, &EditableText, &mut TextField), Changed<EditableText>>,
    mut commands: Commands,
) {
    for (entity, editable, mut field) in &mut fields {
        let text = editable.value().to_string();
        if text != field.0 {
            field.0.clone_from(&text);
            commands.trigger(Typed { entity, text });
        }
    }
}
