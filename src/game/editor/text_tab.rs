//! The editor's tab for the level's words.

use bevy::prelude::*;
use bevy::text::EditableText;

use super::workbench::Workbench;
use crate::edit::{Edit, Field};
use crate::game::Frame;
use crate::game::ui::{Build, Style, TextField, Typed, Ui};
use crate::level::Draft;
use crate::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        follow_undo
            .in_set(Frame::Interface)
            .run_if(resource_changed::<Workbench>),
    )
    .add_observer(take_typing);
}

#[derive(Component, Clone, Copy)]
struct Holds(Field);

fn text(draft: &Draft, field: Field) -> &str {
    match field {
        Field::Name => &draft.name,
        Field::Author => &draft.author,
        Field::Intro => &draft.intro,
        Field::Hint => &draft.hint,
    }
}

pub(super) fn fill(ui: &mut Ui, draft: &Draft) {
    let fields = [
        (Field::Name, phrase!("text-name"), 1.0),
        (Field::Author, phrase!("text-author"), 1.0),
        (Field::Intro, phrase!("text-intro"), 3.0),
        (Field::Hint, phrase!("text-hint"), 3.0),
    ];
    for (field, label, lines) in fields {
        ui.words(Style::LABEL, label);
        ui.spawn((
            Holds(field),
            TextField::bundle(format!("Field({field:?})"), text(draft, field), lines),
        ));
    }
}

/// Typing on in one field is one step to undo.
fn take_typing(
    typed: On<Typed>,
    fields: Query<&Holds>,
    mut last: Local<Option<(Entity, u64)>>,
    mut bench: ResMut<Workbench>,
) {
    let Ok(&Holds(field)) = fields.get(typed.entity) else {
        return;
    };
    let edit = Edit::SetText(field, typed.text.clone());
    if *last == Some((typed.entity, bench.revision())) {
        bench.amend(edit);
    } else {
        bench.apply(edit);
    }
    *last = Some((typed.entity, bench.revision()));
}

fn follow_undo(
    mut fields: Query<(&Holds, &mut TextField, &mut EditableText)>,
    bench: Res<Workbench>,
) {
    for (&Holds(field), mut widget, mut editable) in &mut fields {
        if widget.text() != text(bench.draft(), field) {
            widget.set(&mut editable, text(bench.draft(), field));
        }
    }
}
