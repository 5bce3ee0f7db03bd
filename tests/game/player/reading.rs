//! Reads the screen in the player's language.

use std::fmt::Display;
use std::sync::LazyLock;

use super::Player;

static PHRASES: LazyLock<serde_json::Value> = LazyLock::new(|| {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/strings")).unwrap();
    let texts = files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap());
    texts.flat_map(|text| serde_json::from_str::<serde_json::Map<_, _>>(&text).unwrap()).collect()
});

impl Player {
    /// The wording of a key of `assets/strings/`.
    pub fn phrase(&self, key: &str, values: &[&dyn Display]) -> String {
        let phrase =
            PHRASES[key][self.language.tag()].as_str().unwrap_or_else(|| panic!("no string {key}"));
        let piece = |(index, piece): (usize, &str)| match (piece, piece.parse::<usize>()) {
            _ if index % 2 == 0 => piece.to_owned(),
            (_, Ok(at)) => values.get(at).map_or(format!("{{{at}}}"), ToString::to_string),
            // The keys of a player who has reassigned none.
            ("Space", _) => self.phrase("space_key", &[]),
            _ => piece.to_owned(),
        };
        phrase.split(['{', '}']).enumerate().map(piece).collect()
    }

    pub fn sees(&self, key: &str) -> bool {
        self.look().reads(&self.phrase(key, &[]))
    }

    #[track_caller]
    pub fn expect(&self, key: &str) {
        self.expect_with(key, &[]);
    }

    #[track_caller]
    pub fn expect_with(&self, key: &str, values: &[&dyn Display]) {
        self.expect_text(&self.phrase(key, values));
    }

    #[track_caller]
    pub fn expect_text(&self, text: &str) {
        let screen = self.look();
        assert!(screen.reads(text), "{:?}: no {text:?} in {:?}", self.input, screen.lines());
    }
}
