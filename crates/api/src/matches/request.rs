//! Opening a match from its link, and doing one thing in it.

use parlour_abstrac::Deals;
use parlour_game::Level;
use parlour_game::matches::{Action, Match, Occupant, Single, Turn, Turns, UNTIMED};
use parlour_words::{Message, msg};
use serde::Deserialize;

use super::boards::OnPage;
use super::help::HelpWanted;
use super::laid_out::LaidOut;
use super::link::{GameName, Link, Settings, whole_number};
use super::view::{MatchView, acting_seat, names};
use crate::answering::{Question, Result};
use crate::turns::Context;
use crate::turns::replay::{check_length, computer_for, replay};

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MatchRequest"))]
pub(crate) struct Request {
    game: GameName,
    from: Origin,
    #[cfg_attr(feature = "typescript", ts(optional))]
    act: Option<Act>,
    #[cfg_attr(feature = "typescript", ts(optional))]
    want: Option<HelpWanted>,
}

/// Where the match comes from. The `seed` is that of a new one.
#[derive(Deserialize)]
#[serde(untagged)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MatchOrigin"))]
enum Origin {
    /// A match from its link. A link that cannot be opened gives a new match, with the `fault`.
    Link { link: String, seed: u64 },
    /// A new match. Settings that are left out are as usual. A set-up that will not do is refused.
    New { settings: Settings, seed: u64 },
}

#[derive(Deserialize)]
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

impl Question<Context<'_>> for Request {
    type Reply = MatchView;

    fn answer(self, context: &Context<'_>) -> Result<MatchView> {
        match self.game {
            GameName::Nim => self.play::<Single<LaidOut>>(context),
            GameName::Tactix => self.play::<Single<parlour_tactix::Position>>(context),
            GameName::Abstrac => self.play::<Deals>(context),
        }
    }
}

impl Request {
    fn play<S: OnPage>(&self, context: &Context<'_>) -> Result<MatchView> {
        let (mut opened, fault) = self.open::<S>(context)?;
        let is_unproven = self.act.as_ref().map_or(Ok(false), |act| opened.act(act))?;
        let Opened { played, settings, .. } = opened;
        let mut view = MatchView::of(self.game, settings, &played);
        view.fault = fault;
        view.is_unproven = is_unproven;
        if let Some(want) = &self.want {
            view.help = Some(want.give(played.referee(), &names(played.seats()))?);
        }
        Ok(view)
    }

    /// The match, and what was wrong with its link.
    fn open<S: OnPage>(&self, context: &Context<'_>) -> Result<(Opened<S>, Option<Message>)> {
        let new = |settings: &Settings, seed: u64| {
            Opened::at_start(&Link::new(self.game.usual_settings(seed), settings), context)
        };
        let (query, seed) = match &self.from {
            Origin::New { settings, seed } => return Ok((new(settings, *seed)?, None)),
            Origin::Link { link, seed } => (link, *seed),
        };
        let read = || -> Result<(Opened<S>, Link)> {
            let link = Link::read(self.game, query)?;
            Ok((Opened::at_start(&link, context)?, link))
        };
        match read() {
            Ok((mut opened, link)) => {
                let refusal = replay(&mut opened.played, &link.past, &link.moves).err();
                Ok((
                    opened,
                    refusal.map(|refusal| msg!(link_damaged, fault = refusal.into_message())),
                ))
            }
            Err(refusal) => {
                let fault = msg!(link_refused, fault = refusal.into_message());
                Ok((new(&Settings::new(), seed)?, Some(fault)))
            }
        }
    }
}

struct Opened<S: OnPage> {
    played: Match<Turns<S>>,
    settings: Settings,
    /// The computer's level, where it plays.
    level: Level,
    seed: u64,
}

impl<S: OnPage> Opened<S> {
    fn at_start(link: &Link, context: &Context<'_>) -> Result<Self> {
        let (opponent, level) = match link.text("level") {
            "two" => (Occupant::Person, Level::Perfect),
            name => (Occupant::Computer, name.parse()?),
        };
        let seed = whole_number(link.text("seed"))?;
        let played = Match::against(opponent, S::set_up(link, context)?);
        Ok(Self { played, settings: link.settings.clone(), level, seed })
    }

    /// Does one thing in the match, and says whether the computer made a move that should be the
    /// best and is not proven to be.
    fn act(&mut self, act: &Act) -> Result<bool> {
        let (turns, seat) = (self.played.referee(), acting_seat(&self.played));
        let mut is_unproven = false;
        match act {
            Act::Play { text } => {
                let turn = turns.read(text)?;
                self.played.apply(seat, Action::Play(turn), UNTIMED)?;
            }
            Act::NextRound => self.played.apply(seat, Action::Play(Turn::NextRound), UNTIMED)?,
            Act::Undo => self.played.apply(seat, Action::Undo, UNTIMED)?,
            Act::Computer => {
                let mut computer = computer_for(turns.round(), self.level, self.seed);
                let choice = self.played.play_computer(&mut computer)?;
                is_unproven = self.level == Level::Perfect && choice.score.is_none();
            }
        }
        let turns = self.played.referee();
        check_length(turns.rounds().count() - 1, turns.round().session().moves().len())?;
        Ok(is_unproven)
    }
}
