//! The ghost of a program with a mistake, beside the true shark.

use bevy::prelude::*;

use super::current::Current;
use super::timeline::{Seek, Timeline};
use crate::art::palette;
use crate::game::board::{BoardCamera, BoardView, Overlays};
use crate::game::input::Action;
use crate::game::schedule::GameSystems;
use crate::game::simulation::{Ghost, GhostPath};
use crate::game::state::{InputContext, PuzzlePhase, Screen, remove, reset};
use crate::judge::Mistake;
use crate::rules::{Cell, Choice, Outcome};

pub(super) fn plugin(app: &mut App) {
    let dismiss = || (remove::<Comparison>, reset::<GhostPath>);
    app.add_systems(OnExit(Screen::Play), dismiss())
        .add_systems(OnExit(PuzzlePhase::Released), dismiss())
        .add_systems(
            Update,
            (
                summon_named
                    .run_if(resource_exists_and_changed::<Timeline>)
                    .in_set(GameSystems::Logic),
                number_meals
                    .run_if(resource_exists::<Comparison>)
                    .in_set(GameSystems::Marks),
            ),
        )
        .add_observer(switch.run_if(in_state(InputContext::Watch)));
}

/// How the ghost's hunt differs, while it is shown.
#[derive(Resource)]
pub(super) struct Comparison {
    /// With none, it makes the classic mistake, which any board can show.
    pub named: Option<Mistake>,
    /// With none, it never ends.
    pub answer: Option<usize>,
    /// The number of the first meal that it takes elsewhere, at another time, or not at all.
    pub parts_at: Option<usize>,
    meals: Vec<(usize, Cell)>,
}

impl Comparison {
    fn of(hunt: &Outcome, named: Option<Mistake>) -> (Self, GhostPath) {
        let meals_of =
            |hunt: &Outcome| Vec::from_iter(hunt.meals().iter().map(|it| (it.second, it.cell)));
        let (named, answer, meals, path) = match named.and_then(|it| it.ghost(hunt.start())) {
            Some(ghost) => (named, ghost.answer, ghost.meals, GhostPath(ghost.path)),
            None => {
                let classic = Outcome::choosing(hunt.start(), Choice::FirstFound);
                (
                    None,
                    Some(classic.seconds()),
                    meals_of(&classic),
                    GhostPath::of(&classic),
                )
            }
        };
        let right = meals_of(hunt);
        let parts_at =
            (0..meals.len().max(right.len())).find(|&nth| meals.get(nth) != right.get(nth));
        (
            Self {
                named,
                answer,
                parts_at,
                meals,
            },
            path,
        )
    }

    /// The second at which the two sharks set out for that meal.
    pub fn parting(&self, hunt: &Outcome) -> Option<usize> {
        Some(hunt.sets_out(self.parts_at?))
    }
}

fn summon((comparison, path): (Comparison, GhostPath), commands: &mut Commands) {
    commands.insert_resource(comparison);
    commands.insert_resource(path);
}

fn summon_named(current: Res<Current>, timeline: Res<Timeline>, mut commands: Commands) {
    if current.mistake.is_some() {
        summon(Comparison::of(&timeline, current.mistake), &mut commands);
    }
}

fn switch(
    action: On<Action>,
    (current, timeline): (Res<Current>, Res<Timeline>),
    shown: Option<Res<Comparison>>,
    mut camera: ResMut<BoardCamera>,
    mut commands: Commands,
) {
    match *action {
        Action::Mistake if shown.is_some() => {
            commands.remove_resource::<Comparison>();
            commands.insert_resource(GhostPath::default());
        }
        Action::Mistake | Action::Parting => {
            let ghost = Comparison::of(&timeline, current.mistake);
            if let Some(second) = ghost
                .0
                .parting(&timeline)
                .filter(|_| *action == Action::Parting)
            {
                commands.trigger(Seek(second));
                camera.reveal(timeline.sea_at(second).shark().cell);
            }
            summon(ghost, &mut commands);
        }
        _ => {}
    }
}

/// The ghost eats nothing, so its last few meals since the two parted are numbered.
fn number_meals(
    (comparison, view): (Res<Comparison>, Res<BoardView>),
    ghost: Single<&Ghost>,
    mut overlays: ResMut<Overlays>,
) {
    let eaten = comparison
        .meals
        .partition_point(|&(second, _)| second <= ghost.0);
    for nth in comparison
        .parts_at
        .unwrap_or(eaten)
        .max(eaten.saturating_sub(8))..eaten
    {
        overlays.tag(&view, comparison.meals[nth].1, nth + 1, palette::VIOLET);
    }
}
