use crate::{assert_has, run};

#[test]
fn deck_gives_the_documented_cards() {
    assert_eq!(
        run("dobble deck --per-card 3 --json").ok().trim_end(),
        r#"{"per_card":3,"symbols":7,"cards":[[1,2,3],[1,4,5],[1,6,7],[2,4,6],[2,5,7],[3,4,7],[3,5,6]]}"#
    );
    assert_eq!(run("dobble deck").last_line(), "8 15 21 27 33 39 45 51");
    assert_eq!(run("dobble deck --cards 55").ok().lines().count(), 55);
    run("dobble deck --explain").says(&["grid of 7 × 7", "exactly once", "no more than 57"]);
}

#[test]
fn a_deck_that_is_not_full_says_why() {
    let deck = run("dobble deck --per-card 7");
    assert_eq!(deck.ok().lines().count(), 31);
    assert_has(&deck.err, &["No full deck of 7", "32 to 62", "never match"]);
}

#[test]
fn impossible_decks_are_refused() {
    run("dobble deck --per-card 1").refuses(&["from 2 to 200"]);
    run("dobble deck --cards 58").refuses(&["58 cards", "has 57"]);
    run("dobble deck --symbols 10 --per-card 8").refuses(&["at least 21"]);
}
