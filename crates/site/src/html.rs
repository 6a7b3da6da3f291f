//! Edits to `index.html`.

use anyhow::{Result, ensure};
use lol_html::html_content::{ContentType, Element};
use lol_html::{RewriteStrSettings, element, rewrite_str, text};

use crate::files::integrity;

pub(crate) struct HtmlPage(String);

impl HtmlPage {
    pub(crate) fn new(html: &str) -> HtmlPage {
        HtmlPage(html.to_owned())
    }

    pub(crate) fn html(&self) -> &str {
        &self.0
    }

    /// Changes each element that the selector finds, and fails if it finds none.
    pub(crate) fn edit(
        &mut self,
        selector: &str,
        mut change: impl FnMut(&mut Element) -> Result<()>,
    ) -> Result<()> {
        let mut found = false;
        let handler = element!(selector, |element| {
            found = true;
            Ok(change(element)?)
        });
        self.0 = rewrite_str(
            &self.0,
            RewriteStrSettings::new().append_element_content_handler(handler),
        )?;
        ensure!(found, "index.html has no {selector}");
        Ok(())
    }

    pub(crate) fn append(&mut self, selector: &str, markup: &str) -> Result<()> {
        self.edit(selector, |element| {
            element.append(markup, ContentType::Html);
            Ok(())
        })
    }

    pub(crate) fn remove(&mut self, selector: &str) -> Result<()> {
        self.edit(selector, |element| {
            element.remove();
            Ok(())
        })
    }

    /// Tells the page's code where something is, as `<meta name="kibitz-NAME">`.
    pub(crate) fn add_meta(&mut self, name: &str, content: &str) -> Result<()> {
        self.append("head", &format!(r#"<meta name="kibitz-{name}" content="{content}">"#))
    }

    /// The text of each `<script>` or `<style>`.
    pub(crate) fn contents(&self, tag: &str) -> Result<Vec<String>> {
        let (mut contents, mut current) = (Vec::new(), String::new());
        let handler = text!(tag, |chunk| {
            current.push_str(chunk.as_str());
            if chunk.last_in_text_node() {
                contents.push(std::mem::take(&mut current));
            }
            Ok(())
        });
        rewrite_str(&self.0, RewriteStrSettings::new().append_element_content_handler(handler))?;
        Ok(contents)
    }

    /// Adds a content security policy that allows this page's inline code and its own origin only.
    pub(crate) fn add_policy(&mut self) -> Result<()> {
        let policy = [
            "default-src 'none'",
            &format!("script-src 'self' 'wasm-unsafe-eval'{}", self.hashes("script")?),
            &format!("style-src 'self'{}", self.hashes("style")?),
            "img-src 'self' data:",
            "connect-src 'self'",
            "worker-src 'self'",
            "manifest-src 'self'",
            "base-uri 'none'",
            "form-action 'none'",
        ]
        .join("; ");
        let meta = format!(r#"<meta http-equiv="Content-Security-Policy" content="{policy}">"#);
        // A policy governs only what follows it, and the charset must come first.
        self.edit("meta[charset]", |charset| {
            charset.after(&meta, ContentType::Html);
            Ok(())
        })
    }

    fn hashes(&self, tag: &str) -> Result<String> {
        let contents = self.contents(tag)?;
        Ok(contents.iter().map(|code| format!(" '{}'", integrity(code.as_bytes()))).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_policy_comes_before_the_scripts_that_it_names() {
        let mut page = HtmlPage::new("<meta charset=utf-8><script>abc</script>");
        page.add_policy().unwrap();
        let hash = page.html().find("'sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0='");
        assert!(hash.unwrap() < page.html().find("<script>").unwrap());
    }
}
