//! The verbs of a test.

use super::planning::Aim;
use super::play::{Driver, Played, TEST_LIMIT};
use super::raw;
use crate::base::{Button, Direction, Problem, Text, Ticks, TilePos};
use crate::script::Value::{self, Float, Int, Who};
use crate::script::{Action, Verb};
use crate::world::{Input, duration};

fn count(optional: &[Value]) -> Result<u64, Problem> {
    let [Int(count)] = *optional else {
        return Ok(1);
    };
    count
        .try_into()
        .map_err(|_| Problem::new(format!("a count cannot be {count}")))
}

fn button(name: &Value) -> Result<Button, Problem> {
    name.to_string()
        .parse()
        .map_err(|_| Problem::new(format!("there is no button `{name}`")))
}

impl Driver<'_> {
    pub fn verb(&mut self, verb: Verb, args: &[Value]) -> Played {
        let settles = Action::Verb(verb).settles();
        if settles && verb != Verb::Settle {
            self.said.clear();
            self.heard.clear();
        }
        match verb {
            Verb::Start => self.start(args)?,
            Verb::Roll => {}
            _ => self.require_start()?,
        }
        self.check_until()?;
        match (verb, args) {
            (Verb::Step, [Value::Direction(way), n @ ..]) => self.step(*way, count(n)?)?,
            (Verb::Turn, &[Value::Direction(way)]) => self.turn_to(way)?,
            (Verb::Go, &[Int(x), Int(y)]) => self.go(Aim::Tile(TilePos::clamped(x, y)))?,
            (Verb::Go, &[Who(who)]) => self.go(Aim::Entity(self.session.world.actor(who)?))?,
            (Verb::Talk, &[Who(who)]) => self.go(Aim::Talk(self.session.world.actor(who)?))?,
            (Verb::Pick, [Value::Text(text)]) => self.pick(text)?,
            (Verb::Type, [Value::Text(text)]) => self.answer(text)?,
            (Verb::Use, [Value::Text(item)]) => self.use_item(item)?,
            (Verb::Reload, []) => self.reload()?,
            (Verb::Press, [name]) => self.press(button(name)?)?,
            (Verb::Hold, [name, Float(seconds)]) => {
                self.hold(button(name)?, duration(*seconds)?)?
            }
            (Verb::Snapshot, [Value::Text(name)]) => self.snapshot(name)?,
            (Verb::Input, [Value::Text(buttons), rest @ ..]) => {
                let typed = rest.get(1).map(Value::to_string).unwrap_or_default();
                self.give(
                    &raw::parse(buttons, &typed)?,
                    Ticks(count(&rest[..rest.len().min(1)])?),
                )?
            }
            (Verb::Act, [Value::Text(name), seconds @ ..]) => {
                self.game.symbols.action(name)?;
                let ticks = seconds
                    .first()
                    .and_then(Value::number)
                    .map_or(Ok(Ticks(1)), duration)?;
                self.hold(self.game.manifest.actions[name].0, ticks)?
            }
            (Verb::Aim, _) => self.aim(args)?,
            (Verb::Drive, _) => self.drive(args)?,
            (Verb::Tick, n) => self.pass(Ticks(count(n)?))?,
            (Verb::Roll, &[Int(roll)]) => self.session.world.chance.rolls.push_back(roll),
            _ => {}
        }
        if settles {
            self.settle()?;
        }
        // Only the time limit or the condition ends this.
        while self.until.is_some() {
            self.idle()?;
            if settles {
                self.settle()?;
            }
        }
        Ok(())
    }

    fn start(&mut self, args: &[Value]) -> Played {
        if std::mem::replace(&mut self.started, true) {
            return Err(Problem::new("the game has already started")
                .help("to go elsewhere, write `warp PLACE`")
                .into());
        }
        let world = &mut self.session.world;
        world.start((!args.is_empty()).then(|| world.place(args)).transpose()?)?;
        self.session.follow_world();
        self.show();
        self.read_news().map(drop)
    }

    /// Presses A through text until the player has control, a choice is up or the game has ended.
    pub fn settle(&mut self) -> Played {
        loop {
            self.let_go()?;
            self.session.world.refresh();
            let (session, world) = (&self.session, &self.session.world);
            let is_asked = session.is_asking();
            let input = match () {
                _ if world.story.ending.is_some() || session.menus.is_at_title() => return Ok(()),
                _ if session.menus.is_open() => Input::press(Button::B),
                _ if world.has_control() || is_asked => return Ok(()),
                _ if session.dialogue().is_some() => Input::press(Button::A),
                _ => Input::default(),
            };
            self.tick(&input)?;
        }
    }

    /// Settles, and fails if that leaves a choice up. False if the game has ended.
    pub fn take_control(&mut self) -> Played<bool> {
        self.settle()?;
        if self.options().next().is_some() {
            return Err(Problem::new("a choice is up, so the player cannot move")
                .help(self.on_offer())
                .into());
        }
        if self.session.is_typing() {
            return Err(Problem::new("a question is up, so the player cannot move")
                .help("answer it with `type`")
                .into());
        }
        Ok(self.session.world.story.ending.is_none() && !self.session.menus.is_at_title())
    }

    fn on_offer(&self) -> String {
        let options: Vec<_> = self
            .options()
            .map(|text| Value::Text(text.clone()).literal())
            .collect();
        format!("`pick` one of {}", options.join(", "))
    }

    fn step(&mut self, direction: Direction, mut left: u64) -> Played {
        let playing = self.take_control()?;
        while left > 0 && playing {
            let felt = self.push_on(direction)?;
            left -= u64::from(felt.pushed);
            if felt.warped || self.session.world.holds_player() {
                break;
            }
        }
        Ok(())
    }

    fn turn_to(&mut self, direction: Direction) -> Played {
        if self.take_control()? && self.session.world.scene.player().facing != direction {
            self.press(direction.into())?;
        }
        Ok(())
    }

    fn pick(&mut self, text: &Text) -> Played {
        self.settle()?;
        let Some(wanted) = self
            .options()
            .position(|option| super::host::is_written(option, text))
        else {
            let problem = Problem::new(format!(
                "{} is not on offer",
                Value::Text(text.clone()).literal()
            ));
            let help = if self.options().next().is_some() {
                self.on_offer()
            } else {
                "no choice is up".to_owned()
            };
            return Err(problem.help(help).into());
        };
        while self
            .session
            .dialogue()
            .is_some_and(|(dialogue, _)| dialogue.cursor != wanted)
        {
            self.press(Button::Down)?;
        }
        self.press(Button::A)
    }

    pub fn press(&mut self, button: Button) -> Played {
        self.let_go()?;
        self.tick(&Input::press(button)).map(drop)
    }

    fn hold(&mut self, button: Button, ticks: Ticks) -> Played {
        self.allow(ticks + Ticks(1))?;
        if ticks > Ticks(0) {
            self.press(button)?;
        }
        (1..ticks.0).try_for_each(|_| self.tick(&Input::hold(button)).map(drop))
    }

    pub fn pass(&mut self, ticks: Ticks) -> Played {
        self.give(&Input::default(), ticks)
    }

    fn give(&mut self, first: &Input, ticks: Ticks) -> Played {
        self.allow(ticks)?;
        let later = raw::continued(first);
        (0..ticks.0)
            .try_for_each(|tick| self.tick(if tick == 0 { first } else { &later }).map(drop))
    }

    /// A verb that names its own length is not held to the limit for waiting.
    fn allow(&mut self, ticks: Ticks) -> Result<(), Problem> {
        self.deadline = self.elapsed + ticks;
        (self.deadline <= TEST_LIMIT)
            .then_some(())
            .ok_or_else(|| Problem::new("a test can run for 24 hours of game time"))
    }
}
