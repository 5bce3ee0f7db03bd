//! Text that is larger than a screen's layout has room for.
//!
//! No screen has a second layout. It is laid out as usual, but what it states goes into a
//! [`Draft`], which is then poured into one column that scrolls. A page is drafted upright, and
//! poured whole. Around a board the buttons stay where they are, as icons, and the rest is poured
//! into a pane.

mod block;
mod draft;
mod flow;
mod paint;
mod reading;

pub(super) use block::{Gauge, Words};
pub(super) use draft::Draft;
pub(crate) use draft::offstage;
