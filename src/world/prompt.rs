//! The text, choice or question that the world waits on. How it is paged and typed out is not its
//! concern.

use serde::{Deserialize, Serialize};

use super::{News, World};
use crate::base::{ActorId, Text, worded};
use crate::script::Value;

#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub struct Choice {
    #[serde(with = "worded")]
    pub text: Text,
    /// Its place in the `choose`, which counts the options that are not on offer too.
    pub number: i64,
    /// In a shop: the item, and its price.
    pub ware: Option<(Text, i64)>,
}

/// What an `ask` takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Reply {
    Words,
    Number,
}

#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
pub enum PromptKind {
    /// Text, with or without options.
    #[default]
    Speech,
    /// With the option that the cursor starts on.
    Shop { cursor: usize },
    /// With the variable's value, which an empty answer keeps.
    Question { reply: Reply, current: Text },
}

#[derive(Clone, Debug, Default, Hash)]
pub struct Prompt {
    pub speaker: Option<ActorId>,
    pub speaker_name: Option<Text>,
    pub text: Text,
    pub kind: PromptKind,
    pub options: Vec<Choice>,
    /// The index in `options` that B takes.
    pub cancel: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    Read,
    /// An index into the prompt's options.
    Pick(usize),
    Typed(String),
}

#[derive(Clone, Debug, Hash)]
pub enum OpenPrompt {
    Asking(Prompt),
    /// Until the script that asked collects it.
    Answered(Value),
}

impl Prompt {
    /// What the script gets for an answer. `None` if it is no answer to this prompt.
    fn value_of(&self, answer: Answer) -> Option<Value> {
        match (answer, &self.kind) {
            (Answer::Typed(typed), PromptKind::Question { reply, current }) => {
                let text = if typed.trim().is_empty() {
                    current
                } else {
                    typed.trim()
                };
                match reply {
                    Reply::Words => Some(Value::Text(Text::verbatim(text.to_owned()))),
                    Reply::Number => text.parse().ok().map(Value::Int),
                }
            }
            (Answer::Read, PromptKind::Speech) if self.options.is_empty() => Some(Value::Int(-1)),
            (Answer::Pick(index), _) => self.options.get(index).map(|it| Value::Int(it.number)),
            _ => None,
        }
    }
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
        if let Some(value) = answer.and_then(|answer| self.prompt()?.value_of(answer)) {
            self.prompt = Some(OpenPrompt::Answered(value));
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
