//! A hunt cut into frames.

use resvg::tiny_skia::Pixmap;

use super::frame::{FrameCaption, FramePainter};
use super::gif_writer::GifWriter;
use super::painter::Sharks;
use super::{PictureError, Request};
use crate::art::SharkFace;
use crate::art::act::Act;
use crate::art::mother::Visit;
use crate::art::shark::SharkPose;
use crate::art::wake::Wake;
use crate::control::Control;
use crate::rules::{Hunter, Move, Outcome, Race, Sea, Shark, Survey};
use crate::text::explain;

/// A long hunt skips frames to stay within this count and within `MOST_BYTES`.
const MOST_FRAMES: usize = 400;
const MOST_BYTES: usize = 8 << 20;

/// What one frame shows.
#[derive(Clone, Copy, Debug, PartialEq)]
enum FrameContent {
    /// The shark `part` of the way through the step that follows `second`.
    Swim { second: usize, part: f32 },
    /// The search that the next hunter to eat makes at `second`, as far as `ring`.
    Search { second: usize, ring: u32 },
    /// The call for help, with the mother `part` of the way there.
    Call { part: f32 },
}

/// Returns each frame's content, and the hundredths of a second that it stays for.
fn script(hunt: &Outcome, search: bool, most: usize) -> Vec<(FrameContent, u16)> {
    const ENDING: usize = 6;
    const MOST_RINGS: usize = 5;
    let room = most.saturating_sub(ENDING + 2).max(1);
    let steps = |meal: usize| hunt.route_start(meal + 1) - hunt.route_start(meal);
    let rings = |meal| {
        if search {
            steps(meal).min(MOST_RINGS)
        } else {
            0
        }
    };
    let searches: usize = (0..hunt.meals().len()).map(rings).sum();
    let per_step = (room.saturating_sub(searches) / hunt.seconds().max(1)).clamp(1, 4);

    let contents = (0..hunt.meals().len()).flat_map(|meal| {
        let (second, steps, rings) = (hunt.route_start(meal), steps(meal), rings(meal));
        let searching = (1..=rings).map(move |nth| {
            let ring = (steps * nth / rings) as u32;
            let delay = if nth == rings { 110 } else { 16 };
            (FrameContent::Search { second, ring }, delay)
        });
        let swimming = (0..steps * per_step).map(move |frame| {
            let second = second + frame / per_step;
            let part = (frame % per_step) as f32 / per_step as f32;
            (
                FrameContent::Swim { second, part },
                6 + (4 - per_step as u16) * 2,
            )
        });
        searching.chain(swimming)
    });
    let every = (searches + hunt.seconds() * per_step).div_ceil(room).max(1);
    let still = |second| FrameContent::Swim { second, part: 0.0 };
    let mut script = vec![(still(0), 70)];
    // A skipped search must not hold the picture as long as one that is there to be read.
    let hurry = |(content, delay): (FrameContent, u16)| {
        (content, if every > 1 { delay.min(12) } else { delay })
    };
    script.extend(contents.step_by(every).map(hurry));
    if !Race::new(hunt.end().clone()).is_over() {
        // The shark does not call for help in an unfinished race.
        script.push((still(hunt.seconds()), 250));
        return script;
    }
    script.extend((0..=ENDING).map(|nth| {
        let delay = match nth {
            0 => 70,
            ENDING => 250,
            _ => 7,
        };
        (
            FrameContent::Call {
                part: nth as f32 / ENDING as f32,
            },
            delay,
        )
    }));
    script
}

pub fn gif(
    painter: &mut FramePainter,
    hunt: &Outcome,
    request: Request,
    control: &Control,
) -> Result<Vec<u8>, PictureError> {
    let (mut most, mut control) = (MOST_FRAMES, control.clone());
    'attempt: loop {
        let script = script(hunt, request.search, most);
        let mut playhead = Playhead::at(hunt, 0);
        let mut samples = Vec::new();
        for &(content, _) in script.iter().rev().step_by(script.len().div_ceil(8)).rev() {
            control.checkpoint(0, 1)?;
            samples.push(frame(painter, hunt, &mut playhead, content));
        }
        let mut writer = GifWriter::new(&samples)?;
        let mut playhead = Playhead::at(hunt, 0);
        for (index, &(content, delay)) in script.iter().enumerate() {
            control.checkpoint(index, script.len())?;
            writer.add(frame(painter, hunt, &mut playhead, content), delay)?;
            if writer.written() >= MOST_BYTES {
                most = script.len() / 2;
                control = control.stage(index as f32 / script.len() as f32..1.0);
                continue 'attempt;
            }
        }
        return writer.finish();
    }
}

/// The moment that the hunt has been drawn up to.
struct Playhead {
    sea: Sea,
    /// Each hunter's wake, in the order in which they act.
    wakes: Vec<Wake>,
}

impl Playhead {
    fn at(hunt: &Outcome, second: usize) -> Self {
        let sea = hunt.sea_at(second);
        let poses = Sharks::resting(&sea).poses;
        let wakes = poses.into_iter().map(|pose| pose.wake).collect();
        Self { sea, wakes }
    }

    /// Swims on to `second`. After a long jump, only the steps that shape the body are swum.
    fn advance(&mut self, hunt: &Outcome, second: usize) {
        const LONG_WAY: usize = 1000;
        let now = |sea: &Sea| sea.seconds() - hunt.start().seconds();
        if second > now(&self.sea) + LONG_WAY {
            *self = Self::at(hunt, second - LONG_WAY);
        }
        let from = now(&self.sea);
        for moves in hunt.moves_from(from).take(second - from) {
            self.sea.replay(moves);
            for (wake, by) in self.wakes.iter_mut().zip(Hunter::ALL) {
                if let Move::Step(dir) = moves[by] {
                    wake.push(dir);
                }
            }
        }
    }

    fn poses(&self) -> Vec<SharkPose> {
        let pose = |((by, shark), wake): ((Hunter, Shark), &Wake)| SharkPose {
            by,
            ..SharkPose::new(wake.clone(), shark.size)
        };
        let hunters = self.sea.hunters().present();
        hunters.zip(&self.wakes).map(pose).collect()
    }
}

/// Advances `playhead` to the second of `content`, and draws the frame.
fn frame(
    painter: &mut FramePainter,
    hunt: &Outcome,
    playhead: &mut Playhead,
    content: FrameContent,
) -> Pixmap {
    let second = match content {
        FrameContent::Swim { second, .. } | FrameContent::Search { second, .. } => second,
        FrameContent::Call { .. } => hunt.seconds(),
    };
    playhead.advance(hunt, second);
    let (sea, mut poses) = (&playhead.sea, playhead.poses());
    let sight = painter.board.sight();
    let (mut overlay, mut mother) = (painter.challenge.overlay(), None);
    let (mut status, mut sentence) = (explain::status(sea), None);
    match content {
        FrameContent::Search { ring, .. } => {
            let by = hunt.next_eater(second);
            let survey = Survey::of(&sea.as_seen_by(by));
            overlay.search(sight, &survey, ring);
            sentence = Some(explain::concerning(by, explain::ring(&survey, ring)));
            for pose in &mut poses {
                pose.compact = f32::from(second == 0);
            }
        }
        FrameContent::Swim { part, .. } => {
            for pose in poses.iter_mut().rev() {
                overlay.route(sight, sea, pose.by, &hunt.route_from(pose.by, second));
                swim(pose, hunt, second, part);
            }
        }
        FrameContent::Call { part } => {
            overlay.whole_route(sight, hunt, second);
            status = painter.challenge.total.clone();
            let (act, words) = match &painter.challenge.setback {
                Some(setback) => setback.clone(),
                None => (Act::Call, explain::call_for_help()),
            };
            sentence = Some(words);
            for pose in &mut poses {
                pose.face = match (pose.by, act) {
                    (Hunter::Sister, _) => act.sisters_face(false),
                    (_, Act::Call) if part >= 1.0 => SharkFace::Happy,
                    _ => act.faces().0,
                };
            }
            let visit =
                Visit::to(&poses[0], sea.board()).filter(|_| act == Act::Call && part > 0.0);
            mother = visit.map(|visit| visit.figure(part, part * 9.0, sight));
        }
    }
    let caption = FrameCaption {
        second,
        status,
        sentence,
    };
    painter.paint(sea, overlay, Sharks { poses, mother }, caption)
}

/// Moves `pose` on by `part` of the step that follows `second`. It unfolds during the first step.
fn swim(pose: &mut SharkPose, hunt: &Outcome, second: usize, part: f32) {
    let by = pose.by;
    let step = hunt.moves_from(second).next().and_then(|it| it[by].dir());
    if let Some(dir) = step.filter(|_| part > 0.0) {
        pose.wake.push(dir);
        (pose.lag, pose.head) = (1.0 - part, pose.wake.bearing(0.0));
        pose.wag = [part * std::f32::consts::TAU, 0.4];
    }
    pose.compact = (1.0 - second as f32 - part).max(0.0);
    let eats_at = |second: usize| {
        let meal = hunt
            .meals()
            .get(hunt.meal_after(by, second.saturating_sub(1)));
        meal.is_some_and(|meal| meal.second == second)
    };
    if part == 0.0 && eats_at(second) {
        pose.face = SharkFace::Happy;
    } else if eats_at(second + 1) {
        pose.face = SharkFace::Bite;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::Subject;
    use crate::rules::testing::hunt;
    use crate::rules::{Cell, Goal};
    use crate::text::Language;

    #[test]
    fn eating_the_friend_earns_no_cuddle() {
        let hunt = hunt(&["S1....."]);
        let is_visited = |goal| {
            let goals = vec![goal];
            let subject = Subject {
                goals,
                ..hunt.start().into()
            };
            let mut painter = FramePainter::new(&subject, &hunt, Language::english()).unwrap();
            let mut at = |part| {
                frame(
                    &mut painter,
                    &hunt,
                    &mut Playhead::at(&hunt, 0),
                    FrameContent::Call { part },
                )
            };
            at(0.0) != at(1.0)
        };
        let goals = [Goal::EatAll, Goal::Spare(Cell::new(0, 1))];
        assert_eq!(goals.map(is_visited), [true, false]);
    }

    #[test]
    fn a_long_hunt_keeps_within_the_frames_and_still_ends() {
        let row = "1".repeat(60);
        let first = format!("S{}", &row[1..]);
        let rows: Vec<&str> = [first.as_str()]
            .into_iter()
            .chain([row.as_str(); 40])
            .collect();
        for search in [false, true] {
            let script = script(&hunt(&rows), search, MOST_FRAMES);
            assert!((MOST_FRAMES / 2..=MOST_FRAMES).contains(&script.len()));
            assert_eq!(
                script.last().map(|frame| frame.0),
                Some(FrameContent::Call { part: 1.0 })
            );
        }
    }
}
