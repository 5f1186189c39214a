//! `parlour dobble play`: the Well, against the computer.

use std::io::Write;
use std::time::{Duration, Instant};

use clap::Args;
use parlour_dobble::games::{Game, PAUSE, Pace, Pick, Time, Variant, Verdict};
use parlour_dobble::{Request, Symbol};
use parlour_game::matches::{Action, Match};
use parlour_lists::same_word_key;
use parlour_press::builtin;
use parlour_words::msg;
use serde::Serialize;

use crate::console::{Console, FAINT, RED, STRONG};
use crate::keys::{Keys, Typed};
use crate::language::{say, words};
use crate::options::{Common, choice};
use crate::play::{Ending, Player};
use crate::refusal::Result;
use crate::status::Status;

const YOU: usize = 0;
/// How many symbols are shown on a line. Four of the longest names fit in 80 columns.
const PER_ROW: usize = 4;

/// Race the computer at the Well: press the number of the symbol that is on both cards
#[derive(Args)]
#[command(after_help = "\
Examples:
  parlour dobble play
  parlour dobble play --level child --per-card 4
  parlour dobble play --level hard --opponents 3 --cards 25")]
pub(crate) struct Play {
    /// How fast the computer is
    #[arg(long, default_value_t, ignore_case = true, value_parser = choice(Pace::ALL))]
    level: Pace,
    /// Symbols on each card, from 3 to 9
    #[arg(long, value_name = "K", default_value_t = 8, value_parser = clap::value_parser!(u8).range(3..=9))]
    per_card: u8,
    /// Play with only this many cards, for a shorter game
    #[arg(long, value_name = "N")]
    cards: Option<usize>,
    /// How many computers play, from 1 to 7
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=7))]
    opponents: u8,
}

impl Play {
    pub(super) fn run(self, common: &Common, out: &mut Console) -> Result<Status> {
        let deck = Request::default()
            .per_card(usize::from(self.per_card))
            .cards(self.cards)
            .design()?
            .into_deck();
        let players: Vec<_> =
            (0..=self.opponents).map(|player| (player > 0).then_some(self.level)).collect();
        let game = Game::new(deck, Variant::Well, &players, common.seed())?;
        let screen = if common.json { Console::stderr() } else { Console::stdout() };
        let symbols = builtin::all().map(|entry| (entry.emoji, words(&entry.message()))).collect();
        let mut well = Well { played: game.into_match(), symbols, screen, told: 0 };
        let ending = well.play()?;
        ending.announce(&mut well.screen)?;
        if common.json {
            #[derive(Serialize)]
            struct Record {
                result: String,
                cards_left: Vec<usize>,
            }
            let cards_left =
                (0..players.len()).map(|player| well.game().piles().count(player)).collect();
            out.json(&Record { result: ending.to_string(), cards_left })?;
        }
        Ok(Status::Done)
    }
}

struct Well {
    played: Match<Game>,
    /// Each symbol's emoji and its name.
    symbols: Vec<(&'static str, String)>,
    screen: Console,
    /// How much of the game's log has been shown.
    told: usize,
}

impl Well {
    fn play(&mut self) -> Result<Ending> {
        let mut keys = Keys::new();
        writeln!(self.screen, "{}", self.screen.paint(STRONG, say!(well_title)))?;
        self.screen.paragraph(&say!(well_intro))?;
        if keys.is_terminal() {
            self.screen.line(msg!(well_start))?;
            self.screen.flush()?;
            if keys.next(Duration::from_secs(86_400))? == Typed::End {
                return Ok(Ending::Unfinished);
            }
        }
        let start = Instant::now();
        let now = || start.elapsed().as_millis() as Time;
        self.show_cards()?;
        while self.game().winners().is_empty() {
            self.screen.flush()?;
            let wait = self.game().next_computer_call().unwrap_or(0).saturating_sub(now());
            // A number means the card that was on show, even if the middle has just changed.
            match keys.next(Duration::from_millis(wait))? {
                Typed::End => return Ok(Ending::Unfinished),
                Typed::Nothing => self.played.advance(now()),
                Typed::Text(text) => match self.meant_by(&text) {
                    Some(symbol) => self.call(symbol, now())?,
                    None => {
                        self.screen.line(msg!(well_press, last = self.game().deck().per_card()))?
                    }
                },
            }
            self.tell_calls()?;
        }
        Ok(Ending::Won(if self.game().winners() == [YOU] { Player::You } else { Player::Computer }))
    }

    fn game(&self) -> &Game {
        self.played.referee()
    }

    fn call(&mut self, symbol: usize, now: Time) -> Result<()> {
        if now < self.game().paused_until(YOU) {
            writeln!(self.screen, "{}", self.screen.paint(FAINT, say!(well_not_yet)))?;
        }
        Ok(self.played.apply(YOU, Action::Play(Pick::new(symbol)), now)?)
    }

    /// A card's symbols, in an order of its own, so that a place gives nothing away.
    fn laid_out(&self, card: usize) -> Vec<usize> {
        let mut symbols: Vec<usize> =
            self.game().deck().cards()[card].iter().copied().map(Symbol::index).collect();
        let scrambled = |number: u64| (number ^ number >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        symbols.sort_by_key(|&symbol| scrambled(scrambled((card * 1009 + symbol + 1) as u64)));
        symbols
    }

    /// The symbol of your card that has this number or name.
    fn meant_by(&self, text: &str) -> Option<usize> {
        let own = self.laid_out(*self.game().piles().hands[YOU].last()?);
        let numbered = text.parse().ok().and_then(|number: usize| own.get(number.checked_sub(1)?));
        numbered
            .or_else(|| {
                own.iter()
                    .find(|&&symbol| same_word_key(&self.symbols[symbol].1) == same_word_key(text))
            })
            .copied()
    }

    fn show_cards(&mut self) -> Result<()> {
        let piles = self.played.referee().piles();
        let (Some(&middle), Some(&own)) = (piles.middle.last(), piles.hands[YOU].last()) else {
            return Ok(());
        };
        let nearest = (1..piles.hands.len()).map(|player| piles.count(player)).min().unwrap_or(0);
        let yours = say!(well_your_card, cards = piles.count(YOU), others = nearest);
        for (title, card) in [(say!(the_middle), middle), (yours, own)] {
            writeln!(self.screen, "\n{}", self.screen.paint(FAINT, title))?;
            let cell = |(number, symbol): (usize, usize)| {
                let key = if card == own { self.screen.paint(STRONG, number) } else { " ".into() };
                let (emoji, name) = &self.symbols[symbol];
                format!(" {key} {emoji} {name:12}")
            };
            let cells: Vec<String> = (1..).zip(self.laid_out(card)).map(cell).collect();
            cells
                .chunks(PER_ROW)
                .try_for_each(|row| writeln!(self.screen, "{}", row.concat().trim_end()))?;
        }
        Ok(())
    }

    fn tell_calls(&mut self) -> Result<()> {
        let log = self.played.referee().log();
        let untold = &log[self.told..];
        self.told = log.len();
        for (call, verdict) in untold {
            let name = &self.symbols[call.symbol].1;
            let line = match (call.player, verdict) {
                (YOU, Verdict::Right) => format!("\n{}", say!(well_right, name)),
                (YOU, Verdict::Wrong) => {
                    self.screen.paint(RED, say!(well_wrong, name, seconds = PAUSE / 1000))
                }
                (YOU, _) => say!(well_late),
                (_, Verdict::Right) => format!("\n{}", say!(well_computer_right, name)),
                _ => self.screen.paint(FAINT, say!(well_computer_wrong, name)),
            };
            writeln!(self.screen, "{line}")?;
        }
        if untold.iter().any(|(_, verdict)| *verdict == Verdict::Right)
            && self.game().winners().is_empty()
        {
            self.show_cards()?;
        }
        Ok(())
    }
}
