//! `--lang`, and the refusals that have to be plain in any language.

use std::fs;
use std::path::Path;

use parlour_words::Setting;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{ROW, assert_has, command, feed, finish, run, run_in};

fn with_variable(name: &str, value: &str, arguments: &str) -> crate::Run {
    let mut command = command(arguments);
    command.env(name, value);
    finish(command, "")
}

fn saved(file: &Path) -> Value {
    serde_json::from_slice(&fs::read(file).unwrap()).unwrap()
}

#[test]
fn the_flag_comes_before_the_variable_and_the_locale_has_no_say() {
    let (english, german) = ("A win for the player to move.", "Wer am Zug ist, gewinnt.");
    run("nim solve 1 --lang de").says(&[german]);
    run("--lang=de_AT.UTF-8 nim solve 1").says(&[german]);
    with_variable("PARLOUR_LANG", "de", "nim solve 1").says(&[german]);
    with_variable("PARLOUR_LANG", "de", "nim solve 1 --lang en").says(&[english]);
    with_variable("PARLOUR_LANG", "", "nim solve 1").says(&[english]);
    with_variable("LC_ALL", "de_DE.UTF-8", "nim solve 1").says(&[english]);
    run("nim solve 1 --lang xx").refuses(&["--lang", "\"xx\"", "de", "en"]);
    with_variable("PARLOUR_LANG", "xx", "nim solve 1").refuses(&["PARLOUR_LANG", "\"xx\""]);
}

#[test]
fn explanations_and_reviews_are_translated_and_their_data_is_not() {
    run("nim solve 3 4 5 --explain --lang de").says(&[
        "1 2 2 von Haufen 1 nehmen",
        "Zweiersystem",
        "ungerade . ^ .",
        "Eine Spalte ist",
    ]);
    run("tactix solve 2x2 --explain --lang de").says(&["Auf jeden Zug"]);
    run(&format!("abstrac solve {ROW} --explain --lang de")).says(&["Die besten Züge", "Punkte"]);
    run("dobble deck --per-card 3 --explain --lang de").says(&["Richtungen", "gemeinsame Symbol"]);

    let review = |language: &str| {
        run(&format!("nim review 3 4 5 --played '1 3,3 1' --json --lang {language}")).json()
    };
    let (mut english, german) = (review("en"), review("de"));
    english["moves"][0]["described"] = json!("3 von Haufen 1 nehmen");
    english["moves"][0]["better_described"] = json!("2 von Haufen 1 nehmen");
    english["moves"][1]["described"] = json!("1 von Haufen 3 nehmen");
    assert_eq!(english, german);
}

#[test]
fn a_game_is_played_in_german_and_its_last_line_stays() {
    let game = feed("nim play 2 --lang de", "5\nhint\nWARUM\n2\n");
    game.says(&[
        "Dein Zug",
        "Haufen 1 hat nur 2.",
        "Tipp: Schreibe 1 2",
        "Zweiersystem",
        "Du gewinnst.",
    ]);
    assert_eq!(game.last_line(), "You win");
    assert_eq!(feed("nim play 2 --lang de", "ende\n2\n").last_line(), "Game left unfinished");
}

#[test]
fn an_error_in_json_has_the_same_code_in_every_language() {
    let refused = |language: &str| {
        let batch = feed(&format!("nim solve --batch - --lang {language}"), "3 -4\n");
        serde_json::from_str::<Value>(&batch.out).unwrap()
    };
    let (english, german) = (refused("en"), refused("de"));
    assert_eq!([&english["code"], &german["code"]], ["nim_bad_heap"; 2]);
    assert_has(english["error"].as_str().unwrap(), &["Heap 2", "\"-4\" is negative."]);
    assert_has(german["error"].as_str().unwrap(), &["Haufen 2", "„-4“ ist kleiner als 0."]);
}

#[test]
fn faults_in_the_arguments_are_translated_and_the_help_is_not() {
    run("nim solve 3 --rule кегли --lang de").refuses(&["--rule", "„кегли“ ist keine Regel."]);
    run("nim solve 3 --explian --lang de").refuses(&["--explian gibt es", "Meinst du --explain?"]);
    run("nim play --level gut --lang de").refuses(&["„gut“ geht hier nicht", "hard oder perfect"]);
    run("dobble print --lang de").refuses(&["Das fehlt: --output"]);
    run("nim solve --help --lang de").says(&["Say who wins a position"]);
}

#[test]
fn a_way_out_names_flags_that_exist() {
    let help = run("dobble print --help");
    for setting in Setting::ALL {
        let mut words = setting.flag().split(' ');
        let flag = format!("{} ", words.next().unwrap());
        let own = help.ok().lines().position(|line| line.trim_start().starts_with(&flag));
        let about: String = help.ok().lines().skip(own.expect(&flag)).take(4).collect();
        assert!(words.all(|value| about.contains(value)), "{}", setting.flag());
    }
    let folder = TempDir::new().unwrap();
    run_in(folder.path(), "dobble print --size 250,5mm -o x.pdf --lang de").refuses(&[
        "250,5 mm",
        "Mach --size kleiner",
        "--paper card",
    ]);
}

#[test]
fn a_deck_keeps_its_own_words_and_its_built_in_names_follow_the_reader() {
    let folder = TempDir::new().unwrap();
    let print = |options: &str| {
        run_in(folder.path(), &format!("dobble print -o x.pdf --json {options}")).json()
    };
    fs::write(folder.path().join("words.txt"), "der Apfel\nSonne").unwrap();
    let made = print("words.txt --fill --per-card 3 --seed 1 --save own.parlour --lang de");
    let names = |report: &Value| report["symbols"].as_array().unwrap()[..3].to_vec();
    assert_eq!(names(&made), ["der Apfel", "Sonne", "Elefant"]);
    assert_eq!(names(&print("own.parlour")), ["der Apfel", "Sonne", "elephant"]);

    // In a deck of pairs the names are on the cards, so they are the deck's own words.
    print("--pairs --per-card 3 --seed 1 --save pairs.parlour --lang de");
    assert_eq!(names(&print("pairs.parlour --save again.parlour")), ["Apfel", "Elefant", "Stern"]);
    let [first, again] =
        ["pairs", "again"].map(|name| folder.path().join(format!("{name}.parlour")));
    assert_eq!(saved(&first), saved(&again));
    assert_eq!(saved(&first)["document"]["fillers"][0]["faces"][1]["look"]["text"], "Apfel");
}

#[test]
fn the_legend_and_the_plot_are_in_the_language() {
    let folder = TempDir::new().unwrap();
    let file = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    for language in ["en", "de"] {
        let options = format!("--per-card 2 --seed 1 --legend --format svg -o {language}");
        run_in(folder.path(), &format!("dobble print {options} --lang {language}")).ok();
    }
    assert_eq!(file("en/card-01.svg"), file("de/card-01.svg"));
    assert_ne!(file("en/legend-1.svg"), file("de/legend-1.svg"));
    run_in(folder.path(), "nim values --rule kayles --to 200 --plot v.svg --lang de").ok();
    assert_has(&file("v.svg"), &["Grundy-Werte von 0.77: Periode 12 ab Haufen 71"]);
}

#[test]
fn damage_to_a_saved_card_names_that_card() {
    let folder = TempDir::new().unwrap();
    run_in(folder.path(), "dobble print --per-card 3 --seed 1 --save a.parlour -o a.pdf").ok();
    let sound = saved(&folder.path().join("a.parlour"));
    let damages: [fn(&mut Value); 5] = [
        |card| card["symbols"][0]["symbol"] = json!("s99"),
        |card| card["symbols"][0] = card["symbols"][1].clone(),
        |card| card["symbols"][0]["face"] = json!(7),
        |card| card["places"][0]["x"] = json!(1e6),
        |card| drop(card["places"].as_array_mut().unwrap().pop()),
    ];
    for (index, damage) in [0, 4].into_iter().flat_map(|index| damages.map(|one| (index, one))) {
        let mut deck = sound.clone();
        damage(&mut deck["document"]["cards"][index]);
        fs::write(folder.path().join("b.parlour"), deck.to_string()).unwrap();
        run_in(folder.path(), "dobble print b.parlour -o b.pdf")
            .refuses(&[&format!("Card {} cannot be used.", index + 1)]);
    }
}

#[test]
fn octal_rules_are_told_in_plain_sentences() {
    let told =
        |rule: &str, sentences: &str| run(&format!("nim play 5 --rule {rule}")).says(&[sentences]);
    told("kayles", "Take 1 or 2 from one heap. You may split what is left in two. Whoever");
    told("4.3", "Take 1 from one heap. You may also split a heap in two without taking any.");
    told(
        "dawson",
        "Take 1, 2 or 3 from one heap. If you take 1, that must be the whole heap. \
         If you take 3, you may split what is left in two.",
    );
}
