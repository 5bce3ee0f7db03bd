//! One puzzle of each kind for each date, from the pools in `levels/daily`.
//!
//! A pool's lines are never changed or reordered, only added to, so a date keeps its puzzles. From
//! [`FIRST_NAMED`], named levels take the place of a pool's lines, and a win on either counts.

use std::iter::successors;
use std::sync::OnceLock;

use chrono::{Days, NaiveDate};

use super::shipped::{self, FILES};
use crate::format::{Entry, code};
use crate::puzzle::Kind;

/// The date of each pool's first line: a Monday, since the puzzles grow harder through each week.
pub const FIRST_DATE: NaiveDate = NaiveDate::from_ymd_opt(2026, 11, 30).expect("it is a date");

/// A pool's codes in date order. A puzzle with none has no daily.
pub fn pool(kind: Kind) -> Vec<&'static str> {
    let file = FILES.iter().find(|file| file.path == format!("daily/{kind}.txt"));
    file.into_iter().flat_map(|file| file.text.lines()).collect()
}

/// The line that the first named level stands in for: Monday 4 January 2027.
const FIRST_NAMED: usize = 35;

/// The codes of the named levels, in date order.
fn named(kind: Kind) -> &'static [String] {
    static CODES: [OnceLock<Vec<String>>; Kind::ALL.len()] = [const { OnceLock::new() }; _];
    let code = |entry: &Entry| code::write(&entry.level);
    CODES[kind as usize].get_or_init(|| shipped::dailies(kind).entries.iter().map(code).collect())
}

fn place_among_named(code: &str) -> Option<usize> {
    named(code::kind_of(code)?).iter().position(|listed| listed == code)
}

/// A daily's level, with its name if it has one.
pub fn entry(code: &str) -> Option<Entry> {
    match place_among_named(code) {
        Some(index) => Some(shipped::dailies(code::kind_of(code)?).entries[index].clone()),
        None => Some(code::read(code).ok()?.into()),
    }
}

/// The first date that has this level, or had it.
pub fn date_of(code: &str) -> Option<NaiveDate> {
    let line = pool(code::kind_of(code)?).iter().position(|&listed| listed == code);
    let line = line.or_else(|| Some(FIRST_NAMED + place_among_named(code)?))?;
    FIRST_DATE.checked_add_days(Days::new(line as u64))
}

/// The pools of all the puzzles. Past either end, a pool starts over.
pub struct Calendar([Vec<&'static str>; Kind::ALL.len()]);

impl Default for Calendar {
    fn default() -> Self {
        Self(Kind::ALL.map(pool))
    }
}

impl Calendar {
    pub fn code(&self, kind: Kind, date: NaiveDate) -> Option<&'static str> {
        self.codes(kind, date).next()
    }

    /// The date's puzzle, and then any that it has taken the place of.
    pub fn codes(&self, kind: Kind, date: NaiveDate) -> impl Iterator<Item = &'static str> {
        let pool = &self.0[kind as usize];
        let line = (date - FIRST_DATE).num_days().checked_rem_euclid(pool.len() as i64);
        line.into_iter().flat_map(move |line| {
            let named = (line as usize).checked_sub(FIRST_NAMED).and_then(|it| named(kind).get(it));
            named.map(String::as_str).into_iter().chain([pool[line as usize]])
        })
    }

    /// The last date within reach that has this level, since a pool starts over.
    pub fn latest_date_of(&self, code: &str, today: NaiveDate) -> Option<NaiveDate> {
        let (kind, days) =
            (code::kind_of(code)?, successors(today.succ_opt(), NaiveDate::pred_opt));
        let mut days = days.take_while(|&date| is_within_reach(date, today));
        days.find(|&date| self.codes(kind, date).any(|listed| listed == code))
    }

    pub fn is_won(&self, kind: Kind, date: NaiveDate, is_solved: impl Fn(&str) -> bool) -> bool {
        self.codes(kind, date).any(is_solved)
    }

    /// The days in a row with a puzzle solved, up to today, or up to yesterday while today is open.
    pub fn streak(&self, today: NaiveDate, is_solved: impl Fn(&str) -> bool) -> usize {
        let counts = |&date: &NaiveDate| {
            Kind::ALL.into_iter().any(|kind| self.is_won(kind, date, &is_solved))
        };
        let days = successors(Some(today), NaiveDate::pred_opt);
        let days = days.take_while(|&date| is_open(date, today));
        days.skip(usize::from(!counts(&today))).take_while(counts).count()
    }
}

/// Whether a date's puzzles can be played.
pub fn is_open(date: NaiveDate, today: NaiveDate) -> bool {
    date == today || (FIRST_DATE..today).contains(&date)
}

/// Whether a link may open them. Its sender may live where it is tomorrow already.
pub fn is_within_reach(date: NaiveDate, today: NaiveDate) -> bool {
    is_open(date, today) || today.succ_opt() == Some(date)
}

#[cfg(test)]
mod tests {
    use chrono::Days;

    use super::*;

    #[test]
    fn a_streak_survives_an_unplayed_today_but_not_a_missed_day() {
        let (calendar, day) = (Calendar::default(), |number| FIRST_DATE + Days::new(number));
        let solved = [(Kind::Pegs, 0), (Kind::Stamp, 2), (Kind::Sokoban, 3), (Kind::Pegs, 3)];
        let solved = solved.map(|(kind, number)| calendar.code(kind, day(number)));
        let streak = |number| calendar.streak(day(number), |code| solved.contains(&Some(code)));
        assert_eq!([0, 1, 2, 3, 4, 5].map(streak), [1, 1, 1, 2, 2, 0]);
    }

    #[test]
    fn named_pictures_fill_half_a_year_and_a_win_on_a_former_puzzle_still_counts() {
        let (calendar, kind) = (Calendar::default(), Kind::Nonogram);
        let first = NaiveDate::from_ymd_opt(2027, 1, 4).unwrap();
        let former = |date: NaiveDate| pool(kind)[(date - FIRST_DATE).num_days() as usize];
        for date in FIRST_DATE.iter_days().take_while(|&date| date < first) {
            assert_eq!(calendar.code(kind, date), Some(former(date)));
        }
        for date in first.iter_days().take(26 * 7) {
            let code = calendar.code(kind, date).unwrap();
            assert!(entry(code).is_some_and(|it| it.title.is_some() && it.title_ja.is_some()));
            assert_eq!([code, former(date)].map(date_of), [Some(date); 2]);
        }
        let next = first + Days::new(1);
        let solved = [former(first), calendar.code(kind, next).unwrap()];
        assert_eq!(calendar.streak(next, |code| solved.contains(&code)), 2);
    }

    #[test]
    fn a_date_outside_the_pool_has_the_puzzle_of_the_same_weekday() {
        let calendar = Calendar::default();
        for kind in Kind::ALL {
            let pool = pool(kind);
            assert!(pool.len() > 366 && pool.len().is_multiple_of(7), "{kind}");
            assert_eq!(
                calendar.code(kind, FIRST_DATE + Days::new(pool.len() as u64)),
                pool.first().copied()
            );
            assert_eq!(calendar.code(kind, FIRST_DATE - Days::new(1)), pool.last().copied());
        }
    }
}
