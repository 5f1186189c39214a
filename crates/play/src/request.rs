//! Opening a match from its link, and doing one thing in it.

use parlour_game::table::SettingTexts;
use parlour_game::{Level, Seat, SharedWatch};
use parlour_words::{Message, at_most, msg};
use serde::Deserialize;

use crate::any_game::AnyGame;
use crate::games::{GameName, Games};
use crate::help::HelpWanted;
use crate::lineup::Lineup;
use crate::link::Link;
use crate::playing::{AnyMatch, TypedTurn};
use crate::view::MatchView;

const MOST_MOVES: usize = 2000;
const MOST_ROUNDS: usize = 200;

/// A match at one screen, with perhaps one thing to do in it and one to ask of it.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MatchRequest {
    game: GameName,
    from: Origin,
    #[cfg_attr(feature = "typescript", ts(optional))]
    act: Option<Act>,
    #[cfg_attr(feature = "typescript", ts(optional))]
    want: Option<HelpWanted>,
}

/// Where the match comes from. The `seed` is that of a new one.
#[derive(Debug, Deserialize)]
#[serde(untagged)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MatchOrigin"))]
enum Origin {
    /// A match from its link. A link that cannot be opened gives a new match, with the `fault`.
    Link { link: String, seed: u64 },
    /// A new match. Settings that are left out are as usual. A set-up that will not do is refused.
    New { settings: SettingTexts, seed: u64 },
}

#[derive(Debug, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MatchAct"))]
enum Act {
    Play {
        #[serde(rename = "move")]
        text: String,
    },
    Computer,
    Undo,
    NextRound,
}

impl MatchRequest {
    /// The match as it stands afterwards.
    pub fn answer(self, games: &Games, watch: &SharedWatch) -> Result<MatchView, Message> {
        let (mut opened, fault) = self.open(games.get(self.game), watch)?;
        let is_unproven = self.act.as_ref().map_or(Ok(false), |act| opened.act(act))?;
        let (played, names) = (&opened.played, opened.lineup.names());
        let mut view = played.view(Some(opened.acting_seat()), &names);
        view.may_undo = played.last_person().is_some_and(|seat| played.may_undo(seat));
        view.help = self.want.map(|wanted| played.help(&wanted, &names)).transpose()?;
        (view.fault, view.is_unproven) = (fault, is_unproven);

        let mut past = played.rounds();
        let moves = past.pop().unwrap_or_default();
        let link = Link { settings: opened.settings, past, moves };
        view.link = link.write(self.game);
        view.settings = link.settings;
        Ok(view)
    }

    /// The match, and what was wrong with its link.
    fn open(
        &self,
        game: &dyn AnyGame,
        watch: &SharedWatch,
    ) -> Result<(Opened, Option<Message>), Message> {
        let (query, seed) = match &self.from {
            Origin::New { settings, seed } => {
                let opened = Opened::new(game, game.usual(*seed).changed_by(settings), watch)?;
                if opened.played.is_round_over() {
                    return Err(msg!(match_no_move));
                }
                return Ok((opened, None));
            }
            Origin::Link { link, seed } => (link, *seed),
        };
        let read = Link::read(self.game, game.usual(0), query)
            .and_then(|link| Ok((Opened::new(game, link.settings.clone(), watch)?, link)));
        Ok(match read {
            Ok((mut opened, link)) => {
                let fault = opened.replay(&link).err();
                (opened, fault.map(|fault| msg!(link_damaged, fault)))
            }
            Err(fault) => {
                (Opened::new(game, game.usual(seed), watch)?, Some(msg!(link_refused, fault)))
            }
        })
    }
}

struct Opened {
    played: Box<dyn AnyMatch>,
    settings: SettingTexts,
    lineup: Lineup,
}

impl Opened {
    fn new(
        game: &dyn AnyGame,
        settings: SettingTexts,
        watch: &SharedWatch,
    ) -> Result<Self, Message> {
        let lineup = Lineup::read(&settings)?;
        Ok(Self { played: game.start(&settings, lineup, watch)?, settings, lineup })
    }

    /// Plays a link's moves. After a refusal, the match stands where that happened.
    fn replay(&mut self, link: &Link) -> Result<(), Message> {
        check_length(link.past.len(), link.moves.len())?;
        for (index, round) in link.past.iter().chain([&link.moves]).enumerate() {
            if index > 0 {
                self.played.replay(TypedTurn::NextRound)?;
            }
            round.iter().try_for_each(|text| self.played.replay(TypedTurn::Move(text)))?;
        }
        Ok(())
    }

    /// The seat that the screen acts for: that of the one person, or of whichever of two is to move.
    fn acting_seat(&self) -> Seat {
        if self.lineup.computer.is_some() { Seat::First } else { self.played.to_move() }
    }

    /// Does one thing in the match, and says whether the computer made a move that should be the
    /// best and is not proven to be.
    fn act(&mut self, act: &Act) -> Result<bool, Message> {
        let seat = self.acting_seat();
        let mut is_unproven = false;
        match act {
            Act::Play { text } => self.played.play(seat, TypedTurn::Move(text))?,
            Act::NextRound => self.played.play(seat, TypedTurn::NextRound)?,
            Act::Undo => self.played.undo(self.played.last_person().unwrap_or(seat))?,
            Act::Computer => {
                let level = self.lineup.computer.ok_or_else(|| msg!(match_not_your_turn))?;
                let is_proven = self.played.play_computer(level, self.lineup.seed)?;
                is_unproven = level == Level::Perfect && !is_proven;
            }
        }
        let mut rounds = self.played.rounds();
        let moves = rounds.pop().unwrap_or_default();
        check_length(rounds.len(), moves.len())?;
        Ok(is_unproven)
    }
}

/// Refuses a match that would take too long to play again.
fn check_length(earlier_rounds: usize, moves: usize) -> Result<(), Message> {
    at_most(earlier_rounds, MOST_ROUNDS, "deals")?;
    at_most(moves, MOST_MOVES, "moves")
}
