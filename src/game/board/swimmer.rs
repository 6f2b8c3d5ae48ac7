//! The shark and its ghost, gliding from tile to tile between ticks.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::Viewport;
use super::drawing::DrawSystems;
use crate::art::creatures::SharkPose;
use crate::art::{Point, SharkFace, centre};
use crate::game::data::{Persistent, Settings};
use crate::game::simulation::{Ate, Clock, Ghost, Loaded, Moved, Position, Shark, Simulation};
use crate::rules::{Dir, Tile};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Beat>()
        .add_systems(
            Update,
            (take_to_water, glide, feed)
                .chain()
                .in_set(DrawSystems::Actors),
        )
        .add_observer(start_afresh);
}

/// A moment as the player sees it, which is a glide later than the tick that caused it.
#[derive(Message, Clone, Copy, Debug)]
pub(super) enum Beat {
    Bit {
        at: Point,
    },
    Grew {
        at: Point,
    },
    /// Through an equal fish.
    Passed {
        at: Point,
    },
    /// Into a current.
    Drifted {
        at: Point,
    },
    /// Into a gap.
    Squeezed {
        at: Point,
    },
    /// A gap has become too tight.
    Tightened,
    /// The gates have swung.
    Swung,
    Called,
    Reunited {
        at: Point,
    },
}

/// How a shark looks now, which trails the simulation by up to one tick.
#[derive(Component)]
pub(super) struct Swimmer {
    pub at: Vec2,
    pub size: u32,
    pub since_growth: f32,
    pub since_bite: f32,
    to: Vec2,
    /// Seconds until it reaches `to`.
    to_go: f32,
    heading: Dir,
    facing: f32,
    dive: f32,
    pub wag: f32,
    /// The fish that the simulation has eaten and the jaws have not reached.
    pub morsel: Option<Ate>,
    /// The way it looks and the face it makes, while the end of the hunt directs them.
    pub gaze: Option<Dir>,
    pub face: Option<SharkFace>,
}

impl Swimmer {
    pub fn has_arrived(&self) -> bool {
        self.to_go <= 0.0
    }

    pub fn pose(&self) -> SharkPose {
        SharkPose {
            // Turning round it narrows, but never so far as to vanish.
            facing: self.facing.signum() * self.facing.abs().max(0.45),
            dive: self.dive,
            wag: self.wag.sin(),
            ..SharkPose::new(self.at.into(), self.size)
        }
    }

    fn swallow(&mut self, size: u32, beats: &mut MessageWriter<Beat>) {
        let Some(morsel) = self.morsel.take() else {
            return;
        };
        let at = centre(morsel.cell);
        self.since_bite = 0.0;
        beats.write(Beat::Bit { at });
        if morsel.grew {
            (self.size, self.since_growth) = (size, 0.0);
            beats.write(Beat::Grew { at });
        }
    }
}

/// How long a step takes when no clock is setting the pace.
const STEP: f32 = 0.14;
const LONG_AGO: f32 = 100.0;

/// The shark's entity outlives a screen, but the way it was swimming should not.
fn start_afresh(
    _: On<Add, Viewport>,
    swimmers: Query<Entity, With<Swimmer>>,
    mut commands: Commands,
) {
    for entity in &swimmers {
        commands.entity(entity).try_remove::<Swimmer>();
    }
}

fn take_to_water(
    newcomers: Query<
        (Entity, &Position, Option<&Shark>),
        (Or<(With<Shark>, With<Ghost>)>, Without<Swimmer>),
    >,
    mut commands: Commands,
) {
    for (entity, position, shark) in &newcomers {
        let at = centre(position.0).into();
        commands.entity(entity).insert(Swimmer {
            at,
            size: shark.map_or(0, |shark| shark.size),
            since_growth: LONG_AGO,
            since_bite: LONG_AGO,
            to: at,
            to_go: 0.0,
            heading: Dir::Right,
            facing: 1.0,
            dive: 0.0,
            wag: 0.0,
            morsel: None,
            gaze: None,
            face: None,
        });
    }
}

fn glide(
    mut swimmers: Query<(&mut Swimmer, &Position)>,
    mut loads: MessageReader<Loaded>,
    (clock, settings): (Res<Clock>, Res<Persistent<Settings>>),
    (time, ticks): (Res<Time>, Res<Time<Fixed>>),
) {
    let (loaded, delta) = (loads.read().count() > 0, time.delta_secs());
    for (mut swimmer, position) in &mut swimmers {
        let to = Vec2::from(centre(position.0));
        if to != swimmer.to {
            let step = to - swimmer.to;
            swimmer.heading = match (step.x.abs() >= step.y.abs(), step.x > 0.0, step.y > 0.0) {
                (true, true, _) => Dir::Right,
                (true, false, _) => Dir::Left,
                (false, _, true) => Dir::Down,
                (false, _, false) => Dir::Up,
            };
            swimmer.to = to;
            swimmer.to_go = if settings.reduced_motion || (loaded && step.length() > 1.0) {
                0.0
            } else if clock.is_running() && !loaded {
                // Arrive just as the next tick falls due.
                ticks
                    .timestep()
                    .saturating_sub(ticks.overstep())
                    .as_secs_f32()
                    + delta
            } else {
                STEP
            };
        }
        swimmer.at = swimmer
            .at
            .lerp(to, (delta / swimmer.to_go.max(f32::EPSILON)).min(1.0));
        swimmer.to_go = (swimmer.to_go - delta).max(0.0);
        if swimmer.has_arrived() {
            swimmer.at = to;
        }

        let heading = swimmer.gaze.unwrap_or(swimmer.heading);
        let (facing, dive) = SharkPose::heading(heading, swimmer.facing);
        let dive = if swimmer.has_arrived() && !clock.is_running() {
            dive * 0.25
        } else {
            dive
        };
        let turn = if settings.reduced_motion {
            1.0
        } else {
            1.0 - (-18.0 * delta).exp()
        };
        swimmer.facing = swimmer.facing.lerp(facing, turn);
        swimmer.dive = swimmer.dive.lerp(dive, turn);
        if !settings.reduced_motion {
            let rate = if swimmer.has_arrived() { 4.0 } else { 15.0 };
            swimmer.wag = (swimmer.wag + delta * rate) % (2.0 * PI);
        }
    }
}

fn feed(
    shark: Single<(&mut Swimmer, &Shark)>,
    (mut loads, mut moves, mut meals): (
        MessageReader<Loaded>,
        MessageReader<Moved>,
        MessageReader<Ate>,
    ),
    (simulation, time): (Res<Simulation>, Res<Time>),
    mut beats: MessageWriter<Beat>,
) {
    let (mut swimmer, shark) = shark.into_inner();
    swimmer.since_bite += time.delta_secs();
    swimmer.since_growth += time.delta_secs();
    if loads.read().count() > 0 {
        (swimmer.size, swimmer.morsel) = (shark.size, None);
        (swimmer.since_bite, swimmer.since_growth) = (LONG_AGO, LONG_AGO);
    }
    if let Some(Moved(tick)) = moves.read().last() {
        let at = centre(tick.cell);
        beats.write_batch(match simulation.board().get(tick.cell) {
            Some(Tile::Fish(_)) => Some(Beat::Passed { at }),
            Some(Tile::Current(_)) => Some(Beat::Drifted { at }),
            Some(Tile::Gap(_)) => Some(Beat::Squeezed { at }),
            _ => None,
        });
    }
    // Of the meals in one frame only the last is acted out, with any growth among them.
    let meal = meals.read().copied().reduce(|earlier, later| Ate {
        grew: earlier.grew || later.grew,
        ..later
    });
    if meal.is_some() {
        swimmer.swallow(shark.size, &mut beats);
        swimmer.morsel = meal;
    }
    let reached = |morsel: Ate| {
        let at = Vec2::from(centre(morsel.cell));
        at != swimmer.to || at.distance(swimmer.at) < 0.3
    };
    if swimmer.morsel.is_some_and(reached) {
        swimmer.swallow(shark.size, &mut beats);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::requests::{OpenLevel, Purpose};
    use crate::game::{Opening, headless};
    use crate::level;
    use crate::storage::Home;

    #[test]
    fn a_shark_faces_right_on_a_new_level_wherever_it_was_on_the_last() {
        let home = tempfile::tempdir().unwrap();
        let mut app = headless(Home::at(home.path()), Opening::Title);
        for board in ["0 0 0\n0 0 0\n0 0 9", "0 0 0\n9 0 0\n0 0 0", "9 0\n0 0"] {
            app.update();
            let level = level::read(board.as_bytes())
                .unwrap()
                .into_levels()
                .remove(0);
            app.world_mut()
                .trigger(OpenLevel(level.into(), None, Purpose::Play));
            app.update();
            let world = app.world_mut();
            let shark = world.query::<&Swimmer>().single(world).unwrap();
            assert_eq!(
                (shark.heading, shark.has_arrived()),
                (Dir::Right, true),
                "{board}"
            );
        }
    }
}
