//! All that players read. Each message in the `.ftl` files of `en/`, but for the page's own, is a method
//! of [`Catalogue`]: `round-of = Round { $number } of { $rounds }` is `t.round_of(2, 5)`. A wrong key
//! or a wrong number of arguments does not compile. By convention a catalogue is called `t`.

mod formats;
mod pseudo;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use std::{fmt::Display, sync::OnceLock};
use unic_langid::{CharacterDirection, LanguageIdentifier};

struct Language {
    tag: &'static str,
    source: &'static str,
    page_module: &'static str,
    classes_module: &'static str,
}

/// English comes first, and its two disguises last.
const LANGUAGES: &[Language] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// A language that there are messages in. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Locale(u8);

impl Locale {
    /// English with an accent on every letter, to show what does not come from the catalogue.
    pub const PSEUDO: Self = Self((LANGUAGES.len() - pseudo::TAGS.len()) as u8);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len() as u8).map(Self)
    }

    /// Those that people read, without the pseudo-locales.
    pub fn offered() -> impl Iterator<Item = Self> {
        (0..Self::PSEUDO.0).map(Self)
    }

    /// Takes a tag such as `fr-CA`, or a system's name for it such as `fr_CA.UTF-8`.
    pub fn named(tag: &str) -> Option<Self> {
        let tag = tag.split(['.', '@']).next()?.replace('_', "-");
        let exactly = |tag: &str| Self::all().find(|known| known.tag().eq_ignore_ascii_case(tag));
        exactly(&tag).or_else(|| exactly(tag.split('-').next()?))
    }

    /// For the first of these tags that has one. Else English.
    pub fn best_for<'a>(tags: impl IntoIterator<Item = &'a str>) -> Self {
        tags.into_iter().find_map(Self::named).unwrap_or_default()
    }

    /// In its own language.
    pub fn name(self) -> String {
        Catalogue::of(self).language_name()
    }

    pub fn is_right_to_left(self) -> bool {
        self.identifier().character_direction() == CharacterDirection::RTL
    }

    fn identifier(self) -> LanguageIdentifier {
        self.tag().parse().unwrap_or_default()
    }

    pub fn tag(self) -> &'static str {
        LANGUAGES[usize::from(self.0)].tag
    }

    /// The JavaScript that gives the page its messages.
    pub fn page_module(self) -> &'static str {
        LANGUAGES[usize::from(self.0)].page_module
    }

    /// The same for the screens of classes, which most visitors never load.
    pub fn classes_module(self) -> &'static str {
        LANGUAGES[usize::from(self.0)].classes_module
    }

    /// It is parsed when it is first used.
    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; LANGUAGES.len()] =
            [const { OnceLock::new() }; LANGUAGES.len()];
        BUNDLES[usize::from(self.0)].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![self.identifier()]);
            // The marks would reach terminals and scripts.
            bundle.set_use_isolating(false);
            bundle.set_transform(pseudo::disguise_of(self.tag()));
            // The build has parsed this text, so it cannot fail.
            let source = FluentResource::try_new(LANGUAGES[usize::from(self.0)].source.into());
            bundle.add_resource_overriding(source.unwrap_or_else(|(resource, _)| resource));
            let t = Catalogue::of(self);
            // Only a name that is added twice can fail.
            let _ = bundle.add_function("MONEY", move |amount, _| formats::money(amount, "", t));
            let _ = bundle.add_function("GAIN", move |amount, _| formats::money(amount, "+", t));
            let _ = bundle.add_function("DATE", move |date, _| formats::date(date, t));
            bundle
        })
    }
}

/// How the reader gives orders. It decides whether a message has its `.advice`, and what `$option`
/// stands for there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Controls {
    /// Such as `/column 2`.
    #[default]
    Commands,
    /// Such as `--column 2`.
    Flags,
    /// The page has its own for all that the advice would name.
    Buttons,
}

/// The messages, as one reader gets them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Catalogue {
    pub locale: Locale,
    pub controls: Controls,
}

include!(concat!(env!("OUT_DIR"), "/functions.rs"));

impl Catalogue {
    /// The default.
    pub const ENGLISH: Self = Self { locale: Locale(0), controls: Controls::Commands };

    /// For a command line and a log, which are not translated.
    pub const OPERATOR: Self = Self { locale: Locale(0), controls: Controls::Flags };

    pub const fn of(locale: Locale) -> Self {
        Self { locale, controls: Controls::Commands }
    }

    #[must_use]
    pub const fn with(self, controls: Controls) -> Self {
        Self { controls, ..self }
    }

    fn format(self, key: &str, arguments: Vec<(&'static str, FluentValue<'static>)>) -> String {
        let (bundle, mut arguments) = (self.locale.bundle(), FluentArgs::from_iter(arguments));
        let Some(message) = bundle.get_message(key) else { return key.into() };
        let advice = message.get_attribute("advice").filter(|_| self.controls != Controls::Buttons);
        if advice.is_some() {
            arguments.set("option", if self.controls == Controls::Flags { "--" } else { "/" });
        }
        let patterns = message.value().into_iter().chain(advice.map(|advice| advice.value()));
        let text = |pattern| bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new());
        patterns.map(text).collect::<Vec<_>>().join(" ")
    }
}

/// An argument that chooses a plural, or is an amount of money.
pub trait Number: Into<FluentValue<'static>> {}

impl Number for i32 {}
impl Number for i64 {}
impl Number for u32 {}
impl Number for u64 {}
impl Number for usize {}

/// A number stays one, since another language may need a plural where English has none.
fn as_text(argument: impl Display) -> FluentValue<'static> {
    let text = argument.to_string();
    match text.parse::<u32>() {
        Ok(number) if number.to_string() == text => number.into(),
        _ => text.into(),
    }
}

fn as_number(argument: impl Number) -> FluentValue<'static> {
    argument.into()
}

fn as_switch(argument: bool) -> FluentValue<'static> {
    if argument { "yes" } else { "no" }.into()
}
