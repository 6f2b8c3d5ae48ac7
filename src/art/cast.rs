//! The faces and looks that the characters are drawn with, and the things they act with.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// The shark's face. Each is a class in every `sharks/stage-N.svg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum SharkFace {
    Calm,
    Bite,
    Happy,
    Call,
    Proud,
    Hungry,
    Puffed,
    Tired,
    Sulky,
    Guilty,
    Queasy,
    Dizzy,
    Puzzled,
    Stung,
}

impl SharkFace {
    /// The faces that the sister has too, in every `sharks/sister-N.svg`.
    pub const SISTERS: [Self; 6] = [
        Self::Calm,
        Self::Bite,
        Self::Happy,
        Self::Proud,
        Self::Hungry,
        Self::Tired,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum MotherFace {
    Calm,
    Happy,
    Proud,
    Stern,
    Worried,
}

/// A fish's face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Mood {
    Calm,
    Scared,
    Stern,
}

/// What the shark wears. Each but the first is a style sheet in `sharks/looks`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Look {
    #[default]
    Plain,
    Sailor,
    Tiger,
    Pirate,
    Blossom,
    Scholar,
    Glow,
    Gold,
    Crown,
}

impl Look {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A thing that a character acts with. Each is a file in `props`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Prop {
    Bolt,
    BrokenHeart,
    Crown,
    Drop,
    Puff,
    Question,
}
