//! Parses what stands at the top level of a file.

use strum::VariantNames;

use super::lexer::Token;
use super::parser::{Parsed, Parser};
use super::tree::*;
use crate::base::{Fault, Problem};
use crate::script::Value;

const ITEMS: [&str; 5] = ["var", "entity", "script", "on", "test"];
const CAUSES: [&str; 11] = [
    "action", "start", "arrive", "step", "parallel", "touch", "enter", "leave", "interact",
    "pickup", "kill",
];

impl Parser<'_> {
    pub fn item(&mut self, items: &mut Items) -> Parsed<()> {
        let wanted = "`var`, `entity`, `script`, `on` or `test`";
        let word = self.name(wanted)?;
        match word.text.as_str() {
            "var" => items.vars.push(self.binding()?),
            "entity" => items.templates.push(self.template()?),
            "script" => items.scripts.push(self.script()?),
            "on" => items.rules.push(self.rule()?),
            "test" => {
                let name = self.plain_string("the test's name, as a string")?;
                items.tests.push(Test {
                    name,
                    body: self.block()?,
                    span: self.since(word.span),
                });
            }
            other => {
                return Err(Problem::new(format!("expected {wanted}, found `{other}`"))
                    .help("statements go inside a script or a handler")
                    .suggest(other, ITEMS)
                    .at(word.span));
            }
        }
        Ok(())
    }

    pub fn binding(&mut self) -> Parsed<Binding> {
        let mut name = self.name("a name")?;
        while self.take(Token::Dot) {
            let part = self.name("a name after the dot")?;
            name.text = format!("{}.{}", name.text, part.text);
            name.span = name.span.to(part.span);
        }
        self.require(Token::Assign, "`=` and a value")?;
        Ok(Binding {
            name,
            value: self.expression()?,
        })
    }

    fn plain_string(&mut self, wanted: &str) -> Parsed<Name> {
        if self.peek() != Token::String {
            return Err(self.expected(wanted));
        }
        let Expr { kind, span } = self.argument()?;
        match kind {
            ExprKind::Literal(Value::Text(text)) => Ok(Name {
                text: text.to_string(),
                quoted: true,
                span,
            }),
            _ => {
                Err(Fault::error(span, "`{}` cannot be filled here")
                    .help("write `\\{` for a brace"))
            }
        }
    }

    fn script(&mut self) -> Parsed<Script> {
        let name = self.name("the script's name")?;
        let params = match self.peek() {
            Token::OpenParen => self.list(Self::binding)?,
            _ => Vec::new(),
        };
        Ok(Script {
            name,
            params,
            body: self.block()?,
        })
    }

    fn rule(&mut self) -> Parsed<Rule> {
        let event = self.name("an event")?;
        let cause = match event.text.as_str() {
            "start" => Cause::Start,
            "arrive" => Cause::Arrive(match self.peek() {
                Token::OpenBrace | Token::Newline => None,
                Token::String => Some(self.plain_string("a map")?),
                _ => Some(self.name("a map")?),
            }),
            "step" => Cause::Step(self.plain_string("a tile's tag, as a string")?),
            "action" => Cause::Action(self.plain_string("an action, as a string")?),
            "parallel" => Cause::Parallel(self.condition()?),
            other
                if CAUSES.contains(&other)
                    && let Ok(event) = other.parse() =>
            {
                Cause::Entity(
                    event,
                    match self.peek() {
                        Token::OpenBrace | Token::Newline => None,
                        _ => Some(self.plain_string("a tag, as a string")?),
                    },
                )
            }
            other if Event::VARIANTS.contains(&other) => {
                return Err(Fault::error(
                    event.span,
                    format!("`on {other}` belongs in an entity"),
                ));
            }
            other => return Err(Problem::unknown("event", other, CAUSES).at(event.span)),
        };
        Ok(Rule {
            cause,
            span: self.since(event.span),
            body: self.block()?,
        })
    }

    fn condition(&mut self) -> Parsed<Option<Expr>> {
        self.take_word("when")
            .then(|| self.expression())
            .transpose()
    }

    fn template(&mut self) -> Parsed<Template> {
        let name = self.name("the template's name")?;
        // One that is only there to be mixed in needs no role.
        let parent = match self.peek() {
            Token::OpenBrace => Name {
                text: "interactable".into(),
                ..name.clone()
            },
            _ => {
                self.require(Token::Colon, "`:` and the role or template that it extends")?;
                self.name("a role or a template")?
            }
        };
        let mut mixins = Vec::new();
        while self.take(Token::Comma) {
            mixins.push(self.name("a template to mix in")?);
        }
        let (mut locals, mut pages, mut members) = (Vec::new(), Vec::new(), Members::default());
        self.braces(|parser| {
            let span = parser.span();
            if parser.take_word("local") {
                locals.push(parser.binding()?);
            } else if parser.take_word("page") {
                let mut page = Page {
                    span,
                    condition: parser.condition()?,
                    members: Members::default(),
                };
                page.span = parser.since(span);
                parser.braces(|parser| parser.member(&mut page.members))?;
                pages.push(page);
            } else {
                parser.member(&mut members)?;
            }
            Ok(())
        })?;
        Ok(Template {
            name,
            parent,
            mixins,
            locals,
            members,
            pages,
        })
    }

    fn member(&mut self, members: &mut Members) -> Parsed<()> {
        if matches!(self.peek_second(), Token::Assign | Token::Dot) {
            members.properties.push(self.binding()?);
            return Ok(());
        }
        if self.at_word("local") || self.at_word("page") {
            return Err(Fault::error(
                self.span(),
                format!("a page cannot hold a `{}`", self.text()),
            ));
        }
        if !self.take_word("on") {
            return Err(self.expected("`property = value`, `on`, `local` or `page`"));
        }
        let Name { text, span, .. } = self.name("an event")?;
        let known = Event::VARIANTS.iter().copied();
        let event: Event = text
            .parse()
            .map_err(|_| Problem::unknown("event", &text, known).at(span))?;
        let key = event
            .key()
            .map(|wanted| self.plain_string(wanted))
            .transpose()?;
        let frame = match event {
            Event::Frame if self.peek() == Token::OpenBrace => {
                return Err(self.expected("the number of a frame"));
            }
            Event::Frame => match self.argument()? {
                Expr {
                    kind: ExprKind::Literal(Value::Int(frame @ 0..10_000)),
                    ..
                } => frame as u32,
                Expr { span, .. } => {
                    return Err(Fault::error(
                        span,
                        "a frame is a whole number, counted from 0",
                    ));
                }
            },
            _ => 0,
        };
        members.handlers.push(Handler {
            event,
            key,
            frame,
            span,
            body: self.block()?,
        });
        Ok(())
    }
}
