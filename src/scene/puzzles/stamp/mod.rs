//! Stamp on screen: practice and time attack, at the same desk.

mod blocks;
mod descriptor;
mod desk;
mod draw;
mod layout;
mod practice;
mod spoken;
mod time_attack;
mod workbench;

pub(crate) use practice::Practice;
pub(crate) use time_attack::TimeAttack;
pub(crate) use workbench::Workbench;
