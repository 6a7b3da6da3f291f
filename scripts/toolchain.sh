# shellcheck shell=bash
# Finds or installs the tools that the other scripts need. Sourced from the project's root.

cache=${KIBITZ_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/kibitz}
rust_version=1.96.0
trunk_version=0.21.14
binaryen_version=121 # The same as in Trunk.toml.
# Linters are pinned, so that a new lint cannot break a fresh clone.
ruff_version=0.16.9
mypy_version=2.3.0
shellcheck_version=0.11.0
node_version=22.12.0 # Only where no recent Node.js is found.

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }
die() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# Installs conda-forge packages in a folder of the cache, and puts it on the path.
from_conda() {
  local folder=$cache/$1
  shift
  have micromamba || return 1
  say "Installing $* in $folder"
  micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "$@" >&2 || return 1
  PATH=$folder/bin:$PATH
}

# Installs Debian packages, where that needs no password.
from_apt() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  have apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo "${as_root[@]}")
  fi
  say "Installing $* with apt-get"
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

# Installs PyPI packages in a folder of the cache.
from_pip() {
  local folder=$cache/$1
  shift
  say "Installing $* in $folder"
  python3 -c 'import ensurepip' 2>/dev/null || from_apt python3-venv || return 1
  python3 -m venv --clear "$folder" && "$folder/bin/pip" install --quiet "$@" >&2
}

from_brew() {
  have brew || return 1
  say "Installing $* with Homebrew"
  brew install "$@" >&2
}

# Unpacks the archive at $2 into the folder $1. Further arguments go to tar.
from_release() {
  local folder=$1 url=$2
  shift 2
  say "Downloading $url"
  mkdir -p "$folder"
  curl --fail --location --progress-bar --connect-timeout 10 "$url" | tar -xz -C "$folder" "$@" 2>/dev/null
}

# Compiles version $3 of the crate $2 into the folder $1, with little optimisation.
# Further arguments go to cargo.
from_cargo() {
  local folder=$1 crate=$2 version=$3
  shift 3
  local install=(cargo install "$crate" --version "$version" --root "$folder" --force --target-dir "$folder/build"
    --config profile.release.opt-level=0 --config profile.release.lto=false
    --config profile.release.codegen-units=16 "$@")
  say "Compiling $crate $version into $folder (once; this takes a few minutes)"
  # A registry mirror may lack one of the locked dependencies.
  "${install[@]}" --locked || { say "Trying again with newer dependencies" && "${install[@]}"; } ||
    die "could not install $crate. Run: cargo install $crate --version $version"
  rm -rf "$folder/build"
}

# This machine, as the names of release archives give it.
host_triple() {
  local processor
  processor=$(uname -m | sed s/arm64/aarch64/)
  case $(uname -s) in
    Darwin) echo "$processor-apple-darwin" ;;
    *) echo "$processor-unknown-linux-musl" ;;
  esac
}

oldest_rust() { sed -n 's/^rust-version = "1\.\([0-9]*\).*/\1/p' Cargo.toml; }

rust_is_recent() {
  local minor
  minor=$(rustc --version 2>/dev/null | cut -d. -f2)
  [ "${minor:-0}" -ge "$(oldest_rust)" ]
}

rust_has_wasm() { [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]; }

rust_from_rustup() {
  local install=(rustup toolchain install "$rust_version" --no-self-update --profile minimal
    --component "clippy,rustfmt" --target wasm32-unknown-unknown)
  have rustup || return 1
  [[ $(rustup toolchain list) == *"$rust_version-"* ]] || "${install[@]}" >&2 || return 1
  export RUSTUP_TOOLCHAIN=$rust_version
}

# conda-forge's Rust brings a C compiler, but only under a longer name.
cc_from_conda() {
  local compiler
  compiler=$cache/conda/bin/$(uname -m)-conda-linux-gnu-cc
  [ -x "$compiler" ] && printf '#!/bin/sh\nexec "%s" "$@"\n' "$compiler" >"$cache/conda/bin/cc" &&
    chmod +x "$cache/conda/bin/cc"
}

# A release build compiles the standard library itself.
need_rust_source() {
  local sysroot
  sysroot=$(rustc --print sysroot)
  if [ -d "$sysroot/lib/rustlib/src/rust/library" ]; then
    return
  elif [ -d "$sysroot/conda-meta" ]; then
    micromamba install --quiet --yes --prefix "$sysroot" --override-channels --channel conda-forge "rust-src=$rust_version" >&2
  else
    rustup component add rust-src
  fi || die "A release build needs Rust's source. Run: rustup component add rust-src"
}

need_rust() {
  have cargo || PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
  if [ -x "$cache/conda/bin/cargo" ]; then
    PATH=$cache/conda/bin:$PATH
  else
    # micromamba comes first: it brings Trunk and wasm-opt ready built.
    from_conda conda "rust=$rust_version" "rust-std-wasm32-unknown-unknown=$rust_version" \
      "trunk=$trunk_version" "binaryen=$binaryen_version" || rust_from_rustup ||
      say "Rust $rust_version cannot be installed. Another version will build, but its lints may differ."
  fi
  { rust_is_recent && { rust_has_wasm || rustup target add wasm32-unknown-unknown; }; } ||
    die "Kibitz needs Rust 1.$(oldest_rust) or later with its WebAssembly target.
Install rustup from https://rustup.rs or micromamba from https://mamba.readthedocs.io. Then run this again."
  have cc || cc_from_conda || from_apt build-essential ||
    die "Rust needs a C linker. Install build-essential (Debian, Ubuntu) or run: xcode-select --install (macOS)"
}

has_wasm_opt() { [[ $(wasm-opt --version 2>/dev/null) == "wasm-opt version $binaryen_version"* ]]; }

need_wasm_opt() {
  local release=version_$binaryen_version releases=https://github.com/WebAssembly/binaryen/releases system=linux
  [ "$(uname -s)" != Darwin ] || system=macos
  PATH=$cache/binaryen-$release/bin:$PATH
  has_wasm_opt || from_release "$cache" "$releases/download/$release/binaryen-$release-$(uname -m)-$system.tar.gz" ||
    die "wasm-opt $binaryen_version is missing. Install it from $releases"
}

has_trunk() { [[ $(trunk --version 2>/dev/null) == "trunk 0.21."* ]]; }

need_trunk() {
  local folder=$cache/trunk-$trunk_version releases=https://github.com/trunk-rs/trunk/releases
  PATH=$folder/bin:$PATH
  has_trunk || from_release "$folder/bin" "$releases/download/v$trunk_version/trunk-$(host_triple).tar.gz" || true
  hash -r
  has_trunk || from_cargo "$folder" trunk "$trunk_version"
}

has_wasm_bindgen() {
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $1" ] && have wasm-bindgen-test-runner
}

need_wasm_bindgen() {
  local version folder releases=https://github.com/wasm-bindgen/wasm-bindgen/releases busy optimised=()
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  folder=$cache/wasm-bindgen-$version
  PATH=$folder/bin:$PATH
  has_wasm_bindgen "$version" ||
    from_release "$folder/bin" "$releases/download/$version/wasm-bindgen-$version-$(host_triple).tar.gz" \
      --strip-components 1 || true
  hash -r
  # Only these do much work in a build. The default features are TLS, for remote test browsers.
  for busy in walrus wasmparser wasm-encoder; do
    optimised+=(--config "profile.release.package.$busy.opt-level=1")
  done
  has_wasm_bindgen "$version" || from_cargo "$folder" wasm-bindgen-cli "$version" "${optimised[@]}" \
    --no-default-features --bin wasm-bindgen --bin wasm-bindgen-test-runner
}

# Everything a build needs.
need_build_tools() {
  need_rust
  need_wasm_opt
  need_trunk
  need_wasm_bindgen
  export PATH
}

# Whether the tool $1 is there at version $2.
has_version() { [[ $("$1" --version 2>/dev/null) == *" $2"* ]]; }

need_shellcheck() {
  local folder=$cache/shellcheck releases=https://github.com/koalaman/shellcheck/releases system
  system=$(uname -s | tr '[:upper:]' '[:lower:]').$(uname -m | sed s/arm64/aarch64/)
  PATH=$folder/bin:$PATH
  has_version shellcheck "$shellcheck_version" || from_conda shellcheck "shellcheck=$shellcheck_version" ||
    from_release "$folder/bin" "$releases/download/v$shellcheck_version/shellcheck-v$shellcheck_version.$system.tar.gz" \
      --strip-components 1 ||
    have shellcheck || from_apt shellcheck || from_brew shellcheck ||
    die "ShellCheck is missing. Install it from https://www.shellcheck.net"
}

# Sets $ruff and $mypy. Their folder stays off the path, since it has a Python of its own.
need_python_linters() {
  local folder=$cache/python-linters pinned=("ruff==$ruff_version" "mypy==$mypy_version")
  ruff=$folder/bin/ruff mypy=$folder/bin/mypy
  { has_version "$ruff" "$ruff_version" && has_version "$mypy" "$mypy_version"; } ||
    (from_conda python-linters "${pinned[@]}") || from_pip python-linters "${pinned[@]}" ||
    die "Ruff and mypy could not be installed. They need micromamba, or Python 3 with venv."
}

need_rust_linters() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy ||
    die "rustfmt and clippy are missing. Run: rustup component add rustfmt clippy"
}

node_is_recent() {
  have npm && node -e 'const [major, minor] = process.versions.node.split(".");
    process.exit(major * 100 + +minor >= 2019 ? 0 : 1)' 2>/dev/null
}

need_node() {
  local system
  system=$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  node_is_recent || PATH=$cache/node/bin:$PATH
  node_is_recent || from_conda node 'nodejs>=22' ||
    from_release "$cache/node" "https://nodejs.org/dist/v$node_version/node-v$node_version-$system.tar.gz" \
      --strip-components 1 ||
    from_brew node || from_apt nodejs npm || true
  hash -r
  node_is_recent || die "The tests need Node.js 20.19 or later, with npm. Install it from https://nodejs.org"
  if ! cmp -s tests/package-lock.json tests/node_modules/.installed; then
    say "Installing the npm packages of tests/"
    (cd tests && npm ci --no-audit --no-fund && cp package-lock.json node_modules/.installed)
  fi
}

find_chromium() { chromium=$(node tests/browser/chromium.js); }

need_chromium() {
  find_chromium || from_apt chromium || from_brew --cask google-chrome || true
  find_chromium || die "The tests need Chromium or Chrome.
Debian: sudo apt-get install chromium
macOS: brew install --cask google-chrome
Elsewhere, name the browser in CHROMIUM."
}

# The browser tests run faster in it, and run without it too.
want_headless_shell() { have chromium-headless-shell || from_apt chromium-headless-shell || true; }

# The first three numbers of a browser's or a driver's version, which must agree.
chrome_build() { "$1" --version 2>/dev/null | grep -Eo '[0-9]+\.[0-9]+\.[0-9]+' | sed -n 1p; }

# The driver for Chrome's build $1 on a Mac, from Chrome for Testing, into the folder $2.
fetch_chromedriver() {
  local version platform=mac-x64
  [ "$(uname -m)" != arm64 ] || platform=mac-arm64
  say "Installing ChromeDriver $1 in $2"
  mkdir -p "$2"
  version=$(curl -fsSL "https://googlechromelabs.github.io/chrome-for-testing/LATEST_RELEASE_$1") &&
    curl -fsSL -o "$2/driver.zip" \
      "https://storage.googleapis.com/chrome-for-testing-public/$version/$platform/chromedriver-$platform.zip" &&
    unzip -q -o -j "$2/driver.zip" -d "$2"
}

# Only wasm-bindgen-test needs it: Playwright drives the browser itself.
need_chromedriver() {
  local build
  need_chromium
  if [ "$(uname -s)" = Darwin ]; then
    build=$(chrome_build "$chromium")
    PATH=$cache/chromedriver-$build:$PATH
    [ "$(chrome_build chromedriver)" = "$build" ] || fetch_chromedriver "$build" "$cache/chromedriver-$build" || true
    hash -r
  fi
  have chromedriver || from_apt chromium-driver || die "The wasm step needs the ChromeDriver of your browser's version on the path.
Debian: sudo apt-get install chromium-driver
Elsewhere: https://googlechromelabs.github.io/chrome-for-testing/"
}

# WebKit and Firefox, where they can be had. The smoke test needs one, and says which it had to skip.
want_other_browsers() {
  PATH=$PATH:$cache/geckodriver/bin:$cache/firefox/bin:/Applications/Firefox.app/Contents/MacOS
  { have WebKitWebDriver && have xvfb-run; } || from_apt webkit2gtk-driver xvfb xauth || true
  have firefox || have firefox-esr || from_apt firefox-esr || from_conda firefox firefox ||
    from_brew --cask firefox || true
  have geckodriver || from_conda geckodriver geckodriver || from_brew geckodriver || true
}
