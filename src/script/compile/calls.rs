//! Compiles commands, functions and calls, with their arguments.

use super::writer::Writer;
use super::{Runner, Scope};
use crate::base::{Fault, Problem, Rgb, Span, TilePos};
use crate::script::bytecode::{Op, Use};
use crate::script::commands::{CommandRow, Param};
use crate::script::syntax::{Expr, ExprKind, Name};
use crate::script::{Action, COMMANDS, Command, FUNCTIONS, Function, Place, Type, Value, Verb};

const STATEMENTS: [&str; 10] = [
    "let", "if", "while", "repeat", "break", "return", "choose", "together", "call", "expect",
];

impl CommandRow {
    fn params(&self) -> impl Iterator<Item = Param> {
        self.required.iter().chain(self.optional).copied()
    }

    fn takes(&self, count: usize) -> bool {
        let most = self.required.len() + self.optional.len();
        let with_coordinates =
            self.params().any(|param| param == Param::Place) && count == most + 2;
        let with_more = self.params().any(|param| param == Param::Wares) && count > most;
        (self.required.len()..=most).contains(&count) || with_coordinates || with_more
    }
}

impl Writer<'_, '_> {
    pub fn only_in_tests(&mut self, word: &str, span: Span) {
        if self.chunk.runner != Runner::Test {
            self.fault(Fault::error(span, format!("`{word}` belongs in a test")));
        }
    }

    pub fn command(&mut self, name: &Name, args: &[Expr], until: Option<&Expr>, span: Span) {
        if let (true, [], Some(condition)) = (name.is("wait"), args, until) {
            return self.wait_until(condition, span);
        }
        if let (true, [variable, text], None) = (name.is("ask"), args, until) {
            return self.ask(variable, text, span);
        }
        let rows = COMMANDS.iter().filter(|row| row.name == name.text);
        if rows.clone().next().is_none() {
            let known = COMMANDS.iter().map(|row| row.name).chain(STATEMENTS);
            let problem = match self.symbols.scripts.contains_key(name.text.as_str()) {
                true => Problem::unknown("command", &name.text, [])
                    .help(format!("write `call {}`", name.text)),
                false => Problem::unknown("command", &name.text, known),
            };
            self.fault(problem.at(name.span));
            return;
        }
        // Of the forms that fail, report the one that understood the most arguments.
        let mut closest: Option<(usize, Vec<Fault>)> = None;
        for row in rows.clone().filter(|row| row.takes(args.len())) {
            let mark = self.mark();
            match self.command_arguments(row, args, span) {
                Ok(count) => return self.act(row, count, until, span),
                Err(fitted) => {
                    let faults = self.take_back(&mark);
                    let suggests = faults.iter().any(|fault| fault.problem.help.is_some());
                    let score = fitted * 2 + usize::from(suggests);
                    if !faults.is_empty() && closest.as_ref().is_none_or(|(best, _)| score > *best)
                    {
                        closest = Some((score, faults));
                    }
                }
            }
        }
        match closest {
            Some((_, faults)) => self.compiler.faults.extend(faults),
            None => {
                let forms: Vec<_> = rows.map(|row| format!("`{}`", row.usage())).collect();
                let fault =
                    Fault::error(span, format!("these arguments do not fit `{}`", name.text));
                self.fault(fault.help(format!("write {}", forms.join(" or "))));
            }
        }
    }

    /// How many values were pushed, or how many arguments fitted.
    fn command_arguments(
        &mut self,
        row: &CommandRow,
        args: &[Expr],
        span: Span,
    ) -> Result<u32, usize> {
        let (mark, mut count) = (self.mark(), 0);
        for (index, (param, arg)) in row.params().zip(args).enumerate() {
            count += match param {
                Param::Keyword(word) if arg.is_word(word) => 0,
                Param::Keyword(_) => return Err(index),
                Param::Place => self.place(row.action, &args[index..]),
                Param::Template => {
                    self.template(arg, row.action == Action::Command(Command::Equip))
                }
                Param::Wares => args[index..]
                    .iter()
                    .map(|arg| self.argument(param, arg))
                    .sum(),
                _ => self.argument(param, arg),
            };
            if self.faulty_since(&mark) {
                return Err(index);
            }
        }
        if args.is_empty() && matches!(row.action, Action::Command(Command::Show | Command::Remove))
        {
            self.me(span);
            self.emit(Op::Push, span);
            count += 1;
        }
        if matches!(row.action, Action::Command(Command::Spawn | Command::Send)) {
            self.emit(Op::LoadSource, span);
            self.emit(Op::Push, span);
            count += 1;
        }
        Ok(count)
    }

    fn act(&mut self, row: &CommandRow, count: u32, until: Option<&Expr>, span: Span) {
        if matches!(row.action, Action::Verb(_)) {
            self.only_in_tests(row.name, span);
        }
        match until {
            Some(condition) if row.action.settles() => self.until(condition),
            Some(condition) => {
                self.fault(Fault::error(
                    condition.span,
                    format!("`{}` takes no `until`", row.name),
                ));
            }
            None => {}
        }
        self.emit(Op::Act(row.action, count), span);
    }

    fn wait_until(&mut self, condition: &Expr, span: Span) {
        if self.chunk.runner == Runner::Test {
            self.until(condition);
            return self.emit(Op::Act(Action::Verb(Verb::Idle), 0), span);
        }
        let top = self.here();
        self.condition(condition);
        let holds = self.jump_ahead(Op::JumpIf, span);
        self.emit(Op::Act(Action::Command(Command::NextTick), 0), span);
        self.emit(Op::Jump(top), span);
        self.land(holds);
    }

    /// The condition is a chunk of its own, which the verb evaluates on each tick.
    fn until(&mut self, condition: &Expr) {
        let mut writer = Writer::new(self.compiler, condition.span, self.scope, self.chunk.runner);
        writer.lets = self.lets.clone();
        writer.noting = true;
        writer.typed(condition, Type::Bool);
        let chunk = writer.finish();
        let chunk = self.compiler.program.push(chunk);
        self.emit(Op::Until(chunk), condition.span);
    }

    /// The expression is a chunk of its own, which outlives the script and so has no `let`s.
    fn live(&mut self, expr: &Expr, ty: Type) {
        let chunk = self.compiler.expression(expr, ty, Scope::Global);
        if self.compiler.is_console {
            self.fault(Fault::error(
                expr.span,
                "this has to stand in one of the game's files",
            ));
        } else if self.compiler.program[chunk]
            .ops
            .iter()
            .any(|op| matches!(op, Op::Function(Function::Random, _)))
        {
            self.fault(
                Fault::error(expr.span, "`random` cannot stand in the HUD")
                    .help("roll into a variable, and show that"),
            );
        }
        self.push(Value::Code(chunk), expr.span);
    }

    /// A role or a template, by its name or as a string.
    fn template(&mut self, arg: &Expr, is_weapon: bool) -> u32 {
        let name = match &arg.kind {
            ExprKind::Literal(Value::Text(text)) => text.clone(),
            ExprKind::Name(name)
                if self.symbols.find_template(&name.text).is_some()
                    || self.meaning(name).is_none() =>
            {
                name.text.as_str().into()
            }
            _ => {
                self.uses(Use::Spawns(None), arg.span);
                self.pushed(arg, Type::Text);
                return 1;
            }
        };
        let found = if is_weapon {
            self.symbols.template_of("weapon", &name)
        } else {
            self.symbols.template(&name)
        };
        let template = found.map_err(|problem| self.fault(problem.at(arg.span)));
        self.uses(Use::Spawns(template.ok()), arg.span);
        self.push(Value::Text(name), arg.span);
        1
    }

    fn argument(&mut self, param: Param, arg: &Expr) -> u32 {
        let literal = match &arg.kind {
            ExprKind::Literal(Value::Text(text)) => Some(text.clone()),
            _ => None,
        };
        match (param, &literal) {
            (Param::GivenItem, _)
                if matches!(arg.kind, ExprKind::Filled(..) | ExprKind::Binary(..)) =>
            {
                self.uses(Use::GivesMadeUpItem, arg.span);
            }
            (Param::GivenItem, _) => self.uses(Use::GivesItem(literal), arg.span),
            (Param::Wares, _) => {
                literal
                    .iter()
                    .for_each(|item| self.uses(Use::Sells(item.clone()), arg.span));
                self.uses(Use::GivesItem(literal), arg.span);
            }
            (Param::Words | Param::Live(Type::Text, _), _) => self.shows(arg),
            (Param::Sprite, Some(name)) => self.uses(Use::Sprite(name.clone()), arg.span),
            (Param::Clip, Some(name)) => self.uses(Use::Clip(name.clone()), arg.span),
            (Param::Colour, Some(name)) => {
                _ = Rgb::parse(name).map_err(|problem| self.fault(problem.at(arg.span)))
            }
            (Param::Sound, Some(name)) => {
                if let Err(problem) = self.symbols.sound(name) {
                    self.fault(problem.at(arg.span));
                }
            }
            (Param::Action | Param::Signal, Some(name)) if !self.symbols.incomplete => {
                let found = if param == Param::Action {
                    self.symbols.action(name).map(drop)
                } else {
                    self.symbols.signal(name)
                };
                _ = found.map_err(|problem| self.fault(problem.at(arg.span)));
            }
            (Param::NeededItem, _) => self.uses(Use::NeedsItem(literal), arg.span),
            (Param::Member, Some(name)) if !self.symbols.incomplete => {
                if let Err(problem) = self.symbols.member(name) {
                    self.fault(problem.at(arg.span));
                }
            }
            _ => {}
        }
        match (param, &arg.kind) {
            (Param::Of(ty, _), _) => self.pushed(arg, ty),
            (Param::Live(ty, _), _) => self.live(arg, ty),
            (Param::Member, ExprKind::Name(name))
                if self.symbols.members.get(&name.text).is_some() =>
            {
                self.push(Value::Text(name.text.as_str().into()), arg.span);
            }
            _ => self.pushed(arg, Type::Text),
        }
        1
    }

    /// Pushes a place, an entity on the current map, a string, or a map's id and two ints.
    fn place(&mut self, action: Action, args: &[Expr]) -> u32 {
        let span = args[0].span.to(args[args.len() - 1].span);
        let known = match self.known_place(args) {
            Ok(known) => known,
            Err(problem) => {
                self.fault(problem.at(span));
                return 0;
            }
        };
        self.uses(Use::Leads(action, known), span);
        match (known, args) {
            (Some(place), _) => {
                self.push(Value::Place(place), span);
                return 1;
            }
            (None, [map, x, y]) => {
                match map
                    .dotted_name()
                    .filter(|name| self.symbols.maps.get(name).is_some())
                {
                    Some(name) => {
                        self.uses(Use::Stores(name.as_str().into()), span);
                        self.push(Value::Text(name.into()), span);
                    }
                    None => self.pushed(map, Type::Text),
                }
                self.pushed(x, Type::Int);
                self.pushed(y, Type::Int);
            }
            (None, _) => {
                let found = self.expression(&args[0], Type::Text);
                if found != Type::Entity {
                    self.convert(found, Type::Text, span);
                }
                self.emit(Op::Push, span);
            }
        }
        args.len() as u32
    }

    /// The place that these arguments spell, or `None` if it is computed in play.
    fn known_place(&self, args: &[Expr]) -> Result<Option<Place>, Problem> {
        let symbols = self.symbols;
        let is_map = |name: &Name| {
            let special = name.is("here") || name.is("back");
            symbols.maps.get(&name.text).is_some()
                || special
                || self.meaning(name).is_none() && !name.is("game")
        };
        let spelling = match &args[0].kind {
            ExprKind::Literal(Value::Text(text)) => text.to_string(),
            ExprKind::Name(name) if is_map(name) => name.text.clone(),
            ExprKind::Field(base, entity) => match &base.kind {
                ExprKind::Name(map) if is_map(map) && args.len() == 1 => {
                    return symbols
                        .entity_on(symbols.map(&map.text)?, &entity.text)
                        .map(Some);
                }
                _ => return Ok(None),
            },
            _ => return Ok(None),
        };
        let [_, x, y] = args else {
            let anywhere = symbols
                .maps
                .get(&spelling)
                .filter(|_| self.compiler.is_console);
            return anywhere
                .map_or_else(
                    || symbols.place(&spelling),
                    |map| Ok(symbols.anywhere_on(map)),
                )
                .map(Some);
        };
        let map = symbols.map(&spelling)?;
        Ok(match (&x.kind, &y.kind) {
            (&ExprKind::Literal(Value::Int(x)), &ExprKind::Literal(Value::Int(y))) => {
                Some(Place::Tile(map, TilePos::clamped(x, y)))
            }
            _ => None,
        })
    }

    pub fn function(&mut self, name: &Name, args: &[Expr], span: Span) -> Type {
        let Some(row) = FUNCTIONS.iter().find(|row| row.name == name.text) else {
            let known = FUNCTIONS.iter().map(|row| row.name);
            return self.fault(Problem::unknown("function", &name.text, known).at(name.span));
        };
        if args.len() != row.params.len() {
            let fault = Fault::error(span, format!("these arguments do not fit `{}`", row.name));
            return self.fault(fault.help(format!("write `{}`", row.usage())));
        }
        match row.function {
            Function::Said | Function::Offered | Function::Heard | Function::Reachable => {
                self.only_in_tests(row.name, span)
            }
            Function::InParty => self.uses(Use::ReadsParty, span),
            Function::At
            | Function::Held
            | Function::Distance
            | Function::Touching
            | Function::Showing => self.uses(Use::ReadsMoment, span),
            _ => {}
        }
        let count = row
            .params
            .iter()
            .zip(args)
            .map(|(&param, arg)| self.argument(param, arg))
            .sum();
        self.emit(Op::Function(row.function, count), span);
        row.result
    }

    pub fn call(&mut self, name: &Name, args: &[Expr], span: Span) {
        let callee = match self.symbols.script(&name.text) {
            Ok(callee) => callee,
            Err(problem) => return self.compiler.faults.push(problem.at(name.span)),
        };
        let chunk = &self.compiler.program[callee];
        let params: Vec<_> = chunk.defaults.iter().map(Value::type_of).collect();
        if chunk.runner == Runner::Test && self.chunk.runner == Runner::World {
            let message = format!(
                "`{}` holds test verbs, so only a test can call it",
                name.text
            );
            self.fault(Fault::error(name.span, message));
        }
        if let Some(extra) = args.get(params.len()) {
            let message = format!("`{}` takes {} argument(s)", name.text, params.len());
            self.fault(Fault::error(extra.span, message));
        }
        args.iter()
            .zip(params)
            .for_each(|(arg, ty)| self.pushed(arg, ty));
        args.iter().for_each(|arg| self.stores(arg));
        self.uses(Use::Calls(callee), span);
        self.emit(Op::Call(callee, args.len() as u32), span);
    }
}
