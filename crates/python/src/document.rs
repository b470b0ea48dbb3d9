//! A parsed text, which all its Python objects share.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use ptxkit::flow::Flow;
use ptxkit::info::SourceMap;
use ptxkit::isa::Platform;
use ptxkit::names::{Names, SymbolId};
use ptxkit::{Parse, Source, TextRange, TextSize};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::text::{self, Form};
use crate::tree::Module;

pub(crate) struct Document {
    pub(crate) parse: Parse,
    pub(crate) form: Form,
    names: OnceLock<Names>,
    /// By function.
    flows: Mutex<HashMap<SymbolId, Arc<Flow>>>,
    source_map: OnceLock<SourceMap>,
    /// By where each module starts.
    platforms: OnceLock<BTreeMap<TextSize, Option<Platform>>>,
    /// By name: the first definition, or else the first prototype.
    functions: OnceLock<HashMap<String, TextRange>>,
}

/// An argument that holds PTX: a `str` or `bytes`, parsed on the way in, or a `Module`.
pub(crate) struct Ptx {
    pub(crate) document: Arc<Document>,
}

impl FromPyObject<'_, '_> for Ptx {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Ptx> {
        if let Ok(module) = object.cast::<Module>() {
            return Ok(Ptx { document: module.as_super().get().document.clone() });
        }
        let (source, form) = text::read(&object)?;
        Ok(Ptx { document: object.py().detach(|| Document::new(source, form)) })
    }
}

impl Document {
    fn new(source: Source, form: Form) -> Arc<Document> {
        Document::of_parse(Parse::new(source), form)
    }

    pub(crate) fn of_parse(parse: Parse, form: Form) -> Arc<Document> {
        let (names, flows, source_map, platforms, functions) = Default::default();
        Arc::new(Document { parse, form, names, flows, source_map, platforms, functions })
    }

    pub(crate) fn str<'py>(
        &self,
        py: Python<'py>,
        range: TextRange,
    ) -> PyResult<Bound<'py, PyString>> {
        self.form.str(py, &self.parse.text()[range])
    }

    /// The place in the object that was passed.
    pub(crate) fn span(&self, range: TextRange) -> Range<u64> {
        self.form.index(&self.parse, range.start())..self.form.index(&self.parse, range.end())
    }

    /// Resolved on first use, without the GIL.
    pub(crate) fn names(&self, py: Python<'_>) -> &Names {
        self.cached(py, &self.names, Names::new)
    }

    /// The flow of the function round `offset`. There is only ever one for each.
    pub(crate) fn flow_at(&self, py: Python<'_>, offset: TextSize) -> Option<Arc<Flow>> {
        let function = self.names(py).function_at(offset)?;
        let flows = || self.flows.lock().unwrap_or_else(PoisonError::into_inner);
        let known = flows().get(&function.id()).cloned();
        Some(known.unwrap_or_else(|| {
            let flow = Arc::new(py.detach(|| function.flow()));
            flows().entry(function.id()).or_insert(flow).clone()
        }))
    }

    pub(crate) fn source_map(&self, py: Python<'_>) -> &SourceMap {
        self.cached(py, &self.source_map, SourceMap::new)
    }

    /// The version and target of the module round `offset`; a listing has several.
    pub(crate) fn platform_at(&self, py: Python<'_>, offset: TextSize) -> Option<Platform> {
        let all = self.cached(py, &self.platforms, |parse| {
            let modules = parse.view().modules();
            modules.map(|module| (module.range().start(), module.platform())).collect()
        });
        let (_, platform) = all.range(..=offset).next_back().or(all.first_key_value())?;
        *platform
    }

    pub(crate) fn function(&self, py: Python<'_>, name: &str) -> Option<TextRange> {
        let all = self.cached(py, &self.functions, |parse| {
            let (definitions, prototypes): (Vec<_>, Vec<_>) =
                parse.view().functions().partition(|function| function.body().is_some());
            let mut all = HashMap::new();
            for function in definitions.iter().chain(&prototypes) {
                if let Some(name) = function.name() {
                    all.entry(name.text().to_owned()).or_insert(function.range());
                }
            }
            all
        });
        all.get(name).copied()
    }

    fn cached<'a, T: Send + Sync>(
        &self,
        py: Python<'_>,
        cell: &'a OnceLock<T>,
        make: fn(&Parse) -> T,
    ) -> &'a T {
        cell.get().unwrap_or_else(|| py.detach(|| cell.get_or_init(|| make(&self.parse))))
    }
}
