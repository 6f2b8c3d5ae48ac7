//! The board on screen, and its sound. This module reads the simulation, and never writes it.

mod atlas;
mod backdrop;
mod camera;
mod camera_input;
mod chunks;
mod cursor;
mod drawing;
mod figure;
mod finale;
mod fish;
mod growth;
mod life;
mod loading;
mod map;
mod material;
mod motion;
mod particles;
mod passages;
mod pointer;
mod rulers;
mod sharks;
mod sound;
mod stamp_mesh;
mod view;

use bevy::prelude::*;

pub use camera::{BoardCamera, Framing};
pub use cursor::Cursor;
pub use drawing::Depth;
pub use figure::Figure;
pub use finale::Finale;
pub use loading::LoadingCover;
pub use motion::SharkMotion;
pub use particles::Burst;
pub use pointer::BoardPointer;
pub use stamp_mesh::{Boardless, Overlays, StampMesh};
pub use view::{BoardStyle, BoardView, Viewport};

/// Starts drawing the art. This needs none of Bevy's plugins, and is done by the time they load.
pub(super) fn start_drawing_art(app: &mut App) {
    app.init_resource::<atlas::NextAtlas>()
        .init_resource::<backdrop::NextBackdrop>();
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        drawing::plugin,
        material::plugin,
        atlas::plugin,
        stamp_mesh::plugin,
        figure::plugin,
    ))
    .add_plugins((
        camera::plugin,
        camera_input::plugin,
        cursor::plugin,
        pointer::plugin,
    ))
    .add_plugins((
        backdrop::plugin,
        life::plugin,
        chunks::plugin,
        passages::plugin,
        map::plugin,
        rulers::plugin,
    ))
    .add_plugins((
        fish::plugin,
        motion::plugin,
        sharks::plugin,
        growth::plugin,
        finale::plugin,
    ))
    .add_plugins((loading::plugin, particles::plugin, sound::plugin))
    .add_observer(reset_board_view);
}

/// Resets the camera, cursor and finale, so that a screen keeps nothing of the last one's.
fn reset_board_view(
    _: On<Add, Viewport>,
    mut camera: ResMut<BoardCamera>,
    mut cursor: ResMut<Cursor>,
    mut finale: ResMut<Finale>,
) {
    camera.reset_framing();
    *cursor = default();
    *finale = default();
}
