//! The interface's colours and spacing.

use bevy::prelude::*;

use crate::art::{Colour, palette};

pub const PANEL: Colour = palette::NAVY;
/// The colour of a recessed area in a panel.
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
/// The colour of text on the accent and chosen colours.
pub const DARK: Colour = palette::INK;

pub const SMALL: f32 = 4.0;
pub const MEDIUM: f32 = 8.0;
pub const LARGE: f32 = 12.0;
pub const HUGE: f32 = 20.0;
pub const RADIUS: f32 = 10.0;
/// The least width and height of a button, which suits a finger.
pub const BUTTON: f32 = 44.0;

pub fn paint(Colour([red, green, blue, alpha]): Colour) -> Color {
    Color::srgba_u8(red, green, blue, alpha)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the contrast ratio, as WCAG 2 defines it.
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
                    palette::TRAIL,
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
