//! Reads a language's folder, for the build script and the tests.

use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};

pub(crate) struct File {
    pub(crate) path: PathBuf,
    pub(crate) messages: Vec<Message<String>>,
}

impl File {
    /// What its ids begin with, and the name of its module.
    pub(crate) fn name(&self) -> &str {
        stem(&self.path)
    }

    /// The messages that the code asks for, each with the name of its function.
    pub(crate) fn functions(&self) -> impl Iterator<Item = (String, &Message<String>)> {
        let prefix = self.name().replace('_', "-") + "-";
        self.messages.iter().filter(|message| !is_phrase(message)).filter_map(move |message| {
            Some((message.id.name.strip_prefix(&prefix)?.replace('-', "_"), message))
        })
    }
}

pub(crate) fn stem(path: &Path) -> &str {
    path.file_stem().and_then(|stem| stem.to_str()).expect("a name in UTF-8")
}

pub(crate) fn children(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap_or_else(|error| panic!("{folder:?}: {error}"));
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| !stem(path).starts_with('.'));
    paths.sort();
    paths
}

/// Every file at or under `path`.
pub(crate) fn files_in(path: PathBuf) -> Vec<PathBuf> {
    if path.is_dir() {
        children(&path).into_iter().flat_map(files_in).collect()
    } else {
        vec![path]
    }
}

pub(crate) fn read(language: PathBuf) -> Vec<File> {
    let read = |path: PathBuf| {
        let source = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        parse(path, source)
    };
    files_in(language).into_iter().map(read).collect()
}

pub(crate) fn parse(path: PathBuf, source: String) -> File {
    let resource = fluent_syntax::parser::parse(source.clone()).unwrap_or_else(|(_, errors)| {
        let line = source[..errors[0].pos.start].split('\n').count();
        panic!("{}:{line}: {}", path.display(), errors[0])
    });
    let messages = resource.body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    });
    File { path, messages: messages.collect() }
}

/// The names and types in the last line of its comment, such as `# $piece: Role, $to: Square`.
pub(crate) fn signature(message: &Message<String>) -> Vec<(&str, &str)> {
    let last_line = message.comment.as_ref().and_then(|comment| comment.content.last());
    let is_signature = |line: &&String| {
        line.starts_with('$') && line.split(' ').next().is_some_and(|word| word.ends_with(':'))
    };
    let arguments = last_line.filter(is_signature).into_iter().flat_map(|line| line.split(", "));
    let read = |argument| {
        let typed = str::strip_prefix(argument, '$').and_then(|it| it.split_once(": "));
        typed.unwrap_or_else(|| panic!("{}: {argument} is not `$name: Type`", message.id.name))
    };
    arguments.map(read).collect()
}

/// The value and the attributes.
pub(crate) fn patterns(message: &Message<String>) -> impl Iterator<Item = &Pattern<String>> {
    message.value.iter().chain(message.attributes.iter().map(|attribute| &attribute.value))
}

/// Every placeable and selector, at any depth.
pub(crate) fn expressions(pattern: &Pattern<String>) -> Vec<&InlineExpression<String>> {
    let mut found = Vec::new();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(it) } => found.push(it),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                found.push(selector);
                found.extend(variants.iter().flat_map(|variant| expressions(&variant.value)));
            }
        }
    }
    found
}

/// A phrase uses variables but declares none. Only other messages use it, and lend it theirs.
pub(crate) fn is_phrase(message: &Message<String>) -> bool {
    use InlineExpression::{FunctionReference, VariableReference};
    let is_variable = |it| matches!(it, &VariableReference { .. } | &FunctionReference { .. });
    signature(message).is_empty() && patterns(message).flat_map(expressions).any(is_variable)
}
