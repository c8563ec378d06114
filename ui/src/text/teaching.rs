//! The commands that take a teacher key, and what answers them.

use super::Marks;
use super::commands::{first_word, refuse};
use wordrace_protocol::dialect::{Effect, Report, Tone};
use wordrace_protocol::extra::{ExtraEvent, ExtraRequest, HomeworkChange, News};
use wordrace_protocol::{Code, Name, Sentence, Token};

#[derive(Debug, Default)]
pub(super) struct Teaching {
    /// The latest that was given or typed.
    key: Option<Token>,
    /// The live lesson's, so that only a new one replaces `key`.
    lesson_key: Option<Token>,
    download: Option<Download>,
}

#[derive(Debug)]
struct Download {
    key: Token,
    marks: Marks,
    /// `None` to show them, and `Some(None)` to save them under any free name.
    file: Option<Option<String>>,
}

/// Says what is wrong in a teacher's terms.
pub fn parse_teacher_key(text: &str) -> Result<Token, &'static str> {
    let key = text.rsplit_once("key=").map_or(text, |(_, key)| key);
    match key.parse() {
        Ok(key) => Ok(key),
        Err(_) if key.parse::<Code>().is_ok() => {
            Err("that is the pupils' code; the marks take the teacher key")
        }
        Err(_) => Err("a teacher key is four groups of six letters and digits"),
    }
}

impl Teaching {
    pub(super) fn lesson_key(&self) -> Option<Token> {
        self.lesson_key
    }

    /// `None` for any other line. In a lesson, `/save` is for its marks too.
    pub(super) fn read(&mut self, line: &str, in_lesson: bool) -> Option<Effect> {
        let (verb, rest) = first_word(line.trim().strip_prefix('/')?);
        let (verb, rest) = (verb.to_lowercase(), rest.trim());
        let file = Some(rest.trim_matches(['"', '\'']).to_owned()).filter(|path| !path.is_empty());
        Some(match &*verb {
            "report" if !rest.is_empty() => match parse_teacher_key(rest) {
                Ok(key) => {
                    self.key = Some(key);
                    self.ask_for_marks(None)
                }
                // No name is this long, so it is a key that was mistyped.
                Err(complaint) if !rest.contains(':') && rest.parse::<Name>().is_err() => {
                    refuse(&format!("Sorry, {complaint}."))
                }
                Err(_) => {
                    let (player, reason) = rest.split_once(':').unwrap_or((rest, ""));
                    let (player, reason) = (Name::fitted(player, ""), Sentence::new(reason));
                    Effect::Send(ExtraRequest::Report { player, reason }.into())
                }
            },
            "report" => self.ask_for_marks(None),
            "marks" => self.ask_for_marks(Some(file)),
            "save" if in_lesson && self.key.is_some() => self.ask_for_marks(Some(file)),
            "homework" => self.change(&rest.to_lowercase()),
            _ => return None,
        })
    }

    pub(super) fn hear(&mut self, event: &ExtraEvent) -> Option<Effect> {
        let lesson_key = match event {
            ExtraEvent::Own(own) => own.teacher_key,
            ExtraEvent::Details(details) => details.own.teacher_key,
            ExtraEvent::News(News::Assigned { key, .. }) => {
                self.key = Some(*key);
                None
            }
            ExtraEvent::MarksPage(page) => {
                let download = self.download.as_mut()?;
                return match download.marks.add(page) {
                    Some(page) => {
                        Some(Effect::Send(ExtraRequest::Marks { key: download.key, page }.into()))
                    }
                    None => self.download.take().map(Download::finish),
                };
            }
            _ => None,
        };
        if lesson_key.is_some() && lesson_key != self.lesson_key {
            (self.key, self.lesson_key) = (lesson_key, lesson_key);
        }
        None
    }

    fn ask_for_marks(&mut self, file: Option<Option<String>>) -> Effect {
        let Some(key) = self.key else { return no_key() };
        self.download = Some(Download { key, marks: Marks::default(), file });
        Effect::Send(ExtraRequest::Marks { key, page: 0 }.into())
    }

    fn change(&self, what: &str) -> Effect {
        let change = match what {
            "close" => HomeworkChange::Close,
            "reopen" => HomeworkChange::Reopen,
            "delete" => HomeworkChange::Delete,
            _ => return refuse("Type /homework close, reopen or delete. /assign sets homework."),
        };
        self.key.map_or_else(no_key, |key| {
            Effect::Send(ExtraRequest::ChangeHomework { key, change }.into())
        })
    }
}

fn no_key() -> Effect {
    refuse("No lesson or homework has marks here yet. For an earlier one: /report KEY")
}

impl Download {
    fn finish(self) -> Effect {
        let Some(path) = self.file else {
            let mut lines = self.marks.table();
            lines.extend([
                String::new(),
                format!("/marks saves a spreadsheet. The key to these marks is {}", self.key),
            ]);
            return Effect::Show(Report { title: "Marks", lines });
        };
        match self.marks.csv() {
            Ok(csv) => Effect::Save { path, csv },
            Err(error) => {
                Effect::Say(Tone::Refusal.line(format!("The marks cannot be saved: {error}.")))
            }
        }
    }
}

/// Scripts rely on these lines.
pub(crate) fn code_and_key(code: Code, key: Token) -> [String; 2] {
    [format!("Homework code: {code}"), format!("Teacher key: {key}")]
}

/// What a teacher must write down.
pub(super) fn assigned(news: &News) -> Option<Report> {
    let News::Assigned { code, key, due, expires } = news else { return None };
    let due = if due.is_empty() { String::new() } else { format!(" It is due on {due}.") };
    let mut lines = Vec::from(code_and_key(*code, *key));
    lines.extend([
        format!("Give pupils the code, to join this server with.{due}"),
        "Keep the key to yourself: it opens the marks, and is lost if you do not note it.".into(),
        format!("/report shows them now, and wordrace report ADDRESS --key KEY until {expires}."),
    ]);
    Some(Report { title: "Homework is set", lines })
}
