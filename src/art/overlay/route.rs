//! Where the shark is going, and where it has been.

use rustc_hash::FxHashMap;

use super::Overlay;
use crate::art::drawing::angle;
use crate::art::{Colour, Detail, Drawing, Point, Region, Sight, Stamp, centre, palette};
use crate::rules::{Cell, Dir, Hunt, Hunter, Meal, Outcome, Sea, Tile};

/// A trail that needs more stamps than this in view is not drawn, since it would hide the board.
const MOST_STAMPS: usize = 6000;
/// A trail with more steps than this is a tangle anyway, and keeps to one lane each way.
const MOST_STEPS_IN_LANES: usize = 400;
/// The distance between lanes, in cells.
const LANE: f32 = 0.115;
/// The offset of the sister's route from the middle of its cells, so that the shark's lies beside it.
const SISTERS_LANE: Point = [0.19, -0.19];

/// Returns the colour of a hunter's route ahead.
pub(super) fn route_colour(by: Hunter) -> Colour {
    match by {
        Hunter::Shark => palette::SUN,
        Hunter::Sister => palette::PINK,
    }
}

/// Returns the colour of where a hunter has been.
fn trail_colour(by: Hunter) -> Colour {
    match by {
        Hunter::Shark => palette::TRAIL,
        Hunter::Sister => palette::ROSE,
    }
}

/// Returns the offset of a hunter's route from the middle of its cells.
pub(super) fn lane(by: Hunter) -> Point {
    match by {
        Hunter::Shark => [0.0; 2],
        Hunter::Sister => SISTERS_LANE,
    }
}

/// A straight part of a trail.
struct Run {
    from: Cell,
    to: Cell,
    dir: Dir,
    /// The offset from the middle of the run's cells to its lane.
    aside: Point,
}

/// Splits a route into straight runs. Each keeps to the right, so that the way back lies beside the
/// way there, and a stretch that is swum again lies further out.
fn runs(mut from: Cell, route: &[Dir], spacing: f32) -> impl Iterator<Item = Run> {
    let mut swum: FxHashMap<(Cell, Dir), u8> = FxHashMap::default();
    route.chunk_by(|a, b| a == b).map(move |steps| {
        let (dir, mut times) = (steps[0], 1);
        let to = from.along(steps).last().unwrap_or(from);
        if route.len() <= MOST_STEPS_IN_LANES {
            let cells: Vec<_> = from.along(steps).collect();
            let before = cells.iter().filter_map(|&cell| swum.get(&(cell, dir)));
            times = before.max().map_or(1, |&times| (times + 1).min(3));
            swum.extend(cells.into_iter().map(|cell| ((cell, dir), times)));
        }
        let (sin, cos) = angle(dir.clockwise()).sin_cos();
        let aside = [cos, sin].map(|part| part.round() * spacing * (f32::from(times) + 0.3));
        let from = std::mem::replace(&mut from, to);
        Run {
            from,
            to,
            dir,
            aside,
        }
    })
}

/// Returns the badge for a meal at which the shark grew.
fn growth(sight: &Sight, meal: &Meal) -> Option<Stamp> {
    let badge = Stamp::on(Drawing::Grow, meal.cell).scaled(sight.badge());
    (meal.grew && sight.detail() >= Detail::Small && sight.region.contains(meal.cell))
        .then(|| badge.shifted(0.0, -0.3))
}

fn plus(a: Point, b: Point) -> Point {
    [a[0] + b[0], a[1] + b[1]]
}

impl Overlay {
    /// Draws the route of each hunter in `hunt`.
    pub fn routes(&mut self, sight: &Sight, hunt: &Hunt) {
        for by in Hunter::ALL.into_iter().rev() {
            self.route(sight, hunt.sea(), by, hunt.route(by));
        }
    }

    /// Draws a hunter's route, and brackets round the fish at its end. The sister's is dashed.
    pub fn route(&mut self, sight: &Sight, sea: &Sea, by: Hunter, route: &[Dir]) {
        let from = sea.cells()[by].unwrap_or_default();
        let Some(target) = from.along(route).last() else {
            return;
        };
        let (dark, dashes, arrow): (_, &[[f32; 2]], _) = match by {
            Hunter::Shark => (palette::INK, &[[1.0, 0.0]], 0.42),
            Hunter::Sister => (
                palette::ROSE,
                &[[1.0, 0.82], [0.6, 0.36], [0.18, 0.0]],
                0.36,
            ),
        };
        match by {
            Hunter::Shark => self.brackets(sight, target, dark.faded(0.8)),
            Hunter::Sister => self.ring(sight, target, dark, palette::PINK.faded(0.5)),
        }
        if sight.detail() < Detail::Small {
            self.trail(sight, from, route, dark);
            return;
        }
        let steps = from.along(route).zip(route.iter().copied());
        let steps: Vec<_> = steps
            .filter(|&(cell, _)| sight.region.contains(cell))
            .collect();
        let point = |cell, dir, back| plus(edge(cell, dir, back), lane(by));
        let is_gap = |cell| matches!(sea.tile(cell), Some(Tile::Gap(_)));
        let half = sight.at_least(0.035, 1.2);
        for (half, colour) in [
            (half + sight.at_least(0.028, 1.0), palette::INK),
            (half, route_colour(by)),
        ] {
            for &(cell, dir) in &steps {
                // The line stops short of the fish at its end, and of a gap's number.
                let first = if is_gap(cell.step(dir.opposite())) {
                    0.62
                } else {
                    1.0
                };
                let last = if cell == target || is_gap(cell) {
                    0.5
                } else {
                    0.0
                };
                for &[start, end] in dashes {
                    let (start, end) = (start.min(first), end.max(last));
                    let dash = line(point(cell, dir, start), point(cell, dir, end), half, colour);
                    self.under.extend((start > end).then_some(dash));
                }
            }
        }
        for (cell, dir) in steps {
            let head = Stamp::new(Drawing::Arrow, point(cell, dir, 0.5)).turned(angle(dir));
            let head = head.scaled(sight.at_least(arrow, arrow * 33.0));
            self.under.push(head.tinted(route_colour(by)));
        }
    }

    /// Draws a line along a route, with arrows where the cells are large enough for them.
    pub fn trail(&mut self, sight: &Sight, from: Cell, route: &[Dir], colour: Colour) {
        let is_detailed = sight.detail() >= Detail::Small;
        let (half, before) = (sight.at_least(0.05, 1.6) / 2.0, self.under.len());
        let line = |a, b| line(a, b, half, colour);
        let mut runs = runs(from, route, if is_detailed { LANE } else { 0.0 }).peekable();
        let mut pen = None;
        while let Some(run) = runs.next() {
            let start = pen.unwrap_or(plus(centre(run.from), run.aside));
            let end = plus(centre(run.to), run.aside);
            // A corner is where two lanes cross; turning back crosses over to the other lane.
            let (end, next) = match runs.peek() {
                Some(next) if next.dir == run.dir.opposite() => {
                    (end, plus(centre(run.to), next.aside))
                }
                Some(next) => (plus(end, next.aside), plus(end, next.aside)),
                None => (end, end),
            };
            pen = Some(next);
            let (first, last) = (run.from.min(run.to), run.from.max(run.to));
            let span = Region {
                rows: first.row..last.row + 1,
                cols: first.col..last.col + 1,
            };
            if !sight.region.overlaps(&span) {
                continue;
            }
            self.under.push(line(start, end));
            if next != end {
                // A knot shows where the shark doubled back.
                let middle = [0, 1].map(|axis| (end[axis] + next[axis]) / 2.0);
                let knot = Stamp::new(Drawing::Disc, middle).scaled(LANE * 2.0);
                self.under
                    .extend([line(end, next), knot.tinted(colour), knot.scaled(0.5)]);
            }
            let entered = span.cells().filter(|&cell| cell != run.from);
            for cell in entered.take_while(|_| is_detailed) {
                if sight.region.contains(cell) {
                    self.arrow(cell, run.dir, run.aside, sight.at_least(0.26, 8.0), colour);
                }
            }
            if self.under.len() > before + MOST_STAMPS {
                self.under.truncate(before);
                return;
            }
        }
    }

    /// Draws a hunt or race: its trail, its meals numbered in order, and where the shark grew.
    pub fn hunt(&mut self, sight: &Sight, hunt: &Outcome) {
        for (by, from) in hunt.start().cells().present() {
            self.trail(
                sight,
                from,
                &hunt.kept_steps(by, usize::MAX),
                trail_colour(by),
            );
        }
        for (meal, number) in hunt.meals().iter().zip(1..) {
            self.tag(sight, meal.cell, number, trail_colour(meal.by));
            self.over.extend(growth(sight, meal));
        }
    }

    /// Draws the first `steps` of a hunt of any length as one line, which shades from blue to red.
    /// With the sister, each hunter has a line in its own colour.
    pub fn whole_route(&mut self, sight: &Sight, hunt: &Outcome, steps: usize) {
        let shade = |by, second| match hunt.start().sister() {
            Some(_) => trail_colour(by),
            None => shade_at(second, hunt.seconds()),
        };
        let half = sight.at_least(0.06, (sight.scale * 0.2).min(1.6));
        for (by, mut from) in hunt.start().cells().present() {
            let (mut second, point) = (0, |cell| plus(centre(cell), lane(by)));
            for run in hunt.kept_steps(by, steps).chunk_by(|a, b| a == b) {
                let to = from.along(run).last().unwrap_or(from);
                self.under
                    .push(line(point(from), point(to), half, shade(by, second)));
                (from, second) = (to, second + run.len());
            }
        }
        let meals = hunt.meals()[..hunt.meals_by(steps)].iter();
        for meal in meals.filter(|meal| sight.region.contains(meal.cell)) {
            // From afar each meal fills its cell, so that the picture that was eaten comes back.
            let place = if sight.detail() < Detail::Medium {
                Stamp::on(Drawing::Square, meal.cell).scaled(sight.at_least(0.8, 5.0).min(1.0))
            } else {
                Stamp::on(Drawing::Disc, meal.cell).scaled(0.3)
            };
            self.under.push(place.tinted(shade(meal.by, meal.second)));
            self.under.extend(growth(sight, meal));
        }
    }

    /// Draws an arrowhead on the edge by which a step `dir` enters `cell`.
    fn arrow(&mut self, cell: Cell, dir: Dir, aside: Point, size: f32, colour: Colour) {
        let arrow = Stamp::new(Drawing::Chevron, plus(edge(cell, dir, 0.5), aside));
        self.under
            .push(arrow.turned(angle(dir)).scaled(size).tinted(colour));
    }
}

/// Returns a whole route's colour at `second`, in a hunt of `seconds`.
fn shade_at(second: usize, seconds: usize) -> Colour {
    const SHADES: [Colour; 4] = [
        palette::TRAIL,
        palette::VIOLET,
        palette::CRIMSON,
        palette::EMBER,
    ];
    let along = second as f32 / (seconds + 1) as f32 * (SHADES.len() - 1) as f32;
    // Near the end of a very long hunt, rounding reaches the last shade itself.
    let index = (along as usize).min(SHADES.len() - 2);
    SHADES[index].towards(SHADES[index + 1], along - index as f32)
}

/// Returns the point `back` cells before the middle of `cell`, on a step `dir` into it.
pub(super) fn edge(cell: Cell, dir: Dir, back: f32) -> Point {
    Stamp::on(Drawing::Square, cell)
        .turned(angle(dir))
        .place([-back, 0.0])
}

/// Returns a horizontal or vertical line with square ends, twice `half` thick.
fn line(a: Point, b: Point, half: f32, colour: Colour) -> Stamp {
    let low = [a[0].min(b[0]) - half, a[1].min(b[1]) - half];
    Stamp::rectangle(low, [a[0].max(b[0]) + half, a[1].max(b[1]) + half], colour)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Dir::*;
    use crate::rules::testing::sea;

    #[test]
    fn the_route_of_a_very_long_hunt_ends_in_the_last_shade() {
        assert_eq!(shade_at(67_000_000, 67_000_000), palette::EMBER);
    }

    #[test]
    fn a_way_that_is_swum_three_times_lies_in_three_lanes_each_with_its_arrow() {
        let (sea, mut overlay) = (sea(&["S."]), Overlay::default());
        let sight = Sight::whole(sea.board(), 64.0);
        overlay.trail(
            &sight,
            sea.shark().cell,
            &[Right, Left, Right],
            palette::INK,
        );
        let arrows = overlay
            .under
            .iter()
            .filter(|it| it.drawing == Drawing::Chevron);
        let [there, back, again] = arrows.collect::<Vec<_>>()[..] else {
            panic!("one arrow a step");
        };
        assert!(back.at[1] < there.at[1] && there.at[1] < again.at[1]);
        assert_eq!([there.angle, back.angle], [Right, Left].map(angle));
    }

    #[test]
    fn a_hunt_shows_where_it_doubled_back_and_where_the_shark_grew() {
        let (sea, mut overlay) = (sea(&["1S.1"]), Overlay::default());
        overlay.hunt(&Sight::whole(sea.board(), 64.0), &Outcome::of(&sea));
        let column_of = |drawing| {
            let mut stamps = overlay.under.iter().chain(&overlay.over);
            stamps
                .find(|it| it.drawing == drawing)
                .map(|it| it.at[0] as usize)
        };
        assert_eq!(
            [Drawing::Disc, Drawing::Grow].map(column_of),
            [Some(0), Some(3)]
        );
    }

    #[test]
    fn a_steered_route_numbers_its_meals_in_the_order_it_takes_them() {
        let (sea, mut overlay) = (sea(&["1S.1"]), Overlay::default());
        let route = [Right, Right, Left, Left, Left].map(crate::rules::Move::Step);
        overlay.hunt(
            &Sight::whole(sea.board(), 64.0),
            &Outcome::steered(&sea, &route),
        );
        let digits = overlay.over.iter().filter_map(|stamp| match stamp.drawing {
            Drawing::Digit(digit) => Some((digit, stamp.at[0] as usize)),
            _ => None,
        });
        assert_eq!(digits.collect::<Vec<_>>(), [(1, 3), (2, 0)]);
    }
}
