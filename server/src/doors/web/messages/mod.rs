//! What the page is sent: an [`Event`] as JSON, or where that would not do a [`PageMessage`].

use serde::{Serialize, Serializer, ser::SerializeMap};
use serde_json::Value;
use wordrace_protocol::*;
use wordrace_ui::{Catalogue, wording::Worded};

/// One that has the name of an event is sent in its place.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) enum PageMessage<'a> {
    Welcome(&'a Welcome, Vec<ListedRule>),
    Room(&'a RoomInfo, Vec<ListedRule>),
    /// The commonest by far goes without the names of its fields: who, the move, each cell with its
    /// index, the spin, the change, whether it used a try, and the time if it finished the word.
    Played(PlayerId, &'a Name, Move, Vec<(u8, &'a Glyph)>, u32, i32, bool, Option<Millis>),
    /// The name of the variant, and its sentence.
    Refused(String, String),
    Closed(String, String),
    /// The first part has the layout.
    ListTable(Option<&'a TableLayout>, Vec<ShownRow<'a>>),
    Preview {
        entries: u32,
        skipped: u32,
        encoding: Option<&'a Label>,
        remarks: Vec<String>,
        has_capitals_as_typed: bool,
    },

    Spreadsheet(String),
    /// The link, and rows of modules with `#` for dark.
    Qr(&'a str, Vec<String>),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ShownRow<'a> {
    number: u32,
    cells: &'a [Sentence],
    answers: &'a [Word],
    /// Why it gives no entry: the name of the variant, and its sentence.
    left_out: Option<(String, String)>,
}

impl<'a> ShownRow<'a> {
    fn of(TableRow { number, cells, fate }: &'a TableRow, t: Catalogue) -> Self {
        let (answers, left_out): (&[Word], _) = match fate {
            Fate::Entry(answers) => (answers, None),
            Fate::Header => (&[], Some((variant_name(fate), t.skip_header()))),
            Fate::Skipped(reason) => (&[], Some((variant_name(reason), reason.worded(t)))),
            Fate::Unread => (&[], None),
        };
        Self { number: *number, cells, answers, left_out }
    }
}

/// A stage changes with every pick in a beat, and most of it is for other modes. So the page is sent
/// only the fields that say something.
#[derive(Serialize)]
enum Sparse<'a> {
    Stage(#[serde(serialize_with = "without_defaults")] &'a Stage),
}

fn without_defaults<S: Serializer>(stage: &&Stage, serializer: S) -> Result<S::Ok, S::Error> {
    let (mut fields, empty) = (serializer.serialize_map(None)?, Stage::default());
    macro_rules! add {
        ($($name:ident)*) => {
            // A new field does not compile until it is named here.
            let Stage { $($name),* } = stage;
            $(if *$name != empty.$name {
                fields.serialize_entry(stringify!($name), $name)?;
            })*
        };
    }
    add!(turn beat last_call is_final wheel chooser daily lesson challenge ladder final_teams recap more_solves awards tally);
    fields.end()
}

/// For a page of another release, so its form never changes.
pub(super) const RELOAD: &str = r#"["Reload",null]"#;

/// Whether its message holds a sentence, and so differs between readers.
pub(super) fn is_worded(event: &Event) -> bool {
    matches!(event, Event::Refused(_) | Event::Closed(_) | Event::Preview(_) | Event::ListTable(_))
}

pub(super) fn json(message: &impl Serialize) -> String {
    // Nothing here has a map, whose keys are all that could fail.
    serde_json::to_string(message).unwrap_or_default()
}

pub(super) fn refused(refusal: &Refusal, t: Catalogue) -> PageMessage<'static> {
    let kind = if let Refusal::Unreadable(error) = refusal {
        variant_name(error)
    } else {
        variant_name(refusal)
    };
    PageMessage::Refused(kind, refusal.worded(t))
}

pub(super) fn message_for(event: &Event, t: Catalogue) -> String {
    json(&match event {
        Event::Welcome(welcome) => PageMessage::Welcome(welcome, welcome.view.room.rules.listed()),
        Event::Room(room) => PageMessage::Room(room, room.rules.listed()),
        Event::Played(Played { who, what, revealed, spin, change, used_try, finished }) => {
            let cells = revealed.iter().map(|cell| (cell.index, &cell.glyph)).collect();
            PageMessage::Played(
                who.id, &who.name, *what, cells, *spin, *change, *used_try, *finished,
            )
        }
        Event::Refused(refusal) => refused(refusal, t),
        Event::Closed(closing) => PageMessage::Closed(variant_name(closing), closing.worded(t)),
        Event::ListTable(part) => PageMessage::ListTable(
            part.layout.as_ref(),
            part.rows.iter().map(|row| ShownRow::of(row, t)).collect(),
        ),
        Event::Preview(preview) => {
            // Its table shows the columns, the header and the rows that are skipped.
            let is_remark = |note: &&Note| {
                use Note::{
                    CommasKept, GuessedEncoding, HiddenColumn, OnlyForLessons, UnusedColumn,
                };
                matches!(
                    note,
                    CommasKept { .. }
                        | GuessedEncoding
                        | HiddenColumn(_)
                        | OnlyForLessons { .. }
                        | UnusedColumn { .. }
                )
            };
            PageMessage::Preview {
                has_capitals_as_typed: preview.notes.contains(&Note::CapitalsAsTyped),
                entries: preview.entries,
                skipped: preview.skipped,
                encoding: preview.notes.iter().find_map(|note| match note {
                    Note::Text { encoding, .. } => Some(encoding),
                    _ => None,
                }),
                remarks: preview
                    .notes
                    .iter()
                    .filter(is_remark)
                    .map(|note| note.worded(t))
                    .collect(),
            }
        }
        Event::Stage(stage) => return json(&Sparse::Stage(stage)),
        _ => return json(event),
    })
}

fn variant_name(value: &impl Serialize) -> String {
    match serde_json::to_value(value) {
        Ok(Value::String(name)) => name,
        Ok(Value::Object(variant)) => variant.into_iter().map(|(name, _)| name).collect(),
        _ => String::new(),
    }
}

#[cfg(test)]
mod tests;
