//! The requests of "Your own game", each of which has the whole rule file.

mod draft;
mod link;
mod playing;
mod table;

use std::sync::Mutex;

use draft::Draft;
use parlour_game::SharedWatch;
use parlour_rules::{Limits, Rules, Setup};
use parlour_words::Message;
use serde::{Deserialize, Serialize};

use crate::answering::locked;

/// A page waits less long than a terminal does, and a browser has less memory to give.
const LIMITS: Limits = Limits { steps: 1_000_000_000, memory: 512 << 20 };
/// The longest answer to an expression, in bytes.
const LONGEST_ANSWER: usize = 20_000;

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "RuleRequest"))]
pub(crate) enum Request {
    Open {
        link: String,
    },
    Table {
        draft: Draft,
    },
    Eval {
        draft: Draft,
        expression: String,
    },
    /// The computer makes its move too, if it is then to move.
    Play {
        draft: Draft,
        act: playing::Act,
        seed: u32,
    },
}

/// Each request gives the part that it asks for.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "RuleReply"))]
pub(crate) struct Reply {
    draft: Draft,
    /// The query of an address that holds the draft.
    link: String,
    table: Option<table::Table>,
    value: Option<String>,
    play: Option<playing::View>,
}

/// The file that was run last, with all that has been worked out about it.
#[derive(Debug, Default)]
pub(crate) struct LastRules(Mutex<Option<(String, Rules)>>);

impl LastRules {
    fn of(&self, text: &str, watch: &SharedWatch) -> Result<Rules, Message> {
        if let Some((_, rules)) = locked(&self.0).as_ref().filter(|(known, _)| known == text) {
            return Ok(rules.watched_by(watch.clone()));
        }
        self.forget();
        let rules = Rules::load(
            "",
            text,
            Setup { limits: LIMITS, watch: watch.clone(), ..Setup::default() },
        )?;
        *locked(&self.0) = Some((text.into(), rules.clone()));
        Ok(rules)
    }

    fn forget(&self) {
        *locked(&self.0) = None;
    }
}

impl Reply {
    fn of(draft: Draft) -> Self {
        Self { link: link::write(&draft), draft, table: None, value: None, play: None }
    }
}

impl Request {
    pub(crate) fn answer(self, last: &LastRules, watch: &SharedWatch) -> Result<Reply, Message> {
        let reply = self.work_out(last, watch);
        let fault = reply.as_ref().map_or_else(Some, |reply| reply.table.as_ref()?.fault.as_ref());
        // Tables that fill the memory would leave none for the next question.
        if fault.is_some_and(|fault| fault.code() == "rule_too_much_memory") {
            last.forget();
        }
        reply
    }

    fn work_out(self, last: &LastRules, watch: &SharedWatch) -> Result<Reply, Message> {
        Ok(match self {
            Self::Open { link } => Reply::of(link::read(&link)?),
            Self::Table { draft } => {
                let table = table::of(&last.of(&draft.text, watch)?, &draft)?;
                Reply { table: Some(table), ..Reply::of(draft) }
            }
            Self::Eval { draft, expression } => {
                let mut value = last.of(&draft.text, watch)?.eval(&expression)?.to_string();
                if value.len() > LONGEST_ANSWER {
                    value.replace_range(value.floor_char_boundary(LONGEST_ANSWER).., "…");
                }
                Reply { value: Some(value), ..Reply::of(draft) }
            }
            Self::Play { mut draft, act, seed } => {
                let view =
                    playing::act(&last.of(&draft.text, watch)?, &mut draft, &act, seed.into())?;
                Reply { play: Some(view), ..Reply::of(draft) }
            }
        })
    }
}
