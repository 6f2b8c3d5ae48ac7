//! Drawings that bend or are too large for the atlas, each with a texture of its own.

use bevy::camera::visibility::NoFrustumCulling;
use bevy::image::ImageSampler;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::sprite_render::AlphaMode2d;

use super::BoardCamera;
use super::drawing::DrawSystems;
use super::material::{BoardMaterial, texture_of};
use super::stamp_mesh::quads;
use crate::art::{Bitmap, Drawing, Ribbon};
use crate::game::platform::{BackgroundTask, Tasks};
use crate::game::ui::theme::paint;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Textures>().add_systems(
        Update,
        (assign_textures, build_meshes)
            .chain()
            .in_set(DrawSystems::Upload),
    );
}

/// A ribbon drawn at its entity's depth, measured in cells or, with no board, in window pixels. A
/// figure keeps its last texture until that of a new drawing is ready.
#[derive(Component, Default, PartialEq)]
#[require(Transform, Visibility::Hidden, NoFrustumCulling)]
pub struct Figure(pub Option<Ribbon>);

/// The figures' textures, by drawing and height in pixels.
#[derive(Resource, Default)]
struct Textures(HashMap<(Drawing, u32), Texture>);

struct Texture {
    task: BackgroundTask<Option<Bitmap>>,
    material: Option<Handle<BoardMaterial>>,
    /// Seconds since a figure last used the texture.
    unused_for: f32,
}

/// Seconds that an unused texture is kept, so that a face is still there at the next bite.
const KEPT_FOR: f32 = 6.0;

/// Rounds a height up to a step, so that zooming does not ask for a new texture in every frame.
fn height_for(pixels: f32) -> u32 {
    const STEP: f32 = 1.3;
    STEP.powf(pixels.clamp(16.0, 1200.0).log(STEP).ceil()) as u32
}

fn assign_textures(
    mut figures: Query<(
        Entity,
        &Figure,
        Option<&MeshMaterial2d<BoardMaterial>>,
        &mut Visibility,
    )>,
    camera: Res<BoardCamera>,
    tasks: Res<Tasks>,
    time: Res<Time>,
    window: Single<&Window>,
    mut textures: ResMut<Textures>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<BoardMaterial>>,
    mut commands: Commands,
) {
    textures.0.retain(|_, texture| {
        if let Some(bitmap) = texture.task.poll().flatten() {
            let image = Image {
                sampler: ImageSampler::linear(),
                ..texture_of(bitmap)
            };
            let (picture, alpha_mode) = (Some(images.add(image)), AlphaMode2d::Blend);
            texture.material = Some(materials.add(BoardMaterial {
                picture,
                alpha_mode,
            }));
        }
        texture.unused_for += time.delta_secs();
        texture.unused_for < KEPT_FOR
    });
    for (entity, Figure(ribbon), current, mut visibility) in &mut figures {
        let Some(&Ribbon { drawing, size, .. }) = ribbon.as_ref() else {
            visibility.set_if_neq(Visibility::Hidden);
            if current.is_some() {
                commands
                    .entity(entity)
                    .remove::<MeshMaterial2d<BoardMaterial>>();
            }
            continue;
        };
        visibility.set_if_neq(Visibility::Inherited);
        let height = height_for(size[1] * camera.scale() * window.scale_factor());
        let texture = textures.0.entry((drawing, height)).or_insert_with(|| {
            let width = (height as f32 * size[0] / size[1]) as u32;
            let task = tasks.spawn(move |_| Bitmap::of_drawing(drawing, width, height, 0));
            Texture {
                task,
                material: None,
                unused_for: 0.0,
            }
        });
        texture.unused_for = 0.0;
        if let Some(material) = &texture.material
            && current.is_none_or(|current| current.0 != *material)
        {
            commands
                .entity(entity)
                .try_insert(MeshMaterial2d(material.clone()));
        }
    }
}

fn build_meshes(
    figures: Query<(Entity, &Figure, Option<&Mesh2d>), Changed<Figure>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    for (entity, Figure(ribbon), handle) in &figures {
        match (ribbon.as_ref().map(mesh_of), handle) {
            // This fails only for a dropped handle, and the entity holds this one.
            (Some(mesh), Some(handle)) => _ = meshes.insert(handle, mesh),
            (Some(mesh), None) => _ = commands.entity(entity).try_insert(Mesh2d(meshes.add(mesh))),
            (None, _) => {}
        }
    }
}

fn mesh_of(ribbon: &Ribbon) -> Mesh {
    let last = (ribbon.ribs.len() - 1) as f32;
    let corner = |rib: usize, end: usize| {
        let [x, y] = ribbon.ribs[rib][end];
        ([x, -y, 0.0], [rib as f32 / last, end as f32])
    };
    let (positions, uvs): (Vec<_>, _) = (1..ribbon.ribs.len())
        .flat_map(|rib| {
            [
                corner(rib - 1, 0),
                corner(rib, 0),
                corner(rib, 1),
                corner(rib - 1, 1),
            ]
        })
        .unzip();
    let colours = vec![paint(ribbon.tint).to_linear().to_f32_array(); positions.len()];
    quads(positions, uvs).with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
}
