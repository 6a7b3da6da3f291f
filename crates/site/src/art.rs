//! A folder of drawings as one file, in which each is found by its name: `pictures.svg#kite`.
//! That is one request, and half the bytes.

use anyhow::{Context, Result};

use crate::files::Files;

const OPENING: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">"#;

pub(crate) fn sheet(assets: &Files, folder: &str) -> Result<String> {
    let mut out = OPENING.to_owned();
    let named = assets.iter().filter_map(|(file, _)| {
        Some((file, file.strip_prefix(folder)?.strip_prefix('/')?.strip_suffix(".svg")?))
    });
    for (place, (file, name)) in named.enumerate() {
        let (left, shapes) = (place * 100, shapes(assets, file, OPENING)?);
        out += &format!(r#"<view id="{name}" viewBox="{left} 0 64 64"/>"#);
        out += &format!(r#"<g transform="translate({left})">{shapes}</g>"#);
    }
    Ok(out + "</svg>")
}

/// What a drawing holds within the tag `opening`.
pub(crate) fn shapes<'a>(assets: &'a Files, file: &str, opening: &str) -> Result<&'a str> {
    let inside = assets.text(file)?.trim().strip_prefix(opening);
    let shapes = inside.and_then(|rest| rest.strip_suffix("</svg>"));
    shapes.with_context(|| format!("{file} is not wrapped in {opening}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_shows_its_own_drawing() {
        let [kite, sun] = ["<kite/>", "<sun/>"].map(|it| format!("{OPENING}{it}</svg>\n"));
        let assets = Files::from([("a/kite.svg", &*kite), ("a/sun.svg", &sun), ("b/fox.svg", "")]);
        let last = r#"<view id="sun" viewBox="100 0 64 64"/><g transform="translate(100)"><sun/></g></svg>"#;
        assert!(sheet(&assets, "a").unwrap().ends_with(last));
    }
}
