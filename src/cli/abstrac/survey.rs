//! `parlour abstrac survey`.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::{Result, ensure};
use clap::Args;
use parlour_abstrac::Dealer;
use parlour_game::Score;
use parlour_game::words::counted;
use serde::Serialize;

use super::rules::Rules;
use crate::console::{self, Console};
use crate::interrupt::was_interrupted;
use crate::options::Common;
use crate::progress::until_interrupted;
use crate::status::Status;

const BAR_WIDTH: u64 = 40;
/// Margins in one bar of the histogram. A draw has a bar of its own.
const BAND: Score = 15;
const BANDS: Score = 8;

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

fn shard(text: &str) -> Result<(u64, u64), &'static str> {
    let numbers =
        text.split_once('/').and_then(|(part, parts)| part.parse().ok().zip(parts.parse().ok()));
    numbers
        .filter(|&(part, parts)| (1..=parts).contains(&part))
        .ok_or("give a part from 1 to N, and N, as in 2/4")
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
    histogram: &'a BTreeMap<Score, u64>,
    /// At 95%.
    intervals: BTreeMap<&'static str, Option<[f64; 2]>>,
    seed: u64,
}

impl Survey {
    pub(super) fn run(self, common: &Common, out: &mut Console) -> Result<Status> {
        ensure!(
            self.shard.is_none() || common.has_seed(),
            "--shard needs --seed, so that every part is of the same deals"
        );
        let (part, parts) = self.shard.unwrap_or((1, 1));
        let boundary =
            |part: u64| (u128::from(self.deals) * u128::from(part) / u128::from(parts)) as u64;
        let (dealer, numbers) = (Dealer::new(common.seed()), boundary(part - 1)..boundary(part));
        let survey = until_interrupted(|watch| {
            parlour_abstrac::Survey::of(&dealer, numbers, self.rules.scoring(), watch)
        });
        let (deals, (mean_margin, reach)) = (survey.count(..), survey.mean_margin());
        let [first_wins, draws, second_wins] =
            [survey.count(1..), survey.count(0..=0), survey.count(..0)];
        if was_interrupted() {
            console::note(format!(
                "Stopped after {}. What follows is of those.",
                counted(deals, "deal")
            ));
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
            let percent = |count: u64| 100.0 * count as f64 / deals.max(1) as f64;
            let share = |name: &str, count: u64| {
                let [low, high] = survey.interval(count).map(|share| 100.0 * share);
                format!("{name:24}{:6.2}%   ({low:.2} to {high:.2})", percent(count))
            };
            writeln!(
                out,
                "Over {} of perfect play, with 95% confidence intervals:\n",
                counted(deals, "deal")
            )?;
            let mut lines = vec![
                share("the first mover wins", first_wins),
                share("a draw", draws),
                share("the second mover wins", second_wins),
            ];
            let interval = reach
                .map(|reach| format!("({:.2} to {:.2})", mean_margin - reach, mean_margin + reach));
            lines.push(format!(
                "{:24}{mean_margin:6.2}    {}",
                "the mean margin",
                interval.unwrap_or_default()
            ));
            lines.extend(
                (1..)
                    .zip(survey.best_moves)
                    .map(|(count, best)| share(&format!("taking {count} first is best"), best)),
            );
            out.figure(&lines)?;
            writeln!(out, "\nThe first mover's margin:\n")?;
            let bands = histogram(&survey);
            let most = bands.iter().map(|&(_, count)| count).max().unwrap_or(0).max(1);
            let bar = |(name, count): &(String, u64)| {
                format!(
                    "{name:>14} {:6.2}% {}",
                    percent(*count),
                    "█".repeat((count * BAR_WIDTH).div_ceil(most) as usize)
                )
            };
            out.figure(&bands.iter().map(bar).collect::<Vec<_>>())?;
        }
        Ok(if was_interrupted() { Status::Interrupted } else { Status::Done })
    }
}

fn histogram(survey: &parlour_abstrac::Survey) -> Vec<(String, u64)> {
    let band = |low: Score| (format!("{low} to {}", low + BAND - 1), survey.count(low..low + BAND));
    let mut bands = vec![
        (format!("below {}", -2 * BAND), survey.count(..-2 * BAND)),
        band(-2 * BAND),
        band(-BAND),
        ("0".into(), survey.count(0..=0)),
    ];
    bands.extend((0..BANDS).map(|index| band(index * BAND + 1)));
    bands.push((format!("above {}", BANDS * BAND), survey.count(BANDS * BAND + 1..)));
    bands
}
