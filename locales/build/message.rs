//! A message, and what follows from its text: its arguments with their types, and its choices.

use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey};
use std::collections::BTreeSet;

pub(crate) type Pattern = ast::Pattern<String>;

/// The catalogue supplies this argument itself.
const IMPLIED: &str = "option";
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

pub(crate) struct Message {
    pub key: String,
    pub value: Pattern,
    pub advice: Option<Pattern>,
    pub comment: Vec<String>,
    pub arguments: Vec<(String, Kind)>,
    /// Such as `MONEY($price)`.
    pub calls: BTreeSet<String>,
    /// Each argument that chooses, with a variant that is neither a number nor a plural.
    pub choices: BTreeSet<(String, String)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Text,
    /// It chooses a plural, or is an amount of money.
    Number,
    /// It chooses between `[yes]` and `[no]`.
    Switch,
}

pub(crate) fn parse(source: &str) -> Result<Vec<Message>, String> {
    let resource = fluent_syntax::parser::parse(source.to_owned()).map_err(|(_, errors)| {
        let line = source[..errors[0].pos.start].lines().count();
        format!("line {line}: {}", errors[0])
    })?;
    let messages = resource.body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    });
    messages.map(Message::read).collect()
}

pub(crate) fn key_of(variant: &ast::Variant<String>) -> &str {
    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
        &variant.key;
    key
}

impl Message {
    fn read(parsed: ast::Message<String>) -> Result<Self, String> {
        let key = parsed.id.name;
        let value = parsed.value.ok_or_else(|| format!("{key} has no text"))?;
        let advice = match &parsed.attributes[..] {
            [] => None,
            [only] if only.id.name == "advice" => Some(only.value.clone()),
            _ => return Err(format!("{key} may have .advice, and no other attribute")),
        };
        let mut message = Self {
            key,
            value: value.clone(),
            advice: advice.clone(),
            comment: parsed.comment.map(|comment| comment.content).unwrap_or_default(),
            arguments: Vec::new(),
            calls: BTreeSet::new(),
            choices: BTreeSet::new(),
        };
        [value].iter().chain(&advice).try_for_each(|pattern| message.note_arguments(pattern))?;
        Ok(message)
    }

    /// Every text that it can give. Of its arguments, only the `/` before a command shows.
    pub(crate) fn texts(&self) -> Vec<String> {
        [&self.value].into_iter().chain(&self.advice).flat_map(texts_of).collect()
    }

    fn note_arguments(&mut self, pattern: &Pattern) -> Result<(), String> {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let (selector, variants) = match expression {
                Expression::Inline(inline) => {
                    self.note(inline, Kind::Text)?;
                    continue;
                }
                Expression::Select { selector, variants } => (selector, variants),
            };
            let kind = match key_of(&variants[0]) {
                "yes" | "no" => Kind::Switch,
                key if key == "one" || key.parse::<u32>().is_ok() => Kind::Number,
                _ => Kind::Text,
            };
            self.note(selector, kind)?;
            let InlineExpression::VariableReference { id } = selector else {
                return Err(format!("{} may choose only by an argument", self.key));
            };
            for variant in variants {
                let key = key_of(variant);
                if !PLURALS.contains(&key) && key.parse::<u32>().is_err() {
                    self.choices.insert((id.name.clone(), key.into()));
                }
                self.note_arguments(&variant.value)?;
            }
        }
        Ok(())
    }

    fn note(&mut self, inline: &InlineExpression<String>, kind: Kind) -> Result<(), String> {
        match inline {
            InlineExpression::VariableReference { id } if id.name != IMPLIED => {
                match self.arguments.iter_mut().find(|(name, _)| *name == id.name) {
                    Some((_, known)) if *known == Kind::Text => *known = kind,
                    Some(_) => {}
                    None => self.arguments.push((id.name.clone(), kind)),
                }
            }
            InlineExpression::FunctionReference { id, arguments }
                if let (
                    function @ ("MONEY" | "GAIN" | "DATE"),
                    [argument @ InlineExpression::VariableReference { id: given }],
                ) = (&*id.name, &arguments.positional[..]) =>
            {
                self.calls.insert(format!("{function}(${})", given.name));
                self.note(argument, if function == "DATE" { Kind::Text } else { Kind::Number })?
            }
            InlineExpression::VariableReference { .. } | InlineExpression::StringLiteral { .. } => {
            }
            _ => {
                return Err(format!(
                    "{} may hold only arguments, MONEY, GAIN, DATE and choices",
                    self.key
                ));
            }
        }
        Ok(())
    }
}

fn texts_of(pattern: &Pattern) -> Vec<String> {
    pattern.elements.iter().fold(vec![String::new()], |starts, element| {
        let parts = match element {
            PatternElement::TextElement { value } => vec![value.clone()],
            PatternElement::Placeable { expression } => match expression {
                Expression::Select { variants, .. } => {
                    variants.iter().flat_map(|variant| texts_of(&variant.value)).collect()
                }
                Expression::Inline(InlineExpression::VariableReference { id })
                    if id.name == IMPLIED =>
                {
                    vec!["/".into()]
                }
                Expression::Inline(_) => vec![String::new()],
            },
        };
        starts
            .iter()
            .flat_map(|start| parts.iter().map(move |part| format!("{start}{part}")))
            .collect()
    })
}
