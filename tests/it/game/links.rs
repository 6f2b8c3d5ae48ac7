//! What the page's address and its files ask of the game.

use sharkling::game::{Open, Opening, Purpose};
use sharkling::store::Library;

use super::player::{Player, home_speaking};
use super::playing::RACE;

fn ask(player: &mut Player, request: Open) {
    player.app.world_mut().trigger(request);
    player.settle();
}

#[test]
fn a_link_to_a_bundled_level_opens_it_in_its_chapter_and_no_link_leaves_it() {
    let code = Library::bundled().packs[0]
        .levels()
        .next()
        .unwrap()
        .to_code();
    let mut player = Player::at_home(home_speaking("en"), Opening::Title);
    ask(&mut player, Open::Link(code));
    assert!(player.reads("Snack Time").says("The Shallows"));
    player.presses("release");
    ask(&mut player, Open::Link(String::new()));
    assert_eq!(player.sees().screen, "Map");
}

#[test]
fn a_damaged_link_or_file_is_explained_and_a_sound_file_is_played() {
    let mut player = Player::new(Opening::Title);
    ask(&mut player, Open::Link("SHK1-6G0JY06G".into()));
    player.reads("This link does not open a level: the share code is cut short");
    player.presses("button-ok");
    let file = |text: &str| Open::Bytes("dash.ron".into(), text.into(), Purpose::Play);
    ask(&mut player, file(&RACE[..30]));
    player.reads("dash.ron");
    player.presses("button-ok");
    ask(&mut player, file(RACE));
    player.reads("Dash");
}
