//! How an event changes a view.

use crate::{Event, Phase, Round, View};

impl View {
    /// After every event sent to a player, their view equals the one that the server would send.
    pub fn apply(&mut self, event: &Event) {
        match event {
            Event::Welcome(welcome) => self.clone_from(&welcome.view),
            Event::Room(room) => self.room.clone_from(room),
            Event::Pace(pace) => self.pace = *pace,
            Event::Stage(stage) => self.stage.clone_from(stage),
            Event::Own(own) => self.own.clone_from(own),
            Event::Exercise(exercise) => self.exercise.clone_from(exercise),
            Event::Teams(teams) => self.teams.clone_from(teams),
            Event::Class(class) => self.class.clone_from(class),
            Event::Standings(standings) => self.standings.clone_from(standings),
            Event::Rank(rank) => self.me.rank = *rank,
            Event::ReadyAt(time) => self.me.ready_at = *time,
            Event::Award(change) => self.me.standing.pay(*change),
            Event::Summary(summary) => self.summary = Some((**summary).clone()),
            Event::RoundStarted(round) => {
                self.me.start_round(round.number);
                self.standings.start_round(round.number);
                self.round = Some((**round).clone());
                self.phase = Phase::Playing;
            }
            Event::Played(played) => {
                if played.who.id == self.my_id() {
                    self.me.record(played);
                }
                let Self { standings, .. } = self;
                let row = standings.rows.iter_mut().find(|row| row.who.id == played.who.id);
                if let Some(row) = row.filter(|_| standings.live) {
                    row.record(played);
                }
            }
            Event::RoundEnded(ended) => {
                self.phase = if ended.last { Phase::Finished } else { Phase::Break };
            }
            _ => {}
        }
        if let Some(round) = &mut self.round {
            apply_to_board(round, event);
        }
    }
}

fn apply_to_board(round: &mut Round, event: &Event) {
    match event {
        Event::Played(played) => {
            round.reveal(&played.revealed);
            if let Some(letter) = played.what.letter() {
                round.note(letter, played.what.is_right());
            }
        }
        Event::FreeLetter { letter, revealed } => {
            round.reveal(revealed);
            round.note(*letter, !revealed.is_empty());
        }
        Event::Hint(hint) => round.hint = Some(hint.clone()),
        Event::RoundEnded(ended) => {
            round.reveal(&ended.rest);
            round.word = Some(ended.word.clone());
        }
        _ => {}
    }
}
