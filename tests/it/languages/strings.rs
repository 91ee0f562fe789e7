//! `tilewright strings`

use std::process::Command;

use tilewright::Folder;

use super::files::{EDITED, SCRIPT};
use super::playing::switch;
use super::{po, saying};
use crate::authoring::workshop::Workshop;
use crate::menus::MARKET;
use crate::menus::player::Player;
use crate::play::{assert_holds, load_from};
use crate::sketch;

fn workshop(statements: &str, po: &str) -> Workshop {
    Workshop::holding(sketch::files(&saying(statements, po)))
}

/// Runs `strings`, and returns the German file. gettext has to accept it, and a second run has to
/// leave it as it is.
#[track_caller]
fn merge(shop: &Workshop) -> String {
    shop.succeed(&["strings"]);
    let merged = shop.read("lang/de.po");
    shop.succeed(&["strings", "de"]);
    assert_eq!(shop.read("lang/de.po"), merged);
    for name in ["lang/de.po", "lang/messages.pot"] {
        let mut msgfmt = Command::new("msgfmt");
        msgfmt
            .args(["--check", "-o"])
            .args([shop.path("out.mo"), shop.path(name)]);
        match msgfmt.output() {
            Ok(it) => assert!(
                it.status.success(),
                "{}",
                String::from_utf8_lossy(&it.stderr)
            ),
            Err(error) => assert!(std::env::var_os("CI").is_none(), "msgfmt: {error}"),
        }
    }
    merged
}

#[test]
fn gettext_accepts_any_text() {
    let texts = [
        r#"\"Quotes\" and a \\"#,
        r"\nLines\n\nand more\n",
        r"100%s \{braces\} %d",
        r#"A {name("key")}"#,
        "tab\t bell\x07 escape\x1b del\x7f",
        "end\x04",
        "#~ msgid",
        "é я 語 🙂 \u{2028} \u{feff}",
        &"long ".repeat(3000),
    ];
    let shop = workshop(&texts.map(|text| format!("say \"{text}\"\n")).concat(), "");
    let wanted = [
        r#"msgid "\"Quotes\" and a \\""#,
        "msgid \"\"\n\"\\n\"\n\"Lines\\n\"\n",
        r#"msgid "100%s \\{braces} %d""#,
        r#"msgid "A {name(\"key\")}""#,
        "🙂",
    ];
    assert_holds(&merge(&shop), &wanted);
}

#[test]
fn what_the_player_reads_is_listed_and_ids_are_not() {
    let sign = "put home player 1 0\nput sign text 3 0 text='Keep out'";
    let shop = Workshop::holding(sketch::files(&MARKET.replace("put home player 1 0", sign)));
    shop.succeed(&["strings", ".", "de"]);
    let merged = merge(&shop);
    for id in [
        "Market",
        "Potion",
        "Tastes of mint.",
        "Mira",
        "Keep out",
        "Hello, {hero}.",
        "You rule.",
        "coin",
        "New game",
    ] {
        assert_holds(&merged, &[&format!("msgid \"{id}\"\n")]);
    }
    assert!(!merged.contains("\"potion\""));
}

#[test]
fn a_merge_after_an_edit_keeps_every_translation() {
    let before = r#"choose "Stay" { "The ferry leaves at noon." {}; "Dropped" {} }"#;
    let after = r#"choose "Fresh" { "Stay" {}; "The ferry leaves at dawn." {} }"#;
    let german = po(&[
        ("Stay", "Bleib"),
        ("The ferry leaves at noon.", "Mittags."),
        ("Dropped", "Fort"),
    ]);
    let shop = workshop(before, &format!("# Informal.\n{german}"));
    let first = merge(&shop);
    let shown = || {
        let game = load_from(&Folder::new(shop.path("")));
        switch(&mut Player::in_game(&game)).lines()
    };
    shop.replace("scripts/main.tw", before, after);
    let wanted = [
        "# Informal.\n#: scripts/main.tw:2\nmsgid \"Stay\"\nmsgstr \"Bleib\"",
        "#, fuzzy\nmsgid \"The ferry leaves at dawn.\"\nmsgstr \"Mittags.\"",
        "#~ msgid \"Dropped\"\n#~ msgstr \"Fort\"",
    ];
    assert_holds(&merge(&shop), &wanted);
    assert_eq!(shown(), ["Fresh", "> Bleib", "The ferry leaves at dawn."]);
    shop.replace("scripts/main.tw", after, before);
    assert!(merge(&shop).starts_with(&first));
    assert_eq!(shown(), ["Bleib", "> Mittags.", "Fort"]);
}

#[test]
fn an_editors_file_loses_nothing() {
    let twins = "#~ msgid \"Old\"\n#~ msgstr \"Alt\"\n#~ msgid \"Old\"\n#~ msgstr \"Greis\"\n\
                 #~ msgid \"Door\"\n#~ msgstr \"Tor\"";
    let edited = format!("\u{feff}{}{twins}", EDITED.replace("UTF-8", "CHARSET"));
    let merged = merge(&workshop(SCRIPT, &edited.replace('\n', "\r\n")));
    let kept = "team. X-Generator Plural-Forms charset=UTF-8 Gott fuzzy Sicher Falsch Tür Apfel Äpfel Weg Alt Greis Tor";
    assert_holds(&merged, &kept.split(' ').collect::<Vec<_>>());
}

#[test]
fn nothing_is_written_while_a_file_cannot_be_read() {
    let good = po(&[("Hello", "Hallo")]);
    for (script, po, place) in [
        (
            "say \"Hello\"",
            "msgid \"Hello\"\nmsgstr Hallo\n",
            "de.po:2",
        ),
        ("say \"Hello", &good, "main.tw:2"),
    ] {
        let shop = workshop(script, po);
        let (status, printed) = shop.run(&["strings"]);
        assert_eq!((status, shop.read("lang/de.po")), (1, format!("{po}\n")));
        assert_holds(&printed, &[place]);
    }
}
