// The Markdown that replies use, as DOM nodes. It has no HTML and no images, and takes time in step with its input.

import { h, link, table } from "./dom.js";

const MAX_DEPTH = 6;
const FENCE = /^ {0,3}```/;
const HEADING = /^ {0,3}(#{1,6}) /;
const RULE = /^ {0,3}(?:-{3,}|\*{3,}|_{3,})$/;
const QUOTE = /^ {0,3}> ?/;
const ITEM = /^( {0,3})(?:[-*+]|(\d{1,9})[.)]) /;
const TOKEN = /\\([!-/:-@[-`{-~])|`([^`]+)`|\]\(((?:[^\s()]|\([^\s()]*\))*)\)|\*\*|[*[\n]|[^\\`\]*[\n]+|[^]/g;

export const markdown = (text) => blocks(text.split("\n").map((line) => line.trimEnd()), 0);

function blocks(lines, depth) {
  const nodes = [];
  for (let at = 0; at < lines.length; ) {
    if (!lines[at]) {
      at += 1;
      continue;
    }
    const [node, end] = (readerAt(lines, at, depth) ?? paragraph)(lines, at, depth);
    nodes.push(node);
    at = end;
  }
  return nodes;
}

/** A reader takes the lines and where its block starts, and returns the block's node and where it ends. */
function readerAt(lines, at, depth) {
  const line = lines[at];
  if (FENCE.test(line)) return code;
  if (HEADING.test(line)) return heading;
  if (RULE.test(line)) return () => [h("hr", {}), at + 1];
  if (depth < MAX_DEPTH && QUOTE.test(line)) return quote;
  if (depth < MAX_DEPTH && ITEM.test(line)) return list;
  return line.includes("|") && isDivider(lines[at + 1] ?? "") ? grid : null;
}

function endOf(lines, start, belongs) {
  let end = start;
  while (end < lines.length && belongs(lines[end], end)) end += 1;
  return end;
}

function paragraph(lines, at, depth) {
  const end = endOf(lines, at + 1, (line, index) => line && !readerAt(lines, index, depth));
  return [h("p", {}, inline(lines.slice(at, end).join("\n"))), end];
}

function code(lines, at) {
  const end = endOf(lines, at + 1, (line) => !FENCE.test(line));
  return [h("pre", {}, h("code", {}, lines.slice(at + 1, end).join("\n"))), end + 1];
}

function heading(lines, at) {
  const [start, marks] = HEADING.exec(lines[at]);
  return [h(marks.length > 2 ? "h3" : "h2", {}, inline(lines[at].slice(start.length))), at + 1];
}

function quote(lines, at, depth) {
  const end = endOf(lines, at, (line) => QUOTE.test(line));
  const inner = lines.slice(at, end).map((line) => line.replace(QUOTE, ""));
  return [h("blockquote", {}, blocks(inner, depth + 1)), end];
}

function list(lines, start, depth) {
  const [, indent, first] = ITEM.exec(lines[start]);
  const items = [];
  let at = start;
  for (let item; (item = ITEM.exec(lines[at] ?? "")) && !item[2] === !first; ) {
    const width = item[0].length;
    const end = endOf(lines, at + 1, (line) => !line || line.startsWith(`${indent}  `));
    const rest = lines.slice(at + 1, end).map((line) => line.slice(Math.min(width, line.search(/[^ ]|$/))));
    items.push(h("li", {}, blocks([lines[at].slice(width), ...rest], depth + 1)));
    at = end;
  }
  return [h(first ? "ol" : "ul", { start: first }, items), at];
}

const isDivider = (line) => line.includes("|") && cells(line).every((cell) => /^:?-+:?$/.test(cell));

function cells(line) {
  const found = [""];
  for (const [part] of line.trim().matchAll(/\\[^]?|\||[^\\|]+/g)) {
    if (part === "|") found.push("");
    else found[found.length - 1] += part;
  }
  return found.slice(found[0] ? 0 : 1, found.at(-1) ? undefined : -1).map((cell) => cell.trim());
}

function grid(lines, at) {
  const end = endOf(lines, at + 2, (line) => line.includes("|"));
  const aligns = cells(lines[at + 1]).map((cell) => cell.endsWith(":") && (cell.startsWith(":") ? "center" : "right"));
  const rows = lines.slice(at + 2, end).map((line) => cells(line).map(inline));
  return [table(cells(lines[at]).map(inline), rows, aligns), end];
}

function inline(text) {
  const nodes = [];
  const opened = new Map(); // Each open mark's place in `nodes`, where it stays as text unless it is closed.
  const close = (mark) => {
    const start = opened.get(mark);
    for (const [other, place] of opened) if (place >= start) opened.delete(other);
    return nodes.splice(start).slice(1);
  };
  for (const { 0: token, 1: escaped, 2: literal, 3: address, index } of text.matchAll(TOKEN)) {
    // CommonMark's flanking rules would leave "**5%**입니다" unformatted, so only spaces count here.
    const stress = token === "**" ? "strong" : token === "*" ? "em" : null;
    if (escaped) nodes.push(escaped);
    else if (literal) nodes.push(h("code", {}, literal));
    else if (token === "\n") nodes.push(h("br", {}));
    else if (address !== undefined && opened.has("[")) {
      const label = close("[");
      nodes.push(link(address, label) ?? label);
    } else if (stress && opened.has(token) && text[index - 1].trim()) nodes.push(h(stress, {}, close(token)));
    else {
      if (token === "[" || (stress && text[index + token.length]?.trim())) opened.set(token, nodes.length);
      nodes.push(token);
    }
  }
  return nodes;
}
