//! The last gesture, as it is being shown.

use crate::puzzle::sokoban::{Position, Push, Sokoban};
use crate::scene::prelude::*;

const FURTHER_MOVE_MS: u64 = 30;
const LONGEST_WALK_MS: u64 = 300;
const LONGEST_HAUL_MS: u64 = 550;
const FLOURISH_MS: u64 = 200;

/// One move.
#[derive(Clone, Copy)]
pub(super) struct Stride {
    pub(super) from: Cell,
    pub(super) direction: Direction,
    /// The other way, in a pull.
    pub(super) facing: Direction,
    /// Where the crate that the gesture moves is before this move.
    pub(super) load: Option<Cell>,
    pub(super) is_push: bool,
}

#[derive(Default)]
pub(super) struct Motion {
    strides: Vec<Stride>,
    pub(super) last_push: Option<Push>,
    pub(super) ms: u64,
    tween: Tween,
    /// Dust or sparkle, from the last move until after it.
    flourish: Tween,
}

impl Motion {
    /// Moves that push several crates, as pasted ones may, are not shown one by one.
    pub(super) fn new(level: &Sokoban, before: &Position, moves: &[Direction], env: &Env) -> Self {
        let pushes: Vec<_> =
            level.pushes_among(before, moves).into_iter().map(|(_, push)| push).collect();
        let last_push = pushes.last().copied();
        if moves.is_empty() || pushes.windows(2).any(|pair| pair[0].to != pair[1].from) {
            return Self { last_push, ms: MOVE_MS, ..Self::default() };
        }
        let (mut keeper, mut load) = (before.keeper(), pushes.first().map(|push| push.from));
        let stride = |&facing: &Direction| {
            let is_push = load.is_some() && load == level.floor_beside(keeper, facing);
            let direction = if is_push { level.heading(facing) } else { facing };
            let stride = Stride { from: keeper, direction, facing, load, is_push };
            keeper = level.floor_beside(keeper, direction)?;
            if is_push {
                load = level.floor_beside(load?, direction);
            }
            Some(stride)
        };
        let longest = if last_push.is_some() { LONGEST_HAUL_MS } else { LONGEST_WALK_MS };
        let ms = (MOVE_MS + FURTHER_MOVE_MS * (moves.len() as u64 - 1)).min(longest);
        Self {
            strides: moves.iter().map_while(stride).collect(),
            last_push,
            ms,
            tween: Tween::start(env, ms),
            flourish: Tween::start(env, ms + FLOURISH_MS),
        }
    }

    /// The move under way, and how much of it is done.
    pub(super) fn stride(&self, env: &Env) -> Option<(Stride, f32)> {
        let along = self.tween.running(env)? * self.strides.len() as f32;
        Some((*self.strides.get(along as usize)?, along.fract()))
    }

    /// The last push and how far its flourish has got, while that shows.
    pub(super) fn flourish(&self, env: &Env) -> Option<(Push, f32)> {
        let ms_left = (1.0 - self.flourish.running(env)?) * (self.ms + FLOURISH_MS) as f32;
        let share = 1.0 - ms_left / (MOVE_MS + FLOURISH_MS) as f32;
        self.last_push.zip((share >= 0.0).then_some(share))
    }

    pub(super) fn is_running(&self, env: &Env) -> bool {
        self.flourish.is_running(env)
    }
}
