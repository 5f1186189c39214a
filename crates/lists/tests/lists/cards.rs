//! One deck, kept in many ways, reads as the same cards.

use parlour_lists::{CardList, CardsIn, Reading};
use proptest::prelude::*;

const NAMES: [&str; 13] = [
    "cat",
    "ice cream",
    "Bird(OK)",
    "sun",
    "Zoë",
    "key",
    "it's",
    "dog",
    "moon",
    "=1+1",
    "car",
    "tree",
    "x",
];

fn numbers(per_card: usize) -> Vec<Vec<String>> {
    let deck = parlour_dobble::Request::default().per_card(per_card).design().unwrap().into_deck();
    deck.cards().iter().map(|card| card.iter().map(ToString::to_string).collect()).collect()
}

fn words() -> Vec<Vec<String>> {
    let name = |number: String| NAMES[number.parse::<usize>().unwrap() - 1].to_owned();
    numbers(4).into_iter().map(|card| card.into_iter().map(name).collect()).collect()
}

fn read_with(text: &str, reading: &Reading) -> Vec<Vec<String>> {
    let list =
        CardList::read(text.as_bytes(), reading).unwrap_or_else(|error| panic!("{error}\n{text}"));
    list.cards
        .iter()
        .map(|card| card.iter().map(|&symbol| list.symbols[symbol as usize].clone()).collect())
        .collect()
}

fn read(text: &str) -> Vec<Vec<String>> {
    read_with(text, &Reading::default())
}

/// Each card in a pattern where `#` is its number and `@` its symbols.
fn written(cards: &[Vec<String>], top: &str, line: &str, between: &str, end: &str) -> String {
    let line = |(index, card): (usize, &Vec<String>)| {
        line.replace('#', &(index + 1).to_string()).replace('@', &card.join(between))
    };
    format!("{top}{}{end}", cards.iter().enumerate().map(line).collect::<String>())
}

#[test]
fn one_card_a_line() {
    let styles = [
        ("", "@\n", ",", ""),
        ("", "@;\r\n\r\n", " ; ", ""),
        ("My deck of 4\n\n", "@\n", "\t", "\nMade by Jo\n"),
        ("", "Card #: @\n", ", ", ""),
        ("", "Card # - [@]\n", ", ", ""),
        ("", "#. (@)\n", "; ", ""),
        ("", "Card #,@\n", ",", ""),
        ("", "#;@\n", ";", "14;;;;\n"),
        ("Deck,,,,\n,,,,\nCard,Symbol 1,Symbol 2,Symbol 3,Symbol 4\n", "#,@\n", ",", ""),
        ("No.,1,2,3,4\n", "#,@\n", ",", ""),
        ("", "#.0,@\n", ",", ""),
        ("Symbol 4,Symbol 3,Symbol 2,Symbol 1,Card,Notes\n", "@,#,seen\n", ",", ""),
        ("A,B,C,D\n", "@\n", ",", ""),
        ("", "\"@\"\n", "\" \"", ""),
        ("deck = [\n", "  ['@'],\n", "', '", "]\n"),
        ("[", "('@'), ", "', '", "]"),
        ("{\"cards\": [", "[\"@\"],\n", "\",\n\"", "[]]}"),
        ("| Card | S1 | S2 | S3 | S4 |\n|---|---|---|---|---|\n", "| # | @ |\n", " | ", ""),
        ("", "@\n", "    ", ""),
    ];
    for cards in [words(), numbers(4)] {
        for (top, line, between, end) in styles {
            let text = written(&cards, top, line, between, end).replace(",\n[]", "");
            assert_eq!(read(&text), cards, "{text}");
        }
    }
    for cards in [numbers(2), numbers(3), numbers(8)] {
        for line in ["@\n", "# @\n", "#: @\n", "{@}\n"] {
            assert_eq!(read(&written(&cards, "", line, " ", "")), cards, "{line}");
        }
    }
}

#[test]
fn a_deck_in_json_yaml_or_a_source_file() {
    let styles = [
        ("[", "{\"id\": #, \"symbols\": [\"@\"]},", "\", \"", "]"),
        ("{\"title\": \"Mine\", \"deck\": {", "\"card#\": [\"@\"],\n", "\", \"", "}}"),
        ("[", "{\"no\": #, \"on\": [{\"name\": \"@\", \"x\": 1}]},", "\"}, {\"name\": \"", "]"),
        ("[", "{\"symbols\": \"@\"},", "; ", "]"),
        ("name: Mine\ncards:\n", "  - id: #\n    symbols:\n      - \"@\"\n", "\"\n      - \"", ""),
        ("cards:\n", "- [\"@\"]\n", "\", \"", ""),
        ("", "card #:\n- @\n", "\n- ", ""),
        (
            "import x from './x.js';\n// It's [my] deck\nexport const DECK = [\n",
            "  [\"@\"], // #\n",
            "\", \"",
            "];\nx(DECK, [1, 2]);",
        ),
        ("fn main() {\n    let deck: Vec<Vec<&str>> = vec![", "vec![\"@\"], ", "\", \"", "];\n}"),
        ("String[][] deck = new String[][] {\n", "{\"@\"},\n", "\", \"", "};"),
        ("# A deck\ndeck = [", "Card(#, [\"@\"]),\n", "\", \"", "]\nprint(len(deck))"),
        ("", "card# = [\"@\"]\n", "\", \"", ""),
        ("", "- @.\n", ", ", ""),
    ];
    for cards in [words(), numbers(4)] {
        for (top, line, between, end) in styles {
            let text = written(&cards, top, line, between, end);
            let text = text.replace(",]", "]").replace(",\n}", "}");
            assert_eq!(read(&text), cards, "{text}");
            // A fault must not make another reading seem better.
            let mut faulty = cards.clone();
            faulty[5][2] = "99".into();
            assert_eq!(read(&written(&faulty, top, line, between, end)), faulty, "{text}");
        }
    }
    let emoji = |symbol: &String| {
        char::from_u32(0x1f400 + symbol.parse::<u32>().unwrap()).unwrap().to_string()
    };
    let cards: Vec<Vec<String>> =
        numbers(3).iter().map(|card| card.iter().map(emoji).collect()).collect();
    for (line, between) in [("['@']\n", "', '"), ("[@]\n", ", "), ("@\n", " ")] {
        assert_eq!(read(&written(&cards, "", line, between, "")), cards, "{line}");
    }
    let named = r#"{"symbols": ["a", "b", "c"], "cards": [[0, 1], [0, 2], [1, 2]]}"#;
    assert_eq!(read(named), [["a", "b"], ["a", "c"], ["b", "c"]]);
}

#[test]
fn punctuation_makes_no_new_symbol() {
    let cards = [["a", "b"], ["a", "c"], ["b", "c"]];
    assert_eq!(read("a, b.\na, c\nb, c"), cards);
    assert_eq!(read("no, no!\nno, c\nno!, c")[0], ["no", "no!"]);
    let sentences = written(&words(), "", "@.\n", ", ", "");
    let with_and =
        |line: &str| line.rsplit_once(", ").map(|(most, last)| format!("{most} and {last}\n"));
    assert_eq!(read(&sentences.lines().filter_map(with_and).collect::<String>()), words());
}

#[test]
fn what_is_no_deck_is_refused() {
    for (text, reason) in [
        ("cat\ndog\ncow\npig", "not a deck"),
        (
            "Dear all,\nthe trip is on the first of May.\nBring a hat and the form.\nThanks a lot\nJo",
            "not a deck",
        ),
        (r#"{"name": "parlour", "private": true}"#, "not a deck"),
        ("[[\"a\", \"b\"],\n[\"a\", \"c\"],\n[\"b\",", "never closed"),
    ] {
        let error = CardList::read(text.as_bytes(), &Reading::default()).unwrap_err().to_string();
        assert!(error.contains(reason), "{text}: {error}");
    }
    let pairs =
        CardList::read(b"cat,Katze\ndog,Hund\ncow,Kuh\npig,Sau", &Reading::default()).unwrap();
    assert!(parlour_words::joined(&pairs.notes, "\n").contains("may not be a deck"));
}

#[test]
fn one_card_a_column() {
    let cards = words();
    let row =
        |place: usize| cards.iter().map(|card| &*card[place]).collect::<Vec<_>>().join(",") + "\n";
    let header: Vec<String> = (1..=13).map(|card| format!("Card {card}")).collect();
    assert_eq!(read(&(header.join(",") + "\n" + &(0..4).map(row).collect::<String>())), cards);
}

#[test]
fn a_table_of_ticks() {
    let ticked = |cards: &[Vec<String>],
                  names: &[&str],
                  [yes, no]: [&str; 2]|
     -> Vec<Vec<String>> {
        cards
            .iter()
            .map(|card| {
                names
                    .iter()
                    .map(|name| if card.iter().any(|own| own == name) { yes } else { no }.into())
                    .collect()
            })
            .collect()
    };
    let numerals: Vec<String> = (1..=13).map(|number| number.to_string()).collect();
    let numerals: Vec<&str> = numerals.iter().map(String::as_str).collect();
    let sorted = |mut cards: Vec<Vec<String>>| {
        cards.iter_mut().for_each(|card| card.sort());
        cards
    };
    for (line, marks) in
        [("#,@\n", ["1", ""]), ("@\n", ["1", "0"]), ("Card #,@\n", ["TRUE", "FALSE"])]
    {
        assert_eq!(
            sorted(read(&written(&ticked(&numbers(4)[..11], &numerals, marks), "", line, ",", ""))),
            sorted(numbers(4)[..11].to_vec())
        );
    }
    let table = ticked(&words(), &NAMES, ["✓", ""]);
    let top = format!("Ticks\n;{};Total\n", NAMES.join(";"));
    assert_eq!(
        sorted(read(&written(&table, &top, "#;@;4\n", ";", "Total;4;4\n"))),
        sorted(words())
    );

    let across = |symbol: usize| {
        format!(
            "{},{}\n",
            NAMES[symbol],
            table.iter().map(|card| &*card[symbol]).collect::<Vec<_>>().join(",")
        )
    };
    let text = format!(",{}\n{}", numerals.join(","), (0..13).map(across).collect::<String>());
    assert_eq!(sorted(read(&text)), sorted(words()));
    let mut reading = Reading::default();
    reading.cards_in = Some(CardsIn::Rows);
    assert_eq!(read_with(&text, &reading)[0], ["1", "2", "3", "4"]);
}

#[test]
fn a_first_column_that_counts_up_is_judged_by_the_deck() {
    let cyclic: Vec<Vec<String>> = (0..7)
        .map(|card| [0, 1, 3].map(|step| ((card + step) % 7 + 1).to_string()).into())
        .collect();
    assert_eq!(read(&written(&cyclic, "", "@\n", " ", "")), cyclic);
    let error =
        CardList::read(b"1 7 8\n2 7 8\n3 7 8\n4 7 8", &Reading::default()).unwrap_err().to_string();
    assert!(error.contains("Set --column to 2 if they are numbers, or to 1"));
}

#[test]
fn a_faulty_card_at_either_end_is_not_taken_for_a_title() {
    for (card, wrong) in [
        (0, vec!["cat"]),
        (12, vec!["sun", "dog"]),
        (0, vec!["p", "u", "f", "j"]),
        (12, vec!["p", "u", "f", "j"]),
        (0, vec!["cat ice cream Bird(OK) sun"]),
        (12, vec!["sun. it's. moon. car"]),
    ] {
        let mut cards = words();
        cards[card] = wrong.into_iter().map(String::from).collect();
        assert_eq!(read(&written(&cards, "", "@\n", ",", "")), cards);
    }
}

const DECK_LIKE: &str = r#"(Card |Total|[0-3xé]|[0-3], |[,; \t\n\n\[\]()'":|{}#/=.“-]){0,50}"#;

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        failure_persistence: None,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..Default::default()
    })]

    #[test]
    fn any_text_gives_cards_or_a_refusal(
        text in DECK_LIKE,
        ticks: Option<bool>,
        header: Option<bool>,
        column in prop::option::of(1..9usize),
    ) {
        let mut reading = Reading::default();
        (reading.ticks, reading.header, reading.column) = (ticks, header, column);
        if let Ok(list) = CardList::read(text.as_bytes(), &reading) {
            prop_assert!(
                list.cards.iter().flatten().all(|&symbol| (symbol as usize) < list.symbols.len())
            );
            prop_assert!(list.lines.is_none_or(|lines| lines.len() == list.cards.len()));
        }
    }
}
