use super::*;
use crate::level::{Challenge, Draft, Mode, Puzzle};
use crate::rules::testing::long_hunt;
use crate::rules::{Goal, Piece};
use PlayCommand::*;

/// The meals are at seconds 2 and 7.
const WATCH: &str = r#"(version: 1, name: "", grid: ["1.S..1"])"#;

fn long(challenge: Challenge) -> Session {
    let draft = Draft {
        challenge,
        ..Draft::of_sea(&long_hunt(64))
    };
    Session::new(Arc::new(Level::new(draft).unwrap()), Source::Loose)
}

#[test]
fn seeking_goes_by_steps_and_by_meals() {
    let mut player = Player::new(loose(WATCH));
    let seconds = [
        END,
        StepBack,
        PreviousMeal,
        PreviousMeal,
        StepBack,
        NextMeal,
    ]
    .map(|command| player.does([command]).second());
    assert_eq!(seconds, [7, 6, 2, 0, 0, 1]);
    assert_eq!(player.effects.last(), Some(&PlayEffect::Tick));
}

#[test]
fn a_hunt_that_is_over_offers_a_way_on_and_plays_again_from_its_start() {
    let mut player = Player::new(loose(WATCH));
    assert_eq!(
        player.does([Reached(7)]).play.next(),
        Some(&Next::List(None))
    );
    assert_eq!(
        (player.does([Resume]).second(), player.play.next()),
        (0, None)
    );
    assert_eq!(player.effects.last(), Some(&PlayEffect::Run));
}

#[test]
fn the_ghost_parts_from_the_shark_at_the_tie_that_it_gets_wrong() {
    let mut player = Player::new(loose(
        r##"(version: 1, name: "", grid: ["#S##", ".1.1", "1..."])"##,
    ));
    assert_eq!(player.does([SeekParting]).second(), 1);
    assert_eq!(
        player
            .play
            .timeline()
            .unwrap()
            .comparison()
            .unwrap()
            .parts_at,
        Some(1)
    );
    assert_eq!(
        player.does([ToggleGhost]).effects,
        [PlayEffect::SetGhost(None)]
    );
}

#[test]
fn a_long_hunt_starts_to_play_before_it_has_been_run_ahead() {
    let mut player = Player::new(long(Challenge::Watch));
    assert!(player.effects.contains(&PlayEffect::Run));
    assert!(matches!(player.first_job().as_deref(), Some(Job::Hunt(..))));
    assert_eq!(player.does([Reached(5), END]).second(), 5);

    let end = player.waits().does([END]).second();
    assert!(end > 100_000 && player.play.next().is_some());
    assert_eq!(player.does([StepBack]).second(), end - 1);
}

#[test]
fn a_goal_that_broke_while_a_long_hunt_was_being_run_ahead_is_gone_back_to() {
    let puzzle = Puzzle {
        pieces: vec![Piece::Rock],
        goals: vec![Goal::Within(3)],
    };
    let mut player = Player::new(long(Challenge::Puzzle(puzzle)));
    let hunt = player.does([Release, Reached(9)]).first_job().unwrap();
    assert_eq!(player.play.result(), None);
    let answer = hunt.run(&Control::default());
    assert_eq!(player.does([Answer(hunt, answer)]).second(), 4);
    assert!(matches!(player.play.result(), Some(Finish::Broke { .. })));
}

#[test]
fn going_back_to_the_layout_gives_up_the_hunt() {
    let puzzle = Puzzle {
        pieces: vec![Piece::Rock],
        goals: vec![Goal::EatAll],
    };
    let mut player = Player::new(long(Challenge::Puzzle(puzzle)));
    let hunts = |player: &Player| {
        player
            .play
            .jobs()
            .filter(|job| matches!(***job, Job::Hunt(..)))
            .count()
    };
    assert_eq!(hunts(player.does([Release])), 1);
    assert_eq!(hunts(player.does([Restart])), 0);
}

#[test]
fn a_level_whose_file_changes_starts_again_in_the_same_mode() {
    let store = Store::in_memory();
    let file = store
        .create(&store.my_levels(), &level(PUZZLE))
        .unwrap()
        .file;
    let mut player = Player::new(Session::new(level(PUZZLE), Source::File(file.id().clone())));
    assert_eq!(player.does([FileChanged(Ok(file.clone()))]).effects, []);

    let other = store.create(&store.my_levels(), &level(RACE)).unwrap().file;
    assert_eq!(player.does([FileChanged(Ok(other))]).effects, []);

    let changed = store.save(&file, &level(RACE)).unwrap().file;
    assert_eq!(
        player
            .does([Switch(Mode::Watch), FileChanged(Ok(changed))])
            .rows(),
        ["1..S.1..1"]
    );
    assert_eq!(player.play.session().mode(), Mode::Watch);
}
