//! Who says each line of each scene, and with what face.

use crate::art::{Habitat, SharkFace};
use crate::game::requests::StoryScene;
use crate::phrase;
use crate::phrase::Phrase;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Character {
    Shark,
    Sister,
    /// Whoever lives in the scene's habitat.
    Host(Habitat),
}

/// The character who says a line, and the shark's face meanwhile.
pub(super) type StoryLine = (Character, SharkFace);

/// The ending's lines at which something happens. After the last line comes the curtain call.
pub(super) const KING_ESCAPES: usize = 1;
pub(super) const CROWNING: usize = 2;
pub(super) const MOTHER_COMES: usize = 4;
pub(super) const REUNION: usize = 5;
pub(super) const SWIM_HOME: usize = 6;

pub(super) fn lines(story: StoryScene) -> Vec<StoryLine> {
    use Character::{Host, Shark, Sister};
    use SharkFace::*;
    let habitat = match story {
        StoryScene::Opening(habitat) => habitat,
        StoryScene::Ending => {
            let (king, mother) = (Host(Habitat::Palace), Host(Habitat::Lagoon));
            return vec![
                (Shark, Puffed),
                (king, Queasy),
                (king, Calm),
                (Sister, Puzzled),
                (mother, Proud),
                (Shark, Happy),
                (mother, Happy),
            ];
        }
    };
    let host = Host(habitat);
    let chat = |[first, second, third]: [SharkFace; 3]| {
        vec![(host, first), (Shark, second), (host, third)]
    };
    match habitat {
        Habitat::Lagoon => chat([Calm, Proud, Puzzled]),
        Habitat::Coral => chat([Puzzled, Puffed, Proud]),
        Habitat::Kelp => chat([Calm, Calm, Dizzy]),
        Habitat::Stream => chat([Dizzy, Puzzled, Calm]),
        Habitat::Wreck => vec![
            (host, Puzzled),
            (Sister, Guilty),
            (Shark, Sulky),
            (Sister, Sulky),
            (host, Calm),
        ],
        Habitat::Ice => chat([Puzzled, Calm, Guilty]),
        Habitat::Ruins => chat([Calm, Puzzled, Calm]),
        Habitat::Vents => vec![(host, Calm), (Sister, Sulky), (Shark, Proud), (host, Happy)],
        Habitat::Palace => vec![
            (host, Calm),
            (Shark, Proud),
            (Sister, Happy),
            (host, Hungry),
        ],
    }
}

/// Returns the line at which the sister swims in, if she has joined the journey by this scene.
pub(super) fn sisters_entrance(story: StoryScene) -> Option<usize> {
    match story {
        StoryScene::Opening(Habitat::Lagoon | Habitat::Coral | Habitat::Kelp | Habitat::Stream) => {
            None
        }
        StoryScene::Opening(Habitat::Wreck) => Some(1),
        StoryScene::Opening(_) | StoryScene::Ending => Some(0),
    }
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
        Character::Sister => phrase!("story-sister"),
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
