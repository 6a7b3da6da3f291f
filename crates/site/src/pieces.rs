//! The twelve pieces on one sheet, because each SVG image costs the browser a whole document.

use anyhow::Result;

use crate::art;
use crate::files::Files;

/// The name by which `style/art.css` asks for the sheet. It relies on the order below.
pub(crate) const SHEET: &str = "pieces.svg";
const ROWS: [&str; 2] = ["white", "black"];
const COLUMNS: [&str; 6] = ["pawn", "knight", "bishop", "rook", "queen", "king"];

const OPENING: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">"#;

pub(crate) fn sheet(assets: &Files) -> Result<String> {
    let mut out = OPENING.replace(r#"100 100""#, r#"600 200" preserveAspectRatio="none""#);
    for (row, color) in ROWS.iter().enumerate() {
        for (column, role) in COLUMNS.iter().enumerate() {
            let shapes = art::shapes(assets, &format!("pieces/{color}-{role}.svg"), OPENING)?;
            out += &format!(r#"<g transform="translate({column}00 {row}00)">{shapes}</g>"#);
        }
    }
    Ok(out + "</svg>")
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    fn with_black_rook(drawing: &str) -> Result<String> {
        let mut assets = Files::read(Path::new("../../assets"))?;
        assets.insert("pieces/black-rook.svg", drawing);
        sheet(&assets)
    }

    #[test]
    fn a_piece_takes_its_own_cell() {
        let sheet = with_black_rook(&format!("{OPENING}<rook/></svg>\n")).unwrap();
        assert!(sheet.contains(r#"<g transform="translate(300 100)"><rook/></g>"#));
        assert_eq!(sheet.matches("<svg").count(), 1);
    }

    #[test]
    fn a_piece_of_another_size_is_named() {
        let error = with_black_rook(r#"<svg viewBox="0 0 45 45"></svg>"#).unwrap_err();
        assert!(error.to_string().starts_with("pieces/black-rook.svg is not wrapped in"));
    }
}
