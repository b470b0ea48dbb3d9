// Generated from `spec/` by `cargo xtask codegen`. Do not edit.

use SyntaxKind::*;

/// The kind of a token or a node. The numbers behind the names are not stable.
#[allow(non_camel_case_types, clippy::upper_case_acronyms)]
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum SyntaxKind {
    /// `;`
    SEMICOLON,
    /// `,`
    COMMA,
    /// `:`
    COLON,
    /// `(`
    L_PAREN,
    /// `)`
    R_PAREN,
    /// `{`
    L_BRACE,
    /// `}`
    R_BRACE,
    /// `[`
    L_BRACKET,
    /// `]`
    R_BRACKET,
    /// `<`
    LT,
    /// `>`
    GT,
    /// `<=`
    LT_EQ,
    /// `>=`
    GT_EQ,
    /// `==`
    EQ_EQ,
    /// `!=`
    BANG_EQ,
    /// `<<`
    SHL,
    /// `>>`
    SHR,
    /// `=`
    EQ,
    /// `+`
    PLUS,
    /// `-`
    MINUS,
    /// `*`
    STAR,
    /// `/`
    SLASH,
    /// `%`
    PERCENT,
    /// `&`
    AMP,
    /// `&&`
    AMP_AMP,
    /// `|`
    PIPE,
    /// `||`
    PIPE_PIPE,
    /// `^`
    CARET,
    /// `~`
    TILDE,
    /// `!`
    BANG,
    /// `?`
    QUESTION,
    /// `@`
    AT,
    /// `_`
    UNDERSCORE,
    /// `WARP_SZ`
    WARP_SZ_KW,
    /// `generic`
    GENERIC_KW,
    /// `function_name`
    FUNCTION_NAME_KW,
    /// `inlined_at`
    INLINED_AT_KW,
    /// `@@DWARF`
    DWARF_KW,
    /// `@progbits`
    PROGBITS_KW,
    /// `.ir_name:`
    IR_NAME_KW,
    /// `.sourceFileName:`
    SOURCE_FILE_NAME_KW,
    /// `.version`
    VERSION_KW,
    /// `.target`
    TARGET_KW,
    /// `.address_size`
    ADDRESS_SIZE_KW,
    /// `.extern`
    EXTERN_KW,
    /// `.visible`
    VISIBLE_KW,
    /// `.weak`
    WEAK_KW,
    /// `.common`
    COMMON_KW,
    /// `.reg`
    REG_KW,
    /// `.global`
    GLOBAL_KW,
    /// `.const`
    CONST_KW,
    /// `.local`
    LOCAL_KW,
    /// `.shared`
    SHARED_KW,
    /// `.param`
    PARAM_KW,
    /// `.tex`
    TEX_KW,
    /// `.align`
    ALIGN_KW,
    /// `.attribute`
    ATTRIBUTE_KW,
    /// `.managed`
    MANAGED_KW,
    /// `.unified`
    UNIFIED_KW,
    /// `.entry`
    ENTRY_KW,
    /// `.func`
    FUNC_KW,
    /// `.ptr`
    PTR_KW,
    /// `.maxnreg`
    MAXNREG_KW,
    /// `.local_maxnreg`
    LOCAL_MAXNREG_KW,
    /// `.maxntid`
    MAXNTID_KW,
    /// `.reqntid`
    REQNTID_KW,
    /// `.minnctapersm`
    MINNCTAPERSM_KW,
    /// `.maxnctapersm`
    MAXNCTAPERSM_KW,
    /// `.minperctamemory`
    MINPERCTAMEMORY_KW,
    /// `.reqnctapercluster`
    REQNCTAPERCLUSTER_KW,
    /// `.explicitcluster`
    EXPLICITCLUSTER_KW,
    /// `.maxclusterrank`
    MAXCLUSTERRANK_KW,
    /// `.blocksareclusters`
    BLOCKSARECLUSTERS_KW,
    /// `.noreturn`
    NORETURN_KW,
    /// `.abi_preserve`
    ABI_PRESERVE_KW,
    /// `.abi_preserve_control`
    ABI_PRESERVE_CONTROL_KW,
    /// `.language`
    LANGUAGE_KW,
    /// `.alias`
    ALIAS_KW,
    /// `.pragma`
    PRAGMA_KW,
    /// `.callprototype`
    CALLPROTOTYPE_KW,
    /// `.branchtargets`
    BRANCHTARGETS_KW,
    /// `.calltargets`
    CALLTARGETS_KW,
    /// `.file`
    FILE_KW,
    /// `.loc`
    LOC_KW,
    /// `.loc_intermediate`
    LOC_INTERMEDIATE_KW,
    /// `.section`
    SECTION_KW,
    /// `.metadata_section`
    METADATA_SECTION_KW,
    /// `.metadata`
    METADATA_KW,
    /// `.nv_intermediate_source_section`
    NV_INTERMEDIATE_SOURCE_SECTION_KW,
    /// `.code_block`
    CODE_BLOCK_KW,
    /// Spaces, tabs and line ends.
    WHITESPACE,
    /// `// ...`, without its line end.
    LINE_COMMENT,
    /// `/* ... */`
    BLOCK_COMMENT,
    /// `#line 10 "a.cu"`, without its line end. It may stand between any tokens.
    LINE_MARKER,
    /// A byte order mark at the start of the file.
    BOM,
    /// What `cuobjdump` prints before a module.
    BANNER,
    /// The NUL that ends NVRTC's output, with any padding after it.
    TRAILING_NUL,
    /// `add`, `%r1` or `$L__BB0_1`
    IDENT,
    /// A modifier, a component or a section's name.
    DOT_WORD,
    /// The `.f32` of a declaration, a cast or section data.
    TYPE_NAME,
    /// The `.v4` of a declaration.
    VECTOR_SIZE,
    /// `10`, `017`, `0xFF` or `0b1U`
    INT_NUMBER,
    /// `1.5` or `1e3`
    FLOAT_NUMBER,
    /// `0f3F800000`
    F32_BITS,
    /// `0d3FF0000000000000`
    F64_BITS,
    /// `"text"`
    STRING,
    /// From `.source_begin` to `.source_end`, both included.
    RAW_SOURCE,
    /// Text that is no token of PTX.
    UNKNOWN,
    /// The end of the input. Never in a tree.
    EOF,
    /// A node of text that fits nowhere.
    ERROR,
    /// A whole file: its modules, and the wrapping round them that is not PTX.
    SOURCE_FILE,
    /// What ptxas compiles in one run. A `cuobjdump -ptx` listing, or files joined with `cat`, have several.
    MODULE,
    /// Any instruction, known or not: `@!%p1 ld.global.f32 %f1, [%rd1+4];`
    INSTRUCTION,
    /// `done:`, in a body or a debug section.
    LABEL,
    /// A function's body, or a scope inside one.
    BLOCK,
    /// `.visible .global .align 4 .b32 a[2] = {1, 2}, b;`
    VARIABLE_DECL,
    /// A kernel (`.entry`) or a device function (`.func`); a prototype when it has no body.
    FUNCTION,
    /// `.version 9.0`
    VERSION_DIRECTIVE,
    /// `.target sm_90, debug`
    TARGET_DIRECTIVE,
    /// `.address_size 64`
    ADDRESS_SIZE_DIRECTIVE,
    /// `.alias new_name, existing;`
    ALIAS_DIRECTIVE,
    /// `.pragma "nounroll";`
    PRAGMA_DIRECTIVE,
    /// `proto: .callprototype (.param .b32 _) _ (.param .b64 _);`
    CALL_PROTOTYPE,
    /// `table: .branchtargets A, B;`
    BRANCH_TARGETS,
    /// `table: .calltargets f, g;`
    CALL_TARGETS,
    /// `.file 1 "kernel.cu", 1700000000, 512`
    FILE_DIRECTIVE,
    /// `.loc 1 20 5`, or `.loc_intermediate` for a place in an intermediate source.
    LOC_DIRECTIVE,
    /// `.section .debug_info { ... }`
    SECTION,
    /// `@@DWARF .section .debug_info, "", @progbits` or `@@DWARF .byte 1`, before PTX 2.0.
    DWARF_DIRECTIVE,
    /// `.metadata_section { ... }`
    METADATA_SECTION,
    /// `.nv_intermediate_source_section { ... }`
    SOURCE_SECTION,
    /// A name where it is declared. A parameter's may be `_`.
    NAME,
    /// A name where it is used.
    NAME_REF,
    /// A bare word that names no symbol: `sm_90`, `debug`, `filter_mode`, `nearest`.
    WORD,
    /// A dotted word with no rule of its own: `.hidden`, `.metadata_domain 1`, or an unknown one in a declaration.
    ANNOTATION,
    /// A number, a string or `WARP_SZ`.
    LITERAL,
    /// `.align 8`
    ALIGNMENT,
    /// `.attribute(.managed)`
    ATTRIBUTES,
    /// The state space of a declaration, with the bank of a legacy `.const[2]`.
    SPACE,
    /// `.f32`, `.v4 .f32` or `.texref`
    TYPE,
    /// One declared name, with its range or its dimensions and initialiser.
    DECLARATOR,
    /// `.managed` or `.unified(1, 2)`
    ATTRIBUTE,
    /// The `<8>` of `%r<8>`.
    NAME_RANGE,
    /// `[4]` or `[]`
    DIMENSION,
    /// The results of a function, before its name.
    RETURN_LIST,
    /// The parameters of a function.
    PARAM_LIST,
    /// A tuning, cluster or ABI directive between a function's parameters and its body.
    FUNCTION_DIRECTIVE,
    /// `.param .u64 .ptr .global .align 16 p`
    PARAM,
    /// `.ptr .global .align 16`: what a parameter points to.
    POINTER,
    /// An entry of a target list. `L<2>` stands for `L0` and `L1`.
    LISTED_TARGET,
    /// `@%p` or `@!%p`
    GUARD,
    /// The first word of an instruction and the dotted words after it.
    MNEMONIC,
    /// `[%rd1+4]`, `[tex, sampler, {%f1, %f2}]` or `[var].unified`
    ADDRESS,
    /// `{%f1, %f2}`
    VECTOR,
    /// `_`, a result that is thrown away.
    SINK,
    /// `%r1|%p1`: two results in one operand.
    PAIR,
    /// The results or arguments of a `call`.
    ARG_LIST,
    /// `%tid.x`, or a video selector such as `%r1.h0`.
    COMPONENT_EXPR,
    /// `table[3]`
    INDEX_EXPR,
    /// `-1`, `~0` or `!%p1`
    PREFIX_EXPR,
    /// `1 << 4`. In `name + 1 + 2`, all that follows the first `+` is the right side.
    BIN_EXPR,
    /// `c ? a : b`
    TERNARY_EXPR,
    /// `(.u64)1`
    CAST_EXPR,
    /// `(1 + 2)`
    PAREN_EXPR,
    /// `{1, 2, 3}` in an initialiser.
    INIT_LIST,
    /// `filter_mode = nearest`, in the initialiser of a texture, sampler or surface.
    FIELD_INIT,
    /// `generic(var)`, in an initialiser.
    GENERIC_EXPR,
    /// `0xFF00(var + 4)`: one byte of an address, in an initialiser.
    MASK_EXPR,
    /// `.debug_info`
    SECTION_NAME,
    /// `1 20 5`
    SOURCE_POSITION,
    /// `, function_name label, inlined_at 1 20 5`
    INLINED_AT,
    /// `.b8 1, 2` or `.b64 end-start`
    SECTION_DATA,
    /// `.metadata 1 { "key", "value" }`
    METADATA,
    /// The strings of a metadata entry.
    METADATA_VALUES,
    /// The text of one intermediate source, with its language and its `.file` number.
    CODE_BLOCK,
}

pub(crate) const ALL: [SyntaxKind; 175] = [
    SEMICOLON,
    COMMA,
    COLON,
    L_PAREN,
    R_PAREN,
    L_BRACE,
    R_BRACE,
    L_BRACKET,
    R_BRACKET,
    LT,
    GT,
    LT_EQ,
    GT_EQ,
    EQ_EQ,
    BANG_EQ,
    SHL,
    SHR,
    EQ,
    PLUS,
    MINUS,
    STAR,
    SLASH,
    PERCENT,
    AMP,
    AMP_AMP,
    PIPE,
    PIPE_PIPE,
    CARET,
    TILDE,
    BANG,
    QUESTION,
    AT,
    UNDERSCORE,
    WARP_SZ_KW,
    GENERIC_KW,
    FUNCTION_NAME_KW,
    INLINED_AT_KW,
    DWARF_KW,
    PROGBITS_KW,
    IR_NAME_KW,
    SOURCE_FILE_NAME_KW,
    VERSION_KW,
    TARGET_KW,
    ADDRESS_SIZE_KW,
    EXTERN_KW,
    VISIBLE_KW,
    WEAK_KW,
    COMMON_KW,
    REG_KW,
    GLOBAL_KW,
    CONST_KW,
    LOCAL_KW,
    SHARED_KW,
    PARAM_KW,
    TEX_KW,
    ALIGN_KW,
    ATTRIBUTE_KW,
    MANAGED_KW,
    UNIFIED_KW,
    ENTRY_KW,
    FUNC_KW,
    PTR_KW,
    MAXNREG_KW,
    LOCAL_MAXNREG_KW,
    MAXNTID_KW,
    REQNTID_KW,
    MINNCTAPERSM_KW,
    MAXNCTAPERSM_KW,
    MINPERCTAMEMORY_KW,
    REQNCTAPERCLUSTER_KW,
    EXPLICITCLUSTER_KW,
    MAXCLUSTERRANK_KW,
    BLOCKSARECLUSTERS_KW,
    NORETURN_KW,
    ABI_PRESERVE_KW,
    ABI_PRESERVE_CONTROL_KW,
    LANGUAGE_KW,
    ALIAS_KW,
    PRAGMA_KW,
    CALLPROTOTYPE_KW,
    BRANCHTARGETS_KW,
    CALLTARGETS_KW,
    FILE_KW,
    LOC_KW,
    LOC_INTERMEDIATE_KW,
    SECTION_KW,
    METADATA_SECTION_KW,
    METADATA_KW,
    NV_INTERMEDIATE_SOURCE_SECTION_KW,
    CODE_BLOCK_KW,
    WHITESPACE,
    LINE_COMMENT,
    BLOCK_COMMENT,
    LINE_MARKER,
    BOM,
    BANNER,
    TRAILING_NUL,
    IDENT,
    DOT_WORD,
    TYPE_NAME,
    VECTOR_SIZE,
    INT_NUMBER,
    FLOAT_NUMBER,
    F32_BITS,
    F64_BITS,
    STRING,
    RAW_SOURCE,
    UNKNOWN,
    EOF,
    ERROR,
    SOURCE_FILE,
    MODULE,
    INSTRUCTION,
    LABEL,
    BLOCK,
    VARIABLE_DECL,
    FUNCTION,
    VERSION_DIRECTIVE,
    TARGET_DIRECTIVE,
    ADDRESS_SIZE_DIRECTIVE,
    ALIAS_DIRECTIVE,
    PRAGMA_DIRECTIVE,
    CALL_PROTOTYPE,
    BRANCH_TARGETS,
    CALL_TARGETS,
    FILE_DIRECTIVE,
    LOC_DIRECTIVE,
    SECTION,
    DWARF_DIRECTIVE,
    METADATA_SECTION,
    SOURCE_SECTION,
    NAME,
    NAME_REF,
    WORD,
    ANNOTATION,
    LITERAL,
    ALIGNMENT,
    ATTRIBUTES,
    SPACE,
    TYPE,
    DECLARATOR,
    ATTRIBUTE,
    NAME_RANGE,
    DIMENSION,
    RETURN_LIST,
    PARAM_LIST,
    FUNCTION_DIRECTIVE,
    PARAM,
    POINTER,
    LISTED_TARGET,
    GUARD,
    MNEMONIC,
    ADDRESS,
    VECTOR,
    SINK,
    PAIR,
    ARG_LIST,
    COMPONENT_EXPR,
    INDEX_EXPR,
    PREFIX_EXPR,
    BIN_EXPR,
    TERNARY_EXPR,
    CAST_EXPR,
    PAREN_EXPR,
    INIT_LIST,
    FIELD_INIT,
    GENERIC_EXPR,
    MASK_EXPR,
    SECTION_NAME,
    SOURCE_POSITION,
    INLINED_AT,
    SECTION_DATA,
    METADATA,
    METADATA_VALUES,
    CODE_BLOCK,
];

pub(crate) const DIRECTIVES: std::ops::RangeInclusive<SyntaxKind> = VERSION_KW..=CODE_BLOCK_KW;

pub(crate) fn fixed_text(kind: SyntaxKind) -> Option<&'static str> {
    Some(match kind {
        SEMICOLON => ";",
        COMMA => ",",
        COLON => ":",
        L_PAREN => "(",
        R_PAREN => ")",
        L_BRACE => "{",
        R_BRACE => "}",
        L_BRACKET => "[",
        R_BRACKET => "]",
        LT => "<",
        GT => ">",
        LT_EQ => "<=",
        GT_EQ => ">=",
        EQ_EQ => "==",
        BANG_EQ => "!=",
        SHL => "<<",
        SHR => ">>",
        EQ => "=",
        PLUS => "+",
        MINUS => "-",
        STAR => "*",
        SLASH => "/",
        PERCENT => "%",
        AMP => "&",
        AMP_AMP => "&&",
        PIPE => "|",
        PIPE_PIPE => "||",
        CARET => "^",
        TILDE => "~",
        BANG => "!",
        QUESTION => "?",
        AT => "@",
        UNDERSCORE => "_",
        WARP_SZ_KW => "WARP_SZ",
        GENERIC_KW => "generic",
        FUNCTION_NAME_KW => "function_name",
        INLINED_AT_KW => "inlined_at",
        DWARF_KW => "@@DWARF",
        PROGBITS_KW => "@progbits",
        IR_NAME_KW => ".ir_name:",
        SOURCE_FILE_NAME_KW => ".sourceFileName:",
        VERSION_KW => ".version",
        TARGET_KW => ".target",
        ADDRESS_SIZE_KW => ".address_size",
        EXTERN_KW => ".extern",
        VISIBLE_KW => ".visible",
        WEAK_KW => ".weak",
        COMMON_KW => ".common",
        REG_KW => ".reg",
        GLOBAL_KW => ".global",
        CONST_KW => ".const",
        LOCAL_KW => ".local",
        SHARED_KW => ".shared",
        PARAM_KW => ".param",
        TEX_KW => ".tex",
        ALIGN_KW => ".align",
        ATTRIBUTE_KW => ".attribute",
        MANAGED_KW => ".managed",
        UNIFIED_KW => ".unified",
        ENTRY_KW => ".entry",
        FUNC_KW => ".func",
        PTR_KW => ".ptr",
        MAXNREG_KW => ".maxnreg",
        LOCAL_MAXNREG_KW => ".local_maxnreg",
        MAXNTID_KW => ".maxntid",
        REQNTID_KW => ".reqntid",
        MINNCTAPERSM_KW => ".minnctapersm",
        MAXNCTAPERSM_KW => ".maxnctapersm",
        MINPERCTAMEMORY_KW => ".minperctamemory",
        REQNCTAPERCLUSTER_KW => ".reqnctapercluster",
        EXPLICITCLUSTER_KW => ".explicitcluster",
        MAXCLUSTERRANK_KW => ".maxclusterrank",
        BLOCKSARECLUSTERS_KW => ".blocksareclusters",
        NORETURN_KW => ".noreturn",
        ABI_PRESERVE_KW => ".abi_preserve",
        ABI_PRESERVE_CONTROL_KW => ".abi_preserve_control",
        LANGUAGE_KW => ".language",
        ALIAS_KW => ".alias",
        PRAGMA_KW => ".pragma",
        CALLPROTOTYPE_KW => ".callprototype",
        BRANCHTARGETS_KW => ".branchtargets",
        CALLTARGETS_KW => ".calltargets",
        FILE_KW => ".file",
        LOC_KW => ".loc",
        LOC_INTERMEDIATE_KW => ".loc_intermediate",
        SECTION_KW => ".section",
        METADATA_SECTION_KW => ".metadata_section",
        METADATA_KW => ".metadata",
        NV_INTERMEDIATE_SOURCE_SECTION_KW => ".nv_intermediate_source_section",
        CODE_BLOCK_KW => ".code_block",
        _ => return None,
    })
}

pub(crate) fn directive(text: &str) -> Option<SyntaxKind> {
    Some(match text {
        ".version" => VERSION_KW,
        ".target" => TARGET_KW,
        ".address_size" => ADDRESS_SIZE_KW,
        ".extern" => EXTERN_KW,
        ".visible" => VISIBLE_KW,
        ".weak" => WEAK_KW,
        ".common" => COMMON_KW,
        ".reg" => REG_KW,
        ".global" => GLOBAL_KW,
        ".const" => CONST_KW,
        ".local" => LOCAL_KW,
        ".shared" => SHARED_KW,
        ".param" => PARAM_KW,
        ".tex" => TEX_KW,
        ".align" => ALIGN_KW,
        ".attribute" => ATTRIBUTE_KW,
        ".managed" => MANAGED_KW,
        ".unified" => UNIFIED_KW,
        ".entry" => ENTRY_KW,
        ".func" => FUNC_KW,
        ".ptr" => PTR_KW,
        ".maxnreg" => MAXNREG_KW,
        ".local_maxnreg" => LOCAL_MAXNREG_KW,
        ".maxntid" => MAXNTID_KW,
        ".reqntid" => REQNTID_KW,
        ".minnctapersm" => MINNCTAPERSM_KW,
        ".maxnctapersm" => MAXNCTAPERSM_KW,
        ".minperctamemory" => MINPERCTAMEMORY_KW,
        ".reqnctapercluster" => REQNCTAPERCLUSTER_KW,
        ".explicitcluster" => EXPLICITCLUSTER_KW,
        ".maxclusterrank" => MAXCLUSTERRANK_KW,
        ".blocksareclusters" => BLOCKSARECLUSTERS_KW,
        ".noreturn" => NORETURN_KW,
        ".abi_preserve" => ABI_PRESERVE_KW,
        ".abi_preserve_control" => ABI_PRESERVE_CONTROL_KW,
        ".language" => LANGUAGE_KW,
        ".alias" => ALIAS_KW,
        ".pragma" => PRAGMA_KW,
        ".callprototype" => CALLPROTOTYPE_KW,
        ".branchtargets" => BRANCHTARGETS_KW,
        ".calltargets" => CALLTARGETS_KW,
        ".file" => FILE_KW,
        ".loc" => LOC_KW,
        ".loc_intermediate" => LOC_INTERMEDIATE_KW,
        ".section" => SECTION_KW,
        ".metadata_section" => METADATA_SECTION_KW,
        ".metadata" => METADATA_KW,
        ".nv_intermediate_source_section" => NV_INTERMEDIATE_SOURCE_SECTION_KW,
        ".code_block" => CODE_BLOCK_KW,
        _ => return None,
    })
}
