//! A static file server for trying the site.

use std::io;
use std::net::TcpListener;
use std::path::Path;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::HeaderValue;
use axum::http::header::{CACHE_CONTROL, IF_MODIFIED_SINCE, IF_NONE_MATCH};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Redirect, Response};
use axum::serve::ListenerExt;
use tower_http::compression::CompressionLayer;
use tower_http::services::ServeDir;

/// A sub-path with a slash at each end.
pub(crate) fn base_path(path: &str) -> String {
    format!("/{}/", path.trim_matches('/')).replace("//", "/")
}

/// Serves `folder` under `base` until the program ends.
pub(crate) fn run(listener: TcpListener, folder: &Path, base: &str, gzip: bool) -> io::Result<()> {
    let files = Router::new()
        .fallback_service(if gzip {
            ServeDir::new(folder).precompressed_br()
        } else {
            ServeDir::new(folder)
        })
        .layer(middleware::from_fn(set_caching))
        .layer(CompressionLayer::new().gzip(gzip));
    let site = match base.trim_end_matches('/') {
        "" => files,
        bare => Router::new().nest_service(bare, files),
    };
    let site = site.layer(middleware::from_fn_with_state(base.to_owned(), add_slash));
    listener.set_nonblocking(true)?;
    tokio::runtime::Runtime::new()?.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        axum::serve(listener.tap_io(|stream| _ = stream.set_nodelay(true)), site).await
    })
}

/// The page's addresses are relative, so its own must end in a slash.
async fn add_slash(base: State<String>, request: Request, next: Next) -> Response {
    match base.strip_suffix('/') == Some(request.uri().path()) {
        true => Redirect::temporary(&base).into_response(),
        false => next.run(request).await,
    }
}

/// Files in folders have their content's hash in their address. Any other is sent afresh, since
/// two builds can fall in the same second.
async fn set_caching(mut request: Request, next: Next) -> Response {
    let is_hashed = request.uri().path().trim_start_matches('/').contains('/');
    request.headers_mut().remove(IF_MODIFIED_SINCE);
    request.headers_mut().remove(IF_NONE_MATCH);
    let mut response = next.run(request).await;
    let keeps = is_hashed && response.status().is_success();
    let policy = if keeps { "max-age=31536000, immutable" } else { "no-cache" };
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static(policy));
    response
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::TcpStream;
    use std::thread;

    use super::*;

    /// Serves this crate's folder under `base`, and returns the answer to one request.
    fn ask(base: &str, path: &str, headers: &str) -> String {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mut client = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        let base = base_path(base);
        thread::spawn(move || run(listener, Path::new("."), &base, true));
        write!(client, "GET {path} HTTP/1.1\r\n{headers}Connection: close\r\n\r\n").unwrap();
        let mut answer = Vec::new();
        client.read_to_end(&mut answer).unwrap();
        String::from_utf8_lossy(&answer).into_owned()
    }

    #[test]
    fn a_file_is_compressed_only_for_those_who_ask() {
        assert!(ask("", "/web/loader.js?x=1", "").ends_with(include_str!("../web/loader.js")));
        let answer = ask("", "/web/loader.js", "Accept-Encoding: br, gzip\r\n");
        assert!(answer.contains("text/javascript") && answer.contains("content-encoding: gzip"));
    }

    #[test]
    fn only_files_in_folders_are_kept_for_ever() {
        assert!(ask("chess", "/chess/web/loader.js", "").contains("immutable"));
        for path in ["/chess/Cargo.toml", "/chess/web/none"] {
            assert!(ask("chess", path, "").contains("cache-control: no-cache"), "{path}");
        }
    }

    #[test]
    fn only_the_folder_is_served_and_only_under_the_base() {
        for path in ["/chess/../pgn/Cargo.toml", "/Cargo.toml", "/chess/none"] {
            assert!(ask("chess", path, "").starts_with("HTTP/1.1 404"), "{path}");
        }
        assert!(ask("chess", "/chess", "").contains("location: /chess/"));
    }
}
