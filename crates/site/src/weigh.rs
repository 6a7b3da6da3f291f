//! The download budgets.

use anyhow::{Result, ensure};

use crate::files::{BROTLI, Files, gzip};
use crate::split::MAIN;

struct Budget {
    name: &'static str,
    /// Gzipped, in kilobytes of 1,000 bytes.
    limit: usize,
    counts: fn(&str) -> bool,
}

const BUDGETS: [Budget; 5] = [
    Budget { name: "before the first move", limit: 380, counts: is_first_download },
    Budget { name: "the SIMD worker", limit: 300, counts: |file| is_engine_without(file, "plain") },
    Budget { name: "the plain worker", limit: 300, counts: |file| is_engine_without(file, "simd") },
    Budget { name: "the puzzles", limit: 200, counts: |file| file.contains("puzzles") },
    Budget { name: "the whole site", limit: 1800, counts: |_| true },
];

fn is_first_download(file: &str) -> bool {
    file.starts_with("app-") && (file.ends_with(".js") || file.ends_with(MAIN))
        || file.ends_with("/en/play.txt")
        || matches!(file, "index.html" | "icon.svg" | "manifest.webmanifest")
}

fn is_engine_without(file: &str, other_build: &str) -> bool {
    file.starts_with("engine-") && !file.contains(other_build)
}

/// Prints each file's gzipped size and each budget's total, and fails if one is exceeded.
pub(crate) fn report(site: &Files) -> Result<()> {
    let originals = site.iter().filter(|(name, _)| !name.ends_with(BROTLI));
    let sizes: Vec<_> = originals.map(|(name, content)| (name, gzip(content).len())).collect();
    let kilobytes = |bytes: usize| bytes as f64 / 1000.0;
    for &(name, size) in &sizes {
        println!("{:7.1} KB  {name}", kilobytes(size));
    }
    let mut over = Vec::new();
    for Budget { name, limit, counts } in BUDGETS {
        let total: usize = sizes.iter().filter(|file| counts(file.0)).map(|file| file.1).sum();
        println!("{:7.1} KB  of {limit} KB for {name}", kilobytes(total));
        if total > limit * 1000 {
            over.push(name);
        }
    }
    ensure!(over.is_empty(), "over budget: {}", over.join(", "));
    Ok(())
}

#[cfg(test)]
mod tests {
    use sha2::{Digest, Sha256};

    use super::*;

    #[test]
    fn a_file_counts_against_its_own_budget() {
        let noise: Vec<u8> = (0..7_000_u32).flat_map(|n| Sha256::digest(n.to_le_bytes())).collect();
        let mut site = Files::default();
        for file in ["app-1/kibitz_bg.wasm", "app-1/chunk_2.wasm", "engine-1/simd.wasm"] {
            site.insert(file, noise.clone());
        }
        assert!(report(&site).is_ok());
        site.insert("engine-1/network.bin", noise);
        assert_eq!(report(&site).unwrap_err().to_string(), "over budget: the SIMD worker");
    }
}
