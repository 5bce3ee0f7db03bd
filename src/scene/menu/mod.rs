//! The title screen, and the pages that lead from it to a game. None of them names a puzzle.

mod aids;
mod controls;
mod credits;
mod daily;
mod endless;
mod help;
mod making;
mod name;
mod picker;
mod records;
mod settings;
mod title;
mod trick_box;
mod unsaved;

pub(super) use aids::AidSwitches;
pub(super) use controls::ControlSettings;
pub(super) use credits::Credits;
pub(super) use daily::Daily;
pub(super) use endless::Endless;
pub(super) use help::Help;
pub(super) use making::Making;
pub(super) use name::NameEntry;
pub(super) use picker::Picker;
pub(super) use records::Records;
pub(super) use settings::Settings;
pub(super) use title::Title;
pub(super) use trick_box::{Ending, TrickBox};
pub(super) use unsaved::Unsaved;
