//! The mother, who comes through the water when the shark calls.

use super::shark::SharkPose;
use super::wake::Wake;
use super::{Drawing, MotherFace, Ribbon, Sight, palette};
use crate::rules::{Board, Cell, Dir, Tile};

/// The mother's length and height in cells.
pub const DIMENSIONS: [f32; 2] = [2.5, 200.0 / 128.0];

/// The most steps that the mother is seen to swim.
const FARTHEST: usize = 6;
/// The mother stops this many steps from the shark, nose to nose.
const APART: usize = 1;

/// The mother's route to the shark.
#[derive(Clone, Debug)]
pub struct Visit {
    from: Cell,
    route: Vec<Dir>,
}

impl Visit {
    /// Finds the roomiest route that avoids rock and the shark's body, or `None` if there is none.
    pub fn to(shark: &SharkPose, board: &Board) -> Option<Self> {
        let length = super::shark::dimensions(shark.size)[0];
        let body = (0..=(length - 0.3).max(1.0) as usize).map(|back| shark.wake.point(back as f32));
        let taken: Vec<_> = body
            .map(|[x, y]| Cell::new(y as usize, x as usize))
            .collect();
        let (_, way) = roomiest_route(board, shark.wake.cell(), &mut { taken }, None, FARTHEST);
        let from = shark.wake.cell().along(&way).last()?;
        let route: Vec<_> = way
            .iter()
            .skip(APART)
            .rev()
            .map(|dir| dir.opposite())
            .collect();
        (route.len() >= 2).then_some(Self { from, route })
    }

    /// Returns the mother's body `part` of the way along the route, with her tail at phase `wag`.
    pub fn figure(&self, part: f32, wag: f32, sight: &Sight) -> Ribbon {
        // She fades in with her whole length already on the route.
        let steps = self.route.len() as f32;
        let swum = steps - (steps - 2.0) * (1.0 - part).powi(2);
        let mut wake = Wake::straight(self.from, self.route[0]);
        self.route
            .iter()
            .take(swum.ceil() as usize)
            .for_each(|&dir| _ = wake.push(dir));
        // She stops a little short, so that two noses just touch.
        let lag = swum.ceil() - swum + 0.12;
        let pose = SharkPose {
            lag,
            head: wake.smoothed(lag + 0.3, 0.3),
            wag: [wag, 0.3],
            tint: palette::WHITE.faded(part * 3.0),
            ..SharkPose::new(wake, 6)
        };
        let face = if part < 1.0 {
            MotherFace::Calm
        } else {
            MotherFace::Happy
        };
        pose.ribbon(Drawing::Mother(face), DIMENSIONS, pose.magnified(sight))
    }
}

/// Scores routes of up to `steps` from `cell` as long, empty, level and straight; returns the best.
fn roomiest_route(
    board: &Board,
    cell: Cell,
    taken: &mut Vec<Cell>,
    last: Option<Dir>,
    steps: usize,
) -> (usize, Vec<Dir>) {
    let mut best = (0, Vec::new());
    for dir in Dir::ALL.into_iter().filter(|_| steps > 0) {
        let next = cell.step(dir);
        let score = match board.get(next) {
            None | Some(Tile::Rock) => continue,
            Some(_) if taken.contains(&next) => continue,
            Some(Tile::Water | Tile::Deep) => 6,
            Some(_) => 4,
        };
        let bonus =
            usize::from(matches!(dir, Dir::Left | Dir::Right)) + usize::from(last == Some(dir));
        taken.push(next);
        let (rest, way) = roomiest_route(board, next, taken, Some(dir), steps - 1);
        taken.pop();
        // The steps nearest the shark are where she stays, and count most.
        best = best.max(((score + bonus) * steps + rest, [vec![dir], way].concat()));
    }
    best
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::Hunter;
    use crate::rules::testing::{any_sea, sea, seeded};

    #[test]
    fn she_stays_away_from_a_shark_that_is_walled_in() {
        let comes = |row| {
            let sea = sea(&[row]);
            Visit::to(
                &SharkPose::resting(sea.board(), Hunter::Shark, sea.shark(), None),
                sea.board(),
            )
            .is_some()
        };
        assert_eq!(["#S.#....", "#S...#"].map(comes), [false, true]);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn her_head_never_goes_through_rock(sea in any_sea(7)) {
            let (shark, sight) = (SharkPose::resting(sea.board(), Hunter::Shark, sea.shark(), None), Sight::whole(sea.board(), 64.0));
            if let Some(visit) = Visit::to(&shark, sea.board()) {
                for tenths in 0..=10 {
                    let figure = visit.figure(tenths as f32 / 10.0, 0.0, &sight);
                    // Her tail is too stiff to follow a corner, and may swing over its edge.
                    let [x, y] = figure.spine().nth(figure.ribs.len() - 15).unwrap();
                    let tile = sea.tile(Cell::new(y as usize, x as usize));
                    prop_assert_ne!(tile, Some(Tile::Rock));
                }
            }
        }
    }
}
