use super::*;
use crate::editing::edits::{self, Axis};
use crate::job::Job;
use crate::level::Layout;
use crate::rules::{Goal, GoalKind, Piece};
use crate::solver::remarks::Tone;
use EditingCommand::*;

/// Any bait that is eaten makes the shark large enough for the 2.
fn loose() -> Author {
    Author::of_puzzle(&["S..1", "....", "...2"], "Bait(1)", "EatAll")
}

fn goals_seen_by_the_solver(author: &Author) -> Vec<Goal> {
    author.editing.analysis().puzzle().unwrap().1.goals.clone()
}

#[test]
fn the_verdict_follows_each_edit() {
    let mut author = Author::of_puzzle(&["1.S..1", "......"], "Rock", "LastMeal(0, 0)");
    assert!(author.is_told("1 of 10 layouts wins. Best: 10 moves."));
    assert!(
        author
            .does([take('.'), Use(at(0, 0))])
            .is_told("is missing: there is no fish at (0, 0)")
    );
}

#[test]
fn one_move_is_not_said_to_be_moves() {
    let author = Author::of_puzzle(&["1.S1"], "Rock", "Spare(0, 0)");
    assert!(author.is_told("Best: 1 move."));
}

#[test]
fn tighten_leaves_one_solution_and_it_is_the_pinned_one() {
    let mut author = loose();
    author.does([
        Carry(Carried::Piece(Piece::Bait(1))),
        Use(at(2, 0)),
        ToggleTighten,
    ]);
    for _ in 0..8 {
        author.does([ApplyTweak(0)]);
    }
    let report = author.editing.analysis().report().unwrap();
    let pinned = Layout::from([(at(2, 0), Piece::Bait(1))]);
    assert_eq!((report.solutions, &report.examples[0].layout), (1, &pinned));
}

#[test]
fn an_edit_that_breaks_the_pinned_solution_says_so_until_it_is_undone() {
    let mut author = loose();
    assert!(
        !author
            .does([ToggleTighten, Flip(Axis::Horizontal)])
            .is_told("broken")
    );
    assert!(
        author
            .does([take('8'), Use(at(2, 0))])
            .is_told("The pinned solution is broken")
    );
    assert!(!author.does([Undo]).is_told("broken"));
}

#[test]
fn two_baits_where_one_will_do_is_a_warning() {
    let author = Author::of_puzzle(&["S..1", "...2"], "Bait(1), Bait(1)", "EatAll");
    let is_warning = |(tone, phrase): &(Tone, _)| {
        *tone == Tone::Warning
            && Language::english()
                .say(phrase)
                .contains("1 of its 2 pieces")
    };
    assert!(author.editing.findings().iter().any(is_warning));
}

#[test]
fn a_paused_goal_is_hidden_from_the_solver() {
    let mut author =
        Author::of_puzzle(&["S..1", "...."], "Rock", "EatAll, Spare(0, 3), Within(50)");
    assert!(author.is_told("None of the"));
    assert!(
        author
            .does([TogglePause(1)])
            .is_told("A goal is switched off")
    );
    assert!(author.is_told("It is won with no pieces at all"));
}

#[test]
fn a_pause_stays_with_its_goal_and_not_with_its_value() {
    let mut author =
        Author::of_puzzle(&["S..1", "...."], "Rock", "EatAll, Spare(0, 3), Within(50)");
    let (eat_all, spare) = (Goal::EatAll, Goal::Spare(at(0, 3)));
    author.does([
        TogglePause(0),
        Edit(edits::Edit::RemoveGoal(0)),
        AddGoal(GoalKind::EatAll),
    ]);
    assert_eq!(
        goals_seen_by_the_solver(&author),
        [spare.clone(), Goal::Within(50), eat_all.clone()]
    );

    author.does([TogglePause(1), SetGoalNumber(1, "40".into())]);
    assert_eq!(goals_seen_by_the_solver(&author), [spare, eat_all.clone()]);
    author.does([Erase(Some(at(0, 3)))]);
    assert_eq!(goals_seen_by_the_solver(&author), [Goal::EatAll]);
    author.does([TogglePause(0)]);
    assert_eq!(
        goals_seen_by_the_solver(&author),
        [Goal::Within(40), eat_all]
    );
}

#[test]
fn a_surprise_is_not_held_to_a_paused_goal() {
    let mut author = Author::of_puzzle(&["S..1", "...."], "Rock", "EatAll, Within(1)");
    let Some(EditingEffect::Surprise(Job::Surprise { draft, .. })) =
        author.does([TogglePause(1), Surprise]).effects.last()
    else {
        panic!("no surprise is looked for");
    };
    assert_eq!(draft.challenge.goals(), [Goal::EatAll]);
}

#[test]
fn a_surprise_that_is_chosen_keeps_the_locks_and_is_one_step_to_undo() {
    let mut author = loose();
    let before = author.does([Carry(Carried::Lock), Use(at(0, 1))]).rows();
    author.does([Adopt(level("S.1"))]);
    assert_eq!(
        (
            author.rows().concat(),
            author.document().aids().locked.len()
        ),
        ("S.1".into(), 1)
    );
    assert_eq!(author.does([Undo]).rows(), before);
}

#[test]
fn a_stopped_solver_waits_and_an_answer_about_an_earlier_level_is_dropped() {
    let mut author = loose();
    author.send(&Use(at(1, 1)));
    let stale = author.editing.jobs().next().unwrap().clone();
    author.send(&Use(at(1, 2)));
    author.send(&ToggleSolver);
    author.does([Answer(stale.clone(), stale.run(&Control::default()))]);
    assert_eq!(author.editing.analysis().report(), None);
    assert!(
        author
            .does([ToggleSolver])
            .editing
            .analysis()
            .report()
            .is_some()
    );
}

#[test]
fn a_playtest_takes_the_trial_pieces_which_are_not_unsaved_work() {
    let mut author = loose();
    author.does([
        Carry(Carried::Piece(Piece::Bait(1))),
        Use(at(1, 1)),
        Playtest,
    ]);
    let trial = Layout::from([(at(1, 1), Piece::Bait(1))]);
    let playtest = EditingEffect::Playtest(author.editing.level().unwrap(), trial);
    assert!(author.effects.contains(&playtest) && !author.document().is_unsaved());
    assert!(
        author
            .does([take('#'), Use(at(0, 0)), Playtest])
            .is_told("no shark")
    );
}
