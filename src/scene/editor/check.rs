//! Checks a drawing as it is made, a slice each frame.

use std::cell::RefCell;
use std::rc::Rc;

use super::easel::{Easel, Finding};
use crate::puzzle::drawing::{Drawing, MissingPart};
use crate::puzzle::work::{Job, SECOND, SLICE, Units};
use crate::scene::prelude::*;

/// About fifteen seconds of frames, after which the screen may rest.
const PATIENCE: Units = 15 * SECOND;

pub(super) struct Check<E: Easel> {
    pub(super) drawing: E::Drawing,
    pub(super) missing: Option<MissingPart>,
    pub(super) finding: Rc<RefCell<Option<Finding<E>>>>,
    job: Option<Job<'static, ()>>,
}

impl<E: Easel> Check<E> {
    pub(super) fn new(drawing: &E::Drawing) -> Self {
        let (missing, finding) = (drawing.level().err(), Rc::default());
        let (examined, shared) = (drawing.clone(), Rc::clone(&finding));
        let examine = async move |meter| examined.examine(&shared, meter).await;
        Self {
            drawing: drawing.clone(),
            missing,
            finding,
            job: missing.is_none().then(|| Job::new(examine)),
        }
    }

    pub(super) fn advance(&mut self) {
        self.job.take_if(|job| job.advance(SLICE).is_some() || job.spent() > PATIENCE);
    }

    pub(super) fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub(super) fn message(&self, language: Language) -> (String, Colour) {
        let (said, colour) = match (self.missing, &*self.finding.borrow()) {
            (_, Some(finding)) => return E::tell(finding, !self.is_running(), language),
            (Some(part), _) => (part.phrase(), palette::CREAM),
            _ if self.is_running() => (phrase::CHECK_RUNNING, palette::SAND),
            _ => (phrase::CHECK_GAVE_UP, palette::GOLD),
        };
        (language.get(said).to_owned(), colour)
    }
}
