//! Lists of stamps, each drawn as one mesh from one atlas.

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::image::{ImageFilterMode, ImageSampler};
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::sprite_render::AlphaMode2d;
use bevy::window::PrimaryWindow;

use super::print::{Print, plate};
use super::{Depth, Draw, Lens, Software};
use crate::art::overlay::Overlay;
use crate::art::{Atlas, Bitmap, Colour, Stamp, palette};
use crate::game::job::{self, Job};
use crate::game::rest::Waker;
use crate::game::ui::theme::paint;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stationery>()
        .init_resource::<Overlays>()
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((
                Sheet::default(),
                OverlayLayer::Under,
                Depth::Under.transform(),
            ));
            commands.spawn((
                Sheet::default(),
                OverlayLayer::Over,
                Depth::Over.transform(),
            ));
        })
        .add_systems(Update, gather_overlays.in_set(Draw::Scene))
        .add_systems(Update, (sharpen_atlas, build_meshes).in_set(Draw::Upload));
}

/// Stamps drawn in order, at the depth of the entity's transform.
#[derive(Component, Default, PartialEq, Deref, DerefMut)]
#[require(Transform, Visibility::Hidden, NoFrustumCulling)]
pub struct Sheet(pub Vec<Stamp>);

/// What the screen wants drawn on the board in this frame. It is emptied as it is drawn.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Overlays(Overlay);

#[derive(Component)]
enum OverlayLayer {
    Under,
    Over,
}

/// The material that every sheet shares, and the state of its atlas.
#[derive(Resource)]
struct Stationery {
    material: Handle<Print>,
    /// The atlas's pixels to a cell, or 0 before the first is ready.
    resolution: u32,
}

/// The atlas that is being drawn, and its resolution.
#[derive(Resource)]
pub(super) struct NextAtlas(Option<Job<(u32, Vec<Bitmap>)>>);

impl NextAtlas {
    fn at(resolution: u32, waker: &Waker) -> Self {
        Self(Some(Job::in_turn(waker, move || {
            (resolution, Atlas::draw(resolution))
        })))
    }
}

impl FromWorld for NextAtlas {
    /// The coarsest comes first whatever will be needed, so that there is soon something to see.
    fn from_world(world: &mut World) -> Self {
        Self::at(Atlas::RESOLUTIONS[0], world.resource())
    }
}

impl FromWorld for Stationery {
    fn from_world(world: &mut World) -> Self {
        let material = Print {
            picture: None,
            alpha_mode: AlphaMode2d::Blend,
        };
        Self {
            material: world.add_asset(material),
            resolution: 0,
        }
    }
}

pub fn image_of(bitmap: Bitmap) -> Image {
    let size = Extent3d {
        width: bitmap.width,
        height: bitmap.height,
        ..default()
    };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
    Image::new(
        size,
        TextureDimension::D2,
        bitmap.pixels.into_flattened(),
        format,
        usage,
    )
}

fn gather_overlays(mut overlays: ResMut<Overlays>, mut layers: Query<(&mut Sheet, &OverlayLayer)>) {
    for (mut sheet, layer) in &mut layers {
        sheet.set_if_neq(Sheet(std::mem::take(match layer {
            OverlayLayer::Under => &mut overlays.under,
            OverlayLayer::Over => &mut overlays.over,
        })));
    }
}

/// Redraws the atlas from its vectors when the board is seen more closely than it was drawn for.
fn sharpen_atlas(
    (lens, waker): (Res<Lens>, Res<Waker>),
    window: Single<&Window, With<PrimaryWindow>>,
    software: Software,
    (mut stationery, mut next): (ResMut<Stationery>, ResMut<NextAtlas>),
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<Print>>,
) {
    if let Some((resolution, levels)) = job::finish(&mut next.0) {
        let mut levels = levels.into_iter();
        if let Some((largest, mut material)) =
            levels.next().zip(materials.get_mut(&stationery.material))
        {
            let mut image = plate(largest);
            image
                .data
                .get_or_insert_default()
                .extend(levels.flat_map(|level| level.pixels.into_flattened()));
            image.texture_descriptor.mip_level_count = Atlas::MIP_LEVELS;
            image.sampler = ImageSampler::linear();
            if software.is_rendering() {
                image.sampler.get_or_init_descriptor().mipmap_filter = ImageFilterMode::Nearest;
            }

            material.picture = Some(images.add(image));
            stationery.resolution = resolution;
        }
    }

    let needed = lens.scale() * window.scale_factor() * 1.1;
    let [.., sharpest] = Atlas::RESOLUTIONS;
    let enough = Atlas::RESOLUTIONS
        .into_iter()
        .find(|&pixels| pixels as f32 >= needed);
    let wanted = enough.unwrap_or(sharpest);
    let too_sharp_for_its_mips =
        stationery.resolution as f32 > needed.max(26.0) * 2.5 && lens.is_shown();
    if next.0.is_none() && (wanted > stationery.resolution || too_sharp_for_its_mips) {
        *next = NextAtlas::at(wanted, &waker);
    }
}

fn build_meshes(
    mut sheets: Query<(Entity, Ref<Sheet>, Option<&Mesh2d>, &mut Visibility)>,
    (stationery, lens): (Res<Stationery>, Res<Lens>),
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    for (entity, sheet, handle, mut visibility) in &mut sheets {
        let shown = !sheet.is_empty() && stationery.resolution > 0 && lens.is_shown();
        visibility.set_if_neq(if shown {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        if !sheet.is_changed() || sheet.is_empty() {
            continue;
        }
        let mesh = mesh_of(&sheet);
        match handle {
            // This fails only for a dropped handle, and the entity holds this one.
            Some(handle) => _ = meshes.insert(handle, mesh),
            None => {
                let material = MeshMaterial2d(stationery.material.clone());
                commands
                    .entity(entity)
                    .insert((Mesh2d(meshes.add(mesh)), material));
            }
        }
    }
}

/// A quad for each stamp. The world's units are cells, with `y` flipped to point up.
fn mesh_of(stamps: &[Stamp]) -> Mesh {
    let mut positions = Vec::with_capacity(stamps.len() * 4);
    let mut uvs = Vec::with_capacity(stamps.len() * 4);
    let mut colours = Vec::with_capacity(stamps.len() * 4);
    let mut last: (Colour, [f32; 4]) = (palette::WHITE, [1.0; 4]);
    for stamp in stamps {
        let [[left, top], [right, bottom]] = Atlas::corners(stamp.drawing);
        uvs.extend([[left, top], [right, top], [right, bottom], [left, bottom]]);
        positions.extend(
            [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]].map(|corner| {
                let [x, y] = stamp.place(corner);
                [x, -y, 0.0]
            }),
        );
        // Leaving sRGB is slow, and nearly every stamp is white or has the last one's tint.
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

/// A mesh with a quad for every four corners.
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
