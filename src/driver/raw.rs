//! One tick's input as the `input` verb writes it, such as `"+right b"`.

use std::fmt::Write;

use strum::VariantArray;

use crate::base::{Button, Key, Problem};
use crate::script::syntax::quote;
use crate::world::Input;

/// As `press` takes it.
fn name(button: Button) -> String {
    button.to_string().to_lowercase()
}

/// The input of the first tick. `key:Z` is for the screen that binds a key.
pub fn parse(buttons: &str, typed: &str) -> Result<Input, Problem> {
    let mut input = Input {
        typed: typed.to_owned(),
        ..Input::default()
    };
    for word in buttons.split_whitespace() {
        if let Some(key) = word.strip_prefix("key:").and_then(Key::named) {
            input.key = Some(key);
            continue;
        }
        if let Some((stick @ ("stick" | "aim"), tilt)) = word.split_once(':') {
            let axis = tilt
                .split_once(',')
                .and_then(|(x, y)| x.parse().ok().zip(y.parse().ok()));
            *(if stick == "aim" {
                &mut input.aim
            } else {
                &mut input.axis
            }) = axis.ok_or_else(|| {
                Problem::new(format!("`{word}` is no tilt"))
                    .help("write two numbers from -127 to 127, as in `stick:90,-40`")
            })?;
            continue;
        }
        let button: Button = word.trim_start_matches('+').parse().map_err(|_| {
            let names: Vec<_> = Button::VARIANTS
                .iter()
                .map(|&it| format!("`{}`", name(it)))
                .collect();
            Problem::new(format!("there is no button `{word}`"))
                .help(format!("the buttons are {}", names.join(", ")))
        })?;
        input.held = input.held | [button].into_iter().collect();
        input.pressed = input.pressed
            | word
                .starts_with('+')
                .then_some(button)
                .into_iter()
                .collect();
    }
    Ok(input)
}

/// What later ticks of the same verb give.
pub fn continued(input: &Input) -> Input {
    Input {
        held: input.held,
        axis: input.axis,
        aim: input.aim,
        ..Input::default()
    }
}

/// The statements that give exactly these inputs.
pub fn spell(mut inputs: &[Input]) -> String {
    let mut text = String::new();
    while let [first, rest @ ..] = inputs {
        let count = 1 + rest
            .iter()
            .take_while(|&input| *input == continued(first))
            .count();
        let held = Button::VARIANTS
            .iter()
            .filter(|&&button| first.held.has(button));
        let words = held.map(|&button| {
            format!(
                "{}{}",
                if first.pressed.has(button) { "+" } else { "" },
                name(button)
            )
        });
        let buttons = quote(
            &words
                .chain(
                    [("stick", first.axis), ("aim", first.aim)]
                        .into_iter()
                        .filter(|it| it.1 != (0, 0))
                        .map(|(stick, (x, y))| format!("{stick}:{x},{y}")),
                )
                .chain(first.key.map(|key| format!("key:{key}")))
                .collect::<Vec<_>>()
                .join(" "),
        );
        _ = match first {
            _ if *first == Input::default() => writeln!(text, "tick {count}"),
            _ if first.typed.is_empty() => writeln!(text, "input {buttons} {count}"),
            _ => writeln!(text, "input {buttons} {count} {}", quote(&first.typed)),
        };
        inputs = &inputs[count..];
    }
    text
}
