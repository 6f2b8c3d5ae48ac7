//! Which bindings do which actions, after the player's changes.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Action, Binding};
use crate::game::state::InputContext;

/// The bindings that the player has changed. The rest are not stored, so new defaults reach them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ActionMap(BTreeMap<String, Vec<Binding>>);

impl ActionMap {
    /// The key that always goes back, so that no bindings can trap the player.
    pub const ESCAPE: Binding = Binding::Key(KeyCode::Escape);

    pub fn bindings(&self, action: Action) -> &[Binding] {
        self.0
            .get(action.id())
            .map_or(action.usual_bindings(), Vec::as_slice)
    }

    /// Returns the first key for `action`, or with `pad` its gamepad button.
    pub fn first(&self, action: Action, pad: bool) -> Option<Binding> {
        self.bindings(action)
            .iter()
            .copied()
            .find(|binding| binding.is_pad() == pad)
    }

    /// Returns the name of the action's key, or with `pad` of its gamepad button if it has one.
    pub fn label(&self, action: Action, pad: bool) -> String {
        let binding = self.first(action, pad).or(self.first(action, false));
        binding.map(Binding::label).unwrap_or_default()
    }

    pub fn action(&self, binding: Binding, context: InputContext) -> Option<Action> {
        if binding == Self::ESCAPE {
            return Some(Action::Back);
        }
        let bound = Action::ALL.iter().copied().filter(|&action| {
            action.contexts().contains(&context) && self.bindings(action).contains(&binding)
        });
        // The player's own choice comes before a default, which may be newer than it.
        bound.min_by_key(|action| !self.0.contains_key(action.id()))
    }

    /// Makes `binding` the action's one key, or its one gamepad button.
    pub fn rebind(&mut self, action: Action, binding: Binding) {
        let mut bindings = self.bindings(action).to_vec();
        bindings.retain(|&old| old.is_pad() != binding.is_pad() || old == Self::ESCAPE);
        bindings.push(binding);
        self.0.insert(action.id().to_owned(), bindings);
    }

    /// Returns another action that shares a binding and a context with `action`.
    pub fn conflict(&self, action: Action) -> Option<Action> {
        Action::ALL.iter().copied().find(|&other| {
            other != action
                && other
                    .contexts()
                    .iter()
                    .any(|context| action.contexts().contains(context))
                && self
                    .bindings(other)
                    .iter()
                    .any(|binding| self.bindings(action).contains(binding))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_bindings_have_no_conflict() {
        for &action in Action::ALL {
            assert_eq!(ActionMap::default().conflict(action), None, "{action:?}");
        }
    }

    #[test]
    fn rebinding_a_key_keeps_the_gamepad_button_and_shows_a_conflict() {
        let (mut map, key) = (ActionMap::default(), Binding::Key(KeyCode::KeyR));
        map.rebind(Action::Search, key);
        assert_eq!(
            map.bindings(Action::Search),
            [Binding::Pad(GamepadButton::North), key]
        );
        assert_eq!(map.conflict(Action::Search), Some(Action::Restart));
        assert_eq!(map.conflict(Action::Rectangle), None);
    }

    #[test]
    fn a_key_that_the_player_chose_is_not_taken_by_a_default() {
        let (mut map, key) = (ActionMap::default(), Binding::Key(KeyCode::KeyC));
        assert_eq!(map.action(key, InputContext::Edit), Some(Action::Current));
        map.rebind(Action::Scatter, key);
        assert_eq!(map.action(key, InputContext::Edit), Some(Action::Scatter));
    }

    #[test]
    fn escape_goes_back_whatever_the_map_says() {
        let mut map = ActionMap::default();
        map.rebind(Action::Back, Binding::Key(KeyCode::KeyX));
        map.rebind(Action::Up, ActionMap::ESCAPE);
        assert_eq!(
            map.action(ActionMap::ESCAPE, InputContext::Race),
            Some(Action::Back)
        );
    }
}
