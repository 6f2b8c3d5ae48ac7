//! Who says each line of each scene, and with what face.

use crate::art::{Habitat, SharkFace};
use crate::game::requests::TellStory;
use crate::phrase;
use crate::phrase::Phrase;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Speaker {
    Shark,
    /// Whoever lives in the scene's water.
    Host(Habitat),
}

/// The speaker, and the shark's face meanwhile.
pub(super) type Line = (Speaker, SharkFace);

/// The ending's lines at which something happens. After the last line comes the curtain call.
pub(super) const KING_ESCAPES: usize = 1;
pub(super) const CROWNING: usize = 2;
pub(super) const MOTHER_COMES: usize = 3;
pub(super) const REUNION: usize = 4;

pub(super) fn lines(story: TellStory) -> Vec<Line> {
    use SharkFace::*;
    use Speaker::{Host, Shark};
    let habitat = match story {
        TellStory::Opening(habitat) => habitat,
        TellStory::Ending => {
            let (king, mother) = (Host(Habitat::Palace), Host(Habitat::Lagoon));
            return vec![
                (Shark, Puffed),
                (king, Queasy),
                (king, Calm),
                (mother, Proud),
                (Shark, Happy),
            ];
        }
    };
    let [first, second, third] = match habitat {
        Habitat::Lagoon => [Calm, Proud, Puzzled],
        Habitat::Coral => [Puzzled, Puffed, Proud],
        Habitat::Kelp => [Calm, Calm, Dizzy],
        Habitat::Stream => [Dizzy, Puzzled, Calm],
        Habitat::Wreck => [Calm, Puzzled, Happy],
        Habitat::Ice => [Puzzled, Calm, Guilty],
        Habitat::Ruins => [Calm, Puzzled, Calm],
        Habitat::Vents => [Calm, Tired, Proud],
        Habitat::Palace => [Calm, Proud, Happy],
    };
    vec![
        (Host(habitat), first),
        (Shark, second),
        (Host(habitat), third),
    ]
}

/// The words of the line numbered `line` from 0.
pub(super) fn words(story: TellStory, line: usize) -> Phrase {
    let scene = match story {
        TellStory::Opening(habitat) => habitat.name(),
        TellStory::Ending => "ending",
    };
    phrase!(format!("story-{scene}-{}", line + 1))
}

pub(super) fn name(speaker: Speaker) -> Phrase {
    match speaker {
        Speaker::Shark => phrase!("story-shark"),
        Speaker::Host(habitat) => phrase!(format!("host-{}", habitat.name())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn every_line_and_speaker_has_its_words() {
        let openings = Habitat::ALL.iter().copied().map(TellStory::Opening);
        for story in openings.chain([TellStory::Ending]) {
            for (nth, (speaker, _)) in lines(story).into_iter().enumerate() {
                for phrase in [words(story, nth), name(speaker)] {
                    assert_ne!(Language::english().say(&phrase), phrase.id);
                }
            }
        }
    }
}
