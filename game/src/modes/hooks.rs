//! All that a mode can decide, and all that it may see while it does.

use crate::round::{Act, Countdown, Group, GroupId, Round, Submission};
use crate::seats::{Seat, Seats, UnstoredAttempt};
use crate::{Edition, Output};
use rand::rngs::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use wordrace_protocol::{Ending, Millis, Played, PlayerId, Refusal};
use wordrace_protocol::{Exercise, Letter, Rules};
use wordrace_protocol::{News, Own, Request, Stage};
use wordrace_words::{Deck, OwnedItem, Words};

/// What never changes about a mode.
pub(crate) struct About {
    /// Whether each player goes through the words without waiting for the others.
    pub self_paced: bool,
    /// Whether players move in turns, so that a round without a move says nothing about them.
    pub takes_turns: bool,
    /// If it plays the whole list in place of a number of rounds: the longest that it takes.
    pub whole_list: Option<usize>,
    /// Whether what is typed goes to [`Hooks::answer`], and not to a board.
    pub marks_spelling: bool,
    /// Whether players see each other's scores.
    pub ranks: bool,
    /// Whether the host looks on and is shown the class, with the chat off unless they turn it on.
    pub has_teacher: bool,
    /// Whether a word's setter is shown it, and every move on it. A host may be at a projector.
    pub setter_watches: bool,
    /// Whether its rounds are stored as results. A lesson has its marks, and its pupils' names must
    /// not outlast those.
    pub has_results: bool,
}

impl About {
    /// What a mode is unless it says otherwise.
    pub(crate) const USUAL: Self = Self {
        self_paced: false,

        takes_turns: false,

        whole_list: None,
        marks_spelling: false,
        ranks: true,
        has_teacher: false,
        setter_watches: false,
        has_results: true,
    };
}

/// What a mode asks of its room. Each is carried out once the hook has returned.
pub(crate) enum ModeEffect {
    /// To the whole group.
    Announce(News),
    Tell(PlayerId, News),
    MarkIdle(PlayerId),
    /// What [`Hooks::own`] gives for this player has changed.
    TellOwn(PlayerId),
    /// Likewise [`Hooks::exercise`], for a pupil who has just done something, or for the whole group.
    TellExercise(PlayerId),
    TellExercises,
    /// It is stored, and then joins her work and leads to [`Hooks::move_for`].
    Attempt(PlayerId, UnstoredAttempt),
    /// Only on boards of one's own, where scores are not live.
    Award(PlayerId, i32),
    ShowHint,
    /// On every board, as a free letter that need not be in the word.
    ShowLetter(Letter),
    /// As if somebody had solved the word.
    LastCall(Millis),
    /// Moves that were made in an earlier visit, to be made again.
    Replay(Vec<Submission>),
    Output(Output),
}

/// Where the next word comes from.
pub(crate) enum Deal {
    /// The hardest of this many draws from the deck.
    Draw {
        choices: usize,
    },
    Given {
        item: OwnedItem,
        setter: Option<PlayerId>,
    },
}

/// How fast a contested round goes. A time of 0 turns its part off.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Pacing {
    /// Between one player's letters.
    pub cooldown: Millis,
    /// How long letters are collected, to turn together.
    pub beat: Millis,
    /// Between a player's wrong solve and their next.
    pub after_wrong_solve: Millis,
    /// How long the round goes on after the first solve.
    pub last_call: Millis,
}

/// What a pupil has typed.
#[derive(Clone, Copy)]
pub(crate) struct Answer<'a> {
    pub text: &'a str,
    /// If she sent it as a guess.
    pub as_letter: Option<Letter>,
}

/// What ends the break after a round.
#[derive(PartialEq)]
pub(crate) enum Between {
    /// The rules' pause.
    Timed,
    /// Somebody has yet to go on. A host's skip then leads to [`Hooks::timer_ran_out`].
    Held,
    Over,
}

/// What a mode may see while it says what a player is shown.
pub(crate) struct Setting<'a> {
    pub words: &'a Words,
    pub rules: &'a Rules,
    pub group: &'a Group,
    /// Whether any group still plays.
    pub is_room_in_match: bool,
}

pub(crate) struct Context<'a> {
    /// Of a room that others can join.
    pub host: Option<PlayerId>,
    /// What the room's lesson is stored as.
    pub edition: Option<Edition>,
    pub now: Millis,
    pub rules: &'a Rules,
    pub deck: &'a mut Deck,
    /// How many rounds the room has had, in all its matches.
    pub rounds_so_far: u32,
    pub rng: &'a mut ChaCha8Rng,
    /// Leads to [`Hooks::timer_ran_out`]. It stands still when the game does.
    pub timer: &'a mut Option<Countdown>,
    pub seats: &'a Seats,
    pub group: GroupId,
    pub effects: &'a mut Vec<ModeEffect>,
}

impl Context<'_> {
    pub(crate) fn announce(&mut self, news: News) {
        self.effects.push(ModeEffect::Announce(news));
    }

    /// Those who are playing and not idle, in the order of joining.
    pub(crate) fn players(&self) -> impl Iterator<Item = &Seat> {
        self.seats.active(self.group, None)
    }
}

/// In the order in which a round meets them.
pub(crate) trait Hooks: Send {
    /// Asked unless the host has chosen a word. `None` puts the round off: the mode is asked again after each input.
    fn deal(&mut self, _: &mut Context) -> Option<Deal> {
        Some(Deal::Draw { choices: 1 })
    }

    /// The round has been made, and nobody has seen it yet.
    fn start_round(&mut self, _: &mut Round, _: &mut Context) {}

    /// After every input while a round is played, for whatever follows from who is there.
    fn update(&mut self, _: &Round, _: &mut Context) {}

    /// On the round's clock: when [`Hooks::update`] has something to do, with no input to cause it.
    fn next_update(&self) -> Option<Millis> {
        None
    }

    /// Whether the round has waits and a clock even for somebody who is alone.
    fn has_absent_rivals(&self) -> bool {
        false
    }

    /// How long a board may stand still in this round before help comes.
    fn stall(&self, rules: &Rules) -> Millis {
        rules.stall
    }

    /// Whether only misses use up this round's tries.
    fn counts_only_misses(&self) -> bool {
        false
    }

    /// What players are shown beside the round. It also says whose turn it is.
    fn stage(&self) -> Stage {
        Stage::default()
    }

    /// Whom the timer runs for. It stands still while they are away for a moment.
    fn awaited(&self) -> Option<PlayerId> {
        None
    }

    /// Adds what only `player` is shown.
    fn own(&self, _: PlayerId, _: &mut Own) {}

    fn exercise(&self, _: &Seat, _: &Setting) -> Exercise {
        Exercise::default()
    }

    /// Whether the player is through with the round, which in a lesson her board need not say.
    fn has_finished(&self, seat: &Seat) -> bool {
        seat.standing().solved
    }

    /// For this many active players, where the rules leave the cooldown to the mode.
    fn pacing(&self, _players: usize) -> Pacing {
        Pacing::default()
    }

    /// A request that only some modes have. The round is the one being played, if any is.
    fn command(
        &mut self,
        _: PlayerId,
        _: &Request,
        _: Option<&Round>,
        _: &mut Context,
    ) -> Result<(), Refusal> {
        Err(Refusal::NotInThisMode)
    }

    /// Whether a move that any mode would accept is made. `Ok(false)` uses it up unmade.
    fn admit(&mut self, _: PlayerId, _: Act, _: &Round, _: &mut Context) -> Result<bool, Refusal> {
        Ok(true)
    }

    /// In a mode that marks spelling. It leads to a [`ModeEffect::Attempt`].
    fn answer(&mut self, _: &Seat, _: Answer, _: &Round, _: &mut Context) -> Result<(), Refusal> {
        Err(Refusal::NotInThisMode)
    }

    /// The move that an attempt comes to, if one is to be made and told.
    fn move_for(&self, _: &UnstoredAttempt) -> Option<Act> {
        None
    }

    /// Fills in what each move pays, and whether it finished the word. The boards show the moves.
    fn pay(&mut self, moves: &mut [Played], round: &Round, context: &mut Context);

    fn timer_ran_out(&mut self, _: &mut Context) {}

    /// Ends a round early. Any round ends once its word is found, or nobody can go on.
    fn ending(&self, _: &Seats, _: GroupId) -> Option<Ending> {
        None
    }

    /// Before a round ends because its host ends the match.
    fn cut_round_short(&mut self, _: &mut Round, _: &mut Context) {}

    /// Its effects come between the end of the round and its summary.
    fn end_round(&mut self, _: &mut Round, _: &mut Context) {}

    fn between_rounds(&self, _: &Seats, _: GroupId) -> Between {
        Between::Timed
    }

    /// However it ends, and whatever was going on.
    fn end_match(&mut self, _: &mut Context) {}

    fn is_last_round(&self, number: u32, rules: &Rules) -> bool {
        number >= rules.rounds
    }
}
