//! An HTML input lies over the focused text field. Only that has an input method, and can raise a
//! phone's keyboard.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::text::EditableText;

use super::host;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, cover_focused_field);
}

fn cover_focused_field(
    focus: Res<InputFocus>,
    fields: Query<(&EditableText, &ComputedNode, &UiGlobalTransform)>,
    window: Single<&Window>,
    mut covered: Local<Option<Entity>>,
) {
    let focused = focus.get().filter(|&widget| fields.contains(widget));
    let is_new = std::mem::replace(&mut *covered, focused) != focused;
    match focused.and_then(|field| fields.get(field).ok()) {
        Some((field, node, at)) => {
            let size = node.size() / window.scale_factor();
            let corner = at.translation / window.scale_factor() - size / 2.0;
            host::place_input(corner.x, corner.y, size.x, size.y);
            if is_new {
                host::show_input(field.editor().raw_text(), field.visible_lines > Some(1.0));
            }
        }
        None if is_new => host::hide_input(),
        None => {}
    }
}
