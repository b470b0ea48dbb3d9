// Generated from `spec/` by `cargo xtask codegen`. Do not edit.

use ptxkit_syntax::SyntaxKind::{self, *};
use ptxkit_syntax::{SyntaxNode, SyntaxToken};

use crate::support::{self, AstChildren, AstNode, node_enum, node_struct};

node_struct! {
    /// A whole file: its modules, and the wrapping round them that is not PTX.
    SourceFile: SOURCE_FILE
}

impl SourceFile {
    /// The modules, in order: each a [`Module`].
    pub fn modules(&self) -> AstChildren<Module> {
        AstChildren::new(&self.0)
    }
}

node_struct! {
    /// What ptxas compiles in one run. A `cuobjdump -ptx` listing, or files joined with `cat`, have several.
    Module: MODULE
}

impl Module {
    /// The statements, in order: each a [`Statement`].
    pub fn statements(&self) -> AstChildren<Statement> {
        AstChildren::new(&self.0)
    }
}

node_enum! {
    /// Anything that stands in a module or a block. A fragment has instructions at its top level.
    Statement {
        Instruction: INSTRUCTION,
        Label: LABEL,
        Block: BLOCK,
        VariableDecl: VARIABLE_DECL,
        Function: FUNCTION,
        VersionDirective: VERSION_DIRECTIVE,
        TargetDirective: TARGET_DIRECTIVE,
        AddressSizeDirective: ADDRESS_SIZE_DIRECTIVE,
        AliasDirective: ALIAS_DIRECTIVE,
        PragmaDirective: PRAGMA_DIRECTIVE,
        CallPrototype: CALL_PROTOTYPE,
        BranchTargets: BRANCH_TARGETS,
        CallTargets: CALL_TARGETS,
        FileDirective: FILE_DIRECTIVE,
        LocDirective: LOC_DIRECTIVE,
        Section: SECTION,
        DwarfDirective: DWARF_DIRECTIVE,
        MetadataSection: METADATA_SECTION,
        SourceSection: SOURCE_SECTION,
    }
}

node_struct! {
    /// Any instruction, known or not: `@!%p1 ld.global.f32 %f1, [%rd1+4];`
    Instruction: INSTRUCTION
}

impl Instruction {
    /// The guard, if it is there.
    pub fn guard(&self) -> Option<Guard> {
        AstChildren::new(&self.0).next()
    }
    /// The mnemonic, if it is there.
    pub fn mnemonic(&self) -> Option<Mnemonic> {
        AstChildren::new(&self.0).next()
    }
    /// The operands, in order: each a [`Expr`].
    pub fn operands(&self) -> AstChildren<Expr> {
        AstChildren::new(&self.0)
    }
    /// The `;` token.
    pub fn semicolon(&self) -> Option<SyntaxToken> {
        support::tokens(&self.0, &[SEMICOLON]).next()
    }
}

node_struct! {
    /// `done:`, in a body or a debug section.
    Label: LABEL
}

impl Label {
    /// The name, if it is there.
    pub fn name(&self) -> Option<Name> {
        AstChildren::new(&self.0).next()
    }
}

node_struct! {
    /// A function's body, or a scope inside one.
    Block: BLOCK
}

impl Block {
    /// The `{` token.
    pub fn l_brace(&self) -> Option<SyntaxToken> {
        support::tokens(&self.0, &[L_BRACE]).next()
    }
    /// The statements, in order: each a [`Statement`].
    pub fn statements(&self) -> AstChildren<Statement> {
        AstChildren::new(&self.0)
    }
    /// The `}` token.
    pub fn r_brace(&self) -> Option<SyntaxToken> {
        support::tokens(&self.0, &[R_BRACE]).next()
    }
}

node_struct! {
    /// `.visible .global .align 4 .b32 a[2] = {1, 2}, b;`
    VariableDecl: VARIABLE_DECL
}

impl VariableDecl {
    /// The annotations, in order: each a [`Annotation`].
    pub fn annotations(&self) -> AstChildren<Annotation> {
        AstChildren::new(&self.0)
    }
    /// The `.extern` or `.visible` or `.weak` or `.common` token.
    pub fn linkage_token(&self) -> Option<SyntaxToken> {
        support::tokens(&self.0, &[EXTERN_KW, VISIBLE_KW, WEAK_KW, COMMON_KW]).next()
    }
    /// The alignments, in order: each a [`Alignment`].
    pub fn alignments(&self) -> AstChildren<Alignment> {
        AstChildren::new(&self.0)
    }
    /// The attributes, in order: each a [`Attributes`].
    pub fn attributes(&self) -> AstChildren<Attributes> {
        AstChildren::new(&self.0)
    }
    /// The space, if it is there.
    pub fn space(&self) -> Option<Space> {
        AstChildren::new(&self.0).next()
    }
    /// The type, if it is there.
    pub fn ty(&self) -> Option<Type> {
        AstChildren::new(&self.0).next()
    }
    /// The declarators, in order: each a [`Declarator`].
    pub fn declarators(&self) -> AstChildren<Declarator> {
        AstChildren::new(&self.0)
    }
}

node_struct! {
    /// A kernel (`.entry`) or a device function (`.func`); a prototype when it has no body.
    Function: FUNCTION
}

impl Function {
    /// The annotations, in order: each a [`Annotation`].
    pub fn annotations(&self) -> AstChildren<Annotation> {
        AstChildren::new(&self.0)
    }
    /// The `.extern` or `.visible` or `.weak` token.
    pub fn linkage_token(&self) -> Option<SyntaxToken> {
        support::tokens(&self.0, &[EXTERN_KW, VISIBLE_KW, WEAK_KW]).next()
    }
    /// The `.entry` or `.func` token.
    pub fn keyword(&self) -> Option<SyntaxToken> {
        support::tokens(&self.0, &[ENTRY_KW, FUNC_KW]).next()
    }
    /// The attributes, in order: each a [`Attributes`].
    pub fn attributes(&self) -> AstChildren<Attributes> {
        AstChildren::new(&self.0)
    }
    /// The return list, if it is there.
    pub fn return_list(&self) -> Option<ReturnList> {
        AstChildren::new(&self.0).next()
    }
    /// The name, if it is there.
    pub fn name(&self) -> Option<Name> {
        AstChildren::new(&self.0).next()
    }
    /// The param list, if it is there.
    pub fn param_list(&self) -> Option<ParamList> {
        AstChildren::new(&self.0).next()
    }
    /// The directives, in order: each a [`FunctionDirective`].
    pub fn directives(&self) -> AstChildren<FunctionDirective> {
        AstChildren::new(&self.0)
    }
    /// The pragmas, in order: each a [`PragmaDirective`].
    pub fn pragmas(&self) -> AstChildren<PragmaDirective> {
        AstChildren::new(&self.0)
    }
    /// The body, if it is there.
    pub fn body(&self) -> Option<Block> {
        AstChildren::new(&self.0).next()
    }
}

node_struct! {
    /// `.version 9.0`
    VersionDirective: VERSION_DIRECTIVE
}

impl VersionDirective {
    /// The [`FLOAT_NUMBER`] token.
    pub fn number(&self) -> Option<SyntaxToken> {
        support::tokens(&self.0, &[FLOAT_NUMBER]).next()
    }
}

node_struct! {
    /// `.target sm_90, debug`
    TargetDirective: TARGET_DIRECTIVE
}

impl TargetDirective {
    /// The words, in order: each a [`Word`].
    pub fn words(&self) -> AstChildren<Word> {
        AstChildren::new(&self.0)
    }
}

node_struct! {
    /// `.address_size 64`
    AddressSizeDirective: ADDRESS_SIZE_DIRECTIVE
}

impl AddressSizeDirective {
    /// The bits, if it is there.
    pub fn bits(&self) -> Option<Literal> {
        AstChildren::new(&self.0).next()
    }
}

node_struct! {
    /// `.alias new_name, existing;`
    AliasDirective: ALIAS_DIRECTIVE
}

impl AliasDirective {
    /// The alias, if it is there.
    pub fn alias(&self) -> Option<NameRef> {
        AstChildren::new(&self.0).next()
    }
    /// The aliasee, if it is there.
    pub fn aliasee(&self) -> Option<NameRef> {
        AstChildren::new(&self.0).nth(1)
    }
}

node_struct! {
    /// `.pragma "nounroll";`
    PragmaDirective: PRAGMA_DIRECTIVE
}

impl PragmaDirective {
    /// The strings, in order: each a [`Literal`].
    pub fn strings(&self) -> AstChildren<Literal> {
        AstChildren::new(&self.0)
    }
}

node_struct! {
    /// `proto: .callprototype (.param .b32 _) _ (.param .b64 _);`
    CallPrototype: CALL_PROTOTYPE
}

impl CallPrototype {
    /// The name, if it is there.
    pub fn name(&self) -> Option<Name> {
        AstChildren::new(&self.0).next()
    }
    /// The return list, if it is there.
    pub fn return_list(&self) -> Option<ReturnList> {
        AstChildren::new(&self.0).next()
    }
    /// The param list, if it is there.
    pub fn param_list(&self) -> Option<ParamList> {
        AstChildren::new(&self.0).next()
    }
    /// The directives, in order: each a [`FunctionDirective`].
    pub fn directives(&self) -> AstChildren<FunctionDirective> {
        AstChildren::new(&self.0)
    }
    /// The annotations, in order: each a [`Annotation`].
    pub fn annotations(&self) -> AstChildren<Annotation> {
        AstChildren::new(&self.0)
    }
}

node_struct! {
    /// `table: .branchtargets A, B;`
    BranchTargets: BRANCH_TARGETS
}

impl BranchTargets {
    /// The name, if it is there.
    pub fn name(&self) -> Option<Name> {
        AstChildren::new(&self.0).next()
    }
    /// The targets, in order: each a [`ListedTarget`].
    pub fn targets(&self) -> AstChildren<ListedTarget> {
        AstChildren::new(&self.0)
    }
}

node_struct! {
    /// `table: .calltargets f, g;`
    CallTargets: CALL_TARGETS
}

impl CallTargets {
    /// The name, if it is there.
    pub fn name(&self) -> Option<Name> {
        AstChildren::new(&self.0).next()
    }
    /// The targets, in order: each a [`ListedTarget`].
    pub fn targets(&self) -> AstChildren<ListedTarget> {
        AstChildren::new(&self.0)
    }
}

node_struct! {
    /// `.file 1 "kernel.cu", 1700000000, 512`
    FileDirective: FILE_DIRECTIVE
}

impl FileDirective {
    /// The index, if it is there.
    pub fn index(&self) -> Option<Literal> {
        AstChildren::new(&self.0).next()
    }
    /// The path, if it is there.
    pub fn path(&self) -> Option<Literal> {
        AstChildren::new(&self.0).nth(1)
    }
    /// The timestamp, if it is there.
    pub fn timestamp(&self) -> Option<Literal> {
        AstChildren::new(&self.0).nth(2)
    }
    /// The size, if it is there.
    pub fn size(&self) -> Option<Literal> {
        AstChildren::new(&self.0).nth(3)
    }
}

node_struct! {
    /// `.loc 1 20 5`, or `.loc_intermediate` for a place in an intermediate source.
    LocDirective: LOC_DIRECTIVE
}

impl LocDirective {
    /// The `.loc` or `.loc_intermediate` token.
    pub fn keyword(&self) -> Option<SyntaxToken> {
        support::tokens(&self.0, &[LOC_KW, LOC_INTERMEDIATE_KW]).next()
    }
    /// The position, if it is there.
    pub fn position(&self) -> Option<SourcePosition> {
        AstChildren::new(&self.0).next()
    }
    /// The inlined at, if it is there.
    pub fn inlined_at(&self) -> Option<InlinedAt> {
        AstChildren::new(&self.0).next()
    }
}

node_struct! {
    /// `.section .debug_info { ... }`
    Section: SECTION
}

impl Section {
    /// The name, if it is there.
    pub fn name(&self) -> Option<SectionName> {
        AstChildren::new(&self.0).next()
    }
    /// The entries, in order: each a [`SectionEntry`].
    pub fn entries(&self) -> AstChildren<SectionEntry> {
        AstChildren::new(&self.0)
    }
}

node_struct! {
    /// `@@DWARF .section .debug_info, "", @progbits` or `@@DWARF .byte 1`, before PTX 2.0.
    DwarfDirective: DWARF_DIRECTIVE
}

impl DwarfDirective {
    /// The section, if it is there.
    pub fn section(&self) -> Option<SectionName> {
        AstChildren::new(&self.0).next()
    }
    /// The flags, if it is there.
    pub fn flags(&self) -> Option<Literal> {
        AstChildren::new(&self.0).next()
    }
    /// The data, if it is there.
    pub fn data(&self) -> Option<SectionData> {
        AstChildren::new(&self.0).next()
    }
}

node_struct! {
    /// `.metadata_section { ... }`
    MetadataSection: METADATA_SECTION
}

impl MetadataSection {
    /// The annotations, in order: each a [`Annotation`].
    pub fn annotations(&self) -> AstChildren<Annotation> {
        AstChildren::new(&self.0)
    }
    /// The entries, in order: each a [`Metadata`].
    pub fn entries(&self) -> AstChildren<Metadata> {
        AstChildren::new(&self.0)
    }
}

node_struct! {
    /// `.nv_intermediate_source_section { ... }`
    SourceSection: SOURCE_SECTION
}

impl SourceSection {
    /// The code blocks, in order: each a [`CodeBlock`].
    pub fn code_blocks(&self) -> AstChildren<CodeBlock> {
        AstChildren::new(&self.0)
    }
}

node_struct! {
    /// A name where it is declared. A parameter's may be `_`.
    Name: NAME
}

impl Name {
    /// The [`IDENT`] or `_` token.
    pub fn token(&self) -> Option<SyntaxToken> {
        support::tokens(&self.0, &[IDENT, UNDERSCORE]).next()
    }
}

node_struct! {
    /// A name where it is used.
    NameRef: NAME_REF
}

impl NameRef {
    /// The [`IDENT`] token.
    pub fn token(&self) -> Option<SyntaxToken> {
        support::tokens(&self.0, &[IDENT]).next()
    }
}

node_struct! {
    /// A bare word that names no symbol: `sm_90`, `debug`, `filter_mode`, `nearest`.
    Word: WORD
}

impl Word {
    /// The [`IDENT`] token.
    pub fn token(&self) -> Option<SyntaxToken> {
        support::tokens(&self.0, &[IDENT]).next()
    }
}

node_struct! {
    /// A dotted word with no rule of its own: `.hidden`, `.metadata_domain 1`, or an unknown one in a declaration.
    Annotation: ANNOTATION
}

impl Annotation {
    /// The [`DOT_WORD`] token.
    pub fn keyword(&self) -> Option<SyntaxToken> {
        support::tokens(&self.0, &[DOT_WORD]).next()
    }
    /// The values, in order: each a [`Literal`].
    pub fn values(&self) -> AstChildren<Literal> {
        AstChildren::new(&self.0)
    }
}

node_struct! {
    /// A number, a string or `WARP_SZ`.
    Literal: LITERAL
}

impl Literal {
    /// The [`INT_NUMBER`] or [`FLOAT_NUMBER`] or [`F32_BITS`] or [`F64_BITS`] or [`STRING`] or `WARP_SZ` token.
    pub fn token(&self) -> Option<SyntaxToken> {
        support::tokens(
            &self.0,
            &[INT_NUMBER, FLOAT_NUMBER, F32_BITS, F64_BITS, STRING, WARP_SZ_KW],
        )
        .next()
    }
}

node_struct! {
    /// `.align 8`
    Alignment: ALIGNMENT
}

impl Alignment {
    /// The bytes, if it is there.
    pub fn bytes(&self) -> Option<Literal> {
        AstChildren::new(&self.0).next()
    }
}

node_struct! {
    /// `.attribute(.managed)`
    Attributes: ATTRIBUTES
}

impl Attributes {
    /// The attributes, in order: each a [`Attribute`].
    pub fn attributes(&self) -> AstChildren<Attribute> {
        AstChildren::new(&self.0)
    }
    /// The annotations, in order: each a [`Annotation`].
    pub fn annotations(&self) -> AstChildren<Annotation> {
        AstChildren::new(&self.0)
    }
}

node_struct! {
    /// The state space of a declaration, with the bank of a legacy `.const[2]`.
    Space: SPACE
}

impl Space {
    /// The keyword token.
    pub fn keyword(&self) -> Option<SyntaxToken> {
        support::tokens(
            &self.0,
            &[REG_KW, GLOBAL_KW, CONST_KW, LOCAL_KW, SHARED_KW, PARAM_KW, TEX_KW],
        )
        .next()
    }
    /// The bank, if it is there.
    pub fn bank(&self) -> Option<Literal> {
        AstChildren::new(&self.0).next()
    }
}

node_struct! {
    /// `.f32`, `.v4 .f32` or `.texref`
    Type: TYPE
}

impl Type {
    /// The [`VECTOR_SIZE`] token.
    pub fn vector_token(&self) -> Option<SyntaxToken> {
        support::tokens(&self.0, &[VECTOR_SIZE]).next()
    }
    /// The [`TYPE_NAME`] token.
    pub fn name_token(&self) -> Option<SyntaxToken> {
        support::tokens(&self.0, &[TYPE_NAME]).next()
    }
}

node_struct! {
    /// One declared name, with its range or its dimensions and initialiser.
    Declarator: DECLARATOR
}

impl Declarator {
    /// The name, if it is there.
    pub fn name(&self) -> Option<Name> {
        AstChildren::new(&self.0).next()
    }
    /// The name range, if it is there.
    pub fn name_range(&self) -> Option<NameRange> {
        AstChildren::new(&self.0).next()
    }
    /// The dimensions, in order: each a [`Dimension`].
    pub fn dimensions(&self) -> AstChildren<Dimension> {
        AstChildren::new(&self.0)
    }
    /// The initializer, if it is there.
    pub fn initializer(&self) -> Option<Expr> {
        AstChildren::new(&self.0).next()
    }
}

node_struct! {
    /// `.managed` or `.unified(1, 2)`
    Attribute: ATTRIBUTE
}

impl Attribute {
    /// The `.managed` or `.unified` token.
    pub fn keyword(&self) -> Option<SyntaxToken> {
        support::tokens(&self.0, &[MANAGED_KW, UNIFIED_KW]).next()
    }
    /// The arguments, in order: each a [`Literal`].
    pub fn arguments(&self) -> AstChildren<Literal> {
        AstChildren::new(&self.0)
    }
}

node_struct! {
    /// The `<8>` of `%r<8>`.
    NameRange: NAME_RANGE
}

impl NameRange {
    /// The count, if it is there.
    pub fn count(&self) -> Option<Literal> {
        AstChildren::new(&self.0).next()
    }
}

node_struct! {
    /// `[4]` or `[]`
    Dimension: DIMENSION
}

impl Dimension {
    /// The size, if it is there.
    pub fn size(&self) -> Option<Literal> {
        AstChildren::new(&self.0).next()
    }
}

node_enum! {
    /// An operand, a constant expression, an initialiser or a value in a debug section.
    Expr {
        NameRef: NAME_REF,
        Literal: LITERAL,
        Address: ADDRESS,
        Vector: VECTOR,
        Sink: SINK,
        Pair: PAIR,
        ArgList: ARG_LIST,
        ComponentExpr: COMPONENT_EXPR,
        IndexExpr: INDEX_EXPR,
        PrefixExpr: PREFIX_EXPR,
        BinExpr: BIN_EXPR,
        TernaryExpr: TERNARY_EXPR,
        CastExpr: CAST_EXPR,
        ParenExpr: PAREN_EXPR,
        InitList: INIT_LIST,
        FieldInit: FIELD_INIT,
        Word: WORD,
        GenericExpr: GENERIC_EXPR,
        MaskExpr: MASK_EXPR,
        SectionName: SECTION_NAME,
    }
}

node_struct! {
    /// The results of a function, before its name.
    ReturnList: RETURN_LIST
}

impl ReturnList {
    /// The params, in order: each a [`Param`].
    pub fn params(&self) -> AstChildren<Param> {
        AstChildren::new(&self.0)
    }
}

node_struct! {
    /// The parameters of a function.
    ParamList: PARAM_LIST
}

impl ParamList {
    /// The params, in order: each a [`Param`].
    pub fn params(&self) -> AstChildren<Param> {
        AstChildren::new(&self.0)
    }
}

node_struct! {
    /// A tuning, cluster or ABI directive between a function's parameters and its body.
    FunctionDirective: FUNCTION_DIRECTIVE
}

impl FunctionDirective {
    /// The keyword token.
    pub fn keyword(&self) -> Option<SyntaxToken> {
        support::tokens(
            &self.0,
            &[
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
            ],
        )
        .next()
    }
    /// The values, in order: each a [`Literal`].
    pub fn values(&self) -> AstChildren<Literal> {
        AstChildren::new(&self.0)
    }
}

node_struct! {
    /// `.param .u64 .ptr .global .align 16 p`
    Param: PARAM
}

impl Param {
    /// The annotations, in order: each a [`Annotation`].
    pub fn annotations(&self) -> AstChildren<Annotation> {
        AstChildren::new(&self.0)
    }
    /// The alignments, in order: each a [`Alignment`].
    pub fn alignments(&self) -> AstChildren<Alignment> {
        AstChildren::new(&self.0)
    }
    /// The attributes, in order: each a [`Attributes`].
    pub fn attributes(&self) -> AstChildren<Attributes> {
        AstChildren::new(&self.0)
    }
    /// The space, if it is there.
    pub fn space(&self) -> Option<Space> {
        AstChildren::new(&self.0).next()
    }
    /// The type, if it is there.
    pub fn ty(&self) -> Option<Type> {
        AstChildren::new(&self.0).next()
    }
    /// The pointer, if it is there.
    pub fn pointer(&self) -> Option<Pointer> {
        AstChildren::new(&self.0).next()
    }
    /// The declarator, if it is there.
    pub fn declarator(&self) -> Option<Declarator> {
        AstChildren::new(&self.0).next()
    }
}

node_struct! {
    /// `.ptr .global .align 16`: what a parameter points to.
    Pointer: POINTER
}

impl Pointer {
    /// The space, if it is there.
    pub fn space(&self) -> Option<Space> {
        AstChildren::new(&self.0).next()
    }
    /// The type, if it is there.
    pub fn ty(&self) -> Option<Type> {
        AstChildren::new(&self.0).next()
    }
    /// The alignment, if it is there.
    pub fn alignment(&self) -> Option<Alignment> {
        AstChildren::new(&self.0).next()
    }
}

node_struct! {
    /// An entry of a target list. `L<2>` stands for `L0` and `L1`.
    ListedTarget: LISTED_TARGET
}

impl ListedTarget {
    /// The name ref, if it is there.
    pub fn name_ref(&self) -> Option<NameRef> {
        AstChildren::new(&self.0).next()
    }
    /// The name range, if it is there.
    pub fn name_range(&self) -> Option<NameRange> {
        AstChildren::new(&self.0).next()
    }
}

node_struct! {
    /// `@%p` or `@!%p`
    Guard: GUARD
}

impl Guard {
    /// The `!` token.
    pub fn bang(&self) -> Option<SyntaxToken> {
        support::tokens(&self.0, &[BANG]).next()
    }
    /// The predicate, if it is there.
    pub fn predicate(&self) -> Option<NameRef> {
        AstChildren::new(&self.0).next()
    }
}

node_struct! {
    /// The first word of an instruction and the dotted words after it.
    Mnemonic: MNEMONIC
}

impl Mnemonic {
    /// The [`IDENT`] token.
    pub fn opcode(&self) -> Option<SyntaxToken> {
        support::tokens(&self.0, &[IDENT]).next()
    }
    /// The [`DOT_WORD`] tokens, in order.
    pub fn dot_words(&self) -> impl Iterator<Item = SyntaxToken> + use<> {
        support::tokens(&self.0, &[DOT_WORD])
    }
}

node_struct! {
    /// `[%rd1+4]`, `[tex, sampler, {%f1, %f2}]` or `[var].unified`
    Address: ADDRESS
}

impl Address {
    /// The parts, in order: each a [`Expr`].
    pub fn parts(&self) -> AstChildren<Expr> {
        AstChildren::new(&self.0)
    }
    /// The `.unified` token.
    pub fn unified(&self) -> Option<SyntaxToken> {
        support::tokens(&self.0, &[UNIFIED_KW]).next()
    }
}

node_struct! {
    /// `{%f1, %f2}`
    Vector: VECTOR
}

impl Vector {
    /// The elements, in order: each a [`Expr`].
    pub fn elements(&self) -> AstChildren<Expr> {
        AstChildren::new(&self.0)
    }
}

node_struct! {
    /// `_`, a result that is thrown away.
    Sink: SINK
}

node_struct! {
    /// `%r1|%p1`: two results in one operand.
    Pair: PAIR
}

impl Pair {
    /// The first, if it is there.
    pub fn first(&self) -> Option<Expr> {
        AstChildren::new(&self.0).next()
    }
    /// The second, if it is there.
    pub fn second(&self) -> Option<Expr> {
        AstChildren::new(&self.0).nth(1)
    }
}

node_struct! {
    /// The results or arguments of a `call`.
    ArgList: ARG_LIST
}

impl ArgList {
    /// The args, in order: each a [`Expr`].
    pub fn args(&self) -> AstChildren<Expr> {
        AstChildren::new(&self.0)
    }
}

node_struct! {
    /// `%tid.x`, or a video selector such as `%r1.h0`.
    ComponentExpr: COMPONENT_EXPR
}

impl ComponentExpr {
    /// The base, if it is there.
    pub fn base(&self) -> Option<NameRef> {
        AstChildren::new(&self.0).next()
    }
    /// The [`DOT_WORD`] token.
    pub fn component(&self) -> Option<SyntaxToken> {
        support::tokens(&self.0, &[DOT_WORD]).next()
    }
}

node_struct! {
    /// `table[3]`
    IndexExpr: INDEX_EXPR
}

impl IndexExpr {
    /// The base, if it is there.
    pub fn base(&self) -> Option<Expr> {
        AstChildren::new(&self.0).next()
    }
    /// The index, if it is there.
    pub fn index(&self) -> Option<Expr> {
        AstChildren::new(&self.0).nth(1)
    }
}

node_struct! {
    /// `-1`, `~0` or `!%p1`
    PrefixExpr: PREFIX_EXPR
}

impl PrefixExpr {
    /// The `-` or `+` or `!` or `~` token.
    pub fn operator(&self) -> Option<SyntaxToken> {
        support::tokens(&self.0, &[MINUS, PLUS, BANG, TILDE]).next()
    }
    /// The operand, if it is there.
    pub fn operand(&self) -> Option<Expr> {
        AstChildren::new(&self.0).next()
    }
}

node_struct! {
    /// `1 << 4`. In `name + 1 + 2`, all that follows the first `+` is the right side.
    BinExpr: BIN_EXPR
}

impl BinExpr {
    /// The lhs, if it is there.
    pub fn lhs(&self) -> Option<Expr> {
        AstChildren::new(&self.0).next()
    }
    /// The operator token.
    pub fn operator(&self) -> Option<SyntaxToken> {
        support::tokens(
            &self.0,
            &[
                STAR, SLASH, PERCENT, PLUS, MINUS, SHL, SHR, LT, GT, LT_EQ, GT_EQ, EQ_EQ, BANG_EQ,
                AMP, CARET, PIPE, AMP_AMP, PIPE_PIPE,
            ],
        )
        .next()
    }
    /// The rhs, if it is there.
    pub fn rhs(&self) -> Option<Expr> {
        AstChildren::new(&self.0).nth(1)
    }
}

node_struct! {
    /// `c ? a : b`
    TernaryExpr: TERNARY_EXPR
}

impl TernaryExpr {
    /// The condition, if it is there.
    pub fn condition(&self) -> Option<Expr> {
        AstChildren::new(&self.0).next()
    }
    /// The if true, if it is there.
    pub fn if_true(&self) -> Option<Expr> {
        AstChildren::new(&self.0).nth(1)
    }
    /// The if false, if it is there.
    pub fn if_false(&self) -> Option<Expr> {
        AstChildren::new(&self.0).nth(2)
    }
}

node_struct! {
    /// `(.u64)1`
    CastExpr: CAST_EXPR
}

impl CastExpr {
    /// The type, if it is there.
    pub fn ty(&self) -> Option<Type> {
        AstChildren::new(&self.0).next()
    }
    /// The operand, if it is there.
    pub fn operand(&self) -> Option<Expr> {
        AstChildren::new(&self.0).next()
    }
}

node_struct! {
    /// `(1 + 2)`
    ParenExpr: PAREN_EXPR
}

impl ParenExpr {
    /// The inner, if it is there.
    pub fn inner(&self) -> Option<Expr> {
        AstChildren::new(&self.0).next()
    }
}

node_struct! {
    /// `{1, 2, 3}` in an initialiser.
    InitList: INIT_LIST
}

impl InitList {
    /// The elements, in order: each a [`Expr`].
    pub fn elements(&self) -> AstChildren<Expr> {
        AstChildren::new(&self.0)
    }
}

node_struct! {
    /// `filter_mode = nearest`, in the initialiser of a texture, sampler or surface.
    FieldInit: FIELD_INIT
}

impl FieldInit {
    /// The field, if it is there.
    pub fn field(&self) -> Option<Expr> {
        AstChildren::new(&self.0).next()
    }
    /// The value, if it is there.
    pub fn value(&self) -> Option<Expr> {
        AstChildren::new(&self.0).nth(1)
    }
}

node_struct! {
    /// `generic(var)`, in an initialiser.
    GenericExpr: GENERIC_EXPR
}

impl GenericExpr {
    /// The name ref, if it is there.
    pub fn name_ref(&self) -> Option<NameRef> {
        AstChildren::new(&self.0).next()
    }
}

node_struct! {
    /// `0xFF00(var + 4)`: one byte of an address, in an initialiser.
    MaskExpr: MASK_EXPR
}

impl MaskExpr {
    /// The mask, if it is there.
    pub fn mask(&self) -> Option<Expr> {
        AstChildren::new(&self.0).next()
    }
    /// The operand, if it is there.
    pub fn operand(&self) -> Option<Expr> {
        AstChildren::new(&self.0).nth(1)
    }
}

node_struct! {
    /// `.debug_info`
    SectionName: SECTION_NAME
}

impl SectionName {
    /// The [`DOT_WORD`] token.
    pub fn token(&self) -> Option<SyntaxToken> {
        support::tokens(&self.0, &[DOT_WORD]).next()
    }
}

node_struct! {
    /// `1 20 5`
    SourcePosition: SOURCE_POSITION
}

impl SourcePosition {
    /// The file, if it is there.
    pub fn file(&self) -> Option<Literal> {
        AstChildren::new(&self.0).next()
    }
    /// The line, if it is there.
    pub fn line(&self) -> Option<Literal> {
        AstChildren::new(&self.0).nth(1)
    }
    /// The column, if it is there.
    pub fn column(&self) -> Option<Literal> {
        AstChildren::new(&self.0).nth(2)
    }
}

node_struct! {
    /// `, function_name label, inlined_at 1 20 5`
    InlinedAt: INLINED_AT
}

impl InlinedAt {
    /// The function name, if it is there.
    pub fn function_name(&self) -> Option<Expr> {
        AstChildren::new(&self.0).next()
    }
    /// The position, if it is there.
    pub fn position(&self) -> Option<SourcePosition> {
        AstChildren::new(&self.0).next()
    }
}

node_enum! {
    /// What a debug section holds.
    SectionEntry {
        Label: LABEL,
        SectionData: SECTION_DATA,
    }
}

node_struct! {
    /// `.b8 1, 2` or `.b64 end-start`
    SectionData: SECTION_DATA
}

impl SectionData {
    /// The [`TYPE_NAME`] token.
    pub fn type_token(&self) -> Option<SyntaxToken> {
        support::tokens(&self.0, &[TYPE_NAME]).next()
    }
    /// The values, in order: each a [`Expr`].
    pub fn values(&self) -> AstChildren<Expr> {
        AstChildren::new(&self.0)
    }
}

node_struct! {
    /// `.metadata 1 { "key", "value" }`
    Metadata: METADATA
}

impl Metadata {
    /// The index, if it is there.
    pub fn index(&self) -> Option<Literal> {
        AstChildren::new(&self.0).next()
    }
    /// The values, if it is there.
    pub fn values(&self) -> Option<MetadataValues> {
        AstChildren::new(&self.0).next()
    }
}

node_struct! {
    /// The strings of a metadata entry.
    MetadataValues: METADATA_VALUES
}

impl MetadataValues {
    /// The strings, in order: each a [`Literal`].
    pub fn strings(&self) -> AstChildren<Literal> {
        AstChildren::new(&self.0)
    }
}

node_struct! {
    /// The text of one intermediate source, with its language and its `.file` number.
    CodeBlock: CODE_BLOCK
}

impl CodeBlock {
    /// The ir name, if it is there.
    pub fn ir_name(&self) -> Option<Literal> {
        AstChildren::new(&self.0).next()
    }
    /// The file, if it is there.
    pub fn file(&self) -> Option<Literal> {
        AstChildren::new(&self.0).nth(1)
    }
    /// The [`RAW_SOURCE`] token.
    pub fn source_token(&self) -> Option<SyntaxToken> {
        support::tokens(&self.0, &[RAW_SOURCE]).next()
    }
}
