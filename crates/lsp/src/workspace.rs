//! The symbols of the `*.ptx` files in the editor's folders.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::SystemTime;

use lsp_types::{SymbolInformation, Uri};
use ptxkit::Source;
use ptxkit_ide::{self as ide, File};
use serde_json::Value;

use crate::client::Client;
use crate::document::Document;
use crate::{to_proto, uri};

const MOST_SYMBOLS: usize = 500;

#[derive(Default)]
pub(crate) struct Workspace {
    folders: Vec<PathBuf>,
    /// Of the files that are not open, as they were when they were last written.
    known: HashMap<PathBuf, (SystemTime, Vec<SymbolInformation>)>,
}

impl Workspace {
    /// From the parameters of `initialize`.
    pub(crate) fn new(params: &Value) -> Workspace {
        let listed =
            params["workspaceFolders"].as_array().into_iter().flatten().map(|own| &own["uri"]);
        let uris = listed.chain([&params["rootUri"]]).filter_map(Value::as_str);
        Workspace {
            folders: uris.filter_map(|own| uri::to_path(&Uri(own.to_owned()))).collect(),
            known: HashMap::new(),
        }
    }

    /// Those whose names have the letters of `query` in its order.
    pub(crate) fn symbols(
        &mut self,
        query: &str,
        open: &mut HashMap<Uri, Document>,
        client: &Rc<Client>,
    ) -> Vec<SymbolInformation> {
        let mut old = std::mem::take(&mut self.known);
        let open_paths: Vec<_> = open.values().filter_map(Document::path).collect();
        let entries = self.folders.iter().flat_map(|folder| ignore::Walk::new(folder).flatten());
        for path in entries
            .map(ignore::DirEntry::into_path)
            .filter(|path| path.extension().is_some_and(|own| own.eq_ignore_ascii_case("ptx")))
        {
            let written = fs::metadata(&path)
                .ok()
                .filter(fs::Metadata::is_file)
                .and_then(|own| own.modified().ok());
            if let Some(written) =
                written.filter(|_| !open_paths.contains(&path) && !self.known.contains_key(&path))
            {
                let fresh = old.remove(&path).filter(|(then, _)| *then == written);
                let symbols =
                    fresh.or_else(|| Some((written, top_level(&mut read(&path, client)?))));
                self.known.extend(symbols.map(|own| (path, own)));
            }
        }
        let of_open: Vec<_> = open.values_mut().flat_map(top_level).collect();
        let query = query.to_lowercase();
        let is_wanted = |symbol: &&SymbolInformation| {
            let mut name = symbol.base_symbol_information.name.chars().flat_map(char::to_lowercase);
            query.chars().all(|wanted| name.any(|own| own == wanted))
        };
        let mut found: Vec<_> = of_open
            .iter()
            .chain(self.known.values().flat_map(|(_, own)| own))
            .filter(is_wanted)
            .collect();
        found.sort_by_cached_key(|symbol| {
            let name = &symbol.base_symbol_information.name;
            (!name.to_lowercase().contains(&query), name.len(), name, &symbol.location.uri.0)
        });
        found.into_iter().take(MOST_SYMBOLS).cloned().collect()
    }
}

fn read(path: &Path, client: &Rc<Client>) -> Option<Document> {
    let source = Source::decode(fs::read(path).ok()?).ok()?;
    // An editor does not count the byte order mark.
    let file = File::new(source.text().trim_start_matches('\u{FEFF}').to_owned(), None);
    Some(Document { uri: uri::from_path(path)?, version: 0, client: Rc::clone(client), file })
}

fn top_level(document: &mut Document) -> Vec<SymbolInformation> {
    let mut items = document.file.ptx().map(|analysis| ide::outline(analysis)).unwrap_or_default();
    items.iter_mut().for_each(|item| item.children.clear());
    items.iter().flat_map(|item| to_proto::flat_symbols(document, item)).collect()
}
