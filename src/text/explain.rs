//! The rules in plain sentences: why that fish, and what a goal asks.

use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::{
    Cell, Dir, Gate, Goal, Hunter, Leg, Outcome, Piece, Reason, Score, Sea, Survey, Tile,
};

/// Says why the search picks its target.
pub fn choice(survey: &Survey) -> Phrase {
    let (steps, tied, topmost) = (survey.rings(), survey.candidates().len(), survey.topmost());
    match (tied, topmost) {
        (0, _) => phrase!("choice-none"),
        (1, _) => phrase!("choice-only", steps = steps),
        (_, 1) => phrase!("choice-topmost", tied = tied, steps = steps),
        _ => phrase!(
            "choice-leftmost",
            tied = tied,
            steps = steps,
            topmost = topmost
        ),
    }
}

/// Makes plain that `sentence` is about the sister, if it is.
pub fn concerning(by: Hunter, sentence: Phrase) -> Phrase {
    match by {
        Hunter::Shark => sentence,
        Hunter::Sister => phrase!("about-sister", sentence),
    }
}

/// Says why a leg goes where it does, and not to its rival.
pub fn leg(leg: &Leg) -> Phrase {
    let choice = choice(&leg.survey);
    let why = leg.rival.and_then(|rival| fish(&leg.survey, rival));
    let sentence = match (why, leg.reason()) {
        (None, _) if leg.route.is_empty() => phrase!("caption-race-over"),
        (Some(why), _) if leg.route.is_empty() => phrase!("leg-missed", why),
        (_, Some(Reason::Further { steps, .. })) => phrase!("leg-further", choice, steps),
        (Some(why), _) if leg.tie_break().is_none() => phrase!("leg-waiting", why),
        _ => choice,
    };
    concerning(leg.by, sentence)
}

/// Says what the search has found when it has spread as far as `ring`.
pub fn ring(survey: &Survey, ring: u32) -> Phrase {
    match ring {
        _ if ring >= survey.rings() => choice(survey),
        0 => phrase!("ring-start"),
        _ => phrase!("ring-empty", steps = ring),
    }
}

/// Says why the fish in `cell` is or is not the target.
pub fn fish(survey: &Survey, cell: Cell) -> Option<Phrase> {
    let (fish, shark) = (survey.sea().tile(cell)?.fish()?, survey.sea().shark().size);
    Some(match survey.reason(cell)? {
        Reason::Target { .. } => choice(survey),
        Reason::TooBig => phrase!("reason-too-big", fish = fish, shark = shark),
        Reason::SameSize => phrase!("reason-same-size", fish = fish),
        Reason::CutOff { by, .. } => phrase!("reason-cut-off", by = barrier(by, shark)),
        Reason::Further { steps, nearest } => {
            phrase!("reason-further", steps = steps, nearest = nearest)
        }
        Reason::Lower { steps } => phrase!("reason-lower", steps = steps),
        Reason::FurtherRight { steps } => phrase!("reason-further-right", steps = steps),
    })
}

/// Names the tile that stops a shark of `shark_size`, for use inside a sentence.
fn barrier(tile: Tile, shark_size: u32) -> Phrase {
    match tile {
        Tile::Current(_) => phrase!("barrier-current"),
        Tile::Gap(size) => phrase!("barrier-gap", size = size, shark = shark_size),
        Tile::Gate(_) => phrase!("barrier-gate"),
        Tile::Fish(size) => phrase!("barrier-fish", size = size),
        Tile::Rock | Tile::Water | Tile::Deep => phrase!("barrier-rock"),
    }
}

/// Says what the tile in `cell` does to the shark as it is now, where that needs saying.
pub fn terrain(sea: &Sea, cell: Cell) -> Option<Phrase> {
    let shark = sea.shark();
    Some(match sea.tile(cell)? {
        Tile::Deep => phrase!("caption-deep"),
        Tile::Current(_) => phrase!("caption-current"),
        Tile::Gap(size) if sea.encounter(cell).is_passable() => phrase!("caption-gap", size = size),
        Tile::Gap(size) => phrase!("caption-gap-tight", size = size, shark = shark.size),
        Tile::Gate(gate) => match shark.finds(gate) {
            Gate::Open => phrase!("caption-gate-open"),
            Gate::Shut => phrase!("caption-gate-shut"),
        },
        Tile::Water | Tile::Rock | Tile::Fish(_) => return None,
    })
}

/// Says the meals and moves of a race or a duel.
pub fn score(score: Score) -> Phrase {
    let Score { meals, moves, .. } = score;
    match score.sister_meals {
        Some(hers) => phrase!("duel-score", meals, hers, moves),
        None => phrase!("race-score", meals, moves),
    }
}

pub fn status(sea: &Sea) -> Phrase {
    phrase!(
        "hunt-status",
        second = sea.seconds(),
        size = sea.shark().size,
        fish = sea.fish_left()
    )
}

pub fn total(hunt: &Outcome) -> Phrase {
    let (score, size) = (hunt.score(), hunt.end().shark().size);
    let (seconds, meals) = (score.moves, score.meals);
    match score.sister_meals {
        Some(hers) => phrase!("hunt-total-shared", seconds, meals, hers),
        None => phrase!("hunt-total", seconds, meals, size),
    }
}

pub fn call_for_help() -> Phrase {
    phrase!("act-call-1")
}

pub fn piece(piece: Piece) -> Phrase {
    match piece {
        Piece::Rock => phrase!("piece-rock"),
        Piece::Bait(size) => phrase!("piece-bait", size = size),
        Piece::Current(Dir::Up) => phrase!("piece-current-up"),
        Piece::Current(Dir::Left) => phrase!("piece-current-left"),
        Piece::Current(Dir::Right) => phrase!("piece-current-right"),
        Piece::Current(Dir::Down) => phrase!("piece-current-down"),
        Piece::Gap(size) => phrase!("piece-gap", size = size),
        Piece::Gate(Gate::Open) => phrase!("piece-gate-open"),
        Piece::Gate(Gate::Shut) => phrase!("piece-gate-shut"),
        Piece::Sister => phrase!("piece-sister"),
    }
}

/// Says what a goal asks for.
pub fn goal(goal: &Goal) -> Phrase {
    let cell = first_cell(goal);
    match *goal {
        Goal::EatAll => phrase!("goal-eat-all"),
        Goal::ReachSize(size) => phrase!("goal-reach-size", size = size),
        Goal::Within(seconds) => phrase!("goal-within", seconds = seconds),
        Goal::Spare(_) => phrase!("goal-spare", cell = cell),
        Goal::LastMeal(_) => phrase!("goal-last-meal", cell = cell),
        Goal::EatInOrder(ref cells) => phrase!("goal-in-order", count = cells.len()),
        Goal::Visit(_) => phrase!("goal-visit", cell = cell),
        Goal::Avoid(_) => phrase!("goal-avoid", cell = cell),
    }
}

/// Says what `count` goals like this one ask for together, `met` of them met, naming no cell.
pub fn goals(like: &Goal, count: usize, met: usize) -> Phrase {
    match like {
        Goal::Spare(_) => phrase!("goals-spare", count),
        Goal::LastMeal(_) => phrase!("goals-last-meal"),
        Goal::Visit(_) => phrase!("goals-visit", met, count),
        Goal::Avoid(_) => phrase!("goals-avoid", count),
        Goal::EatAll | Goal::ReachSize(_) | Goal::Within(_) | Goal::EatInOrder(_) => goal(like),
    }
}

/// Says how and when `hunt` broke a goal.
pub fn failure(goal: &Goal, hunt: &Outcome) -> Phrase {
    let (second, end) = (goal.settle(hunt).second, hunt.end());
    let uneaten = goal.goes_uneaten(hunt);
    let is_hers = goal.culprit(hunt) == Some(Hunter::Sister);
    let how = match *goal {
        Goal::EatAll => phrase!("broke-eat-all", fish = end.fish_left()),
        Goal::ReachSize(size) => {
            phrase!("broke-reach-size", size = end.shark().size, wanted = size)
        }
        Goal::Within(limit) => phrase!("broke-within", seconds = hunt.seconds(), limit = limit),
        Goal::Spare(_) if is_hers => phrase!("broke-spare-sister"),
        Goal::Spare(_) => phrase!("broke-spare"),
        Goal::LastMeal(_) if uneaten => phrase!("broke-last-meal-uneaten"),
        Goal::LastMeal(_) => phrase!("broke-last-meal-early"),
        Goal::EatInOrder(_) if uneaten => phrase!("broke-order-uneaten"),
        Goal::EatInOrder(_) => phrase!("broke-order"),
        Goal::Visit(_) => phrase!("broke-visit"),
        Goal::Avoid(_) if is_hers => phrase!("broke-avoid-sister"),
        Goal::Avoid(_) => phrase!("broke-avoid"),
    };
    phrase!("broke-at", second = second, how = how)
}

/// Writes a cell's coordinates with a no-break space, so that a line never ends between them.
pub fn cell(cell: Cell) -> String {
    cell.to_string().replace(' ', "\u{a0}")
}

fn first_cell(goal: &Goal) -> String {
    goal.cells().first().copied().map(cell).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::{hunt, sea};
    use crate::text::Language;

    fn say(phrase: Phrase) -> String {
        Language::english().say(&phrase)
    }

    #[test]
    fn the_choice_is_one_plain_sentence() {
        let of = |rows| say(choice(&Survey::of(&sea(rows))));
        assert_eq!(of(&["S3"]), "No fish small enough to eat can be reached.");
        assert_eq!(of(&["S1"]), "This fish is the nearest food, 1 step away.");
        assert_eq!(
            of(&["S.1", ".1."]),
            "2 fish are 2 steps away. This one is topmost."
        );
        assert_eq!(
            of(&["1.1", ".S.", "1.."]),
            "3 fish are 2 steps away. Two are topmost; this one is further left."
        );
    }

    #[test]
    fn a_fish_that_is_passed_over_is_told_why() {
        let survey = Survey::of(&sea(&["1S.1", "3..."]));
        let of = |row, col| fish(&survey, Cell::new(row, col)).map(say);
        assert_eq!(
            of(0, 3).unwrap(),
            "It is 2 steps away, and the nearest food is only 1."
        );
        assert_eq!(
            of(1, 0).unwrap(),
            "Too big: it is size 3, so it blocks a shark of size 2."
        );
        assert_eq!(of(0, 2), None);
    }

    #[test]
    fn a_fish_that_is_cut_off_is_told_by_what() {
        let of = |row| say(fish(&Survey::of(&sea(&[row])), Cell::new(0, 2)).unwrap());
        assert_eq!(
            of("Sx1"),
            "Cut off by a gate that is shut until the next meal."
        );
        assert_eq!(of("Sa1"), "Cut off by a gap that takes size 1, but not 2.");
        assert_eq!(of("S<1"), "Cut off by a current that flows the wrong way.");
    }

    #[test]
    fn a_failure_names_the_goal_and_the_move() {
        let hunt = hunt(&["S.1.1"]);
        assert_eq!(
            say(failure(&Goal::LastMeal(Cell::new(0, 2)), &hunt)),
            "At move 2, dessert was eaten too early."
        );
    }
}
