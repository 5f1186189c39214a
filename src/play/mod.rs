//! The play loop that every turn-based game shares.

mod players;
mod review;

use std::io::{self, IsTerminal, Write};

use parlour_game::matches::{Action, Match, Referee, Series, Single, Turns, UNTIMED};
use parlour_game::{BySeat, Computer, Game, Level, Pictured, Review, Seat, Session};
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

/// The command that a word stands for in the user's language, or else just what was typed.
fn command_meant(typed: &str) -> &str {
    let is_meant = |&command: &&'static str| {
        say!(play_command, command).to_lowercase() == typed.to_lowercase()
    };
    ["hint", "why", "undo", "help", "quit"].into_iter().find(is_meant).unwrap_or(typed)
}

/// One sitting at the terminal: what the players type and what they see, over one game or many.
pub(crate) struct Sitting {
    pub(crate) out: Console,
    input: Lines,
    computer: Computer,
    /// Who has each seat.
    pub(crate) players: BySeat<Player>,
    options: PlayOptions,
    json: bool,
    /// The moves of each game so far.
    games: Vec<Vec<String>>,
}

impl Sitting {
    pub(crate) fn new(options: &PlayOptions, common: &Common) -> Self {
        let seed = if options.level == Level::Perfect { 0 } else { common.seed() };
        Self {
            // With `--json`, standard output is for the one object alone.
            out: if common.json { Console::stderr() } else { Console::stdout() },
            input: Lines::stdin(),
            computer: Computer::new(options.level, seed),
            players: options.players(),
            options: *options,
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
                Ok(_) if is_quit(command_meant(answer)) => return Ok(None),
                Ok(_) if answer.is_empty() => {}
                Ok(_) => return Ok(Some(answer.into())),
            }
        }
    }

    pub(crate) fn refuse(&mut self, reason: impl Into<Message>) -> io::Result<()> {
        self.out.paragraph(&say!(play_try_again, reason = reason.into()))
    }

    /// A match of a series between the players of this sitting.
    pub(crate) fn seat<S: Series>(&self, series: S) -> Match<Turns<S>> {
        Match::against(self.options.opponent(), series)
    }

    /// Plays the present round until it ends or is left.
    pub(crate) fn play_round<S: Series<Game: Pictured>>(
        &mut self,
        played: &mut Match<Turns<S>>,
    ) -> Result<()> {
        loop {
            let session = played.referee().round();
            let seat = session.to_move();
            if !played.awaits_computer() || session.moves().len() == 0 {
                self.show(session)?;
            }
            if session.is_over() {
                break;
            } else if played.awaits_computer() {
                self.computer_turn(played)?;
            } else if !self.human_turn(played, seat)? {
                break;
            }
        }
        let session = played.referee().round();
        self.games.push(session.moves().map(ToString::to_string).collect());
        if session.is_over() && session.moves().len() > 0 && io::stdin().is_terminal() {
            self.offer_review(session)?;
        }
        Ok(())
    }

    /// Draws the position, with an empty line above and below it.
    fn show<G: Pictured>(&mut self, session: &Session<G>) -> io::Result<()> {
        let position = session.position();
        writeln!(self.out)?;
        self.out.part(&position.figure().into())?;
        let below = position.below_figure(session.to_move(), &self.players.map(Player::name));
        if !below.parts().is_empty() {
            self.out.explanation(&below)?;
        }
        writeln!(self.out)
    }

    fn offer_review<G: Pictured>(&mut self, session: &Session<G>) -> Result<()> {
        write!(self.out, "{} ", say!(play_offer_review))?;
        self.out.flush()?;
        let answer = self.input.next()?.and_then(Result::ok).unwrap_or_default();
        let answer = answer.trim_start().to_lowercase();
        if answer.starts_with('y') || answer.starts_with(&say!(play_yes)) {
            self.out.explanation(&Review::of(session).explain(&self.players.map(Player::name)))?;
        }
        Ok(writeln!(self.out)?)
    }

    /// Plays one game and announces how it ended.
    pub(crate) fn play_out<G: Pictured>(mut self, start: G) -> Result<Status> {
        let mut played = self.seat(Single::new(start, self.options.first()));
        self.play_round(&mut played)?;
        let ending = Ending::of(played.referee().winners(), self.players);
        self.finish(ending)
    }

    fn computer_turn<S: Series>(&mut self, played: &mut Match<Turns<S>>) -> Result<()> {
        self.out.flush()?;
        let before = played.referee().position().clone();
        let choice = played.play_computer(&mut self.computer)?;
        let is_unproven = self.options.level == Level::Perfect && choice.score.is_none();
        let described = self.out.paint(STRONG, words(&before.describe(&choice.play)));
        Ok(writeln!(self.out, "{}", say!(play_computer_move, described, is_unproven))?)
    }

    /// Asks for a move until the position changes. It gives false if the player leaves.
    fn human_turn<S: Series<Game: Pictured>>(
        &mut self,
        played: &mut Match<Turns<S>>,
        seat: Seat,
    ) -> Result<bool> {
        let format = self.out.paint(FAINT, words(&played.referee().position().move_format()));
        let (who, number) = self.players[seat].who();
        let prompt = say!(play_prompt, who, number, format);
        while let Some(line) = self.ask(&prompt)? {
            let position = played.referee().position();
            match command_meant(&line).to_ascii_lowercase().as_str() {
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
                "undo" => match played.undo_last(UNTIMED) {
                    Ok(()) => {
                        self.out.line(msg!(play_taken_back))?;
                        return Ok(true);
                    }
                    Err(reason) => self.out.line(reason.message())?,
                },
                _ => {
                    let turn = played.referee().read(&line);
                    match turn.and_then(|turn| played.apply(seat, Action::Play(turn), UNTIMED)) {
                        Ok(()) => return Ok(true),
                        Err(reason) => self.refuse(reason)?,
                    }
                }
            }
        }
        Ok(false)
    }

    fn hint<G: Pictured>(&mut self, position: &G) -> io::Result<()> {
        let Some(advice) = position.advise() else { return Ok(()) };
        self.out.paragraph(&say!(
            play_hint,
            typed = advice.play.to_string(),
            described = position.describe(&advice.play),
            prospect = advice.prospect::<G>()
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
