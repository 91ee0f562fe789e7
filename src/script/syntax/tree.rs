//! The syntax tree.

use strum::{Display, EnumString, VariantNames};

use crate::base::{Direction, Fault, Span};
use crate::script::Value;
use crate::script::operators::Operator;

const RESERVED: [&str; 10] = [
    "self", "player", "game", "true", "false", "and", "or", "not", "until", "if",
];

/// A name as a script has to write it.
pub fn spelled(name: &str) -> String {
    let is_word = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let is_taken = RESERVED.contains(&name) || name.parse::<Direction>().is_ok();
    if is_word && !is_taken {
        name.to_owned()
    } else {
        format!("`{name}`")
    }
}

#[derive(Clone, Debug)]
pub struct Name {
    pub text: String,
    /// Written in backticks, so never a keyword or a constant.
    pub quoted: bool,
    pub span: Span,
}

impl Name {
    pub fn is(&self, word: &str) -> bool {
        !self.quoted && self.text == word
    }

    pub fn direction(&self) -> Option<Direction> {
        let index = Direction::VARIANTS.iter().position(|word| self.is(word))?;
        Some(Direction::ALL[index])
    }

    /// Whether a variable, local or parameter can have this name.
    pub fn declarable(&self) -> Result<(), Fault> {
        if self.direction().is_some() || RESERVED.iter().any(|word| self.is(word)) {
            return Err(Fault::error(
                self.span,
                format!("`{}` is a reserved word", self.text),
            ));
        }
        if !self.quoted && self.text.contains('.') {
            return Err(Fault::error(
                self.span,
                "a variable's name cannot hold a dot",
            ));
        }
        Ok(())
    }
}

#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    Literal(Value),
    /// A string with `{}` in it, as plain pieces with expressions between them, and its key.
    Filled(Vec<Expr>, String),
    Name(Name),
    Field(Box<Expr>, Name),
    Call(Name, Vec<Expr>),
    Not(Box<Expr>),
    And(Box<Expr>, Box<Expr>),
    Or(Box<Expr>, Box<Expr>),
    Binary(Operator, Box<Expr>, Box<Expr>),
}

impl Expr {
    /// `a` or `a.b` as text, for properties that name something.
    pub fn dotted_name(&self) -> Option<String> {
        match &self.kind {
            ExprKind::Name(name) => Some(name.text.clone()),
            ExprKind::Field(base, name) => Some(format!("{}.{}", base.dotted_name()?, name.text)),
            _ => None,
        }
    }

    pub fn is_word(&self, word: &str) -> bool {
        matches!(&self.kind, ExprKind::Name(name) if name.is(word))
    }
}

pub type Block = Vec<Statement>;

#[derive(Clone, Debug)]
pub struct Statement {
    pub kind: StatementKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum StatementKind {
    Let(Name, Expr),
    Assign {
        target: Expr,
        operator: Option<Operator>,
        value: Expr,
    },
    If {
        branches: Vec<(Expr, Block)>,
        otherwise: Block,
    },
    While(Expr, Block),
    Repeat(Expr, Block),
    Break,
    Return,
    Block(Block),
    Together(Block),
    Choose {
        prompt: Vec<Expr>,
        options: Vec<Choice>,
    },
    Call(Name, Vec<Expr>),
    Expect(Expr),
    Command {
        name: Name,
        args: Vec<Expr>,
        until: Option<Expr>,
    },
}

impl Statement {
    /// Visits this statement and every one inside it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Statement)) {
        visit(self);
        let mut block = |block: &'a Block| block.iter().for_each(|inner| inner.walk(visit));
        match &self.kind {
            StatementKind::If {
                branches,
                otherwise,
            } => {
                branches.iter().for_each(|(_, body)| block(body));
                block(otherwise);
            }
            StatementKind::While(_, body)
            | StatementKind::Repeat(_, body)
            | StatementKind::Block(body)
            | StatementKind::Together(body) => block(body),
            StatementKind::Choose { options, .. } => {
                options.iter().for_each(|option| block(&option.body));
            }
            _ => {}
        }
    }
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub text: Expr,
    pub condition: Option<Expr>,
    pub cancel: bool,
    pub body: Block,
}

/// `name = value`: a variable, a local, a parameter or a property.
#[derive(Clone, Debug)]
pub struct Binding {
    pub name: Name,
    pub value: Expr,
}

/// What an entity's handler answers to.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumString,
    VariantNames,
    serde::Serialize,
    serde::Deserialize,
)]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    Interact,
    Touch,
    Enter,
    Leave,
    Sight,
    Auto,
    Parallel,
    Pickup,
    Kill,
    Stomp,
    Arrived,
    JointBroken,
    Death,
    Harmed,
    Hit,
    Fire,
    Deflect,
    Bounce,
    Destroy,
    Recover,
    Equip,
    Fall,
    Alert,
    Lost,
    Frame,
    Action,
    Signal,
}

impl Event {
    /// Its handlers run in the background, and have an `other`.
    pub fn is_reaction(self) -> bool {
        self as u8 >= Self::Death as u8
    }

    /// What has to follow it in a handler's head.
    pub fn key(self) -> Option<&'static str> {
        match self {
            Self::Frame => Some("a clip, as a string"),
            Self::Action => Some("an action, as a string"),
            Self::Signal => Some("a signal, as a string"),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Handler {
    pub event: Event,
    pub key: Option<Name>,
    /// Counted from 0.
    pub frame: u32,
    pub span: Span,
    pub body: Block,
}

/// What a template and each of its pages can hold.
#[derive(Clone, Debug, Default)]
pub struct Members {
    pub properties: Vec<Binding>,
    pub handlers: Vec<Handler>,
}

#[derive(Clone, Debug)]
pub struct Page {
    pub span: Span,
    pub condition: Option<Expr>,
    pub members: Members,
}

#[derive(Clone, Debug)]
pub struct Template {
    pub name: Name,
    pub parent: Name,
    pub mixins: Vec<Name>,
    pub locals: Vec<Binding>,
    pub members: Members,
    pub pages: Vec<Page>,
}

#[derive(Clone, Debug)]
pub struct Script {
    pub name: Name,
    pub params: Vec<Binding>,
    pub body: Block,
}

/// What a handler at the top level answers to.
#[derive(Clone, Debug)]
pub enum Cause {
    Start,
    Arrive(Option<Name>),
    Step(Name),
    Action(Name),
    /// With the tag, or `*`.
    Entity(Event, Option<Name>),
    Parallel(Option<Expr>),
}

#[derive(Clone, Debug)]
pub struct Rule {
    pub cause: Cause,
    pub span: Span,
    pub body: Block,
}

#[derive(Clone, Debug)]
pub struct Test {
    pub span: Span,
    pub name: Name,
    pub body: Block,
}

/// The contents of any number of files: they share one namespace.
#[derive(Clone, Debug, Default)]
pub struct Items {
    pub vars: Vec<Binding>,
    pub templates: Vec<Template>,
    pub scripts: Vec<Script>,
    pub rules: Vec<Rule>,
    pub tests: Vec<Test>,
}
