//! The links that say more than a level code does, and finding one in a message.

use std::ops::Range;

use chrono::{Datelike, NaiveDate};
use percent_encoding::percent_decode_str;

use super::challenge::{self, ChallengeError, Claim};
use super::code;
use crate::language::{Message, phrase};
use crate::puzzle::Level;

/// A longer text is no message, and is not searched.
const MAX_MESSAGE_BYTES: usize = 1 << 20;
const DAILY: &str = "daily:";

#[derive(Debug, PartialEq, Eq)]
pub enum Link {
    Daily(NaiveDate),
    /// The level is of use even where the game is not.
    Challenge(Level, Result<Claim, ChallengeError>),
}

pub fn to_daily(date: NaiveDate) -> String {
    format!("{DAILY}{}", written_date(date))
}

pub fn written_date(date: NaiveDate) -> String {
    format!("{}-{:02}-{:02}", date.year(), date.month(), date.day())
}

/// The first in a text, with an address or without, escaped or not; or why it leads nowhere.
pub fn find(text: &str) -> Option<Result<Link, Message>> {
    if text.len() > MAX_MESSAGE_BYTES {
        return None;
    }
    let is_inside = |symbol: char| symbol.is_ascii_alphanumeric() || ":.,-()/".contains(symbol);
    let text = percent_decode_str(text).decode_utf8_lossy();
    let mut words = text.split(|symbol| !is_inside(symbol));
    words.find_map(|word| read(word.trim_start_matches(|it: char| it.is_ascii_punctuation())))
}

fn read(word: &str) -> Option<Result<Link, Message>> {
    if let Some(date) = word.strip_prefix(DAILY).filter(|date| !date.is_empty()) {
        return Some(read_date(date).map(Link::Daily).ok_or(phrase::ERROR_DAILY_LINK.into()));
    }
    let (code, tail) = challenge::split(word).filter(|(code, _)| code::kind_of(code).is_some())?;
    Some(code::read(code).map(|level| {
        let claim = challenge::read(&code::write(&level), tail);
        Link::Challenge(level, claim)
    }))
}

/// Only as it is written, since a date that was cut short would be another date.
fn read_date(text: &str) -> Option<NaiveDate> {
    let number = |range: Range<usize>| text.get(range)?.parse::<u16>().ok();
    let date =
        NaiveDate::from_ymd_opt(number(0..4)?.into(), number(5..7)?.into(), number(8..10)?.into())?;
    text.starts_with(&written_date(date)).then_some(date)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_found_however_it_is_wrapped() {
        let date = NaiveDate::from_ymd_opt(2027, 1, 4).unwrap();
        for text in [
            "daily:2027-01-04",
            "Nazobako daily: fun\nhttps://example.org/a/#daily:2027-01-04.",
            "見て(daily:2027-01-04)ね",
            "<https%3A%2F%2Fexample.org%2F%23daily%3A2027-01-04>",
        ] {
            assert_eq!(find(text), Some(Ok(Link::Daily(date))), "{text}");
        }
    }

    #[test]
    fn a_bad_date_is_refused_and_a_plain_code_is_left_alone() {
        for text in ["daily:2027-01-1", "daily:2027-02-30", "daily:today"] {
            assert_eq!(find(text), Some(Err(phrase::ERROR_DAILY_LINK.into())), "{text}");
        }
        for text in ["sokoban:pbo", "https://example.org/vs#sokoban:pbo", "sokoban:pbo/other"] {
            assert_eq!(find(text), None, "{text}");
        }
    }
}
