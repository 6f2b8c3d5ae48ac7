//! Bubbles, sparkles and hearts.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::drawing::{Depth, DrawSystems};
use super::motion::VisualEvent;
use super::stamp_mesh::StampMesh;
use super::{BoardCamera, BoardView};
use crate::art::{Colour, Drawing, Point, Stamp, centre, palette};
use crate::game::data::{Persistent, Settings};
use crate::rules::Cell;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| {
        let rng = ChaCha8Rng::seed_from_u64(0);
        commands.spawn((
            Particles {
                live: Vec::new(),
                rng,
                quiet_for: 0.0,
            },
            Depth::Particles.transform(),
        ));
    })
    .add_systems(Update, (emit, drift).chain().in_set(DrawSystems::Scene))
    .add_observer(burst);
}

/// An effect that a screen asks for.
#[derive(Event, Clone, Copy)]
pub enum Burst {
    /// Something was put on a cell or taken off it.
    Splash(Cell),
    /// The cell cannot be used.
    Refusal(Cell),
    /// A goal was met in the cell.
    Glint(Cell),
    /// The level was won.
    Confetti,
}

#[derive(Component)]
#[require(StampMesh)]
struct Particles {
    live: Vec<Particle>,
    rng: ChaCha8Rng,
    /// Seconds until bites and growth get particles again. At top speed they would strobe.
    quiet_for: f32,
}

#[derive(Clone, Copy)]
struct Particle {
    stamp: Stamp,
    velocity: Vec2,
    /// The speed at which the particle rises, in cells a second.
    lift: f32,
    spin: f32,
    /// The particle's final size, as a multiple of its first.
    growth: f32,
    age: f32,
    life: f32,
}

impl Particle {
    fn new(stamp: Stamp, life: f32) -> Self {
        Self {
            stamp,
            velocity: Vec2::ZERO,
            lift: 0.0,
            spin: 0.0,
            growth: 1.0,
            age: 0.0,
            life,
        }
    }
}

impl Particles {
    /// Adds `count` particles flying out from where `stamp` is, at about `speed`.
    fn spray(&mut self, stamp: Stamp, count: usize, speed: f32, lift: f32) {
        for index in 0..count {
            let angle = (index as f32 + self.rng.random::<f32>()) / count as f32 * TAU;
            let outwards = Vec2::from_angle(angle) * speed * 0.1;
            let spins = matches!(stamp.drawing, Drawing::Sparkle | Drawing::Star);
            self.live.push(Particle {
                velocity: Vec2::from_angle(angle) * speed * self.rng.random_range(0.5..1.2),
                lift,
                spin: if spins {
                    self.rng.random_range(-3.0..3.0)
                } else {
                    0.0
                },
                ..Particle::new(
                    stamp
                        .shifted(outwards.x, outwards.y)
                        .scaled(self.rng.random_range(0.6..1.25)),
                    self.rng.random_range(0.7..1.3),
                )
            });
        }
    }

    fn confetti(&mut self, camera: &BoardCamera) {
        let area = camera.viewport();
        let reach = area.height() / camera.scale().max(0.01);
        for (across, colour) in [
            (0.2, palette::CORAL),
            (0.5, palette::WHITE),
            (0.8, palette::MINT),
        ] {
            let at = camera
                .to_board(
                    area.min + area.size() * Vec2::new(across, self.rng.random_range(0.25..0.6)),
                )
                .into();
            let star = Stamp::new(Drawing::Star, at).scaled(reach * 0.06);
            self.spray(star, 7, reach * 1.1, -reach * 0.1);
            self.spray(
                sparkle(at, reach * 0.17).tinted(colour),
                12,
                reach * 1.4,
                -reach * 0.1,
            );
        }
    }

    fn ripple(&mut self, at: Point, size: f32, colour: Colour) {
        let ring = Stamp::new(Drawing::Ring, at)
            .scaled(size * 0.3)
            .tinted(colour);
        self.live.push(Particle {
            growth: 3.3,
            ..Particle::new(ring, 0.6)
        });
    }
}

fn bubble(at: Point, unit: f32) -> Stamp {
    Stamp::new(Drawing::Bubble, at).scaled(0.15 * unit)
}

fn sparkle(at: Point, unit: f32) -> Stamp {
    Stamp::new(Drawing::Sparkle, at)
        .scaled(0.3 * unit)
        .tinted(palette::SUN)
}

fn emit(
    mut events: MessageReader<VisualEvent>,
    view: Res<BoardView>,
    settings: Res<Persistent<Settings>>,
    camera: Res<BoardCamera>,
    time: Res<Time>,
    mut particles: Single<&mut Particles>,
) {
    particles.quiet_for -= time.delta_secs();
    if settings.reduced_motion || !camera.is_shown() {
        events.clear();
        // The cross of a refusal stays: it holds still, and would otherwise be told by sound alone.
        particles
            .live
            .retain(|particle| camera.is_shown() && particle.stamp.drawing == Drawing::Cross);
        return;
    }
    let unit = view.at_least(1.0, 30.0);
    for &event in events.read() {
        match event {
            VisualEvent::Grew { at, .. } if particles.quiet_for < 0.15 => {
                particles.quiet_for = 0.65;
                particles.ripple(at, 2.8 * unit, palette::WHITE);
                particles.spray(sparkle(at, unit), 12, 4.5 * unit, 0.2);
            }
            VisualEvent::Bit { at, .. }
            | VisualEvent::Passed { at }
            | VisualEvent::Drifted { at }
            | VisualEvent::Squeezed { at }
                if particles.quiet_for <= 0.0 =>
            {
                particles.quiet_for = 0.1;
                particles.spray(bubble(at, unit), 6, 1.8 * unit, 0.7 * unit);
            }
            VisualEvent::Reunited { at } => {
                let heart = Stamp::new(Drawing::Heart, at)
                    .scaled(0.26 * unit)
                    .shifted(0.0, -0.4 * unit);
                particles.spray(heart, 4, 0.9 * unit, 0.8 * unit);
            }
            _ => {}
        }
    }
    if view.shows_fish() && particles.rng.random::<f32>() < time.delta_secs() * 0.9 {
        let across = Vec2::new(particles.rng.random(), particles.rng.random_range(0.3..1.0));
        let at = camera.to_board(camera.viewport().min + camera.viewport().size() * across);
        let stray = bubble(at.into(), particles.rng.random_range(0.6..1.2)).faded(0.7);
        particles.live.push(Particle {
            lift: 0.35,
            ..Particle::new(stray, 4.0)
        });
    }
}

fn burst(
    burst: On<Burst>,
    view: Res<BoardView>,
    camera: Res<BoardCamera>,
    mut particles: Single<&mut Particles>,
) {
    let unit = view.at_least(1.0, 30.0);
    match *burst {
        Burst::Splash(cell) => {
            particles.ripple(centre(cell), 1.4, palette::WHITE);
            particles.spray(bubble(centre(cell), unit), 5, 1.8 * unit, 0.6 * unit);
        }
        Burst::Refusal(cell) => {
            let cross = Stamp::on(Drawing::Cross, cell)
                .scaled(0.5 * unit)
                .tinted(palette::CRIMSON);
            particles.live.push(Particle::new(cross, 0.5));
        }
        Burst::Glint(cell) => particles.spray(sparkle(centre(cell), unit), 8, 2.5 * unit, 0.2),
        Burst::Confetti => particles.confetti(&camera),
    }
}

fn drift(particles: Single<(&mut Particles, &mut StampMesh)>, time: Res<Time>) {
    let ((mut particles, mut mesh), delta) = (particles.into_inner(), time.delta_secs());
    particles.live.retain_mut(|particle| {
        particle.age += delta;
        particle.velocity *= (-3.5 * delta).exp();
        let moved = (particle.velocity - Vec2::Y * particle.lift) * delta;
        particle.stamp = particle
            .stamp
            .shifted(moved.x, moved.y)
            .turned(particle.spin * delta);
        particle.age < particle.life
    });
    let stamps = particles.live.iter().map(|particle| {
        let part = particle.age / particle.life;
        let size = 1f32.lerp(
            particle.growth,
            EaseFunction::QuadraticOut.sample_clamped(part),
        );
        // Easing in and out keeps a particle from blinking.
        particle
            .stamp
            .scaled(size)
            .faded((part * 10.0).min((1.0 - part) * 2.5))
    });
    mesh.set_if_neq(StampMesh(stamps.collect()));
}
