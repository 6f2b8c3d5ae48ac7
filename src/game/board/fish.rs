//! Fish idling, shying from the shark, and changing when it grows.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::BoardView;
use super::chunks::{Chunk, ChunkLayer};
use super::drawing::DrawSystems;
use super::growth::{self, since_wave};
use super::motion::SharkMotion;
use super::stamp_mesh::StampMesh;
use super::view::is_animated;
use crate::art::fish::{FishPose, sisters_fin};
use crate::art::{Drawing, Mood, Sight, Stamp, centre, palette, pieces, terrain};
use crate::game::data::{Persistent, Settings};
use crate::game::simulation::{CellIndex, Fish, Placed, Position, SharkState, Simulation, Terrain};
use crate::rules::{self, Cell, Encounter, Hunter, LARGEST_FISH, Tile};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_fish.in_set(DrawSystems::Scene));
}

/// Returns the shark size that decides how fish look, which stops rising past the largest fish.
pub(super) fn capped_shark_size(shark: Option<&SharkMotion>) -> u32 {
    let size = shark.map_or(rules::Shark::USUAL_SIZE, |shark| shark.size());
    size.min(u32::from(LARGEST_FISH) + 1)
}

fn draw_fish(
    mut chunks: Query<(&mut Chunk, &mut StampMesh)>,
    index: Res<CellIndex>,
    view: Res<BoardView>,
    settings: Res<Persistent<Settings>>,
    time: Res<Time>,
    fish: Query<(&Fish, Has<Placed>)>,
    placed_tiles: Query<(&Position, &Terrain), With<Placed>>,
    sharks: Query<&SharkMotion, With<SharkState>>,
    simulation: Res<Simulation>,
    mut drawn_as: Local<(u32, Option<u32>, bool)>,
) {
    let [shark, sister] = Hunter::ALL.map(|by| sharks.iter().find(|it| it.pose.by == by));
    let animated = is_animated(&view, &settings);
    let (size, sister_size) = (capped_shark_size(shark), sister.map(SharkMotion::size));
    let style = (size, sister_size, animated);
    let restyled = std::mem::replace(&mut *drawn_as, style) != style;

    for (mut chunk, mut stamps) in &mut chunks {
        if chunk.layer != ChunkLayer::Fish || !chunk.is_in_view(&view, &mut stamps) {
            continue;
        }
        if chunk.fresh && !animated && !restyled {
            continue;
        }
        chunk.fresh = true;
        stamps.clear();
        for (&Position(cell), terrain) in &placed_tiles {
            if !terrain.0.is_passage() && chunk.region.contains(cell) {
                stamps.push(pieces::frame(cell));
                stamps.extend((terrain.0 == Tile::Rock).then(|| pieces::boulder(cell)));
            }
        }
        // Fish that are drawn afresh in every frame need not be drawn under the panels.
        let is_seen = |&cell: &Cell| !animated || view.region.contains(cell);
        for cell in chunk.region.cells().filter(is_seen) {
            let Some((fish, is_bait)) = index.fish(cell).and_then(|entity| fish.get(entity).ok())
            else {
                continue;
            };
            let mut pose = FishPose::new(cell, fish.size, size);
            if animated {
                idle(&mut pose, time.elapsed_secs_wrapped());
                for hunter in &sharks {
                    react(&mut pose, hunter, time.elapsed_secs_wrapped());
                }
                if let Some(shark) = shark {
                    notice_growth(&mut pose, shark, &view, &mut stamps);
                }
            }
            stamps.extend(is_bait.then(|| pieces::frame(cell)));
            pose.draw(&view, &mut stamps);
        }
        if let Some(size) = sister_size {
            let fin = |cell| sisters_fin(cell, *simulation.board().get(cell)?, size, &view);
            stamps.extend(chunk.region.cells().filter(is_seen).filter_map(fin));
        }
    }
}

fn phase(cell: Cell) -> f32 {
    (terrain::scatter(cell) % 628) as f32 / 100.0
}

fn idle(pose: &mut FishPose, now: f32) {
    let angle = now * (1.9 - 0.1 * f32::from(pose.size)) + phase(pose.cell);
    pose.offset = [(angle * 0.6).sin() * 0.018, angle.sin() * 0.028];
    pose.tilt = angle.cos() * 0.055;
}

fn react(pose: &mut FishPose, shark: &SharkMotion, now: f32) {
    let away = Vec2::from(centre(pose.cell)) - shark.at();
    let distance = away.length();
    match Encounter::of_fish(pose.size, shark.size()) {
        Encounter::Food if distance < 2.3 => {
            pose.mood = Mood::Scared;
            let shrink = away.normalize_or_zero() * (2.3 - distance) * 0.045;
            pose.offset[0] += shrink.x + (now * 17.0 + phase(pose.cell)).sin() * 0.008;
            pose.offset[1] += shrink.y;
        }
        // An equal fish hops aside to let the shark through.
        Encounter::Door if distance < 0.95 => {
            let close = 1.0 - distance / 0.95;
            pose.offset[1] -= close * 0.3;
            pose.tilt -= close * 0.45;
            pose.swell -= close * 0.22;
        }
        Encounter::Wall if distance < 1.4 => pose.swell += (1.4 - distance) * 0.2,
        _ => {}
    }
}

/// Makes a fish jump as the wave reaches it, if the shark's growth has changed what it is.
fn notice_growth(pose: &mut FishPose, shark: &SharkMotion, sight: &Sight, stamps: &mut Vec<Stamp>) {
    let before = FishPose::new(pose.cell, pose.size, shark.size().saturating_sub(1));
    if shark.since_growth > growth::LASTS || before.encounter == pose.encounter {
        return;
    }
    let part = since_wave(pose.cell, shark, sight) / 0.8;
    if part < 0.0 {
        (pose.encounter, pose.mood) = (before.encounter, before.mood);
    } else if part < 1.0 {
        let jump = (part * PI).sin();
        pose.mood = Mood::Scared;
        pose.swell += jump * 0.22;
        pose.badge_swell += jump * if sight.shows_fish() { 0.6 } else { 0.25 };
        let colour = if pose.encounter == Encounter::Food {
            palette::MINT
        } else {
            palette::SUN
        };
        stamps.push(Stamp::on(Drawing::Disc, pose.cell).tinted(colour.faded(jump)));
        stamps.push(
            Stamp::on(Drawing::Ring, pose.cell)
                .scaled(0.7 + part * 0.8)
                .faded(1.0 - part),
        );
    }
}
