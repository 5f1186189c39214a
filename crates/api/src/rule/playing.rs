//! A rule file's game against the computer. The person has the first seat.

use parlour_game::parts::Part;
use parlour_game::{BySeat, Computer, Game, Level, Outcome, Review, Score, Seat, Session};
use parlour_rules::{Choice, Playing, Rules};
use parlour_words::{Message, at_most, msg};
use serde::{Deserialize, Serialize};

use super::draft::Draft;

const MOST_MOVES: usize = 2000;
/// The most moves that get a button. Any other can be typed.
const MOST_SHOWN: usize = 120;

#[derive(Deserialize)]
#[serde(tag = "act", rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "RuleAct"))]
pub(crate) enum Act {
    Look,
    /// A move by its number, or by the position that it leaves.
    Move {
        text: String,
    },
    Undo,
    Hint,
    Why,
    Review,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "RuleView"))]
pub(super) struct View {
    position: String,
    /// The person's first moves: what each leaves, and what it scores.
    choices: Vec<(String, Option<String>)>,
    /// How many more moves there are.
    more_choices: usize,
    /// The computer's move, if that was the last, and whether it should have been proven best and is not.
    reply: Option<(Message, bool)>,
    /// The points of the person and of the computer, in a game that has them.
    points: Option<[String; 2]>,
    /// How the game has ended for the person.
    ending: Option<Outcome>,
    can_undo: bool,
    /// The number of the move that is advised, from 1, with that move in words and what it leads to.
    hint: Option<(usize, Message, Message)>,
    /// The explanation or the review that was asked for.
    help: Vec<Part>,
}

/// Plays the draft's moves again, does what is asked, and leaves the moves that follow from that in the draft.
pub(super) fn act(rules: &Rules, draft: &mut Draft, act: &Act, seed: u64) -> Result<View, Message> {
    at_most(draft.moves.len(), MOST_MOVES, "moves")?;
    let start = rules.position(&draft.start)?;
    if start.is_scored() {
        act_from(Playing::<true>::new(rules, start, draft.convention())?, draft, act, seed)
    } else {
        act_from(Playing::<false>::new(rules, start, draft.convention())?, draft, act, seed)
    }
}

fn number_of<const SCORED: bool>(position: &Playing<SCORED>, choice: &Choice) -> usize {
    1 + position.choices().iter().take_while(|&other| other != choice).count()
}

fn act_from<const SCORED: bool>(
    start: Playing<SCORED>,
    draft: &mut Draft,
    act: &Act,
    seed: u64,
) -> Result<View, Message> {
    let level = draft.level()?;
    let first = if draft.computer_starts { Seat::Second } else { Seat::First };
    let last_own_move =
        |moves: &[usize]| (0..moves.len()).rfind(|&turn| first.after_turns(turn) == Seat::First);
    if let (Act::Undo, Some(turn)) = (act, last_own_move(&draft.moves)) {
        draft.moves.truncate(turn);
    }
    let mut session = Session::begun_by(first, start);
    for number in &draft.moves {
        session.play_text(&number.to_string())?;
    }
    let mut make = |session: &mut Session<Playing<SCORED>>, choice: Choice| {
        draft.moves.push(number_of(session.position(), &choice));
        session.play(choice)
    };
    if let (Act::Move { text }, Seat::First) = (act, session.to_move()) {
        let choice = session.position().parse_move(text)?;
        make(&mut session, choice)?;
    }
    let mut is_unproven = false;
    if session.to_move() == Seat::Second
        && let Some(advice) = Computer::new(level, seed).choose(session.position())
    {
        is_unproven = level == Level::Perfect && advice.score.is_none();
        make(&mut session, advice.play)?;
    }
    Ok(view(&session, act, is_unproven, last_own_move(&draft.moves).is_some()))
}

fn view<const SCORED: bool>(
    session: &Session<Playing<SCORED>>,
    act: &Act,
    is_unproven: bool,
    can_undo: bool,
) -> View {
    let position = session.position();
    let is_own_turn = session.to_move() == Seat::First;
    let shown =
        |choice: &Choice| (choice.to_string(), choice.points.as_ref().map(ToString::to_string));
    let mut points = position.points().map(|points| points.to_string());
    if !is_own_turn {
        points.reverse();
    }
    let for_the_person = |score: Score| Outcome::of(if is_own_turn { score } else { -score });
    let advice = matches!(act, Act::Hint).then(|| position.advise()).flatten();
    let names = BySeat(["you", "computer"]).map(|who| msg!(player_name, who, number = 0).into());
    View {
        position: position.position().to_string(),
        choices: position.choices().iter().take(MOST_SHOWN).map(shown).collect(),
        more_choices: position.choices().len().saturating_sub(MOST_SHOWN),
        reply: session
            .moves()
            .last()
            .filter(|_| is_own_turn)
            .map(|last| (last.described(), is_unproven)),
        points: SCORED.then_some(points),
        ending: position.final_score().map(for_the_person),
        can_undo,
        hint: advice.map(|advice| {
            (
                number_of(position, &advice.play),
                advice.play.described(),
                advice.prospect::<Playing<SCORED>>(),
            )
        }),
        help: match act {
            Act::Why => position.explain().parts().to_vec(),
            Act::Review => Review::of(session).explain(&names).parts().to_vec(),
            _ => Vec::new(),
        },
    }
}
