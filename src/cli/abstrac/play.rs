//! `parlour abstrac play`.

use std::io::{self, Write};

use clap::Args;
use parlour_abstrac::{Card, Deal, Deals, Goal, Hand, Move, Row, Scoring};
use parlour_game::matches::{Action, Referee, Turn, Turns, UNTIMED};
use parlour_game::parts::{self, Cell, Part};
use parlour_game::{Seat, Session};
use parlour_words::{Message, any_of, joined, msg, sentences};

use super::rules::Rules;
use crate::console::{Console, STRONG};
use crate::language::{say, words};
use crate::options::Common;
use crate::play::{Board, Ending, PlayOptions, Player, Sitting};
use crate::refusal::{Place, Result};
use crate::status::Status;

/// Play a match against the computer or a friend
#[derive(Args)]
#[command(after_help = "\
The player who did not deal chooses who starts: take 1, 2 or 3 cards to start, or type pass.
In the first deal that is your choice, and --first computer makes it for you.

Examples:
  parlour abstrac play
  parlour abstrac play --deals 2 --level easy --seed 7
  parlour abstrac play --two-players --target 300 --fair")]
pub(crate) struct Play {
    /// Play this row of 24 cards, the top end last: as a single deal, or to open a match
    #[arg(long, num_args = 1..)]
    row: Option<Vec<String>>,
    /// Play until someone has this score [default: 500]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    target: Option<u32>,
    /// Play this many deals: an even number, or 1 for a single deal
    #[arg(long, value_name = "N", conflicts_with = "target")]
    deals: Option<u32>,
    /// Deal only rows on which starting is worth no more than 5 points either way
    #[arg(long)]
    fair: bool,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    options: PlayOptions,
}

impl Play {
    pub(super) fn run(self, common: &Common) -> Result<Status> {
        let deals = self.deals(common)?;
        let mut sitting = Sitting::new(&self.options, common);
        let players = sitting.players;
        let reversal = (!self.rules.no_reversal).then(|| msg!(abstrac_intro_reversal));
        sitting
            .introduce("Abstrac", sentences([msg!(abstrac_intro)].into_iter().chain(reversal)))?;
        let mut played = sitting.seat(deals);
        loop {
            let turns = played.referee();
            let start = *turns.position();
            let title = sitting.out.paint(STRONG, words(&title(turns)));
            let (who, number) = players[turns.round().to_move()].who();
            let may_pass = may_pass(&start);
            writeln!(sitting.out, "\n{}", say!(deal_begins, title, may_pass, who, number))?;

            sitting.play_round(&mut played)?;
            let turns = played.referee();
            let session = turns.round().session();
            if !session.is_over() {
                return sitting.finish(Ending::Unfinished);
            }
            let command = review_command(&start, session);
            writeln!(sitting.out, "{}\n  {command}\n", say!(review_command))?;
            if turns.series().goal() != Goal::Deals(1) {
                sitting.out.part(&score_sheet(turns, players))?;
            }
            if let winners @ Some(_) = turns.winners() {
                return sitting.finish(Ending::of(winners, players));
            }
            played.apply(0, Action::Play(Turn::NextRound), UNTIMED)?;
        }
    }

    fn deals(&self, common: &Common) -> Result<Deals> {
        let given =
            self.row.as_ref().map(|row| row.join(" ").parse::<Row>()).transpose().at("--row")?;
        let goal = (self.target.map(Goal::Target).or(self.deals.map(Goal::Deals)))
            .unwrap_or(if given.is_some() { Goal::Deals(1) } else { Goal::default() });
        let scoring = self.rules.scoring();
        // A seed is announced when it is drawn, so none is drawn for a row that is given.
        let is_dealt = given.is_none() || goal != Goal::Deals(1);
        let seed = if is_dealt { common.seed() } else { 0 };
        let deals = Deals::new(goal, scoring, seed)?.fair(self.fair);
        let row = given.unwrap_or_else(|| deals.row(0));
        Ok(if self.options.computer_starts() {
            deals.opening_with(Deal::new(row, scoring), true)
        } else {
            deals.opening_with(Deal::with_choice(row, scoring), false)
        })
    }
}

fn may_pass(deal: &Deal) -> bool {
    deal.moves().any(|play| play == Move::Pass)
}

/// The command that reviews a deal. The row is otherwise only drawn, and could not be typed again.
fn review_command(start: &Deal, session: &Session<Deal>) -> String {
    let flags = [
        (may_pass(start), " --may-pass"),
        (start.scoring() == Scoring::NoReversal, " --no-reversal"),
    ];
    let flags = joined(flags.iter().filter(|(applies, _)| *applies).map(|(_, flag)| flag), "");
    format!(
        "parlour abstrac review {} --played {}{flags}",
        start.row(),
        joined(session.moves(), ",")
    )
}

fn title(turns: &Turns<Deals>) -> Message {
    let number = turns.sheet().len() + 1;
    match turns.series().goal() {
        Goal::Deals(1) => msg!(deal_single),
        Goal::Deals(deals) => msg!(deal_of_deals, number, deals),
        Goal::Target(target) => msg!(deal_to_target, number, target),
        _ => msg!(deal_numbered, number),
    }
}

fn score_sheet(turns: &Turns<Deals>, players: [Player; 2]) -> Part {
    let row =
        |label: Message, cells: [Cell; 2]| [Cell::label(label)].into_iter().chain(cells).collect();
    let deals = (1usize..).zip(turns.sheet());
    let mut table = parts::Table::of(
        deals.map(|(number, scores)| row(msg!(deal_numbered, number), scores.map(Cell::figure))),
    );
    table.head = row(msg!(score_sheet), players.map(|player| Cell::label(player.name())));
    table.foot = row(msg!(score_total), turns.totals().map(Cell::figure));
    table.into()
}

impl Board for Deal {
    fn show(&self, players: [Player; 2], out: &mut Console) -> io::Result<()> {
        // Each player keeps their side of the table, whoever is to move.
        let left = if players[0] < players[1] { Seat::First } else { Seat::Second };
        let sides = [left.index(), left.other().index()];
        let (hands, names) =
            (sides.map(|side| self.hands()[side]), sides.map(|side| players[side].name()));
        if self.remaining().is_empty() {
            out.line(msg!(row_empty))?;
            return out.explanation(&self.scoring().explain(hands[0], &names));
        }
        // Ranks over suits, like the corners of overlapping cards.
        let corners = |part: &dyn Fn(&Card) -> String| {
            joined(self.remaining().iter().map(|card| format!("│{:2}", part(card))), "") + " │"
        };
        let edge = |left: &str, middle: &str, right: &str| {
            format!("{left}──{}─{right}", format!("{middle}──").repeat(self.remaining().len() - 1))
        };
        out.figure(&[
            edge("╭", "╭", "╮"),
            corners(&|card| card.rank().to_string()),
            corners(&|card| card.suit().to_string()) + " " + &say!(row_top),
            edge("╰", "╰", "╯"),
        ])?;
        if hands.iter().all(|hand| hand.is_empty()) {
            return Ok(());
        }
        out.part(&Hand::side_by_side(hands, &names))
    }

    fn move_format(&self) -> Message {
        Message::plain(any_of(self.moves().map(|play| play.to_string())))
    }
}
