//! Checks that code meant for a later download is not in the first.

use anyhow::{Result, ensure};
use rustc_demangle::demangle;
use wasmparser::{KnownCustom, Name, Parser, Payload};

/// The crates and modules of which the first download may hold no function.
const LAZY: &[&str] = &[
    "chardetng",
    "encoding_rs",
    "kibitz::screens::coach",
    "kibitz::screens::editor",
    "kibitz::screens::exercise",
    "kibitz::screens::games",
    "kibitz::screens::import",
    "kibitz::screens::learn",
    "kibitz::screens::nearby",
    "kibitz::screens::new_game",
    "kibitz::screens::path",
    "kibitz::screens::people",
    "kibitz::screens::practice",
    "kibitz::screens::review",
    "kibitz::screens::settings",
    "kibitz::screens::type_move",
    "kibitz::screens::who",
    "kibitz_analysis",
    "kibitz_board::editor",
    "kibitz_course",
    "kibitz_exercise",
    "kibitz_library::version_1",
    "kibitz_pairing",
    "kibitz_pgn",
    "kibitz_practice",
    "kibitz_text::book",
    "kibitz_text::games",
    "kibitz_text::import",
    "kibitz_text::people",
    "kibitz_text::reasons",
    "kibitz_text::review",
    "qrcodegen",
    "quircs",
    "skillratings",
];

/// Fails, naming them, if the module has functions that are defined in [`LAZY`] code.
pub(crate) fn check(main_module: &[u8]) -> Result<()> {
    let names = function_names(main_module)?;
    let is_named = names.iter().any(|name| is_defined_in(name, "kibitz"));
    ensure!(is_named, "the main module has lost its function names, so it cannot be checked");
    let is_lazy = |name: &String| LAZY.iter().any(|path| is_defined_in(name, path));
    let leaks: Vec<String> = names.into_iter().filter(is_lazy).collect();
    ensure!(
        leaks.is_empty(),
        "the first download holds code that only a #[wasm_split] function should reach:\n  {}",
        leaks.join("\n  ")
    );
    println!("No lazy code is in the first download.");
    Ok(())
}

fn function_names(module: &[u8]) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for payload in Parser::new(0).parse_all(module) {
        let Payload::CustomSection(section) = payload? else { continue };
        let KnownCustom::Name(subsections) = section.as_known() else { continue };
        for subsection in subsections {
            let Name::Function(functions) = subsection? else { continue };
            for function in functions {
                names.push(format!("{:#}", demangle(function?.name)));
            }
        }
    }
    Ok(names)
}

/// Whether it is a function of `path`, or a method of one of its types.
fn is_defined_in(function: &str, path: &str) -> bool {
    let rest = function.trim_start_matches('<').strip_prefix(path);
    // A crate's name may be followed by its hash in square brackets.
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with("::") || rest.starts_with('['))
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{Module, NameMap, NameSection};

    use super::*;

    fn check_names(names: &[&str]) -> Result<()> {
        let (mut map, mut section, mut module) =
            (NameMap::new(), NameSection::new(), Module::new());
        (0..).zip(names).for_each(|(index, name)| map.append(index, name));
        section.functions(&map);
        module.section(&section);
        check(&module.finish())
    }

    #[test]
    fn a_lazy_function_is_named() {
        assert!(check_names(&["kibitz::main", "kibitz::screens::reviewer::view"]).is_ok());
        for (symbol, name) in [
            ("_ZN10kibitz_pgn6decode17h0123456789abcdefE", "kibitz_pgn::decode"),
            ("<kibitz::screens::learn::Page as core::clone::Clone>::clone", "learn::Page"),
        ] {
            assert!(check_names(&["kibitz::main", symbol]).unwrap_err().to_string().contains(name));
        }
    }

    #[test]
    fn a_module_without_names_does_not_pass() {
        assert!(check_names(&[]).is_err());
    }
}
