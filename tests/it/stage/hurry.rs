//! Holding B through a cutscene, as the window and the web page run it.

use tilewright::Button;
use tilewright::internal::{Keeper, MemoryStorage, PadEvent, Playback, Session};

use super::*;

const SCENE: &str = "script scene {
  say ann 'A long tale. [pause 3]It goes on.'
  together { move bob down 6; camera pan 26 14 3; emote ann song 2 }
  n = random(1, 1000000); give 'coin' 3; tint 'blue' 4; weather rain
  say 'And on.'; fade out 2; warp cellar 5 5; fade in 2; wait 9
  choose 'Well?' { 'Yes' { word = 'yes' } 'No' cancel { word = 'no' } }
}";

struct Host<'g> {
    session: Session<'g>,
    playback: Playback,
}

impl<'g> Host<'g> {
    fn new(game: &'g Game) -> Self {
        Self {
            session: Session::start(game, 0, None).unwrap(),
            playback: Playback::new(Keeper::new(MemoryStorage::default(), 0), None),
        }
    }

    fn set(&mut self, button: Button, is_down: bool) -> &mut Self {
        self.playback
            .controls
            .pad(0, PadEvent::Button(button, is_down));
        self
    }

    fn frames(&mut self, count: u32) -> &mut Self {
        for _ in 0..count {
            self.playback
                .advance(&mut self.session, 1.0 / 60.0, |error| panic!("{error}"));
        }
        self
    }

    fn tap(&mut self, button: Button) -> &mut Self {
        self.set(button, true)
            .frames(1)
            .set(button, false)
            .frames(1)
    }

    fn shows(&self, line: &str) -> bool {
        self.session
            .text_on_screen()
            .iter()
            .any(|it| it.contains(line))
    }

    /// The ticks that the world goes on by in so many frames.
    fn ticks_in(&mut self, frames: u32) -> u32 {
        let time = |host: &mut Self| {
            host.session
                .run("game.time")
                .unwrap()
                .parse::<f64>()
                .unwrap()
        };
        let before = time(self);
        ((time(self.frames(frames)) - before) * 60.0).round() as u32
    }

    fn story(&mut self) -> String {
        let facts = "\"{n} {word} {game.map} {player.x} {player.y} {game.weather} {game.busy}\"";
        self.session.run(facts).unwrap() + &self.session.run("count(\"coin\")").unwrap()
    }
}

#[test]
fn a_hurried_cutscene_is_short_stops_at_its_choice_and_ends_the_same() {
    let game = load_from(&source("call scene", "", SCENE));
    let (mut patient, mut hasty) = (Host::new(&game), Host::new(&game));
    let slow = 2
        * (1..5000)
            .find(|_| patient.tap(Button::A).shows("> Yes"))
            .unwrap();
    hasty.set(Button::B, true);
    let fast = (1..5000).find(|_| hasty.frames(1).shows("> Yes")).unwrap();
    assert!(fast * 6 < slow, "{fast} frames against {slow}");
    assert_eq!(hasty.ticks_in(120), 120);
    assert!(hasty.shows("> Yes"));
    let story = patient.tap(Button::A).frames(5).story();
    assert!(story.contains("yes cellar 5 5 rain false"), "{story}");
    assert_eq!(hasty.tap(Button::A).frames(5).story(), story);
}

#[test]
fn it_begins_after_half_a_second_and_ends_when_b_is_let_go() {
    let game = staged("wait 100");
    let mut host = Host::new(&game);
    assert_eq!(host.set(Button::B, true).ticks_in(30), 30);
    assert_eq!(host.ticks_in(30), 300);
    assert_eq!(host.set(Button::B, false).ticks_in(30), 30);
}

#[test]
fn it_stops_at_a_question_and_where_the_cutscene_ends() {
    for (script, is_busy) in [("wait 3; ask word 'Who?'", "true"), ("wait 3", "false")] {
        let game = staged(script);
        let mut host = Host::new(&game);
        assert_eq!(host.set(Button::B, true).frames(60).ticks_in(60), 60);
        assert_eq!(host.session.run("game.busy").unwrap(), is_busy);
    }
}

#[test]
fn start_still_opens_the_menu() {
    let game = staged("wait 100");
    let mut host = Host::new(&game);
    assert!(
        host.set(Button::B, true)
            .frames(40)
            .tap(Button::Start)
            .shows("Settings")
    );
}

#[test]
fn running_into_a_trigger_does_not_hurry_it() {
    let game = load_from(&source("", "put - trigger 20 14 script=scene", SCENE));
    let mut host = Host::new(&game);
    host.set(Button::B, true).set(Button::Down, true);
    assert_eq!(host.ticks_in(300), 300);
    assert!(host.shows("A long tale."));
}
