//! Bevy with nothing in it but one sprite a tile: the page that the site's benchmark compares with.

use bevy::prelude::*;

const SIDE: usize = 7;

fn main() {
    let window = Window {
        fit_canvas_to_parent: true,
        ..default()
    };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        }))
        .add_systems(Startup, spawn)
        .run();
}

fn spawn(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off));
    let size = 700.0 / SIDE as f32;
    for index in 0..SIDE * SIDE {
        let cell = Vec2::new((index % SIDE) as f32, (index / SIDE) as f32);
        let colour = Color::srgb(0.2, 0.5, 0.6 + 0.2 * (index % 3) as f32);
        commands.spawn((
            Sprite::from_color(colour, Vec2::splat(size)),
            Transform::from_translation(((cell + 0.5) * size - 350.0).extend(0.0)),
        ));
    }
}
