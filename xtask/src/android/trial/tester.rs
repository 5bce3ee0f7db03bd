//! Works the phone and its twin alike, and after each step waits until their screens agree.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result, bail, ensure};
use nazobako::app::Event;
use nazobako::exchange::Delivery;
use nazobako::language::{Language, Phrase};
use nazobako::platform::storage::Folder;
use nazobako::profile::{MemoryStore, Profile};
use nazobako::ui::canvas::Label;
use nazobako::ui::geometry::{Point, Rect};
use nazobako::ui::input::{Device, Key, Phase};
use nazobako::ui::node::Role;
use nazobako::ui::viewport::Viewport;

use super::phone::{DENSITY, PATIENCE, Phone, SoundOutput};
use super::picture::Picture;
use super::stand_in::StandIn;
use super::twin::Twin;

/// Tall enough that no button of the journey is more than a page down.
const UPRIGHT: Rect = Rect::new(0, 0, 720, 1520);
const KEYCODE_BACK: &str = "4";
const KEYCODE_PAGE_DOWN: &str = "93";

pub struct Tester<'a> {
    pub phone: Phone,
    pub twin: Twin,
    pub window: Rect,
    stand_in: &'a StandIn,
    screenshots: usize,
}

impl<'a> Tester<'a> {
    /// For the first time.
    pub fn launch(stand_in: &'a StandIn) -> Result<Self> {
        let mut phone = Phone::start(stand_in, SoundOutput::Working)?;
        phone.order(&["create"])?;
        let twin = Twin::launch(viewport(UPRIGHT), MemoryStore::default());
        let mut tester = Self { phone, twin, window: UPRIGHT, stand_in, screenshots: 0 };
        tester.come_to_front()?;
        Ok(tester)
    }

    /// Leaves the new process for the caller to create its Activity.
    pub fn restart(&mut self, sound: SoundOutput) -> Result<()> {
        self.phone.kill()?;
        self.phone = Phone::start(self.stand_in, sound)?;
        self.twin = Twin::launch(viewport(self.window), self.twin.store.clone());
        Ok(())
    }

    pub fn come_to_front(&mut self) -> Result<()> {
        self.phone.order(&["resume"])?;
        self.twin.tell(&[Event::FocusGained]);
        self.show_surface()
    }

    pub fn go_to_background(&mut self) -> Result<()> {
        self.twin.tell(&[Event::FocusLost]);
        self.phone.order_each(&["pause", "lose-surface"])
    }

    pub fn rotate(&mut self) -> Result<()> {
        self.window = Rect::new(0, 0, self.window.h, self.window.w);
        self.show_surface()?;
        self.agree()
    }

    fn show_surface(&mut self) -> Result<()> {
        self.twin.tell(&[Event::Resize(viewport(self.window))]);
        let [width, height] = [self.window.w, self.window.h].map(|side| side.to_string());
        self.phone.order(&["surface", &width, &height])?;
        self.photograph().map(drop)
    }

    pub fn press_back(&mut self) -> Result<()> {
        self.twin.tell(&[Event::Back]);
        self.phone.order(&["key", KEYCODE_BACK])?;
        self.agree()
    }

    pub fn back_to_title(&mut self) -> Result<()> {
        while !self.twin.is_at_title() {
            self.press_back()?;
        }
        Ok(())
    }

    /// Does not wait for the game to answer.
    pub fn touch(&mut self, phase: Phase, at: Point) -> Result<()> {
        self.twin.tell(&[Event::Pointer(Device::Finger(0), phase, at)]);
        self.touch_phone(phase, at)
    }

    pub fn touch_phone(&mut self, phase: Phase, at: Point) -> Result<()> {
        let action = match phase {
            Phase::Down => "0",
            Phase::Up => "1",
            Phase::Move => "2",
            Phase::Cancel => "3",
        };
        self.phone.order(&["touch", action, &at.x.to_string(), &at.y.to_string()]).map(drop)
    }

    pub fn tap_quickly(&mut self, at: Point) -> Result<()> {
        [Phase::Down, Phase::Up].into_iter().try_for_each(|phase| self.touch(phase, at))
    }

    pub fn tap(&mut self, at: Point) -> Result<()> {
        self.tap_quickly(at)?;
        self.agree()
    }

    pub fn swipe(&mut self, from: Point, to: Point) -> Result<()> {
        for (phase, at) in [(Phase::Down, from), (Phase::Move, to), (Phase::Up, to)] {
            self.touch(phase, at)?;
        }
        self.agree()
    }

    pub fn button(&mut self, label: &str) -> Result<Point> {
        let nodes = self.twin.look().nodes;
        let button = nodes.iter().find(|node| node.role == Role::Button && node.label == label);
        let labels = || Vec::from_iter(nodes.iter().map(|node| &node.label));
        Ok(button.with_context(|| format!("no {label:?} among {:?}", labels()))?.place.centre())
    }

    pub fn press_label(&mut self, label: &str) -> Result<()> {
        if !self.window.contains(self.button(label)?) {
            self.twin.tell(&[Event::KeyDown(Key::PageDown), Event::KeyUp(Key::PageDown)]);
            self.phone.order(&["key", KEYCODE_PAGE_DOWN])?;
            self.agree()?;
        }
        let at = self.button(label)?;
        self.tap(at).with_context(|| format!("after a tap on {label:?}"))
    }

    pub fn press(&mut self, labels: &[Phrase]) -> Result<()> {
        labels.iter().try_for_each(|&label| self.press_label(Language::English.get(label)))
    }

    /// Presses a button whose request Android answers at once.
    pub fn press_for(
        &mut self,
        label: Phrase,
        answer: impl FnOnce(&Twin) -> Delivery,
    ) -> Result<()> {
        let at = self.button(Language::English.get(label))?;
        self.tap_quickly(at)?;
        self.twin.deliver(answer(&self.twin));
        self.agree()
    }

    /// Waits until each pixel is as the twin draws it.
    pub fn agree(&mut self) -> Result<()> {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let (shown, canvas) = (self.photograph()?, self.twin.look());
            let clocks: Vec<_> =
                canvas.texts.iter().filter_map(|it| self.row_of_clock(it)).collect();
            let exact = Picture::exact(self.window, &canvas);
            let Some(at) = shown.first_difference(&exact, &clocks) else { return Ok(()) };
            if Instant::now() > deadline {
                let [found, expected] = ["found.png", "expected.png"].map(|it| self.result(it));
                shown.save(&found)?;
                exact.save(&expected)?;
                bail!("{} and {} differ at {at:?}", found.display(), expected.display());
            }
        }
    }

    /// The two games' clocks are a little apart.
    fn row_of_clock(&self, Label { text, place, .. }: &Label) -> Option<Rect> {
        let is_time = |it: &[u8]| matches!(it, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9', _]);
        let row = Rect { x: 0, w: self.window.w, ..place.inset(0, -place.h / 2) };
        format!("{text} ").as_bytes().windows(5).any(is_time).then_some(row)
    }

    fn photograph(&mut self) -> Result<Picture> {
        let (path, window) = (self.scratch("picture.rgba"), self.window);
        self.wait_for("a frame", |phone| {
            phone.order(&["photograph", &path.to_string_lossy()])?;
            Ok(Picture::photographed(window, &fs::read(&path)?))
        })
    }

    pub fn screenshot(&mut self, name: &str) -> Result<()> {
        self.screenshots += 1;
        let path = self.result(&format!("{:02}-{name}.png", self.screenshots));
        self.photograph()?.save(&path)
    }

    pub fn wait_for<T>(
        &mut self,
        what: &str,
        mut look: impl FnMut(&mut Phone) -> Result<Option<T>>,
    ) -> Result<T> {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(found) = look(&mut self.phone)? {
                return Ok(found);
            }
            ensure!(Instant::now() < deadline, "gave up waiting for {what}");
            thread::sleep(Duration::from_millis(20));
        }
    }

    /// What the phone has stored.
    pub fn saved(&self) -> Profile {
        Profile::inspect(&Folder::new(self.stand_in.saves())).0
    }

    pub fn scratch(&self, name: impl AsRef<Path>) -> PathBuf {
        self.stand_in.work.join(name)
    }

    fn result(&self, name: &str) -> PathBuf {
        self.stand_in.results.join(name)
    }
}

fn viewport(window: Rect) -> Viewport {
    Viewport::new(window.w, window.h, DENSITY)
}
