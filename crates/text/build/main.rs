//! Writes a function for each English message, so that a missing message or argument does not
//! compile. `docs/words.md` has the conventions.

mod catalog;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use fluent_syntax::ast::{Attribute, Message};
use heck::ToUpperCamelCase;

fn main() -> io::Result<()> {
    let english = fs::canonicalize("../../locales/en")?;
    println!("cargo::rerun-if-changed={}", english.display());
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    let files = catalog::read(english.clone());
    for file in &files {
        let functions = file.functions().map(|(name, message)| function(&name, message));
        fs::write(out.join(format!("{}.rs", file.name())), functions.collect::<String>())?;
    }
    let sources: String = files.iter().map(|it| format!("include_str!({:?}),", it.path)).collect();
    fs::write(out.join("english.in"), format!("[{sources}]"))?;
    fs::write(out.join("area.in"), areas(&english))
}

fn function(name: &str, message: &Message<String>) -> String {
    let (id, signature) = (&message.id.name, catalog::signature(message));
    let parameter = |&(name, kind): &(&str, &str)| format!("{name}: {},", rust_type(kind));
    let parameters: String = signature.iter().map(parameter).collect();
    // A message with only attributes has one for each variant of its first argument.
    let (id, arguments) = match (&message.value, &signature[..]) {
        (None, [(choice, kind), rest @ ..]) => {
            let arms: String = message.attributes.iter().map(|it| arm(id, kind, it)).collect();
            (format!("match {choice} {{ {arms} }}"), rest)
        }
        (_, all) => (format!("{id:?}"), all),
    };
    let pairs: String = arguments.iter().map(|(name, _)| format!("({name:?}, &{name}),")).collect();
    let body = match arguments {
        [] => format!("&'static str {{ crate::language::fixed({id}) }}"),
        _ => format!("String {{ crate::language::format({id}, &[{pairs}]) }}"),
    };
    format!("pub fn {name}({parameters}) -> {body}\n")
}

fn arm(id: &str, kind: &str, attribute: &Attribute<String>) -> String {
    let (name, kind) = (&attribute.id.name, kind.trim_start_matches('&'));
    match name.as_str() {
        "other" => format!("_ => \"{id}.other\","),
        _ => format!("{kind}::{} {{ .. }} => \"{id}.{name}\",", name.to_upper_camel_case()),
    }
}

fn rust_type(kind: &str) -> &str {
    match kind {
        "Text" => "&str",
        "List" => "&[String]",
        "Flag" => "bool",
        "Number" => "impl crate::arguments::Number",
        kind => kind,
    }
}

fn areas(language: &Path) -> String {
    let paths = catalog::children(language);
    let names = paths.iter().map(|path| catalog::stem(path));
    let variants: String = names.clone().map(|name| name.to_upper_camel_case() + ",").collect();
    format!(
        "/// A file or folder of a language, which is one download.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Area {{ {variants} }}
        impl Area {{ pub fn name(self) -> &'static str {{ {:?}[self as usize] }} }}",
        names.collect::<Vec<_>>()
    )
}
