//! A message, and the types of its arguments, which follow from how it uses them.

use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey};

pub(crate) type Pattern = ast::Pattern<String>;

/// The catalogue supplies this argument itself.
const IMPLIED: &str = "option";

#[derive(Clone)]
pub(crate) struct Message {
    pub key: String,
    pub value: Pattern,
    pub arguments: Vec<(String, Kind)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Text,
    /// It chooses a plural, or is given to a function such as `MONEY`.
    Number,
    /// It chooses between `[yes]` and `[no]`.
    Switch,
}

pub(crate) fn parse(source: &str) -> Result<Vec<Message>, String> {
    let resource = fluent_syntax::parser::parse(source.to_owned()).map_err(|(_, errors)| {
        let line = source[..errors[0].pos.start].lines().count();
        format!("line {line}: {}", errors[0])
    })?;
    let mut messages = Vec::new();
    for entry in resource.body {
        let Entry::Message(ast::Message { id, value, attributes, .. }) = entry else { continue };
        let value = value.ok_or_else(|| format!("{} has no text", id.name))?;
        let mut message = Message { key: id.name, value: value.clone(), arguments: Vec::new() };
        for pattern in [&value].into_iter().chain(attributes.iter().map(|advice| &advice.value)) {
            message.note_arguments(pattern)?;
        }
        messages.push(message);
    }
    Ok(messages)
}

pub(crate) fn key_of(variant: &ast::Variant<String>) -> &str {
    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
        &variant.key;
    key
}

impl Message {
    fn note_arguments(&mut self, pattern: &Pattern) -> Result<(), String> {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            match expression {
                Expression::Inline(inline) => self.note(inline, Kind::Text)?,
                Expression::Select { selector, variants } => {
                    let kind = match key_of(&variants[0]) {
                        "yes" | "no" => Kind::Switch,
                        key if key == "one" || key.parse::<u32>().is_ok() => Kind::Number,
                        _ => Kind::Text,
                    };
                    self.note(selector, kind)?;
                    variants.iter().try_for_each(|variant| self.note_arguments(&variant.value))?;
                }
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
                if let ("MONEY" | "GAIN", [amount]) = (&*id.name, &arguments.positional[..]) =>
            {
                self.note(amount, Kind::Number)?
            }
            InlineExpression::VariableReference { .. } | InlineExpression::StringLiteral { .. } => {
            }
            _ => {
                return Err(format!(
                    "{} may hold only arguments, MONEY, GAIN and choices",
                    self.key
                ));
            }
        }
        Ok(())
    }
}
