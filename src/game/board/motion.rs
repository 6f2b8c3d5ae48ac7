//! The hunters and the ghost, gliding from tile to tile between ticks.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::Viewport;
use super::drawing::DrawSystems;
use crate::art::act::Act;
use crate::art::shark::{SharkPose, dimensions};
use crate::art::wake::Bearing;
use crate::art::{Point, centre};
use crate::game::data::{Persistent, Settings};
use crate::game::simulation::{Ate, Clock, Ghost, Loaded, Moved, Position, SharkState, Simulation};
use crate::rules::{Cell, Dir, Hunter, Pair, Shark, Tile};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<VisualEvent>()
        .add_systems(
            Update,
            (add_motion, start_moves, glide, animate_meals)
                .chain()
                .in_set(DrawSystems::Actors),
        )
        .add_observer(reset_motion);
}

/// An event as the player sees it, which is one glide later than the tick that caused it.
#[derive(Message, Clone, Copy, Debug)]
pub(super) enum VisualEvent {
    Bit {
        by: Hunter,
        at: Point,
    },
    Grew {
        by: Hunter,
        at: Point,
    },
    /// The shark swam through an equal fish.
    Passed {
        at: Point,
    },
    /// The shark entered a current.
    Drifted {
        at: Point,
    },
    /// The shark entered a gap.
    Squeezed {
        at: Point,
    },
    /// A gap has become too tight.
    Tightened,
    /// The gates have swung.
    Swung,
    Acted(Act),
    Reunited {
        at: Point,
    },
}

/// How a shark looks now, which trails the simulation by up to one tick.
#[derive(Component)]
pub struct SharkMotion {
    pub(super) pose: SharkPose,
    pub(super) since_growth: f32,
    pub(super) grew_at: Vec2,
    pub(super) since_bite: f32,
    /// Seconds until the shark reaches the end of its wake.
    to_go: f32,
    /// The fish that the simulation has eaten and the jaws have not reached.
    pub(super) pending_meal: Option<Ate>,
}

impl SharkMotion {
    /// Returns the middle of the shark's head.
    pub fn at(&self) -> Vec2 {
        self.pose.at().into()
    }

    pub fn size(&self) -> u32 {
        self.pose.size
    }

    /// Returns whether the shark's growth is being animated, which is worth waiting for.
    pub fn is_growing(&self) -> bool {
        self.since_growth < 0.85
    }

    pub(super) fn has_arrived(&self) -> bool {
        self.to_go <= 0.0
    }

    fn swim(&mut self, dir: Dir) {
        self.pose.swim(dir);
        // At top speed the shark is never more than a few cells behind.
        self.pose.lag = self.pose.lag.min(4.0);
    }

    fn swallow(&mut self, size: u32, events: &mut MessageWriter<VisualEvent>) {
        let Some(pending_meal) = self.pending_meal.take() else {
            return;
        };
        let (by, at) = (pending_meal.by, centre(pending_meal.cell));
        self.since_bite = 0.0;
        events.write(VisualEvent::Bit { by, at });
        if pending_meal.grew {
            (self.pose.size, self.since_growth, self.grew_at) = (size, 0.0, at.into());
            events.write(VisualEvent::Grew { by, at });
        }
    }
}

/// How long a step takes when no clock is setting the pace.
const STEP: f32 = 0.14;
const LONG_AGO: f32 = 100.0;

/// Resets the sharks' motion for a new screen, since their entities outlive the last one.
fn reset_motion(
    _: On<Add, Viewport>,
    sharks: Query<Entity, With<SharkMotion>>,
    mut commands: Commands,
) {
    for entity in &sharks {
        commands.entity(entity).try_remove::<SharkMotion>();
    }
}

/// Returns the pose of a shark that lies in `cell` without having swum there.
fn at_rest(simulation: &Simulation, by: Hunter, cell: Cell) -> SharkPose {
    let size = simulation.hunters()[by].map_or(1, |shark| shark.size);
    let shark = Shark::new(cell, size);
    SharkPose::resting(simulation.board(), by, shark, simulation.next_step(by))
}

fn add_motion(
    newcomers: Query<
        (Entity, &Position, Option<&SharkState>),
        (Or<(With<SharkState>, With<Ghost>)>, Without<SharkMotion>),
    >,
    simulation: Res<Simulation>,
    mut commands: Commands,
) {
    for (entity, position, shark) in &newcomers {
        let by = shark.map_or(Hunter::Shark, |shark| shark.by);
        commands.entity(entity).insert(SharkMotion {
            pose: at_rest(&simulation, by, position.0),
            since_growth: LONG_AGO,
            grew_at: Vec2::ZERO,
            since_bite: LONG_AGO,
            to_go: 0.0,
            pending_meal: None,
        });
    }
}

/// Adds the steps that the simulation has taken to each wake.
fn start_moves(
    mut sharks: Query<(&mut SharkMotion, &Position, Has<SharkState>)>,
    mut loads: MessageReader<Loaded>,
    mut moves: MessageReader<Moved>,
    simulation: Res<Simulation>,
    clock: Res<Clock>,
    settings: Res<Persistent<Settings>>,
    time: Res<Time>,
    ticks: Res<Time<Fixed>>,
) {
    let is_loaded = loads.read().count() > 0;
    let moves: Vec<_> = moves.read().map(|Moved(tick)| tick.moves()).collect();
    for (mut motion, &Position(to), is_hunter) in &mut sharks {
        let (by, from) = (motion.pose.by, motion.pose.wake.cell());
        let steps: Vec<_> = moves.iter().filter_map(|moves| moves[by].dir()).collect();
        let is_planning = matches!(*simulation, Simulation::Still { .. });
        let one_step = Dir::ALL
            .into_iter()
            .find(|&dir| from.step(dir) == to && !is_planning);
        if is_hunter && from.along(&steps).last() == Some(to) {
            steps.iter().for_each(|&dir| motion.swim(dir));
        } else if let Some(dir) = one_step {
            motion.swim(dir);
        } else {
            if from != to || (is_loaded && is_planning) {
                let (compact, at_rest) = (motion.pose.compact, at_rest(&simulation, by, to));
                (motion.pose, motion.to_go) = (SharkPose { compact, ..at_rest }, 0.0);
            }
            continue;
        }
        motion.to_go = if settings.reduced_motion {
            0.0
        } else if clock.is_running() && !is_loaded {
            // The shark arrives just as the next tick falls due.
            ticks
                .timestep()
                .saturating_sub(ticks.overstep())
                .as_secs_f32()
                + time.delta_secs()
        } else {
            STEP
        };
    }
}

fn glide(
    mut sharks: Query<&mut SharkMotion>,
    clock: Res<Clock>,
    settings: Res<Persistent<Settings>>,
    time: Res<Time>,
) {
    let delta = time.delta_secs();
    let ease = |rate: f32| {
        if settings.reduced_motion {
            1.0
        } else {
            1.0 - (-rate * delta).exp()
        }
    };
    for mut motion in &mut sharks {
        let SharkMotion { pose, to_go, .. } = &mut *motion;
        pose.lag *= (1.0 - delta / to_go.max(f32::EPSILON)).max(0.0) * f32::from(*to_go > 0.0);
        *to_go = (*to_go - delta).max(0.0);

        let mut head = pose.wake.bearing((pose.lag - 0.01).max(0.0));
        if *to_go == 0.0 && !clock.is_running() {
            // At rest the head levels out, as far as the body's length allows.
            let level = (2.1 - dimensions(pose.size)[0]).clamp(0.35, 0.8);
            let level = level.lerp(0.9, pose.compact);
            head = head.towards(Bearing::level(head.facing), level);
        }
        pose.head = pose.head.towards(head, ease(15.0));
        pose.roll = pose.roll.lerp(1.0, ease(14.0));
        if !settings.reduced_motion {
            let (rate, width) = if *to_go > 0.0 {
                (14.0, 0.5)
            } else {
                (3.5, 0.26)
            };
            let rate = rate / dimensions(pose.size)[0].sqrt();
            pose.wag = [
                (pose.wag[0] + delta * rate) % TAU,
                pose.wag[1].lerp(width, ease(6.0)),
            ];
        }
    }
}

pub(super) fn animate_meals(
    mut sharks: Query<(&mut SharkMotion, &SharkState)>,
    mut loads: MessageReader<Loaded>,
    mut moves: MessageReader<Moved>,
    mut meals: MessageReader<Ate>,
    simulation: Res<Simulation>,
    time: Res<Time>,
    mut events: MessageWriter<VisualEvent>,
) {
    let is_loaded = loads.read().count() > 0;
    let tick = moves.read().last().map(|moved| moved.0).unwrap_or_default();
    for (_, swim) in tick.present() {
        let at = centre(swim.cell);
        events.write_batch(match simulation.board().get(swim.cell) {
            Some(Tile::Fish(_)) => Some(VisualEvent::Passed { at }),
            Some(Tile::Current(_)) => Some(VisualEvent::Drifted { at }),
            Some(Tile::Gap(_)) => Some(VisualEvent::Squeezed { at }),
            _ => None,
        });
    }
    // Of a hunter's meals in one frame only the last is acted out, with any growth among them.
    let mut last = Pair::<Option<Ate>>::default();
    for &meal in meals.read() {
        let grew = meal.grew || last[meal.by].is_some_and(|earlier| earlier.grew);
        last[meal.by] = Some(Ate { grew, ..meal });
    }
    for (mut motion, shark) in &mut sharks {
        motion.since_bite += time.delta_secs();
        motion.since_growth += time.delta_secs();
        if is_loaded {
            (motion.pose.size, motion.pending_meal) = (shark.size, None);
            (motion.since_bite, motion.since_growth) = (LONG_AGO, LONG_AGO);
        }
        if last[shark.by].is_some() {
            motion.swallow(shark.size, &mut events);
            motion.pending_meal = last[shark.by];
        }
        let reached = |meal: Ate| meal.cell != motion.pose.wake.cell() || motion.pose.lag < 0.3;
        if motion.pending_meal.is_some_and(reached) {
            motion.swallow(shark.size, &mut events);
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy::time::TimeUpdateStrategy;

    use super::*;
    use crate::game::requests::{Open, Purpose};
    use crate::game::{Opening, headless};
    use crate::level;
    use crate::store::Store;

    #[test]
    fn a_shark_faces_its_first_step_on_a_new_level_wherever_it_was_on_the_last() {
        let home = tempfile::tempdir().unwrap();
        let mut app = headless(Store::at(home.path()), Opening::Title);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(default()));
        for (board, facing) in [
            ("0 0 0\n0 0 0\n0 0 9", 1.0),
            ("0 0 0\n9 0 0\n0 0 0", 1.0),
            ("9 0\n0 0", 1.0),
            ("0 0\n1 9", -1.0),
        ] {
            app.update();
            let level = level::read(board.as_bytes())
                .unwrap()
                .into_levels()
                .remove(0);
            app.world_mut()
                .trigger(Open::Level(level.into(), None, Purpose::Play));
            app.update();
            let world = app.world_mut();
            let shark = world.query::<&SharkMotion>().single(world).unwrap();
            assert_eq!(
                (shark.pose.head, shark.has_arrived()),
                (Bearing::level(facing), true),
                "{board}"
            );
        }
    }
}
