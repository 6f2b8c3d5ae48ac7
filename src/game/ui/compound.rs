//! Small groups of widgets that many panels use.

use bevy::prelude::*;

use super::{ButtonSpec, TextStyle, Widget, theme};
use crate::art::{Colour, Drawing, Icon};
use crate::phrase::Phrase;

impl Widget {
    /// Adds one line of text in a box of fixed width, so that columns line up and stay put.
    #[track_caller]
    pub fn text_in(&mut self, width: f32, style: TextStyle, phrase: Phrase) -> &mut Self {
        let cell = self
            .row(0.0)
            .width(px(width))
            .justify(JustifyContent::Center);
        cell.text(style, phrase).once(TextLayout::no_wrap());
        cell
    }

    /// Adds a picture, with a sentence beside it that wraps.
    #[track_caller]
    pub fn captioned(&mut self, drawing: Drawing, side: f32, style: TextStyle, phrase: Phrase) {
        let row = self.row(theme::MEDIUM);
        row.picture(drawing, side);
        row.text(style, phrase).rest_of_row();
    }

    /// Adds a sentence that may run to several lines, with an icon in `colour` beside the first.
    #[track_caller]
    pub fn remark(
        &mut self,
        icon: Icon,
        colour: Colour,
        style: TextStyle,
        phrase: Phrase,
    ) -> &mut Self {
        let row = self.row(6.0).align(AlignItems::Start);
        row.tinted_picture(Drawing::Icon(icon), 18.0, colour);
        row.text(style, phrase).rest_of_row();
        row
    }

    /// Adds buttons that share out the row.
    pub fn wide_buttons(&mut self, buttons: impl IntoIterator<Item = ButtonSpec>) {
        buttons
            .into_iter()
            .for_each(|it| _ = self.button(it).wide());
    }

    /// Adds a column in a box of `colour`.
    #[track_caller]
    pub fn section(&mut self, gap: f32, colour: Colour) -> &mut Self {
        self.column(gap).boxed(theme::MEDIUM, colour)
    }

    /// Adds a row that starts with a label, and returns it for the labelled controls to go in.
    #[track_caller]
    pub fn labelled_row(&mut self, label: Phrase) -> &mut Self {
        let row = self.row(theme::SMALL);
        row.body(label).rest_of_row();
        row
    }

    /// Adds a label, and a value between two buttons that change it.
    #[track_caller]
    pub fn stepper(&mut self, label: Phrase, value: Phrase, [less, more]: [ButtonSpec; 2]) {
        let less = less.named(format!("{}-less", label.id));
        let more = more.named(format!("{}-more", label.id));
        let row = self.labelled_row(label);
        row.button(less.icon(Icon::Minus));
        let cell = row.text_in(60.0, TextStyle::STRONG, value);
        cell.style(|node| (node.width, node.min_width) = (Val::Auto, px(60)));
        row.button(more.icon(Icon::Plus));
    }
}
