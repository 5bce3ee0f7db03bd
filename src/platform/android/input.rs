//! Touches, Back and a keyboard's keys. They wait in the inbox, so that one frame answers them all.

use std::cell::RefCell;

use jni::Env;
use jni::objects::JObject;
use jni::sys::jint;
use macroquad::miniquad::{KeyCode, KeyMods};

use super::java::Result;
use super::{presence, typing};
use crate::app::Event;
use crate::platform::window::inbox::INBOX;
use crate::platform::window::keys::{Keys, Stroke, place_of_scan_code};
use crate::ui::geometry::Point;
use crate::ui::input::{Device, Phase};

const ACTION_DOWN: jint = 0;
const ACTION_UP: jint = 1;
const ACTION_MOVE: jint = 2;
const ACTION_CANCEL: jint = 3;
const ACTION_POINTER_DOWN: jint = 5;
const ACTION_POINTER_UP: jint = 6;

const META_SHIFT_MASK: jint = 0xc1;
const META_ALT_MASK: jint = 0x32;
const META_CTRL_MASK: jint = 0x7000;
const META_META_MASK: jint = 0x70000;

natives! {
    fn on_touch(view: android.view.View, event: android.view.MotionEvent) -> jboolean;
    fn on_back_pressed() -> void;
    fn take_key(event: android.view.KeyEvent) -> jboolean;
}

thread_local! {
    static KEYS: RefCell<Keys> = RefCell::default();
}

fn report(events: impl IntoIterator<Item = Event>) {
    if !presence::is_hidden() {
        INBOX.report(events);
    }
}

fn on_touch(env: &mut Env, _: JObject, _view: JObject, event: JObject) -> Result<bool> {
    let changed = call!(env, &event, "getActionIndex", "()I")?.i()?;
    let (one, all) = (changed..changed + 1, 0..call!(env, &event, "getPointerCount", "()I")?.i()?);
    let (phase, fingers) = match call!(env, &event, "getActionMasked", "()I")?.i()? {
        ACTION_DOWN | ACTION_POINTER_DOWN => (Phase::Down, one),
        ACTION_UP | ACTION_POINTER_UP => (Phase::Up, one),
        ACTION_MOVE => (Phase::Move, all),
        ACTION_CANCEL => (Phase::Cancel, all),
        _ => return Ok(true),
    };
    for index in fingers {
        let id = call!(env, &event, "getPointerId", "(I)I", index)?.i()?;
        let x = call!(env, &event, "getX", "(I)F", index)?.f()?;
        let y = call!(env, &event, "getY", "(I)F", index)?.f()?;
        let at = Point::new(x as i32, y as i32);
        match typing::field_at(at).filter(|_| phase == Phase::Down) {
            Some(field) => typing::open(env, &field)?,
            None => report([Event::Pointer(Device::Finger(id as u64), phase, at)]),
        }
    }
    Ok(true)
}

fn on_back_pressed(_: &mut Env, _: JObject) -> Result<()> {
    report([Event::Back]);
    Ok(())
}

/// False for a key that is the system's, such as the volume's or Back.
fn take_key(env: &mut Env, _: JObject, event: JObject) -> Result<bool> {
    let id = call!(env, &event, "getKeyCode", "()I")?.i()?;
    let meta = call!(env, &event, "getMetaState", "()I")?.i()?;
    let typing_meta = meta & !(META_CTRL_MASK | META_META_MASK);
    let typed = call!(env, &event, "getUnicodeChar", "(I)I", typing_meta)?.i()?;
    let (code, typed) = (named(id), char::from_u32(typed as u32).filter(|&typed| typed != '\0'));
    let place = match call!(env, &event, "getScanCode", "()I")?.i()? {
        // No real key was pressed.
        0 => typed.map(|typed| typed.to_ascii_uppercase()),
        scan_code => place_of_scan_code(scan_code as usize),
    };
    if (code, typed, place) == (KeyCode::Unknown, None, None) {
        return Ok(false);
    }
    let [shift, alt, ctrl, logo] =
        [META_SHIFT_MASK, META_ALT_MASK, META_CTRL_MASK, META_META_MASK].map(|it| meta & it != 0);
    let modifiers = KeyMods { shift, ctrl, alt, logo };
    let is_repeat = call!(env, &event, "getRepeatCount", "()I")?.i()? > 0;
    let stroke = Stroke { id: id as u32, code, place, typed, modifiers, is_repeat };
    let is_down = call!(env, &event, "getAction", "()I")?.i()? == ACTION_DOWN;
    report(
        KEYS.with_borrow_mut(|it| if is_down { it.press(stroke) } else { it.release(stroke.id) }),
    );
    Ok(true)
}

/// From `KeyEvent`'s `KEYCODE_` constants.
fn named(code: jint) -> KeyCode {
    match code {
        19 => KeyCode::Up,
        20 => KeyCode::Down,
        21 => KeyCode::Left,
        22 => KeyCode::Right,
        23 | 66 | 160 => KeyCode::Enter,
        61 => KeyCode::Tab,
        62 => KeyCode::Space,
        67 | 112 => KeyCode::Backspace,
        92 => KeyCode::PageUp,
        93 => KeyCode::PageDown,
        111 => KeyCode::Escape,
        131 => KeyCode::F1,
        _ => KeyCode::Unknown,
    }
}
