//! The frame that carries a stamp over the board, and the gestures that move it.

use super::layout::Layout;
use crate::puzzle::stamp::{Place, Stamp};
use crate::scene::prelude::*;

const THUMP_MS: u64 = 180;

/// What the player meant.
pub(super) enum Gesture {
    /// The mouse or a finger carries the frame here.
    Carry(Place),
    /// So many columns and rows.
    Step(i32, i32),
    /// Takes a die from the rack.
    Take(usize),
    Stamp(Place),
}

pub(super) struct Desk {
    /// Keys may leave it where it cannot print, on the way across a missing cell.
    pub(super) frame: Place,
    /// Where the frame was when the finger came down.
    grabbed: Place,
    pub(super) slide: (Place, Tween),
    pub(super) thump: (Place, Tween),
}

pub(super) fn size_of(level: &Stamp, place: Place) -> Size {
    level.dies()[usize::from(place.die)].size()
}

/// In half cells.
fn middle(corner: Cell, size: Size) -> Point {
    let along = |start: u8, length: u8| i32::from(2 * start + length);
    Point::new(along(corner.column, size.width), along(corner.row, size.height))
}

/// The place of a die whose middle is nearest to a point, in half cells times `scale`.
fn nearest(level: &Stamp, die: u8, point: Point, scale: i32) -> Place {
    let distance = |place: &Place| {
        let Point { x, y } = middle(place.corner, size_of(level, *place));
        (x * scale - point.x).abs() + (y * scale - point.y).abs()
    };
    let places = level.prints().map(|(place, _)| place).filter(|place| place.die == die);
    places.min_by_key(distance).unwrap_or(Place { die, corner: Cell { column: 0, row: 0 } })
}

/// `None` past the edge of the board.
fn shifted(level: &Stamp, place: Place, step: (i32, i32)) -> Option<Place> {
    let (board, die) = (level.blank().size(), size_of(level, place));
    let room = |board: u8, die: u8| (board + 1).saturating_sub(die);
    let corners =
        Size { width: room(board.width, die.width), height: room(board.height, die.height) };
    Some(Place { corner: corners.shifted(place.corner, step)?, ..place })
}

impl Desk {
    pub(super) fn new(level: &Stamp) -> Self {
        let centre = middle(Cell { column: 0, row: 0 }, level.blank().size());
        let (frame, still) = (nearest(level, 0, centre, 1), Tween::default());
        Self { frame, grabbed: frame, slide: (frame, still), thump: (frame, still) }
    }

    pub(super) fn interpret(
        &mut self,
        input: Input,
        level: &Stamp,
        area: Rect,
        env: &Env,
    ) -> Option<Gesture> {
        let Layout { board, target, rack, .. } = Layout::new(level, area, env);
        let (die, dies) = (self.frame.die, level.dies().len());
        let near = |point: Point| {
            let Point { x, y } = point - board.corner;
            nearest(level, die, Point::new(2 * x, 2 * y), board.side)
        };
        let under = |point| board.tray().contains(point).then(|| near(point));
        let slot = |point| rack.iter().position(|it| it.contains(env.viewport.zoom().local(point)));
        let next_die = |by: i32| {
            (dies > 1)
                .then(|| Gesture::Take((i32::from(die) + by).rem_euclid(dies as i32) as usize))
        };
        match input {
            Input::Key(key) if key.acts() => Some(Gesture::Stamp(self.frame)),
            Input::Choose(corner) => Some(Gesture::Stamp(Place { die, corner })),
            Input::Key(Key::Symbol('X'))
            | Input::Press(Contact { device: Device::RightButton, .. }) => next_die(1),
            Input::Wheel { notches, .. } => next_die(notches.y.signum()),
            Input::Key(Key::Symbol(digit @ '1'..='9')) => {
                Some(digit as usize - '1' as usize).filter(|&it| it < dies).map(Gesture::Take)
            }
            Input::Key(key) | Input::Repeat(key) => {
                let (across, down) = key.direction()?.offset();
                let is_stuck = matches!(input, Input::Repeat(_))
                    && shifted(level, self.frame, (across, down)).is_none();
                (!is_stuck).then_some(Gesture::Step(across, down))
            }
            Input::Press(contact) if slot(contact.at).is_some() => {
                slot(contact.at).map(Gesture::Take)
            }
            Input::Drag(contact) | Input::Release(contact) if slot(contact.start).is_some() => {
                under(contact.at).map(Gesture::Carry)
            }
            Input::Hover(at) | Input::Drag(Contact { device: Device::Mouse, at, .. }) => {
                under(at).map(Gesture::Carry)
            }
            Input::Press(Contact { device: Device::Mouse, at, .. }) => {
                under(at).map(Gesture::Stamp)
            }
            Input::Press(_) => {
                self.grabbed = self.frame;
                None
            }
            Input::Drag(Contact { device: Device::Finger(_), start, at, has_moved: true }) => {
                let grabbed = board.place(self.grabbed.corner, size_of(level, self.grabbed));
                Some(Gesture::Carry(near(grabbed.centre() + (at - start))))
            }
            Input::Release(Contact {
                device: Device::Finger(_), start, has_moved: false, ..
            }) => match [board, target].map(|it| it.tray().contains(start)) {
                _ if level.is_original() => {
                    area.contains(start).then(|| self.step_toward(level, board.under(start)))
                }
                [true, _] if self.reach(level, board.under(start)) == (0, 0) => {
                    Some(Gesture::Stamp(self.frame))
                }
                [true, _] => Some(self.carry_over(level, board.under(start))),
                [_, true] => Some(self.carry_over(level, target.under(start))),
                _ => None,
            },
            _ => None,
        }
    }

    /// The columns and rows that the frame must move to hold a cell.
    fn reach(&self, level: &Stamp, cell: Point) -> (i32, i32) {
        let (Cell { column, row }, Size { width, height }) =
            (self.frame.corner, size_of(level, self.frame));
        let beyond = |at: i32, start: u8, length: u8| {
            at - at.clamp(start.into(), (start + length - 1).into())
        };
        (beyond(cell.x, column, width), beyond(cell.y, row, height))
    }

    /// A tap on the original board moves the frame by one step at most.
    fn step_toward(&self, level: &Stamp, cell: Point) -> Gesture {
        match self.reach(level, cell) {
            (0, 0) => Gesture::Stamp(self.frame),
            (across, down) => Gesture::Step(across.signum(), down.signum()),
        }
    }

    /// On any other it goes all the way, and no further than it must.
    fn carry_over(&self, level: &Stamp, cell: Point) -> Gesture {
        let (across, down) = self.reach(level, cell);
        let wanted =
            middle(self.frame.corner, size_of(level, self.frame)).shifted(2 * across, 2 * down);
        Gesture::Carry(nearest(level, self.frame.die, wanted, 1))
    }

    /// Moves the frame, and returns the place to stamp if that was meant.
    pub(super) fn perform(
        &mut self,
        gesture: Gesture,
        level: &Stamp,
        cx: &mut Context,
    ) -> Option<Place> {
        match gesture {
            Gesture::Stamp(place) => return Some(place),
            Gesture::Carry(place) => self.move_frame(place, cx),
            Gesture::Take(die) => {
                let here = middle(self.frame.corner, size_of(level, self.frame));
                self.move_frame(nearest(level, die as u8, here, 1), cx);
            }
            Gesture::Step(across, down) => match shifted(level, self.frame, (across, down)) {
                Some(place) => self.move_frame(place, cx),
                None => cx.sound(Sound::Refuse),
            },
        }
        None
    }

    pub(super) fn move_frame(&mut self, place: Place, cx: &mut Context) {
        if place != self.frame {
            self.slide =
                (std::mem::replace(&mut self.frame, place), Tween::start(&cx.env, MOVE_MS));
            cx.sound(Sound::Select);
        }
    }

    pub(super) fn thump(&mut self, place: Place, cx: &mut Context) {
        (self.frame, self.thump) = (place, (place, Tween::start(&cx.env, THUMP_MS)));
        cx.sound(Sound::Stamp);
    }

    pub(super) fn is_busy(&self, env: &Env) -> bool {
        self.slide.1.is_running(env) || self.thump.1.is_running(env)
    }
}
