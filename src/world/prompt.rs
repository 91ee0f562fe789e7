//! The text or choice that the world waits on. How it is paged and typed out is not its concern.

use super::{News, World};
use crate::base::{ActorId, Text};
use crate::script::Value;

#[derive(Clone, Debug, Hash)]
pub struct Choice {
    pub text: Text,
    /// Its place in the `choose`, which counts the options that are not on offer too.
    pub number: i64,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct Prompt {
    pub speaker: Option<ActorId>,
    pub speaker_name: Option<Text>,
    pub text: Text,
    /// Empty for plain text.
    pub options: Vec<Choice>,
    /// The index in `options` that B takes.
    pub cancel: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    Read,
    /// An index into the prompt's options.
    Pick(usize),
}

#[derive(Clone, Debug, Hash)]
pub enum OpenPrompt {
    Asking(Prompt),
    /// Until the script that asked collects it.
    Answered(Value),
}

impl World<'_> {
    pub(crate) fn prompt(&self) -> Option<&Prompt> {
        match &self.prompt {
            Some(OpenPrompt::Asking(prompt)) => Some(prompt),
            _ => None,
        }
    }

    pub(super) fn open_prompt(&mut self, prompt: Prompt) {
        self.news.push(News::Prompted(prompt.text.clone()));
        self.prompt = Some(OpenPrompt::Asking(prompt));
    }

    pub(super) fn take_answer(&mut self, answer: Option<Answer>) {
        let number = match (answer, self.prompt()) {
            (Some(Answer::Read), Some(prompt)) if prompt.options.is_empty() => Some(-1),
            (Some(Answer::Pick(index)), Some(prompt)) => {
                prompt.options.get(index).map(|it| it.number)
            }
            _ => None,
        };
        if let Some(number) = number {
            self.prompt = Some(OpenPrompt::Answered(Value::Int(number)));
        }
    }

    pub(super) fn collect_answer(&mut self) -> Option<Value> {
        match self
            .prompt
            .take_if(|prompt| matches!(prompt, OpenPrompt::Answered(_)))
        {
            Some(OpenPrompt::Answered(value)) => Some(value),
            _ => None,
        }
    }

    pub(super) fn post_message(&mut self, text: Text) {
        self.news.push(News::Message(text.clone()));
        self.stage.post(text, self.scene.now);
    }
}
