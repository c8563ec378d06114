//! An event as one or two frames, and back.

use super::endings::{documented, read_closing, read_refusal, write_closing, write_refusal};
use super::rooms::{BareWelcome, Boards, Details, Room, Setup};
use super::{Fact, Fields, FrameError, Frames, MAX_EVENT_BYTES, TOPICS, from_json};
use crate::*;
use serde::{Deserialize, Serialize};
use serde_json::json;

const EXTRA: u32 = 23;
const TEAM_CHAT: &str = "(team) ";

/// The topic that a connection must have asked for, to be sent anything of a room's `event`.
pub fn topic_of(event: &Event) -> Option<Topic> {
    Some(match event {
        Event::Stage(_) => Topic::Stage,
        Event::Teams(_) => Topic::Teams,
        Event::Class(_) => Topic::Class,
        Event::Own(_) => Topic::Own,
        Event::Exercise(_) => Topic::Exercise,
        Event::Award(_) => Topic::Award,
        Event::ListRows(_) => Topic::ListRows,
        Event::ListTable(_) => Topic::ListTable,
        Event::News(_) => Topic::News,
        _ => return None,
    })
}

/// Whether its bytes depend neither on a connection's language nor on its other topics.
pub fn is_same_for_all(event: &Event) -> bool {
    use Event::{Closed, Preview, Refused, Results, Room, Rooms, Stats, Top, Welcome};
    !matches!(
        event,
        Welcome(_)
            | Room(_)
            | Rooms(_)
            | Refused(_)
            | Closed(_)
            | Preview(_)
            | Results(_)
            | Top(_)
            | Stats(_)
    )
}

/// Whole frames. An extra one that only adds to the event is left out unless it is `understood`.
pub fn encode_event(
    event: &Event,
    understood: Understood,
    words: &dyn Fn(Fact) -> String,
) -> Result<Vec<u8>, FrameError> {
    let mut frames = Frames::new(MAX_EVENT_BYTES);
    let out = &mut frames;
    match event {
        Event::Welcome(welcome) if understood.has(Topic::Details) => {
            extra(out, Topic::Details, Details::of(welcome, words))?;
        }
        Event::Room(room) if understood.has(Topic::Setup) => {
            extra(out, Topic::Setup, Setup::of(&room.rules, words))?;
        }
        Event::Rooms(rooms) if understood.has(Topic::RoomModes) => {
            let modes: Vec<&str> = rooms.iter().map(|room| room.mode.name()).collect();
            extra(out, Topic::RoomModes, json!({ "modes": modes }))?;
        }
        Event::Results(page) if understood.has(Topic::ResultTeams) && !page.teams.is_empty() => {
            extra(out, Topic::ResultTeams, json!({ "teams": page.teams }))?;
        }
        Event::Top(leaders) if understood.has(Topic::SkillLeaders) => {
            extra(out, Topic::SkillLeaders, &leaders.by_skill)?;
        }
        Event::Stats(record) if understood.has(Topic::Bests) => {
            extra(out, Topic::Bests, &record.bests)?
        }
        Event::Closed(Closing::Removed(removal)) if understood.has(Topic::News) => {
            let text = words(Fact::Removal(removal));
            extra(out, Topic::News, json!({ "what": "removed", "text": text }))?;
        }
        _ => {}
    }
    match event {
        Event::Welcome(welcome) => out.add(0, BareWelcome::of(welcome, words)),
        Event::Done => out.add(1, ()),
        Event::Refused(refusal) => write_refusal(out, refusal, words),
        Event::Ping => out.add(3, ()),
        Event::Closed(closing) => write_closing(out, closing, words),
        Event::Room(room) => out.add(5, Room::of(room, words)),
        Event::Pace(pace) => out.add(6, pace),
        Event::Standings(standings) => out.add(7, standings),
        Event::Rank(rank) => out.add(8, rank),
        Event::RoundStarted(round) => out.add(9, round),
        Event::Played(played) => out.add(10, played),
        Event::ReadyAt(time) => out.add(11, time),
        Event::Hint(hint) => out.add(12, hint),
        Event::FreeLetter { letter, revealed } => out.add(13, (letter, revealed)),
        Event::RoundEnded(RoundEnded { word, rest, why, last }) => {
            out.add(14, (word, rest, documented(*why), last))
        }
        Event::Summary(summary) => out.add(15, summary),
        Event::Notice { about, notice } => out.add(16, (about, notice)),
        Event::Chat { from, text, to_team: false } => out.add(17, (from, text)),
        Event::Chat { from, text, .. } => out.add(17, (from, format!("{TEAM_CHAT}{text}"))),
        Event::Rooms(rooms) => {
            let rows = rooms.iter().map(|room| (&room.name, room.players, Boards::of(room.mode)));
            out.add(18, rows.collect::<Vec<_>>())
        }
        Event::Top(leaders) => out.add(19, (&leaders.week, &leaders.all_time)),
        Event::Stats(record) => {
            let Record {
                rounds,
                solved,
                guesses,
                misses,
                ranked_rounds,
                reward,
                week_reward,
                rank,
                ..
            } = **record;
            out.add(20, (rounds, solved, guesses, misses, ranked_rounds, reward, week_reward, rank))
        }
        Event::Preview(preview) => {
            let notes: Vec<_> = preview.notes.iter().map(|note| words(Fact::Note(note))).collect();
            out.add(21, (notes, &preview.sample, preview.entries, preview.skipped))
        }
        Event::Results(page) => out.add(22, (page.round, &page.word, &page.rows, page.next)),
        Event::Stage(stage) => extra(out, Topic::Stage, stage),
        Event::Teams(teams) => extra(out, Topic::Teams, json!({ "teams": teams })),
        Event::Class(class) => extra(out, Topic::Class, class),
        Event::Own(own) => extra(out, Topic::Own, own),
        Event::Exercise(exercise) => extra(out, Topic::Exercise, exercise),
        Event::Award(change) => extra(out, Topic::Award, json!({ "change": change })),
        Event::Marks(page) => extra(out, Topic::MarksPage, page),
        Event::Due(list) => extra(out, Topic::DueList, list),
        Event::ListRows(rows) => extra(out, Topic::ListRows, rows),
        Event::ListTable(table) => extra(out, Topic::ListTable, table),
        Event::News(news) => extra(out, Topic::News, news),
    }?;
    Ok(frames.bytes)
}

fn extra(frames: &mut Frames, topic: Topic, fields: impl Serialize) -> Result<(), FrameError> {
    #[derive(Serialize)]
    struct Tagged<T> {
        r#type: &'static str,
        #[serde(flatten)]
        fields: T,
    }
    frames.add_json(EXTRA, Tagged { r#type: TOPICS[topic as usize], fields })
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Extra {
    Details(Box<Details>),
    Setup(Setup),
    Stage(Box<Stage>),
    Teams {
        #[serde(default)]
        teams: Vec<Team>,
    },
    Class(Class),
    Own(Box<Own>),
    Exercise(Box<Exercise>),
    Award {
        #[serde(default)]
        change: i32,
    },
    MarksPage(Box<MarksPage>),
    DueList(Box<DueList>),
    ListRows(Box<ListRows>),
    ListTable(Box<ListTable>),
    News(AnyNews),
    Bests(Bests),
    SkillLeaders(SkillLeaders),
    RoomModes {
        #[serde(default)]
        modes: Vec<Label>,
    },
    ResultTeams {
        #[serde(default)]
        teams: Vec<(Name, Label)>,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Deserialize)]
#[serde(tag = "what", rename_all = "snake_case")]
enum AnyNews {
    Removed {
        text: Sentence,
    },
    #[serde(untagged)]
    Other(Box<News>),
}

/// Reads one connection's payloads, in their order. It keeps the extra messages that only add to
/// the event after them.
#[derive(Default)]
pub struct EventDecoder {
    details: Box<Details>,
    setup: Setup,
    room_modes: Vec<Label>,
    result_teams: Vec<(Name, Label)>,
    removal: Option<Removal>,
    bests: Bests,
    skill_leaders: SkillLeaders,
}

impl EventDecoder {
    /// `None` for a payload that is only part of an event, or comes from a later release.
    pub fn decode(&mut self, payload: &[u8]) -> Result<Option<Event>, FrameError> {
        let mut fields = Fields(payload);
        let event = match fields.number()? {
            0 => {
                let details = std::mem::take(&mut *self.details);
                self.setup.clone_from(&details.setup);
                Event::Welcome(Box::new(fields.take::<BareWelcome>()?.with(details)))
            }
            1 => Event::Done,
            2 => Event::Refused(read_refusal(&mut fields)?),
            3 => Event::Ping,
            4 => Event::Closed(read_closing(&mut fields, self.removal.take())?),
            5 => Event::Room(Box::new(fields.take::<Room>()?.with(&self.setup))),
            6 => Event::Pace(fields.take()?),
            7 => Event::Standings(fields.take()?),
            8 => Event::Rank(fields.take()?),
            9 => Event::RoundStarted(fields.take()?),
            10 => Event::Played(fields.take()?),
            11 => Event::ReadyAt(fields.take()?),
            12 => Event::Hint(fields.take()?),
            13 => Event::FreeLetter { letter: fields.take()?, revealed: fields.take()? },
            14 => Event::RoundEnded(fields.take()?),
            15 => Event::Summary(fields.take()?),
            16 => Event::Notice { about: fields.take()?, notice: fields.take()? },
            17 => {
                let (from, line): (Name, String) = fields.take()?;
                let for_team = line.strip_prefix(TEAM_CHAT);
                let text = Sentence::new(for_team.unwrap_or(&line));
                Event::Chat { from, text, to_team: for_team.is_some() }
            }
            18 => Event::Rooms(self.with_modes(fields.take()?)),
            19 => {
                let (week, all_time) = fields.take()?;
                let by_skill = std::mem::take(&mut self.skill_leaders);
                Event::Top(Box::new(Leaders { week, all_time, by_skill }))
            }
            20 => {
                let (rounds, solved, guesses, misses, ranked_rounds, reward, week_reward, rank) =
                    fields.take()?;
                let bests = std::mem::take(&mut self.bests);
                Event::Stats(Box::new(Record {
                    rounds,
                    solved,
                    guesses,
                    misses,
                    ranked_rounds,
                    reward,
                    week_reward,
                    rank,
                    bests,
                }))
            }
            21 => {
                let notes = fields.take::<Vec<_>>()?.into_iter().map(Note::Worded).collect();
                let (sample, entries, skipped) = fields.take()?;
                Event::Preview(Box::new(Preview { notes, sample, entries, skipped }))
            }
            22 => {
                let (round, word, rows, next) = fields.take()?;
                let teams = std::mem::take(&mut self.result_teams);
                Event::Results(ResultsPage { round, word, rows, next, teams })
            }
            EXTRA => {
                let extra = from_json(&fields.take::<String>()?)?;
                return fields.end(self.take_in(extra));
            }
            _ => return Ok(None),
        };
        fields.end(Some(event))
    }

    fn take_in(&mut self, extra: Extra) -> Option<Event> {
        match extra {
            Extra::Stage(stage) => return Some(Event::Stage(stage)),
            Extra::Teams { teams } => return Some(Event::Teams(teams)),
            Extra::Class(class) => return Some(Event::Class(class)),
            Extra::Own(own) => return Some(Event::Own(own)),
            Extra::Exercise(exercise) => return Some(Event::Exercise(exercise)),
            Extra::Award { change } => return Some(Event::Award(change)),
            Extra::MarksPage(page) => return Some(Event::Marks(page)),
            Extra::DueList(list) => return Some(Event::Due(list)),
            Extra::ListRows(rows) => return Some(Event::ListRows(rows)),
            Extra::ListTable(table) => return Some(Event::ListTable(table)),
            Extra::News(AnyNews::Other(news)) => return Some(Event::News(news)),
            Extra::News(AnyNews::Removed { text }) => self.removal = Some(Removal::Worded(text)),
            Extra::Details(details) => self.details = details,
            Extra::Setup(setup) => self.setup = setup,
            Extra::RoomModes { modes } => self.room_modes = modes,
            Extra::ResultTeams { teams } => self.result_teams = teams,
            Extra::Bests(bests) => self.bests = bests,
            Extra::SkillLeaders(leaders) => self.skill_leaders = leaders,
            Extra::Unknown => {}
        }
        None
    }

    fn with_modes(&mut self, rooms: Vec<(Name, u32, Boards)>) -> Vec<RoomListing> {
        let mut names = std::mem::take(&mut self.room_modes).into_iter();
        let listing = |(name, players, boards): (Name, u32, Boards)| RoomListing {
            name,
            players,
            mode: boards.mode(&names.next().unwrap_or_default()),
        };
        rooms.into_iter().map(listing).collect()
    }
}
