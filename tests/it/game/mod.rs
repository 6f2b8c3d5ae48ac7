//! The whole Bevy app with no window, played through its keys, mouse and gamepad.

mod backup;
mod daily;
mod design;
mod desktop;
mod editor;
mod gestures;
mod journey;
mod layout;
mod links;
mod packs;
mod passages;
mod player;
mod playing;
mod showing;
mod simulation;
mod sister;
mod storm;
mod study;
mod touch;
mod typing;
mod watching;
