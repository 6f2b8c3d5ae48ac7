//! A browser lends no fonts, so the site's Korean ones are fetched when some text needs them.

use bevy::prelude::*;
use bevy::text::{EditableText, FontCx};
use fontique::Script;

use super::host;
use crate::art::lettering::{EXTRA_FONT, is_hangul};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, fetch_when_needed);
}

fn fetch_when_needed(
    texts: Query<&Text, Changed<Text>>,
    fields: Query<&EditableText, Changed<EditableText>>,
) {
    let texts = texts.iter().map(|text| text.as_str());
    let typed = fields.iter().map(|field| field.editor().raw_text());
    if texts.chain(typed).any(|text| text.contains(is_hangul)) {
        host::fetch_fonts();
    }
}

pub(super) fn add(
    In(file): In<Vec<u8>>,
    mut context: ResMut<FontCx>,
    mut texts: Query<&mut TextFont>,
) {
    EXTRA_FONT.get_or_init(|| file.clone());
    let families = context.collection.register_fonts(file.into(), None);
    // Signs such as arrows take the script of the words beside them.
    for script in [*b"Hang", *b"Latn"].map(Script::from_bytes) {
        let families = families.iter().map(|(family, _)| *family);
        context.collection.set_fallbacks(script, families);
    }
    texts.iter_mut().for_each(|mut text| text.set_changed());
}
