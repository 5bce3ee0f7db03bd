//! Keeps the page's elements in step with the screen, for screen readers. `app/mirror.js` is the
//! other side.

use super::page;
use crate::app::{App, Event};
use crate::puzzle::Cell;
use crate::ui::canvas::Canvas;
use crate::ui::outline::{Outline, Reach};

/// While frames run, the page follows only so often. The last frame of all is never skipped.
const PAUSE_MS: u64 = 150;

#[derive(Default)]
pub(super) struct Mirror {
    shown: Outline,
    due: u64,
}

impl Mirror {
    pub(super) fn follow(&mut self, app: &mut App, canvas: &Canvas, now: u64) {
        if app.wants_frame() && now < self.due {
            return;
        }
        self.due = now + PAUSE_MS;
        let outline = app.outline(canvas);
        if *outline != self.shown {
            self.shown = outline.clone();
            page::set_outline(&serde_json::to_string(outline).unwrap_or_default());
        }
    }
}

pub(super) fn events() -> Vec<Event> {
    let reach = |&[verb, low, high]: &[u8; 3]| match verb {
        b'f' => Reach::Focus(u16::from_le_bytes([low, high])),
        b'p' => Reach::Press(u16::from_le_bytes([low, high])),
        b'c' => Reach::Choose(Cell { column: low, row: high }),
        _ => Reach::FocusBoard,
    };
    page::reaches().as_chunks().0.iter().map(reach).map(Event::Reach).collect()
}
