//! The play loop that every turn-based game shares.

mod players;
mod review;

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use parlour_game::words::printable;
use parlour_game::{Computer, Game, IllegalMove, Level, Review, Session};
pub(crate) use players::{Ending, PlayOptions, Player};
pub(crate) use review::Played;
use serde::Serialize;

use crate::console::{Console, FAINT, STRONG};
use crate::input::{Lines, is_quit};
use crate::options::Common;
use crate::status::Status;

const COMMANDS: &str = "At any turn you can also type hint, why, undo or quit.";

/// How a game looks on a terminal.
pub(crate) trait Board: Game {
    /// The position, where `players` are the one to move and the other.
    fn show(&self, players: [Player; 2], out: &mut Console) -> io::Result<()>;

    /// What to type, in a few words.
    fn move_format(&self) -> String;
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

    pub(crate) fn introduce(&mut self, title: &str, rules: &str) -> io::Result<()> {
        writeln!(self.out, "{}", self.out.paint(STRONG, title))?;
        self.out.paragraph(&format!("{rules} {COMMANDS}"))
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
                Err(error) => self.refuse(error)?,
                Ok(_) if is_quit(answer) => return Ok(None),
                Ok(_) if answer.is_empty() => {}
                Ok(_) => return Ok(Some(answer.into())),
            }
        }
    }

    pub(crate) fn refuse(&mut self, reason: impl std::fmt::Display) -> io::Result<()> {
        self.out.paragraph(&format!("Try again: {reason}."))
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
        write!(self.out, "See where the game was won and lost? (y or n) ")?;
        self.out.flush()?;
        if self
            .input
            .next()?
            .is_some_and(|line| line.is_ok_and(|line| line.trim_start().starts_with(['y', 'Y'])))
        {
            self.out.explanation(&Review::of(session).explain(players.map(Player::name)))?;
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
        let choice = self
            .computer
            .choose(session.position())
            .ok_or_else(|| IllegalMove::new("no move is left"))?;
        let doubt = if self.level == Level::Perfect && choice.score.is_none() {
            " (not proven)"
        } else {
            ""
        };
        let play = self.out.paint(STRONG, session.position().describe(&choice.play));
        writeln!(self.out, "{} move: {play}{doubt}.", Player::Computer.possessive())?;
        Ok(session.play(choice.play)?)
    }

    /// Asks until the position changes. False if the player leaves.
    fn human_turn<G: Board>(
        &mut self,
        session: &mut Session<G>,
        [player, opponent]: [Player; 2],
    ) -> Result<bool> {
        let format = self.out.paint(FAINT, format!("({})", session.position().move_format()));
        let prompt = format!("{} move {format}:", player.possessive());
        while let Some(line) = self.ask(&prompt)? {
            let position = session.position();
            match line.to_ascii_lowercase().as_str() {
                "hint" => self.hint(position)?,
                "why" => {
                    self.out.explanation(&position.explain())?;
                    writeln!(self.out)?;
                }
                "help" | "?" => writeln!(self.out, "Type {}. {COMMANDS}", position.move_format())?,
                "undo" => {
                    // Against the computer, its reply is taken back too.
                    let count = if opponent == Player::Computer { 2 } else { 1 };
                    if session.moves().len() >= count {
                        (0..count).for_each(|_| drop(session.undo()));
                        writeln!(self.out, "Taken back.")?;
                        return Ok(true);
                    }
                    writeln!(self.out, "There is no move to take back.")?;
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
        let prospect = advice.prospect::<G>();
        self.out.paragraph(&format!(
            "Hint: type {} to {}. {prospect}",
            advice.play,
            position.describe(&advice.play)
        ))
    }

    /// Writes the result as the last line of standard output.
    pub(crate) fn finish(mut self, ending: Ending) -> Result<Status> {
        #[derive(Serialize)]
        struct Record {
            result: String,
            games: Vec<Vec<String>>,
        }
        let result = ending.to_string();
        writeln!(self.out, "{}", self.out.paint(STRONG, &result))?;
        self.out.flush()?;
        if self.json {
            let mut out = Console::stdout();
            out.json(&Record { result, games: self.games })?;
            out.flush()?;
        }
        Ok(Status::Done)
    }
}
