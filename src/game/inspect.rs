//! What is on screen, as data, for tests that play the game as a person would. Internal.

use std::fs;
use std::path::{Path, PathBuf};

use bevy::ecs::entity::Entities;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::render::renderer::{RenderAdapterInfo, RenderDevice};
use bevy::ui::{CalculatedClip, InteractionDisabled};
use serde::{Deserialize, Serialize};

use super::input::{Context, Strokes};
use super::screens::Screen;
use super::simulation::{Clock, Simulation};
use super::ui::{Focusable, Layer, Speech, Words};
use super::view::Lens;

/// Names a file that the game keeps an [`Inspection`] in, as JSON.
const VARIABLE: &str = "SHARKLING_INSPECT";

pub(super) fn plugin(app: &mut App) {
    if let Some(path) = std::env::var_os(VARIABLE).map(PathBuf::from) {
        app.add_systems(Last, move |world: &mut World| {
            inject_fault(world, &path.with_extension("fault"));
            let json = serde_json::to_vec(&Inspection::of(world)).unwrap_or_default();
            let partial = path.with_extension("partial");
            if let Err(error) = fs::write(&partial, json).and_then(|()| fs::rename(&partial, &path))
            {
                warn_once!("{VARIABLE}: {error}");
            }
        });
    }
}

/// Does what a test asks for in the file at `path`, and nothing else can bring about.
fn inject_fault(world: &World, path: &Path) {
    if let Ok(fault) = fs::read_to_string(path)
        && fs::remove_file(path).is_ok()
    {
        match fault.as_str() {
            "lose the device" => world.resource::<RenderDevice>().wgpu_device().destroy(),
            _ => panic!("{fault}"),
        }
    }
}

/// Positions are in the window's physical pixels.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Inspection {
    pub frame: u32,
    /// The graphics back end.
    pub backend: Option<String>,
    pub screen: String,
    pub context: String,
    /// The top layer's text, in reading order.
    pub words: Vec<String>,
    /// The name and middle of each of the top layer's widgets that can be clicked now.
    pub widgets: Vec<(String, [f32; 2])>,
    pub focus: Option<String>,
    pub strokes_waiting: bool,
    /// The board as a level file writes it.
    pub rows: Vec<String>,
    /// The board's top left corner, and the side of a cell.
    pub board: Option<([f32; 2], f32)>,
    pub seconds: usize,
    pub running: bool,
    pub holdings: Holdings,
}

/// What would pile up if something leaked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Holdings {
    pub entities: u32,
    pub meshes: usize,
    pub images: usize,
}

impl Inspection {
    pub fn of(world: &mut World) -> Self {
        world.run_system_cached(inspect).unwrap_or_default()
    }

    pub fn says(&self, text: &str) -> bool {
        self.words.iter().any(|words| words.contains(text))
    }

    pub fn widget(&self, name: &str) -> Option<[f32; 2]> {
        self.widgets
            .iter()
            .find(|widget| widget.0 == name)
            .map(|widget| widget.1)
    }

    pub fn cell(&self, row: usize, col: usize) -> Option<[f32; 2]> {
        let ([x, y], side) = self.board?;
        Some([x + (col as f32 + 0.5) * side, y + (row as f32 + 0.5) * side])
    }
}

fn inspect(
    layers: Query<(Entity, &GlobalZIndex), With<Layer>>,
    (children, words, names): (Query<&Children>, Query<&Words>, Query<&Name>),
    widgets: Query<
        (
            &Name,
            &ComputedNode,
            &UiGlobalTransform,
            Option<&CalculatedClip>,
        ),
        (With<Focusable>, Without<InteractionDisabled>),
    >,
    (screen, context, focus, strokes): (
        Res<State<Screen>>,
        Res<Context>,
        Res<InputFocus>,
        Res<Strokes>,
    ),
    (simulation, clock, lens, speech): (Res<Simulation>, Res<Clock>, Res<Lens>, Res<Speech>),
    (frame, window): (Res<bevy::diagnostic::FrameCount>, Single<&Window>),
    adapter: Option<Res<RenderAdapterInfo>>,
    (entities, meshes, images): (&Entities, Res<Assets<Mesh>>, Res<Assets<Image>>),
) -> Inspection {
    let top = layers.iter().max_by_key(|(_, depth)| depth.0);
    let nodes: Vec<Entity> = top
        .into_iter()
        .flat_map(|(layer, _)| children.iter_descendants_depth_first(layer))
        .collect();
    let clickable = widgets.iter_many(&nodes).filter(|(_, node, at, clip)| {
        !node.is_empty() && clip.is_none_or(|clip| clip.clip.contains(at.translation))
    });
    let shark = simulation.shark().map(|shark| shark.cell);
    let to_physical = window.scale_factor();
    Inspection {
        frame: frame.0,
        backend: adapter.map(|adapter| adapter.backend.to_string()),
        screen: format!("{:?}", screen.get()),
        context: format!("{:?}", *context),
        words: words
            .iter_many(&nodes)
            .map(|words| speech.say(&words.0))
            .collect(),
        widgets: clickable
            .map(|(name, _, at, _)| (name.to_string(), at.translation.into()))
            .collect(),
        focus: focus
            .get()
            .and_then(|widget| names.get(widget).ok())
            .map(Name::to_string),
        strokes_waiting: !strokes.is_empty(),
        rows: simulation.board().marks(shark).written(),
        board: lens.is_shown().then(|| {
            (
                (lens.to_window(Vec2::ZERO) * to_physical).into(),
                lens.scale() * to_physical,
            )
        }),
        seconds: simulation.seconds(),
        running: clock.running,
        holdings: Holdings {
            entities: entities.count_spawned(),
            meshes: meshes.len(),
            images: images.len(),
        },
    }
}
