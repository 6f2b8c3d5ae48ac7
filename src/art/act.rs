//! What the shark does when a hunt ends: a short performance for a win and for each way to fail.

use std::f32::consts::{PI, TAU};

use strum::{IntoStaticStr, VariantArray};

use super::shark::SharkPose;
use super::{Drawing, Mood, MotherFace, Prop, SharkFace, Stamp, palette};
use crate::rules::{Goal, Hunter, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Act {
    /// The shark calls for its mother, when there was nothing to win or lose.
    Call,
    Cheer,
    /// The shark is still hungry.
    Rumble,
    /// The shark is too small, and tries to look larger.
    Puff,
    /// The shark was too slow.
    Pant,
    /// The shark has eaten a fish that it had to spare.
    Gulp,
    /// The shark ate its last meal too early.
    Hiccup,
    /// The shark ate its meals out of order.
    Reel,
    /// The shark missed a pearl.
    Wonder,
    Sting,
    /// The sister broke a goal, or was not beaten in a duel.
    Sulk,
}

impl Act {
    pub const ALL: &[Self] = Self::VARIANTS;
    /// The time into a performance, in seconds, that best stands for it as a still picture.
    pub const STILL: f32 = 0.7;

    /// Returns the act for a goal that `hunt` broke.
    pub fn after_breaking(goal: &Goal, hunt: &Outcome) -> Self {
        match goal {
            _ if goal.goes_uneaten(hunt) => Self::Rumble,
            _ if goal.culprit(hunt) == Some(Hunter::Sister) => Self::Sulk,
            Goal::EatAll => Self::Rumble,
            Goal::ReachSize(_) => Self::Puff,
            Goal::Within(_) => Self::Pant,
            Goal::Spare(_) => Self::Gulp,
            Goal::LastMeal(_) => Self::Hiccup,
            Goal::EatInOrder(_) => Self::Reel,
            Goal::Visit(_) => Self::Wonder,
            Goal::Avoid(_) => Self::Sting,
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Returns the shark's face during this act, and its mother's when she hears of it.
    pub fn faces(self) -> (SharkFace, MotherFace) {
        match self {
            Self::Call => (SharkFace::Call, MotherFace::Happy),
            Self::Cheer => (SharkFace::Proud, MotherFace::Proud),
            Self::Rumble => (SharkFace::Hungry, MotherFace::Calm),
            Self::Puff => (SharkFace::Puffed, MotherFace::Calm),
            Self::Pant => (SharkFace::Tired, MotherFace::Worried),
            Self::Gulp => (SharkFace::Guilty, MotherFace::Stern),
            Self::Hiccup => (SharkFace::Queasy, MotherFace::Stern),
            Self::Reel => (SharkFace::Dizzy, MotherFace::Worried),
            Self::Wonder => (SharkFace::Puzzled, MotherFace::Calm),
            Self::Sting => (SharkFace::Stung, MotherFace::Worried),
            Self::Sulk => (SharkFace::Sulky, MotherFace::Calm),
        }
    }

    /// Returns the sister's face during this act. She shares in a win, unless it is a duel's.
    pub fn sisters_face(self, is_duel: bool) -> SharkFace {
        match self {
            Self::Cheer if is_duel => SharkFace::Hungry,
            Self::Call | Self::Cheer => SharkFace::Happy,
            Self::Sulk | Self::Puff => SharkFace::Proud,
            Self::Rumble => SharkFace::Hungry,
            Self::Pant => SharkFace::Tired,
            Self::Gulp | Self::Hiccup | Self::Reel | Self::Wonder | Self::Sting => SharkFace::Calm,
        }
    }

    /// Moves `pose` as it is `now` seconds into the performance. The face stays afterwards.
    pub fn perform(self, pose: &mut SharkPose, now: f32) {
        // A hump goes from 0 to 1 and back, between two times.
        let hump = |from: f32, to: f32| (((now - from) / (to - from)).clamp(0.0, 1.0) * PI).sin();
        let shake = |hertz: f32| (now * hertz * TAU).sin();
        let (mut lift, mut nod) = (0.0, 0.0);
        pose.face = self.faces().0;
        match self {
            Self::Call => nod = 0.4 * hump(0.0, 1.4),
            Self::Cheer => {
                // The shark hops twice, with a barrel roll in the second hop.
                lift = 0.22 * hump(0.0, 0.4) + 0.4 * hump(0.85, 1.55);
                nod = 0.45 * hump(0.0, 0.9);
                pose.roll *= (((now - 0.9) / 0.6).clamp(0.0, 1.0) * TAU).cos();
                pose.wag = [now * 22.0, 0.3 + 0.5 * hump(0.0, 2.0)];
            }
            Self::Rumble => {
                pose.swell[1] += 0.09 * shake(7.0) * (hump(0.1, 0.9) + hump(1.2, 1.8));
                nod = -0.25 * hump(0.0, 2.4);
            }
            Self::Puff => {
                // The shark swells, holds on, and goes off like a balloon.
                let held = (now / 0.6).min(1.0) * ((1.7 - now) / 0.35).clamp(0.0, 1.0);
                pose.swell = [1.0 + 0.2 * held, 1.0 + 0.55 * held - 0.25 * hump(1.6, 2.3)];
                lift = 0.16 * shake(5.0) * hump(1.35, 2.1) + 0.012 * shake(11.0) * held;
            }
            Self::Pant => {
                pose.swell[1] += 0.07 * shake(2.4) * hump(0.0, 3.0);
                (lift, nod) = (-0.12 * hump(0.0, 3.0), -0.4 * hump(0.0, 3.0));
            }
            Self::Gulp => {
                // The shark freezes, swallows, and tries to look small.
                pose.swell[1] += 0.25 * hump(0.15, 0.5);
                pose.swell = pose.swell.map(|swell| swell - 0.16 * hump(0.5, 2.8));
            }
            Self::Hiccup => {
                let hics = hump(0.1, 0.3) + hump(0.6, 0.8) + hump(1.5, 1.7);
                (lift, nod) = (0.2 * hics, 0.3 * hics);
                pose.tint = palette::WHITE.towards(palette::MINT, 0.6 * hump(0.0, 2.6));
            }
            Self::Reel => {
                nod = 0.55 * shake(1.1) * hump(0.0, 2.8);
                pose.offset[0] += 0.1 * (now * 1.1 * TAU).cos() * hump(0.0, 2.8);
            }
            // The shark looks high and low.
            Self::Wonder => nod = 0.5 * (hump(0.0, 0.9) - hump(0.8, 1.6) + hump(1.5, 2.3)),
            Self::Sting => {
                // The shark is jolted back, off the jellyfish.
                let zap = (1.0 - now / 1.1).max(0.0);
                pose.lag += (now / 0.12).min(1.0) * 0.85;
                lift = 0.07 * shake(13.0) * zap;
                pose.wag = [now * 60.0, zap];
            }
            Self::Sulk => {
                // The shark stamps twice, and puts its nose in the air.
                lift = 0.1 * (hump(0.0, 0.25) + hump(0.3, 0.55));
                nod = 0.4 * hump(0.6, 2.8);
            }
        }
        pose.offset[1] -= lift;
        pose.head = pose.head.raised(nod);
    }

    /// Returns the props that float round a shark in `pose`, `now` seconds in, scaled by `unit`.
    /// `missed` is the size of the fish that it most nearly ate.
    pub fn props(self, pose: &SharkPose, missed: Option<u8>, now: f32, unit: f32) -> Vec<Stamp> {
        let ([x, y], side) = (pose.at(), pose.head.facing.signum());
        let prop = |drawing, [dx, dy]: [f32; 2], size: f32| {
            Stamp::new(drawing, [x + dx * side * unit, y + dy * unit]).scaled(size * unit)
        };
        // A drifting prop appears at `start`, and moves from one place to another as it fades.
        let drift = |drawing, start: f32, from: [f32; 2], to: [f32; 2]| {
            let part = (now - start) / 1.3;
            let at = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * part.max(0.0).sqrt());
            let stamp = prop(drawing, at, 0.42 * (part * 8.0).min(1.0)).faded(4.0 - 4.0 * part);
            (0.0..1.0).contains(&part).then_some(stamp)
        };
        let circle = |drawing, count: usize, [wide, high]: [f32; 2], above: f32, pace: f32| {
            (0..count)
                .filter(|_| now < 2.8)
                .map(|nth| {
                    let (sin, cos) = (now * pace + nth as f32 / count as f32 * TAU).sin_cos();
                    prop(drawing, [cos * wide, sin * high - above], 0.32).faded((2.8 - now) * 2.0)
                })
                .collect::<Vec<_>>()
        };
        let thrice = |prop: Prop, start: f32, from, [dx, dy]: [f32; 2]| {
            let each = |nth: f32| {
                drift(
                    Drawing::Prop(prop),
                    start + nth * 0.45,
                    from,
                    [dx - nth * 0.25, dy],
                )
            };
            [0.0, 1.0, 2.0]
                .into_iter()
                .filter_map(each)
                .collect::<Vec<_>>()
        };
        match self {
            Self::Cheer => circle(Drawing::Sparkle, 5, [0.8, 0.7], 0.0, 2.0)
                .into_iter()
                .map(|sparkle| sparkle.tinted(palette::SUN.faded((2.8 - now) * 2.0)))
                .collect(),
            Self::Rumble if let Some(missed) = missed.filter(|_| now < 3.0) => {
                let dream = [
                    ([0.55, -0.35], 0.1, 0.0),
                    ([0.7, -0.47], 0.16, 0.15),
                    ([1.1, -0.55], 0.66, 0.3),
                ];
                let pop = |start: f32| ((now - start) * 6.0).min((3.0 - now) * 6.0).clamp(0.0, 1.0);
                let bubbles = dream.into_iter().flat_map(|(at, size, start)| {
                    let disc = |size| prop(Drawing::Disc, at, size * pop(start));
                    [disc(size + 0.05).tinted(palette::INK), disc(size)]
                });
                let fish = prop(
                    Drawing::Fish(missed, Mood::Calm),
                    dream[2].0,
                    0.5 * pop(0.4),
                );
                bubbles
                    .chain([fish.turned((now * 5.0).sin() * 0.15)])
                    .collect()
            }
            Self::Call | Self::Rumble => Vec::new(),
            Self::Puff => thrice(Prop::Puff, 1.35, [0.5, 0.1], [1.3, -0.3]),
            Self::Sulk => thrice(Prop::Puff, 0.0, [0.0, -0.4], [-0.1, -0.9]),
            Self::Pant => thrice(Prop::Drop, 0.1, [0.35, -0.35], [0.85, -0.65]),
            Self::Gulp => [
                drift(
                    Drawing::Prop(Prop::BrokenHeart),
                    0.1,
                    [0.0, -0.4],
                    [-0.2, -0.9],
                ),
                drift(Drawing::Bones, 1.0, [0.4, 0.15], [0.95, -0.4]),
            ]
            .into_iter()
            .flatten()
            .collect(),
            Self::Hiccup => [0.15, 0.65, 1.55]
                .into_iter()
                .filter_map(|start| drift(Drawing::Cherry, start, [0.4, 0.1], [0.9, -0.6]))
                .collect(),
            Self::Reel => circle(Drawing::Pennant, 3, [0.45, 0.12], 0.62, 5.0),
            Self::Wonder => thrice(Prop::Question, 0.1, [0.2, -0.4], [0.4, -0.9]),
            Self::Sting => circle(Drawing::Prop(Prop::Bolt), 4, [0.62, 0.55], 0.0, 1.5),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::art::wake::Wake;
    use crate::rules::testing::hunt;
    use crate::rules::{Cell, Dir};

    #[test]
    fn every_act_has_its_own_face_and_leaves_the_board_clear() {
        let faces = HashSet::<_>::from_iter(Act::ALL.iter().map(|act| act.faces().0));
        assert_eq!(faces.len(), Act::ALL.len());
        let pose = SharkPose::new(Wake::straight(Cell::new(2, 2), Dir::Right), 2);
        for act in Act::ALL {
            assert_eq!(act.props(&pose, Some(1), 4.0, 1.0), [], "{act:?}");
        }
    }

    #[test]
    fn dessert_eaten_early_is_a_hiccup_and_dessert_left_is_hunger() {
        let hunt = hunt(&["S11#1"]);
        let after = |col| Act::after_breaking(&Goal::LastMeal(Cell::new(0, col)), &hunt);
        assert_eq!([1, 4].map(after), [Act::Hiccup, Act::Rumble]);
    }

    #[test]
    fn the_shark_is_sorry_only_for_what_it_did_itself() {
        let hunt = hunt(&["S1.#.1Z"]);
        let after = |goal| Act::after_breaking(&goal, &hunt);
        let [his, hers] = [1, 5].map(|col| Cell::new(0, col));
        assert_eq!(after(Goal::Spare(his)), Act::Gulp);
        assert_eq!(after(Goal::Spare(hers)), Act::Sulk);
        assert_eq!(after(Goal::Avoid(his)), Act::Sting);
        assert_eq!(after(Goal::Avoid(hers)), Act::Sulk);
    }

    #[test]
    fn the_sister_has_a_face_for_every_act() {
        for (act, is_duel) in Act::ALL.iter().flat_map(|act| [(act, false), (act, true)]) {
            assert!(SharkFace::SISTERS.contains(&act.sisters_face(is_duel)));
        }
    }

    #[test]
    fn a_stung_shark_backs_out_of_the_jellyfishs_cell() {
        let mut pose = SharkPose::new(Wake::straight(Cell::new(2, 2), Dir::Right), 2);
        Act::Sting.perform(&mut pose, Act::STILL);
        assert!(pose.at()[0] < 2.0);
    }
}
