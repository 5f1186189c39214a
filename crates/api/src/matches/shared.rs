//! A match between two people on devices of their own, whichever game it is of.

use parlour_abstrac::Deals;
use parlour_game::SharedWatch;
use parlour_game::matches::{Action, Match, Occupant, Referee, Single, Turn, Turns, UNTIMED};
use parlour_words::{Value, msg};

use super::boards::OnPage;
use super::help::{Help, HelpWanted};
use super::laid_out::{self, LaidOut};
use super::link::{GameName, Link, Settings};
use super::view::MatchView;
use crate::answering::{Result, at_most, refuse};
use crate::turns::{Context, Solvers, heaps_in};

/// The most cells of a Tac Tix board in a room. A larger board would take seconds to review.
const MOST_CELLS: usize = 25;
const LONGEST_SETTING: usize = 200;

/// A match of any game with turns, between the people in seats 0 and 1.
pub(crate) trait SharedMatch: Send {
    fn play(&mut self, seat: usize, text: &str) -> Result<()>;

    fn begin_next_round(&mut self, seat: usize) -> Result<()>;

    /// Whether the present round has a move of this seat's.
    fn may_undo(&self, seat: usize) -> bool;

    /// Takes back a seat's last move, and the answer to it.
    fn undo(&mut self, seat: usize) -> Result<()>;

    fn may_go_on(&self) -> bool;

    fn is_over(&self) -> bool;

    /// The match as it is seen from a seat, or with `None` by an onlooker.
    fn view(&self, seat: Option<usize>, names: &[Value; 2]) -> MatchView;

    fn review(&self, names: &[Value; 2]) -> Result<Help>;
}

struct Shared<S: OnPage> {
    played: Match<Turns<S>>,
    settings: Settings,
}

/// All the settings of a game for two, of which some are given. The seed is none of them, since it
/// would tell the deals to come.
pub(crate) fn shared_settings(game: GameName, given: &Settings) -> Result<Settings> {
    let mut settings = Link::new(game.usual_settings(0), given).settings;
    settings.retain(|name, _| !["seed", "level", "deal"].contains(&name.as_str()));
    at_most(settings.values().map(String::len).max().unwrap_or(0), LONGEST_SETTING, "setting")?;
    let is_small = match game {
        GameName::Nim => laid_out::fits_screen(&heaps_in(&settings["heaps"])?),
        GameName::Tactix => {
            let size = settings["board"].parse::<parlour_tactix::Board>()?.size();
            size.rows() * size.columns() <= MOST_CELLS
        }
        GameName::Abstrac => true,
    };
    if is_small { Ok(settings) } else { refuse(msg!(room_game_too_large)) }
}

/// The match before its first move. The watch can stop its review.
pub(crate) fn shared_match(
    game: GameName,
    settings: &Settings,
    seed: u64,
    watch: &SharedWatch,
) -> Result<Box<dyn SharedMatch>> {
    let link = Link::new(game.usual_settings(seed), settings);
    let context = Context { solvers: &Solvers::default(), watch };
    let settings = settings.clone();
    Ok(match game {
        GameName::Nim => Box::new(Shared::<Single<LaidOut>>::new(&link, settings, &context)?),
        GameName::Tactix => {
            Box::new(Shared::<Single<parlour_tactix::Position>>::new(&link, settings, &context)?)
        }
        GameName::Abstrac => Box::new(Shared::<Deals>::new(&link, settings, &context)?),
    })
}

impl<S: OnPage> Shared<S> {
    fn new(link: &Link, settings: Settings, context: &Context<'_>) -> Result<Self> {
        Ok(Self { played: Match::against(Occupant::Person, S::set_up(link, context)?), settings })
    }

    fn moves_to_undo(&self, seat: usize) -> usize {
        if self.played.referee().round().to_move() == seat { 2 } else { 1 }
    }
}

impl<S: OnPage> SharedMatch for Shared<S>
where
    Self: Send,
{
    fn play(&mut self, seat: usize, text: &str) -> Result<()> {
        let turn = self.played.referee().read(text)?;
        Ok(self.played.apply(seat, Action::Play(turn), UNTIMED)?)
    }

    fn begin_next_round(&mut self, seat: usize) -> Result<()> {
        Ok(self.played.apply(seat, Action::Play(Turn::NextRound), UNTIMED)?)
    }

    fn may_undo(&self, seat: usize) -> bool {
        self.moves_to_undo(seat) <= self.played.referee().undoable()
    }

    fn undo(&mut self, seat: usize) -> Result<()> {
        if !self.may_undo(seat) {
            return refuse(msg!(match_nothing_to_undo));
        }
        for _ in 0..self.moves_to_undo(seat) {
            self.played.apply(seat, Action::Undo, UNTIMED)?;
        }
        Ok(())
    }

    fn may_go_on(&self) -> bool {
        self.played.referee().round().session().is_over() && !self.is_over()
    }

    fn is_over(&self) -> bool {
        self.played.referee().winners().is_some()
    }

    fn view(&self, seat: Option<usize>, names: &[Value; 2]) -> MatchView {
        let nobody = self.played.seats().len();
        let mut view =
            MatchView::for_seat(&self.played, seat.unwrap_or(nobody), self.settings.clone(), names);
        // The result of a match between two devices is fixed once it is over.
        view.may_undo = !self.is_over() && seat.is_some_and(|seat| self.may_undo(seat));
        view
    }

    fn review(&self, names: &[Value; 2]) -> Result<Help> {
        HelpWanted::Review.give(self.played.referee(), names)
    }
}
