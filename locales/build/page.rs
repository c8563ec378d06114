//! Messages as JavaScript functions, so that a browser needs no Fluent runtime.

use crate::message::{Kind, Message, Pattern, key_of};
use crate::pseudo::{self, Transform};
use fluent_syntax::ast::{Expression, InlineExpression, PatternElement};

/// It fills the page's `t`. A function takes its arguments in the order of the `english` message.
pub(crate) fn module(messages: &[&Message], english: &[&Message], tag: &str) -> String {
    let transform = pseudo::disguise_of(tag).unwrap_or(|text| text.into());
    let function = |original: &&Message| {
        let message = messages.iter().find(|message| message.key == original.key)?;
        let names: Vec<&str> = original.arguments.iter().map(|(name, _)| &**name).collect();
        let (name, text) = (camel_case(&message.key), template(&message.value, transform));
        Some(format!("{name}:({})=>{text},\n", names.join(",")))
    };
    let functions: String = english.iter().filter_map(function).collect();
    format!(
        "import {{ t }} from \"../lib/catalogue.js\";\n\
         import {{ choose, money as MONEY, signedMoney as GAIN }} from \"../lib/format.js\";\n\
         Object.assign(t, {{\n{functions}}});\n"
    )
}

pub(crate) fn declarations(messages: &[&Message]) -> String {
    let parameter = |(name, kind): &(String, Kind)| match kind {
        Kind::Text => format!("{name}: string | number"),
        Kind::Number => format!("{name}: number"),
        Kind::Switch => format!("{name}: boolean"),
    };
    let declaration = |message: &&Message| {
        let parameters: Vec<String> = message.arguments.iter().map(parameter).collect();
        format!("  {}({}): string;\n", camel_case(&message.key), parameters.join(", "))
    };
    let functions: String = messages.iter().map(declaration).collect();
    format!(
        "// Made from locales/en. To make it again: UPDATE_EXPECT=1 cargo test -p wordrace-locales\n\n\
         export const t: {{\n{functions}}};\n"
    )
}

fn camel_case(key: &str) -> String {
    let mut parts = key.split('-');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |name, part| name + &part[..1].to_uppercase() + &part[1..])
}

fn template(pattern: &Pattern, transform: Transform) -> String {
    let part = |element: &PatternElement<String>| match element {
        PatternElement::TextElement { value } => {
            transform(value).replace('\\', r"\\").replace('`', r"\`")
        }
        PatternElement::Placeable { expression } => format!("${{{}}}", code(expression, transform)),
    };
    format!("`{}`", pattern.elements.iter().map(part).collect::<String>())
}

fn code(expression: &Expression<String>, transform: Transform) -> String {
    let (selector, variants) = match expression {
        Expression::Inline(inline) => return value(inline),
        Expression::Select { selector, variants } => (selector, variants),
    };
    let (mut choices, mut default) = (String::new(), "");
    for variant in variants {
        choices += &format!("{:?}:{},", key_of(variant), template(&variant.value, transform));
        if variant.default {
            default = key_of(variant);
        }
    }
    format!("choose({},{{{choices}}},{default:?})", value(selector))
}

/// `message::parse` has refused every other kind of expression.
fn value(inline: &InlineExpression<String>) -> String {
    match inline {
        InlineExpression::VariableReference { id } => id.name.clone(),
        InlineExpression::StringLiteral { value } => format!("\"{value}\""),
        InlineExpression::FunctionReference { id, arguments } => {
            format!("{}({})", id.name, value(&arguments.positional[0]))
        }
        _ => String::new(),
    }
}
