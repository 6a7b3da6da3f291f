//! A folder held in memory, so that finishing the site is a function from files to files.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

/// Contents by relative path, with `/` between its parts.
#[derive(Clone, Default)]
pub(crate) struct Files(BTreeMap<String, Vec<u8>>);

impl Files {
    pub(crate) fn read(folder: &Path) -> Result<Files> {
        let mut files = Files::default();
        for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if entry.path().is_dir() {
                files.insert_folder(&name, Files::read(&entry.path())?);
            } else {
                files.insert(&name, fs::read(entry.path())?);
            }
        }
        Ok(files)
    }

    /// Makes these files the whole content of `folder`.
    pub(crate) fn replace(&self, folder: &Path) -> Result<()> {
        fs::remove_dir_all(folder)?;
        for (name, content) in self.iter() {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(&path, content).with_context(|| path.display().to_string())?;
        }
        Ok(())
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(name, content)| (name.as_str(), content.as_slice()))
    }

    pub(crate) fn get(&self, name: &str) -> Result<&[u8]> {
        self.0.get(name).map(Vec::as_slice).with_context(|| format!("{name} is missing"))
    }

    pub(crate) fn text(&self, name: &str) -> Result<&str> {
        str::from_utf8(self.get(name)?).with_context(|| format!("{name} is not UTF-8"))
    }

    pub(crate) fn insert(&mut self, name: &str, content: impl Into<Vec<u8>>) {
        self.0.insert(name.to_owned(), content.into());
    }

    pub(crate) fn insert_folder(&mut self, folder: &str, files: Files) {
        for (name, content) in files.0 {
            self.insert(&format!("{folder}/{name}"), content);
        }
    }

    /// Removes and returns the files whose names are `wanted`.
    pub(crate) fn take(&mut self, wanted: impl Fn(&str) -> bool) -> Files {
        let (taken, kept) = std::mem::take(&mut self.0).into_iter().partition(|f| wanted(&f.0));
        self.0 = kept;
        Files(taken)
    }

    /// Twelve hex digits that change when any name or content does.
    pub(crate) fn fingerprint(&self) -> String {
        let mut hash = Sha256::new();
        for (name, content) in self.iter() {
            hash.update(format!("{name}\0{}\0", content.len()));
            hash.update(content);
        }
        format!("{:x}", hash.finalize())[..12].to_owned()
    }
}

/// A hash in the form that content security policies and `fetch` take.
pub(crate) fn integrity(content: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(content)))
}

/// The ending of a file that only repeats another, for hosts that can send it in that one's place.
pub(crate) const BROTLI: &str = ".br";

impl Files {
    pub(crate) fn add_brotli(&mut self) -> Result<()> {
        let is_worth_it = |name: &str| !name.ends_with(".png") && !name.starts_with('.');
        for (name, mut content) in self.clone().iter().filter(|(name, _)| is_worth_it(name)) {
            let mut packed = Vec::new();
            brotli::BrotliCompress(&mut content, &mut packed, &Default::default())?;
            self.insert(&format!("{name}{BROTLI}"), packed);
        }
        Ok(())
    }
}

pub(crate) fn gzip(content: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(content).and_then(|()| encoder.finish()).expect("writing to memory succeeds")
}

#[cfg(test)]
impl<const N: usize> From<[(&str, &str); N]> for Files {
    fn from(files: [(&str, &str); N]) -> Files {
        Files(files.map(|(name, content)| (name.to_owned(), content.into())).into())
    }
}
