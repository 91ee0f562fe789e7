//! Compiles statements.

use super::names::Meaning;
use super::writer::{Enclosure, Writer};
use super::{Compiler, Runner};
use crate::base::{Fault, Span};
use crate::script::bytecode::{Op, Operand, Spot, Use, Variable};
use crate::script::operators::Operator;
use crate::script::syntax::{Block, Choice, Expr, ExprKind, Statement, StatementKind};
use crate::script::{Action, Command, Field, Type, Value, Verb};

impl Writer<'_, '_> {
    pub fn block(&mut self, block: &[Statement]) {
        let outer_lets = self.lets.len();
        block.iter().for_each(|statement| self.statement(statement));
        self.lets.truncate(outer_lets);
    }

    fn statement(&mut self, statement: &Statement) {
        let span = statement.span;
        self.visit(Spot::Line, span);
        match &statement.kind {
            StatementKind::Let(name, value) => {
                let ty = self.expression(value, Type::Unknown);
                self.stores(value);
                let slot = self.declare(name, ty);
                self.emit(Op::StoreLet(slot), span);
            }
            StatementKind::Assign {
                target,
                operator,
                value,
            } => {
                self.assign(target, *operator, value, span);
            }
            StatementKind::If {
                branches,
                otherwise,
            } => self.if_chain(branches, otherwise),
            StatementKind::While(condition, body) => {
                self.looped(body, span, |writer| writer.condition(condition));
            }
            StatementKind::Repeat(count, body) => self.repeat(count, body, span),
            StatementKind::Break => self.break_loop(span),
            StatementKind::Return => {
                if self
                    .enclosures
                    .iter()
                    .any(|it| matches!(it, Enclosure::Branch))
                {
                    self.fault(Fault::error(span, "`return` cannot leave a `together`"));
                }
                self.emit(Op::Return, span);
            }
            StatementKind::Block(body) => self.block(body),
            StatementKind::Together(branches) => self.together(branches, span),
            StatementKind::Choose { prompt, options } => self.choose(prompt, options, span),
            StatementKind::Call(name, args) => self.call(name, args, span),
            StatementKind::Expect(condition) => {
                self.only_in_tests("expect", span);
                self.noting = true;
                self.typed(condition, Type::Bool);
                self.noting = false;
                self.emit(Op::Push, span);
                self.emit(Op::Act(Action::Verb(Verb::Expect), 1), span);
            }
            StatementKind::Command { name, args, until } => {
                self.command(name, args, until.as_ref(), span);
            }
        }
    }

    fn visit(&mut self, spot: Spot, span: Span) {
        if self.symbols.counts_visits && self.chunk.runner == Runner::World {
            self.emit(Op::Visit(spot), span);
        }
    }

    fn assign(&mut self, target: &Expr, operator: Option<Operator>, value: &Expr, span: Span) {
        let (ty, store) = match self.target(target) {
            Some(found) => found,
            None => (Type::Unknown, Op::Return),
        };
        match operator {
            None => self.typed(value, ty),
            Some(operator) => {
                if ty != Type::Unknown {
                    self.expression(target, Type::Unknown);
                }
                let result = self.apply(operator, ty, value, span);
                self.convert(result, ty, value.span);
            }
        }
        let constant = Compiler::constant(value, ty)
            .ok()
            .filter(|_| operator.is_none() && !matches!(ty, Type::Word(_)));
        match (store, constant) {
            (Op::StoreField(Field::Property(property)), Some(constant)) => {
                self.uses(Use::Assigns(property, constant), value.span)
            }
            (Op::StoreField(Field::Local(local)), constant) => {
                self.uses(Use::Writes(Variable::Local(local), constant), span)
            }
            (Op::StoreGlobal(var), constant) => {
                self.uses(Use::Writes(Variable::Global(var), constant), span)
            }
            _ => {}
        }
        self.stores(value);
        self.emit(store, span);
    }

    /// `ask VAR TEXT`. The answer is stored once it has come, since nothing stays on the stack meanwhile.
    pub fn ask(&mut self, variable: &Expr, text: &Expr, span: Span) {
        self.only_in_the_world("ask", span);
        let ty = self.expression(variable, Type::Unknown);
        if !matches!(ty, Type::Text | Type::Int | Type::Unknown) {
            self.fault(Fault::error(
                variable.span,
                format!("`ask` fills a string or an int, and this is {ty}"),
            ));
        }
        self.emit(Op::Push, span);
        self.shows(text);
        self.pushed(text, Type::Text);
        self.emit(Op::Act(Action::Command(Command::Ask), 2), span);
        let answer = self.new_slot();
        self.emit(Op::StoreLet(answer), span);
        let Some((_, store)) = self.target(variable).filter(|_| ty != Type::Unknown) else {
            return;
        };
        match store {
            Op::StoreField(Field::Local(local)) => {
                self.uses(Use::Writes(Variable::Local(local), None), span)
            }
            Op::StoreGlobal(var) => self.uses(Use::Writes(Variable::Global(var), None), span),
            _ => {}
        }
        self.emit(Op::Load(Operand::Let(answer)), span);
        self.emit(store, span);
    }

    /// The type of what is assigned to, and the operation that stores it.
    fn target(&mut self, target: &Expr) -> Option<(Type, Op)> {
        let span = target.span;
        let fixed = || Fault::error(span, "this cannot be assigned to");
        let (field, ty) = match &target.kind {
            ExprKind::Name(name) => match self.meaning(name) {
                Some(Meaning::Variable(Operand::Let(slot), ty)) => {
                    return Some((ty, Op::StoreLet(slot)));
                }
                Some(Meaning::Variable(Operand::Global(var), ty)) => {
                    return Some((ty, Op::StoreGlobal(var)));
                }
                Some(Meaning::OwnLocal(local, ty)) => {
                    self.emit(Op::LoadSelf, span);
                    (Field::Local(local), ty)
                }
                Some(_) => return self.refuse(fixed()),
                None => return self.refuse(self.unknown_name(name, Type::Unknown)),
            },
            ExprKind::Field(base, name) if !base.is_word("game") => {
                self.entity_and_field(base, name)?
            }
            _ => return self.refuse(fixed()),
        };
        match field {
            Field::Local(_) | Field::Property(_) => {}
            Field::X | Field::Y => return self.refuse(fixed().help("use `place WHO X Y`")),
            Field::Present => return self.refuse(fixed().help("use `show` or `remove`")),
            Field::Moving => return self.refuse(fixed()),
        }
        self.emit(Op::Push, span);
        Some((ty, Op::StoreField(field)))
    }

    fn refuse<T>(&mut self, fault: Fault) -> Option<T> {
        self.fault(fault);
        None
    }

    fn if_chain(&mut self, branches: &[(Expr, Block)], otherwise: &Block) {
        let mut ends = Vec::new();
        for (index, (condition, body)) in branches.iter().enumerate() {
            self.condition(condition);
            let next = self.jump_ahead(Op::JumpUnless, condition.span);
            self.block(body);
            if index + 1 < branches.len() || !otherwise.is_empty() {
                ends.push(self.jump_ahead(Op::Jump, condition.span));
            }
            self.land(next);
        }
        self.block(otherwise);
        ends.into_iter().for_each(|end| self.land(end));
    }

    fn looped(&mut self, body: &Block, span: Span, condition: impl FnOnce(&mut Self)) {
        let top = self.here();
        condition(self);
        let mut exits = Vec::new();
        match self.chunk.ops[top as usize..] {
            [Op::Load(Operand::Constant(index))]
                if self.chunk.constants[index as usize].is_true() =>
            {
                self.chunk.ops.pop();
                self.chunk.spans.pop();
            }
            _ => exits.push(self.jump_ahead(Op::JumpUnless, span)),
        }
        self.enclosures.push(Enclosure::Loop(exits));
        self.block(body);
        self.emit(Op::Jump(top), span);
        if let Some(Enclosure::Loop(exits)) = self.enclosures.pop() {
            exits.into_iter().for_each(|exit| self.land(exit));
        }
    }

    fn repeat(&mut self, count: &Expr, body: &Block, span: Span) {
        let left = self.new_slot();
        self.typed(count, Type::Int);
        self.emit(Op::StoreLet(left), span);
        self.looped(body, span, |writer| {
            let (one, zero) = (
                writer.constant(Value::Int(1)),
                writer.constant(Value::Int(0)),
            );
            writer.emit(Op::Load(Operand::Let(left)), span);
            writer.emit(Op::Apply(Operator::Subtract, one), span);
            writer.emit(Op::StoreLet(left), span);
            writer.emit(Op::Apply(Operator::GreaterOrEqual, zero), span);
        });
    }

    fn break_loop(&mut self, span: Span) {
        let exit = self.jump_ahead(Op::Jump, span);
        match self.enclosures.last_mut() {
            Some(Enclosure::Loop(exits)) => exits.push(exit),
            Some(Enclosure::Branch) => {
                _ = self.fault(Fault::error(span, "`break` cannot leave a `together`"))
            }
            None => _ = self.fault(Fault::error(span, "this `break` is in no loop")),
        }
    }

    pub fn only_in_the_world(&mut self, word: &str, span: Span) {
        if self.chunk.runner == Runner::Test {
            let fault = Fault::error(span, format!("`{word}` cannot stand among test verbs"));
            self.fault(fault.help("put it in a script of its own, and `call` that"));
        }
    }

    fn together(&mut self, branches: &Block, span: Span) {
        self.only_in_the_world("together", span);
        self.emit(Op::Fork(branches.len() as u32), span);
        let starts: Vec<_> = branches
            .iter()
            .map(|_| self.jump_ahead(Op::Jump, span))
            .collect();
        let end = self.jump_ahead(Op::Jump, span);
        self.enclosures.push(Enclosure::Branch);
        for (start, branch) in starts.into_iter().zip(branches) {
            self.land(start);
            self.block(std::slice::from_ref(branch));
            self.emit(Op::Return, branch.span);
        }
        self.enclosures.pop();
        self.land(end);
    }

    fn choose(&mut self, prompt: &[Expr], options: &[Choice], span: Span) {
        self.only_in_the_world("choose", span);
        prompt
            .iter()
            .chain(options.iter().map(|option| &option.text))
            .for_each(|text| self.shows(text));
        match prompt {
            [] => self.push(Value::Text("".into()), span),
            [text] => self.pushed(text, Type::Text),
            [who, text] => {
                self.pushed(who, Type::Entity);
                self.pushed(text, Type::Text);
            }
            _ => _ = self.fault(Fault::error(span, "write `choose [WHO] TEXT { options }`")),
        }
        if options.is_empty() {
            self.fault(Fault::error(span, "this `choose` has no option"));
        }
        let mut cancel = Value::Bool(false);
        for (index, option) in options.iter().enumerate() {
            let withheld = option.condition.as_ref().map(|condition| {
                self.condition(condition);
                self.jump_ahead(Op::JumpUnless, condition.span)
            });
            self.typed(&option.text, Type::Text);
            withheld.into_iter().for_each(|label| self.land(label));
            self.emit(Op::Push, option.text.span);
            if option.cancel
                && std::mem::replace(&mut cancel, Value::Int(index as i64)) != Value::Bool(false)
            {
                self.fault(Fault::error(
                    option.text.span,
                    "only one option can be `cancel`",
                ));
            }
        }
        self.push(cancel, span);
        let count = prompt.len().max(1) + options.len() + 1;
        self.emit(
            Op::Act(Action::Command(Command::Choose), count as u32),
            span,
        );
        let picked = self.new_slot();
        self.emit(Op::StoreLet(picked), span);
        for (index, option) in options.iter().enumerate() {
            let this = self.constant(Value::Int(index as i64));
            self.emit(Op::Load(Operand::Let(picked)), span);
            self.emit(Op::Apply(Operator::Equal, this), span);
            let other = self.jump_ahead(Op::JumpUnless, span);
            self.visit(Spot::Choice, option.text.span);
            self.block(&option.body);
            self.land(other);
        }
    }

    pub fn pushed(&mut self, expr: &Expr, ty: Type) {
        self.typed(expr, ty);
        self.emit(Op::Push, expr.span);
    }
}
