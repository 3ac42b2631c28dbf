"use strict";
// Users' code reaches the page only as text nodes. A list or a diff is drawn when it is opened.

const getElement = (id) => document.getElementById(id);
const data = JSON.parse(getElement("data").textContent);
const MAX_COMPARED_PAIRS = 40000;
const DEBOUNCE_MS = 80;

for (const file of data.files) {
  const parse = ([cell, line, rule, kind, message, differs, code]) => ({ file, cell, line, rule, kind, message, differs, code });
  file.findings = file.findings.map(parse);
  // The labels of a diff go by the old lines, whereas a written file's findings are listed by the new ones.
  file.labels = file.labels.map(parse);
}
const outermost = findCommonDirectory(data.files.map((file) => file.path));
let directory = outermost;

function isEdit(finding) {
  return finding.kind !== "review" && data.kinds.includes(finding.kind);
}

function findCommonDirectory(paths) {
  let shared = paths[0] ?? "";
  for (const path of paths) {
    while (shared && !(shared.endsWith("/") && path.startsWith(shared))) shared = shared.slice(0, -1);
  }
  return shared;
}

function createElement(spec, ...children) {
  const [tag, ...classes] = spec.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const child of children.flat()) if (child !== null && child !== "") node.append(child);
  return node;
}

function createButton(spec, label, action) {
  return Object.assign(createElement(spec, label), { onclick: action });
}

function createLazyDetails(heading, drawBody) {
  const details = createElement("details", createElement("summary", heading));
  details.draw = () => details.children.length > 1 || details.append(drawBody());
  details.addEventListener("toggle", details.draw);
  return details;
}

const formatNumber = (value) => value.toLocaleString("en");
const formatCount = (value, noun) => `${formatNumber(value)} ${noun}${value === 1 ? "" : "s"}`;
const sumField = (items, key) => items.reduce((sum, item) => sum + item[key], 0);

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

function formatShare(files) {
  const upgraded = sumField(files, "upgraded");
  const all = upgraded + sumField(files, "marked");
  // Rounded down, so that 100% means that no review is left.
  return all ? `${Math.floor((1000 * upgraded) / all) / 10}%` : "–";
}

function fillSection(id, rows) {
  getElement(id).hidden = !rows.length;
  getElement(id).lastElementChild.replaceChildren(...rows);
}

// The overview

function openDirectory(path) {
  directory = path;
  draw();
}

function drawCrumbs() {
  const crumbs = [createButton("button", outermost || "All files", () => openDirectory(outermost))];
  let path = outermost;
  for (const name of directory.slice(outermost.length).split("/").slice(0, -1)) {
    const own = (path += `${name}/`);
    crumbs.push(" › ", createButton("button", name || "/", () => openDirectory(own)));
  }
  getElement("crumbs").replaceChildren(...crumbs);
}

function drawFigures(files) {
  const failed = files.filter((file) => file.findings.some((finding) => finding.kind === "error"));
  const figures = [
    [formatShare(files), data.isPreview ? "can be upgraded" : "upgraded"],
    [formatNumber(sumField(files, "upgraded")), data.isPreview ? "locations to rewrite" : "locations rewritten"],
    [formatNumber(sumField(files, "marked")), "locations to review"],
    [formatNumber(files.filter((file) => file.hunks.length).length), data.isPreview ? "files to change" : "files changed"],
    ...(failed.length ? [[formatNumber(failed.length), "files with an error"]] : []),
  ];
  getElement("figures").replaceChildren(...figures.map(([value, label]) => createElement("div", createElement("b", value), label)));
}

function drawChart(files) {
  const counted = files.filter((file) => file.upgraded + file.marked);
  const size = (members) => sumField(members, "upgraded") + sumField(members, "marked");
  const groups = [...groupBy(counted, (file) => file.path.slice(directory.length).match(/^[^/]*\/?/)[0])];
  groups.sort((one, other) => size(other[1]) - size(one[1]));
  fillSection("directories", groups.flatMap(([name, members]) => {
    const parts = ["upgraded", "marked"].filter((key) => sumField(members, key)).map((key) => {
      const part = createElement(`span.${key}`);
      part.style.width = `${(100 * sumField(members, key)) / size(groups[0][1])}%`;
      return part;
    });
    const open = name.endsWith("/") ? () => openDirectory(directory + name) : () => showInDiff({ file: members[0] });
    const figures = `${formatShare(members)} of ${formatNumber(size(members))}, ${formatNumber(sumField(members, "marked"))} to review`;
    return [createButton("button.path", name, open), createElement("div.bar", parts), createElement("span.faint", figures)];
  }));
}

// Findings, grouped by cause

function createLocationItem(finding) {
  const location = `${finding.file.path}:${finding.cell ? `cell ${finding.cell}:` : ""}${finding.line}`;
  const label = finding.file.hunks.length ? createButton("button.path", location, () => showInDiff(finding)) : createElement("span.path", location);
  return createElement("li", label, finding.code ? createElement("code", finding.code) : null);
}

function drawCauses(id, findings, field) {
  const groups = [...groupBy(findings, (finding) => finding[field])].sort((one, other) => other[1].length - one[1].length);
  fillSection(id, groups.map(([text, members]) => {
    const [, cause, advice] = (id === "reviews" && text.match(/^(.*); (.*)$/)) || [null, text];
    const rules = [...new Set(members.map((finding) => finding.rule))];
    const heading = [
      createElement("span.count", formatNumber(members.length)),
      createElement("span.grow", cause, advice ? createElement("span.advice", `What to do: ${advice}`) : null),
      createElement("code.rules", rules.slice(0, 2).join(", ") + (rules.length > 2 ? ", …" : "")),
    ];
    return createLazyDetails(heading, () => createElement("ul.locations", members.map(createLocationItem)));
  }));
}

// Diffs

/** The pairs of indexes, in order, whose getSimilarity adds up to the most. An item without a partner is paired with null. */
function alignSequences(old, updated, getSimilarity) {
  if (old.length * updated.length > MAX_COMPARED_PAIRS) {
    const length = Math.max(old.length, updated.length);
    return Array.from({ length }, (_, index) => [old, updated].map((items) => (index < items.length ? index : null)));
  }
  const best = Array.from({ length: old.length + 1 }, () => new Float64Array(updated.length + 1));
  const paired = (i, j) => best[i + 1][j + 1] + getSimilarity(old[i], updated[j]);
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = updated.length - 1; j >= 0; j--) best[i][j] = Math.max(paired(i, j), best[i + 1][j], best[i][j + 1]);
  }
  const pairs = [];
  for (let i = 0, j = 0; i < old.length || j < updated.length; ) {
    if (i < old.length && j < updated.length && best[i][j] === paired(i, j)) pairs.push([i++, j++]);
    else if (i < old.length && best[i][j] === best[i + 1][j]) pairs.push([i++, null]);
    else pairs.push([null, j++]);
  }
  return pairs;
}

function highlightWords(before, after) {
  const [old, updated] = [before, after].map((line) => line.match(/\w+|\s+|./gsu) ?? []);
  const [left, right] = [[], []];
  for (const [i, j] of alignSequences(old, updated, (one, other) => (one === other ? 1 : 0))) {
    if (i !== null) left.push(old[i] === updated[j] ? old[i] : createElement("del", old[i]));
    if (j !== null) right.push(old[i] === updated[j] ? updated[j] : createElement("ins", updated[j]));
  }
  return [left, right];
}

/** Each row is an old number and line, then a new number and line; a side that has none holds nulls. */
function buildRows([oldStart, old, newStart, updated]) {
  if (!updated) return old.map((line, index) => [oldStart + index, line, newStart + index, line]);
  const words = [old, updated].map((lines) => lines.map((line) => new Set(line.match(/\w+|\S/gu))));
  const getSimilarity = (one, other) => ([...one].filter((word) => other.has(word)).length + 1) / (one.size + other.size + 1);
  const side = (start, lines, index) => (index === null ? [null, null] : [start + index, lines[index]]);
  return alignSequences(...words, getSimilarity).map(([i, j]) => [...side(oldStart, old, i), ...side(newStart, updated, j)]);
}

function createLabel(finding) {
  const tag = createElement(finding.kind === "review" ? "span.tag.review" : "span.tag", `${finding.rule} · ${finding.kind}`);
  return Object.assign(tag, { title: finding.message });
}

function createDiffRow([oldLine, before, newLine, after], labels) {
  const isSame = before === after;
  const [left, right] = oldLine && newLine && !isSame ? highlightWords(before, after) : [before, after];
  return createElement("tr",
    createElement("td.number", oldLine), createElement(oldLine && !isSame ? "td.old" : "td", left),
    createElement("td.number", newLine), createElement(newLine && !isSame ? "td.new" : "td", right),
    createElement("td", labels.map(createLabel)));
}

function createDiffTable(file) {
  const labels = groupBy(file.labels, (finding) => `${finding.cell}:${finding.line}`);
  const columns = createElement("colgroup", ["col.number", "col", "col.number", "col", "col.why"].map((spec) => createElement(spec)));
  return createElement("table.diff", columns, file.hunks.map(([cell, stretches]) => {
    const title = `${cell ? `Cell ${cell}, line` : "Line"} ${stretches[0][0]}`;
    const heading = createElement("tr", Object.assign(createElement("th", title), { colSpan: 5 }));
    return createElement("tbody", heading, stretches.flatMap(buildRows).map((row) => {
      const node = createDiffRow(row, labels.get(`${cell}:${row[0]}`) ?? []);
      return Object.assign(node, { oldPlace: `${cell}:${row[0]}`, newPlace: `${cell}:${row[2]}` });
    }));
  }));
}

function createFileDetails(file) {
  file.details ??= createLazyDetails([
    createElement("span.path.grow", file.path),
    file.marked ? createElement("span.tag.review", `${formatNumber(file.marked)} to review`) : null,
    createElement("span.faint", formatCount(file.findings.filter(isEdit).length, "edit")),
  ], () => createDiffTable(file));
  return file.details;
}

function showInDiff({ file, cell, line }) {
  const details = createFileDetails(file);
  if (!details.isConnected) {
    getElement("search").value = getElement("kind").value = "";
    draw();
  }
  details.open = true;
  details.draw();
  const side = data.isPreview ? "oldPlace" : "newPlace";
  const row = [...details.querySelectorAll("tr")].find((node) => node[side] === `${cell}:${line}`);
  document.querySelector(".chosen")?.classList.remove("chosen");
  row?.classList.add("chosen");
  (row ?? details).scrollIntoView({ block: row ? "center" : "start" });
}

// Filters

function draw() {
  const files = data.files.filter((file) => file.path.startsWith(directory));
  const words = getElement("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  const kind = getElement("kind").value;
  const holdsWords = (text) => words.every((word) => text.includes(word));
  const isOfKind = (finding) => !kind || finding.kind === kind;
  const textOf = (f) => (f.text ??= [f.file.path, f.rule, f.message, f.differs, f.code].join("\n").toLowerCase());
  const codeOf = (file) => (file.text ??= [file.path, ...file.hunks.flat(4).filter((item) => typeof item === "string")].join("\n").toLowerCase());
  const findings = files.flatMap((file) => file.findings).filter((f) => isOfKind(f) && (!words.length || holdsWords(textOf(f))));
  const withFindings = new Set(findings.map((finding) => finding.file));
  const shown = files.filter((file) => withFindings.has(file) || (file.findings.some(isOfKind) && holdsWords(codeOf(file))));

  drawCrumbs();
  drawFigures(files);
  drawChart(files);
  for (const own of ["error", "review", "note"]) drawCauses(`${own}s`, findings.filter((f) => f.kind === own), "message");
  drawCauses("differences", findings.filter((finding) => finding.differs), "differs");
  fillSection("files", shown.filter((file) => file.hunks.length).map(createFileDetails));
  getElement("nothing").hidden = shown.length > 0;
  // The overview describes a whole directory, and would push the matches off the screen.
  getElement("figures").hidden = Boolean(words.length || kind);
  getElement("directories").hidden ||= getElement("figures").hidden;
}

getElement("subtitle").textContent = [
  data.eras.length ? `From Paddle ${data.eras.join(" and ")} to ${data.targets.join(" and ")}` : `For Paddle ${data.targets.join(" and ")}`,
  `${formatCount(data.filesFound, "file")} read`,
  data.isPreview ? "A preview: no file was changed" : "",
  `paddle-upgrade ${data.version}`,
].filter(Boolean).join(" · ");
getElement("kind").append(...data.kinds.map((kind) => createElement("option", kind)));
getElement("kind").addEventListener("change", draw);
let typing;
getElement("search").addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(draw, DEBOUNCE_MS);
});
draw();
