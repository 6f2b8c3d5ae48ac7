//! Widgets that several screens share.

mod board_layout;
mod buttons;
mod level_card;
mod names;
mod remark;

pub use board_layout::{Caption, Chrome, board_and_caption, spawn_screen, zoom_buttons};
pub use buttons::{COPIES, folder_button, map_button, menu_button, share_button};
pub use level_card::{card, level_card, level_summary, medal_of};
pub use names::{goal_help, mode_icon, mode_name};
pub use remark::remark;
