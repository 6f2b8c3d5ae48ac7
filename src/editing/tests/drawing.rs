use super::*;
use crate::editing::edits::{self, Axis, Field};
use crate::rules::{Dir, Goal, GoalKind, Piece};
use EditingCommand::*;

#[test]
fn a_fast_stroke_leaves_no_gap_and_is_one_step_to_undo() {
    let mut author = Author::blank();
    author
        .does([take('#')])
        .does(stroke(at(0, 0), at(0, 6), false));
    assert_eq!(
        author.does(stroke(at(0, 2), at(0, 4), true)).rows()[0],
        "##...##"
    );
    assert_eq!(author.does([Undo]).rows()[0], "#######");
    assert_eq!(author.does([Undo]).rows()[0], ".......");
}

#[test]
fn mirror_painting_is_one_stroke() {
    let mut author = Author::blank();
    author.does([NextSymmetry, take('>')]);
    assert_eq!(
        author.does(stroke(at(0, 0), at(0, 1), false)).rows()[0],
        ">>...<<"
    );
    assert_eq!(author.does([Undo]).rows()[0], ".......");
}

#[test]
fn a_goal_is_dragged_with_its_fish_and_erased_before_it() {
    let mut author = Author::of_puzzle(&["S.1.", "...."], "Rock", "EatAll, LastMeal(0, 2)");
    let goals = |author: &Author| author.document().draft().challenge.goals().to_vec();
    assert_eq!(
        author.does(stroke(at(0, 2), at(1, 3), false)).rows(),
        ["S...", "...1"]
    );
    assert_eq!(goals(&author), [Goal::EatAll, Goal::LastMeal(at(1, 3))]);
    assert_eq!(
        author.does(stroke(at(1, 3), at(1, 3), true)).rows()[1],
        "...1"
    );
    assert_eq!(goals(&author), [Goal::EatAll]);
    assert_eq!(author.does([Erase(Some(at(1, 3)))]).rows()[1], "....");
}

#[test]
fn a_goal_that_needs_a_cell_waits_for_one_that_suits_it() {
    let mut author = Author::of_puzzle(&["S.1"], "Rock", "EatAll");
    author.does([AddGoal(GoalKind::Spare), Use(at(0, 1))]);
    assert_eq!(author.effects, [EditingEffect::Refused(at(0, 1))]);
    let goals = author
        .does([Use(at(0, 2))])
        .document()
        .draft()
        .challenge
        .goals();
    assert_eq!(goals, [Goal::EatAll, Goal::Spare(at(0, 2))]);
}

#[test]
fn cropping_a_goal_away_is_said_and_no_hunt_is_left_over() {
    let mut author = Author::of_puzzle(&["S.1"], "Rock", "EatAll, Spare(0, 2)");
    assert!(
        author
            .does([Edit(edits::Edit::Shrink(Dir::Right))])
            .is_told("went with it")
    );
    assert_eq!(author.editing.trial().hunt.as_ref().unwrap().seconds(), 0);
}

#[test]
fn turning_the_whole_board_turns_the_tray_whether_or_not_it_is_selected() {
    for (turn, turned) in [(Flip(Axis::Horizontal), Dir::Left), (Rotate, Dir::Down)] {
        for select in [vec![], vec![SelectAll]] {
            let mut author = Author::of_puzzle(&["S.1"], "Current(Right)", "EatAll");
            let draft = author.does(select).does([turn.clone()]).document().draft();
            assert_eq!(
                draft.challenge.puzzle().unwrap().pieces,
                [Piece::Current(turned)]
            );
        }
    }
}

#[test]
fn a_size_is_one_or_two_numbers_within_the_limits() {
    let size_after = |text: &str| {
        let mut author = Author::blank();
        let is_refused = author.does([Resize(text.to_owned())]).is_told("256");
        let board = &author.document().draft().board;
        (!is_refused).then_some((board.rows(), board.cols()))
    };
    assert_eq!(
        ["20", "8x12", " 256 × 1 "].map(size_after),
        [Some((20, 20)), Some((8, 12)), Some((256, 1))]
    );
    assert_eq!(
        ["", "0", "257", "-3", "1 2 3", "2.5"].map(size_after),
        [None; 6]
    );
}

#[test]
fn typing_on_in_one_field_is_one_step_to_undo() {
    let mut author = Author::blank();
    let typing = [
        (Field::Name, "a"),
        (Field::Name, "ab"),
        (Field::Hint, "c"),
        (Field::Hint, "cd"),
    ];
    let draft = author
        .does(typing.map(|(field, text)| Type(field, text.into())))
        .does([Undo])
        .document()
        .draft();
    assert_eq!(
        (&*draft.name, &*draft.hint, &*draft.author),
        ("ab", "", "Ann")
    );
    assert_eq!(author.does([Undo]).document().draft().name, "");
}

#[test]
fn pasting_puts_down_the_copied_area_unless_other_text_was_copied_since() {
    let mut author = Author::of_puzzle(&["S1.."], "Rock", "EatAll");
    author
        .does([TakeTool(Tool::Select)])
        .does(stroke(at(0, 1), at(0, 1), false));
    assert_eq!(
        author
            .does([Cut, Paste(Some("1".into())), Use(at(0, 3))])
            .rows(),
        ["S..1"]
    );
    let other = Some("2\n9 1\n0 0".to_owned());
    assert_eq!(
        author.does([Paste(other.clone())]).effects,
        [EditingEffect::OpenText(other)]
    );
}
