//! The whole Bevy app with no window, played through its keys, mouse and gamepad.

mod design;
mod desktop;
mod editor;
mod gestures;
mod layout;
mod packs;
mod passages;
mod player;
mod playing;
mod simulation;
mod storm;
mod typing;
mod watching;
