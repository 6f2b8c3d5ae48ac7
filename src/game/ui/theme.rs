//! The interface's colours, spacing and boxes.

use bevy::prelude::*;

use crate::art::{Colour, palette};

pub const PANEL: Colour = palette::NAVY;
/// A hollow in a panel.
pub const WELL: Colour = Colour::hex(0x0b2136);
pub const RAISED: Colour = Colour::hex(0x224b6d);
pub const RAISED_HOVER: Colour = Colour::hex(0x2c5c84);
pub const ACCENT: Colour = palette::SUN;
pub const ACCENT_HOVER: Colour = Colour::hex(0xffe08f);
pub const CHOSEN: Colour = palette::MINT;
pub const CHOSEN_HOVER: Colour = Colour::hex(0xa5eec2);
pub const TEXT: Colour = palette::CREAM;
pub const DIM: Colour = Colour::hex(0xc0dbe8);
pub const ALARM: Colour = Colour::hex(0xffb3a6);
/// Text on the accent and chosen colours.
pub const DARK: Colour = palette::INK;

pub const SMALL: f32 = 4.0;
pub const MEDIUM: f32 = 8.0;
pub const LARGE: f32 = 12.0;
pub const HUGE: f32 = 20.0;
pub const RADIUS: f32 = 10.0;
/// The height of a button.
pub const CONTROL: f32 = 36.0;

/// Every screen is laid out to fit this. The interface scale is held down to keep it in the window.
pub const SMALLEST: Vec2 = Vec2::new(780.0, 540.0);

pub fn paint(Colour([red, green, blue, alpha]): Colour) -> Color {
    Color::srgba_u8(red, green, blue, alpha)
}

pub fn fill(colour: Colour) -> BackgroundColor {
    BackgroundColor(paint(colour))
}

pub fn row(gap: f32) -> Node {
    Node {
        align_items: AlignItems::Center,
        column_gap: px(gap),
        row_gap: px(gap),
        flex_shrink: 0.0,
        ..default()
    }
}

/// A row that goes on to further lines.
pub fn wrapping(gap: f32) -> Node {
    Node {
        flex_wrap: FlexWrap::Wrap,
        align_items: AlignItems::Stretch,
        ..row(gap)
    }
}

pub fn column(gap: f32) -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        row_gap: px(gap),
        flex_shrink: 0.0,
        ..default()
    }
}

/// `node`, taking whatever room its neighbours leave and no more.
pub fn growing(node: Node) -> Node {
    Node {
        flex_grow: 1.0,
        flex_shrink: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        min_height: px(0),
        ..node
    }
}

/// For text, which takes a least width as its only width, and so cannot use [`growing`].
pub fn rest_of_row() -> Node {
    Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        ..default()
    }
}

pub fn square(side: f32) -> Node {
    Node {
        width: px(side),
        height: px(side),
        flex_shrink: 0.0,
        ..default()
    }
}

/// A picture in the middle of a column. Keep it narrower than the column: layout takes a column
/// that is exactly as wide as its widest child to need the height of its text wrapped to nothing.
pub fn centred(width: f32, height: f32) -> Node {
    Node {
        height: px(height),
        align_self: AlignSelf::Center,
        ..square(width)
    }
}

pub fn whole_window(node: Node) -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        // In a window shrunk to nothing, boxes would get negative sizes, on which Bevy panics.
        min_width: px(SMALLEST.x),
        min_height: px(SMALLEST.y),
        ..node
    }
}

/// `node` as a rounded box of `colour`.
pub fn boxed(node: Node, padding: f32, colour: Colour) -> (Node, BackgroundColor) {
    let node = Node {
        padding: UiRect::all(px(padding)),
        border_radius: BorderRadius::all(px(RADIUS + padding / 3.0)),
        ..node
    };
    (node, fill(colour))
}

/// `node` as a panel along an edge of the window.
pub fn docked(node: Node, padding: f32) -> (Node, BackgroundColor) {
    (
        Node {
            padding: UiRect::all(px(padding)),
            ..node
        },
        fill(PANEL),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As WCAG 2 defines it.
    fn contrast(a: Colour, b: Colour) -> f32 {
        let [a, b] = [a, b].map(|colour| paint(colour).to_linear().luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn all_text_has_a_contrast_of_at_least_four_and_a_half() {
        let pairs: [(&[Colour], &[Colour]); 4] = [
            (&[TEXT, DIM, ACCENT], &[PANEL, WELL, RAISED, RAISED_HOVER]),
            (&[ALARM, CHOSEN], &[PANEL, WELL, RAISED]),
            (
                &[DARK],
                &[ACCENT, ACCENT_HOVER, CHOSEN, CHOSEN_HOVER, palette::CREAM],
            ),
            (
                &[palette::WHITE],
                &[
                    palette::CRIMSON,
                    palette::VIOLET,
                    palette::CURRENT,
                    palette::INK,
                ],
            ),
        ];
        for (inks, grounds) in pairs {
            for (&ink, &ground) in inks
                .iter()
                .flat_map(|ink| grounds.iter().map(move |ground| (ink, ground)))
            {
                assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
            }
        }
        assert!(contrast(RAISED, PANEL) < 4.5, "the measure can fail");
    }
}
