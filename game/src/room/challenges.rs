//! Making a challenge of the room's latest match, and playing one.

use super::{Output, Room};
use crate::challenges::Taking;
use crate::modes::{Challenge, ModeState};

use crate::seats::Seat;
use crate::{
    ChallengeWords, Handled, IdentityHash, NewChallenge, OpenedChallenge, Run, RunRecord, require,
};
use sha2::{Digest, Sha256};
use wordrace_protocol::{
    ChallengeRow, Code, Mode, News, Phase, PlayerId, Refusal, Rules, Standing,
};
use wordrace_words::packs;

/// In a fuller match one player has too small a part of each word to be worth racing.
const MOST_FOR_VISITORS: usize = 3;
/// Fewer are the end of a match that somebody came late to.
const LEAST_WORDS_FOR_VISITORS: usize = 3;

impl Room {
    pub(super) fn make_challenge(&mut self, player: PlayerId) -> Result<Handled, Refusal> {
        require(self.config.info.has_challenges, Refusal::ChallengeNeedsServer)?;
        // One that she was sent is passed on as it is, so that there is one table. An open room's
        // ghosts are soon replaced, so of those words she makes her own.
        if let Some(taking) =
            self.groups.shared.challenge.as_ref().filter(|_| !self.state.is_open())
        {
            require(!taking.challenge.is_gone(), Refusal::WrongChallengeCode)?;
            self.out.tell(player, News::Challenge { code: taking.challenge.code }.into());
            return Ok(Handled::Now);
        }
        let new = self.new_challenge(player).ok_or(Refusal::NothingToChallengeWith)?;
        self.await_store(player)?;
        self.out.push(Output::StoreChallenge(Box::new(new), Some(player)));
        Ok(Handled::Later)
    }

    pub(super) fn await_store(&mut self, player: PlayerId) -> Result<(), Refusal> {
        require(!self.awaiting_store.contains(&player), Refusal::TooFast(1_000))?;
        self.awaiting_store.push(player);
        Ok(())
    }

    pub(super) fn answer_if_awaited(&mut self, player: PlayerId, outcome: Result<(), Refusal>) {
        if self.awaiting_store.extract_if(.., |asker| *asker == player).count() > 0 {
            self.out.answer(player, outcome.map(|()| Handled::Now));
        }
    }

    pub(super) fn challenge_stored(&mut self, player: PlayerId, outcome: Result<Code, Refusal>) {
        let outcome = outcome.map(|code| self.out.tell(player, News::Challenge { code }.into()));
        self.answer_if_awaited(player, outcome);
    }

    fn new_challenge(&self, player: PlayerId) -> Option<NewChallenge> {
        let (history, seat) = (&self.groups.shared.history, self.seats.get(player)?);
        let person = seat.person.as_ref().filter(|_| history.is_over)?;
        let day = match &self.groups.shared.mode {
            ModeState::Daily(daily) => Some(daily.progress()?.day),
            _ => None,
        };
        let (words, run) = match day {
            Some(_) => history
                .rounds
                .back()
                .map(|round| round.as_daily())
                .map(|(word, run)| (vec![word], run))?,
            None => {
                let played = history.rounds.iter().filter_map(|round| round.as_played_by(player));
                let (words, steps): (Vec<_>, _) = played.unzip();
                (words, Run(steps))
            }
        };
        words.first()?;
        // A later visit makes the daily word's moves again, at other times.
        let of_match = match day {
            Some(day) => [&day.to_be_bytes(), self.state.words.as_bytes()].concat(),
            None => rmp_serde::to_vec(&history.rounds).ok()?,
        };
        let witnesses = history.witnesses.iter().filter(|other| **other != person.identity);
        Some(NewChallenge {
            origin: Sha256::digest(of_match).into(),
            source: person.source,
            words: ChallengeWords { words, pack: self.state.words.clone(), day },
            challenger: RunRecord { identity: person.identity, name: seat.name().clone(), run },
            witnesses: witnesses.copied().collect(),
            answers: self.hosting.answers,
            is_for_visitors: false,
        })
    }

    /// `is_whole` says that it was played to its last word.
    pub(super) fn store_what_the_match_leaves(&mut self, is_whole: bool) {
        if self.groups.shared.challenge.is_some() {
            self.follow_round();
            self.groups.shared.challenge.iter_mut().for_each(|taking| taking.awaits_store = true);
            return self.save_run(true);
        }
        if !is_whole || !self.config.info.has_challenges {
            return;
        }
        if let Some(player) = self.state.host_id().filter(|_| self.hosting.answers.is_some()) {
            let answer = self.new_challenge(player).map(Box::new);
            answer
                .into_iter()
                .for_each(|answer| self.out.push(Output::StoreChallenge(answer, Some(player))));
        } else if let Some(new) = self.challenge_for_visitors() {
            self.out.push(Output::StoreChallenge(Box::new(new), None));
        }
    }

    /// By the best person of a small match in one of the server's own rooms.
    fn challenge_for_visitors(&self) -> Option<NewChallenge> {
        let people = || self.seats.iter().filter(|seat| seat.person.is_some() && seat.is_listed());
        let is_suitable = self.config.is_standing
            && matches!(self.mode(), Mode::Race | Mode::Class)
            && people().count() <= MOST_FOR_VISITORS;
        let ranked = Standing::ranked(people().filter(|_| is_suitable).map(Seat::standing));
        let new = self.new_challenge(ranked.first()?.1.who.id)?;
        let is_worth_racing =
            new.words.words.len() >= LEAST_WORDS_FOR_VISITORS && new.challenger.run.reward() > 0;
        is_worth_racing.then_some(NewChallenge { is_for_visitors: true, ..new })
    }

    /// In a new room for one. The daily word starts at once, and any other when she is ready.
    pub(super) fn open_challenge(&mut self, player: PlayerId, challenge: OpenedChallenge) {
        if !self.matches.is_prepared {
            if let Ok(pack) = packs::named(&challenge.words.pack) {
                self.use_words(pack.words(), false);
            }
            self.take_up_challenge_rules(challenge.words.words.len());
            self.matches.next = None;
            self.take_up_score(player, &challenge.own);
        }
        self.groups.shared.challenge = Some(Box::new(Taking::new(player, challenge)));
    }

    /// Returns whether that has changed hers.
    fn take_up_score(&mut self, player: PlayerId, run: &Run) -> bool {
        let Some(seat) = self.seats.get_mut(player) else { return false };
        let (standing, score) = (&mut seat.card.standing, (run.reward(), run.time()));
        let has_changed = (standing.reward, standing.time) != score;
        (standing.reward, standing.time) = score;
        has_changed
    }

    /// Whose run at which challenge can go on here.
    pub fn challenge_in_play(&self) -> Option<(Code, IdentityHash)> {
        let taking = self.groups.shared.challenge.as_ref().filter(|_| !self.matches.is_prepared)?;
        Some((taking.challenge.code, self.seats.get(taking.player)?.identity()?))
    }

    /// If the store has more of her run than this room, the race here stops. She can go on from there.
    pub(super) fn catch_up_with_run(&mut self, stored: OpenedChallenge) {
        let is_behind = |taking: &mut Box<Taking>| {
            let here = &taking.challenge;
            here.code == stored.code
                && (!here.own.goes_on_from(&stored.own) || stored.is_witness != here.is_witness)
        };
        let Some(taking) = self.groups.shared.challenge.take_if(is_behind) else { return };
        if self.is_in_match() {
            self.out.tell(taking.player, News::RunWentOn.into());
            self.end_match();
        }

        if self.take_up_score(taking.player, &stored.own) {
            self.scoreboard.mark_stale();
            self.out.view_changed(taking.player);
        }
        self.groups.shared.challenge = Some(Box::new(Taking::new(taking.player, stored)));
    }

    pub(super) fn take_up_challenge_rules(&mut self, words: usize) {
        self.remove_bots();
        let (rounds, pause) = (words as u32, self.config.preset.rules.pause);
        self.state.rules = Rules { mode: Mode::Challenge, rounds, pause, ..Rules::default() };
        self.hosting.chose_words = true;
        self.scoreboard.mark_stale();
    }

    /// At the start of a match. With no word left, the match is a challenge back.
    pub(super) fn start_challenge(&mut self) {
        let group = &mut self.groups.shared;
        let Some(taking) = group.challenge.take_if(|_| !self.matches.is_prepared) else { return };
        let OpenedChallenge { code, words, own, .. } = &taking.challenge;
        if taking.challenge.words_left() == 0 {
            self.hosting.answers = Some(*code);
            // Its words are on their way round already, and make no second challenge.
            group.history.rounds.clear();
            return;
        }
        // A word that she has seen is not played again, however she left it.
        (group.mode, group.rounds) =
            (ModeState::Challenge(Challenge::of(&words.words[own.0.len()..])), own.0.len() as u32);
        group.challenge = Some(taking);
    }

    /// Each word is stored as it begins and with each move, so leaving takes back nothing.
    pub(super) fn follow_challenge(&mut self) {
        if self.is_in_match() && self.follow_round() {
            self.save_run(false);
        }
    }

    /// Returns whether her run has grown.
    fn follow_round(&mut self) -> bool {
        let group = &mut self.groups.shared;
        let round = group.round.as_ref().filter(|round| round.id.0 >= self.matches.first_round.0);
        let Some((taking, round)) = group.challenge.as_mut().zip(round) else { return false };
        taking.follow(round, group.phase == Phase::Playing, self.now)
    }

    /// After a restart, if the store's answer was still due.
    pub(super) fn store_run_again(&mut self) {
        if self.groups.shared.challenge.as_ref().is_some_and(|taking| taking.awaits_store) {
            self.save_run(true);
        }
    }

    fn save_run(&mut self, is_last: bool) {
        let Some(taking) = &self.groups.shared.challenge else { return };
        if let Some(person) = self.seats.get(taking.player).and_then(|seat| seat.person.as_ref()) {
            let OpenedChallenge { code: challenge, own, .. } = &taking.challenge;
            let record = RunRecord {
                identity: person.identity,
                name: person.own_name.clone(),
                run: own.clone(),
            };
            self.out.push(Output::SaveRun {
                challenge: *challenge,
                record: Box::new(record),
                is_last,
            });
        }
    }

    pub(super) fn table_read(&mut self, code: Code, table: Vec<ChallengeRow>) {
        let taking = self.groups.shared.challenge.as_mut();
        if let Some(taking) = taking.filter(|taking| taking.challenge.code == code) {
            taking.take_table(table);
        }
    }
}
