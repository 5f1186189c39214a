//! Making the views of a room.

use parlour_game::matches::Time;
use parlour_game::{BySeat, Seat};
use parlour_words::{Message, Value, msg};

use crate::cards::Cards;
use crate::game::{Game, GameKind};
use crate::lobby::{Lobby, Member, OPENER, Seating};
use crate::names::MemberId;
use crate::pairs::{Board, Pairs};
use crate::report::report;
use crate::turns::two_names;
use crate::view::{BoardView, MemberView, RoomView, Scores, TableView};

/// What is to be sent to the devices. Each text is JSON.
#[derive(Debug, Default)]
pub struct Update {
    /// The view of the room, for everyone, if it may have changed.
    pub room: Option<String>,
    /// The scores, for everyone, if they may have changed.
    pub scores: Option<String>,
    /// The own view of each connected member for whom that may have changed.
    pub own: Vec<(MemberId, String)>,
}

/// A room at one moment.
pub(crate) struct Scene<'a> {
    pub(crate) lobby: &'a Lobby,
    pub(crate) game: Option<&'a Game>,
    pub(crate) cards: Option<&'a Cards>,
}

impl Scene<'_> {
    /// Whether the game has ended. A game for a class ends when it is stopped, or when all the pupils who
    /// are still in the room are done.
    pub(crate) fn is_over(&self) -> bool {
        match self.game.map(|game| &game.kind) {
            None => false,
            Some(GameKind::Turns(played)) => played.is_over(),
            Some(GameKind::Race(race)) => race.run.is_over(),
            Some(GameKind::Class(class)) => {
                self.has_class_ended(|seat| class.pupils[seat].run.is_over())
            }
            Some(GameKind::Pairs(pairs)) => self.has_class_ended(|seat| {
                pairs.board_of(seat).is_ok_and(|board| board.played.is_over())
            }),
            Some(GameKind::Puzzles(race)) => self.has_class_ended(|seat| race.is_done(seat)),
        }
    }

    fn has_class_ended(&self, is_done: impl Fn(usize) -> bool) -> bool {
        self.lobby.is_stopped()
            || (0..self.lobby.seats().len()).all(|seat| is_done(seat) || !self.lobby.is_here(seat))
    }

    /// Why the deck will not do for the game and its players. With too few players, it is why it
    /// would not do even for the fewest.
    fn objection(&self, players: usize) -> Option<Message> {
        let setup = &self.lobby.setup;
        if !setup.is_dobble() || self.game.is_some() {
            return None;
        }
        let seating = Seating::new(vec![OPENER; players.max(setup.fewest_players())]);
        Game::deal(setup, self.cards, &seating, 0, 0).err()
    }

    /// The names of the two sides of a tournament's board.
    pub(crate) fn names_at(&self, board: &Board) -> BySeat<Value> {
        BySeat::from_fn(|side| match board.seats[side] {
            Some(seat) => self.lobby.name_at(seat).unwrap_or_default().into(),
            None => msg!(player_name, who = "computer", number = 0).into(),
        })
    }

    fn board(&self, pairs: &Pairs, index: usize, side: Option<Seat>) -> BoardView {
        let board = &pairs.boards[index];
        let view = board.played.view(side, &self.names_at(board));
        BoardView { index, view, step: board.log.len(), seats: board.seats.0 }
    }

    pub(crate) fn room(
        &self,
        is_connected: impl Fn(MemberId) -> bool,
        news: &[(u32, Message)],
    ) -> RoomView {
        let (lobby, players) = (self.lobby, self.lobby.players());
        let view = |member: &Member| MemberView {
            id: member.id,
            name: member.name.clone(),
            is_connected: is_connected(member.id),
            watches: member.watches,
            would_play: players.contains(&member.id),
        };
        let gone = lobby.gone().iter().filter(|one| one.is_shown);
        let objection = self.objection(players.len());
        RoomView {
            setup: lobby.setup.clone(),
            is_class: lobby.setup.is_class(),
            is_locked: lobby.is_locked,
            shows_ranks: lobby.shows_ranks,
            members: lobby.members.iter().map(view).collect(),
            gone: gone.map(|one| view(&one.member)).collect(),
            may_start: players.len() >= lobby.setup.fewest_players() && objection.is_none(),
            objection,
            deck: self.cards.map(|_| lobby.deck_changes),
            round: lobby.round,
            news: news.to_vec(),
            game: lobby.game,
            seats: lobby.seating.as_ref().map(|seating| seating.seats.clone()),
            is_over: self.is_over(),
        }
    }

    pub(crate) fn scores(&self) -> Scores {
        match self.game.map(|game| &game.kind) {
            None | Some(GameKind::Turns(_)) => Scores::default(),
            Some(GameKind::Race(race)) => {
                let game = race.run.game();
                let counts = (0..game.players().len()).map(|seat| game.piles().count(seat));
                Scores { counts: counts.collect(), winners: game.winners(), ..Scores::default() }
            }
            Some(GameKind::Class(class)) => Scores {
                counts: class.pupils.iter().map(|pupil| pupil.found()).collect(),
                winners: Vec::new(),
                points: class.pupils.iter().map(|pupil| pupil.found()).collect(),
                length: class.length(),
                times: class.pupils.iter().map(|pupil| pupil.time()).collect(),
            },
            Some(GameKind::Pairs(pairs)) => {
                let total = |(seat, member): (usize, Option<&Member>)| {
                    let now = pairs
                        .place_of(seat)
                        .map_or(0, |(board, side)| pairs.boards[board].half_points(side));
                    now + member.map_or(0, |member| member.record.half_points)
                };
                Scores {
                    points: self.lobby.seated().enumerate().map(total).collect(),
                    ..Scores::default()
                }
            }
            Some(GameKind::Puzzles(race)) => Scores {
                counts: race.pupils.iter().map(|pupil| pupil.answers.len()).collect(),
                winners: Vec::new(),
                points: race.pupils.iter().map(|pupil| pupil.right()).collect(),
                length: race.puzzles.len(),
                times: race.pupils.iter().map(|pupil| pupil.time()).collect(),
            },
        }
    }

    pub(crate) fn table(&self, member: MemberId, now: Time) -> Option<TableView> {
        let (game, seat) = (self.game?, self.lobby.seat_of(member));
        let time = game.time(now);
        Some(match &game.kind {
            GameKind::Turns(played) => TableView::Turns {
                view: played.view(seat.and_then(Seat::at), &two_names(&self.lobby.names())).into(),
                step: game.log.len(),
                proposal: self.lobby.seating.as_ref()?.proposal,
            },
            GameKind::Race(race) => {
                TableView::Cards(race.run.view(seat.unwrap_or(0), self.cards?, time))
            }
            GameKind::Pairs(pairs) => match seat.and_then(|seat| pairs.place_of(seat).ok()) {
                Some((index, side)) => {
                    TableView::Board(self.board(pairs, index, Some(side)).into())
                }
                None => TableView::Boards {
                    boards: (0..pairs.boards.len())
                        .map(|index| self.board(pairs, index, None))
                        .collect(),
                },
            },
            GameKind::Puzzles(race) if member == OPENER && self.is_over() => {
                TableView::Missed { puzzles: race.report(&self.lobby.names()) }
            }
            GameKind::Puzzles(race) => {
                let answers = &race.pupils[seat?].answers;
                let last = answers.iter().zip(&race.puzzles).next_back();
                TableView::Puzzle {
                    view: race.puzzles.get(answers.len()).map(|next| next.view(true).into()),
                    step: answers.len(),
                    last: last.map(|(answer, puzzle)| (answer.clone(), puzzle.solution.clone())),
                }
            }
            GameKind::Class(class) if member == OPENER && self.is_over() => {
                TableView::Report { symbols: report(class, &self.lobby.names(), self.cards?) }
            }
            GameKind::Class(class) => {
                TableView::Cards(class.pupils[seat?].run.view(0, self.cards?, time))
            }
        })
    }
}
