//! The options that say how a list or a deck's file is to be read.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use parlour_lists::{Encoding, Reading, Separator};

use crate::cli::choice;

#[derive(Args)]
#[command(next_help_heading = "Reading a list (each is worked out unless it is given)", about = None, long_about = None)]
pub(super) struct ReadingOptions {
    /// What stands between the cells of a line
    #[arg(long, ignore_case = true, value_parser = choice::<Separator>())]
    separator: Option<Separator>,
    /// Whether the first row holds headings
    #[arg(long, value_parser = PossibleValuesParser::new(["yes", "no"]).map(|word| word == "yes"))]
    header: Option<bool>,
    /// The text's encoding, such as windows-1252
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
    /// The first column to use, counted from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    column: Option<u16>,
    /// The sheet of a workbook, counted from 1
    #[arg(long, value_name = "N")]
    sheet: Option<usize>,
}

impl ReadingOptions {
    pub(super) fn reading(&self) -> Reading {
        let mut reading = Reading::default();
        reading.separator = self.separator;
        reading.header = self.header;
        reading.encoding = self.encoding;
        reading.column = self.column.map(usize::from);
        reading.sheet = self.sheet;
        reading
    }
}
