//! The title, the menus, shops and `ask`, played on a pad and a keyboard.

mod asking;
mod drawing;
mod pads;
pub mod player;
mod random;
mod screens;
mod settings;
mod shops;

/// Each screen that a script opens is behind an item, so a test gets there with no walking.
pub const MARKET: &str = r#"
--- game.ron
(
    title: "Market",
    start: "square",
    items: {
        "bell": (name: "Bell", on_use: "trade"),
        "crown": (name: "Crown", on_use: "triumph"),
        "dice": (name: "Dice", on_use: "bet"),
        "pen": (name: "Pen", on_use: "sign"),
        "poison": (name: "Poison", on_use: "perish"),
        "potion": (name: "Potion", description: "Tastes of mint.", price: 5, on_use: "drink"),
        "ruby": (name: "Ruby", price: 100, sell_price: 70),
        "twig": (name: "Twig", price: 1),
    },
    party: { "mira": (name: "Mira", description: "Knows the tides.") },
)
--- map square
....................
put home player 1 0
--- scripts/main.tw
var hero = "Ash"
var stake = 7
on start {
  give "bell"; give "crown"; give "dice"; give "pen"; give "poison"
  give "coin" 12
  party_add mira
}
script trade { shop "potion" "ruby" "twig"; say "Come again." }
script drink { take "potion"; say "Much better." }
script sign { ask hero "Your name?"; say "Hello, {hero}." }
script bet { ask stake "How many?"; say "Twice is {stake * 2}." }
script triumph { win "You rule." }
script perish { lose "It was poison." }
"#;
