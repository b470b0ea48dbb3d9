// The grammar of what `ptxkit view` prints.

const re = String.raw;
const MARGIN = re`[\s─-╿>↓↑]*`;

export function listingGrammar() {
  const note = { name: "comment.line.ptx-listing" };
  const ptx = { patterns: [{ include: "source.ptx" }] };
  return {
    scopeName: "text.ptx-listing",
    patterns: [
      {
        match: "^(kernel|function) (.*)",
        captures: { 1: { name: "storage.modifier.directive.ptx" }, 2: { name: "entity.name.function.ptx" } },
      },
      // An instruction, after its line and its live registers.
      { match: re`^ *\d+ +\d+ ${MARGIN}(.*)`, captures: { 1: ptx } },
      // A line of the source, or a comment.
      { match: re`^${MARGIN}((?:↳ *)*\S+:\d+\b.*)`, captures: { 1: note } },
      { match: re`^${MARGIN}(//.*)`, captures: { 1: note } },
      // A label, and what is said of its loop.
      { match: re`^ ${MARGIN}([\w$%]+:)(.*)`, captures: { 1: ptx, 2: note } },
    ],
  };
}
