//! The shark and its ghost, gliding from tile to tile between ticks.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::sheet::Sheet;
use super::{Beat, Depth, Draw, Finale, Seen, Viewport};
use crate::art::creatures::{FishPose, SharkPose};
use crate::art::{Colour, Drawing, Mood, SharkFace, Stamp, centre, palette};
use crate::game::settings::Prefs;
use crate::game::simulation::{Ate, Census, Clock, Ghost, Loaded, Moved, Position, Shark};
use crate::rules::Dir;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((Swimmers, Sheet::default(), Depth::Swimmers.transform()));
    })
    .add_systems(
        Update,
        (take_to_water, glide, feed).chain().in_set(Draw::Actors),
    )
    .add_systems(Update, draw_swimmers.in_set(Draw::Scene))
    .add_observer(start_afresh);
}

#[derive(Component)]
struct Swimmers;

/// How a shark looks now, which trails the simulation by up to one tick.
#[derive(Component)]
pub(super) struct Swimmer {
    pub at: Vec2,
    pub size: u32,
    pub since_growth: f32,
    since_bite: f32,
    to: Vec2,
    /// Seconds until it reaches `to`.
    to_go: f32,
    heading: Dir,
    facing: f32,
    dive: f32,
    wag: f32,
    /// The fish that the simulation has eaten and the jaws have not reached.
    morsel: Option<Ate>,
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
        });
    }
}

fn glide(
    mut swimmers: Query<(&mut Swimmer, &Position)>,
    mut loads: MessageReader<Loaded>,
    (clock, prefs, finale): (Res<Clock>, Res<Prefs>, Res<Finale>),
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
            swimmer.to_go = if prefs.reduced_motion || (loaded && step.length() > 1.0) {
                0.0
            } else if clock.running && !loaded {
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

        let heading = finale.facing().unwrap_or(swimmer.heading);
        let (facing, dive) = SharkPose::heading(heading, swimmer.facing);
        let dive = if swimmer.has_arrived() && !clock.running {
            dive * 0.25
        } else {
            dive
        };
        let turn = if prefs.reduced_motion {
            1.0
        } else {
            1.0 - (-18.0 * delta).exp()
        };
        swimmer.facing = swimmer.facing.lerp(facing, turn);
        swimmer.dive = swimmer.dive.lerp(dive, turn);
        if !prefs.reduced_motion {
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
    (census, time): (Res<Census>, Res<Time>),
    mut beats: MessageWriter<Beat>,
) {
    let (mut swimmer, shark) = shark.into_inner();
    swimmer.since_bite += time.delta_secs();
    swimmer.since_growth += time.delta_secs();
    if loads.read().count() > 0 {
        (swimmer.size, swimmer.morsel) = (shark.size, None);
        (swimmer.since_bite, swimmer.since_growth) = (LONG_AGO, LONG_AGO);
    }
    if let Some(Moved(tick)) = moves
        .read()
        .last()
        .filter(|moved| census.fish(moved.0.cell).is_some())
    {
        beats.write(Beat::Passed {
            at: centre(tick.cell),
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

fn draw_swimmers(
    shark: Option<Single<&Swimmer, With<Shark>>>,
    ghost: Option<Single<&Swimmer, With<Ghost>>>,
    (seen, prefs, finale): (Res<Seen>, Res<Prefs>, Res<Finale>),
    mut sheet: Single<&mut Sheet, With<Swimmers>>,
) {
    let mut stamps = Vec::new();
    if let Some(shark) = shark {
        if let Some(ghost) = ghost {
            let tint = Colour::hex(0xffb8ff).faded(0.55);
            let pose = SharkPose {
                size: shark.size,
                tint,
                ..ghost.pose()
            };
            let ring = Stamp::new(Drawing::Ring, pose.at).scaled(seen.at_least(0.98, 24.0));
            stamps.push(ring.tinted(palette::VIOLET.faded(0.8)));
            stamps.extend(pose.figure(&seen));
        }

        let mut pose = shark.pose();
        if let Some(morsel) = shark.morsel {
            let gap = Vec2::from(centre(morsel.cell)).distance(shark.at);
            let fish = FishPose::new(morsel.cell, morsel.fish, shark.size);
            let fish = FishPose {
                mood: Mood::Scared,
                swell: (gap * 1.3).min(1.0),
                ..fish
            };
            stamps.extend(seen.shows_fish().then(|| fish.body()));
            pose.face = SharkFace::Bite;
        } else if let Some(face) = finale.face() {
            pose.face = face;
        } else if shark.since_bite < 0.3 || shark.since_growth < 0.7 {
            pose.face = SharkFace::Happy;
        }
        if !prefs.reduced_motion {
            let bulge = |since: f32, lasts: f32| ((since / lasts).min(1.0) * PI).sin();
            pose.swell +=
                bulge(shark.since_bite, 0.22) * 0.08 + bulge(shark.since_growth, 0.6) * 0.42;
            pose.at[1] += shark.wag.cos() * 0.012;
        }
        pose.draw(&seen, &mut stamps);
    }
    sheet.set_if_neq(Sheet(stamps));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::play::{Session, Source};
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
                .trigger(Session::new(level.into(), Source::Loose));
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
