//! Makes operands, declarations, functions and modules. Instructions come from their builders.

use std::fmt::Write;

use ptxkit_ast::ast::{self, AstNode, Linkage};
use ptxkit_ast::isa::{Made, Operand, Platform, ScalarType, StateSpace};
use ptxkit_sema::{CheckOptions, Fragment, check, codes};
use ptxkit_syntax::{Diagnostic, Quoted, TextRange};

/// `[base+offset]`, or `[base]` for an offset of 0.
pub fn address(base: impl Into<Operand>, offset: i64) -> Operand {
    match (base.into(), offset) {
        (base, 0) => format!("[{base}]").into(),
        (base, _) => format!("[{base}+{offset}]").into(),
    }
}

/// `{a, b}`
pub fn vector(elements: impl IntoIterator<Item: Into<Operand>>) -> Operand {
    format!("{{{}}}", joined(elements)).into()
}

/// `(a, b)`: the arguments or the results of a call.
pub fn arguments(elements: impl IntoIterator<Item: Into<Operand>>) -> Operand {
    format!("({})", joined(elements)).into()
}

/// The literal with just these bits, such as `0f3F800000`.
pub fn f32(value: f32) -> Operand {
    value.into()
}

/// The literal with just these bits, such as `0d3FF0000000000000`.
pub fn f64(value: f64) -> Operand {
    // As text, so that a builder does not round it to the width of its operand.
    Operand::from(value).to_string().into()
}

fn joined(elements: impl IntoIterator<Item: Into<Operand>>) -> String {
    elements.into_iter().map(|it| it.into().to_string()).collect::<Vec<_>>().join(", ")
}

/// Begins the declaration of a register, or of a `.reg` parameter.
pub fn register(ty: ScalarType, name: &str) -> Declaration {
    let (linkage, alignment, lanes, suffix, initializer) = Default::default();
    Declaration {
        linkage,
        space: ".reg",
        alignment,
        lanes,
        ty,
        name: name.to_owned(),
        suffix,
        initializer,
    }
}

/// Begins the declaration of a variable, or of a parameter.
pub fn variable(space: StateSpace, ty: ScalarType, name: &str) -> Declaration {
    Declaration { space: space.as_str(), ..register(ty, name) }
}

/// The parts of a new declaration.
#[derive(Debug, Clone)]
#[must_use]
pub struct Declaration {
    linkage: Option<Linkage>,
    space: &'static str,
    alignment: String,
    lanes: String,
    ty: ScalarType,
    name: String,
    suffix: String,
    initializer: String,
}

impl Declaration {
    /// Without one it is private.
    pub fn linkage(self, linkage: Linkage) -> Self {
        Declaration { linkage: Some(linkage), ..self }
    }

    /// In bytes.
    pub fn align(self, bytes: u32) -> Self {
        Declaration { alignment: format!(" .align {bytes}"), ..self }
    }

    /// Makes it a vector, as `.v4` does.
    pub fn lanes(self, lanes: u32) -> Self {
        Declaration { lanes: format!(" .v{lanes}"), ..self }
    }

    /// Makes it a range of names, as in `%r<8>`.
    pub fn count(mut self, count: u32) -> Self {
        _ = write!(self.suffix, "<{count}>");
        self
    }

    /// Adds a dimension. `None` leaves its length open.
    pub fn array(mut self, len: impl Into<Option<u64>>) -> Self {
        _ = write!(self.suffix, "[{}]", len.into().map(|len| len.to_string()).unwrap_or_default());
        self
    }

    /// A constant, or for an array a [`vector`] of them. A lone `f64` is rounded if the type has 32 bits.
    pub fn initializer(self, value: impl Into<Operand>) -> Self {
        let value = value.into();
        let double = value.strip_prefix("0d").and_then(|bits| u64::from_str_radix(bits, 16).ok());
        let single =
            double.filter(|_| self.ty.bits() == 32).map(|bits| f64::from_bits(bits) as f32);
        Declaration { initializer: format!(" = {}", single.map_or(value, f32)), ..self }
    }

    /// The declaration, or what the checker says of it. It serves as a parameter too.
    pub fn finish(&self) -> Result<Made<ast::VariableDecl>, Diagnostic> {
        let Declaration { linkage, space, alignment, lanes, ty, name, suffix, initializer } = self;
        let linkage = prefix(*linkage);
        finish(
            &format!("{linkage}{space}{alignment}{lanes} {ty} {name}{suffix}{initializer};"),
            true,
        )
    }
}

/// Begins a `.visible .entry`.
pub fn kernel(name: &str) -> Function {
    Function { linkage: Some(Linkage::Visible), keyword: ".entry", ..function(name) }
}

/// Begins a private `.func`.
pub fn function(name: &str) -> Function {
    let (linkage, results, parameters, directives, body) = Default::default();
    Function {
        linkage,
        keyword: ".func",
        name: name.to_owned(),
        results,
        parameters,
        directives,
        body,
    }
}

/// The parts of a new kernel or function.
///
/// ```
/// use ptxkit::isa::{Platform, ScalarType, StateSpace};
/// use ptxkit::make;
///
/// let data = make::variable(StateSpace::Param, ScalarType::U64, "data").finish()?;
/// let kernel = make::kernel("idle").parameter(&data).directive(".maxntid 32").statement("ret;");
/// let platform = Platform::new("8.0".parse()?, "sm_80".parse()?);
/// let module = make::module(platform, [&*kernel.finish()?])?;
/// assert!(module.ends_with(".visible .entry idle(\n\t.param .u64 data\n)\n.maxntid 32\n{\n\tret;\n}\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Function {
    linkage: Option<Linkage>,
    keyword: &'static str,
    name: String,
    results: Vec<String>,
    parameters: Vec<String>,
    directives: String,
    body: String,
}

impl Function {
    /// `None` makes it private. One that is `.extern` has no body.
    pub fn linkage(self, linkage: impl Into<Option<Linkage>>) -> Self {
        Function { linkage: linkage.into(), ..self }
    }

    /// Adds a parameter, such as `".param .u64 data"`.
    pub fn parameter(mut self, declaration: &str) -> Self {
        self.parameters.push(as_parameter(declaration).to_owned());
        self
    }

    /// Adds a parameter that holds a result.
    pub fn result(mut self, declaration: &str) -> Self {
        self.results.push(as_parameter(declaration).to_owned());
        self
    }

    /// Adds a directive, such as `".maxntid 256"`.
    pub fn directive(mut self, directive: &str) -> Self {
        _ = write!(self.directives, "\n{}", directive.trim());
        self
    }

    /// Adds declarations, labels or instructions to its body.
    pub fn statement(mut self, text: &str) -> Self {
        for line in text.trim().lines() {
            _ = writeln!(self.body, "{}{line}", if line.ends_with(':') { "" } else { "\t" });
        }
        self
    }

    /// The function, or what the checker says of it. A name that it does not declare may be anything.
    pub fn finish(&self) -> Result<Made<ast::Function>, Diagnostic> {
        let Function { linkage, keyword, name, directives, body, .. } = self;
        let results = if self.results.is_empty() {
            String::new()
        } else {
            format!(" ({})", self.results.join(", "))
        };
        let parameters = if self.parameters.is_empty() {
            String::new()
        } else {
            format!("\n\t{}\n", self.parameters.join(",\n\t"))
        };
        let is_prototype = *linkage == Some(Linkage::Extern) && body.is_empty();
        let body = if is_prototype { ";".to_owned() } else { format!("\n{{\n{body}}}") };
        let linkage = prefix(*linkage);
        finish(&format!("{linkage}{keyword}{results} {name}({parameters}){directives}{body}"), true)
    }
}

/// A module with 64-bit addresses and these declarations and functions, or its first error.
pub fn module<'i>(
    platform: Platform,
    items: impl IntoIterator<Item = &'i str>,
) -> Result<Made<ast::SourceFile>, Diagnostic> {
    let Platform { version, target } = platform;
    let mut text = format!(".version {version}\n.target {target}\n.address_size 64\n");
    items.into_iter().for_each(|item| text.extend(["\n", item.trim(), "\n"]));
    finish(&text, false)
}

pub(crate) fn as_parameter(declaration: &str) -> &str {
    declaration.trim().trim_end_matches(';')
}

fn prefix(linkage: Option<Linkage>) -> String {
    linkage.map(|linkage| format!("{linkage} ")).unwrap_or_default()
}

fn finish<N: AstNode>(text: &str, is_fragment: bool) -> Result<Made<N>, Diagnostic> {
    let (parse, mut options) = (ptxkit_ast::parse(text), CheckOptions::default());
    options.fragment = is_fragment.then(Fragment::default);
    if let Some(error) = check(&parse, &options).into_iter().find(Diagnostic::is_error) {
        return Err(error);
    }
    let whole = parse
        .syntax()
        .descendants()
        .filter(|it| usize::from(it.text_range().len()) == text.len())
        .find_map(N::from_syntax);
    let message = || format!("a part of {} ends it early", Quoted(text));
    whole
        .map(ptxkit_ast::internal::made)
        .ok_or_else(|| Diagnostic::error(codes::SYNTAX, TextRange::default(), message()))
}
