//! The running scripts, in words.

use super::tasks::{Foreground, Job, Progress, Task};
use super::waits::Wait;
use crate::world::World;
use crate::world::prompt::{Prompt, PromptKind};

impl World<'_> {
    /// For each script that waits: its line, and what it waits for.
    pub(crate) fn describe_scripts(&self) -> Vec<String> {
        let tasks = &self.tasks;
        let foreground = if let Foreground::Waiting(task) = &tasks.foreground {
            Some((task, ""))
        } else {
            None
        };
        let queued = tasks.queue.iter().filter_map(|job| {
            if let Job::Resume(task) = job {
                Some((task, " (queued)"))
            } else {
                None
            }
        });
        let background = tasks
            .parallels
            .iter()
            .filter_map(|parallel| match &parallel.progress {
                Progress::Waiting(task) => Some((task, " (parallel)")),
                _ => None,
            });
        foreground
            .into_iter()
            .chain(queued)
            .chain(background)
            .chain(tasks.dormant.iter().map(|task| (task, " (handler)")))
            .flat_map(|(task, kind)| self.describe(task, kind))
            .collect()
    }

    fn describe(&self, task: &Task, kind: &str) -> Vec<String> {
        let lines = task
            .fiber
            .waits(&self.game.program)
            .into_iter()
            .map(|(span, wait)| {
                let what = match wait {
                    Wait::Time(countdown) if countdown.left.0 <= 1 => {
                        "waits for the next tick".to_owned()
                    }
                    Wait::Time(countdown) => {
                        format!("waits {:.2} s more", countdown.left.seconds())
                    }
                    Wait::Prompt(_) => "waits for the text box".to_owned(),
                    Wait::Answer if self.prompt().is_some_and(is_only_text) => {
                        "waits for the player to read".to_owned()
                    }
                    Wait::Answer | Wait::Shop(_) => "waits for the player's answer".to_owned(),
                    Wait::Course(course) => {
                        format!("waits for {} to arrive", self.name_of(course.walker))
                    }
                    Wait::Journey(_) => "waits for a warp".to_owned(),
                    Wait::Fade { .. } => "waits for a fade".to_owned(),
                };
                format!(
                    "{}{kind} {what}",
                    self.game.sources.place(span.unwrap_or(*task.origin))
                )
            });
        lines.collect()
    }
}

fn is_only_text(prompt: &Prompt) -> bool {
    matches!(prompt.kind, PromptKind::Speech) && prompt.options.is_empty()
}
