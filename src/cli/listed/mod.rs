//! The commands that a game gets by being listed: `play`, `solve`, `review` and `puzzles`.

mod solve;
mod start;

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command, FromArgMatches, Subcommand};
use parlour_game::table::{CommandHelp, TableGame};
use parlour_game::{Effort, SharedWatch};
use parlour_play::{EachGame, for_each_game};
use parlour_words::{msg, sentences};

use super::puzzles::Puzzles;
use crate::console::Console;
use crate::language::words;
use crate::options::Common;
use crate::play::{PlayOptions, Played, Sitting};
use crate::refusal::Result;
use crate::status::Status;
use start::{Flags, MISERE, has_misere};

/// The name of the argument that each verb has its position in.
const POSITION: &str = "position";

/// A verb of one of the listed games.
pub(crate) struct Listed {
    game: String,
    verb: Verb,
    flags: Flags,
}

#[derive(Subcommand)]
enum Verb {
    /// Play against the computer or a friend
    Play {
        position: Vec<String>,
        #[command(flatten)]
        options: PlayOptions,
    },
    Solve(solve::Solve),
    /// See where a game was won and lost
    Review {
        position: Vec<String>,
        #[command(flatten)]
        played: Played,
    },
    /// Set won positions in which to find the winning move, as a list or a worksheet
    Puzzles(Puzzles),
}

impl Verb {
    fn run<G: TableGame>(
        self,
        help: CommandHelp,
        flags: Flags,
        common: &Common,
        out: &mut Console,
    ) -> Result<Status> {
        let game = G::default();
        let start_at = |words: Vec<String>| {
            flags.start_at(&game, &words.join(" "), Effort::Brief, &SharedWatch::default())
        };
        match self {
            Self::Play { position, options } => {
                let start = start_at(position)?;
                let goal = has_misere::<G>().then(|| msg!(last_move, loses = flags.is_misere));
                let mut sitting = Sitting::new(&options, common);
                sitting.introduce(
                    &words(&G::title()),
                    sentences([(help.rules)()].into_iter().chain(goal)),
                )?;
                sitting.play_out(start)
            }
            Self::Solve(solve) => solve.run(&game, flags, common, out),
            Self::Review { position, played } => played.review(start_at(position)?, common, out),
            Self::Puzzles(puzzles) => {
                puzzles.run::<G>(&G::puzzles(&flags.settings::<G>())?, common, out)
            }
        }
    }
}

impl Listed {
    pub(crate) fn run(self, common: &Common, out: &mut Console) -> Result<Status> {
        let mut running = Running { waiting: Some(self), common, out, result: Ok(Status::Done) };
        for_each_game(&mut running);
        running.result
    }
}

/// Runs a verb once its game is visited.
struct Running<'a> {
    waiting: Option<Listed>,
    common: &'a Common,
    out: &'a mut Console,
    result: Result<Status>,
}

impl EachGame for Running<'_> {
    fn visit<G: TableGame>(&mut self) {
        if let Some(help) = G::COMMANDS
            && let Some(listed) = self.waiting.take_if(|listed| listed.game == G::NAME)
        {
            self.result = listed.verb.run::<G>(help, listed.flags, self.common, self.out);
        }
    }
}

/// The command of each game that has help for one.
struct Commands(Vec<Command>);

impl Commands {
    fn all() -> Vec<Command> {
        let mut commands = Self(Vec::new());
        for_each_game(&mut commands);
        commands.0
    }
}

impl EachGame for Commands {
    fn visit<G: TableGame>(&mut self) {
        let usual = G::USUAL.iter().find(|(name, _)| *name == G::POSITION);
        let (Some(help), Some(&(_, usual))) = (G::COMMANDS, usual) else { return };
        let mut command = command(G::NAME, help, usual);
        if has_misere::<G>() {
            let flag = Arg::new(MISERE).long(MISERE).action(ArgAction::SetTrue);
            let flag = flag.help("Whoever makes the last move loses").help_heading(None::<&str>);
            command = command.mut_subcommands(|verb| verb.arg(flag.clone()));
        }
        self.0.push(command);
    }
}

/// A game's command, in which a verb that is given no position takes the `usual` one.
fn command(game: &'static str, help: CommandHelp, usual: &'static str) -> Command {
    let examples = |lines: &[&str]| {
        let lines = lines.iter().map(|line| format!("\n  parlour {game} {line}"));
        format!("Examples:{}", lines.collect::<String>())
    };
    let with_position = |verb: Command| {
        verb.mut_arg(POSITION, |position| {
            position.help(help.position).required(false).default_value(usual)
        })
    };
    let (position, moves) = help.example;
    let play = examples(&["play", &format!("play {position} --level easy --first computer")]);
    let solve = format!("solve {position} --explain");
    let review = examples(&[&format!("review {position} --played {moves}")]);
    let puzzles = ["puzzles --grade 1 --count 5", "puzzles --grade 3 --seed 7 -o worksheet.pdf"];
    Verb::augment_subcommands(Command::new(game))
        .about(help.about)
        .after_help(examples(&["play", &solve]))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .mut_subcommand("play", |verb| {
            with_position(verb).after_help(format!("{}\n\n{play}", help.moves))
        })
        .mut_subcommand("solve", |verb| {
            with_position(verb).after_help(examples(&[&solve, "solve --json"]))
        })
        .mut_subcommand("review", |verb| with_position(verb).after_help(review))
        .mut_subcommand("puzzles", |verb| verb.after_help(examples(&puzzles)))
}

impl Subcommand for Listed {
    fn augment_subcommands(program: Command) -> Command {
        program.subcommands(Commands::all())
    }

    fn augment_subcommands_for_update(program: Command) -> Command {
        Self::augment_subcommands(program)
    }

    fn has_subcommand(name: &str) -> bool {
        Commands::all().iter().any(|command| command.get_name() == name)
    }
}

impl FromArgMatches for Listed {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let missing = || clap::Error::new(ErrorKind::MissingSubcommand);
        let (game, matches) = matches.subcommand().ok_or_else(missing)?;
        let (_, of_verb) = matches.subcommand().ok_or_else(missing)?;
        let flags = Flags { is_misere: matches!(of_verb.try_get_one(MISERE), Ok(Some(true))) };
        Ok(Self { game: game.into(), verb: Verb::from_arg_matches(matches)?, flags })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
