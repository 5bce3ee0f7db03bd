//! The layout around a board: stacked in portrait, and at its sides in landscape, where the
//! buttons lie by the hand that plays.

use crate::language::Text;
use crate::ui::{
    Align, Button, Colour, Env, Face, Intent, LINE, Rect, Sprite, Surface, Ui, Viewport, Voice,
    bar_height, offstage, palette, sprite, tally_width, wrap,
};

/// The height of a line of status.
pub(crate) const ROW: i32 = LINE + 1;
const LABELLED_TOOL: i32 = 34;
const SWITCHED_TRAY: i32 = 220;
const SIDE_MESSAGE: i32 = 5 * LINE + 8;

/// The order in which the pane of large text shows things.
#[derive(Clone, Copy)]
enum Rank {
    Message,
    Offer,
    Stars,
    Title,
    Caption,
    Status,
}

impl Rank {
    fn room(self) -> Rect {
        offstage(self as i32)
    }
}

/// What a screen has to show besides its board.
#[derive(Clone, Copy)]
pub(crate) struct Needs {
    /// The height of the status in portrait.
    pub(crate) status: i32,
    pub(crate) tray: Tray,
    /// Room for a label under each tool's icon.
    pub(crate) has_tall_tools: bool,
    /// The board can be zoomed and panned.
    pub(crate) zooms: bool,
}

/// A second row of buttons, such as drawing tools.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tray {
    None,
    Plain,
    /// Part of it is kept for a button that answers the message.
    WithOffer,
}

impl Needs {
    /// Where the board is drawn, in physical pixels.
    pub(crate) fn board(self, env: &Env) -> Rect {
        Chrome::new(env, self).board
    }

    /// Likewise, less the room for so many swatches.
    pub(crate) fn board_beside(self, swatches: usize, env: &Env) -> Rect {
        Chrome::new(env, self).with_swatches(swatches, env).board
    }
}

/// In interface pixels, except the board.
pub(crate) struct Chrome {
    viewport: Viewport,
    is_portrait: bool,
    /// In portrait the screen, and in landscape the sidebar.
    side: Rect,
    pub(crate) status: Rect,
    pub(crate) message: Rect,
    /// What a tall sidebar has to spare.
    ornament: Rect,
    pub(crate) tray: Rect,
    tools: Rect,
    swatches: Rect,
    scroll_buttons: Rect,
    /// Where large text is poured.
    pane: Rect,
    /// In physical pixels, since a board picks its own scale.
    pub(crate) board: Rect,
}

impl Chrome {
    pub(crate) fn new(env: &Env, needs: Needs) -> Self {
        let has_scroll_buttons = needs.zooms && env.handling.scroll_buttons;
        if env.viewport.pours() {
            return Self::with_pane(env.viewport, needs.tray, has_scroll_buttons).0;
        }
        let (viewport, touch) = (env.viewport, env.viewport.touch());
        let (is_portrait, mut area) = (viewport.is_portrait(), viewport.bounds());
        let tray_side = if needs.tray == Tray::None { 0 } else { touch };
        let (side, status, message, tray, tools);
        let mut ornament = Rect::default();
        if is_portrait {
            side = area;
            area.cut_top(bar_height(touch));
            status = area.cut_top(needs.status).inset(4, 0);
            let height = if needs.has_tall_tools { touch.max(LABELLED_TOOL) } else { touch };
            tools = area.cut_bottom(height).at_most_wide(340);
            tray = area.cut_bottom(tray_side).at_most_wide(340);
            message = area.cut_bottom(2 * ROW).inset(3, 0);
        } else {
            let width = (area.w / 4).clamp(100, 140).max(3 * touch + 4);
            side = viewport.cut_far(&mut area, width);
            let mut rest = side.inset(5, 0);
            rest.cut_top(bar_height(touch) + 2 * ROW);
            let has_spare_row = rest.h - 3 - SIDE_MESSAGE >= needs.status * 2 + ROW;
            status = rest.cut_top(needs.status * 2 + if has_spare_row { ROW } else { 0 });
            rest.cut_bottom(3);
            message = rest.cut_bottom(rest.h.min(SIDE_MESSAGE));
            ornament = rest;
            tools = viewport.cut_near(&mut area, touch.max(54));
            tray = viewport.cut_near(&mut area, tray_side);
            // On a phone the margin would cost a board ten cells wide a whole size.
            area = area.inset(if needs.tray == Tray::None { 3 } else { 0 }, 0);
        }
        let scroll_buttons = cut_scroll_buttons(&mut area, viewport, has_scroll_buttons);
        Self {
            viewport,
            is_portrait,
            side,
            status,
            message,
            ornament,
            tray,
            tools,
            swatches: Rect::default(),
            scroll_buttons,
            pane: Rect::default(),
            board: viewport.zoom().physical(area),
        }
    }

    /// For large text: the buttons are icons, and all words share a pane below the board or in the
    /// sidebar. Also gives the board's room in interface pixels.
    fn with_pane(viewport: Viewport, tray: Tray, has_scroll_buttons: bool) -> (Self, Rect) {
        let (is_portrait, mut area, touch) =
            (viewport.is_portrait(), viewport.bounds(), viewport.touch());
        let tray_side = if tray == Tray::None { 0 } else { touch };
        let (side, tools, tray, pane);
        if is_portrait {
            side = area;
            area.cut_top(bar_height(touch));
            tools = area.cut_bottom(touch).at_most_wide(340);
            tray = area.cut_bottom(tray_side).at_most_wide(340);
            pane = area.cut_bottom((area.h * 9 / 20).min(viewport.grown(SIDE_MESSAGE)));
        } else {
            let width = viewport.grown(100).min(area.w * 2 / 5).max(3 * touch + 4);
            side = viewport.cut_far(&mut area, width);
            let mut rest = side.inset(1, 0);
            rest.cut_top(bar_height(touch));
            pane = rest;
            tools = viewport.cut_near(&mut area, touch + 4);
            tray = viewport.cut_near(&mut area, tray_side);
        }
        let scroll_buttons = cut_scroll_buttons(&mut area, viewport, has_scroll_buttons);
        let chrome = Self {
            scroll_buttons,
            viewport,
            is_portrait,
            side,
            status: Rank::Status.room(),
            message: Rank::Message.room(),
            ornament: Rect::default(),
            tray,
            tools,
            swatches: Rect::default(),
            pane,
            board: viewport.zoom().physical(area),
        };
        (chrome, area)
    }

    /// Stacked either way up, since two boards need all the width. In landscape the message is in
    /// the bar, and the buttons in one row. Also gives the room that is left, in interface pixels.
    pub(crate) fn around_two_boards(env: &Env, tray: Tray) -> (Self, Rect) {
        const MESSAGE: i32 = 120;
        /// The height of a button whose key cap is clear of its label.
        const CAPPED_LABEL: i32 = 28;
        if env.viewport.pours() {
            return Self::with_pane(env.viewport, tray, false);
        }
        let (side, touch) = (env.viewport.bounds(), env.viewport.touch());
        let mut area = side;
        let mut bar = Rect { h: touch, ..area.cut_top(bar_height(touch)) };
        let mut tools = area.cut_bottom(touch.max(CAPPED_LABEL)).at_most_wide(400);
        let tray = match tray {
            Tray::None => Rect::default(),
            _ if env.viewport.is_portrait() => area.cut_bottom(touch).at_most_wide(340),
            _ => {
                let half = tools.w / 2;
                env.viewport.cut_far(&mut tools, half)
            }
        };
        let message =
            if env.viewport.is_portrait() { area.cut_bottom(ROW) } else { bar.cut_right(MESSAGE) };
        let [status, ornament, swatches, scroll_buttons, pane] = [Rect::default(); 5];
        let board = env.viewport.zoom().physical(area);
        (
            Self {
                viewport: env.viewport,
                is_portrait: true,
                side,
                status,
                message,
                ornament,
                tray,
                tools,
                swatches,
                scroll_buttons,
                pane,
                board,
            },
            area,
        )
    }

    /// Takes room for swatches from the board: rows below it, or in landscape columns beside it.
    pub(crate) fn with_swatches(mut self, count: usize, env: &Env) -> Self {
        if count == 0 {
            return self;
        }
        let (zoom, touch, count) = (env.viewport.zoom(), env.viewport.touch(), count as i32);
        let mut area = Rect::at(
            zoom.local(self.board.corner()),
            self.board.w / zoom.scale,
            self.board.h / zoom.scale,
        );
        let room = if self.is_portrait { area.w } else { area.h };
        let ranks = (count - 1) / (room / touch).max(1) + 1;
        let (length, depth) = (room.min(((count - 1) / ranks + 1) * (touch + 4)), ranks * touch);
        if self.is_portrait && self.viewport.pours() {
            area.h += self.pane.cut_top(depth / 2).h;
        }
        self.swatches = match self.is_portrait {
            true => area.cut_bottom(depth).centred(length, depth),
            false => env.viewport.cut_near(&mut area, depth).centred(depth, length),
        };
        Self { board: zoom.physical(area), ..self }
    }

    pub(crate) fn swatches<A: Intent>(&self, ui: &mut Ui<A>, buttons: &[Button<A>]) {
        let ranks = |depth: i32| (depth / ui.touch()).max(1) as usize;
        let columns = match self.is_portrait {
            true => buttons.len().div_ceil(ranks(self.swatches.h)),
            false => ranks(self.swatches.w),
        };
        if !buttons.is_empty() {
            ui.buttons(self.swatches, columns, buttons);
        }
    }

    /// Makes room for a button that answers the message. In portrait the tray always leaves it,
    /// so that nothing shifts under a finger; a sidebar gives up its last tallies while it shows.
    pub(crate) fn cut_offer(&mut self, touch: i32, is_shown: bool) -> Rect {
        if self.viewport.pours() {
            return Rank::Offer.room();
        }
        if self.is_portrait {
            let width = (self.tray.w / 2).min(self.tray.w - 4 * touch);
            return self.viewport.cut_near(&mut self.tray, width);
        }
        let place = Rect { y: self.message.y - touch - 1, h: touch, ..self.message.inset(-3, 0) };
        if is_shown {
            self.status.h = self.status.h.min(place.y - self.status.y);
            self.ornament.h -= touch;
        }
        place
    }

    /// Room for the stars of a clear: the tray, which is then empty, or else the status.
    pub(crate) fn cut_stars(&mut self) -> Rect {
        match self.tray.h {
            _ if self.viewport.pours() => Rank::Stars.room(),
            _ if !self.is_portrait => self.cut_offer(2 * ROW, true),
            0 => std::mem::take(&mut self.status),
            _ => self.tray.centred(self.tray.w, ROW),
        }
    }

    /// Draws the bar and any scroll buttons, and returns the room for a title.
    pub(crate) fn header<A: Intent>(&self, ui: &mut Ui<A>, back: A, buttons: &[Button<A>]) -> Rect {
        let mut side = self.side;
        if !self.is_portrait {
            // A row taller than the screen, to cover what whole-number scaling leaves over.
            let mut wall = Rect { h: side.h + 1, ..side.inset(-1, 0) };
            ui.fill(self.viewport.cut_near(&mut wall, 1), palette::INK);
            ui.fill(self.viewport.cut_near(&mut wall, 1), palette::OAK);
            wall.cut_left(i32::from(wall.x < 0));
            ui.fill(wall, palette::DUSK);
        }
        let room = ui.bar(&mut side, back, buttons);
        ui.board_buttons(self.scroll_buttons, self.board);
        if self.viewport.pours() {
            ui.set_pane(self.pane, Rank::Title.room(), room.inset(2, 0));
            return Rank::Title.room();
        }
        if self.is_portrait { room.inset(4, 0) } else { side.cut_top(2 * ROW).inset(5, 0) }
    }

    /// States the words that a board leaves out under large text.
    pub(crate) fn caption(&self, ui: &mut Surface, lines: &[String]) {
        let mut area = Rank::Caption.room();
        lines
            .iter()
            .for_each(|line| ui.line(line, area.cut_top(ROW), Align::Centre, palette::GOLD));
    }

    pub(crate) fn decorate(&self, ui: &mut Surface, art: Sprite) {
        if self.ornament.h >= art.source().h {
            ui.sprite_centred(art, self.ornament.centre());
        }
    }

    /// Icons with figures: side by side in portrait, and one above another in landscape.
    /// A row closes up to fit, and then loses its last.
    pub(crate) fn tallies(
        &self,
        ui: &mut Surface,
        mut area: Rect,
        mut tallies: &[(Sprite, String)],
    ) {
        const GAPS: (i32, i32) = (2, 8);
        let (mut gap, is_in_row) = (GAPS.1, self.is_portrait || self.viewport.pours());
        if is_in_row {
            let width = |tallies: &[(Sprite, String)], gap: i32| {
                tallies.iter().map(|(_, text)| tally_width(text) + gap).sum::<i32>() - gap
            };
            let room = area.inset(-3, 0).w;
            while let [rest @ .., _] = tallies
                && width(tallies, GAPS.0) > room
            {
                tallies = rest;
            }
            gap = (GAPS.0..=gap).rfind(|&gap| width(tallies, gap) <= room).unwrap_or(gap);
            area = area.centred(width(tallies, gap), area.h);
        } else {
            let widest = tallies.iter().map(|(_, text)| tally_width(text)).max();
            area = area.at_most_wide(widest.unwrap_or(0).max(44));
        }
        for (icon, text) in tallies {
            let place =
                if is_in_row { area.cut_left(tally_width(text) + gap) } else { area.cut_top(ROW) };
            if area.h >= 0 {
                ui.tally(*icon, text, place);
            }
        }
    }

    pub(crate) fn say(&self, ui: &mut Surface, text: impl Text, colour: Colour) {
        if !self.is_portrait && !self.viewport.pours() {
            ui.frame(sprite::WELL, self.message.inset(-2, 0));
        }
        ui.paragraph(text, self.message.inset(1, 0), Align::Centre, colour);
        ui.transcript.voice_last(Voice::Message);
    }

    pub(crate) fn tools<A: Intent>(&self, ui: &mut Ui<A>, buttons: &[Button<A>]) {
        self.strip(ui, self.tools, ui.touch().max(LABELLED_TOOL + 6), buttons);
    }

    /// A switch is set in a well, and takes all the room that the other buttons can spare.
    pub(crate) fn tray<A: Intent>(
        &self,
        ui: &mut Ui<A>,
        switch: &[Button<A>],
        buttons: &[Button<A>],
    ) {
        let (touch, mut area) = (ui.touch(), self.tray);
        if !switch.is_empty() {
            let (options, others) = (switch.len() as i32, buttons.len() as i32);
            if !self.is_portrait {
                // Clear of the top edge, where a key cap would have no room.
                let height = (area.h - 2).min(SWITCHED_TRAY).max((options + others) * touch);
                area = area.centred(area.w, height);
            }
            let room = if self.is_portrait { area.w } else { area.h };
            let length = (room * 4 / 9).min(room - others * touch).max(options * touch);
            let well = if self.is_portrait { area.cut_left(length) } else { area.cut_top(length) };
            ui.frame(sprite::SWITCH_WELL, well);
            self.strip(ui, well, length, switch);
        }
        self.strip(ui, area, if switch.is_empty() { touch + 4 } else { area.h }, buttons);
    }

    fn strip<A: Intent>(&self, ui: &mut Ui<A>, area: Rect, tallest: i32, buttons: &[Button<A>]) {
        if self.is_portrait {
            ui.buttons(area, buttons.len(), buttons);
        } else {
            let height = area.h.min(tallest * buttons.len() as i32);
            ui.buttons(area.centred(area.w, height), 1, buttons);
        }
    }
}

fn cut_scroll_buttons(area: &mut Rect, viewport: Viewport, are_shown: bool) -> Rect {
    let touch = viewport.touch();
    match are_shown {
        true if viewport.is_portrait() => area.cut_bottom(touch).at_most_wide(340),
        true => viewport.cut_near(area, touch).centred(touch, area.h.min(7 * touch)),
        false => Rect::default(),
    }
}

/// A dialog of a title, a note and buttons.
pub(crate) fn menu<A: Intent>(
    ui: &mut Ui<A>,
    title: impl Text,
    note: Option<&str>,
    buttons: &[Button<A>],
) {
    const COLUMN: i32 = 140;
    const NARROW: i32 = 170;
    let (bounds, row) = (ui.env.viewport.bounds(), ui.touch() + 2);
    let note_lines = note.map(|note| wrap(Face::Text, note, NARROW - 4).len().max(2) as i32);
    let note_height = note_lines
        .map_or(0, |lines| (lines * LINE + 4).min(bounds.h - 2 * ROW - 2 * row).max(2 * LINE + 4));
    let (heading, room) = (ROW + 4 + note_height, bounds.h - 14 - (ROW + 4 + note_height));
    let height_in = |columns: usize| buttons.len().div_ceil(columns) as i32 * row;
    let fewest = if ui.env.viewport.is_portrait() || buttons.len() < 4 { 1 } else { 2 };
    let most = ((bounds.w - 16) / (COLUMN - 10)).max(fewest as i32) as usize;
    let columns = (fewest..most).find(|&columns| height_in(columns) <= room).unwrap_or(most);
    let width = if columns == 1 { NARROW } else { COLUMN * columns as i32 };
    let mut inside = ui.dialog(width, heading + height_in(columns).min(room));
    ui.line(title, inside.cut_top(ROW + 4), Align::Centre, palette::GOLD);
    let note_place = inside.cut_top(note_height);
    ui.paragraph(note.unwrap_or_default(), note_place, Align::Centre, palette::SAND);
    if height_in(columns) <= room {
        return ui.buttons(inside, columns, buttons);
    }
    ui.scrolling(inside, |ui, list| ui.buttons(list.cut_top(height_in(columns)), columns, buttons));
}
