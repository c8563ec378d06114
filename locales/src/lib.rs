//! All that players read. Each message in the `.ftl` files of `en/` is a method of [`Catalogue`]:
//! `round-of = Round { $number } of { $rounds }` is `t.round_of(2, 5)`. A wrong key or a wrong number
//! of arguments does not compile. By convention a catalogue is called `t`.

mod pseudo;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use std::{fmt::Display, sync::OnceLock};

struct Language {
    tag: &'static str,
    source: &'static str,
    page_module: &'static str,
    classes_module: &'static str,
}

/// English comes first, and its disguise second.
const LANGUAGES: &[Language] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// A language that there are messages in. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Locale(u8);

impl Locale {
    /// English with an accent on every letter, to show what does not come from the catalogue.
    pub const PSEUDO: Self = Self(1);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len() as u8).map(Self)
    }

    /// For the first of these tags, such as `fr-CA`, that has one. Else English.
    pub fn best_for<'a>(tags: impl IntoIterator<Item = &'a str>) -> Self {
        let named = |tag: &str| Self::all().find(|locale| locale.tag().eq_ignore_ascii_case(tag));
        let found = |tag: &str| named(tag).or_else(|| named(tag.split(['-', '_']).next()?));
        tags.into_iter().find_map(found).unwrap_or_default()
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
            let mut bundle = FluentBundle::new_concurrent(self.tag().parse().into_iter().collect());
            // The marks would reach terminals and scripts.
            bundle.set_use_isolating(false);
            if self.tag() == pseudo::TAG {
                bundle.set_transform(Some(|text| pseudo::disguise(text).into()));
            }
            // The build has parsed the same text, and the two names differ.
            let source = FluentResource::try_new(LANGUAGES[usize::from(self.0)].source.into());
            bundle.add_resource_overriding(source.unwrap_or_else(|(resource, _)| resource));
            let _ = bundle.add_function("MONEY", |amount, _| money(amount, ""));
            let _ = bundle.add_function("GAIN", |amount, _| money(amount, "+"));
            bundle
        })
    }
}

fn money<'a>(arguments: &[FluentValue], plus: &str) -> FluentValue<'a> {
    let [FluentValue::Number(amount)] = arguments else { return FluentValue::Error };
    let sign = match amount.value {
        ..0.0 => "-",
        0.0 => "",
        _ => plus,
    };
    format!("{sign}${}", amount.value.abs()).into()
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

fn as_text(argument: impl Display) -> FluentValue<'static> {
    argument.to_string().into()
}

fn as_number(argument: impl Number) -> FluentValue<'static> {
    argument.into()
}

fn as_switch(argument: bool) -> FluentValue<'static> {
    if argument { "yes" } else { "no" }.into()
}
