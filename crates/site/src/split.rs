//! Splits the page's WebAssembly into the first download and one module for each
//! `#[wasm_split]` name or shared chunk, which Trunk cannot do.
//!
//! The split must come before wasm-bindgen and wasm-opt, so this starts again from the
//! compiler's output and runs both itself.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use wasm_split_cli_support::{Options, transform};

use crate::files::Files;
use crate::join::join;
use crate::order;

/// The module of the first download. Every other one is lazy.
pub(crate) const MAIN: &str = "kibitz_bg.wasm";
/// That module before wasm-bindgen and wasm-opt, which drops the names of its functions.
const NAMED_MAIN: &str = "main.wasm";

const FEATURES: &str = "--enable-bulk-memory --enable-nontrapping-float-to-int";
/// Near copies of generic code compress better if they are kept out of line, and not merged.
/// The lowest addresses are the far end of the stack.
const SHRINK: &str = "--low-memory-unused -Oz -Oz -Oz --one-caller-inline-max-function-size 20 --skip-pass=merge-similar-functions \
    --reorder-functions-by-name --strip-debug --strip-producers";

/// Where the compiler leaves the page.
fn build_folder(release: bool) -> Result<PathBuf> {
    let program = env::current_exe()?;
    let target = program.ancestors().nth(2).context("this program is not in Cargo's folder")?;
    Ok(target.join("wasm32-unknown-unknown").join(if release { "page" } else { "debug" }))
}

/// The first download of the last release build, with its functions' names.
pub(crate) fn named_main_module() -> Result<Vec<u8>> {
    let path = build_folder(true)?.join(NAMED_MAIN);
    fs::read(&path).with_context(|| format!("cannot read {}; run scripts/build", path.display()))
}

/// The app's scripts and modules.
pub(crate) fn app(release: bool) -> Result<Files> {
    let built = build_folder(release)?;
    let (whole, main, out) = (built.join("kibitz.wasm"), built.join(NAMED_MAIN), built.join("app"));
    // This is most of a build's time, and a change of styles or words needs none of it.
    let (stamp, program) = (built.join("app.stamp"), env::current_exe()?);
    let modified = |path: &Path| fs::metadata(path).and_then(|it| it.modified()).ok();
    if modified(&stamp) > modified(&whole).max(modified(&program)) {
        return Files::read(&out);
    }
    _ = (fs::remove_file(&stamp), fs::remove_dir_all(&out));

    let whole = fs::read(&whole).with_context(|| whole.display().to_string())?;
    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path, options.main_module) = (&out, &main, "./kibitz.js");
    let split = transform(options).map_err(|cause| anyhow!("cannot split the page: {cause:#}"))?;

    let bind = "--target web --out-name kibitz --no-typescript --no-demangle --keep-lld-exports";
    run("wasm-bindgen", bind, &main, "--out-dir", &out)?;
    if release {
        for module in join(&out, &split.prefetch_map, FEATURES)?.into_iter().chain([out.join(MAIN)])
        {
            let optimise = |passes: &str| {
                run("wasm-opt", &format!("{FEATURES} {passes}"), &module, "--output", &module)
            };
            optimise(SHRINK)?;
            let mut code = fs::read(&module)?;
            order::name_by_likeness(&mut code)?;
            fs::write(&module, code)?;
            optimise("--reorder-functions-by-name --strip-debug")?;
        }
    }
    fs::write(stamp, "")?;
    Files::read(&out)
}

fn run(tool: &str, flags: &str, input: &Path, output_flag: &str, output: &Path) -> Result<()> {
    let status =
        Command::new(tool).args(flags.split(' ')).arg(input).arg(output_flag).arg(output).status();
    let status = status.with_context(|| format!("cannot run {tool}; scripts/build installs it"))?;
    ensure!(status.success(), "{tool} failed on {}", input.display());
    Ok(())
}
