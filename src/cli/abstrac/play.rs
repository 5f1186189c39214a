//! `parlour abstrac play`.

use std::io::Write;

use clap::Args;
use parlour_abstrac::{Deal, Deals, Goal, Move, Row, Scoring};
use parlour_game::matches::{Action, Referee, Turn, Turns, UNTIMED};
use parlour_game::parts::{self, Cell, Part};
use parlour_game::{BySeat, Seat, Session};
use parlour_words::{Message, joined, msg, sentences};

use super::rules::Rules;
use crate::console::STRONG;
use crate::language::{say, words};
use crate::options::Common;
use crate::play::{Ending, PlayOptions, Player, Sitting};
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
            let session = turns.round();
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
            played.apply(Seat::First, Action::Play(Turn::NextRound), UNTIMED)?;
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
        Ok(if self.options.first() == Seat::Second {
            deals.opening_with(Deal::new(row, scoring), Seat::Second)
        } else {
            deals.opening_with(Deal::with_choice(row, scoring), Seat::First)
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
    let number = turns.sheet().rounds.len() + 1;
    match turns.series().goal() {
        Goal::Deals(1) => msg!(deal_single),
        Goal::Deals(deals) => msg!(deal_of_deals, number, deals),
        Goal::Target(target) => msg!(deal_to_target, number, target),
        _ => msg!(deal_numbered, number),
    }
}

fn score_sheet(turns: &Turns<Deals>, players: BySeat<Player>) -> Part {
    let row = |label: Message, cells: BySeat<Cell>| {
        [Cell::label(label)].into_iter().chain(cells.0).collect()
    };
    let deals = (1usize..).zip(&turns.sheet().rounds);
    let mut table = parts::Table::of(
        deals.map(|(number, scores)| row(msg!(deal_numbered, number), scores.map(Cell::figure))),
    );
    table.head = row(msg!(score_sheet), players.map(|player| Cell::label(player.name())));
    table.foot = row(msg!(score_total), turns.sheet().totals().map(Cell::figure));
    table.into()
}
