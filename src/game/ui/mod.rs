//! The theme, and the widgets that every screen is built from. They know no screen or board.

mod button;
mod card_grid;
mod compound;
mod dialog;
mod focus;
mod modal;
mod panel;
mod picture;
mod routing;
mod scroll;
mod shape;
mod styling;
mod text;
mod text_field;
mod toast;
mod tooltip;
mod touch;
mod wait;
mod widget;

pub mod theme;

use bevy::prelude::*;

pub use button::{ButtonSpec, Select, Variant};
pub use card_grid::CardGrid;
pub use dialog::Dialog;
pub use focus::{FirstFocus, FocusScope, TakesActions, TopScope};
pub use modal::{CloseModal, Lasting, Modal, open_modal};
pub use panel::Panel;
pub use picture::{Thumbnail, image_of};
pub use routing::{BindingCaptured, CapturingBinding};
pub use scroll::Reveal;
pub use shape::WindowShape;
pub use text::{KeyNames, Localized, TextStyle};
pub use text_field::Typed;
pub use toast::{Toast, ToastSlot};
pub use touch::Finger;
pub use wait::{Wait, WaitCommands};
pub use widget::Widget;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        button::plugin,
        card_grid::plugin,
        dialog::plugin,
        focus::plugin,
        modal::plugin,
        picture::plugin,
        routing::plugin,
        scroll::plugin,
        shape::plugin,
        text::plugin,
        text_field::plugin,
        toast::plugin,
        tooltip::plugin,
        touch::plugin,
        wait::plugin,
    ));
}
