//! The language that the game is speaking.

use bevy::prelude::*;

use crate::text::Language;

#[derive(Resource, Clone, Copy, Deref)]
pub struct Locale(pub &'static Language);

impl Default for Locale {
    fn default() -> Self {
        Self(Language::english())
    }
}
