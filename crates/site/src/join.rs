//! Joins the splitter's shared chunks into a few files, and writes their loader.
//!
//! It makes a chunk for every set of modules that share any code. Those are over a hundred, and compress badly.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{
    EntityType, ExportKind, ExportSection, ImportSection, Module, NameSection, RawSection,
};
use wasmparser::{KnownCustom, Name, Parser, Payload};

const LOADER: &str = include_str!("../web/split.js");
/// A shared chunk goes in the file of the first of these modules that needs it. Every visit loads the first.
const GROUPS: [(&str, &str); 3] =
    [("storage", "split_storage"), ("forms", "shared_forms"), ("review", "shared_review")];
const OTHERS: &str = "shared_others";

/// The files that each module needs, without their extension.
type Needs = HashMap<String, Vec<String>>;

fn file_of<'a>(part: &'a str, needs: &Needs) -> &'a str {
    let is_needed_by =
        |module: &str| needs.get(module).is_some_and(|parts| parts.iter().any(|it| it == part));
    match GROUPS.iter().find(|(module, _)| is_needed_by(module)) {
        _ if part.starts_with("split_") => part,
        Some((_, file)) => file,
        None => OTHERS,
    }
}

/// Gives the modules that are left in `folder`.
pub(crate) fn join(folder: &Path, needs: &Needs, features: &str) -> Result<Vec<PathBuf>> {
    let path = |stem: &str| folder.join(format!("{stem}.wasm"));
    let (mut files, mut loader) = (BTreeMap::<&str, Vec<&str>>::new(), LOADER.to_owned());
    for (module, parts) in needs.iter().collect::<BTreeMap<_, _>>() {
        let mut names: Vec<String> =
            parts.iter().map(|part| format!("{}.wasm", file_of(part, needs))).collect();
        names.sort_unstable();
        names.dedup();
        loader += &format!("export const __wasm_split_load_{module} = loader({names:?});\n");
        parts.iter().for_each(|part| files.entry(file_of(part, needs)).or_default().push(part));
    }
    fs::write(folder.join("__wasm_split.js"), loader)?;
    for (file, parts) in &mut files {
        parts.sort_unstable();
        parts.dedup();
        if parts[..] != [*file] {
            merge(&parts.iter().map(|part| path(part)).collect::<Vec<_>>(), &path(file), features)?;
        }
    }
    Ok(files.into_keys().map(path).collect())
}

fn merge(parts: &[PathBuf], out: &Path, features: &str) -> Result<()> {
    let relay_path = out.with_extension("relay");
    fs::write(&relay_path, relay(parts)?)?;
    let mut command = Command::new("wasm-merge");
    command.args(features.split(' ')).args([
        "--enable-reference-types",
        "--enable-multimemory",
        "--skip-export-conflicts",
        "-g",
    ]);
    command.arg(&relay_path).arg("__wasm_split");
    for (number, part) in parts.iter().enumerate() {
        fs::write(part, with_function_names_only(&fs::read(part)?)?)?;
        command.arg(part).arg(number.to_string());
    }
    let status = command.arg("--output").arg(out).status().context("cannot run wasm-merge")?;
    ensure!(status.success(), "wasm-merge failed on {}", out.display());
    parts.iter().chain([&relay_path]).filter(|part| *part != out).try_for_each(fs::remove_file)?;
    Ok(())
}

/// Parts give their data the same names, which wasm-merge refuses.
fn with_function_names_only(part: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(part) {
        let payload = payload?;
        if let Payload::CustomSection(custom) = &payload
            && let KnownCustom::Name(subsections) = custom.as_known()
        {
            let mut names = NameSection::new();
            for subsection in subsections.flatten().filter(|it| matches!(it, Name::Function(_))) {
                RoundtripReencoder.parse_custom_name_subsection(&mut names, subsection)?;
            }
            module.section(&names);
        } else if let Some((id, range)) = payload.as_section() {
            module
                .section(&RawSection { id, data: &part[range.start as usize..range.end as usize] });
        }
    }
    Ok(module.finish())
}

/// A module that passes on what the parts import from the main one. Without it, each part would
/// keep a memory and a table of its own.
fn relay(parts: &[PathBuf]) -> Result<Vec<u8>> {
    let mut wanted = BTreeMap::new();
    for part in parts {
        for payload in Parser::new(0).parse_all(&fs::read(part)?) {
            let Payload::ImportSection(section) = payload? else { continue };
            for import in section.into_imports() {
                let import = import?;
                wanted.insert(import.name.to_owned(), RoundtripReencoder.entity_type(import.ty)?);
            }
        }
    }
    let (mut imports, mut exports, mut globals) = (ImportSection::new(), ExportSection::new(), 0..);
    for (name, entity) in wanted {
        imports.import("main", &name, entity);
        match entity {
            EntityType::Memory(_) => exports.export(&name, ExportKind::Memory, 0),
            EntityType::Table(_) => exports.export(&name, ExportKind::Table, 0),
            EntityType::Global(_) => {
                exports.export(&name, ExportKind::Global, globals.next().unwrap_or_default())
            }
            _ => anyhow::bail!("a later module imports the function {name}"),
        };
    }
    let mut module = Module::new();
    module.section(&imports).section(&exports);
    Ok(module.finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shared_code_goes_with_the_earliest_need_and_a_screens_own_stays_apart() {
        let needs = [
            ("storage", "a split_storage"),
            ("review", "a b split_review"),
            ("games", "b c split_games"),
        ];
        let needs = needs
            .map(|(module, parts)| (module.into(), parts.split(' ').map(String::from).collect()))
            .into();
        let files = ["a", "b", "c", "split_review"].map(|part| file_of(part, &needs));
        assert_eq!(files, ["split_storage", "shared_review", OTHERS, "split_review"]);
    }
}
