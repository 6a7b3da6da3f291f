//! Fills in a Fluent pattern.
//!
//! `fluent-bundle` would do this too, but it brings its own plural rules and its own reading and
//! writing of numbers, all of which the browser has, into the first download.

use fluent_syntax::ast::{
    CallArguments, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::unicode::unescape_unicode_to_string;

use crate::arguments::{Argument, Value};
use crate::language::{host, message};

type Arguments<'a> = &'a [(&'a str, &'a dyn Argument)];

/// There is none if the pattern names a variable, message or function that does not exist.
pub(crate) fn resolve(pattern: &Pattern<&str>, arguments: Arguments) -> Option<String> {
    let mut text = String::new();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } => text += value,
            PatternElement::Placeable { expression } => text += &placeable(expression, arguments)?,
        }
    }
    Some(text)
}

fn placeable(expression: &Expression<&str>, arguments: Arguments) -> Option<String> {
    match expression {
        Expression::Inline(inline) => Some(match evaluate(inline, arguments)? {
            Value::Text(text) => text,
            Value::Number(number) => (host().number)(number, 0),
        }),
        Expression::Select { selector, variants } => {
            let selector = evaluate(selector, arguments)?;
            let chosen = variants.iter().find(|variant| selects(&selector, &variant.key));
            resolve(&chosen.or(variants.iter().find(|it| it.default))?.value, arguments)
        }
    }
}

fn selects(selector: &Value, key: &VariantKey<&str>) -> bool {
    match (selector, key) {
        (Value::Text(text), VariantKey::Identifier { name }) => text == name,
        (Value::Number(number), VariantKey::Identifier { name }) => {
            (host().plural)(*number) == *name
        }
        (Value::Number(number), VariantKey::NumberLiteral { value }) => {
            value.parse::<u32>().is_ok_and(|key| f64::from(key) == *number)
        }
        (Value::Text(_), VariantKey::NumberLiteral { .. }) => false,
    }
}

fn evaluate(expression: &InlineExpression<&str>, arguments: Arguments) -> Option<Value> {
    let text = match expression {
        InlineExpression::VariableReference { id } => return variable(id.name, arguments),
        InlineExpression::StringLiteral { value } => unescape_unicode_to_string(value).into(),
        InlineExpression::NumberLiteral { value } => (*value).into(),
        InlineExpression::MessageReference { id, attribute } => {
            refer(id.name, attribute.as_ref().map(|it| it.name), arguments)?
        }
        InlineExpression::FunctionReference { id, arguments: with } => {
            call(id.name, with, arguments)?
        }
        _ => return None,
    };
    Some(Value::Text(text))
}

/// `$by-square` is the part `square` of the argument `by`.
fn variable(name: &str, arguments: Arguments) -> Option<Value> {
    let (name, part) = name.split_once('-').unwrap_or((name, ""));
    let (_, argument) = arguments.iter().find(|(given, _)| *given == name)?;
    if part.is_empty() { Some(argument.value()) } else { argument.part(part) }
}

fn refer(id: &str, attribute: Option<&str>, arguments: Arguments) -> Option<String> {
    let id = attribute.map_or(id.into(), |attribute| [id, ".", attribute].concat());
    resolve(&message(&id)?.pattern, arguments)
}

/// `PIECE($by, form: "plural")` is `piece-rook.plural` when `$by` is a rook. A Fluent term could
/// not do this, since it takes no variable.
fn call(function: &str, with: &CallArguments<&str>, arguments: Arguments) -> Option<String> {
    let option = |name: &str| {
        let given = with.named.iter().find(|option| option.name.name == name)?;
        let Value::Text(text) = evaluate(&given.value, arguments)? else { return None };
        Some(text)
    };
    let (table, key, form) = match (function, evaluate(with.positional.first()?, arguments)?) {
        ("PIECE", Value::Text(role)) => ("piece-", role, option("form")),
        ("GENDER", Value::Text(role)) => ("piece-", role, Some("gender".into())),
        ("SIDE", Value::Text(side)) => ("side-", side, option("form")),
        ("NUMBER", Value::Number(number)) => {
            return Some((host().number)(number, option("minimumFractionDigits")?.parse().ok()?));
        }
        _ => return None,
    };
    refer(&[table, &key].concat(), form.as_deref(), &[])
}

#[cfg(test)]
mod tests {
    use kibitz_rules::Role;

    use crate::language::{LanguageHost, add, format, host, start};

    const UKRAINIAN: &str = r#"
piece-rook = тура
    .gender = feminine
    .accusative = туру
piece-knight = кінь
    .gender = masculine
    .accusative = коня
your = { GENDER($piece) ->
    [feminine] вашу
   *[masculine] вашого
}
taken = { $name } бере { your } { PIECE($piece, form: "accusative") } { $count ->
    [1] одразу
    [few] за { $count } ходи
   *[many] за { $count } ходів
}.
"#;

    #[test]
    fn a_language_chooses_by_gender_case_and_number_and_a_name_stays_text() {
        let plural = |count| if (2.0..5.0).contains(&count) { "few" } else { "many" }.into();
        start(LanguageHost { plural, ..host() });
        add(UKRAINIAN.into());
        let taken = |piece: Role, count: u8| {
            format("taken", &[("name", &"{ $count }"), ("piece", &piece), ("count", &count)])
        };
        assert_eq!(taken(Role::Rook, 1), "{ $count } бере вашу туру одразу.");
        assert_eq!(taken(Role::Knight, 3), "{ $count } бере вашого коня за 3 ходи.");
        assert_eq!(taken(Role::Knight, 5), "{ $count } бере вашого коня за 5 ходів.");
    }
}
