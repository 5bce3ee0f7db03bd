//! A won game as the tail of a link: `CODE/vsLENGTH-DIGITS`.
//!
//! The digits are only letters and numbers, which no chat program takes for markup or punctuation.

use std::io::{Read, Write};

use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};
use num_bigint::BigUint;

use super::text::{label, number};
use crate::language::worded_error;

/// Of a level's code and the tail together: what HTTP asks every program to allow an address.
pub const MAX_CHARS: usize = 8_000;
/// Of the game before it is deflated.
const MAX_GAME_BYTES: usize = 200_000;
const VERSION: u8 = 1;
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const RADIX: u32 = DIGITS.len() as u32;

/// What a link says of a game. None of it has passed the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub name: Option<String>,
    /// In the puzzle's notation.
    pub moves: String,
    pub ms: u32,
    pub assisted: bool,
}

worded_error! {
    pub enum ChallengeError {
        CutShort => ERROR_CHALLENGE_CUT,
        Altered => ERROR_CHALLENGE_ALTERED,
        Newer => ERROR_CHALLENGE_NEWER,
        TooLong => ERROR_CHALLENGE_TOO_LONG,
        Illegal { number: usize } => ERROR_CHALLENGE_ILLEGAL,
        NoWin => ERROR_CHALLENGE_NO_WIN,
        TooQuick => ERROR_CHALLENGE_TOO_QUICK,
    }
}

/// The level's code and the tail, if a text has the form of a challenge or of one that was cut.
pub fn split(link: &str) -> Option<(&str, &str)> {
    link.split_once('/').filter(|(_, tail)| tail.starts_with("vs") || "vs".starts_with(tail))
}

/// `code` is the level's written one.
pub fn write(code: &str, claim: &Claim) -> Result<String, ChallengeError> {
    let Claim { name, moves, ms, assisted } = claim;
    let name = name.as_deref().and_then(label).unwrap_or_default();
    let game = format!("{ms}\t{}\t{name}\t{moves}", u8::from(*assisted));
    let bytes = Some(game).filter(|game| game.len() <= MAX_GAME_BYTES).and_then(|game| {
        let mut encoder = DeflateEncoder::new(vec![VERSION], Compression::best());
        encoder.write_all(game.as_bytes()).and_then(|()| encoder.finish()).ok()
    });
    // Turning bytes into digits takes quadratic time, and only makes them longer.
    let link = bytes.filter(|bytes| bytes.len() <= MAX_CHARS).map(|bytes| sealed(code, bytes));
    link.filter(|link| link.len() <= MAX_CHARS).ok_or(ChallengeError::TooLong)
}

/// Whatever follows the stated number of digits is no part of the link.
pub fn read(code: &str, tail: &str) -> Result<Claim, ChallengeError> {
    let (length, rest) = tail.split_once('-').ok_or(ChallengeError::CutShort)?;
    let length = length.strip_prefix("vs").and_then(number).ok_or(ChallengeError::Altered)?;
    if length.saturating_add(code.len() + tail.len() - rest.len() + 1) > MAX_CHARS {
        return Err(ChallengeError::TooLong);
    }
    let value = |symbol| Some(DIGITS.iter().position(|&digit| digit == symbol)? as u8);
    let digits: Vec<_> = rest.bytes().take(length).map_while(value).collect();
    if digits.len() < length {
        return Err(ChallengeError::CutShort);
    }
    let bytes = BigUint::from_radix_be(&digits, RADIX).unwrap_or_default().to_bytes_be();
    match bytes.split_last_chunk().filter(|&(body, sum)| checksum(code, body) == *sum) {
        Some(([VERSION, deflated @ ..], _)) => inflated(deflated),
        Some(([_, ..], _)) => Err(ChallengeError::Newer),
        _ => Err(ChallengeError::Altered),
    }
}

fn sealed(code: &str, mut bytes: Vec<u8>) -> String {
    bytes.extend(checksum(code, &bytes));
    let values = BigUint::from_bytes_be(&bytes).to_radix_be(RADIX);
    let digits: String = values.iter().map(|&it| char::from(DIGITS[usize::from(it)])).collect();
    format!("{code}/vs{}-{digits}", digits.len())
}

fn checksum(code: &str, body: &[u8]) -> [u8; 4] {
    let mut crc = Crc::new();
    crc.update(code.as_bytes());
    crc.update(body);
    crc.sum().to_be_bytes()
}

fn inflated(deflated: &[u8]) -> Result<Claim, ChallengeError> {
    let mut game = Vec::new();
    let mut decoder = DeflateDecoder::new(deflated).take(MAX_GAME_BYTES as u64 + 1);
    decoder.read_to_end(&mut game).or(Err(ChallengeError::Altered))?;
    if game.len() > MAX_GAME_BYTES {
        return Err(ChallengeError::TooLong);
    }
    let game = String::from_utf8_lossy(&game);
    let [ms, help @ ("0" | "1"), name, moves] = game.splitn(4, '\t').collect::<Vec<_>>()[..] else {
        return Err(ChallengeError::Altered);
    };
    let ms = ms.parse().or(Err(ChallengeError::Altered))?;
    Ok(Claim { name: label(name), moves: moves.to_owned(), ms, assisted: help == "1" })
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: &str = "sokoban:6w.wp-bow.6w";

    fn claim(moves: &str) -> Claim {
        Claim { name: Some("名 {0}".into()), moves: moves.into(), ms: 4_200, assisted: true }
    }

    fn read_link(link: &str) -> Result<Claim, ChallengeError> {
        let (code, tail) = split(link).unwrap();
        read(code, tail)
    }

    fn link_of(version: u8, game: &str) -> String {
        let mut encoder = DeflateEncoder::new(vec![version], Compression::best());
        encoder.write_all(game.as_bytes()).unwrap();
        sealed(CODE, encoder.finish().unwrap())
    }

    #[test]
    fn a_claim_reads_back_whatever_follows_it() {
        let link = write(CODE, &claim("rr")).unwrap();
        for after in ["", ").", "andMore"] {
            assert_eq!(read_link(&format!("{link}{after}")), Ok(claim("rr")));
        }
    }

    #[test]
    fn every_cut_and_every_changed_digit_is_noticed() {
        let link = write(CODE, &claim("rr")).unwrap();
        for end in CODE.len() + 1..link.len() {
            assert_eq!(read_link(&link[..end]), Err(ChallengeError::CutShort), "{end}");
        }
        for at in link.rfind('-').unwrap() + 1..link.len() {
            let mut altered = link.clone();
            altered.replace_range(at..=at, if &link[at..=at] == "7" { "8" } else { "7" });
            assert_eq!(read_link(&altered), Err(ChallengeError::Altered), "{at}");
        }
        assert_eq!(read_link(&link.replace("p-b", "-pb")), Err(ChallengeError::Altered));
    }

    #[test]
    fn what_is_too_long_too_new_or_malformed_is_refused() {
        let endless = "lr".repeat(MAX_GAME_BYTES);
        assert_eq!(write(CODE, &claim(&endless)), Err(ChallengeError::TooLong));
        assert_eq!(write(&"w".repeat(MAX_CHARS), &claim("r")), Err(ChallengeError::TooLong));
        for (link, expected) in [
            (format!("{CODE}/vs{MAX_CHARS}-0"), ChallengeError::TooLong),
            (link_of(VERSION, &format!("9\t0\t\t{endless}")), ChallengeError::TooLong),
            (link_of(VERSION + 1, ""), ChallengeError::Newer),
            (link_of(VERSION, "-9\t0\t\trr"), ChallengeError::Altered),
            (link_of(VERSION, "9\t0"), ChallengeError::Altered),
            (format!("{CODE}/vs0-"), ChallengeError::Altered),
        ] {
            assert_eq!(read_link(&link), Err(expected));
        }
    }
}
