//! One leg of a hunt: its route, the fish that it passes over, and how far each is.

use super::Overlay;
use super::route::{edge, lane, route_colour};
use crate::art::drawing::angle;
use crate::art::{Colour, Detail, Drawing, Sight, Stamp, numeral, palette};
use crate::rules::{Cell, Dir, Hunter, Leg, Reason, Sea, Survey};

impl Overlay {
    /// Draws where each hunter is going as the leg begins.
    pub fn leg_routes(&mut self, sight: &Sight, leg: &Leg) {
        self.route(sight, &leg.sea, leg.by.other(), &leg.other_route);
        self.route(sight, &leg.sea, leg.by, &leg.route);
    }

    /// Draws how far each hunter has to go as the leg begins.
    pub fn leg_lengths(&mut self, sight: &Sight, leg: &Leg) {
        self.route_length(sight, &leg.sea, leg.by.other(), &leg.other_route);
        self.route_length(sight, &leg.sea, leg.by, &leg.route);
    }

    /// Draws the length of a hunter's route, on an arrow that points into the fish at its end.
    pub fn route_length(&mut self, sight: &Sight, sea: &Sea, by: Hunter, route: &[Dir]) {
        let target = sea.cells()[by].and_then(|from| from.along(route).last());
        if let Some((target, &dir)) = target.zip(route.last()) {
            self.signpost(sight, target, dir, route.len(), by, route_colour(by));
        }
    }

    /// Draws the leg's route, rings its rival, and shows what decided between the two.
    pub fn leg(&mut self, sight: &Sight, leg: &Leg) {
        let sea = leg.survey.sea();
        let rival_steps = sea
            .shark()
            .cell
            .along(&leg.rival_route)
            .zip(&leg.rival_route);
        for (cell, &dir) in rival_steps.filter(|&(cell, _)| sight.region.contains(cell)) {
            for back in [0.75, 0.5, 0.25, 0.0] {
                let dot = Stamp::new(Drawing::Disc, edge(cell, dir, back));
                let dot = dot.scaled(sight.at_least(0.09, 3.0));
                self.under.push(dot.tinted(palette::VIOLET));
            }
        }
        self.leg_routes(sight, leg);
        if let Some(rival) = leg.rival {
            self.ring(sight, rival, palette::VIOLET, palette::WHITE.faded(0.55));
        }
        if let Some(Reason::CutOff { at, .. }) = leg.reason() {
            self.barrier(sight, at);
        }
        if let Some((target, dir)) = leg.survey.target().zip(leg.tie_break()) {
            self.tie_break(sight, target, dir);
        }
        if let Some((rival, &dir)) = leg.rival.zip(leg.rival_route.last()) {
            self.signpost(
                sight,
                rival,
                dir,
                leg.rival_route.len(),
                leg.by,
                palette::LILAC,
            );
        }
        self.leg_lengths(sight, leg);
    }

    /// Shows how many steps away each fish is that `by`, whose `survey` this is, can reach.
    pub fn distances(&mut self, sight: &Sight, by: Hunter, survey: &Survey) {
        let sea = survey.sea();
        let is_fish = |&cell: &Cell| sea.tile(cell).is_some_and(|tile| tile.fish().is_some());
        let cells = sight
            .region
            .cells()
            .take_while(|_| sight.detail() >= Detail::Small);
        for cell in cells.filter(is_fish) {
            let Some(steps @ 1..) = survey.distance(cell) else {
                continue;
            };
            let leads_in = |&dir: &Dir| {
                let from = cell.step(dir.opposite());
                survey.distance(from) == Some(steps - 1) && sea.step(from, dir).is_passable()
            };
            if let Some(dir) = Dir::ALL.into_iter().find(leads_in) {
                self.signpost(sight, cell, dir, steps as usize, by, palette::WHITE);
            }
        }
    }

    /// Draws a distance on an arrow that points into `cell`, so that it is not taken for a size.
    fn signpost(
        &mut self,
        sight: &Sight,
        cell: Cell,
        dir: Dir,
        steps: usize,
        by: Hunter,
        colour: Colour,
    ) {
        // One step needs no counting, and its arrow would cover the shark's face.
        if sight.detail() < Detail::Small || steps == 1 {
            return;
        }
        let side = sight.at_least(0.46, 22.0);
        // The sister's is beside her lane, clear of one of the shark's that points the same way.
        let [right, down] = match (dir, lane(by)) {
            (Dir::Up | Dir::Down, [right, _]) => [right * 1.8, 0.0],
            (Dir::Left | Dir::Right, [_, down]) => [0.0, down * 1.8],
        };
        let sign = Stamp::new(Drawing::Signpost, edge(cell, dir, 0.54)).turned(angle(dir));
        let sign = sign.shifted(right, down).scaled(side);
        self.over.push(sign.tinted(colour));
        let at = sign.place([-0.08, 0.0]);
        self.over
            .extend(numeral(steps, at, side * 0.54, side * 0.6, palette::INK));
    }

    /// Draws a badge on the fish that won a tie, with an arrow for the way in which it lies further.
    fn tie_break(&mut self, sight: &Sight, target: Cell, dir: Dir) {
        let corner = Stamp::on(Drawing::Disc, target).shifted(-0.4, -0.4);
        let disc = corner.scaled(sight.at_least(0.46, 18.0));
        let arrow = Stamp {
            drawing: Drawing::Furthest,
            ..disc
        };
        self.over.extend([
            disc.tinted(palette::INK),
            disc.scaled(0.86).tinted(palette::SUN),
            arrow.scaled(0.58).turned(angle(dir)).tinted(palette::INK),
        ]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::sea;

    /// Returns each digit that is drawn, with the column edge that is nearest to it.
    fn digits(overlay: &Overlay) -> Vec<(u8, usize)> {
        let digits = overlay.over.iter().filter_map(|stamp| match stamp.drawing {
            Drawing::Digit(digit) => Some((digit, stamp.at[0].round() as usize)),
            _ => None,
        });
        digits.collect()
    }

    #[test]
    fn a_distance_is_at_the_edge_by_which_the_shark_comes_and_a_walled_fish_has_none() {
        let (sea, mut overlay) = (sea(&["1.S.2131"]), Overlay::default());
        overlay.distances(
            &Sight::whole(sea.board(), 64.0),
            Hunter::Shark,
            &Survey::of(&sea),
        );
        assert_eq!(digits(&overlay), [(2, 1), (2, 4), (3, 5)]);
    }

    #[test]
    fn a_leg_shows_its_own_distance_and_the_runner_up_s_and_no_other() {
        let (sea, mut overlay) = (sea(&["1..S.1.1"]), Overlay::default());
        overlay.leg(
            &Sight::whole(sea.board(), 64.0),
            &Leg::of(&sea, crate::rules::Hunter::Shark),
        );
        assert_eq!(digits(&overlay), [(3, 1), (2, 5)]);
    }
}
