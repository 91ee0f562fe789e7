//! Playing a sketch and looking at its frames.

use tilewright::internal::{Input, Session, View};
use tilewright::{Button, Game, Picture};

pub type Rgba = [u8; 4];
pub const BLACK: Rgba = [0, 0, 0, 255];

pub struct Screen<'g> {
    pub session: Session<'g>,
    view: View<'g>,
}

impl<'g> Screen<'g> {
    pub fn new(game: &'g Game, at: Option<&str>) -> Self {
        Self {
            session: Session::start(game, 0, at).unwrap(),
            view: View::new(game),
        }
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.session.tick(&Input::default()));
        self
    }

    pub fn hold(&mut self, button: Button, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.session.tick(&Input::hold(button)));
        self
    }

    pub fn press(&mut self, button: Button) -> &mut Self {
        self.session.tick(&Input::press(button));
        self
    }

    pub fn frame(&mut self) -> &Picture {
        self.view.draw(&self.session)
    }

    pub fn pixel(&mut self, x: i32, y: i32) -> Rgba {
        self.frame().pixel(x, y)
    }

    /// Every pixel that passes, row by row.
    pub fn find(&mut self, passes: impl Fn(Rgba) -> bool) -> Vec<(i32, i32)> {
        let frame = self.frame();
        let size = frame.size();
        let all = (0..size.height).flat_map(|y| (0..size.width).map(move |x| (x, y)));
        all.filter(|&(x, y)| passes(frame.pixel(x, y))).collect()
    }

    /// The top left pixel of this colour.
    pub fn corner(&mut self, color: Rgba) -> Option<(i32, i32)> {
        self.find(|it| it == color).first().copied()
    }

    pub fn count(&mut self, color: Rgba) -> usize {
        self.find(|it| it == color).len()
    }
}
