//! The game itself against the real server, through the desktop's own HTTP.

use nazobako::app::{App, Effect, Event, Launch};
use nazobako::exchange::{Delivery, Reply, Request};
use nazobako::format::code;
use nazobako::language::Language;
use nazobako::platform::http;
use nazobako::profile::Profile;
use nazobako::protocol::Dealt;
use nazobako::puzzle::inquest::Searchable;
use nazobako::puzzle::pegs::{Hole, Move};
use nazobako::puzzle::stamp::Run;
use nazobako::puzzle::{Direction, Kind, Level};
use nazobako::ui::input::{Device, Key, Phase};
use nazobako::ui::viewport::Viewport;

use crate::running::Running;

/// The game and the server keep the same time.
struct Game<'a> {
    app: App,
    server: &'a Running,
    now: u64,
    levels: Vec<Level>,
}

impl<'a> Game<'a> {
    fn new(server: &'a Running, address: &str) -> Self {
        let mut profile = Profile::default();
        profile.change_settings(|settings| {
            settings.name = Some("なぞ & Co".to_owned());
            settings.server = address.to_owned();
            settings.rules_seen = Kind::ALL.into();
        });
        let launch = Launch {
            viewport: Viewport::new(1280, 720, 1.0),
            seed: 1,
            system_language: Language::English,
            language: None,
            opening: None,
        };
        Self { app: App::new(launch, profile), server, now: 0, levels: Vec::new() }
    }

    fn frame(&mut self, events: &[Event]) {
        for effect in self.app.update(self.now, events) {
            let Effect::Ask(id, Request::Fetch(fetch)) = effect else { continue };
            let response = http::fetch(&fetch);
            let body = response.as_ref().map_or(&[][..], |response| &response.body);
            if let Ok(Dealt { levels, .. }) = serde_json::from_slice(body) {
                self.levels = levels.iter().map(|level| code::read(level).unwrap()).collect();
            }
            self.app.receive(Delivery::Reply(id, response.map_or(Reply::Failed, Reply::Fetched)));
            self.frame(&[]);
        }
    }

    fn wait(&mut self, ms: u64) {
        self.now += ms;
        self.server.wait(ms);
        self.frame(&[]);
    }

    fn click(&mut self, labels: &[&str]) {
        for label in labels {
            // Any sooner, a click where the last one fell would be half of a double click.
            self.wait(500);
            let button = self.app.draw().nodes.into_iter().find(|node| node.label == *label);
            let at =
                button.unwrap_or_else(|| panic!("no {label} by {}", self.text())).place.centre();
            self.frame(&[Phase::Down, Phase::Up].map(|it| Event::Pointer(Device::Mouse, it, at)));
        }
    }

    /// Goes to the top left, then so far down and right, and presses Space.
    fn act_at(&mut self, row: usize, column: usize) {
        use Direction::{Down, Left, Right, Up};
        let ways = [vec![Up; 4], vec![Down; row], vec![Left; 4], vec![Right; column]].concat();
        for key in ways.into_iter().map(Key::Arrow).chain([Key::Space]) {
            self.frame(&[Event::KeyDown(key), Event::KeyUp(key)]);
        }
    }

    fn text(&self) -> String {
        Vec::from_iter(self.app.draw().texts.into_iter().map(|label| label.text)).join(" ")
    }

    #[track_caller]
    fn expect(&self, text: &str) {
        assert!(self.text().contains(text), "no {text:?} in {:?}", self.text());
    }
}

#[test]
fn a_time_attack_is_played_to_its_end_and_seen_ranked() {
    let server = Running::start();
    server.win("stamp", "Grace", 500);
    let mut game = Game::new(&server, &server.url);
    game.click(&["Stamp", "Modes", "New run", "Start", "Online"]);
    for level in game.levels.clone().iter().take(3) {
        let Level::Stamp(target) = level else { panic!("{level:?}") };
        game.wait(3_000);
        // All in one frame, which no hand could manage, but a slow device can make it seem.
        for corner in target.solve().unwrap().iter().map(|place| place.corner) {
            game.act_at(corner.row.into(), corner.column.into());
        }
    }
    (0..Run::TIME_LIMIT_MS / 1_000).for_each(|_| game.wait(1_000));
    game.expect("Online rank 1!");
    game.click(&["Rankings"]);
    let score = nazobako::ui::text::grouped(&server.entries("stamp")[0].score);
    game.expect(&format!("{score} なぞ & Co 19,040 Grace"));
    game.click(&["Local"]);
    game.expect(&format!("{score} なぞ & Co"));
}

#[test]
fn a_pegs_game_is_won_and_seen_ranked() {
    let server = Running::start();
    server.win("pegs", "Grace", 100);
    let mut game = Game::new(&server, &server.url);
    game.click(&["Pegs", "Modes", "Hard", "Online"]);
    let Level::Pegs(deal) = game.levels[0].clone() else { panic!("{:?}", game.levels) };
    for next in deal.solve().unwrap() {
        game.wait(500);
        let holes: &[Hole] = match next {
            Move::Remove(hole) => &[hole],
            Move::Jump { from, to } => &[from, to],
        };
        let cells = holes.iter().map(|&hole| deal.board().cell(hole));
        cells.for_each(|cell| game.act_at(cell.row.into(), cell.column.into()));
    }
    game.expect("Online rank 2!");
    game.click(&["Back", "Rankings", "Online"]);
    game.expect("0:01.400 Grace 0:07.000 なぞ & Co");
}

#[test]
fn at_an_address_that_deals_nothing_the_game_is_local() {
    let server = Running::start();
    let mut game = Game::new(&server, &format!("{}/elsewhere", server.url));
    game.click(&["Pegs", "Modes", "Hard", "Online"]);
    game.expect("playing locally");
}
