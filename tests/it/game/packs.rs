//! Making, ordering, sending and updating packs.

use std::fs;
use std::path::PathBuf;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use sharkling::game::Opening;
use sharkling::store::{Library, Pack, Progress, SavedFile, Store};

use super::player::{Player, home_speaking};

const WINNABLE: &str = "challenge: Puzzle(pieces: [Bait(1)], goals: [ReachSize(3)])";
const HOPELESS: &str = "challenge: Puzzle(pieces: [Rock], goals: [ReachSize(9)])";

fn level(name: &str, row: &str, rest: &str) -> String {
    format!(r#"(version: 1, name: "{name}", grid: ["{row}"], {rest})"#)
}

fn abc() -> [String; 3] {
    [("Ay", "S.1"), ("Bee", "S..1"), ("Cee", "S...1")].map(|(name, row)| level(name, row, WINNABLE))
}

impl Player {
    fn with_pack(levels: &[String], side: &str) -> Self {
        let mut player = Player::new(Opening::Title);
        player.receives(levels, side);
        player.until(|seen| seen.says("by Sam") && seen.widget("card-0").is_some());
        player
    }

    fn receives(&mut self, levels: &[String], side: &str) {
        let (path, levels) = (self.home().join("gift.ron"), levels.join(","));
        let fields = format!(r#"title: "Reef", author: "Sam", levels: [{levels}], side: [{side}]"#);
        fs::write(&path, format!("(version: 2, {fields})")).unwrap();
        self.drops(path);
    }

    fn reef(&self) -> PathBuf {
        self.home().join("levels/reef")
    }

    fn names(&self) -> Vec<String> {
        let levels = Pack::read_folder(&self.reef()).bundle().levels;
        levels.iter().map(|level| level.name.clone()).collect()
    }

    fn answers(&mut self, text: &str) {
        for letter in text.chars() {
            self.strike(KeyCode::F24, Key::Character(letter.to_string().into()));
        }
        self.settle();
        self.keys(&[KeyCode::Enter]);
    }

    /// Plays the open puzzle of [`abc`] to its win.
    fn wins(&mut self) {
        self.until(|seen| seen.screen == "Play");
        self.clicks_cell(0, 1);
        self.keys(&[KeyCode::Space, KeyCode::End]);
        self.reads("Perfect");
    }
}

#[test]
fn a_level_begun_in_a_pack_is_saved_there_under_the_remembered_author() {
    let mut player = Player::with_pack(&abc(), "");
    player.presses("mine-manage-pack");
    player.presses("mine-set-author");
    player.answers("Kim");
    player.reads("by Kim");

    let mut player = player.restart(Opening::Title);
    player.presses("title-more");
    player.presses("levels-mine");
    player.presses("pack-reef");
    player.presses("mine-manage-pack");
    player.presses("action-new");
    player.reads("4/4");
    player.ctrl("s");
    player.reads("a new file in Reef");
    player.answers("Dee");
    assert_eq!(player.names(), ["Ay", "Bee", "Cee", "Dee"]);
    assert_eq!(
        Pack::read_folder(&player.reef()).bundle().levels[3].author,
        "Kim"
    );

    player.keys(&[KeyCode::Escape]);
    player.presses("pack-levels");
    player.presses("mine-new-pack");
    player.answers("Lagoon");
    let folder = player.home().join("levels").join("lagoon");
    assert!(
        player
            .reads("This pack is empty")
            .says(folder.to_str().unwrap())
    );
    assert!(player.sees().says("by Kim"));
}

#[test]
fn a_received_pack_opens_on_its_front_page_and_play_goes_on_from_the_last_win() {
    let mut player = Player::with_pack(&abc(), "");
    let seen = player.reads("0 of 3 solved");
    assert_eq!(
        seen.widget("action-new")
            .or(seen.widget("mine-export-pack")),
        None
    );
    player.presses("title-play");
    player.wins();
    player.presses("back");
    player.presses("title-play");
    assert_eq!(player.reads("Bee").rows, ["S..1"]);
}

#[test]
fn the_overview_gives_each_level_its_verdict_and_opens_it_in_the_editor() {
    let mut player = Player::with_pack(&[abc()[0].clone(), level("Never", "S.1.", HOPELESS)], "");
    player.presses("mine-manage-pack");
    player.presses("overview-title");
    let seen = player.reads("2. Never");
    assert!(seen.says("1 of 2 layouts wins") && seen.says("None of the 3 layouts wins"));
    player.presses("overview-1");
    assert_eq!(player.until(|seen| seen.screen == "Editor").rows, ["S.1."]);
}

#[test]
fn exporting_an_unsigned_pack_asks_for_its_author() {
    let player = Player::new(Opening::Title);
    fs::create_dir_all(player.reef()).unwrap();
    fs::write(player.reef().join("ay.ron"), &abc()[0]).unwrap();
    let mut player = player.restart(Opening::Title);
    for name in ["title-more", "levels-mine", "pack-reef", "mine-export-pack"] {
        player.presses(name);
    }
    player.reads("Who made this pack?");
    player.answers("Kim");
    player.reads("reef.ron");
    let exported = fs::read_to_string(player.home().join("exports/reef.ron")).unwrap();
    assert!(exported.contains(r#"author: "Kim""#), "{exported}");
}

#[test]
fn the_list_of_packs_scrolls_to_the_chosen_one() {
    let mut player = Player::new(Opening::Title);
    player.resize(800.0, 600.0);
    player.receives(&abc(), "");
    player.until(|seen| seen.widget("pack-reef").is_some());
}

#[test]
fn the_editor_steps_through_a_pack_and_asks_about_unsaved_work() {
    let mut player = Player::with_pack(&abc(), "");
    fs::write(player.reef().join("02-bee.ron"), "not a level").unwrap();
    player.reads("Can't be played yet");
    player.presses("manage-0");
    player.presses("action-edit");
    assert_eq!(player.reads("1/3").widget("editor-previous-level"), None);
    player.keys(&[KeyCode::Digit2]);
    player.clicks_cell(0, 1);
    player.presses("editor-next-level");
    player.presses("action-save");
    assert_eq!(player.reads("3/3").rows, ["S...1"]);
    player.presses("editor-previous-level");
    assert_eq!(player.reads("1/3").rows, ["S21"]);
}

#[test]
fn a_card_goes_where_it_is_dropped_and_a_drag_opens_no_level() {
    let mut player = Player::with_pack(&abc(), "");
    let card = |player: &mut Player, index: usize, across: f32| {
        let [x, y] = player.sees().widget(&format!("card-{index}")).unwrap();
        [x + across, y]
    };
    let [first, same, after_last] =
        [(0, 0.0), (0, 40.0), (2, 40.0)].map(|(index, across)| card(&mut player, index, across));
    for nowhere in [same, [20.0, 300.0]] {
        player.drag(MouseButton::Left, first, nowhere);
        assert_eq!(player.sees().screen, "Levels");
        assert_eq!(player.names(), ["Ay", "Bee", "Cee"]);
    }
    player.drag(MouseButton::Left, first, after_last);
    assert_eq!(player.names(), ["Bee", "Cee", "Ay"]);
    let place = |words: &[String], name: &str| words.iter().position(|it| it == name);
    player.until(|seen| place(&seen.words, "Ay") > place(&seen.words, "Cee"));
    let before_second = card(&mut player, 1, -40.0);
    player.drag(MouseButton::Left, after_last, before_second);
    assert_eq!(player.names(), ["Bee", "Ay", "Cee"]);
    player.click(first);
    assert_eq!(player.sees().screen, "Play");
}

#[test]
fn exporting_warns_of_what_cannot_be_won_or_played_and_may_go_on() {
    let mut player = Player::with_pack(&abc(), "");
    let exports = player.home().join("exports");
    player.presses("mine-manage-pack");
    player.presses("mine-export-pack");
    player.reads("reef.ron");
    player.presses("button-ok");

    fs::write(player.reef().join("x.ron"), level("Never", "S.1", HOPELESS)).unwrap();
    fs::write(player.reef().join("y.ron"), level("Sharkless", "..1", "")).unwrap();
    player.reads("Can't be played yet");
    player.presses("mine-manage-pack");
    player.presses("mine-export-pack");
    let seen = player.reads("\"Never\" cannot be won");
    assert!(seen.says("\"y.ron\" is not a valid level") && !seen.says("Ay"));
    assert_eq!(fs::read_dir(&exports).unwrap().count(), 1);
    player.presses("send-export-anyway");
    player.reads("reef-2.ron");
    assert!(
        fs::read_to_string(exports.join("reef-2.ron"))
            .unwrap()
            .contains("Never")
    );
}

#[test]
fn a_revised_pack_updates_in_place_with_its_medals_or_is_kept_beside() {
    let mut player = Player::with_pack(&abc(), "");
    player.presses("card-0");
    player.wins();
    let revised = abc().map(|level| level.replace("Ay", "Aye"));
    player.receives(&revised, "");
    player.presses("update-yes");
    assert!(player.reads("The pack is updated").says("Updated: 1 level"));
    player.presses("button-ok");
    assert!(player.reads("Aye").says("1 of 3 solved"));
    assert_eq!(
        fs::read_dir(player.home().join("levels")).unwrap().count(),
        1
    );

    player.receives(&revised[..2], "");
    player.presses("update-keep-both");
    player.reads("1 of 2 solved");
    assert_eq!(player.names(), ["Aye", "Bee", "Cee"]);
}

#[test]
fn next_and_resume_pass_over_a_side_level_which_is_counted_apart() {
    let mut player = Player::with_pack(&abc(), "2");
    let seen = player.reads("0 of 2 solved");
    assert!(seen.says("Off the path · harder") && seen.says("0 of 1 off the path"));
    player.presses("card-0");
    player.wins();
    player.presses("result-next");
    player.reads("Cee");
    player.keys(&[KeyCode::Escape]);
    player.presses("card-1");
    player.reads("Bee");

    let mut player = player.restart(Opening::Title);
    player.reads("Next up: Cee");
    player.presses("title-more");
    player.presses("levels-title");
    player.presses("card-1");
    player.wins();
    player.presses("result-next");
    player.reads("Cee");
    player.keys(&[KeyCode::Escape]);
    assert!(player.reads("1 of 2 solved").says("1 of 1 off the path"));
    player.presses("manage-1");
    player.presses("mine-on-path");
    player.reads("2 of 3 solved");
}

#[test]
fn with_the_path_done_the_title_counts_the_side_levels_that_are_left() {
    let packs = Library::bundled().packs;
    let chapters = packs.iter().filter(|pack| pack.key.starts_with("chapter-"));
    let (side, path): (Vec<_>, Vec<_>) = chapters
        .flat_map(|pack| &pack.entries)
        .partition(|it| it.side);
    let home = home_speaking("en");
    let solve = |progress: &mut Progress| {
        for entry in &path {
            progress.note_win(entry.level.as_ref().unwrap(), 1, false);
        }
    };
    SavedFile::open(&Store::at(home.path()))
        .0
        .update(solve)
        .unwrap();
    Player::at_home(home, Opening::Title).reads(&format!("Off it, {} harder level", side.len()));
}
