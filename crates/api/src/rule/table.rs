//! The table of a game of one or two numbers.

use parlour_game::Outcome;
use parlour_rules::{Definition, Rules, Verdict};
use parlour_words::{Message, msg};
use serde::Serialize;

use super::draft::Draft;

/// The largest number in the table of a game of one number, and of two.
const LARGEST: [u32; 2] = [1000, 200];

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "RuleTable"))]
pub(super) struct Table {
    /// The games that can have a table.
    games: Vec<String>,
    /// The game whose table this is. If there is none that can have one, it is the first game.
    game: String,
    parameters: Vec<String>,
    /// The largest number, which may be less than was asked for.
    to: u32,
    /// For each position, with the last number running fastest, who wins it, and its value or its margin.
    cells: Vec<(Outcome, Option<String>)>,
    has_margins: bool,
    /// Why the cells end early, if they do.
    pub(super) fault: Option<Message>,
}

pub(super) fn of(rules: &Rules, draft: &Draft) -> Result<Table, Message> {
    let all = rules.games();
    let fitting: Vec<&Definition> =
        all.iter().filter(|one| (1..=2).contains(&one.parameters.len())).collect();
    let chosen =
        fitting.iter().find(|one| one.game.as_str() == draft.game).or(fitting.first()).copied();
    let Definition { game, parameters, .. } =
        chosen.or(all.first()).ok_or_else(|| msg!(rule_no_game))?;

    let to = draft.to.min(LARGEST[usize::from(parameters.len() > 1)]);
    let numbers = || 0..=u64::from(to);
    let (verdicts, fault) = match parameters.len() {
        1 => rules.verdicts(numbers().map(|number| game.at([number])), draft.convention()),
        2 => {
            let positions =
                numbers().flat_map(|row| numbers().map(move |column| game.at([row, column])));
            rules.verdicts(positions, draft.convention())
        }
        _ => (Vec::new(), None),
    };
    let cell = |verdict: Verdict| {
        let number = verdict.margin.map(|margin| margin.to_string());
        (verdict.outcome, number.or(verdict.grundy.map(|value| value.to_string())))
    };
    Ok(Table {
        games: fitting.iter().map(|one| one.game.as_str().into()).collect(),
        game: game.as_str().into(),
        parameters: parameters.clone(),
        to,
        cells: verdicts.into_iter().map(cell).collect(),
        has_margins: game.is_scored,
        fault: fault.map(Message::from),
    })
}
