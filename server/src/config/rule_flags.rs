//! The RULES flags, and how they become rules that are ready to play.

use clap::builder::FalseyValueParser;
use std::path::{Path, PathBuf};

use wordrace_game::{MAX_BOTS, Preset, check_list_fits, has_teacher};
use wordrace_protocol::*;
use wordrace_ui::Catalogue;
use wordrace_ui::wording::{Worded, flag, listed, reading_report};
use wordrace_ui::{Controls, Locale};
use wordrace_words::reading::{self, Choices, Reading};
use wordrace_words::{Language, Words, packs, playable};

/// How many skipped rows are named when a list is loaded to be played.
const NAMED_SKIPS: usize = 20;

/// Why the rules cannot be played, and what to do about it.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct RulesError(String);

/// The RULES flags, which the server and the client's `solo` and `host` share.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Rules (a time of 0 turns its rule off)")]
pub struct RuleFlags {
    /// Each room's first word
    #[arg(long, env = "WORDRACE_WORD", hide_env_values = true, conflicts_with_all = ["words", "pack"])]
    word: Option<String>,
    /// Deal from this list: text, CSV, TSV, xlsx or ods
    #[arg(long, env = "WORDRACE_WORDS", value_name = "FILE", conflicts_with = "pack")]
    words: Option<PathBuf>,
    /// Deal from a built-in pack, such as pizza [default: the pack of the player's language]
    #[arg(long, env = "WORDRACE_PACK", value_name = "NAME")]
    pack: Option<String>,
    #[command(flatten)]
    list: ListFlags,
    /// fold lets the language decide which accented letters count as plain ones; strict folds none [default: fold, but strict in a lesson]
    #[arg(long, env = "WORDRACE_ACCENTS", value_name = "fold|strict", value_parser = flag(str::parse::<Accents>))]
    accents: Option<Accents>,
    /// race shares one board; class gives each player their own; wheel is the television game, in turns; in setters, players choose the words [default: race]
    #[arg(long, env = "WORDRACE_MODE", value_name = "race|class|wheel|setters", value_parser = flag(Mode::parse_choice))]
    mode: Option<Mode>,
    /// A lesson: each pupil practises the whole list, with corrections and help
    #[arg(long, env = "WORDRACE_LESSON", conflicts_with_all = ["mode", "word"], value_parser = FalseyValueParser::new())]
    lesson: bool,
    /// A lesson that is a test: one try for each word, no help, and no answer until it is over
    #[arg(long, env = "WORDRACE_TEST", conflicts_with_all = ["mode", "word"], value_parser = FalseyValueParser::new())]
    test: bool,

    /// How a lesson asks for a word that has a clue; any other is asked by voice [default: clue]
    #[arg(long, env = "WORDRACE_ASK", value_name = "clue|voice|both", value_parser = flag(str::parse::<Ask>))]
    ask: Option<Ask>,

    /// Whether the list's capitals count in a lesson; with auto they do, unless every entry has them [default: auto]
    #[arg(long, env = "WORDRACE_CAPITALS", value_name = "auto|strict|fold", value_parser = flag(str::parse::<Capitals>))]
    capitals: Option<Capitals>,

    /// In a lesson, keep the class on one word, in place of each at their own pace
    #[arg(long, env = "WORDRACE_TOGETHER", value_parser = FalseyValueParser::new())]
    together: bool,
    /// In a lesson, shuffle the list
    #[arg(long, env = "WORDRACE_SHUFFLE", value_parser = FalseyValueParser::new())]
    shuffle: bool,
    /// How newcomers to a hosted room get their names [default: typed]
    #[arg(long, env = "WORDRACE_NAMES", value_name = "typed|generated|approved", value_parser = flag(str::parse::<Names>))]
    names: Option<Names>,
    /// Play in this many teams, in any mode [default: 0]
    #[arg(long, env = "WORDRACE_TEAMS", value_name = "N", value_parser = flag(parse_teams))]
    teams: Option<usize>,
    /// Each player's tries in a round; double is twice the word's letters [default: unlimited]
    #[arg(long, env = "WORDRACE_TRIES", value_name = "unlimited|double|N", value_parser = flag(str::parse::<Tries>))]
    tries: Option<Tries>,
    /// Rounds in a match [default: 5]
    #[arg(long, env = "WORDRACE_ROUNDS", value_name = "N", value_parser = flag(parse_rounds))]
    rounds: Option<u32>,
    /// Whether the last round of three or more counts double, among two or more players [default: on]
    #[arg(long = "final", env = "WORDRACE_FINAL", value_name = "on|off", value_parser = flag(str::parse::<LastRound>))]
    last_round: Option<LastRound>,
    /// Of the words that are dealt [default: mixed]
    #[arg(long, env = "WORDRACE_DIFFICULTY", value_name = "mixed|easy|hard", value_parser = flag(str::parse::<Difficulty>))]
    difficulty: Option<Difficulty>,
    /// The wait between a player's letters; auto is 2s, with beats and a last call in a race [default: auto]
    #[arg(long, env = "WORDRACE_COOLDOWN", value_name = "TIME|auto", value_parser = flag(str::parse::<Cooldown>))]
    cooldown: Option<Cooldown>,
    /// Guesses this close together are judged as one [default: 150ms]
    #[arg(long, env = "WORDRACE_TIE_WINDOW", value_name = "TIME", value_parser = flag(parse_duration))]
    tie_window: Option<Millis>,
    /// The round clock [default: 2m, but none in a lesson]
    #[arg(long, env = "WORDRACE_ROUND_TIME", value_name = "TIME", value_parser = flag(parse_duration))]
    round_time: Option<Millis>,
    /// For each move at the wheel; a setter has twice as long [default: 20s]
    #[arg(long, env = "WORDRACE_TURN_TIME", value_name = "TIME", value_parser = flag(parse_duration))]
    turn_time: Option<Millis>,
    /// The break between rounds [default: 4s]
    #[arg(long, env = "WORDRACE_PAUSE", value_name = "TIME", value_parser = flag(parse_duration))]
    pause: Option<Millis>,
    /// How long a board stands still before the hint, or a free letter, comes [default: 20s]
    #[arg(long, env = "WORDRACE_STALL", value_name = "TIME", value_parser = flag(parse_duration))]
    stall: Option<Millis>,
    /// Bots in each room [default: 0, but 2 in full-screen solo]
    #[arg(long, env = "WORDRACE_BOTS", value_name = "N", value_parser = clap::value_parser!(u8).range(..=MAX_BOTS as i64))]
    bots: Option<u8>,
    /// How well they play [default: easy and medium by turns]
    #[arg(long, env = "WORDRACE_BOT_LEVEL", value_name = "easy|medium|hard", value_parser = flag(str::parse::<Level>))]
    bot_level: Option<Level>,
    /// Makes the words and amounts repeatable
    #[arg(long, env = "WORDRACE_SEED", value_name = "N")]
    seed: Option<u64>,
    #[arg(skip)]
    is_solo: bool,
}

/// How to read a list.
#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct ListFlags {
    /// The words' language, such as fr, which decides the alphabet
    #[arg(long, env = "WORDRACE_LANGUAGE", value_name = "CODE", value_parser = parse_language)]
    language: Option<&'static Language>,
    /// The list's column of words; 2,3,1,4,5 also gives those of hints, categories, sentences and accepted answers [default: found from its header and its cells]
    #[arg(long, env = "WORDRACE_COLUMN", value_name = "NAME|NUMBER", value_parser = flag(str::parse::<Label>))]
    column: Option<Label>,
    /// Whether the list has a header row [default: detected]
    #[arg(long, env = "WORDRACE_HEADER", value_name = "on|off", value_parser = flag(parse_switch))]
    header: Option<bool>,
    /// The workbook's sheet [default: the only one that holds a list]
    #[arg(long, env = "WORDRACE_SHEET", value_name = "NAME", value_parser = flag(str::parse::<Label>))]
    sheet: Option<Label>,
    /// The list's encoding, such as utf-16le, windows-1250 or macintosh [default: detected]
    #[arg(long, env = "WORDRACE_ENCODING", value_name = "NAME", value_parser = flag(str::parse::<Label>))]
    encoding: Option<Label>,

    /// Ask the other way round: the list's hints become its words, and its words their hints
    #[arg(long, env = "WORDRACE_REVERSE", value_parser = FalseyValueParser::new())]
    reverse: bool,
}

fn parse_language(text: &str) -> Result<&'static Language, String> {
    Language::parse(text)
        .map_err(|code| Catalogue::OPERATOR.unknown_language(code.given, listed(code.known)))
}

impl ListFlags {
    /// Also gives the report of how it was read, with up to `named` of the rows that were skipped.
    /// Unless it is `for_lesson`, it leaves out what only marking goes by.
    pub(crate) fn read(
        &self,
        path: &Path,
        named: usize,
        for_lesson: bool,
        t: Catalogue,
    ) -> Result<(Reading, Vec<String>), RulesError> {
        let Self { language, column, header, sheet, encoding, reverse } = self.clone();
        let choices = Choices {
            column,
            header,
            sheet,
            language,
            encoding,
            is_reversed: reverse,
            likely_language: Language::parse(t.locale.tag()).ok(),
            ..Choices::default()
        };
        let reading = reading::read_file(path, &choices).map_err(|error| {
            RulesError(t.cannot_use_file(clean(&path.to_string_lossy()), error.worded(t)))
        })?;
        let skipped = &reading.skipped[..named.min(reading.skipped.len())];
        let is_for_lessons =
            |note: &Note| matches!(note, Note::CapitalsAsTyped | Note::CommasKept { .. });
        let mut notes = reading.notes.clone();
        notes.retain(|note| for_lesson || !is_for_lessons(note));
        let report = reading_report(&notes, skipped, reading.list.len(), reading.skipped_count, t);
        Ok((reading, report))
    }
}

impl RuleFlags {
    /// The defaults of a solo game: one round of a given word, or else `bots` to play against.
    #[must_use]
    pub fn for_solo(mut self, bots: u8) -> Self {
        self.is_solo = true;
        match self.word {
            _ if has_teacher(self.mode()) => {}
            Some(_) => self.rounds = self.rounds.or(Some(1)),
            None => self.bots = self.bots.or(Some(bots)),
        }
        self
    }

    fn mode(&self) -> Mode {
        self.mode.unwrap_or(if self.lesson || self.test { Mode::Lesson } else { Mode::Race })
    }

    /// Checks the word, or reads the list. Also gives remarks on how that was read.
    pub fn load(&self) -> Result<(Preset, Vec<String>), RulesError> {
        self.load_in(Locale::default())
    }

    /// With its remarks and complaints in that language.
    pub fn load_in(&self, locale: Locale) -> Result<(Preset, Vec<String>), RulesError> {
        let t = Catalogue::of(locale).with(Controls::Flags);
        let first_word = self.word.as_deref().map(|word| match playable(word) {
            Ok(word) => Ok((Word::new(&word), self.list.language)),
            Err(reason) => {
                Err(RulesError(t.word_cannot_be_played(Label::new(word), reason.worded(t))))
            }
        });
        let (words, remarks) = match &self.words {
            Some(path) => self.own_words(path, t)?,
            None => (self.built_in_words(t)?, Vec::new()),
        };
        let usual = Rules::for_mode(self.mode());
        let rules = Rules {
            mode: usual.mode,
            kind: if self.test { Kind::Test } else { Kind::Practice },
            ask: self.ask.unwrap_or(usual.ask),
            capitals: self.capitals.unwrap_or(usual.capitals),
            together: self.together,
            shuffle: self.shuffle,
            names: self.names.unwrap_or(usual.names),
            rounds: self.rounds.unwrap_or(usual.rounds),
            tries: self.tries.unwrap_or(usual.tries),
            cooldown: self.cooldown.unwrap_or(usual.cooldown),
            tie_window: self.tie_window.unwrap_or(usual.tie_window),
            round_time: self.round_time.unwrap_or(usual.round_time),
            turn_time: self.turn_time.unwrap_or(usual.turn_time),
            teams: self.teams.unwrap_or(usual.teams),
            pause: self.pause.unwrap_or(usual.pause),
            stall: self.stall.unwrap_or(usual.stall),
            accents: self.accents.unwrap_or(usual.accents),
            last_round: self.last_round.unwrap_or(usual.last_round),
            difficulty: self.difficulty.unwrap_or(usual.difficulty),
        };
        // With no list given, a host can still bring one in the lobby.
        if let Err(Refusal::ListTooLong { most, entries }) = check_list_fits(rules.mode, &words)
            && (self.words.is_some() || self.is_solo)
        {
            return Err(RulesError(t.list_too_long_for_lesson(
                most,
                t.pack_name(&words.label),
                entries,
            )));
        }
        if check_list_fits(rules.mode, &words) == Err(Refusal::ListOnlyForLessons) {
            return Err(RulesError(t.list_needs_lesson()));
        }
        let levels = [Level::Easy, Level::Medium]
            .into_iter()
            .cycle()
            .map(|usual| self.bot_level.unwrap_or(usual));
        let bots = levels.take(self.bots.unwrap_or(0).into()).collect();
        let words_follow_player =
            self.words.is_none() && self.pack.is_none() && self.list.language.is_none();
        Ok((
            Preset {
                rules,
                words,
                words_follow_player,
                first_word: first_word.transpose()?,
                bots,
                seed: self.seed,
            },
            remarks,
        ))
    }

    fn own_words(&self, path: &Path, t: Catalogue) -> Result<(Words, Vec<String>), RulesError> {
        let (reading, remarks) = self.list.read(path, NAMED_SKIPS, has_teacher(self.mode()), t)?;
        // Not the file's name, which could give a word away.
        Ok((reading.into_words(Label::new("list")), remarks))
    }

    fn built_in_words(&self, t: Catalogue) -> Result<Words, RulesError> {
        let ListFlags { column, header, sheet, encoding, reverse, .. } = &self.list;
        if column.is_some() || header.is_some() || sheet.is_some() || encoding.is_some() || *reverse
        {
            return Err(RulesError(t.flags_need_a_list()));
        }
        let language = self.list.language;
        match (&self.pack, language) {
            (Some(name), _) => {
                let words = packs::named(name)
                    .map_err(|pack| RulesError(t.unknown_pack(pack.given, listed(pack.known))))?
                    .words();
                Ok(Words { language: language.or(words.language), ..words })
            }
            (None, Some(language)) => {
                let after_the_word = self.word.as_ref().map(|_| packs::english());
                let missing = || RulesError(t.no_pack_in_language(language.code));
                Ok(packs::for_language(language).or(after_the_word).ok_or_else(missing)?.words())
            }
            (None, None) => Ok(packs::english().words()),
        }
    }
}
