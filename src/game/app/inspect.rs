//! What is on screen, as data, for tests that play the game as a person would. Internal.

use bevy::diagnostic::FrameCount;
use bevy::ecs::entity::Entities;
use bevy::input_focus::InputFocus;
use bevy::input_focus::tab_navigation::TabIndex;
use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use bevy::ui::{CalculatedClip, InteractionDisabled};
use serde::{Deserialize, Serialize};

use crate::game::board::{BoardCamera, BoardStyle, Figure, LoadingCover};
use crate::game::input::InputQueue;
use crate::game::platform::{Locale, inspector};
use crate::game::simulation::{Clock, Simulation};
use crate::game::state::{InputContext, Screen};
use crate::game::ui::{Localized, Toast, TopScope, Wait};
use crate::rules::Pair;

pub(super) fn plugin(app: &mut App) {
    if let Some(publish) = inspector() {
        app.add_systems(Last, move |world: &mut World| {
            let json = serde_json::to_string(&Inspection::of(world)).unwrap_or_default();
            publish(world, &json);
        });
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
    /// The top screen's or modal's text, in reading order.
    pub words: Vec<String>,
    /// The name and middle of each of its widgets that can be clicked now.
    pub widgets: Vec<(String, [f32; 2])>,
    pub focus: Option<String>,
    pub input_waiting: bool,
    /// Whether there is background work that the player waits for.
    pub busy: bool,
    /// The board as a level file writes it.
    pub rows: Vec<String>,
    /// The board's top left corner, and the side of a cell.
    pub board: Option<([f32; 2], f32)>,
    pub habitat: String,
    /// Whether the screen is hidden while its art is drawn.
    pub covered: bool,
    /// The characters that are drawn, each with its face.
    pub figures: Vec<String>,
    pub seconds: usize,
    pub running: bool,
    pub counts: LiveCounts,
}

/// What would pile up if something leaked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LiveCounts {
    pub entities: u32,
    pub meshes: usize,
    pub images: usize,
}

impl Inspection {
    pub fn of(world: &mut World) -> Self {
        let interface = world
            .run_system_cached(inspect_interface)
            .unwrap_or_default();
        world
            .run_system_cached_with(inspect_board, interface)
            .unwrap_or_default()
    }

    pub fn says(&self, text: &str) -> bool {
        self.words.iter().any(|words| words.contains(text))
    }

    pub fn draws(&self, figure: &str) -> bool {
        self.figures.iter().any(|drawn| drawn.contains(figure))
    }

    pub fn widget(&self, name: &str) -> Option<[f32; 2]> {
        Some(self.widgets.iter().find(|(other, _)| other == name)?.1)
    }

    pub fn cell(&self, row: usize, col: usize) -> Option<[f32; 2]> {
        let ([x, y], side) = self.board?;
        Some([x + (col as f32 + 0.5) * side, y + (row as f32 + 0.5) * side])
    }
}

fn inspect_interface(
    top: TopScope,
    words: Query<&Localized>,
    toasts: Query<Entity, With<Toast>>,
    children: Query<&Children>,
    names: Query<&Name>,
    waits: Query<(), With<Wait>>,
    widgets: Query<
        (
            Entity,
            &ComputedNode,
            &UiGlobalTransform,
            Option<&CalculatedClip>,
        ),
        (With<TabIndex>, Without<InteractionDisabled>),
    >,
    screen: Res<State<Screen>>,
    context: Res<State<InputContext>>,
    focus: Res<InputFocus>,
    queue: Res<InputQueue>,
    locale: Res<Locale>,
) -> Inspection {
    let name = |widget| names.get(widget).ok().map(Name::to_string);
    let nodes: Vec<_> = top.nodes().collect();
    let clickable = widgets.iter_many(&nodes).filter(|(_, node, at, clip)| {
        !node.is_empty() && clip.is_none_or(|clip| clip.clip.contains(at.translation))
    });
    let notices = toasts
        .iter()
        .flat_map(|toast| children.iter_descendants(toast));
    Inspection {
        screen: format!("{:?}", screen.get()),
        context: format!("{:?}", context.get()),
        words: words
            .iter_many(nodes.iter().copied().chain(notices))
            .map(|words| locale.say(&words.0))
            .collect(),
        widgets: clickable
            .filter_map(|(widget, _, at, _)| Some((name(widget)?, at.translation.into())))
            .collect(),
        focus: focus.get().and_then(name),
        input_waiting: !queue.is_empty(),
        busy: !waits.is_empty(),
        ..default()
    }
}

fn inspect_board(
    In(interface): In<Inspection>,
    simulation: Res<Simulation>,
    clock: Res<Clock>,
    camera: Res<BoardCamera>,
    frame: Res<FrameCount>,
    window: Single<&Window>,
    style: Res<BoardStyle>,
    figures: Query<&Figure>,
    covers: Query<&LoadingCover>,
    adapter: Option<Res<RenderAdapterInfo>>,
    entities: &Entities,
    meshes: Res<Assets<Mesh>>,
    images: Res<Assets<Image>>,
) -> Inspection {
    let cells = Pair::from_fn(|by| Some(simulation.hunters()[by]?.cell));
    let corner = camera.to_window(Vec2::ZERO) * window.scale_factor();
    let drawings = figures
        .iter()
        .filter_map(|figure| Some(figure.0.as_ref()?.drawing));
    Inspection {
        frame: frame.0,
        backend: adapter.map(|adapter| adapter.backend.to_string()),
        rows: simulation.board().symbols(cells).written(),
        board: camera
            .is_shown()
            .then(|| (corner.into(), camera.scale() * window.scale_factor())),
        habitat: style.habitat.name().into(),
        covered: covers.iter().any(LoadingCover::is_shown),
        figures: drawings.map(|drawing| format!("{drawing:?}")).collect(),
        seconds: simulation.seconds(),
        running: clock.is_running(),
        counts: LiveCounts {
            entities: entities.count_spawned(),
            meshes: meshes.len(),
            images: images.len(),
        },
        ..interface
    }
}
