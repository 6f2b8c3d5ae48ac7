//! What the interface calls each mode and each kind of goal.

use crate::art::Icon;
use crate::level::Mode;
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::GoalKind;

pub fn mode_icon(mode: Mode, has_sister: bool) -> Icon {
    match mode {
        Mode::Race if has_sister => Icon::Sister,
        Mode::Watch => Icon::Eye,
        Mode::Puzzle => Icon::Puzzle,
        Mode::Race => Icon::Flag,
    }
}

/// A race with the sister is a duel.
pub fn mode_name(mode: Mode, has_sister: bool) -> Phrase {
    match mode {
        Mode::Race if has_sister => phrase!("mode-duel"),
        Mode::Watch => phrase!("mode-watch"),
        Mode::Puzzle => phrase!("mode-puzzle"),
        Mode::Race => phrase!("mode-race"),
    }
}

pub fn goal_help(kind: GoalKind) -> Phrase {
    match kind {
        GoalKind::EatAll => phrase!("how-eat-all"),
        GoalKind::ReachSize => phrase!("how-reach-size"),
        GoalKind::Within => phrase!("how-within"),
        GoalKind::Spare => phrase!("how-spare"),
        GoalKind::LastMeal => phrase!("how-last-meal"),
        GoalKind::EatInOrder => phrase!("how-in-order"),
        GoalKind::Visit => phrase!("how-visit"),
        GoalKind::Avoid => phrase!("how-avoid"),
    }
}
