//! `parlour abstrac play`.

use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::Args;
use parlour_abstrac::{Card, Deal, Dealer, Goal, Hand, Match, Move, Row, Scoring};
use parlour_game::words::{joined, listed};
use parlour_game::{Seat, Session};

use super::rules::Rules;
use crate::console::{Console, STRONG};
use crate::options::Common;
use crate::play::{Board, Ending, PlayOptions, Player, Table};
use crate::status::Status;

const RULES: &str = "Take 1, 2 or 3 cards from the top of the row, its right end. Three or four of \
    a rank make 2 or 8 points, and a run of 3, 4, 5 or 6 in a suit makes 3, 4, 6 or 12. Your score \
    is your points times the number of cards that your opponent took.";
const REVERSAL: &str = " A player with no combination takes the other's score.";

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
        let mut given = self
            .row
            .as_ref()
            .map(|row| row.join(" ").parse::<Row>())
            .transpose()
            .context("--row")?;
        let goal = (self.target.map(Goal::Target).or(self.deals.map(Goal::Deals)))
            .unwrap_or(if given.is_some() { Goal::Deals(1) } else { Goal::default() });
        let mut sheet = Match::new(goal)?;
        let scoring = self.rules.scoring();
        let mut players = self.options.players();
        players.sort();

        let mut table = Table::new(&self.options, common);
        table.introduce(
            "Abstrac",
            &format!("{RULES}{}", if self.rules.no_reversal { "" } else { REVERSAL }),
        )?;
        while !sheet.is_over() {
            let number = sheet.scores().len();
            let row = given.take().unwrap_or_else(|| {
                let dealer = Dealer::new(common.seed());
                if self.fair {
                    dealer.fair_row(number as u32, scoring)
                } else {
                    dealer.row(number as u64)
                }
            });
            let chooser = sheet.non_dealer();
            let (start, first, choice) = if number == 0 && self.options.players() != players {
                (Deal::new(row, scoring), chooser.other(), "starts")
            } else {
                (Deal::with_choice(row, scoring), chooser, "may start or pass")
            };
            let order = [first, first.other()].map(|seat| players[seat.index()]);
            let title = table.out.paint(STRONG, title(&sheet));
            writeln!(table.out, "\n{title}: {} {choice}.", order[0].name())?;

            let session = table.play(start, order)?;
            if !session.is_over() {
                return table.finish(Ending::Unfinished);
            }
            let end = session.position();
            let hand = end.hands()[usize::from(order[session.to_move().index()] != players[0])];
            sheet.record(scoring.tally(hand).map(|tally| tally.score));
            writeln!(
                table.out,
                "To see what each move cost:\n  {}\n",
                review_command(&start, &session)
            )?;
            if goal != Goal::Deals(1) {
                table.out.figure(&score_sheet(&sheet, players))?;
            }
        }
        table.finish(Ending::of(sheet.leader(), players))
    }
}

/// The row is otherwise only drawn, and could not be typed again.
fn review_command(start: &Deal, session: &Session<Deal>) -> String {
    let flags = [
        (start.moves().any(|play| play == Move::Pass), " --may-pass"),
        (start.scoring() == Scoring::NoReversal, " --no-reversal"),
    ];
    let flags = joined(flags.iter().filter(|(applies, _)| *applies).map(|(_, flag)| flag), "");
    format!(
        "parlour abstrac review {} --played {}{flags}",
        start.row(),
        joined(session.moves(), ",")
    )
}

fn title(sheet: &Match) -> String {
    let number = sheet.scores().len() + 1;
    match sheet.goal() {
        Goal::Deals(1) => "A single deal".into(),
        Goal::Deals(deals) => format!("Deal {number} of {deals}"),
        Goal::Target(target) => format!("Deal {number} of a match to {target}"),
        _ => format!("Deal {number}"),
    }
}

fn score_sheet(sheet: &Match, players: [Player; 2]) -> Vec<String> {
    let line =
        |label: &str, cells: [String; 2]| format!("{label:12}{:>10}{:>10}", cells[0], cells[1]);
    let mut lines = vec![line("Score sheet", players.map(|player| player.name().into()))];
    for (index, scores) in sheet.scores().iter().enumerate() {
        lines.push(line(&format!("deal {}", index + 1), scores.map(|score| score.to_string())));
    }
    lines.push(line("total", sheet.totals().map(|total| total.to_string())));
    lines
}

impl Board for Deal {
    fn show(&self, players: [Player; 2], out: &mut Console) -> io::Result<()> {
        // Each player keeps their side of the table, whoever is to move.
        let left = if players[0] < players[1] { Seat::First } else { Seat::Second };
        let sides = [left.index(), left.other().index()];
        let (hands, names) =
            (sides.map(|side| self.hands()[side]), sides.map(|side| players[side].name()));
        if self.remaining().is_empty() {
            writeln!(out, "The row is empty.")?;
            return out.explanation(&self.scoring().explain(hands[0], names));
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
            corners(&|card| card.suit().to_string()) + " top",
            edge("╰", "╰", "╯"),
        ])?;
        if hands.iter().all(|hand| hand.is_empty()) {
            return Ok(());
        }
        out.figure(&Hand::side_by_side(hands, names))
    }

    fn move_format(&self) -> String {
        listed(self.moves(), "or")
    }
}
