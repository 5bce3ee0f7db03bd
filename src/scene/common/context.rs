//! What a screen may read and change besides itself.

use chrono::NaiveDate;

use super::toast::News;
use crate::catalog::{daily, export::Outgoing};
use crate::exchange::{Reply, Request, RequestId};
use crate::language::{Language, Message, phrase};
use crate::profile::Profile;
use crate::puzzle::Rng;
use crate::ui::{Env, Sound};

pub(crate) struct Context {
    pub(crate) env: Env,
    pub(crate) profile: Profile,
    pub(crate) rng: Rng,
    /// From the command line; it yields once the player picks a language.
    pub(crate) language_override: Option<Language>,
    /// The local date.
    pub(crate) today: NaiveDate,
    pub(crate) has_focus: bool,
    /// The ranking server that this page came from, if one did.
    pub(crate) home_server: Option<String>,
    pub(crate) sounds: Vec<Sound>,
    pub(crate) requests: Vec<(RequestId, Request)>,
    pub(crate) notices: Vec<News>,
    last_request: RequestId,
    listeners: Vec<(RequestId, Listener)>,
}

type Listener = Box<dyn FnOnce(Reply, &mut Context)>;

impl Context {
    pub(crate) fn new(env: Env, profile: Profile, rng: Rng, language: Option<Language>) -> Self {
        let (home_server, sounds, requests, notices, last_request, listeners) = Default::default();
        Self {
            env,
            profile,
            rng,
            language_override: language,
            today: daily::FIRST_DATE,
            has_focus: true,
            home_server,
            sounds,
            requests,
            notices,
            last_request,
            listeners,
        }
    }

    /// Asks the system, and tells the player how that went.
    pub(crate) fn ask(&mut self, request: Request) {
        let (done, failed) = match request {
            Request::Copy(_) => (Some(phrase::COPIED), phrase::COPY_FAILED),
            Request::Share(_) => (Some(phrase::SHARED), phrase::COPY_FAILED),
            Request::Send(_) => (Some(phrase::POST_COPIED), phrase::COPY_FAILED),
            Request::Export { .. } => (Some(phrase::EXPORTED), phrase::EXPORT_FAILED),
            Request::Paste => (None, phrase::PASTE_FAILED),
            Request::OpenFiles => (None, phrase::NO_FILE_DIALOG),
            Request::Fetch(_) => (None, phrase::SERVER_SILENT),
        };
        self.ask_then(request, move |reply, cx| match reply {
            Reply::Done | Reply::Fetched(_) => done.into_iter().for_each(|done| cx.announce(done)),
            Reply::Failed => cx.notify(failed),
            Reply::NoFileDialog => cx.notify(phrase::NO_FILE_DIALOG),
        });
    }

    pub(crate) fn export(&mut self, Outgoing { request, warning }: Outgoing) {
        request.into_iter().for_each(|request| self.ask(request));
        warning.into_iter().for_each(|warning| self.notify(warning));
    }

    /// `listener` hears the reply even if its screen has gone.
    pub(super) fn ask_then(
        &mut self,
        request: Request,
        listener: impl FnOnce(Reply, &mut Self) + 'static,
    ) {
        self.last_request.0 += 1;
        self.requests.push((self.last_request, request));
        self.listeners.push((self.last_request, Box::new(listener)));
    }

    pub(crate) fn hear(&mut self, id: RequestId, reply: Reply) {
        if let Some(index) = self.listeners.iter().position(|(known, _)| *known == id) {
            (self.listeners.swap_remove(index).1)(reply, self);
        }
    }

    pub(crate) fn sound(&mut self, sound: Sound) {
        self.sounds.push(sound);
    }

    /// As a warning.
    pub(crate) fn notify(&mut self, message: impl Into<Message>) {
        self.notices.push(News::Warning(message.into()));
    }

    /// As good news.
    pub(crate) fn announce(&mut self, message: impl Into<Message>) {
        self.notices.push(News::Good(message.into()));
    }

    /// The name that results are ranked under; empty for an anonymous player.
    pub(crate) fn player_name(&self) -> String {
        self.profile.settings().name.clone().unwrap_or_default()
    }
}
