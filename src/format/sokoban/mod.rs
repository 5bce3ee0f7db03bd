//! Sokoban files: text, and XML.

mod board;
mod layout;
mod margin;
mod move_text;
mod moves;
mod notation;
mod notes;
mod run_length;
pub(super) mod slc;
mod tabs;
mod terminal;
mod titles;
pub(super) mod write;
pub(super) mod xsb;

pub use move_text::pasted_moves;
pub use notation::lurd;
pub use terminal::winning_moves;

use crate::language::worded_error;

worded_error! {
    enum SokobanError {
        CodeCount => ERROR_CODE_COUNT,
        Stray { symbol: char } => ERROR_BOARD_STRAY,
        Tabs => ERROR_BOARD_TABS,
        Variant { name: String } => ERROR_VARIANT_UNSUPPORTED,
    }
}

#[cfg(test)]
mod tests;
