//! Laying out and painting a [`Widget`].

use bevy::prelude::*;

use super::{Widget, WindowShape, theme};
use crate::art::Colour;

impl Widget {
    /// Returns a root that covers the window.
    pub fn whole_window() -> Self {
        let mut root = Self::default();
        root.absolute()
            .width(percent(100))
            .height(percent(100))
            .pickable();
        // In a window shrunk to nothing, boxes would get negative sizes, on which Bevy panics.
        let least = px(WindowShape::SMALLEST.min_element());
        (root.node.min_width, root.node.min_height) = (least, least);
        root
    }

    #[track_caller]
    pub fn row(&mut self, gap: f32) -> &mut Self {
        self.child()
            .flow(FlexDirection::Row, gap)
            .align(AlignItems::Center)
    }

    #[track_caller]
    pub fn column(&mut self, gap: f32) -> &mut Self {
        self.child().flow(FlexDirection::Column, gap)
    }

    /// Adds a row that wraps on to further lines.
    #[track_caller]
    pub fn wrapping(&mut self, gap: f32) -> &mut Self {
        let row = self.child().flow(FlexDirection::Row, gap);
        row.style(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    pub fn style(&mut self, change: impl FnOnce(&mut Node)) -> &mut Self {
        change(&mut self.node);
        self
    }

    pub fn flow(&mut self, direction: FlexDirection, gap: f32) -> &mut Self {
        (self.node.row_gap, self.node.column_gap) = (px(gap), px(gap));
        self.rigid().style(|node| node.flex_direction = direction)
    }

    pub fn align(&mut self, align: AlignItems) -> &mut Self {
        self.style(|node| node.align_items = align)
    }

    pub fn justify(&mut self, justify: JustifyContent) -> &mut Self {
        self.style(|node| node.justify_content = justify)
    }

    pub fn width(&mut self, width: Val) -> &mut Self {
        self.style(|node| node.width = width)
    }

    pub fn height(&mut self, height: Val) -> &mut Self {
        self.style(|node| node.height = height)
    }

    pub fn min_height(&mut self, height: f32) -> &mut Self {
        self.style(|node| node.min_height = px(height))
    }

    pub fn max_width(&mut self, width: Val) -> &mut Self {
        self.style(|node| node.max_width = width)
    }

    pub fn max_height(&mut self, height: Val) -> &mut Self {
        self.style(|node| node.max_height = height)
    }

    /// Lets the widget give up height when its neighbours are short of room.
    pub fn shrinks(&mut self) -> &mut Self {
        self.min_height(0.0).style(|node| node.flex_shrink = 1.0)
    }

    pub fn size(&mut self, width: f32, height: f32) -> &mut Self {
        self.rigid().width(px(width)).height(px(height))
    }

    pub fn margin(&mut self, margin: UiRect) -> &mut Self {
        self.style(|node| node.margin = margin)
    }

    pub fn padding(&mut self, padding: UiRect) -> &mut Self {
        self.style(|node| node.padding = padding)
    }

    /// Keeps the widget's size when its neighbours are short of room.
    pub fn rigid(&mut self) -> &mut Self {
        self.style(|node| node.flex_shrink = 0.0)
    }

    /// Gives the widget a share of the spare room.
    pub fn wide(&mut self) -> &mut Self {
        self.style(|node| node.flex_grow = 1.0)
    }

    /// Gives the widget whatever room its neighbours leave, and no more.
    pub fn grow(&mut self) -> &mut Self {
        self.rest_of_row()
            .min_height(0.0)
            .style(|node| node.min_width = px(0))
    }

    /// Gives text the rest of a row. Text takes a minimum width as its only width, and so cannot
    /// [`grow`](Self::grow).
    pub fn rest_of_row(&mut self) -> &mut Self {
        self.wide()
            .style(|node| (node.flex_shrink, node.flex_basis) = (1.0, px(0)))
    }

    /// Centres the widget in a column. Keep it narrower than the column: layout gives a column that
    /// is exactly as wide as its widest child the height of its text wrapped to zero width.
    pub fn centred(&mut self) -> &mut Self {
        self.style(|node| node.align_self = AlignSelf::Center)
    }

    pub fn absolute(&mut self) -> &mut Self {
        self.style(|node| node.position_type = PositionType::Absolute)
    }

    /// Lays the widget over the whole of its parent.
    pub fn covering(&mut self) -> &mut Self {
        let node = &mut self.absolute().node;
        [node.left, node.right, node.top, node.bottom] = [px(0); 4];
        self
    }

    pub fn clip(&mut self) -> &mut Self {
        self.style(|node| node.overflow = Overflow::clip())
    }

    pub fn pickable(&mut self) -> &mut Self {
        self.once(Pickable::default())
    }

    pub fn background(&mut self, colour: Colour) -> &mut Self {
        self.with(BackgroundColor(theme::paint(colour)))
    }

    pub fn border(&mut self, width: f32, colour: Colour) -> &mut Self {
        self.node.border = UiRect::all(px(width));
        self.with(BorderColor::all(theme::paint(colour)))
    }

    pub fn rounded(&mut self, radius: f32) -> &mut Self {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    /// Makes the widget a rounded box of `colour`.
    pub fn boxed(&mut self, padding: f32, colour: Colour) -> &mut Self {
        self.padding(UiRect::all(px(padding)))
            .background(colour)
            .rounded(theme::RADIUS + padding / 3.0)
    }

    /// Styles the widget as a panel along an edge of the window.
    pub fn docked(&mut self, padding: f32) -> &mut Self {
        self.padding(UiRect::all(px(padding)))
            .background(theme::PANEL)
    }
}
