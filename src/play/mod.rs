//! The play loop that every turn-based game shares.

mod players;
mod review;

use std::io::{self, IsTerminal, Write};

use parlour_game::{Computer, Game, Level, Review, Session};
use parlour_words::{Message, msg, printable, sentences};
pub(crate) use players::{Ending, PlayOptions, Player};
pub(crate) use review::Played;
use serde::Serialize;

use crate::console::{Console, FAINT, STRONG};
use crate::input::{Lines, is_quit};
use crate::language::{say, words};
use crate::options::Common;
use crate::refusal::Result;
use crate::status::Status;

/// The command that was typed in the user's language, or else just what was typed.
fn in_english(typed: &str) -> &str {
    let is_meant = |&command: &&'static str| {
        say!(play_command, command).to_lowercase() == typed.to_lowercase()
    };
    ["hint", "why", "undo", "help", "quit"].into_iter().find(is_meant).unwrap_or(typed)
}

/// How a game looks on a terminal.
pub(crate) trait Board: Game {
    /// The position, where `players` are the one to move and the other.
    fn show(&self, players: [Player; 2], out: &mut Console) -> io::Result<()>;

    /// What to type, in a few words.
    fn move_format(&self) -> Message;
}

/// The players' side of the table: what they type and what they see, over one game or many.
pub(crate) struct Table {
    pub(crate) out: Console,
    input: Lines,
    computer: Computer,
    level: Level,
    json: bool,
    /// The moves of each game so far.
    games: Vec<Vec<String>>,
}

impl Table {
    pub(crate) fn new(options: &PlayOptions, common: &Common) -> Self {
        let seed = if options.level == Level::Perfect { 0 } else { common.seed() };
        Self {
            // With `--json`, standard output is for the one object alone.
            out: if common.json { Console::stderr() } else { Console::stdout() },
            input: Lines::stdin(),
            computer: Computer::new(options.level, seed),
            level: options.level,
            json: common.json,
            games: Vec::new(),
        }
    }

    pub(crate) fn introduce(&mut self, title: &str, rules: Message) -> io::Result<()> {
        writeln!(self.out, "{}", self.out.paint(STRONG, title))?;
        self.out.paragraph(&words(&sentences([rules, msg!(play_commands)])))
    }

    /// The next line that is not empty, or `None` after `quit` or the end of the input.
    pub(crate) fn ask(&mut self, prompt: &str) -> Result<Option<String>> {
        loop {
            write!(self.out, "{prompt} ")?;
            self.out.flush()?;
            let Some(line) = self.input.next()? else {
                writeln!(self.out)?;
                return Ok(None);
            };
            let answer = line.as_deref().unwrap_or_default().trim();
            // A terminal shows what was typed. Do the same for a pipe, so that the record reads alike.
            if !io::stdin().is_terminal() {
                writeln!(self.out, "{}", printable(&answer.chars().take(200).collect::<String>()))?;
            } else if !self.json && !io::stdout().is_terminal() {
                writeln!(self.out)?;
            }
            match &line {
                &Err(error) => self.refuse(error)?,
                Ok(_) if is_quit(in_english(answer)) => return Ok(None),
                Ok(_) if answer.is_empty() => {}
                Ok(_) => return Ok(Some(answer.into())),
            }
        }
    }

    pub(crate) fn refuse(&mut self, reason: impl Into<Message>) -> io::Result<()> {
        self.out.paragraph(&say!(play_try_again, reason = reason.into()))
    }

    /// Plays from `start` until the game ends or is left. `players` are by seat.
    pub(crate) fn play<G: Board>(&mut self, start: G, players: [Player; 2]) -> Result<Session<G>> {
        let mut session = Session::new(start);
        loop {
            let seat = session.to_move();
            let turn = [players[seat.index()], players[seat.other().index()]];
            let is_computer = turn[0] == Player::Computer;
            if !is_computer || session.is_over() || session.moves().len() == 0 {
                writeln!(self.out)?;
                session.position().show(turn, &mut self.out)?;
                writeln!(self.out)?;
            }
            if session.is_over() {
                break;
            } else if is_computer {
                self.computer_turn(&mut session)?;
            } else if !self.human_turn(&mut session, turn)? {
                break;
            }
        }
        self.games.push(session.moves().map(ToString::to_string).collect());
        if session.is_over() && session.moves().len() > 0 && io::stdin().is_terminal() {
            self.offer_review(&session, players)?;
        }
        Ok(session)
    }

    fn offer_review<G: Board>(&mut self, session: &Session<G>, players: [Player; 2]) -> Result<()> {
        write!(self.out, "{} ", say!(play_offer_review))?;
        self.out.flush()?;
        let answer = self.input.next()?.and_then(Result::ok).unwrap_or_default();
        let answer = answer.trim_start().to_lowercase();
        if answer.starts_with('y') || answer.starts_with(&say!(play_yes)) {
            self.out.explanation(&Review::of(session).explain_for(&players.map(Player::name)))?;
        }
        Ok(writeln!(self.out)?)
    }

    /// Plays one game and announces how it ended.
    pub(crate) fn play_out<G: Board>(mut self, start: G, players: [Player; 2]) -> Result<Status> {
        let session = self.play(start, players)?;
        let ending = if session.is_over() {
            Ending::of(session.winner(), players)
        } else {
            Ending::Unfinished
        };
        self.finish(ending)
    }

    fn computer_turn<G: Board>(&mut self, session: &mut Session<G>) -> Result<()> {
        self.out.flush()?;
        let choice = self.computer.choose(session.position()).ok_or_else(|| msg!(game_over))?;
        let is_unproven = self.level == Level::Perfect && choice.score.is_none();
        let described =
            self.out.paint(STRONG, words(&session.position().move_message(&choice.play)));
        writeln!(self.out, "{}", say!(play_computer_move, described, is_unproven))?;
        Ok(session.play(choice.play)?)
    }

    /// Asks until the position changes. False if the player leaves.
    fn human_turn<G: Board>(
        &mut self,
        session: &mut Session<G>,
        [player, opponent]: [Player; 2],
    ) -> Result<bool> {
        let format = self.out.paint(FAINT, words(&session.position().move_format()));
        let (who, number) = player.who();
        let prompt = say!(play_prompt, who, number, format);
        while let Some(line) = self.ask(&prompt)? {
            let position = session.position();
            match in_english(&line).to_ascii_lowercase().as_str() {
                "hint" => self.hint(position)?,
                "why" => {
                    self.out.explanation(&position.explain())?;
                    writeln!(self.out)?;
                }
                "help" | "?" => {
                    let help =
                        [msg!(play_help, format = position.move_format()), msg!(play_commands)];
                    self.out.line(sentences(help))?;
                }
                "undo" => {
                    // Against the computer, its reply is taken back too.
                    let count = if opponent == Player::Computer { 2 } else { 1 };
                    if session.moves().len() >= count {
                        (0..count).for_each(|_| drop(session.undo()));
                        self.out.line(msg!(play_taken_back))?;
                        return Ok(true);
                    }
                    self.out.line(msg!(play_nothing_to_undo))?;
                }
                _ => match session.play_text(&line) {
                    Ok(()) => return Ok(true),
                    Err(reason) => self.refuse(reason)?,
                },
            }
        }
        Ok(false)
    }

    fn hint<G: Board>(&mut self, position: &G) -> io::Result<()> {
        let Some(advice) = position.advise() else { return Ok(()) };
        self.out.paragraph(&say!(
            play_hint,
            typed = advice.play.to_string(),
            described = position.move_message(&advice.play),
            prospect = advice.prospect_message::<G>()
        ))
    }

    /// Writes the result as the last line of standard output.
    pub(crate) fn finish(mut self, ending: Ending) -> Result<Status> {
        #[derive(Serialize)]
        struct Record {
            result: String,
            games: Vec<Vec<String>>,
        }
        ending.announce(&mut self.out)?;
        if self.json {
            let mut out = Console::stdout();
            out.json(&Record { result: ending.to_string(), games: self.games })?;
            out.flush()?;
        }
        Ok(Status::Done)
    }
}
