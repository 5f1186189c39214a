//! The options that the user typed, so that none of them is ignored in silence.

use clap::parser::ValueSource;
use clap::{ArgMatches, Command};
use parlour_words::{Message, all_of, msg};

/// The long flags of the command that is run, without their dashes.
#[derive(Default)]
pub(crate) struct Given(Vec<String>);

impl Given {
    pub(crate) fn of(command: &Command, matches: &ArgMatches) -> Self {
        if let Some((name, matches)) = matches.subcommand()
            && let Some(command) = command.find_subcommand(name)
        {
            return Self::of(command, matches);
        }
        let is_typed = |id: &str| matches.value_source(id) == Some(ValueSource::CommandLine);
        let typed = command.get_arguments().filter(|argument| is_typed(argument.get_id().as_str()));
        Self(typed.filter_map(|argument| argument.get_long().map(String::from)).collect())
    }

    /// The note that those of these flags that were given have no effect, for this reason.
    pub(crate) fn idle(&self, flags: &[&str], reason: Message) -> Option<Message> {
        self.note(|flag| flags.contains(&flag), reason)
    }

    /// The note that all flags but these have no effect, for this reason.
    pub(crate) fn idle_except(&self, flags: &[&str], reason: Message) -> Option<Message> {
        self.note(|flag| !flags.contains(&flag), reason)
    }

    fn note(&self, is_idle: impl Fn(&str) -> bool, reason: Message) -> Option<Message> {
        let idle = self.0.iter().filter(|flag| is_idle(flag));
        let flags: Vec<String> = idle.map(|flag| format!("--{flag}")).collect();
        let count = flags.len();
        (count > 0).then(|| msg!(options_idle, count, flags = all_of(flags), reason))
    }
}
