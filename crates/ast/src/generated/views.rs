// Generated from `spec/` by `cargo xtask codegen`. Do not edit.

use ptxkit_syntax::SyntaxKind::{self, *};
use ptxkit_syntax::green::{Node, Token};

use crate::view::support::{self, Children, View, view_enum, view_struct};

view_struct! {
    /// A whole file: its modules, and the wrapping round them that is not PTX.
    SourceFile: SOURCE_FILE
}

impl<'a> SourceFile<'a> {
    /// The modules, in order: each a [`Module`].
    #[inline]
    pub fn modules(self) -> Children<'a, Module<'a>> {
        Children::new(self.0)
    }
}

view_struct! {
    /// What ptxas compiles in one run. A `cuobjdump -ptx` listing, or files joined with `cat`, have several.
    Module: MODULE
}

impl<'a> Module<'a> {
    /// The statements, in order: each a [`Statement`].
    #[inline]
    pub fn statements(self) -> Children<'a, Statement<'a>> {
        Children::new(self.0)
    }
}

view_enum! {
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

view_struct! {
    /// Any instruction, known or not: `@!%p1 ld.global.f32 %f1, [%rd1+4];`
    Instruction: INSTRUCTION
}

impl<'a> Instruction<'a> {
    /// The guard, if it is there.
    #[inline]
    pub fn guard(self) -> Option<Guard<'a>> {
        Children::new(self.0).next()
    }
    /// The mnemonic, if it is there.
    #[inline]
    pub fn mnemonic(self) -> Option<Mnemonic<'a>> {
        Children::new(self.0).next()
    }
    /// The operands, in order: each a [`Expr`].
    #[inline]
    pub fn operands(self) -> Children<'a, Expr<'a>> {
        Children::new(self.0)
    }
    /// The `;` token.
    #[inline]
    pub fn semicolon(self) -> Option<Token<'a>> {
        support::tokens(self.0, &[SEMICOLON]).next()
    }
}

view_struct! {
    /// `done:`, in a body or a debug section.
    Label: LABEL
}

impl<'a> Label<'a> {
    /// The name, if it is there.
    #[inline]
    pub fn name(self) -> Option<Name<'a>> {
        Children::new(self.0).next()
    }
}

view_struct! {
    /// A function's body, or a scope inside one.
    Block: BLOCK
}

impl<'a> Block<'a> {
    /// The `{` token.
    #[inline]
    pub fn l_brace(self) -> Option<Token<'a>> {
        support::tokens(self.0, &[L_BRACE]).next()
    }
    /// The statements, in order: each a [`Statement`].
    #[inline]
    pub fn statements(self) -> Children<'a, Statement<'a>> {
        Children::new(self.0)
    }
    /// The `}` token.
    #[inline]
    pub fn r_brace(self) -> Option<Token<'a>> {
        support::tokens(self.0, &[R_BRACE]).next()
    }
}

view_struct! {
    /// `.visible .global .align 4 .b32 a[2] = {1, 2}, b;`
    VariableDecl: VARIABLE_DECL
}

impl<'a> VariableDecl<'a> {
    /// The annotations, in order: each a [`Annotation`].
    #[inline]
    pub fn annotations(self) -> Children<'a, Annotation<'a>> {
        Children::new(self.0)
    }
    /// The `.extern` or `.visible` or `.weak` or `.common` token.
    #[inline]
    pub fn linkage_token(self) -> Option<Token<'a>> {
        support::tokens(self.0, &[EXTERN_KW, VISIBLE_KW, WEAK_KW, COMMON_KW]).next()
    }
    /// The alignments, in order: each a [`Alignment`].
    #[inline]
    pub fn alignments(self) -> Children<'a, Alignment<'a>> {
        Children::new(self.0)
    }
    /// The attributes, in order: each a [`Attributes`].
    #[inline]
    pub fn attributes(self) -> Children<'a, Attributes<'a>> {
        Children::new(self.0)
    }
    /// The space, if it is there.
    #[inline]
    pub fn space(self) -> Option<Space<'a>> {
        Children::new(self.0).next()
    }
    /// The type, if it is there.
    #[inline]
    pub fn ty(self) -> Option<Type<'a>> {
        Children::new(self.0).next()
    }
    /// The declarators, in order: each a [`Declarator`].
    #[inline]
    pub fn declarators(self) -> Children<'a, Declarator<'a>> {
        Children::new(self.0)
    }
}

view_struct! {
    /// A kernel (`.entry`) or a device function (`.func`); a prototype when it has no body.
    Function: FUNCTION
}

impl<'a> Function<'a> {
    /// The annotations, in order: each a [`Annotation`].
    #[inline]
    pub fn annotations(self) -> Children<'a, Annotation<'a>> {
        Children::new(self.0)
    }
    /// The `.extern` or `.visible` or `.weak` token.
    #[inline]
    pub fn linkage_token(self) -> Option<Token<'a>> {
        support::tokens(self.0, &[EXTERN_KW, VISIBLE_KW, WEAK_KW]).next()
    }
    /// The `.entry` or `.func` token.
    #[inline]
    pub fn keyword(self) -> Option<Token<'a>> {
        support::tokens(self.0, &[ENTRY_KW, FUNC_KW]).next()
    }
    /// The attributes, in order: each a [`Attributes`].
    #[inline]
    pub fn attributes(self) -> Children<'a, Attributes<'a>> {
        Children::new(self.0)
    }
    /// The return list, if it is there.
    #[inline]
    pub fn return_list(self) -> Option<ReturnList<'a>> {
        Children::new(self.0).next()
    }
    /// The name, if it is there.
    #[inline]
    pub fn name(self) -> Option<Name<'a>> {
        Children::new(self.0).next()
    }
    /// The param list, if it is there.
    #[inline]
    pub fn param_list(self) -> Option<ParamList<'a>> {
        Children::new(self.0).next()
    }
    /// The directives, in order: each a [`FunctionDirective`].
    #[inline]
    pub fn directives(self) -> Children<'a, FunctionDirective<'a>> {
        Children::new(self.0)
    }
    /// The pragmas, in order: each a [`PragmaDirective`].
    #[inline]
    pub fn pragmas(self) -> Children<'a, PragmaDirective<'a>> {
        Children::new(self.0)
    }
    /// The body, if it is there.
    #[inline]
    pub fn body(self) -> Option<Block<'a>> {
        Children::new(self.0).next()
    }
}

view_struct! {
    /// `.version 9.0`
    VersionDirective: VERSION_DIRECTIVE
}

impl<'a> VersionDirective<'a> {
    /// The [`FLOAT_NUMBER`] token.
    #[inline]
    pub fn number(self) -> Option<Token<'a>> {
        support::tokens(self.0, &[FLOAT_NUMBER]).next()
    }
}

view_struct! {
    /// `.target sm_90, debug`
    TargetDirective: TARGET_DIRECTIVE
}

impl<'a> TargetDirective<'a> {
    /// The words, in order: each a [`Word`].
    #[inline]
    pub fn words(self) -> Children<'a, Word<'a>> {
        Children::new(self.0)
    }
}

view_struct! {
    /// `.address_size 64`
    AddressSizeDirective: ADDRESS_SIZE_DIRECTIVE
}

impl<'a> AddressSizeDirective<'a> {
    /// The bits, if it is there.
    #[inline]
    pub fn bits(self) -> Option<Literal<'a>> {
        Children::new(self.0).next()
    }
}

view_struct! {
    /// `.alias new_name, existing;`
    AliasDirective: ALIAS_DIRECTIVE
}

impl<'a> AliasDirective<'a> {
    /// The alias, if it is there.
    #[inline]
    pub fn alias(self) -> Option<NameRef<'a>> {
        Children::new(self.0).next()
    }
    /// The aliasee, if it is there.
    #[inline]
    pub fn aliasee(self) -> Option<NameRef<'a>> {
        Children::new(self.0).nth(1)
    }
}

view_struct! {
    /// `.pragma "nounroll";`
    PragmaDirective: PRAGMA_DIRECTIVE
}

impl<'a> PragmaDirective<'a> {
    /// The strings, in order: each a [`Literal`].
    #[inline]
    pub fn strings(self) -> Children<'a, Literal<'a>> {
        Children::new(self.0)
    }
}

view_struct! {
    /// `proto: .callprototype (.param .b32 _) _ (.param .b64 _);`
    CallPrototype: CALL_PROTOTYPE
}

impl<'a> CallPrototype<'a> {
    /// The name, if it is there.
    #[inline]
    pub fn name(self) -> Option<Name<'a>> {
        Children::new(self.0).next()
    }
    /// The return list, if it is there.
    #[inline]
    pub fn return_list(self) -> Option<ReturnList<'a>> {
        Children::new(self.0).next()
    }
    /// The param list, if it is there.
    #[inline]
    pub fn param_list(self) -> Option<ParamList<'a>> {
        Children::new(self.0).next()
    }
    /// The directives, in order: each a [`FunctionDirective`].
    #[inline]
    pub fn directives(self) -> Children<'a, FunctionDirective<'a>> {
        Children::new(self.0)
    }
    /// The annotations, in order: each a [`Annotation`].
    #[inline]
    pub fn annotations(self) -> Children<'a, Annotation<'a>> {
        Children::new(self.0)
    }
}

view_struct! {
    /// `table: .branchtargets A, B;`
    BranchTargets: BRANCH_TARGETS
}

impl<'a> BranchTargets<'a> {
    /// The name, if it is there.
    #[inline]
    pub fn name(self) -> Option<Name<'a>> {
        Children::new(self.0).next()
    }
    /// The targets, in order: each a [`ListedTarget`].
    #[inline]
    pub fn targets(self) -> Children<'a, ListedTarget<'a>> {
        Children::new(self.0)
    }
}

view_struct! {
    /// `table: .calltargets f, g;`
    CallTargets: CALL_TARGETS
}

impl<'a> CallTargets<'a> {
    /// The name, if it is there.
    #[inline]
    pub fn name(self) -> Option<Name<'a>> {
        Children::new(self.0).next()
    }
    /// The targets, in order: each a [`ListedTarget`].
    #[inline]
    pub fn targets(self) -> Children<'a, ListedTarget<'a>> {
        Children::new(self.0)
    }
}

view_struct! {
    /// `.file 1 "kernel.cu", 1700000000, 512`
    FileDirective: FILE_DIRECTIVE
}

impl<'a> FileDirective<'a> {
    /// The index, if it is there.
    #[inline]
    pub fn index(self) -> Option<Literal<'a>> {
        Children::new(self.0).next()
    }
    /// The path, if it is there.
    #[inline]
    pub fn path(self) -> Option<Literal<'a>> {
        Children::new(self.0).nth(1)
    }
    /// The timestamp, if it is there.
    #[inline]
    pub fn timestamp(self) -> Option<Literal<'a>> {
        Children::new(self.0).nth(2)
    }
    /// The size, if it is there.
    #[inline]
    pub fn size(self) -> Option<Literal<'a>> {
        Children::new(self.0).nth(3)
    }
}

view_struct! {
    /// `.loc 1 20 5`, or `.loc_intermediate` for a place in an intermediate source.
    LocDirective: LOC_DIRECTIVE
}

impl<'a> LocDirective<'a> {
    /// The `.loc` or `.loc_intermediate` token.
    #[inline]
    pub fn keyword(self) -> Option<Token<'a>> {
        support::tokens(self.0, &[LOC_KW, LOC_INTERMEDIATE_KW]).next()
    }
    /// The position, if it is there.
    #[inline]
    pub fn position(self) -> Option<SourcePosition<'a>> {
        Children::new(self.0).next()
    }
    /// The inlined at, if it is there.
    #[inline]
    pub fn inlined_at(self) -> Option<InlinedAt<'a>> {
        Children::new(self.0).next()
    }
}

view_struct! {
    /// `.section .debug_info { ... }`
    Section: SECTION
}

impl<'a> Section<'a> {
    /// The name, if it is there.
    #[inline]
    pub fn name(self) -> Option<SectionName<'a>> {
        Children::new(self.0).next()
    }
    /// The entries, in order: each a [`SectionEntry`].
    #[inline]
    pub fn entries(self) -> Children<'a, SectionEntry<'a>> {
        Children::new(self.0)
    }
}

view_struct! {
    /// `@@DWARF .section .debug_info, "", @progbits` or `@@DWARF .byte 1`, before PTX 2.0.
    DwarfDirective: DWARF_DIRECTIVE
}

impl<'a> DwarfDirective<'a> {
    /// The section, if it is there.
    #[inline]
    pub fn section(self) -> Option<SectionName<'a>> {
        Children::new(self.0).next()
    }
    /// The flags, if it is there.
    #[inline]
    pub fn flags(self) -> Option<Literal<'a>> {
        Children::new(self.0).next()
    }
    /// The data, if it is there.
    #[inline]
    pub fn data(self) -> Option<SectionData<'a>> {
        Children::new(self.0).next()
    }
}

view_struct! {
    /// `.metadata_section { ... }`
    MetadataSection: METADATA_SECTION
}

impl<'a> MetadataSection<'a> {
    /// The annotations, in order: each a [`Annotation`].
    #[inline]
    pub fn annotations(self) -> Children<'a, Annotation<'a>> {
        Children::new(self.0)
    }
    /// The entries, in order: each a [`Metadata`].
    #[inline]
    pub fn entries(self) -> Children<'a, Metadata<'a>> {
        Children::new(self.0)
    }
}

view_struct! {
    /// `.nv_intermediate_source_section { ... }`
    SourceSection: SOURCE_SECTION
}

impl<'a> SourceSection<'a> {
    /// The code blocks, in order: each a [`CodeBlock`].
    #[inline]
    pub fn code_blocks(self) -> Children<'a, CodeBlock<'a>> {
        Children::new(self.0)
    }
}

view_struct! {
    /// A name where it is declared. A parameter's may be `_`.
    Name: NAME
}

impl<'a> Name<'a> {
    /// The [`IDENT`] or `_` token.
    #[inline]
    pub fn token(self) -> Option<Token<'a>> {
        support::tokens(self.0, &[IDENT, UNDERSCORE]).next()
    }
}

view_struct! {
    /// A name where it is used.
    NameRef: NAME_REF
}

impl<'a> NameRef<'a> {
    /// The [`IDENT`] token.
    #[inline]
    pub fn token(self) -> Option<Token<'a>> {
        support::tokens(self.0, &[IDENT]).next()
    }
}

view_struct! {
    /// A bare word that names no symbol: `sm_90`, `debug`, `filter_mode`, `nearest`.
    Word: WORD
}

impl<'a> Word<'a> {
    /// The [`IDENT`] token.
    #[inline]
    pub fn token(self) -> Option<Token<'a>> {
        support::tokens(self.0, &[IDENT]).next()
    }
}

view_struct! {
    /// A dotted word with no rule of its own: `.hidden`, `.metadata_domain 1`, or an unknown one in a declaration.
    Annotation: ANNOTATION
}

impl<'a> Annotation<'a> {
    /// The [`DOT_WORD`] token.
    #[inline]
    pub fn keyword(self) -> Option<Token<'a>> {
        support::tokens(self.0, &[DOT_WORD]).next()
    }
    /// The values, in order: each a [`Literal`].
    #[inline]
    pub fn values(self) -> Children<'a, Literal<'a>> {
        Children::new(self.0)
    }
}

view_struct! {
    /// A number, a string or `WARP_SZ`.
    Literal: LITERAL
}

impl<'a> Literal<'a> {
    /// The [`INT_NUMBER`] or [`FLOAT_NUMBER`] or [`F32_BITS`] or [`F64_BITS`] or [`STRING`] or `WARP_SZ` token.
    #[inline]
    pub fn token(self) -> Option<Token<'a>> {
        support::tokens(self.0, &[INT_NUMBER, FLOAT_NUMBER, F32_BITS, F64_BITS, STRING, WARP_SZ_KW])
            .next()
    }
}

view_struct! {
    /// `.align 8`
    Alignment: ALIGNMENT
}

impl<'a> Alignment<'a> {
    /// The bytes, if it is there.
    #[inline]
    pub fn bytes(self) -> Option<Literal<'a>> {
        Children::new(self.0).next()
    }
}

view_struct! {
    /// `.attribute(.managed)`
    Attributes: ATTRIBUTES
}

impl<'a> Attributes<'a> {
    /// The attributes, in order: each a [`Attribute`].
    #[inline]
    pub fn attributes(self) -> Children<'a, Attribute<'a>> {
        Children::new(self.0)
    }
    /// The annotations, in order: each a [`Annotation`].
    #[inline]
    pub fn annotations(self) -> Children<'a, Annotation<'a>> {
        Children::new(self.0)
    }
}

view_struct! {
    /// The state space of a declaration, with the bank of a legacy `.const[2]`.
    Space: SPACE
}

impl<'a> Space<'a> {
    /// The keyword token.
    #[inline]
    pub fn keyword(self) -> Option<Token<'a>> {
        support::tokens(
            self.0,
            &[REG_KW, GLOBAL_KW, CONST_KW, LOCAL_KW, SHARED_KW, PARAM_KW, TEX_KW],
        )
        .next()
    }
    /// The bank, if it is there.
    #[inline]
    pub fn bank(self) -> Option<Literal<'a>> {
        Children::new(self.0).next()
    }
}

view_struct! {
    /// `.f32`, `.v4 .f32` or `.texref`
    Type: TYPE
}

impl<'a> Type<'a> {
    /// The [`VECTOR_SIZE`] token.
    #[inline]
    pub fn vector_token(self) -> Option<Token<'a>> {
        support::tokens(self.0, &[VECTOR_SIZE]).next()
    }
    /// The [`TYPE_NAME`] token.
    #[inline]
    pub fn name_token(self) -> Option<Token<'a>> {
        support::tokens(self.0, &[TYPE_NAME]).next()
    }
}

view_struct! {
    /// One declared name, with its range or its dimensions and initialiser.
    Declarator: DECLARATOR
}

impl<'a> Declarator<'a> {
    /// The name, if it is there.
    #[inline]
    pub fn name(self) -> Option<Name<'a>> {
        Children::new(self.0).next()
    }
    /// The name range, if it is there.
    #[inline]
    pub fn name_range(self) -> Option<NameRange<'a>> {
        Children::new(self.0).next()
    }
    /// The dimensions, in order: each a [`Dimension`].
    #[inline]
    pub fn dimensions(self) -> Children<'a, Dimension<'a>> {
        Children::new(self.0)
    }
    /// The initializer, if it is there.
    #[inline]
    pub fn initializer(self) -> Option<Expr<'a>> {
        Children::new(self.0).next()
    }
}

view_struct! {
    /// `.managed` or `.unified(1, 2)`
    Attribute: ATTRIBUTE
}

impl<'a> Attribute<'a> {
    /// The `.managed` or `.unified` token.
    #[inline]
    pub fn keyword(self) -> Option<Token<'a>> {
        support::tokens(self.0, &[MANAGED_KW, UNIFIED_KW]).next()
    }
    /// The arguments, in order: each a [`Literal`].
    #[inline]
    pub fn arguments(self) -> Children<'a, Literal<'a>> {
        Children::new(self.0)
    }
}

view_struct! {
    /// The `<8>` of `%r<8>`.
    NameRange: NAME_RANGE
}

impl<'a> NameRange<'a> {
    /// The count, if it is there.
    #[inline]
    pub fn count(self) -> Option<Literal<'a>> {
        Children::new(self.0).next()
    }
}

view_struct! {
    /// `[4]` or `[]`
    Dimension: DIMENSION
}

impl<'a> Dimension<'a> {
    /// The size, if it is there.
    #[inline]
    pub fn size(self) -> Option<Literal<'a>> {
        Children::new(self.0).next()
    }
}

view_enum! {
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

view_struct! {
    /// The results of a function, before its name.
    ReturnList: RETURN_LIST
}

impl<'a> ReturnList<'a> {
    /// The params, in order: each a [`Param`].
    #[inline]
    pub fn params(self) -> Children<'a, Param<'a>> {
        Children::new(self.0)
    }
}

view_struct! {
    /// The parameters of a function.
    ParamList: PARAM_LIST
}

impl<'a> ParamList<'a> {
    /// The params, in order: each a [`Param`].
    #[inline]
    pub fn params(self) -> Children<'a, Param<'a>> {
        Children::new(self.0)
    }
}

view_struct! {
    /// A tuning, cluster or ABI directive between a function's parameters and its body.
    FunctionDirective: FUNCTION_DIRECTIVE
}

impl<'a> FunctionDirective<'a> {
    /// The keyword token.
    #[inline]
    pub fn keyword(self) -> Option<Token<'a>> {
        support::tokens(
            self.0,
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
    #[inline]
    pub fn values(self) -> Children<'a, Literal<'a>> {
        Children::new(self.0)
    }
}

view_struct! {
    /// `.param .u64 .ptr .global .align 16 p`
    Param: PARAM
}

impl<'a> Param<'a> {
    /// The annotations, in order: each a [`Annotation`].
    #[inline]
    pub fn annotations(self) -> Children<'a, Annotation<'a>> {
        Children::new(self.0)
    }
    /// The alignments, in order: each a [`Alignment`].
    #[inline]
    pub fn alignments(self) -> Children<'a, Alignment<'a>> {
        Children::new(self.0)
    }
    /// The attributes, in order: each a [`Attributes`].
    #[inline]
    pub fn attributes(self) -> Children<'a, Attributes<'a>> {
        Children::new(self.0)
    }
    /// The space, if it is there.
    #[inline]
    pub fn space(self) -> Option<Space<'a>> {
        Children::new(self.0).next()
    }
    /// The type, if it is there.
    #[inline]
    pub fn ty(self) -> Option<Type<'a>> {
        Children::new(self.0).next()
    }
    /// The pointer, if it is there.
    #[inline]
    pub fn pointer(self) -> Option<Pointer<'a>> {
        Children::new(self.0).next()
    }
    /// The declarator, if it is there.
    #[inline]
    pub fn declarator(self) -> Option<Declarator<'a>> {
        Children::new(self.0).next()
    }
}

view_struct! {
    /// `.ptr .global .align 16`: what a parameter points to.
    Pointer: POINTER
}

impl<'a> Pointer<'a> {
    /// The space, if it is there.
    #[inline]
    pub fn space(self) -> Option<Space<'a>> {
        Children::new(self.0).next()
    }
    /// The type, if it is there.
    #[inline]
    pub fn ty(self) -> Option<Type<'a>> {
        Children::new(self.0).next()
    }
    /// The alignment, if it is there.
    #[inline]
    pub fn alignment(self) -> Option<Alignment<'a>> {
        Children::new(self.0).next()
    }
}

view_struct! {
    /// An entry of a target list. `L<2>` stands for `L0` and `L1`.
    ListedTarget: LISTED_TARGET
}

impl<'a> ListedTarget<'a> {
    /// The name ref, if it is there.
    #[inline]
    pub fn name_ref(self) -> Option<NameRef<'a>> {
        Children::new(self.0).next()
    }
    /// The name range, if it is there.
    #[inline]
    pub fn name_range(self) -> Option<NameRange<'a>> {
        Children::new(self.0).next()
    }
}

view_struct! {
    /// `@%p` or `@!%p`
    Guard: GUARD
}

impl<'a> Guard<'a> {
    /// The `!` token.
    #[inline]
    pub fn bang(self) -> Option<Token<'a>> {
        support::tokens(self.0, &[BANG]).next()
    }
    /// The predicate, if it is there.
    #[inline]
    pub fn predicate(self) -> Option<NameRef<'a>> {
        Children::new(self.0).next()
    }
}

view_struct! {
    /// The first word of an instruction and the dotted words after it.
    Mnemonic: MNEMONIC
}

impl<'a> Mnemonic<'a> {
    /// The [`IDENT`] token.
    #[inline]
    pub fn opcode(self) -> Option<Token<'a>> {
        support::tokens(self.0, &[IDENT]).next()
    }
    /// The [`DOT_WORD`] tokens, in order.
    #[inline]
    pub fn dot_words(self) -> impl Iterator<Item = Token<'a>> + Clone {
        support::tokens(self.0, &[DOT_WORD])
    }
}

view_struct! {
    /// `[%rd1+4]`, `[tex, sampler, {%f1, %f2}]` or `[var].unified`
    Address: ADDRESS
}

impl<'a> Address<'a> {
    /// The parts, in order: each a [`Expr`].
    #[inline]
    pub fn parts(self) -> Children<'a, Expr<'a>> {
        Children::new(self.0)
    }
    /// The `.unified` token.
    #[inline]
    pub fn unified(self) -> Option<Token<'a>> {
        support::tokens(self.0, &[UNIFIED_KW]).next()
    }
}

view_struct! {
    /// `{%f1, %f2}`
    Vector: VECTOR
}

impl<'a> Vector<'a> {
    /// The elements, in order: each a [`Expr`].
    #[inline]
    pub fn elements(self) -> Children<'a, Expr<'a>> {
        Children::new(self.0)
    }
}

view_struct! {
    /// `_`, a result that is thrown away.
    Sink: SINK
}

view_struct! {
    /// `%r1|%p1`: two results in one operand.
    Pair: PAIR
}

impl<'a> Pair<'a> {
    /// The first, if it is there.
    #[inline]
    pub fn first(self) -> Option<Expr<'a>> {
        Children::new(self.0).next()
    }
    /// The second, if it is there.
    #[inline]
    pub fn second(self) -> Option<Expr<'a>> {
        Children::new(self.0).nth(1)
    }
}

view_struct! {
    /// The results or arguments of a `call`.
    ArgList: ARG_LIST
}

impl<'a> ArgList<'a> {
    /// The args, in order: each a [`Expr`].
    #[inline]
    pub fn args(self) -> Children<'a, Expr<'a>> {
        Children::new(self.0)
    }
}

view_struct! {
    /// `%tid.x`, or a video selector such as `%r1.h0`.
    ComponentExpr: COMPONENT_EXPR
}

impl<'a> ComponentExpr<'a> {
    /// The base, if it is there.
    #[inline]
    pub fn base(self) -> Option<NameRef<'a>> {
        Children::new(self.0).next()
    }
    /// The [`DOT_WORD`] token.
    #[inline]
    pub fn component(self) -> Option<Token<'a>> {
        support::tokens(self.0, &[DOT_WORD]).next()
    }
}

view_struct! {
    /// `table[3]`
    IndexExpr: INDEX_EXPR
}

impl<'a> IndexExpr<'a> {
    /// The base, if it is there.
    #[inline]
    pub fn base(self) -> Option<Expr<'a>> {
        Children::new(self.0).next()
    }
    /// The index, if it is there.
    #[inline]
    pub fn index(self) -> Option<Expr<'a>> {
        Children::new(self.0).nth(1)
    }
}

view_struct! {
    /// `-1`, `~0` or `!%p1`
    PrefixExpr: PREFIX_EXPR
}

impl<'a> PrefixExpr<'a> {
    /// The `-` or `+` or `!` or `~` token.
    #[inline]
    pub fn operator(self) -> Option<Token<'a>> {
        support::tokens(self.0, &[MINUS, PLUS, BANG, TILDE]).next()
    }
    /// The operand, if it is there.
    #[inline]
    pub fn operand(self) -> Option<Expr<'a>> {
        Children::new(self.0).next()
    }
}

view_struct! {
    /// `1 << 4`. In `name + 1 + 2`, all that follows the first `+` is the right side.
    BinExpr: BIN_EXPR
}

impl<'a> BinExpr<'a> {
    /// The lhs, if it is there.
    #[inline]
    pub fn lhs(self) -> Option<Expr<'a>> {
        Children::new(self.0).next()
    }
    /// The operator token.
    #[inline]
    pub fn operator(self) -> Option<Token<'a>> {
        support::tokens(
            self.0,
            &[
                STAR, SLASH, PERCENT, PLUS, MINUS, SHL, SHR, LT, GT, LT_EQ, GT_EQ, EQ_EQ, BANG_EQ,
                AMP, CARET, PIPE, AMP_AMP, PIPE_PIPE,
            ],
        )
        .next()
    }
    /// The rhs, if it is there.
    #[inline]
    pub fn rhs(self) -> Option<Expr<'a>> {
        Children::new(self.0).nth(1)
    }
}

view_struct! {
    /// `c ? a : b`
    TernaryExpr: TERNARY_EXPR
}

impl<'a> TernaryExpr<'a> {
    /// The condition, if it is there.
    #[inline]
    pub fn condition(self) -> Option<Expr<'a>> {
        Children::new(self.0).next()
    }
    /// The if true, if it is there.
    #[inline]
    pub fn if_true(self) -> Option<Expr<'a>> {
        Children::new(self.0).nth(1)
    }
    /// The if false, if it is there.
    #[inline]
    pub fn if_false(self) -> Option<Expr<'a>> {
        Children::new(self.0).nth(2)
    }
}

view_struct! {
    /// `(.u64)1`
    CastExpr: CAST_EXPR
}

impl<'a> CastExpr<'a> {
    /// The type, if it is there.
    #[inline]
    pub fn ty(self) -> Option<Type<'a>> {
        Children::new(self.0).next()
    }
    /// The operand, if it is there.
    #[inline]
    pub fn operand(self) -> Option<Expr<'a>> {
        Children::new(self.0).next()
    }
}

view_struct! {
    /// `(1 + 2)`
    ParenExpr: PAREN_EXPR
}

impl<'a> ParenExpr<'a> {
    /// The inner, if it is there.
    #[inline]
    pub fn inner(self) -> Option<Expr<'a>> {
        Children::new(self.0).next()
    }
}

view_struct! {
    /// `{1, 2, 3}` in an initialiser.
    InitList: INIT_LIST
}

impl<'a> InitList<'a> {
    /// The elements, in order: each a [`Expr`].
    #[inline]
    pub fn elements(self) -> Children<'a, Expr<'a>> {
        Children::new(self.0)
    }
}

view_struct! {
    /// `filter_mode = nearest`, in the initialiser of a texture, sampler or surface.
    FieldInit: FIELD_INIT
}

impl<'a> FieldInit<'a> {
    /// The field, if it is there.
    #[inline]
    pub fn field(self) -> Option<Expr<'a>> {
        Children::new(self.0).next()
    }
    /// The value, if it is there.
    #[inline]
    pub fn value(self) -> Option<Expr<'a>> {
        Children::new(self.0).nth(1)
    }
}

view_struct! {
    /// `generic(var)`, in an initialiser.
    GenericExpr: GENERIC_EXPR
}

impl<'a> GenericExpr<'a> {
    /// The name ref, if it is there.
    #[inline]
    pub fn name_ref(self) -> Option<NameRef<'a>> {
        Children::new(self.0).next()
    }
}

view_struct! {
    /// `0xFF00(var + 4)`: one byte of an address, in an initialiser.
    MaskExpr: MASK_EXPR
}

impl<'a> MaskExpr<'a> {
    /// The mask, if it is there.
    #[inline]
    pub fn mask(self) -> Option<Expr<'a>> {
        Children::new(self.0).next()
    }
    /// The operand, if it is there.
    #[inline]
    pub fn operand(self) -> Option<Expr<'a>> {
        Children::new(self.0).nth(1)
    }
}

view_struct! {
    /// `.debug_info`
    SectionName: SECTION_NAME
}

impl<'a> SectionName<'a> {
    /// The [`DOT_WORD`] token.
    #[inline]
    pub fn token(self) -> Option<Token<'a>> {
        support::tokens(self.0, &[DOT_WORD]).next()
    }
}

view_struct! {
    /// `1 20 5`
    SourcePosition: SOURCE_POSITION
}

impl<'a> SourcePosition<'a> {
    /// The file, if it is there.
    #[inline]
    pub fn file(self) -> Option<Literal<'a>> {
        Children::new(self.0).next()
    }
    /// The line, if it is there.
    #[inline]
    pub fn line(self) -> Option<Literal<'a>> {
        Children::new(self.0).nth(1)
    }
    /// The column, if it is there.
    #[inline]
    pub fn column(self) -> Option<Literal<'a>> {
        Children::new(self.0).nth(2)
    }
}

view_struct! {
    /// `, function_name label, inlined_at 1 20 5`
    InlinedAt: INLINED_AT
}

impl<'a> InlinedAt<'a> {
    /// The function name, if it is there.
    #[inline]
    pub fn function_name(self) -> Option<Expr<'a>> {
        Children::new(self.0).next()
    }
    /// The position, if it is there.
    #[inline]
    pub fn position(self) -> Option<SourcePosition<'a>> {
        Children::new(self.0).next()
    }
}

view_enum! {
    /// What a debug section holds.
    SectionEntry {
        Label: LABEL,
        SectionData: SECTION_DATA,
    }
}

view_struct! {
    /// `.b8 1, 2` or `.b64 end-start`
    SectionData: SECTION_DATA
}

impl<'a> SectionData<'a> {
    /// The [`TYPE_NAME`] token.
    #[inline]
    pub fn type_token(self) -> Option<Token<'a>> {
        support::tokens(self.0, &[TYPE_NAME]).next()
    }
    /// The values, in order: each a [`Expr`].
    #[inline]
    pub fn values(self) -> Children<'a, Expr<'a>> {
        Children::new(self.0)
    }
}

view_struct! {
    /// `.metadata 1 { "key", "value" }`
    Metadata: METADATA
}

impl<'a> Metadata<'a> {
    /// The index, if it is there.
    #[inline]
    pub fn index(self) -> Option<Literal<'a>> {
        Children::new(self.0).next()
    }
    /// The values, if it is there.
    #[inline]
    pub fn values(self) -> Option<MetadataValues<'a>> {
        Children::new(self.0).next()
    }
}

view_struct! {
    /// The strings of a metadata entry.
    MetadataValues: METADATA_VALUES
}

impl<'a> MetadataValues<'a> {
    /// The strings, in order: each a [`Literal`].
    #[inline]
    pub fn strings(self) -> Children<'a, Literal<'a>> {
        Children::new(self.0)
    }
}

view_struct! {
    /// The text of one intermediate source, with its language and its `.file` number.
    CodeBlock: CODE_BLOCK
}

impl<'a> CodeBlock<'a> {
    /// The ir name, if it is there.
    #[inline]
    pub fn ir_name(self) -> Option<Literal<'a>> {
        Children::new(self.0).next()
    }
    /// The file, if it is there.
    #[inline]
    pub fn file(self) -> Option<Literal<'a>> {
        Children::new(self.0).nth(1)
    }
    /// The [`RAW_SOURCE`] token.
    #[inline]
    pub fn source_token(self) -> Option<Token<'a>> {
        support::tokens(self.0, &[RAW_SOURCE]).next()
    }
}
