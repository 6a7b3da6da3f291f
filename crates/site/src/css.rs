//! Makes a style sheet self-contained. Trunk has minified it.

use anyhow::{Result, bail};

use crate::files::Files;

const ASSETS: &str = "../assets/";

/// Replaces each `url(../assets/NAME.svg)` with the drawing itself.
pub(crate) fn inline_images(css: &str, assets: &Files) -> Result<String> {
    let mut css = css.to_owned();
    for (name, _) in assets.iter().filter(|(name, _)| name.ends_with(".svg")) {
        let inlined = format!("url(\"data:image/svg+xml,{}\")", escape(assets.text(name)?));
        for quote in ["", "\"", "'"] {
            css = css.replace(&format!("url({quote}{ASSETS}{name}{quote})"), &inlined);
        }
    }
    if let Some((_, rest)) = css.split_once(ASSETS) {
        let name = rest.split([')', '"', '\'']).next().unwrap_or_default();
        bail!("a style sheet asks for assets/{name}, and there is no such SVG file");
    }
    Ok(css)
}

/// Light escaping compresses far better than base64.
fn escape(svg: &str) -> String {
    let line = svg.split_whitespace().collect::<Vec<_>>().join(" ");
    line.replace('%', "%25").replace('#', "%23").replace('<', "%3C").replace('"', "'")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drawing_becomes_a_data_uri() {
        let assets = Files::from([("icons/x.svg", "<svg fill=\"#000\"/>\n")]);
        let inlined = r#"a{mask:url("data:image/svg+xml,%3Csvg fill='%23000'/>") center}"#;
        for url in ["../assets/icons/x.svg", "\"../assets/icons/x.svg\""] {
            let css = format!("a{{mask:url({url}) center}}");
            assert_eq!(inline_images(&css, &assets).unwrap(), inlined);
        }
    }

    #[test]
    fn a_missing_drawing_is_named() {
        let error = inline_images("url(../assets/icons/y.svg)", &Files::default()).unwrap_err();
        assert!(error.to_string().contains("assets/icons/y.svg,"));
    }
}
