//! The board on screen. It reads the simulation's entities and messages, and never writes them.

mod backdrop;
mod chunks;
mod finale;
mod fish;
mod lens;
mod map;
mod particles;
mod pointer;
mod print;
mod rulers;
mod sheet;
mod swimmers;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;

use super::Frame;
use crate::art::Point;

pub use finale::Finale;
pub use lens::{Framing, Lens, Seen, Viewport};
pub use particles::Burst;
pub use pointer::{BoardPointer, Cursor};
pub use sheet::{Overlays, image_of};

/// Starts drawing the art. This needs none of Bevy's plugins, and is done by the time they are.
pub(super) fn head_start(app: &mut App) {
    app.init_resource::<sheet::NextAtlas>()
        .init_resource::<backdrop::NextBackdrop>();
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Beat>()
        .configure_sets(
            Update,
            (Draw::Actors, Draw::Scene, Draw::Upload)
                .chain()
                .in_set(Frame::Draw),
        )
        .add_plugins(print::plugin)
        .add_plugins((
            backdrop::plugin,
            chunks::plugin,
            finale::plugin,
            fish::plugin,
            lens::plugin,
            map::plugin,
            particles::plugin,
            pointer::plugin,
            rulers::plugin,
            sheet::plugin,
            swimmers::plugin,
        ));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Draw {
    /// The shark moves first, since everything else reacts to where it is.
    Actors,
    Scene,
    /// Stamps become meshes.
    Upload,
}

/// A moment as the player sees it, which is a glide later than the tick that caused it.
#[derive(Message, Clone, Copy, Debug)]
pub enum Beat {
    Bit { at: Point },
    Grew { at: Point },
    Passed { at: Point },
    Called,
    Reunited { at: Point },
}

/// Tells whether the graphics adapter is only the CPU, for which the dearest effects are lightened.
#[derive(SystemParam)]
struct Software<'w>(Option<Res<'w, RenderAdapterInfo>>);

impl Software<'_> {
    fn is_rendering(&self) -> bool {
        self.0
            .as_ref()
            .is_some_and(|adapter| adapter.device_type == wgpu::DeviceType::Cpu)
    }
}

/// What is drawn over what, from the back.
#[derive(Clone, Copy)]
enum Depth {
    Backdrop,
    Frame,
    Map,
    Tiles,
    Light,
    Reefs,
    Under,
    Fish,
    Over,
    Mother,
    Swimmers,
    Particles,
    Rulers,
}

impl Depth {
    fn z(self) -> f32 {
        self as u8 as f32
    }

    fn transform(self) -> Transform {
        Transform::from_xyz(0.0, 0.0, self.z())
    }
}
