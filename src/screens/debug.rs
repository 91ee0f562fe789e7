//! What an author has switched on while play-testing.

/// The line that a statement is typed on.
#[derive(Clone, Debug, Default)]
pub struct Console {
    pub line: String,
    /// What the last statement gave: a value, or a fault.
    pub reply: String,
}

#[derive(Clone, Debug, Default)]
pub struct Debug {
    pub overlay: bool,
    /// The errors of the latest reload, which the game plays on without.
    pub faults: Vec<String>,
    /// While it is open, the game stands still.
    pub console: Option<Console>,
}
