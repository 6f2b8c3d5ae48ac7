//! Carrying progress, settings and levels to another device.

use std::fs;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use sharkling::game::Opening;

use super::player::Player;
use super::playing::PUZZLE;

/// A backup of a player who has won [`PUZZLE`], kept it, and turned on Study.
fn exported() -> (Player, PathBuf) {
    let mut player = Player::playing(PUZZLE);
    player.clicks_cell(0, 1);
    player.keys(&[KeyCode::Space, KeyCode::End]);
    player.reads("Perfect!");
    for name in ["share-keep", "more", "study", "more", "settings-title"] {
        player.presses(name);
    }
    player.tabs_to("backup-save");
    player.reads("sharkling-backup.ron");
    let file = player.home().join("exports/sharkling-backup.ron");
    (player, file)
}

#[test]
fn a_new_or_a_released_backup_brings_its_marks_levels_and_settings() {
    let (_first, new) = exported();
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen/backup-1.ron");
    for backup in [new, released] {
        let mut player = Player::new(Opening::Title);
        player.drops(backup);
        player.reads("One level or pack was new.");
        let mut player = player.restart(Opening::Title);
        player.presses("title-more");
        player.presses("levels-mine");
        assert!(player.reads("Dessert").says("1 of 1 solved"));
        let settings = fs::read_to_string(player.home().join("settings.ron")).unwrap();
        assert!(settings.contains("study: true"));
    }
}
