//! Packs of levels: browsing them, and the ways that levels and profiles come in and go out.

mod browser;
mod files;
mod gallery;
mod importing;
mod number_pad;
mod reorder;
mod report;
mod shelf;
mod tile;

pub(super) use browser::Browser;
pub(super) use files::Files;
pub(super) use gallery::Gallery;
pub(super) use importing::Importing;
pub(super) use reorder::Reorder;
pub(super) use report::Report;
pub(crate) use report::routes_to_opening;
pub(super) use shelf::Shelf;
pub(super) use tile::{Preview, grade_some, tiles};
