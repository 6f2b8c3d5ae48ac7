//! The theme, and the widgets that every screen is built from.

mod control;
mod dialog;
mod field;
mod focus;
mod panel;
mod picture;
mod routing;
mod scroll;
mod stage;
mod toast;
mod tooltip;
mod words;

pub mod theme;

use bevy::prelude::*;

use crate::art::{Colour, Drawing, Icon};
use crate::phrase::Phrase;

pub use control::{Control, Look};
pub use dialog::{CloseModal, Dialog, Modal, open_modal};
pub use field::{TextField, Typed};
pub use focus::{FirstFocus, Focusable, Layer, TakesFocus};
pub use panel::Panel;
pub use picture::{Picture, Thumbnail};
pub use routing::{Captured, Listening};
pub use scroll::Reveal;
pub use stage::{CaptionLine, board_and_caption, zoom_controls};
pub use toast::Notice;
pub use words::{KeyCap, Speech, Style, Words};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        control::plugin,
        dialog::plugin,
        field::plugin,
        focus::plugin,
        picture::plugin,
        routing::plugin,
        scroll::plugin,
        toast::plugin,
        tooltip::plugin,
        words::plugin,
    ));
}

/// The node being filled.
pub type Ui<'w> = ChildSpawnerCommands<'w>;

/// The widgets, as things to add to a node.
pub trait Build {
    fn group(&mut self, bundle: impl Bundle, fill: impl FnOnce(&mut Ui)) -> EntityCommands<'_>;

    fn words(&mut self, style: Style, phrase: Phrase) -> EntityCommands<'_>;

    fn picture(&mut self, drawing: Drawing, side: f32) -> EntityCommands<'_>;

    fn control(&mut self, control: Control) -> EntityCommands<'_>;

    /// A column that takes the room that is left, and scrolls if that is not enough.
    fn scrolling(&mut self, gap: f32, fill: impl FnOnce(&mut Ui));

    /// A white drawing, in `colour`.
    fn symbol(&mut self, drawing: Drawing, side: f32, colour: Colour) -> EntityCommands<'_> {
        let mut symbol = self.picture(drawing, side);
        symbol.insert(ImageNode {
            color: theme::paint(colour),
            ..default()
        });
        symbol
    }

    /// One line in a box of a fixed width, so that columns line up and neighbours stay put.
    fn words_in(
        &mut self,
        width: f32,
        justify_content: JustifyContent,
        style: Style,
        phrase: Phrase,
    ) {
        self.group(
            (
                Node {
                    width: px(width),
                    justify_content,
                    ..theme::row(0.0)
                },
                Pickable::IGNORE,
            ),
            |ui| {
                ui.words(style, phrase).insert(TextLayout::no_wrap());
            },
        );
    }

    /// Pushes what follows to the far end.
    fn spacer(&mut self) {
        self.group(
            Node {
                flex_grow: 1.0,
                ..default()
            },
            |_| {},
        );
    }

    /// A picture or other small thing, with a sentence beside it that wraps.
    fn captioned(&mut self, drawing: Drawing, side: f32, style: Style, phrase: Phrase) {
        self.group(theme::row(theme::MEDIUM), |ui| {
            ui.picture(drawing, side);
            ui.words(style, phrase).insert(theme::rest_of_row());
        });
    }

    /// A sentence that may run to several lines, with an icon in `colour` beside the first.
    fn remark(&mut self, icon: Icon, colour: Colour, style: Style, phrase: Phrase) {
        let row = Node {
            align_items: AlignItems::Start,
            ..theme::row(6.0)
        };
        self.group(row, |ui| {
            ui.symbol(Drawing::Icon(icon), 18.0, colour);
            ui.words(style, phrase).insert(theme::rest_of_row());
        });
    }

    /// A label, and a value between two buttons that change it.
    fn stepper(&mut self, label: Phrase, value: Phrase, less: Control, more: Control) {
        self.group(theme::row(theme::SMALL), |ui| {
            ui.words(Style::BODY, label).insert(theme::rest_of_row());
            ui.control(less.icon(Icon::Minus));
            ui.words_in(60.0, JustifyContent::Center, Style::STRONG, value);
            ui.control(more.icon(Icon::Plus));
        });
    }
}

impl Build for Ui<'_> {
    fn group(&mut self, bundle: impl Bundle, fill: impl FnOnce(&mut Ui)) -> EntityCommands<'_> {
        let mut group = self.spawn(bundle);
        group.with_children(fill);
        group
    }

    fn words(&mut self, style: Style, phrase: Phrase) -> EntityCommands<'_> {
        self.spawn((Words(phrase), style.components()))
    }

    fn picture(&mut self, drawing: Drawing, side: f32) -> EntityCommands<'_> {
        self.spawn((Picture(drawing), theme::square(side)))
    }

    fn control(&mut self, control: Control) -> EntityCommands<'_> {
        control.spawn(self)
    }

    fn scrolling(&mut self, gap: f32, fill: impl FnOnce(&mut Ui)) {
        scroll::spawn(self, gap, fill);
    }
}
