use parlour_abstrac::{Deal, Scoring};
use parlour_game::Game;

use crate::{ROW, feed, run};

#[test]
fn solve_and_score_give_the_documented_json() {
    assert_eq!(
        run(&format!("abstrac solve {ROW} --json")).ok().trim_end(),
        concat!(
            r#"{"outcome":"win","margin":36,"moves":["#,
            r#"{"move":"1","margin":-46},{"move":"2","margin":0},{"move":"3","margin":36}]}"#
        )
    );
    assert_eq!(
        run("abstrac score AS 9S AH QH AC AD KD QD JD 9D --json").ok().trim_end(),
        r#"{"hand":{"points":12,"cards":10,"score":168},"other":{"points":25,"cards":14,"score":250}}"#
    );
    run("abstrac score AS").says(&["scores are reversed"]);
    assert_eq!(run("abstrac score AS --no-reversal --json").json()["hand"]["score"], 0);
}

#[test]
fn a_margin_is_for_the_player_now_to_move() {
    let after = |taken: &str| run(&format!("abstrac solve {ROW} --taken {taken} --json")).json();
    assert!(
        after("1")["margin"] == 46
            && after("2")["outcome"] == "draw"
            && after("3")["margin"] == -36
    );
    assert_eq!(after("3,3,3,3,3,3,3,2")["moves"].as_array().unwrap().len(), 1);
    assert_eq!(after("3,3,3,3,3,3,3,3")["moves"].as_array().unwrap().len(), 0);
    assert_eq!(
        feed("abstrac solve --batch -", format!("\"{ROW}\" --taken 1")).json()["margin"],
        46
    );
}

#[test]
fn explain_gives_the_line_the_hands_and_the_scoring() {
    run(&format!("abstrac solve {ROW} --explain")).says(&[
        "1 Player to move take 3 (J♦ 10♠ Q♠)",
        "these hands",
        "points ×",
        "wins by 36",
    ]);
}

#[test]
fn bad_cards_are_refused() {
    run(&format!("abstrac solve {}", &ROW[3..])).refuses(&["24 cards", "has 23", "Add 10H"]);
    run(&format!("abstrac solve KD {}", &ROW[3..])).refuses(&[
        "KD is given twice",
        "card 1 and card 2",
        "lacks 10H",
    ]);
    run(&format!("abstrac play --row {ROW} AS")).refuses(&[
        "--row",
        "AS is given twice",
        "card 25",
    ]);
    run("abstrac score AS 8S").refuses(&["Word 2", "8S", "Write a rank"]);
    run(&format!("abstrac solve {ROW} --taken 2,4"))
        .refuses(&["Move 2 of --taken", "Take 1, 2 or 3"]);
    run(&format!("abstrac solve {ROW} --taken 3,3,3,3,3,3,3,2,2"))
        .refuses(&["Move 9", "only 1 card"]);
    run("abstrac play --deals 3").refuses(&["3 deals", "even number"]);
}

#[test]
fn the_best_line_wins_a_deal_by_its_margin() {
    let mut deal = Deal::new(ROW.parse().unwrap(), Scoring::Reversal);
    let mut line = Vec::new();
    while let Some(advice) = deal.advise() {
        line.push(format!("{}\n", advice.play));
        deal = deal.after(&advice.play).unwrap();
    }
    let moves_of = |player: usize| line.iter().skip(player).step_by(2).cloned().collect::<String>();
    let play =
        |options: &str, moves: String| feed(&format!("abstrac play --row {ROW} {options}"), moves);
    let game = play("", format!("4\nhint\n{}", moves_of(0)));
    game.says(&["Try again", "That wins by 36", "You: 3 cards", "Computer:", "The row is empty"]);
    assert_eq!(game.last_line(), "You win");
    assert_eq!(play("--first computer", moves_of(1)).last_line(), "Computer wins");
    assert_eq!(play("", format!("pass\n{}", moves_of(1))).last_line(), "Computer wins");
    assert_eq!(
        play("--two-players", format!("pass\npass\n{}", line.concat())).last_line(),
        "Player 2 wins"
    );
}

#[test]
fn a_match_alternates_the_deal_and_keeps_the_score() {
    let game = feed("abstrac play --seed 5", "1\n".repeat(2000));
    game.says(&[
        "Deal 1 of a match to 500: You may start",
        "Score sheet",
        "Deal 2 of a match to 500: Computer may start",
    ]);
    let totals = game.out.lines().filter_map(|line| line.trim().strip_prefix("Total"));
    let leading: Vec<u32> = totals
        .map(|line| line.split_whitespace().map(|n| n.parse().unwrap()).max().unwrap())
        .collect();
    assert_eq!(leading.iter().position(|&total| total >= 500), Some(leading.len() - 1));

    let record =
        feed("abstrac play --deals 4 --two-players --seed 5 --json", "3\n".repeat(32)).json();
    assert_eq!(record["games"].as_array().unwrap().len(), 4);
    assert_ne!(record["result"].as_str().unwrap(), "Game left unfinished");
}
