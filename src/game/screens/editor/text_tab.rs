//! The editor's tab for the level's words.

use bevy::prelude::*;

use super::document::Document;
use crate::editing::{Edit, Field};
use crate::game::data::{Persistent, Settings};
use crate::game::ui::{Typed, Widget};
use crate::level::Draft;
use crate::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_typing);
}

#[derive(Component)]
struct Holds(Field);

pub(super) fn describe(ui: &mut Widget, draft: &Draft) {
    for (field, label, text, lines) in [
        (Field::Name, phrase!("text-name"), &draft.name, 1.0),
        (Field::Author, phrase!("text-author"), &draft.author, 1.0),
        (Field::Intro, phrase!("text-intro"), &draft.intro, 3.0),
        (Field::Hint, phrase!("text-hint"), &draft.hint, 3.0),
    ] {
        ui.label(label);
        ui.text_field(text, lines)
            .once((Holds(field), Name::new(format!("{field:?}"))));
    }
}

/// Typing on in one field is one step to undo.
fn take_typing(
    typed: On<Typed>,
    fields: Query<&Holds>,
    mut last: Local<Option<(Entity, u64)>>,
    (mut document, mut settings): (ResMut<Document>, ResMut<Persistent<Settings>>),
) {
    if let Ok(&Holds(field)) = fields.get(typed.entity) {
        if field == Field::Author {
            settings.remember_author(&typed.text);
        }
        let edit = Edit::SetText(field, typed.text.clone());
        match *last == Some((typed.entity, document.revision())) {
            true => document.amend(edit),
            false => document.apply(edit),
        };
        *last = Some((typed.entity, document.revision()));
    }
}
