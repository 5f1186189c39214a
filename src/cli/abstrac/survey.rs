//! `parlour abstrac survey`.

use std::collections::BTreeMap;
use std::io::{self, Write};

use clap::Args;
use parlour_abstrac::Dealer;
use parlour_abstrac::Margin;
use parlour_game::parts::{Cell, Table};
use parlour_words::{Message, Value, decimal, msg};
use serde::Serialize;

use super::rules::Rules;
use crate::console::{self, Console};
use crate::interrupt::was_interrupted;
use crate::language::say;
use crate::options::Common;
use crate::progress::until_interrupted;
use crate::refusal::{Result, ensure};
use crate::status::Status;

const BAR_WIDTH: u64 = 40;
/// How many margins share one bar of the histogram. A draw has a bar of its own.
const BAND: Margin = 15;
const BANDS: Margin = 8;

/// Solve many random deals, and give the odds for the player who starts
#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  parlour abstrac survey --deals 10000
  parlour abstrac survey --deals 20000 --seed 1 --shard 2/4 --json"
)]
pub(crate) struct Survey {
    /// How many deals, over all shards
    #[arg(long, value_name = "N", default_value_t = 100_000, value_parser = clap::value_parser!(u64).range(1..))]
    deals: u64,
    /// Solve only part I of N, counted from 1. With one seed, the parts' counts add up to the whole
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<(u64, u64)>,
    #[command(flatten)]
    rules: Rules,
}

fn shard(text: &str) -> Result<(u64, u64)> {
    let numbers =
        text.split_once('/').and_then(|(part, parts)| part.parse().ok().zip(parts.parse().ok()));
    numbers.filter(|&(part, parts)| (1..=parts).contains(&part)).ok_or_else(|| msg!(bad_shard))
}

#[derive(Serialize)]
struct Report<'a> {
    deals: u64,
    first_wins: u64,
    draws: u64,
    second_wins: u64,
    mean_margin: f64,
    margin_sum: i128,
    best_first_move: BTreeMap<&'static str, u64>,
    histogram: &'a BTreeMap<Margin, u64>,
    /// The 95% confidence intervals of the shares and of the mean margin.
    intervals: BTreeMap<&'static str, Option<[f64; 2]>>,
    seed: u64,
}

impl Survey {
    pub(super) fn run(self, common: &Common, out: &mut Console) -> Result<Status> {
        ensure!(self.shard.is_none() || common.has_seed(), shard_needs_seed);
        let (part, parts) = self.shard.unwrap_or((1, 1));
        let boundary =
            |part: u64| (u128::from(self.deals) * u128::from(part) / u128::from(parts)) as u64;
        let dealer = Dealer::new(common.seed());
        let numbers = boundary(part - 1)..boundary(part);
        let survey = until_interrupted(|watch| {
            parlour_abstrac::Survey::of(&dealer, numbers, self.rules.scoring(), watch)
        });
        let deals = survey.count(..);
        let (mean_margin, reach) = survey.mean_margin();
        let [first_wins, draws, second_wins] =
            [survey.count(1..), survey.count(0..=0), survey.count(..0)];
        if was_interrupted() {
            console::note(msg!(stopped_after_deals, deals));
        }
        if common.json {
            let shares =
                [("first_wins", first_wins), ("draws", draws), ("second_wins", second_wins)];
            let mean =
                ("mean_margin", reach.map(|reach| [mean_margin - reach, mean_margin + reach]));
            out.json(&Report {
                deals,
                first_wins,
                draws,
                second_wins,
                mean_margin,
                margin_sum: survey.margin_sum(),
                best_first_move: ["1", "2", "3"].into_iter().zip(survey.best_moves).collect(),
                histogram: &survey.margins,
                intervals: shares
                    .into_iter()
                    .map(|(name, count)| (name, Some(survey.interval(count))))
                    .chain([mean])
                    .collect(),
                seed: common.seed(),
            })?;
        } else {
            write_odds(&survey, out)?;
            write_histogram(&survey, out)?;
        }
        Ok(if was_interrupted() { Status::Interrupted } else { Status::Done })
    }
}

fn percent(survey: &parlour_abstrac::Survey, count: u64) -> Cell {
    let share = count as f64 / survey.count(..).max(1) as f64;
    Cell::figure(msg!(percent, count = decimal(100.0 * share, 2)))
}

fn write_odds(survey: &parlour_abstrac::Survey, out: &mut Console) -> io::Result<()> {
    let interval = |from: f64, to: f64| {
        Cell::label(msg!(survey_interval, from = decimal(from, 2), to = decimal(to, 2)))
    };
    let share = |name: Message, count: u64| {
        let [low, high] = survey.interval(count).map(|share| 100.0 * share);
        vec![Cell::label(name), percent(survey, count), interval(low, high)]
    };
    let (mean, reach) = survey.mean_margin();
    let mut mean_row = vec![Cell::label(msg!(survey_mean)), Cell::figure(decimal(mean, 2))];
    mean_row.extend(reach.map(|reach| interval(mean - reach, mean + reach)));
    let mut rows = vec![
        share(msg!(survey_first_wins), survey.count(1..)),
        share(msg!(survey_draw), survey.count(0..=0)),
        share(msg!(survey_second_wins), survey.count(..0)),
        mean_row,
    ];
    for (count, best) in (1u8..).zip(survey.best_moves) {
        rows.push(share(msg!(survey_best, count), best));
    }
    writeln!(out, "{}\n", say!(survey_heading, deals = survey.count(..)))?;
    out.part(&Table::of(rows).into())
}

fn write_histogram(survey: &parlour_abstrac::Survey, out: &mut Console) -> io::Result<()> {
    let band = |from: Margin| {
        (msg!(range, from, to = from + BAND - 1).into(), survey.count(from..from + BAND))
    };
    let mut bands: Vec<(Value, u64)> = vec![
        (msg!(survey_below, margin = -2 * BAND).into(), survey.count(..-2 * BAND)),
        band(-2 * BAND),
        band(-BAND),
        (0.into(), survey.count(0..=0)),
    ];
    bands.extend((0..BANDS).map(|index| band(index * BAND + 1)));
    bands
        .push((msg!(survey_above, margin = BANDS * BAND).into(), survey.count(BANDS * BAND + 1..)));

    let most = bands.iter().map(|&(_, count)| count).max().unwrap_or(0).max(1);
    let row = |(name, count): (Value, u64)| {
        let bar = "█".repeat((count * BAR_WIDTH).div_ceil(most) as usize);
        vec![Cell::figure(name), percent(survey, count), Cell::label(bar)]
    };
    writeln!(out, "\n{}\n", say!(survey_margins))?;
    out.part(&Table::of(bands.into_iter().map(row)).into())
}
