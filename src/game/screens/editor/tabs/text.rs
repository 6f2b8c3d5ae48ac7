//! The editor's tab for the level's words.

use bevy::prelude::*;

use crate::editing::EditingCommand;
use crate::editing::edits::Field;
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
        let name = Name::new(label.id.clone());
        ui.label(label);
        ui.text_field(text, lines).once((Holds(field), name));
    }
}

fn take_typing(typed: On<Typed>, fields: Query<&Holds>, mut commands: Commands) {
    if let Ok(&Holds(field)) = fields.get(typed.entity) {
        commands.trigger(EditingCommand::Type(field, typed.text.clone()));
    }
}
