//! Lists of stamps, each drawn as one mesh from one atlas.

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

use super::BoardCamera;
use super::atlas::AtlasMaterial;
use super::drawing::{Depth, DrawSystems};
use crate::art::overlay::Overlay;
use crate::art::{Atlas, Colour, Point, Stamp, palette};
use crate::game::ui::theme::paint;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Overlays>()
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((
                StampMesh::default(),
                OverlayLayer::Under,
                Depth::Under.transform(),
            ));
            commands.spawn((
                StampMesh::default(),
                OverlayLayer::Over,
                Depth::Over.transform(),
            ));
        })
        .add_systems(
            Update,
            (gather_overlays, build_meshes)
                .chain()
                .in_set(DrawSystems::Upload),
        );
}

/// Stamps drawn in order, at the depth of the entity's transform.
#[derive(Component, Default, PartialEq, Deref, DerefMut)]
#[require(Transform, Visibility::Hidden, NoFrustumCulling)]
pub struct StampMesh(pub Vec<Stamp>);

/// Marks a [`StampMesh`] that is drawn even when there is no board.
#[derive(Component)]
pub struct Boardless;

/// What the screen wants drawn on the board in this frame. It is emptied as it is drawn.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Overlays(Overlay);

#[derive(Component)]
enum OverlayLayer {
    Under,
    Over,
}

fn gather_overlays(
    mut overlays: ResMut<Overlays>,
    mut layers: Query<(&mut StampMesh, &OverlayLayer)>,
) {
    for (mut stamps, layer) in &mut layers {
        stamps.set_if_neq(StampMesh(std::mem::take(match layer {
            OverlayLayer::Under => &mut overlays.under,
            OverlayLayer::Over => &mut overlays.over,
        })));
    }
}

fn build_meshes(
    mut lists: Query<(
        Entity,
        Ref<StampMesh>,
        Option<&Mesh2d>,
        &mut Visibility,
        Has<Boardless>,
    )>,
    atlas: Res<AtlasMaterial>,
    camera: Res<BoardCamera>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    for (entity, stamps, handle, mut visibility, is_boardless) in &mut lists {
        let shown =
            !stamps.is_empty() && atlas.habitat.is_some() && (is_boardless || camera.is_shown());
        visibility.set_if_neq(if shown {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        if !stamps.is_changed() || stamps.is_empty() {
            continue;
        }
        let mesh = mesh_of(&stamps);
        match handle {
            // This fails only for a dropped handle, and the entity holds this one.
            Some(handle) => _ = meshes.insert(handle, mesh),
            None => {
                let material = MeshMaterial2d(atlas.handle.clone());
                commands
                    .entity(entity)
                    .insert((Mesh2d(meshes.add(mesh)), material));
            }
        }
    }
}

/// Builds a mesh with a quad for each stamp. World units are cells, with `y` flipped to point up.
fn mesh_of(stamps: &[Stamp]) -> Mesh {
    let mut positions = Vec::with_capacity(stamps.len() * 4);
    let mut uvs = Vec::with_capacity(stamps.len() * 4);
    let mut colours = Vec::with_capacity(stamps.len() * 4);
    let mut last: (Colour, [f32; 4]) = (palette::WHITE, [1.0; 4]);
    for stamp in stamps {
        let cutout = Atlas::cutout(stamp.drawing);
        uvs.extend(four_corners(cutout.uvs));
        positions.extend(four_corners(cutout.corners).map(|corner| {
            let [x, y] = stamp.place(corner);
            [x, -y, 0.0]
        }));
        // Converting from sRGB is slow, and nearly every stamp is white or has the last one's tint.
        if stamp.tint != palette::WHITE && stamp.tint != last.0 {
            last = (stamp.tint, paint(stamp.tint).to_linear().to_f32_array());
        }
        colours.extend(
            [if stamp.tint == palette::WHITE {
                [1.0; 4]
            } else {
                last.1
            }; 4],
        );
    }
    quads(positions, uvs).with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
}

fn four_corners([[left, top], [right, bottom]]: [Point; 2]) -> [Point; 4] {
    [[left, top], [right, top], [right, bottom], [left, bottom]]
}

/// Builds a mesh with a quad for every four corners.
pub(super) fn quads(positions: Vec<[f32; 3]>, uvs: Vec<[f32; 2]>) -> Mesh {
    let indices =
        (0..positions.len() as u32 / 4).flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|i| quad * 4 + i));
    Mesh::new(
        PrimitiveTopology::TriangleList,
        RenderAssetUsages::RENDER_WORLD,
    )
    .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
    .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
    .with_inserted_indices(Indices::U32(indices.collect()))
}
