use super::*;
use crate::editing::edits::{self, Axis};
use crate::job::Job;
use crate::level::{Layout, Mode};
use crate::rules::{Goal, GoalKind, Piece};
use crate::solver::PassageKind;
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
fn tighten_leaves_one_hunt_and_it_is_the_pinned_one() {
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
    let Some(EditingEffect::Surprise(Job::Surprise { draft, .. }, _)) =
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

#[test]
fn the_sister_is_tried_and_counted_like_any_piece() {
    let mut author = Author::of_puzzle(&["1S.#1."], "Rock", "EatAll");
    assert!(author.is_told("None of the 3 layouts"));
    author.does([
        Edit(edits::Edit::RemovePiece(0)),
        Edit(edits::Edit::AddPiece(Piece::Sister)),
    ]);
    assert!(author.is_told("1 of 3 layouts wins."));
    let (piece, heat) = &author.editing.analysis().census().unwrap().heat[0];
    assert_eq!((*piece, heat[at(0, 5)]), (Piece::Sister, 1));

    let tried = |author: &Author| author.editing.trial().result.clone().unwrap().is_ok();
    author.does([Carry(Carried::Piece(Piece::Sister)), Use(at(0, 2))]);
    assert!(!tried(&author));
    author.does([Try(Layout::from([(at(0, 5), Piece::Sister)]))]);
    assert!(tried(&author));
    author.does([Edit(edits::Edit::SetSisterSize(1))]);
    assert!(!tried(&author) && author.is_told("None of the 3 layouts"));
}

#[test]
fn painting_the_sister_takes_her_out_of_the_trial() {
    let mut author = Author::of_puzzle(&["1S.#1."], "Rock, Sister", "EatAll");
    author.does([Try(Layout::from([(at(0, 2), Piece::Sister)]))]);
    author.does([take('Z'), Use(at(0, 5))]);
    assert_eq!(author.document().trial(), Layout::new());
    assert!(author.is_told("It is won with no pieces at all"));
}

#[test]
fn a_duels_verdict_says_whether_it_can_be_won_and_whether_the_hunt_wins_it() {
    let mut author = Author::of_puzzle(&["1S.1..Z"], "Rock", "EatAll");
    author.does([Edit(edits::Edit::SetMode(Mode::Race))]);
    assert!(author.is_told("can be won by 2 in 5 moves") && !author.is_told("nearest fish"));
    author.does([take('Z'), Use(at(0, 4))]);
    assert!(author.is_told("cannot be won"));
    author.does([Edit(edits::Edit::SetSisterSize(1))]);
    assert!(author.is_told("can be won by 2 in 4 moves") && author.is_told("nearest fish"));
}

#[test]
fn a_goal_in_hand_shows_where_it_can_be_met_but_not_by_the_unaided_hunt() {
    let mut author = Author::of_puzzle(&["1.S..1", "......"], "Rock", "EatAll");
    author.does([
        Edit(edits::Edit::RemoveGoal(0)),
        AddGoal(GoalKind::LastMeal),
    ]);
    let places = author.editing.places().unwrap();
    assert_eq!([places[at(0, 0)], places[at(0, 5)]], [1, 0]);
    assert!(
        author
            .does([Use(at(0, 0))])
            .is_told("1 of 10 layouts wins.")
    );
    assert_eq!(author.editing.places(), None);
}

#[test]
fn a_surprise_keeps_to_the_levels_own_passages_until_told_and_names_what_stands_in_its_way() {
    let mut author = Author::of_puzzle(&["S.+1", "...."], "Rock", "EatAll, ReachSize(9)");
    let asked = |author: &mut Author| match author.does([Surprise]).effects.last() {
        Some(EditingEffect::Surprise(Job::Surprise { limits, .. }, excuse)) => {
            (limits.passages.clone(), Language::english().say(excuse))
        }
        other => panic!("{other:?}"),
    };
    let (passages, excuse) = asked(&mut author);
    assert!(
        passages == [PassageKind::Gates] && excuse.contains("size 9"),
        "{excuse}"
    );
    author.does([PassageKind::Gaps, PassageKind::Gates].map(TogglePassage));
    assert_eq!(asked(&mut author).0, [PassageKind::Gaps]);
}

#[test]
fn the_verdict_leads_with_wins_and_hunts_and_warns_of_a_close_call_before_any_note() {
    let author = Author::of_puzzle(
        &["1......S.......1", "................"],
        "Rock",
        "LastMeal(0, 0)",
    );
    let findings = author.editing.findings();
    let said: Vec<_> = findings
        .iter()
        .map(|(_, it)| Language::english().say(it))
        .collect();
    assert!(
        said[0].contains("layouts win") && said[0].contains("hunt"),
        "{said:?}"
    );
    assert!(said[1].contains("8 moves against 9"), "{said:?}");
}

#[test]
fn a_race_says_where_its_best_route_parts_from_the_hunt_and_can_be_widened() {
    let mut author = Author::of_puzzle(&["1..S.1..1", "........."], "Rock", "EatAll");
    author.does([Edit(edits::Edit::SetMode(Mode::Race))]);
    assert!(author.is_told("at meal 1"));
    let lead = |author: &Author| {
        let (_, report) = author.editing.analysis().race().unwrap();
        (
            report.best.meals - report.hunt.meals,
            report.hunt.moves.saturating_sub(report.best.moves),
        )
    };
    let before = lead(&author);
    assert!(lead(author.does([ToggleTighten]).does([ApplyTweak(0)])) > before);
}
