//! `ptxkit.Editor`.

use std::sync::{Arc, Mutex, PoisonError};

use ptxkit::refactor::Change;
use ptxkit::{Refusal, TextEdits, TextRange};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::MutexExt;

use crate::document::Document;
use crate::flow::Block;
use crate::pool::in_own_pool;
use crate::records::{self, Object};
use crate::tree::{Module, Node};
use crate::{jobs, make};

/// A `str`, a node or a register.
type Text<'py> = Object<'py>;

/// Collects edits to one `Module`, and applies them in one pass. No other byte changes.
///
/// Nodes always mean the text as it was parsed, so edits do not disturb one another. A method that
/// is given text that does not parse raises `Refusal`, and so does every later call: no edit is
/// applied without the others. Wherever it takes text, it takes a node, such as one from `make`.
#[pyclass(module = "ptxkit", frozen, generic)]
pub(crate) struct Editor {
    document: Arc<Document>,
    inner: Mutex<ptxkit::Editor>,
}

impl Editor {
    fn refused(&self, py: Python<'_>, refusal: &Refusal) -> PyErr {
        records::refused(py, refusal, &[&self.document])
    }

    /// Raises a mistake at once, so that the traceback shows the call that made it.
    fn edit<T>(&self, py: Python<'_>, edit: impl FnOnce(&mut ptxkit::Editor) -> T) -> PyResult<T> {
        let mut editor = self.inner.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner);
        let (result, mistake) = (edit(&mut editor), editor.mistake().cloned());
        drop(editor);
        mistake.map_or(Ok(result), |mistake| Err(self.refused(py, &mistake)))
    }

    fn at<T>(
        &self,
        node: &Bound<'_, Node>,
        edit: impl FnOnce(&mut ptxkit::Editor, TextRange) -> T,
    ) -> PyResult<T> {
        if !Arc::ptr_eq(&node.get().document, &self.document) {
            let message = "the node belongs to another Module than the editor's";
            return Err(PyValueError::new_err(message));
        }
        self.edit(node.py(), |editor| edit(editor, node.get().range))
    }

    fn put(
        &self,
        node: &Bound<'_, Node>,
        text: &Text<'_>,
        edit: fn(&mut ptxkit::Editor, TextRange, &str),
    ) -> PyResult<()> {
        let text = self.piece(text)?;
        self.at(node, |editor, range| edit(editor, range, &text))
    }

    fn add(&self, text: &Text<'_>, edit: fn(&mut ptxkit::Editor, &str)) -> PyResult<()> {
        let piece = self.piece(text)?;
        self.edit(text.py(), |editor| edit(editor, &piece))
    }

    fn piece(&self, text: &Text<'_>) -> PyResult<String> {
        Ok(self.document.form.piece(&make::text(text)?)?.into_owned())
    }

    /// Call it in a pool. Nothing else that the editor does uses threads.
    fn finish(&self) -> Result<TextEdits, Refusal> {
        let copy = self.inner.lock().unwrap_or_else(PoisonError::into_inner).clone();
        copy.finish()
    }
}

#[pymethods]
impl Editor {
    #[new]
    fn new(module: &Object<'_>) -> PyResult<Editor> {
        let Ok(module) = module.cast::<Module>() else {
            let message =
                format!("expected a Module from ptxkit.parse, not {}", module.get_type().name()?);
            return Err(PyTypeError::new_err(message));
        };
        let document = module.as_super().get().document.clone();
        Ok(Editor { inner: ptxkit::Editor::new(&document.parse).into(), document })
    }

    /// Puts `text` in place of a node. A statement may become several.
    fn replace(&self, node: &Bound<'_, Node>, text: &Text<'_>) -> PyResult<()> {
        self.put(node, text, ptxkit::Editor::replace)
    }

    /// Deletes a node. A statement takes its line if it stood alone; an operand, a parameter or a
    /// variable takes its comma.
    fn delete(&self, node: &Bound<'_, Node>) -> PyResult<()> {
        self.at(node, ptxkit::Editor::delete)
    }

    /// Inserts statements right before one. That is after its labels, so a branch reaches them.
    fn insert_before(&self, statement: &Bound<'_, Node>, text: &Text<'_>) -> PyResult<()> {
        self.put(statement, text, ptxkit::Editor::insert_before)
    }

    /// Inserts statements after one, and after the comment that ends its line. After a variable or a
    /// function of the module, they may be variables and functions.
    fn insert_after(&self, statement: &Bound<'_, Node>, text: &Text<'_>) -> PyResult<()> {
        self.put(statement, text, ptxkit::Editor::insert_after)
    }

    /// Inserts statements that run once when a function begins.
    fn insert_at_entry(&self, function: &Bound<'_, Node>, text: &Text<'_>) -> PyResult<()> {
        self.put(function, text, ptxkit::Editor::insert_at_entry)
    }

    /// Inserts statements before each `ret` and `exit` of a function, under that exit's guard, and
    /// at the end of its body if control can get there.
    fn insert_at_exits(&self, function: &Bound<'_, Node>, text: &Text<'_>) -> PyResult<()> {
        self.put(function, text, ptxkit::Editor::insert_at_exits)
    }

    /// Adds a modifier such as ".nc", where compilers put it.
    fn add_modifier(&self, instruction: &Bound<'_, Node>, modifier: &Text<'_>) -> PyResult<()> {
        self.put(instruction, modifier, ptxkit::Editor::add_modifier)
    }

    /// Removes a modifier that the instruction has.
    fn remove_modifier(&self, instruction: &Bound<'_, Node>, modifier: &Text<'_>) -> PyResult<()> {
        self.put(instruction, modifier, ptxkit::Editor::remove_modifier)
    }

    /// Puts `new` in place of a modifier that the instruction has.
    fn replace_modifier(
        &self,
        instruction: &Bound<'_, Node>,
        old: &str,
        new: &str,
    ) -> PyResult<()> {
        self.at(instruction, |editor, range| editor.replace_modifier(range, old, new))
    }

    /// Adds an operand after the last.
    fn add_operand(&self, instruction: &Bound<'_, Node>, operand: &Text<'_>) -> PyResult<()> {
        self.put(instruction, operand, ptxkit::Editor::add_operand)
    }

    /// Adds an operand before the one at `index`, counted from 0.
    fn insert_operand(
        &self,
        instruction: &Bound<'_, Node>,
        index: usize,
        operand: &Text<'_>,
    ) -> PyResult<()> {
        let operand = &self.piece(operand)?;
        self.at(instruction, |editor, range| editor.insert_operand(range, index, operand))
    }

    /// Gives an instruction a guard such as "@%p1" or "@!%p1", in place of any that it has.
    fn set_guard(&self, instruction: &Bound<'_, Node>, guard: &Text<'_>) -> PyResult<()> {
        self.put(instruction, guard, ptxkit::Editor::set_guard)
    }

    /// Removes an instruction's guard, if it has one.
    fn remove_guard(&self, instruction: &Bound<'_, Node>) -> PyResult<()> {
        self.at(instruction, ptxkit::Editor::remove_guard)
    }

    /// Declares a register of a type such as ".b32" for the whole function, and returns its name,
    /// which collides with nothing.
    #[pyo3(signature = (function, r#type, hint="tmp"))]
    fn declare_register(
        &self,
        function: &Bound<'_, Node>,
        r#type: &str,
        hint: &str,
    ) -> PyResult<String> {
        self.at(function, |editor, range| editor.declare_register(range, r#type, hint))
    }

    /// Returns an unused name for a label. Insert the label itself as any statement.
    #[pyo3(signature = (hint="label"))]
    fn fresh_label(&self, py: Python<'_>, hint: &str) -> PyResult<String> {
        self.edit(py, |editor| editor.fresh_label(hint))
    }

    /// Returns an unused name that begins with `hint`.
    fn fresh_name(&self, py: Python<'_>, hint: &str) -> PyResult<String> {
        self.edit(py, |editor| editor.fresh_name(hint))
    }

    /// Adds a parameter such as ".param .u64 counter" to a function and to its prototypes.
    fn add_parameter(&self, function: &Bound<'_, Node>, declaration: &Text<'_>) -> PyResult<()> {
        self.put(function, declaration, ptxkit::Editor::add_parameter)
    }

    /// Adds a parameter before the one at `index`, to a function and its prototypes. Each call gets
    /// `argument`, a register or a constant; without one, use `insert_argument`.
    #[pyo3(signature = (function, index, declaration, argument=None))]
    fn insert_parameter(
        &self,
        function: &Bound<'_, Node>,
        index: usize,
        declaration: &Text<'_>,
        argument: Option<&Text<'_>>,
    ) -> PyResult<()> {
        let (declaration, argument) =
            (self.piece(declaration)?, argument.map(make::argument).transpose()?);
        self.at(function, |editor, range| {
            editor.insert_parameter(range, index, &declaration, argument.as_deref())
        })
    }

    /// Adds an argument to a `call`, before the one at `index`.
    fn insert_argument(
        &self,
        call: &Bound<'_, Node>,
        index: usize,
        argument: &Text<'_>,
    ) -> PyResult<()> {
        let argument = make::argument(argument)?;
        self.at(call, |editor, range| editor.insert_argument(range, index, &argument))
    }

    /// Removes the parameter at `index` from a function and its prototypes, and its argument from
    /// each call.
    fn remove_parameter(&self, function: &Bound<'_, Node>, index: usize) -> PyResult<()> {
        self.at(function, |editor, range| editor.remove_parameter(range, index))
    }

    /// Gives a function a directive such as ".maxntid 256", in place of any with that keyword.
    fn set_directive(&self, function: &Bound<'_, Node>, directive: &Text<'_>) -> PyResult<()> {
        self.put(function, directive, ptxkit::Editor::set_directive)
    }

    /// Removes the directives with a keyword such as ".maxnreg", if the function has any.
    fn remove_directive(&self, function: &Bound<'_, Node>, keyword: &str) -> PyResult<()> {
        self.at(function, |editor, range| editor.remove_directive(range, keyword))
    }

    /// As `replace`, but the new statements run only under the instruction's guard.
    fn replace_keeping_guard(
        &self,
        instruction: &Bound<'_, Node>,
        text: &Text<'_>,
    ) -> PyResult<()> {
        self.put(instruction, text, ptxkit::Editor::replace_keeping_guard)
    }

    /// Inserts statements that run just when control goes from one block of a flow to its `successor`.
    fn insert_on_edge(&self, block: &Block, successor: &Block, text: &Text<'_>) -> PyResult<()> {
        let (py, text) = (text.py(), self.piece(text)?);
        self.edit(py, |editor| editor.insert_on_edge(block.get(), successor.get(), &text))
    }

    /// Inserts code before an instruction that works out the `address` of one of its accesses, and
    /// returns the fresh ".b64" register that has it. That is in the space of the access.
    fn address_in_register(&self, address: &Bound<'_, Node>) -> PyResult<String> {
        self.at(address, ptxkit::Editor::address_in_register)
    }

    /// Declares variables right after the header, where all code sees them.
    fn add_variable(&self, declaration: &Text<'_>) -> PyResult<()> {
        self.add(declaration, ptxkit::Editor::add_variable)
    }

    /// Adds functions before the first one that has a body, so that all code can call them.
    fn add_function(&self, definition: &Text<'_>) -> PyResult<()> {
        self.add(definition, ptxkit::Editor::add_function)
    }

    /// Returns the edits so far, in order. Raises `Refusal` if they overlap or break the syntax.
    fn edits<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        let edits =
            in_own_pool(py, || self.finish())?.map_err(|refusal| self.refused(py, &refusal))?;
        edits.iter().map(|edit| records::edit(py, &self.document, edit)).collect()
    }

    /// Returns the edited text, as the type that was parsed.
    ///
    /// Raises `Refusal` where `edits` does and, unless `force` is true, if the input has a syntax
    /// error or `check` finds an error in the result that the input does not have.
    #[pyo3(signature = (*, force=false))]
    fn apply<'py>(&self, py: Python<'py>, force: bool) -> PyResult<Object<'py>> {
        jobs::run(py, &self.document, force, |_| {
            let mut change = Change::default();
            change.edits = self.finish()?;
            Ok(change)
        })
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let module =
            Node::new(&self.document, self.document.parse.view().syntax()).into_object(py)?;
        Ok(format!("<Editor of {}>", module.repr()?))
    }
}
