//! Holds a language against the English messages and their arguments.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{CallArguments, InlineExpression, Message, Pattern};
use kibitz_rules::Role;

use crate::catalog::{self, File, expressions, signature};

type Messages<'a> = BTreeMap<&'a str, &'a Message<String>>;
/// Each variable with its type.
type Variables<'a> = BTreeMap<String, &'a str>;

fn by_id(files: &[File]) -> Messages<'_> {
    let mut messages = Messages::new();
    for message in files.iter().flat_map(|file| &file.messages) {
        let id = &message.id.name;
        assert!(messages.insert(id, message).is_none(), "{id} is there twice");
    }
    messages
}

fn is_table(id: &str) -> bool {
    id.starts_with("piece-") || id.starts_with("side-")
}

fn variables(message: &Message<String>) -> Variables<'_> {
    let mut variables = Variables::new();
    for (name, kind) in signature(message).into_iter().skip(message.value.is_none().into()) {
        let parts: &[(&str, &str)] = match kind {
            "Placed" => &[("-square", "Square")],
            "Friend" => &[("-named", "Flag")],
            "ProofLine" => &[
                ("-length", "Text"),
                ("-first", "Text"),
                ("-start", "Text"),
                ("-before", "Text"),
                ("-last", "Text"),
                ("-gainer", "Party"),
                ("-victim", "Party"),
                ("-instead", "Flag"),
            ],
            _ => &[],
        };
        variables.insert(name.into(), kind);
        variables.extend(parts.iter().map(|&(suffix, kind)| (format!("{name}{suffix}"), kind)));
    }
    variables
}

struct Checker<'a> {
    messages: Messages<'a>,
    used: BTreeSet<String>,
}

impl<'a> Checker<'a> {
    fn pattern(
        &mut self,
        id: &str,
        attribute: Option<&str>,
    ) -> Result<&'a Pattern<String>, String> {
        self.used.insert(id.into());
        let found = self.messages.get(id).and_then(|message| match attribute {
            Some(name) => Some(&message.attributes.iter().find(|it| it.id.name == name)?.value),
            None => message.value.as_ref(),
        });
        found
            .ok_or(format!("{id}{} is missing", attribute.map_or("".into(), |it| format!(".{it}"))))
    }

    fn message(&mut self, id: &str, part: Option<&str>, given: &Variables) -> Result<(), String> {
        for expression in expressions(self.pattern(id, part)?) {
            match expression {
                InlineExpression::VariableReference { .. } => _ = kind(expression, given)?,
                InlineExpression::MessageReference { id, attribute } => {
                    self.message(&id.name, attribute.as_ref().map(|it| &*it.name), given)?
                }
                InlineExpression::FunctionReference { id, arguments } => {
                    self.call(&id.name, arguments, given)?
                }
                InlineExpression::StringLiteral { .. } => {}
                other => return Err(format!("{other:?} is not supported")),
            }
        }
        Ok(())
    }

    /// The table must have the form that is asked for, for every value that the argument can take.
    fn call(
        &mut self,
        name: &str,
        with: &CallArguments<String>,
        given: &Variables,
    ) -> Result<(), String> {
        let [argument] = &with.positional[..] else {
            return Err(format!("{name} takes one value"));
        };
        let form = with.named.iter().find_map(|option| match &option.value {
            InlineExpression::StringLiteral { value } if option.name.name == "form" => {
                Some(&**value)
            }
            _ => None,
        });
        let roles = Role::ALL.map(Role::name);
        let (table, keys, form): (_, &[&str], _) = match (name, kind(argument, given)?) {
            ("NUMBER", "Number") => return Ok(()),
            ("PIECE", "Role" | "Placed") => ("piece", &roles, form),
            ("GENDER", "Role" | "Placed") => ("piece", &roles, Some("gender")),
            ("SIDE", "Color") => ("side", &["white", "black"], form),
            ("SIDE", "Party") => ("side", &["white", "black", "you"], form),
            (_, kind) => return Err(format!("{name} does not take a {kind}")),
        };
        keys.iter().try_for_each(|key| self.message(&format!("{table}-{key}"), form, &[].into()))
    }
}

fn kind<'a>(variable: &InlineExpression<String>, given: &Variables<'a>) -> Result<&'a str, String> {
    let InlineExpression::VariableReference { id } = variable else {
        return Err(format!("{variable:?} is not a variable"));
    };
    given.get(&id.name).copied().ok_or(format!("${} is not given", id.name))
}

pub(crate) fn faults(english: &[File], language: &[File]) -> Vec<String> {
    let mut faults = Vec::new();
    let mut checker = Checker { messages: by_id(language), used: BTreeSet::new() };
    let asked =
        by_id(english).into_iter().filter(|(id, it)| !is_table(id) && !catalog::is_phrase(it));
    for (id, message) in asked {
        let attributes = message.attributes.iter().map(|it| Some(&*it.id.name));
        for part in message.value.iter().map(|_| None).chain(attributes) {
            let fault = checker.message(id, part, &variables(message)).err();
            faults.extend(fault.map(|fault| format!("{id}: {fault}")));
        }
    }
    let unused = checker.messages.keys().filter(|id| !checker.used.contains(**id));
    faults.extend(unused.map(|id| format!("{id} is not used")));
    faults
}
