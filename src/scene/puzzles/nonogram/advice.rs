//! Help that the player asks for: Hint, Check, a line's clues and automatic solving.

use std::rc::Rc;

use super::Sheet;
use super::auto_cross::crosses_first;
use super::cursor::Cursor;
use super::layout::Layout;
use super::lesson::{Figure, Lesson, Sentence};
use crate::puzzle::nonogram::{
    Check, Deduction, Depth, Hint, Line, Mark, Move, check, deduce, hint,
};
use crate::puzzle::work::{Job, Meter, SLICE};
use crate::scene::play::{Reply, SessionOf, Turn};
use crate::scene::prelude::*;

const SLOW_MS: u64 = 200;

/// The button that a lesson came from, and that takes it further.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Teacher {
    Hint,
    Check,
}

pub(super) enum Advice {
    /// A line's clues were chosen once, perhaps by accident, so nothing is given away yet.
    Offer(Line),
    /// What follows for one line. No marks means that the player's contradict its clue.
    Line {
        line: Line,
        marks: Option<Vec<Mark>>,
    },
    Lesson {
        lesson: Box<Lesson>,
        teacher: Teacher,
        is_explained: bool,
        /// What it has brought into view, and zooming keeps there.
        focus: Option<Cell>,
    },
    Working(Work),
    /// The solver has finished, and its moves are about to be played.
    Applying,
    /// The key of a message.
    Remark(Phrase),
}

pub(super) struct Work {
    job: Job<'static, Finding>,
    pub(super) started: u64,
    /// The percentage of cells that automatic solving knows.
    pub(super) known: Option<Percent>,
}

/// Shared with the job that raises it.
type Percent = Rc<std::cell::Cell<usize>>;

impl Work {
    /// Whether it has run long enough to be worth a gauge and a Stop button.
    pub(super) fn is_slow(&self, env: &Env) -> bool {
        env.now >= self.started + SLOW_MS
    }
}

enum Finding {
    Hint(Hint),
    Check(Check),
    Marks(Option<Vec<Mark>>),
}

impl Advice {
    const STUCK: Self = Self::Remark(phrase::SOLVER_STUCK);

    /// What is left to show once the position has changed.
    pub(super) fn after_change(self) -> Option<Self> {
        matches!(self, Self::Applying).then_some(Self::STUCK)
    }

    fn is_from(&self, asked: Teacher) -> bool {
        matches!(self, Self::Lesson { teacher, .. } if *teacher == asked)
    }

    pub(super) fn message(&self, game: &SessionOf<Sheet>, env: &Env) -> String {
        let sentence = match self {
            Self::Offer(line) => Sentence::about(phrase::LINE_OFFER, *line),
            Self::Line { line, marks } => {
                let key = match marks {
                    None => phrase::LINE_CONTRADICTS,
                    Some(_) if self.line_moves(game).is_empty() => phrase::LINE_TELLS_NOTHING,
                    Some(_) => phrase::LINE_TELLS,
                };
                Sentence::about(key, *line)
            }
            Self::Lesson { lesson, is_explained: false, .. } => lesson.lead,
            Self::Lesson { lesson, .. } => lesson.why,
            Self::Working(Work { known: Some(known), started, .. }) => {
                let seconds = (env.now - started) / 1_000;
                return env.language.fill(phrase::SOLVER_PROGRESS, &[&seconds, &known.get()]);
            }
            Self::Working(_) | Self::Applying => Sentence::plain(phrase::THINKING),
            Self::Remark(remark) => Sentence::plain(*remark),
        };
        sentence.text(env.language)
    }

    pub(super) fn line_moves(&self, game: &SessionOf<Sheet>) -> Vec<Move> {
        let Self::Line { line, marks: Some(marks) } = self else { return Vec::new() };
        game.position().moves_toward(game.level().cells(*line), marks)
    }
}

impl Sheet {
    pub(super) fn is_taught_by(&self, teacher: Teacher) -> bool {
        self.advice.as_ref().is_some_and(|advice| advice.is_from(teacher))
    }

    pub(super) fn withdraw_offer(&mut self) {
        self.advice.take_if(|advice| matches!(advice, Advice::Offer(_)));
    }

    /// Choosing a line's clues offers its hint, then shows what follows, then applies it.
    pub(super) fn consult(&mut self, line: Line, turn: &mut Turn<Self>) -> Reply<Move> {
        match &self.advice.take() {
            Some(shown @ Advice::Line { line: chosen, .. }) if *chosen == line => {
                return Self::play(crosses_first(shown.line_moves(turn.game)), turn);
            }
            Some(Advice::Offer(chosen)) if *chosen == line => {}
            _ => {
                self.advice = Some(Advice::Offer(line));
                turn.sound(Sound::Select);
                return Reply::Nothing;
            }
        }
        let marks = turn.game.level().line_hint(turn.game.position(), line);
        let is_broken = marks.is_none();
        if self.advice.insert(Advice::Line { line, marks }).line_moves(turn.game).is_empty() {
            // Nothing is given away, so it costs no personal best.
            turn.sound(if is_broken { Sound::Miss } else { Sound::Select });
            return Reply::Nothing;
        }
        turn.sound(Sound::Hint);
        Reply::Assist(Vec::new())
    }

    /// One press of Hint or Check.
    pub(super) fn ask(&mut self, asked: Teacher, turn: &mut Turn<Self>) -> Reply<Move> {
        match self.advice.take_if(|advice| advice.is_from(asked)) {
            Some(Advice::Lesson { lesson, is_explained: true, .. }) => {
                Self::play(crosses_first(lesson.moves), turn)
            }
            Some(Advice::Lesson { lesson, .. }) => self.teach(lesson, asked, true, turn),
            _ if matches!(self.advice, Some(Advice::Working(_))) => Reply::Nothing,
            _ => {
                let (level, marks) =
                    (turn.game.level().clone(), turn.game.position().marks().to_vec());
                let job = Job::new(async move |meter| match asked {
                    Teacher::Hint => Finding::Hint(hint(level, marks, meter).await),
                    Teacher::Check => Finding::Check(check(level, marks, meter).await),
                });
                self.begin(job, None, turn)
            }
        }
    }

    pub(super) fn solve(&mut self, depth: Depth, turn: &mut Turn<Self>) -> Reply<Move> {
        let (level, marks) = (turn.game.level().clone(), turn.game.position().marks().to_vec());
        let known = Percent::new(percent_known(&marks).into());
        let report = Rc::clone(&known);
        let job = Job::new(async move |meter: Meter| {
            let by_lines = deduce(level.clone(), marks, Depth::Lines, meter.clone()).await;
            Finding::Marks(match by_lines {
                Some(marks) if depth > Depth::Lines => {
                    report.set(percent_known(&marks));
                    deduce(level, marks, depth, meter).await
                }
                marks => marks,
            })
        });
        self.begin(job, Some(known), turn)
    }

    /// Most answers take one slice, and so come in the frame of the press.
    fn begin(
        &mut self,
        job: Job<'static, Finding>,
        known: Option<Percent>,
        turn: &mut Turn<Self>,
    ) -> Reply<Move> {
        self.advice = Some(Advice::Working(Work { job, started: turn.env.now, known }));
        self.work(turn)
    }

    /// Gives the solver a slice. The game is assisted only once there is an answer.
    pub(super) fn work(&mut self, turn: &mut Turn<Self>) -> Reply<Move> {
        let Some(Advice::Working(work)) = &mut self.advice else { return Reply::Nothing };
        let (level, position) = (turn.game.level(), turn.game.position());
        let (lesson, teacher) = match work.job.advance(SLICE) {
            None => return Reply::Nothing,
            Some(Finding::Hint(hint)) => (Lesson::of_hint(hint, level, position), Teacher::Hint),
            Some(Finding::Check(check)) => (Lesson::of_check(check), Teacher::Check),
            Some(Finding::Marks(marks)) => {
                let moves = marks.map(|marks| position.moves_toward(level.size().cells(), &marks));
                self.advice = Some(match moves.as_deref() {
                    None => Advice::Remark(phrase::SOLVER_MISTAKE),
                    Some([]) => Advice::STUCK,
                    Some(_) => Advice::Applying,
                });
                return Reply::Assist(crosses_first(moves.unwrap_or_default()));
            }
        };
        match lesson {
            Ok(lesson) => self.teach(Box::new(lesson), teacher, false, turn),
            Err(remark) => {
                self.advice = Some(Advice::Remark(remark));
                turn.sound(Sound::Hint);
                Reply::Assist(Vec::new())
            }
        }
    }

    pub(super) fn explain(&mut self, deduction: Deduction, turn: &mut Turn<Self>) {
        let lesson = Lesson::of_deduction(deduction, turn.game.level(), turn.game.position());
        self.teach(Box::new(lesson), Teacher::Hint, true, turn);
    }

    fn teach(
        &mut self,
        mut lesson: Box<Lesson>,
        teacher: Teacher,
        is_explained: bool,
        cx: &mut Context,
    ) -> Reply<Move> {
        let is_bad_news = matches!(lesson.figure, Figure::Mistakes);
        cx.sound(if is_bad_news && !is_explained { Sound::Miss } else { Sound::Hint });
        // The view must not give away more than the words do.
        let cell = match lesson.line {
            Some(line) if !is_explained => {
                let layout = self.layout(cx);
                Some(Cursor::on(layout.camera.nearest(layout.grid.centre())).nearest_on(line))
            }
            None if is_bad_news && !is_explained => None,
            _ => lesson.moves.get(lesson.moves.len() / 2).map(|next| next.cell),
        };
        if let Some(cell) = cell {
            self.cursor = Cursor::on(cell);
            self.make_legible(cx);
            self.centre_on(cell, cx);
        }
        if is_explained {
            let Layout { grid, camera, .. } = self.layout(cx);
            lesson.keep_to_mistakes_in_sight(|cell| grid.contains(camera.place_of(cell).centre()));
        }
        self.advice = Some(Advice::Lesson { lesson, teacher, is_explained, focus: cell });
        Reply::Assist(Vec::new())
    }
}

fn percent_known(marks: &[Mark]) -> usize {
    100 * marks.iter().filter(|&&mark| mark != Mark::Unknown).count() / marks.len()
}
