use serde_json::{Value, json};

use crate::{ROW, run};

fn column(review: &Value, field: &str) -> Value {
    review["moves"].as_array().unwrap().iter().map(|play| play[field].clone()).collect()
}

#[test]
fn the_first_mistake_is_found_with_the_better_move() {
    let review = run("nim review 3 4 5 --played '1 3,3 1,2 4,3 4' --json").json();
    assert_eq!(column(&review, "verdict"), json!(["mistake", "best", "best", "best"]));
    assert_eq!(
        [&review["first_mistake"], &review["moves"][0]["better"], &review["winner"]],
        [&json!(1), &json!("1 2"), &json!(2)]
    );
    run("tactix review 2x2 --played a1,b2").says(&[
        "Best, but loses",
        "Mistake: it turns a win into a loss",
        "move 2 (Player 2)",
    ]);
    run("nim review 1 --played 1,1").refuses(&["Move 2 of --played", "The game is over"]);
}

#[test]
fn in_abstrac_the_costs_add_up_to_the_final_margin() {
    let played = "2,3,1,3,2,2,1,1,3,3,2,1";
    let review = run(&format!("abstrac review {ROW} --played {played} --json")).json();
    let costs: Vec<i64> = serde_json::from_value(column(&review, "cost")).unwrap();
    assert_eq!((costs[0], &review["moves"][0]["better"]), (36, &json!("3")));
    let end = run(&format!("abstrac solve {ROW} --taken {played} --json")).json();
    assert_eq!(end["margin"], 36 + costs.chunks(2).map(|pair| pair[1] - pair[0]).sum::<i64>());
}

#[test]
fn the_shards_of_a_survey_add_up_to_the_whole() {
    let survey =
        |more: &str| run(&format!("abstrac survey --deals 20000 --seed 1 --json {more}")).json();
    let (whole, parts) = (
        survey(""),
        ["1/3", "2/3", "3/3 --threads 1"].map(|shard| survey(&format!("--shard {shard}"))),
    );
    for field in [
        "/deals",
        "/first_wins",
        "/draws",
        "/second_wins",
        "/margin_sum",
        "/histogram/24",
        "/best_first_move/3",
    ] {
        let count = |survey: &Value| survey.pointer(field).unwrap().as_i64().unwrap();
        assert_eq!(parts.iter().map(count).sum::<i64>(), count(&whole), "{field}");
    }
    for (name, known) in [("first_wins", 0.936), ("draws", 0.052), ("mean_margin", 30.7)] {
        let [low, high]: [f64; 2] =
            serde_json::from_value(whole["intervals"][name].clone()).unwrap();
        assert!(
            (known - (low + high) / 2.0).abs() < high - low && high - low < known / 5.0,
            "{name}"
        );
    }
    run("abstrac survey --deals 9 --shard 1/2").refuses(&["--seed"]);
    run("abstrac survey --deals 100 --seed 1").says(&[
        "the first mover wins",
        "taking 3 first is best",
        "1 to 15",
    ]);
}

#[test]
fn a_deal_of_abstrac_ends_with_the_command_that_reviews_it() {
    let game = crate::feed("abstrac play --deals 1 --seed 3 --no-reversal", "3\n".repeat(12));
    let command = game.ok().lines().find_map(|line| line.strip_prefix("  parlour ")).unwrap();
    assert!(command.ends_with(" --may-pass --no-reversal"));
    let review = run(&format!("{command} --json")).json();
    assert_eq!((game.last_line(), review["winner"].as_u64()), ("Computer wins", Some(2)));
}

#[test]
fn a_review_explains_the_position_that_decided_the_game() {
    let review = run(&format!("abstrac review {} --played 1,3,3,3,3,3,3,3,2", crate::ROW));
    review.says(&[
        "move 1 (Player 1)",
        "cost the most",
        "how things stood",
        "The best line",
        "points ×",
    ]);
    assert!(review.out.lines().all(|line| line.chars().count() <= 80), "{}", review.out);
}
