//! `.po` files as editors and people save them.

use super::playing::switch;
use super::saying;
use crate::menus::player::Player;
use crate::play::{assert_holds, faults, load_from};
use crate::sketch;

pub const SCRIPT: &str =
    r#"choose "Say \"hello\"." { "Unsure" {}; "Gone" {}; "Door" {}; "Apple" {}; "Blank" {} }"#;

pub const EDITED: &str = r#"# Checked by the team.
msgid ""
msgstr ""
"Language: de\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"X-Generator: Poedit 3.4\n"

#. A greeting
#: scripts/main.tw:2
msgid ""
"Say "
"\"hello\"."
msgstr ""
"Sag \"Grüß "
"Gott\"."

#, fuzzy, no-c-format
#| msgid "Sure"
msgid "Unsure"
msgstr "Sicher"

msgctxt "verb"
msgid "Door"
msgstr "Falsch"

msgid "Door"
msgstr "Tür"

msgid "Apple"
msgid_plural "Apples"
msgstr[0] "Apfel"
msgstr[1] "Äpfel"

msgid "Blank"
msgstr ""

#~| msgid "Going"
#~ msgid "Gone"
#~ msgstr ""
#~ "Weg"
"#;

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let utf16 = format!("\u{feff}{EDITED}");
    let texts = [
        EDITED.to_owned(),
        format!("\u{feff}{}", EDITED.replace('\n', "\r\n")),
        EDITED.replace("\n\n", "\n").trim_end().to_owned(),
        EDITED.replace('\n', " \t\n  "),
        EDITED.replace("msgstr \"", "msgstr\"").replace("#, ", "#,"),
    ];
    let forms = texts.map(String::into_bytes).into_iter();
    for bytes in forms.chain([utf16.encode_utf16().flat_map(u16::to_le_bytes).collect()]) {
        let mut source = sketch::source(&saying(SCRIPT, ""));
        source.insert("lang/de.po", bytes);
        let game = load_from(&source);
        assert_eq!(
            switch(&mut Player::in_game(&game)).lines(),
            [
                "Sag \"Grüß Gott\".",
                "> Unsure",
                "Gone",
                "Tür",
                "Apple",
                "Blank"
            ]
        );
    }
}

#[test]
fn a_bad_file_is_refused_with_its_line() {
    for (rest, line, reason) in [
        ("msgid \"a\"\nmsgstr \"b", 5, "straight double quotes"),
        ("msgid \"a\"\nmsgstr „b“", 5, "curly quotes"),
        ("msgid \"a\"\nmsgstr \"b \"c\"\"", 5, "a quote inside"),
        ("msgid \"a\"\nmsgstr \"b\\q\"", 5, "escapes nothing"),
        (
            "msgid \"a\"\nmsgtsr \"b\"\nmsgid \"c\"",
            5,
            "expected `msgid`",
        ),
        (
            "msgid \"a\"\n\nmsgid \"b\"\nmsgstr \"c\"",
            4,
            "has no `msgstr`",
        ),
        ("msgid \"a\"", 4, "has no `msgstr`"),
        ("# a\nmsgstr \"b\"\nmsgid \"c\"", 5, "`msgid` is missing"),
        ("msgstr \"b\"", 4, "`msgid` is missing"),
        ("<<<<<<< HEAD", 4, "expected `msgid`"),
        ("msgid \"Yes\"\nmsgstr \"Doch\"", 5, "translated twice"),
    ] {
        let po = format!("msgid \"Yes\"\nmsgstr \"Ja\"\n\n{rest}");
        let (printed, errors) = faults(&saying("", &po));
        assert_holds(&printed, &[&format!("lang/de.po:{line}:"), reason]);
        assert_eq!(errors, 1);
    }
}
