//! A day's results as a few lines to paste anywhere. They show no move and name no picture.

use chrono::NaiveDate;

use super::Context;
use crate::catalog::Stars;
use crate::catalog::daily::Calendar;
use crate::exchange::{Post, Request};
use crate::format::{code, link};
use crate::language::phrase;
use crate::profile::MOST_STARS;
use crate::puzzle::Kind;
use crate::ui::{Precision, clock};

impl Context {
    pub(crate) fn share_daily(&mut self, date: NaiveDate) {
        let (calendar, profile, language) = (Calendar::default(), &self.profile, self.env.language);
        let is_solved = |code: &str| profile.status(code).solved;
        let result = |kind: Kind| {
            let code = calendar.codes(kind, date).find(|code| is_solved(code))?;
            let earned = Stars::of(&code::read(code).ok()?, profile).count;
            let stars: String =
                (0..MOST_STARS).map(|star| if star < earned { '★' } else { '☆' }).collect();
            let win = profile.quickest_win(code)?;
            let line = if win.assisted { phrase::POST_ASSISTED } else { phrase::POST_RESULT };
            let (name, time) = (language.get(kind.title()), clock(win.ms, Precision::Seconds));
            Some(language.fill(line, &[&stars, &name, &time]))
        };
        let mut lines = vec![language.fill(phrase::POST_DAILY, &[&link::written_date(date)])];
        lines.extend(Kind::ALL.into_iter().filter_map(result));
        lines.push(language.fill(phrase::STREAK, &[&calendar.streak(self.today, is_solved)]));
        self.ask(Request::Send(Post { words: lines.join("\n"), code: link::to_daily(date) }));
    }
}
