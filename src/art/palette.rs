//! The one palette, shared by the board, the interface and exported pictures.

/// Red, green, blue and opacity, in sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    /// Returns this colour with its opacity multiplied by `opacity`.
    pub const fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([
            red,
            green,
            blue,
            (alpha as f32 * opacity.clamp(0.0, 1.0)) as u8,
        ])
    }

    /// Returns the colour `amount` of the way from this one to `other`.
    pub fn towards(self, other: Self, amount: f32) -> Self {
        let mix = |from: u8, to: u8| f32::from(from) + (f32::from(to) - f32::from(from)) * amount;
        Self(std::array::from_fn(|i| {
            mix(self.0[i], other.0[i]).round() as u8
        }))
    }
}

pub const WHITE: Colour = Colour::hex(0xffffff);
pub const BLACK: Colour = Colour::hex(0x000000);
/// The colour of every outline, and of dark text.
pub const INK: Colour = Colour::hex(0x17324d);
pub const NAVY: Colour = Colour::hex(0x12304a);
pub const CREAM: Colour = Colour::hex(0xfff6e3);
pub const SUN: Colour = Colour::hex(0xffcf56);
pub const CORAL: Colour = Colour::hex(0xff7f6b);
pub const EMBER: Colour = Colour::hex(0xff8a3d);
pub const MINT: Colour = Colour::hex(0x7be0a4);
pub const CRIMSON: Colour = Colour::hex(0xa51c3c);
pub const VIOLET: Colour = Colour::hex(0x6a3fc4);
pub const PLUM: Colour = Colour::hex(0x402676);
pub const LILAC: Colour = Colour::hex(0xd5cdf7);
/// The colour of a hunt's trail and meal numbers, chosen to differ from an order's violet flags.
pub const TRAIL: Colour = Colour::hex(0x0f6a86);
/// The sister's colour, and a darker one for her trail and meal numbers.
pub const PINK: Colour = Colour::hex(0xff8fb8);
pub const ROSE: Colour = Colour::hex(0xc92f78);
pub const ROUND_GATE: Colour = Colour::hex(0x3d7bf0);
pub const SQUARE_GATE: Colour = Colour::hex(0xf0622d);
pub const KELP: Colour = Colour::hex(0x1e9455);
pub const STONE: Colour = Colour::hex(0x7d5a52);

pub const SHALLOWS: Colour = Colour::hex(0xa3e6e0);
pub const LAGOON: Colour = Colour::hex(0x6cc8d8);
pub const SEABED: Colour = Colour::hex(0x55b4c8);
pub const DEEP: Colour = Colour::hex(0x3f97c0);
