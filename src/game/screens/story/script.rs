//! Who says each line of each scene, and with what face.

use crate::art::{Habitat, SharkFace};
use crate::game::requests::StoryScene;
use crate::phrase;
use crate::phrase::Phrase;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Character {
    Shark,
    /// Whoever lives in the scene's habitat.
    Host(Habitat),
}

/// The character who says a line, and the shark's face meanwhile.
pub(super) type StoryLine = (Character, SharkFace);

/// The ending's lines at which something happens. After the last line comes the curtain call.
pub(super) const KING_ESCAPES: usize = 1;
pub(super) const CROWNING: usize = 2;
pub(super) const MOTHER_COMES: usize = 3;
pub(super) const REUNION: usize = 4;

pub(super) fn lines(story: StoryScene) -> Vec<StoryLine> {
    use Character::{Host, Shark};
    use SharkFace::*;
    let habitat = match story {
        StoryScene::Opening(habitat) => habitat,
        StoryScene::Ending => {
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

/// Returns the words of the line numbered `line` from 0.
pub(super) fn words(story: StoryScene, line: usize) -> Phrase {
    let scene = match story {
        StoryScene::Opening(habitat) => habitat.name(),
        StoryScene::Ending => "ending",
    };
    phrase!(format!("story-{scene}-{}", line + 1))
}

pub(super) fn name(character: Character) -> Phrase {
    match character {
        Character::Shark => phrase!("story-shark"),
        Character::Host(habitat) => phrase!(format!("host-{}", habitat.name())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn every_line_and_character_has_its_words() {
        let openings = Habitat::ALL.iter().copied().map(StoryScene::Opening);
        for story in openings.chain([StoryScene::Ending]) {
            for (nth, (character, _)) in lines(story).into_iter().enumerate() {
                for phrase in [words(story, nth), name(character)] {
                    assert_ne!(Language::english().say(&phrase), phrase.id);
                }
            }
        }
    }
}
