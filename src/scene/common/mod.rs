//! What screens share. Nothing here knows any screen or any puzzle.

mod address;
pub(super) mod chrome;
mod context;
mod daily_post;
mod descriptor;
mod page;
mod screen;
mod server;
mod toast;

pub(super) use address::{MAX_ADDRESS_CHARS, server_address};
pub(super) use chrome::{Chrome, Needs, ROW, Tray};
pub(crate) use context::Context;
pub(super) use descriptor::{AidSwitch, Choice, Descriptor, Generator, Goal, Mode, Modes};
pub(super) use page::{
    TALL_BUTTON, banner, difficulties, draw_stars, draw_tally, fraction, heading, import_buttons,
    level_button, lines, prose, setting_row, undo_removal,
};
pub(crate) use screen::AnyScreen;
pub(super) use screen::{Screen, WithControls};
pub(super) use server::{Pending, Trouble};
pub(crate) use toast::Toast;
