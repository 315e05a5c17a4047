//! The "check my solution" panel.

use super::{
    app::Sender,
    dom::{Node, el},
};
use crate::{Case, Lang, Problem};

/// What can happen to the panel.
pub enum Message {}

/// The panel's state.
pub struct Checker;

impl Checker {
    /// The panel. It sends a case to `open` to have it shown in the animation.
    pub fn new(_send: Sender<Message>, _open: Sender<Case>) -> Self {
        Self
    }

    /// Handles `message` while the page shows `problem`.
    pub fn update(&mut self, message: Message, _problem: Problem) {
        match message {}
    }

    /// The panel for `problem`.
    pub fn view(&self, _problem: Problem, _lang: Lang) -> Node {
        el("div")
    }
}
