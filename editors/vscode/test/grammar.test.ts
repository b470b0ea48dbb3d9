import assert from "node:assert/strict";
import { test } from "node:test";

import { tokenize } from "./tokenize";

const KINDS = {
  opcode: "keyword.control.opcode.ptx",
  modifier: "support.function.modifier.ptx",
  type: "entity.name.type.ptx",
  directive: "storage.modifier.directive.ptx",
  function: "entity.name.function.ptx",
  name: "variable.other.ptx",
  special: "variable.language.ptx",
  label: "variable.other.enummember.label.ptx",
  number: "constant.numeric.ptx",
  comment: "comment.",
  string: "string.",
};

/** Checks the whole list of tokens of each kind that `expected` names. */
function check(title: string, scope: string, source: string, expected: Partial<Record<keyof typeof KINDS, string[]>>) {
  void test(title, async () => {
    const tokens = await tokenize(scope, source);
    const ofKind = (kind: string) =>
      tokens.filter((token) => token.scope.startsWith(KINDS[kind as keyof typeof KINDS]));
    const actual = Object.keys(expected).map((kind) => [kind, ofKind(kind).map((token) => token.text)]);
    assert.deepEqual(Object.fromEntries(actual), expected);
  });
}

const re = String.raw;

check("an instruction", "source.ptx", "top: @!p ld.shared::cta.L2::128B.f32 %f1, [a+4]; // ret;", {
  label: ["top"],
  opcode: ["ld"],
  modifier: [".shared::cta", ".L2::128B"],
  type: [".f32"],
  name: ["p", "%f1", "a"],
  number: ["4"],
  comment: ["// ret;"],
});

check(
  "modifiers that look like something else",
  "source.ptx",
  "tex.2d; prmt.b32.f4e; spcompress.sp::2:4; cvt.e4m3x2;",
  {
    modifier: [".2d", ".f4e", ".sp::2:4"],
    type: [".b32", ".e4m3x2"],
    number: [],
  },
);

check("only the spec's words", "source.ptx", "adds; ld.globals.shared::nowhere.type.f32;", {
  opcode: ["ld"],
  modifier: [],
  type: [".f32"],
});

check(
  "opcodes as names",
  "source.ptx",
  ".global .u64 t[] = {\nsub};\n.entry min(.param .u32 max) { .reg .b32 add; mul: @or mov.b32 add,\nand; ret; }",
  { opcode: ["mov", "ret"], function: ["min"], label: ["mul"], name: ["t", "sub", "max", "add", "or", "add", "and"] },
);

check("directives without a semicolon", "source.ptx", '.version 8.0\n.file 1 "a;//b.cu"\n.loc 1 2 3\nret;', {
  directive: [".version", ".file", ".loc"],
  string: ['"a;//b.cu"'],
  opcode: ["ret"],
});

check("numbers", "source.ptx", "mov 0f3F800000, 0d3FF0000000000000, 0xFFU, 0b10, 1.5e-3, .5, %r1;", {
  number: ["0f3F800000", "0d3FF0000000000000", "0xFFU", "0b10", "1.5e-3", ".5"],
});

check("special registers", "source.ptx", "mov %tid.x, %clock64, %tidy;", {
  special: ["%tid", "%clock64"],
  modifier: [".x"],
  name: ["%tidy"],
});

for (const scope of ["source.c", "source.cpp"]) {
  const inFunction = (body: string) => `void f() {\n${body}\n}`;
  const template = re`asm volatile("{\n\t" // why
    "mov.u32 %0, %%laneid; // note\n\tcall (r),"
    "f;\n\tret; }" : "=r"(x) : "n"(1)); puts("add.f32");`;
  check(`${scope}: a template, and neither constraints nor other strings`, scope, inFunction(template), {
    opcode: ["mov", "call", "ret"],
    special: ["%%laneid"],
    name: ["%0", "r", "f"],
  });
  check(
    `${scope}: in a macro`,
    scope,
    '#define F(x) asm("neg.s32 %0, %0;" \\\n "exit;" : "+r"(x))\nchar *s = "ret;";',
    {
      opcode: ["neg", "exit"],
      name: ["%0", "%0"],
    },
  );
  check(
    `${scope}: underscores`,
    scope,
    inFunction('__asm__ __volatile__("bar.sync 0;" ::: "memory"); puts("or.b32");'),
    {
      opcode: ["bar"],
      name: [],
    },
  );
  check(`${scope}: x86`, scope, inFunction(re`asm("mov %1, %%eax\n\t" "add $1, %0; ret" : "=r"(x));`), {
    opcode: [],
    name: [],
  });
}

check(
  "Rust",
  "source.rust",
  'fn f() { asm!("mov.u32 {}, %laneid;",\n"exit;", out(reg32) x); g("or.b32"); ptx_asm!(\n"bar.sync 0;"); }',
  { opcode: ["mov", "exit", "bar"], special: ["%laneid"] },
);

check("Rust for x86", "source.rust", 'fn f() { asm!("ret"); asm!(\n"add eax, 1"); }', {
  opcode: [],
  string: ["ret", "add eax, 1"],
});

check(
  "a listing",
  "text.ptx-listing",
  `kernel sum(float*)
          ┏> again:  loop of 2 instructions
          ┃  ↳ sum.cu:3  return max(a, b);
  26    7 ┃    add.f32   %f0, %f0, 0.5f
  30    6 ┗━   @%p bra   again`,
  {
    function: ["sum(float*)"],
    label: ["again"],
    comment: ["  loop of 2 instructions", "↳ sum.cu:3  return max(a, b);"],
    opcode: ["add", "bra"],
    number: ["0.5f"],
  },
);
