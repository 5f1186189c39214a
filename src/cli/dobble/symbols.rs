//! `parlour dobble symbols`.

use clap::Args;
use parlour_press::names_in;
use parlour_symbols::{Named, Theme};
use parlour_words::{Setting, msg, quoted};
use serde_json::json;

use crate::console::{self, Console};
use crate::language;
use crate::options::Common;
use crate::refusal::{Place, Result};
use crate::status::Status;

/// Search the library of symbols, or list its themes
#[derive(Args)]
#[command(after_help = "\
Examples:
  parlour dobble symbols dog
  parlour dobble symbols les fraises --words-in fr
  parlour dobble symbols --theme farm --words-in de
  parlour dobble symbols --themes")]
pub(crate) struct Symbols {
    /// What to look for, in any case, and with or without its article [default: every symbol]
    #[arg(value_name = "WORD")]
    words: Vec<String>,
    /// Only the symbols of this theme
    #[arg(long, value_name = "NAME")]
    theme: Option<String>,
    /// List the themes
    #[arg(long, conflicts_with_all = ["words", "theme"])]
    themes: bool,
    /// The language of the word and of the names [default: that of --lang]
    #[arg(long, value_name = "CODE")]
    words_in: Option<String>,
}

impl Symbols {
    pub(super) fn run(self, common: &Common, out: &mut Console) -> Result<Status> {
        if self.themes {
            return list_themes(common, out);
        }
        let names = names_in(self.words_in.as_deref().unwrap_or(language::current().code()))
            .at("--words-in")?;
        let theme: Option<Theme> =
            self.theme.as_deref().map(str::parse).transpose().at("--theme")?;
        let mut symbols: Vec<&Named> = match theme {
            Some(theme) => {
                theme.symbols().into_iter().filter_map(|emoji| names.symbol(emoji)).collect()
            }
            None => names.all().collect(),
        };
        if !self.words.is_empty() {
            let word = self.words.join(" ");
            symbols =
                names.search(&word).into_iter().filter(|found| symbols.contains(found)).collect();
            if symbols.is_empty() || self.words_in.is_none() && names.picture_for(&word).is_none() {
                console::note(msg!(symbols_none, word = quoted(&word)));
                if self.words_in.is_none() {
                    console::note(msg!(way_words_in, setting = Setting::WordsIn));
                }
            }
        }
        if common.json {
            out.json(&json!({ "symbols": symbols }))?;
            return Ok(Status::Done);
        }
        for Named { emoji, name, .. } in symbols {
            out.line(msg!(symbols_line, emoji, name))?;
        }
        Ok(Status::Done)
    }
}

fn list_themes(common: &Common, out: &mut Console) -> Result<Status> {
    if common.json {
        out.json(&json!({ "themes": Vec::from_iter(Theme::all().map(Theme::name)) }))?;
        return Ok(Status::Done);
    }
    for theme in Theme::all() {
        out.line(msg!(
            symbols_theme,
            name = theme.name(),
            title = theme.title(),
            count = theme.symbols().len()
        ))?;
    }
    Ok(Status::Done)
}
