//! The baseline: Bevy with nothing in it but one sprite a tile.

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{Backends, WgpuSettings};

pub fn run(side: usize) {
    let scene = move |mut commands: Commands| {
        commands.spawn((Camera2d, Msaa::Off));
        let size = 700.0 / side.max(1) as f32;
        for index in 0..side * side {
            let at = (Vec2::new((index % side) as f32, (index / side) as f32) + 0.5) * size - 350.0;
            let colour = Color::srgb(0.2, 0.5, 0.6 + 0.2 * (index % 3) as f32);
            commands.spawn((
                Sprite::from_color(colour, Vec2::splat(size)),
                Transform::from_translation(at.extend(0.0)),
            ));
        }
    };
    // OpenGL is compiled in for the game's sake, and looking for it would slow the baseline.
    let gpu = WgpuSettings {
        backends: Some(Backends::PRIMARY),
        ..default()
    };
    App::new()
        .add_plugins(DefaultPlugins.set(RenderPlugin {
            render_creation: gpu.into(),
            ..default()
        }))
        .add_systems(Startup, scene)
        .add_systems(Last, |frame: Res<bevy::diagnostic::FrameCount>| {
            // As the game does when it is inspected, so that both pay for being watched.
            if let Some(path) = std::env::var_os("SHARKLING_INSPECT") {
                let seen = sharkling::game::Inspection {
                    frame: frame.0,
                    ..default()
                };
                std::fs::write(path, serde_json::to_vec(&seen).expect("JSON"))
                    .expect("a file to write");
            }
        })
        .run();
}
