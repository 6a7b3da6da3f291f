//! The tool behind `scripts/build` and `scripts/serve`: it finishes Trunk's output, weighs it and serves it.

mod art;
mod board;
mod css;
mod files;
mod finish;
mod html;
mod icons;
mod join;
mod lan;
mod leaks;
mod order;
mod pieces;
mod serve;
mod split;
mod weigh;
mod words;

use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use pico_args::Arguments;

use crate::files::Files;

const USAGE: &str = "usage: kibitz-site finish DIR
       kibitz-site weigh DIR
       kibitz-site leaks
       kibitz-site serve DIR [--port N] [--base /sub/path/] [--lan] [--no-gzip]";

fn main() -> ExitCode {
    match run(Arguments::from_env()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(mut args: Arguments) -> Result<()> {
    match args.subcommand()?.as_deref() {
        Some("finish") => {
            let folder = only_folder(args)?;
            let release = std::env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
            let (built, app) = (Files::read(&folder)?, split::app(release)?);
            let base_url = std::env::var("KIBITZ_BASE_URL").ok().filter(|url| !url.is_empty());
            let assets = Files::read(Path::new("assets"))?;
            let locales = Files::read(Path::new("locales"))?;
            let mut site = finish::finish(built, app, &assets, &locales, base_url.as_deref())?;
            if release {
                site.add_brotli()?;
            }
            site.replace(&folder)
        }
        Some("weigh") => weigh::report(&Files::read(&only_folder(args)?)?),
        Some("leaks") => leaks::check(&split::named_main_module()?),
        Some("serve") => {
            let port: u16 = args.opt_value_from_str("--port")?.unwrap_or(8080);
            let base: String = args.opt_value_from_str("--base")?.unwrap_or_default();
            let (lan, gzip) = (args.contains("--lan"), !args.contains("--no-gzip"));
            let (folder, base) = (only_folder(args)?, serve::base_path(&base));
            Ok(serve::run(listen(port, &base, lan)?, &folder, &base, gzip)?)
        }
        _ => bail!("expected a command\n{USAGE}"),
    }
}

fn only_folder(args: Arguments) -> Result<PathBuf> {
    let rest = args.finish();
    let [folder] = &rest[..] else { bail!("expected one folder, got {rest:?}\n{USAGE}") };
    let folder = PathBuf::from(folder);
    ensure!(folder.join("index.html").is_file(), "{} has no index.html", folder.display());
    Ok(folder)
}

/// Takes the port, and says where the site is.
fn listen(port: u16, base: &str, lan: bool) -> Result<TcpListener> {
    let host = if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let listener = TcpListener::bind((host, port))
        .with_context(|| format!("cannot listen on port {port}; pick another with --port"))?;
    let port = listener.local_addr()?.port();
    let url = |host: Ipv4Addr| format!("http://{host}:{port}{base}");
    println!("Kibitz is at {}", url(Ipv4Addr::LOCALHOST));
    if lan {
        let url = url(lan::address()?);
        println!("On a phone on the same network: {url}\n{}", lan::qr_code(&url)?);
    }
    Ok(listener)
}
