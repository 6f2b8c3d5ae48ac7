//! Marks through an update of their level.

use PlayCommand::{Release, Restart, Steer, Use};

use super::*;
use crate::rules::Dir;

fn with_idle_rock() -> String {
    PUZZLE.replace("\"......\"", "\"......\", \"######\"")
}

/// Updates the level in play to `text`, and gives what the player was told and then has.
fn update(player: &mut Player, text: &str) -> (Vec<String>, Option<(bool, Option<usize>)>) {
    let (old, new) = (player.play.session().level.clone(), level(text));
    let stake = MarksAtStake::of_player(&[[old, new.clone()]], &player.progress);
    let answer = stake.job().run(&Control::default());
    let outcome = stake.outcome(answer);
    let mut progress = player.progress.clone();
    outcome
        .changes
        .iter()
        .for_each(|change| change.apply(&mut progress));
    let mark = progress
        .record(&new)
        .map(|record| (record.perfect, record.best));
    (outcome.losses.iter().map(english).collect(), mark)
}

#[test]
fn a_mark_is_kept_just_while_the_winning_pieces_earn_it_whatever_was_tried_since() {
    let mut player = Player::new(loose(PUZZLE));
    player.does([Use(at(0, 1)), Release, END]).waits();
    player.does([Restart, Use(at(1, 4))]);
    let idle_rock = with_idle_rock();
    assert_eq!(
        update(&mut player, &idle_rock),
        (vec![], Some((true, Some(10))))
    );

    let (told, mark) = update(&mut player, &PUZZLE.replace("1.S..1", "1S...1"));
    assert!(mark.is_none() && told[0].contains("Dessert"), "{told:?}");
}

#[test]
fn a_race_keeps_its_star_while_its_moves_are_still_the_best() {
    let mut player = Player::new(loose(RACE));
    player
        .does([Dir::Left; 3].map(Steer))
        .does([Dir::Right; 8].map(Steer))
        .waits();
    let wider = RACE.replace(r#"["1..S.1..1"]"#, r#"["1..S.1..1", "........."]"#);
    assert_eq!(
        update(&mut player, &wider),
        (vec![], Some((true, Some(11))))
    );
    assert_eq!(
        update(&mut player, &RACE.replace("..1\"", "...1\"")).1,
        None
    );
}

#[test]
fn an_author_is_told_of_a_level_whose_best_solution_no_longer_wins_or_is_no_longer_best() {
    let told = |new: &str| {
        let stake = MarksAtStake::of_best_player(&[[level(PUZZLE), level(new)]]);
        let answer = stake.job().run(&Control::default());
        stake
            .outcome(answer)
            .losses
            .iter()
            .map(|line| line.id.to_string())
            .collect::<Vec<_>>()
    };
    assert!(told(&with_idle_rock()).is_empty());
    assert_eq!(
        told(&PUZZLE.replace("LastMeal(0, 0)", "Spare(0, 0)")),
        ["marks-lost"]
    );
    assert_eq!(
        told(&PUZZLE.replace("LastMeal(0, 0)", "EatAll")),
        ["marks-star-lost"]
    );
}
