//! Turns Trunk's output into the site.
//!
//! Code and data move to folders named after their content, so a page can only ever meet the
//! worker and the data that it was built with.

use std::fs;

use anyhow::{Context, Result, anyhow, ensure};
use lol_html::html_content::ContentType;
use minifier::js;

use crate::files::{Files, integrity};
use crate::html::HtmlPage;
use crate::{art, board, css, icons, pieces, words};

const SERVICE_WORKER: &str = include_str!("../web/service-worker.js");
const MANIFEST: &str = include_str!("../web/manifest.webmanifest");
const ICONS: [&str; 4] = ["icon.svg", "icon-192.png", "icon-512.png", "apple-touch-icon.png"];
/// The folders of `assets/` whose drawings the page fetches when it first shows one.
const ART: [&str; 2] = ["portraits", "pictures"];
/// The rule of `style/later.css`.
const LATER_STYLES: &str = ".later-styles";
/// What a shared link shows. The page itself never asks for it.
const PREVIEW: &str = "preview.png";
/// Without it, GitHub Pages drops every file whose name starts with an underscore.
const NO_JEKYLL: &str = ".nojekyll";

/// `base_url` is where the site will be published, if that is known.
pub(crate) fn finish(
    mut built: Files,
    app: Files,
    assets: &Files,
    locales: &Files,
    base_url: Option<&str>,
) -> Result<Files> {
    let [html, manifest] = words::fill([built.text("index.html")?, MANIFEST], locales)?;
    let mut page = HtmlPage::new(&html);
    let mut site = Files::default();
    let later = inline_styles(&mut page, assets)?;
    page.add_meta("styles", &(publish(&mut site, "styles", later)? + "later.css"))?;
    inline_scripts(&mut page)?;
    page.append(".first-paint", &board::markup())?;
    page.append("#icons", &icons::markup(assets)?)?;
    if let Some(base_url) = base_url {
        set_preview_address(&mut page, base_url)?;
    }

    // Trunk's own copy of the app is not split, and is left behind.
    let app = publish(&mut site, "app", app)?;
    page.add_meta("app", &app)?;
    for script in ["kibitz.js", "__wasm_split.js"] {
        page.append("head", &format!(r#"<link rel="modulepreload" href="{app}{script}">"#))?;
    }
    let engine = publish(&mut site, "engine", built.take(is_engine))?;
    page.add_meta("engine", &(engine + "engine.js"))?;
    page.add_meta("words", &publish(&mut site, "words", words::areas(locales)?)?)?;
    publish_assets(&mut site, &mut page, assets)?;
    for icon in ICONS {
        site.insert(icon, assets.get(&format!("app/{icon}"))?);
    }
    site.insert("manifest.webmanifest", manifest);

    page.add_policy()?;
    add_page_and_service_worker(&mut site, page)?;
    site.insert(PREVIEW, assets.get(&format!("app/{PREVIEW}"))?);
    site.insert(NO_JEKYLL, "");
    Ok(site)
}

fn is_engine(name: &str) -> bool {
    name.starts_with("kibitz-worker") || name == "engine.js" || name.ends_with(".bin")
}

/// Joins the style sheets, since each needs its own hash in the policy. It gives those that can wait.
fn inline_styles(page: &mut HtmlPage, assets: &Files) -> Result<Files> {
    let mut art = assets.clone();
    art.insert(pieces::SHEET, pieces::sheet(assets)?);
    let sheet = css::inline_images(&page.contents("style")?.concat(), &art)?;
    page.remove("style")?;
    let (first, later) = sheet.split_at(sheet.find(LATER_STYLES).unwrap_or(sheet.len()));
    page.append("head", &format!("<style>{first}</style>"))?;
    let mut files = Files::default();
    files.insert("later.css", later);
    Ok(files)
}

fn inline_scripts(page: &mut HtmlPage) -> Result<()> {
    page.edit("script[src]", |script| {
        let path = script.get_attribute("src").unwrap_or_default();
        let code = fs::read_to_string(&path).with_context(|| format!("cannot read {path}"))?;
        script.remove_attribute("src");
        script.set_inner_content(&minify_js(&code)?, ContentType::Html);
        Ok(())
    })
}

/// Sites that show a shared link's picture take only an absolute address.
fn set_preview_address(page: &mut HtmlPage, base_url: &str) -> Result<()> {
    let is_absolute = base_url.starts_with("https://") || base_url.starts_with("http://");
    ensure!(is_absolute, "the base address must start with https:// or http://, not {base_url}");
    let address = format!("{}/{PREVIEW}", base_url.trim_end_matches('/'));
    page.edit(r#"meta[property="og:image"]"#, |meta| Ok(meta.set_attribute("content", &address)?))
}

/// A line break may end a statement, so it goes only where none can end.
fn minify_js(script: &str) -> Result<String> {
    use js::ReservedChar::{Backline, Comma, OpenCurlyBrace, SemiColon};
    let tokens = js::tokenize(script).map_err(|cause| anyhow!("bad JavaScript: {cause}"))?;
    let may_go = |token: &js::Token| !matches!(token.get_char(), Some(Backline | SemiColon));
    let mut tokens = js::clean_tokens_except(tokens, may_go).to_vec();
    tokens.dedup_by(|token, before| {
        token.get_char() == Some(Backline)
            && matches!(before.get_char(), Some(Backline | Comma | OpenCurlyBrace | SemiColon))
    });
    Ok(js::Tokens::from(tokens).to_string())
}

/// Adds `files` to the site in a folder named after their content, and returns `KIND-HASH/`.
fn publish(site: &mut Files, kind: &str, mut files: Files) -> Result<String> {
    let scripts = files.take(|name| name.ends_with(".js"));
    for (name, _) in scripts.iter() {
        files.insert(name, minify_js(scripts.text(name)?)?);
    }
    let folder = format!("{kind}-{}", files.fingerprint());
    site.insert_folder(&folder, files);
    Ok(folder + "/")
}

/// Publishes the art, and each `NAME.json`.
fn publish_assets(site: &mut Files, page: &mut HtmlPage, assets: &Files) -> Result<()> {
    let mut sheets = Files::default();
    for folder in ART {
        sheets.insert(&format!("{folder}.svg"), art::sheet(assets, folder)?);
    }
    page.add_meta("art", &publish(site, "art", sheets)?)?;
    for (file, content) in assets.iter().filter(|(file, _)| !file.contains('/')) {
        let Some(name) = file.strip_suffix(".json") else { continue };
        let mut alone = Files::default();
        alone.insert(file, content);
        page.add_meta(name, &(publish(site, name, alone)? + file))?;
    }
    Ok(())
}

/// Stamps the page with the site's version, and writes the service worker that caches that version.
fn add_page_and_service_worker(site: &mut Files, mut page: HtmlPage) -> Result<()> {
    let mut whole = site.clone();
    whole.insert("index.html", page.html());
    whole.insert("service-worker.js", SERVICE_WORKER);
    let version = whole.fingerprint();
    page.add_meta("version", &version)?;
    site.insert("index.html", page.html());

    let files = site.iter().map(|(name, content)| format!("{name}|{}", integrity(content)));
    let files = files.collect::<Vec<_>>().join("||");
    let script = minify_js(SERVICE_WORKER)?.replace("{{version}}", &version);
    site.insert("service-worker.js", script.replace("{{files}}", &files));
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    const PAGE: &str = r#"<head><meta charset="utf-8">
        <meta property="og:image" content="preview.png">
        <script type="module" src="web/loader.js"></script>
        <style>.pawn { background: url(../assets/pieces.svg) }</style>
        </head><body><div class="first-paint"></div><div id="icons"></div></body>"#;

    fn site(page: &str, worker: &str, base_url: Option<&str>) -> Result<Files> {
        let mut assets = Files::read(Path::new("../../assets"))?;
        assets.insert("riddles.json", "[]");
        let built = Files::from([
            ("index.html", page),
            ("kibitz_bg.wasm", "unsplit"),
            ("engine.js", "let engine;"),
            ("kibitz-worker_bg.wasm", worker),
        ]);
        let app = Files::from([("kibitz.js", "let app;"), ("kibitz_bg.wasm", "app")]);
        let locales = Files::from([("en/page.ftl", "page-summary = Chess"), ("en/play.ftl", "")]);
        finish(built, app, &assets, &locales, base_url)
    }

    fn path_of(site: &Files, file: &str) -> String {
        site.iter().find(|(name, _)| name.ends_with(file)).unwrap().0.to_owned()
    }

    #[test]
    fn a_new_worker_gets_a_new_address_and_version_while_the_app_keeps_its_own() {
        let (old, new) = (site(PAGE, "old", None).unwrap(), site(PAGE, "new", None).unwrap());
        assert_ne!(path_of(&old, "/engine.js"), path_of(&new, "/engine.js"));
        assert_eq!(path_of(&old, "/kibitz.js"), path_of(&new, "/kibitz.js"));
        assert_ne!(old.get("service-worker.js").unwrap(), new.get("service-worker.js").unwrap());
    }

    #[test]
    fn the_page_names_its_files_and_the_service_worker_knows_their_hashes() {
        let site = site(PAGE, "worker", None).unwrap();
        for (name, content) in [
            ("engine", path_of(&site, "/engine.js")),
            ("words", path_of(&site, "/en/play.txt").replace("en/play.txt", "")),
            ("riddles", path_of(&site, "/riddles.json")),
            ("app", path_of(&site, "/kibitz.js").replace("kibitz.js", "")),
            ("art", path_of(&site, "/portraits.svg").replace("portraits.svg", "")),
        ] {
            let meta = format!(r#"name="kibitz-{name}" content="{content}""#);
            assert!(site.text("index.html").unwrap().contains(&meta), "{meta}");
        }
        assert!(site.get(NO_JEKYLL).is_ok());
        let list = site.text("service-worker.js").unwrap();
        for (name, content) in site.iter() {
            let is_listed = list.contains(&format!("{name}|{}", integrity(content)));
            assert_eq!(
                is_listed,
                ![PREVIEW, NO_JEKYLL, "service-worker.js"].contains(&name),
                "{name}"
            );
        }
    }

    #[test]
    fn a_line_break_that_ends_a_statement_is_kept() {
        let script = "import * as a from \"./a.js\"\n\n// Why.\nlet b = {\n  c: 1,\n};\n";
        assert_eq!(minify_js(script).unwrap(), "import*as a from\"./a.js\"\nlet b={c:1,};");
    }

    #[test]
    fn a_base_address_makes_the_preview_absolute() {
        let placed = site(PAGE, "", Some("https://example.org/chess/")).unwrap();
        let page = placed.text("index.html").unwrap();
        assert!(page.contains(r#"content="https://example.org/chess/preview.png""#));
        let error = site(PAGE, "", Some("example.org")).err().unwrap();
        assert!(error.to_string().contains("must start with https://"));
    }

    #[test]
    fn a_page_without_a_place_for_the_board_is_refused() {
        let error = site(&PAGE.replace("first-paint", ""), "worker", None).err().unwrap();
        assert_eq!(error.to_string(), "index.html has no .first-paint");
    }
}
