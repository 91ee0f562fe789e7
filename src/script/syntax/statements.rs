//! Parses statements.

use super::lexer::Token;
use super::parser::{Parsed, Parser};
use super::tree::{Block, Choice, Expr, Statement, StatementKind};
use crate::base::Fault;
use crate::script::operators::Operator;

impl Parser<'_> {
    pub fn statements(&mut self, closer: Token) -> Block {
        let mut block = Block::new();
        self.lines(closer, |parser| {
            parser.statement().map(|statement| block.push(statement))
        });
        block
    }

    pub fn block(&mut self) -> Parsed<Block> {
        let mut block = Block::new();
        self.braces(|parser| parser.statement().map(|statement| block.push(statement)))?;
        Ok(block)
    }

    fn statement(&mut self) -> Parsed<Statement> {
        let first = self.span();
        let kind = self.statement_kind()?;
        Ok(Statement {
            kind,
            span: self.since(first),
        })
    }

    fn statement_kind(&mut self) -> Parsed<StatementKind> {
        use Token::{AddAssign, Assign, Dot, SubtractAssign};
        if self.peek() == Token::OpenBrace {
            return Ok(StatementKind::Block(self.block()?));
        }
        // Commands are not reserved words: `score += 1` assigns and `score 5` is the command.
        if matches!(
            self.peek_second(),
            Assign | AddAssign | SubtractAssign | Dot
        ) {
            return self.assignment();
        }
        let name = self.name("a statement")?;
        Ok(match name.text.as_str() {
            "let" => {
                let binding = self.binding()?;
                StatementKind::Let(binding.name, binding.value)
            }
            "if" => self.if_chain()?,
            "while" => StatementKind::While(self.expression()?, self.block()?),
            "repeat" => StatementKind::Repeat(self.expression()?, self.block()?),
            "break" => StatementKind::Break,
            "return" => StatementKind::Return,
            "together" => StatementKind::Together(self.block()?),
            "choose" => self.choose()?,
            "call" => StatementKind::Call(self.name("a script's name")?, self.arguments()?),
            "expect" => StatementKind::Expect(self.expression()?),
            "else" => return Err(Fault::error(name.span, "this `else` follows no `if`")),
            "var" => {
                return Err(
                    Fault::error(name.span, "`var` belongs at the top level of a file")
                        .help("inside a script, write `let`"),
                );
            }
            _ => {
                let args = self.arguments()?;
                let until = self
                    .take_word("until")
                    .then(|| self.expression())
                    .transpose()?;
                StatementKind::Command { name, args, until }
            }
        })
    }

    fn assignment(&mut self) -> Parsed<StatementKind> {
        let target = self.argument()?;
        let operator = match self.peek() {
            Token::Assign => None,
            Token::AddAssign => Some(Operator::Add),
            Token::SubtractAssign => Some(Operator::Subtract),
            _ => return Err(self.expected("`=`, `+=` or `-=`")),
        };
        self.advance();
        Ok(StatementKind::Assign {
            target,
            operator,
            value: self.expression()?,
        })
    }

    fn arguments(&mut self) -> Parsed<Vec<Expr>> {
        let mut args = Vec::new();
        while !self.at_line_end() && self.peek() != Token::OpenBrace && !self.at_word("until") {
            if self.peek() == Token::Comma {
                return Err(self
                    .expected("an argument")
                    .help("spaces part a command's arguments"));
            }
            // `teleport 3 -1` has two arguments; `wait 3 - 1` is a sum that lacks its brackets.
            let spaced = self.code.text[self.range().end..].starts_with(' ');
            let negative = self.peek() == Token::Minus && !self.touches_last() && !spaced;
            if self.operator().is_some() && !negative {
                break;
            }
            args.push(self.argument()?);
        }
        Ok(args)
    }

    fn if_chain(&mut self) -> Parsed<StatementKind> {
        let mut branches = Vec::new();
        let otherwise = loop {
            branches.push((self.expression()?, self.block()?));
            if !self.take_word_ahead("else") {
                break Block::new();
            }
            if !self.take_word("if") {
                break self.block()?;
            }
        };
        Ok(StatementKind::If {
            branches,
            otherwise,
        })
    }

    fn choose(&mut self) -> Parsed<StatementKind> {
        let prompt = self.arguments()?;
        let mut options = Vec::new();
        self.braces(|parser| {
            let text = parser.argument()?;
            let mut cancel = parser.take_word("cancel");
            let condition = parser
                .take_word("if")
                .then(|| parser.expression())
                .transpose()?;
            cancel |= parser.take_word("cancel");
            options.push(Choice {
                text,
                condition,
                cancel,
                body: parser.block()?,
            });
            Ok(())
        })?;
        Ok(StatementKind::Choose { prompt, options })
    }
}
