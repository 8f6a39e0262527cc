const STRING = /"[ !#-[\]-\uffff]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[ !#-[\]-\uffff]*)*"/;
const LITERAL = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/;
const TOKEN = new RegExp(String.raw`[ \t\r\n]*(${STRING.source}|${LITERAL.source}|[[\]{}:,]|)`, "y");

/** Where a text stops being JSON, counted from 1. `JSON.parse` tells this only in some engines, and for some faults. */
export function findJsonFault(text: string): { line: number; column: number } | undefined {
  const offset = offsetOfFault(text);
  if (offset === undefined) return;
  const lines = text.slice(0, offset).split("\n");
  return { line: lines.length, column: (lines.at(-1) as string).length + 1 };
}

function offsetOfFault(text: string): number | undefined {
  /** What closes each list and object that is open. */
  const closers: string[] = [];
  let wanted: "value" | "key" | ":" | "," = "value";
  let previous = "";
  TOKEN.lastIndex = 0;
  for (;;) {
    const token = TOKEN.exec(text)?.[1] ?? "";
    const offset = TOKEN.lastIndex - token.length;
    const closer = closers.at(-1);
    if (wanted === "," && !closer) return offset === text.length ? undefined : offset;

    if (token === closer && (wanted === "," || previous === "[" || previous === "{")) {
      closers.pop();
      wanted = ",";
    } else if (token === wanted) wanted = token === "," && closer === "}" ? "key" : "value";
    else if (wanted === "key" && token.startsWith('"')) wanted = ":";
    else if (wanted !== "value" || "]}:,".includes(token)) return offset;
    else if (token === "[") closers.push("]");
    else if (token === "{") {
      closers.push("}");
      wanted = "key";
    } else wanted = ",";
    previous = token;
  }
}
