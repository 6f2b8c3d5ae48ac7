//! The order that the board is drawn in, within a frame and from back to front.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;

use crate::game::schedule::GameSystems;

pub(super) fn plugin(app: &mut App) {
    use DrawSystems::*;
    app.configure_sets(
        Update,
        (Actors, Scene, Upload).chain().in_set(GameSystems::Draw),
    );
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum DrawSystems {
    /// The shark moves first, since everything else reacts to where it is.
    Actors,
    Scene,
    /// Stamps become meshes.
    Upload,
}

/// Tells whether the graphics adapter is the CPU, for which the costliest effects are reduced.
#[derive(SystemParam)]
pub(super) struct SoftwareRendering<'w>(Option<Res<'w, RenderAdapterInfo>>);

impl SoftwareRendering<'_> {
    pub fn is_on(&self) -> bool {
        self.0
            .as_ref()
            .is_some_and(|adapter| adapter.device_type == wgpu::DeviceType::Cpu)
    }
}

/// The layers of the board, from back to front.
#[derive(Clone, Copy)]
pub enum Depth {
    Backdrop,
    Life,
    Rim,
    Map,
    Tiles,
    Light,
    Wave,
    Reefs,
    Passages,
    Plate,
    Route,
    Under,
    Mother,
    Ghost,
    Sister,
    /// The shark lies under the fish and their badges, so that its body hides none.
    Shark,
    /// The fish that is going into the jaws.
    Meal,
    Fish,
    Over,
    Halo,
    /// The hunters' layers when the board is zoomed out, and they would be lost under the fish.
    SisterAbove,
    SharkAbove,
    Props,
    Particles,
    Rulers,
}

impl Depth {
    pub fn z(self) -> f32 {
        self as u8 as f32
    }

    pub fn transform(self) -> Transform {
        Transform::from_xyz(0.0, 0.0, self.z())
    }
}
