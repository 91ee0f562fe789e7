//! A game as the window runs it, with a keyboard and a pad to play it on.

use std::io;
use std::sync::{Arc, Mutex};

use tilewright::internal::{
    Controls, Keeper, Key, MemoryStorage, PadEvent, Session, Storage, View,
};
use tilewright::{Button, Game, Picture};

/// A storage that outlasts a [`Keeper`].
#[derive(Clone, Default)]
pub struct Disk(Arc<Mutex<MemoryStorage>>);

impl Storage for Disk {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.lock().unwrap().read(name)
    }

    fn write(&mut self, name: &str, contents: &[u8]) -> io::Result<()> {
        self.0.lock().unwrap().write(name, contents)
    }

    fn now(&self) -> u64 {
        self.0.lock().unwrap().now()
    }
}

pub struct Player<'g> {
    pub session: Session<'g>,
    pub controls: Controls,
    pub disk: Disk,
    pub has_quit: bool,
    game: &'g Game,
    keeper: Keeper,
    view: View<'g>,
}

impl<'g> Player<'g> {
    pub fn at_title(game: &'g Game) -> Self {
        Self::with(game, Disk::default())
    }

    pub fn in_game(game: &'g Game) -> Self {
        let mut player = Self::at_title(game);
        player.press(Button::A).wait(2);
        player
    }

    fn with(game: &'g Game, disk: Disk) -> Self {
        let mut keeper = Keeper::new(disk.clone(), 0);
        Self {
            session: keeper.title(game),
            controls: Controls::default(),
            disk,
            has_quit: false,
            game,
            keeper,
            view: View::new(game),
        }
    }

    /// Only what is on the disk is left.
    pub fn restart(&mut self) -> &mut Self {
        *self = Self::with(self.game, self.disk.clone());
        self
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.session.tick(&self.controls.input(&self.session));
            assert_eq!(self.session.script_errors().next(), None);
            self.has_quit |= !self.keeper.serve(&mut self.session);
        }
        self
    }

    pub fn pad(&mut self, event: PadEvent) -> &mut Self {
        self.controls.pad(0, event);
        self
    }

    /// On the pad.
    pub fn press(&mut self, button: Button) -> &mut Self {
        self.pad(PadEvent::Button(button, true)).wait(1);
        self.pad(PadEvent::Button(button, false)).wait(1)
    }

    pub fn presses(&mut self, buttons: &[Button]) -> &mut Self {
        buttons.iter().fold(self, |it, &button| it.press(button))
    }

    pub fn key(&mut self, name: &str) -> &mut Self {
        let key = Key::named(name).unwrap();
        self.controls.key(key, true);
        self.wait(1).controls.key(key, false);
        self.wait(1)
    }

    /// As a keyboard does it: a key, where there is one, and a character.
    pub fn write(&mut self, text: &str) -> &mut Self {
        for c in text.chars() {
            self.controls.character(c);
            match c {
                ' ' => self.key("Space"),
                _ if c.is_ascii_alphanumeric() => self.key(&c.to_string()),
                _ => self.wait(1),
            };
        }
        self
    }

    /// Until any page of text has been typed out.
    pub fn read(&mut self) -> &mut Self {
        self.wait(300)
    }

    pub fn lines(&self) -> Vec<String> {
        self.session.text_on_screen()
    }

    pub fn pointed(&self) -> Option<String> {
        let lines = self.lines();
        let pointed = lines.iter().find_map(|line| line.strip_prefix("> "));
        pointed.map(str::to_owned)
    }

    /// Moves the cursor to the row that starts with these words.
    #[track_caller]
    pub fn point(&mut self, row: &str) -> &mut Self {
        for _ in 0..self.lines().len() {
            if self.pointed().is_some_and(|it| it.starts_with(row)) {
                return self;
            }
            self.press(Button::Down);
        }
        panic!("no `{row}` in {:?}", self.lines())
    }

    #[track_caller]
    pub fn pick(&mut self, row: &str) -> &mut Self {
        self.point(row).press(Button::A)
    }

    /// Uses an item from the pause menu, and waits for what its script says.
    #[track_caller]
    pub fn use_item(&mut self, name: &str) -> &mut Self {
        self.press(Button::Start).pick("Items").pick(name).read()
    }

    /// Each is a whole line, with the cursor on it or not.
    #[track_caller]
    pub fn sees(&mut self, wanted: &[&str]) -> &mut Self {
        let lines = self.lines();
        for line in wanted {
            let is_it = |it: &String| it == line || it.strip_prefix("> ") == Some(line);
            assert!(lines.iter().any(is_it), "no `{line}` in {lines:?}");
        }
        self
    }

    #[track_caller]
    pub fn sees_nothing(&mut self) -> &mut Self {
        assert_eq!(self.lines(), [""; 0]);
        self
    }

    pub fn x(&self) -> i32 {
        self.session.world().position("player").unwrap().x
    }

    pub fn frame(&mut self) -> &Picture {
        self.view.draw(&self.session)
    }
}
