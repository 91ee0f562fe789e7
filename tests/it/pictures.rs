//! What is drawn, in which order and where.

use std::collections::BTreeSet;

use tilewright::{Button, Game};

use crate::play::load_from;
use crate::screen::{BLACK, Rgba, Screen};
use crate::sketch::{self, color, png};

const RED: Rgba = [255, 0, 0, 255];
const BLUE: Rgba = [0, 0, 255, 255];
/// The middle of the screen, and of a map that is centred on it.
const X: i32 = 160;
const Y: i32 = 90;

/// Each 16-pixel frame of a sheet has a colour that gives its column and row.
fn cell(column: u32, row: u32) -> Rgba {
    [column as u8, row as u8, 222, 255]
}

/// With the sprites `red` (one tile), `blue` (two tiles high), `three`, `four` and `sheet`.
fn load(sketch: &str) -> Game {
    let mut source = sketch::source(sketch);
    let cells = |x, y| cell(x / 16, y / 16);
    source.insert("sprites/red.png", png(16, 16, |_, _| RED));
    source.insert("sprites/blue.png", png(16, 32, |_, _| BLUE));
    source.insert("sprites/three.3x4.png", png(48, 64, cells));
    source.insert("sprites/four.4x4.png", png(64, 64, cells));
    source.insert("sprites/sheet.png", png(32, 32, cells));
    load_from(&source)
}

fn field(width: usize, height: usize) -> String {
    format!(
        "--- map a\n{}",
        format!("{}\n", ".".repeat(width)).repeat(height)
    )
}

/// The middle tile of three, with the player out of the way.
fn middle(rest: &str) -> Rgba {
    let game = load(&format!("--- map a\n...\nput - player 0 0\n{rest}"));
    Screen::new(&game, None).pixel(X, Y)
}

#[test]
fn later_layers_cover_earlier_ones_except_where_they_are_clear() {
    assert_eq!(middle("layer b\n g\nlayer c\n i"), color('i'));
    let game = load("--- map a\n.g.\nlayer b\n :\nput - player 0 0 sprite=red");
    let mut screen = Screen::new(&game, None);
    assert_eq!(
        (screen.count(color('g')), screen.count(color(':'))),
        (128, 128)
    );
}

#[test]
fn only_a_layer_with_above_is_drawn_over_entities() {
    let npc = "put - npc 1 0 sprite=red";
    assert_eq!(middle(&format!("layer b\n g\n{npc}")), RED);
    assert_eq!(
        middle(&format!("layer b above=true\n g\n{npc}")),
        color('g')
    );
}

#[test]
fn collision_layers_marks_and_absent_entities_are_not_drawn() {
    for unseen in [
        "layer collision\n g",
        "put - collision 1 0",
        "put - trigger 1 0",
        "put - warp 1 0",
        "put - interactable 1 0",
        "put - player 1 0",
        "put - npc 1 0 hidden=true",
        "put - npc 1 0 when=false",
    ] {
        assert_eq!(middle(unseen), color('.'), "{unseen}");
    }
}

#[test]
fn a_conditional_layer_is_drawn_only_while_it_holds() {
    let game = load("--- map a\n...\nlayer b when='game.time > 1'\n g\nput - player 0 0");
    let mut screen = Screen::new(&game, None);
    assert_eq!(screen.wait(59).pixel(X, Y), color('.'));
    assert_eq!(screen.wait(3).pixel(X, Y), color('g'));
}

/// Three tiles in a row, of which the middle one is animated.
fn raw_map(tile: u32, more: &str) -> Game {
    load(&format!(
        r#"--- game.ron
(title: "Raw", start: "a 0 0")
--- maps/a.tmx
<map orientation="orthogonal" width="3" height="1" tilewidth="{tile}" tileheight="{tile}">
<tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="tiles.png"/>
<tile id="9"><animation><frame tileid="1" duration="100"/><frame tileid="3" duration="200"/></animation></tile>
</tileset>
<tileset firstgid="101" name="s" tilewidth="32" tileheight="32"><image source="../sprites/sheet.png"/></tileset>
<layer name="ground" width="3" height="1"><data encoding="csv">1,10,1</data></layer>
{more}
</map>"#
    ))
}

#[test]
fn an_animated_tile_shows_each_frame_for_its_time() {
    let game = raw_map(16, "");
    let mut screen = Screen::new(&game, None);
    let seen = [5, 2, 10, 2].map(|ticks| screen.wait(ticks).pixel(X, Y));
    assert_eq!(seen, ['#', '~', '~', '#'].map(color));
}

#[test]
fn a_hidden_layer_is_not_drawn() {
    let layer = r#"<layer name="b" visible="0" width="3" height="1"><data encoding="csv">0,5,0</data></layer>"#;
    assert_eq!(
        Screen::new(&raw_map(16, layer), None).pixel(X, Y),
        color('#')
    );
}

#[test]
fn a_flipped_tile_is_drawn_flipped() {
    let flips = [
        (0, cell(0, 1)),
        (8, cell(1, 1)),
        (4, cell(0, 0)),
        (2, cell(1, 0)),
    ];
    for (bits, bottom_left) in flips {
        let gid = (bits << 28) + 101_u32;
        let layer = format!(
            r#"<layer name="b" width="3" height="1"><data encoding="csv">0,{gid},0</data></layer>"#
        );
        let game = raw_map(16, &layer);
        assert_eq!(Screen::new(&game, None).pixel(X, Y), bottom_left, "{bits}");
    }
}

#[test]
fn a_classless_tile_object_is_drawn() {
    let object = r#"<objectgroup name="b"><object id="1" gid="5" x="16" y="16" width="16" height="16"/></objectgroup>"#;
    assert_eq!(
        Screen::new(&raw_map(16, object), None).pixel(X, Y),
        color('i')
    );
}

#[test]
fn the_screen_grows_with_the_tile_size_unless_the_game_sets_it() {
    let size = |game: Game| {
        let size = Screen::new(&game, None).frame().size();
        (size.width, size.height)
    };
    assert_eq!(size(raw_map(16, "")), (320, 180));
    assert_eq!(size(raw_map(32, "")), (640, 360));
    let set = "--- game.ron\n(title: \"A\", start: \"a 0 0\", screen: (240, 160))\n--- map a\n.";
    assert_eq!(size(load(set)), (240, 160));
}

#[test]
fn sprites_are_sorted_by_their_feet() {
    let red_seen = |player: &str, npc: &str| {
        let game = load(&format!(
            "{}put - player {player}\nput - npc {npc}",
            field(1, 2)
        ));
        Screen::new(&game, None).count(RED)
    };
    assert_eq!(red_seen("0 0 sprite=red", "0 1 sprite=blue"), 0);
    assert_eq!(red_seen("0 1 sprite=blue", "0 0 sprite=red"), 0);
    assert_eq!(red_seen("0 1 sprite=red", "0 0 sprite=blue"), 256);
}

#[test]
fn a_walker_is_drawn_over_a_bridge_it_is_on_and_under_one_it_is_beneath() {
    let game = load("--- map a\n...\n1.1\n...\nlayer b\n.\n.=\nput - player 0 1 sprite=red");
    let mut above = Screen::new(&game, None);
    assert_eq!(above.hold(Button::Right, 10).wait(30).pixel(X, Y), RED);
    let mut below = Screen::new(&game, Some("a 1 0"));
    assert_eq!(
        below.hold(Button::Down, 10).wait(30).pixel(X, Y),
        color('=')
    );
    assert_eq!(below.count(RED), 0);
    assert_eq!(below.hold(Button::Down, 10).wait(30).count(RED), 256);
}

#[test]
fn the_camera_follows_the_player_and_stops_at_the_edges() {
    let game = load(&format!("{}put - player 0 0 sprite=red", field(40, 30)));
    let corner = |at| Screen::new(&game, Some(at)).corner(RED).unwrap();
    assert_eq!(corner("a 20 15"), (X - 8, Y - 8));
    assert_eq!(corner("a 0 0"), (0, 0));
    assert_eq!(corner("a 39 29"), (304, 164));
}

#[test]
fn a_small_map_is_centred() {
    let game = load(&format!("{}put - player 3 1 sprite=red", field(4, 2)));
    let mut screen = Screen::new(&game, None);
    assert_eq!(screen.corner(color('.')), Some((X - 32, Y - 16)));
    assert_eq!(screen.pixel(0, 0), BLACK);
}

#[test]
fn the_map_scrolls_evenly_under_a_walking_player() {
    let game = load(&format!(
        "{}put - player 20 0 sprite=red facing=right\nput - prop 29 1 sprite=blue",
        field(60, 2)
    ));
    let mut screen = Screen::new(&game, None);
    let (player, mut mark) = (screen.corner(RED), screen.corner(BLUE).unwrap().0);
    for _ in 0..45 {
        let next = screen.hold(Button::Right, 1).corner(BLUE).unwrap().0;
        assert!((1..=2).contains(&(mark - next)), "from {mark} to {next}");
        assert_eq!(screen.corner(RED), player);
        mark = next;
    }
}

#[test]
fn the_rows_of_a_walk_sheet_face_down_left_right_and_up() {
    for (sprite, standing) in [("three", 1), ("four", 0)] {
        for (row, facing) in (0..).zip(["down", "left", "right", "up"]) {
            let seen = middle(&format!("put - npc 1 0 sprite={sprite} facing={facing}"));
            assert_eq!(seen, cell(standing, row), "{sprite} {facing}");
        }
    }
}

#[test]
fn walking_shows_every_column_of_the_sheet() {
    for (sprite, columns) in [("three", 3), ("four", 4)] {
        let player = format!("put - player 20 0 facing=right sprite={sprite}");
        let game = load(&(field(60, 1) + &player));
        let mut screen = Screen::new(&game, None);
        let seen: BTreeSet<_> = (0..40)
            .map(|_| screen.hold(Button::Right, 1).pixel(X, Y))
            .collect();
        assert_eq!(seen, (0..columns).map(|column| cell(column, 2)).collect());
    }
}

#[test]
fn a_ron_file_gives_a_sheet_its_frames_and_clips() {
    let game = load(
        r#"--- map a
.
put - player 0 0 sprite=sheet
--- sprites/sheet.ron
(frame: (16, 16), clips: { "idle": (frames: [1, 2], seconds: 0.5), "idle_up": (frames: [3]) })"#,
    );
    let mut screen = Screen::new(&game, None);
    assert_eq!(screen.wait(29).pixel(X, Y), cell(1, 0));
    assert_eq!(screen.wait(2).pixel(X, Y), cell(0, 1));
    assert_eq!(screen.press(Button::Up).pixel(X, Y), cell(1, 1));
}

#[test]
fn each_visible_role_has_a_placeholder_of_its_own() {
    let frame = |at: &str, more: &str| {
        let game = load(&format!("--- map a\n...\nput - player {at}\n{more}"));
        Screen::new(&game, None).frame().rgba()
    };
    let frames = BTreeSet::from([
        frame("0 0", ""),
        frame("1 0", ""),
        frame("0 0", "put - npc 1 0"),
        frame("0 0", "put - prop 1 0"),
        frame("0 0", "put - text 1 0"),
    ]);
    assert_eq!(frames.len(), 5);
}

#[test]
fn each_style_of_warp_has_its_own_transition_which_clears() {
    let mut films = BTreeSet::new();
    for style in ["step", "stairs", "ladder", "hole", "pad", "door"] {
        let game = load(&format!(
            "--- map a\n.\n.\nput - player 0 0 sprite=red
put - warp 0 1 target=b.in warp_style={style}\n--- map b\n.g\nput in warp 0 0"
        ));
        let mut screen = Screen::new(&game, None);
        screen.press(Button::Down);
        // From the change of map, as a door begins sooner than the rest.
        let arrives = (0..100).any(|_| screen.wait(1).session.world().map() == "b");
        assert!(arrives && screen.count(color('g')) == 0, "{style}");
        assert!(films.insert(screen.wait(6).frame().rgba()), "{style}");
        assert_eq!(screen.wait(40).count(color('g')), 256, "{style}");
    }
}

#[test]
fn a_fade_darkens_stays_and_clears() {
    let game = load(
        "--- map a\n...\nput - player 0 0
--- scripts/a.tw\non start { fade out 1; wait 1; fade in 1 }",
    );
    let mut screen = Screen::new(&game, None);
    let half = screen.wait(30).pixel(X, Y)[1];
    assert!(half.abs_diff(color('.')[1] / 2) < 8, "{half}");
    assert_eq!(screen.wait(60).count(BLACK), 320 * 180);
    assert_eq!(screen.wait(100).pixel(X, Y), color('.'));
}

#[test]
fn on_arrive_runs_before_the_map_is_first_drawn() {
    let game = load(
        "--- map a\n...\nput - player 0 0\nput ghost npc 1 0 sprite=red
--- scripts/a.tw\non arrive { remove ghost }",
    );
    assert_eq!(Screen::new(&game, None).count(RED), 0);
}
