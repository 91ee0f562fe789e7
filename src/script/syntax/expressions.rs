//! Parses expressions and strings.

use std::ops::Range;

use super::keys::key_of;
use super::lexer::{Token, closing};
use super::parser::{Parsed, Parser};
use super::tree::{Expr, ExprKind};
use crate::base::{Fault, Span};
use crate::script::Value;
use crate::script::operators::{LONGEST_STRING, Operator};

/// From the loosest binding to the tightest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    Or,
    And,
    Comparison,
    Sum,
    Product,
    Operand,
}

enum Infix {
    Or,
    And,
    Operator(Operator),
}

impl Infix {
    /// Its own level, and that of its right side.
    fn levels(&self) -> (Level, Level) {
        match self {
            Self::Or => (Level::Or, Level::And),
            Self::And => (Level::And, Level::Comparison),
            Self::Operator(operator) if operator.compares() => (Level::Comparison, Level::Sum),
            Self::Operator(Operator::Add | Operator::Subtract) => (Level::Sum, Level::Product),
            Self::Operator(_) => (Level::Product, Level::Operand),
        }
    }
}

/// Where a line end may stand.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    OneLine,
    Bracketed,
}

impl Parser<'_> {
    pub fn expression(&mut self) -> Parsed<Expr> {
        self.chain(Level::Or, Layout::OneLine)
    }

    pub fn lone_expression(&mut self) -> Parsed<Expr> {
        let expr = self.chain(Level::Or, Layout::Bracketed)?;
        self.require(Token::End, "the end of the expression")?;
        Ok(expr)
    }

    fn chain(&mut self, loosest: Level, layout: Layout) -> Parsed<Expr> {
        self.nested(|parser| {
            parser.skip_newlines_if(layout);
            let first = parser.span();
            let mut left = if loosest <= Level::Comparison && parser.take_word("not") {
                let kind = ExprKind::Not(parser.chain(Level::Comparison, layout)?.into());
                Expr {
                    kind,
                    span: parser.since(first),
                }
            } else {
                parser.argument()?
            };
            loop {
                parser.skip_newlines_if(layout);
                let Some(infix) = parser.infix().filter(|it| it.levels().0 >= loosest) else {
                    return Ok(left);
                };
                parser.deepen()?;
                parser.advance();
                parser.skip_newlines();
                let right = parser.chain(infix.levels().1, layout)?;
                let span = first.to(right.span);
                let (a, b) = (Box::new(left), Box::new(right));
                let kind = match infix {
                    Infix::Or => ExprKind::Or(a, b),
                    Infix::And => ExprKind::And(a, b),
                    Infix::Operator(operator) => ExprKind::Binary(operator, a, b),
                };
                left = Expr { kind, span };
            }
        })
    }

    fn skip_newlines_if(&mut self, layout: Layout) {
        if layout == Layout::Bracketed {
            self.skip_newlines();
        }
    }

    fn infix(&self) -> Option<Infix> {
        match self.peek() {
            Token::Word if self.at_word("or") => Some(Infix::Or),
            Token::Word if self.at_word("and") => Some(Infix::And),
            Token::Slash if self.peek_second() == Token::Slash => None,
            _ => self.operator().map(Infix::Operator),
        }
    }

    pub fn operator(&self) -> Option<Operator> {
        Some(match self.peek() {
            Token::Plus => Operator::Add,
            Token::Minus => Operator::Subtract,
            Token::Star => Operator::Multiply,
            Token::Slash => Operator::Divide,
            Token::Percent => Operator::Remainder,
            Token::Equal => Operator::Equal,
            Token::NotEqual => Operator::NotEqual,
            Token::Less => Operator::Less,
            Token::LessOrEqual => Operator::LessOrEqual,
            Token::Greater => Operator::Greater,
            Token::GreaterOrEqual => Operator::GreaterOrEqual,
            _ => return None,
        })
    }

    /// A literal, a name, a dotted name, a call or an expression in parentheses.
    pub fn argument(&mut self) -> Parsed<Expr> {
        self.nested(|parser| {
            let first = parser.span();
            let mut expr = parser.atom()?;
            expr.span = parser.since(first);
            while parser.take(Token::Dot) {
                parser.deepen()?;
                let kind = ExprKind::Field(expr.into(), parser.name("a name after the dot")?);
                expr = Expr {
                    kind,
                    span: parser.since(first),
                };
            }
            Ok(expr)
        })
    }

    fn atom(&mut self) -> Parsed<Expr> {
        let (span, range) = (self.span(), self.range());
        let kind = match self.peek() {
            Token::Int | Token::Float => self.number("")?,
            Token::Minus => {
                self.advance();
                if matches!(self.peek(), Token::Int | Token::Float) {
                    self.number("-")?
                } else {
                    let zero = Expr {
                        kind: ExprKind::Literal(Value::Int(0)),
                        span,
                    };
                    ExprKind::Binary(Operator::Subtract, zero.into(), self.argument()?.into())
                }
            }
            Token::String => {
                self.advance();
                return self.string_contents(range.start + 1..range.end - 1, span);
            }
            Token::OpenParen => {
                self.advance();
                let inner = self.chain(Level::Or, Layout::Bracketed)?;
                self.require(Token::CloseParen, "`)`")?;
                return Ok(inner);
            }
            _ if self.take_word("true") => ExprKind::Literal(Value::Bool(true)),
            _ if self.take_word("false") => ExprKind::Literal(Value::Bool(false)),
            _ => {
                let name = self.name("a value")?;
                if self.touches_last() && self.peek() == Token::OpenParen {
                    let argument = |parser: &mut Self| parser.chain(Level::Or, Layout::Bracketed);
                    ExprKind::Call(name, self.list(argument)?)
                } else {
                    ExprKind::Name(name)
                }
            }
        };
        Ok(Expr { kind, span })
    }

    /// `(a, b, c)`
    pub fn list<T>(&mut self, mut element: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        self.require(Token::OpenParen, "`(`")?;
        let mut elements = Vec::new();
        loop {
            self.skip_newlines();
            if self.take(Token::CloseParen) {
                return Ok(elements);
            }
            elements.push(element(self)?);
            self.skip_newlines();
            if self.peek() != Token::CloseParen {
                self.require(Token::Comma, "`,` or `)`")?;
            }
        }
    }

    fn number(&mut self, sign: &str) -> Parsed<ExprKind> {
        let (digits, span) = (format!("{sign}{}", self.text()), self.span());
        let value = match self.peek() {
            Token::Int => digits.parse().ok().map(Value::Int),
            _ => digits
                .parse()
                .ok()
                .filter(|n: &f64| n.is_finite())
                .map(Value::Float),
        };
        self.advance();
        value
            .map(ExprKind::Literal)
            .ok_or_else(|| Fault::error(span, "this number is too large"))
    }

    pub fn string_contents(&mut self, range: Range<usize>, span: Span) -> Parsed<Expr> {
        if range.len() > LONGEST_STRING {
            return Err(Fault::error(
                span,
                format!("this string is over {LONGEST_STRING} bytes"),
            ));
        }
        let literal = |text: String| Expr {
            kind: ExprKind::Literal(Value::Text(text.into())),
            span,
        };
        let (mut pieces, mut plain, mut at) = (Vec::new(), String::new(), range.start);
        let mut key = String::new();
        while let Some(c) = self.code.text[at..range.end].chars().next() {
            let here = at..at + c.len_utf8();
            at = here.end;
            let rest = &self.code.text[at..range.end];
            match (c, rest.chars().next()) {
                ('\\', Some(escaped @ ('n' | '"' | '\\' | '{' | '}'))) => {
                    plain.push(if escaped == 'n' { '\n' } else { escaped });
                    at += 1;
                }
                ('\\', _) => {
                    return Err(
                        Fault::error(self.code.locate(here), "this `\\` escapes nothing")
                            .help("the escapes are \\n, \\\", \\\\, \\{ and \\}"),
                    );
                }
                ('{', _) => {
                    let length = closing(rest, b'}').ok_or_else(|| {
                        Fault::error(self.code.locate(here), "this `{` is never closed")
                            .help("write `\\{` for a brace")
                    })?;
                    key += &format!("{}{{{}}}", key_of(&plain), rest[..length].trim());
                    pieces.push(literal(std::mem::take(&mut plain)));
                    let inside = at..at + length;
                    pieces.push(
                        Parser::new(self.code, inside, self.depth, self.faults)
                            .lone_expression()?,
                    );
                    at += length + 1;
                }
                ('\r', _) => {}
                _ => plain.push(c),
            }
        }
        if pieces.is_empty() {
            return Ok(literal(plain));
        }
        key += &key_of(&plain);
        pieces.push(literal(plain));
        Ok(Expr {
            kind: ExprKind::Filled(pieces, key),
            span,
        })
    }
}
