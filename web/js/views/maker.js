import { askMaker, fromBase64, newSeed } from "../api.js";
import { cardElement, loadFaces, looksOn } from "../cards.js";
import { button, field, fill, form, h, heading, inPageWords, report, roving, sentence } from "../dom.js";
import { acceptFiles, chooser, download } from "../files.js";
import { keepWork, loadWork, usedPictures } from "../store.js";
import { W } from "../words.js";
import { editCard } from "./editor.js";
import { importFile, inOrder } from "./importing.js";
import { optionPanels } from "./options.js";
import { pickBuiltIn, symbolItems } from "./symbols.js";

/** @import { Deck, Design, Imported, Plan } from "../types.js" */
/** @import { Given } from "../files.js" */

const M = W.make;

/** Leaves the browser's other connections free for a game in another tab. */
const AT_ONCE = 2;

/** Changes whenever the cards would. A name matters only where it is printed. @param {Design} design */
const layoutKey = ({ symbols, wish, style, photos, keep_alike, seed }) =>
  JSON.stringify([
    symbols.map(({ name, face, second }) => [face, wish.pairs && (second ?? name), wish.fill && name]),
    Object.entries({ ...wish, ...style }).sort(),
    photos,
    keep_alike,
    seed,
  ]);

/** @param {HTMLElement} screen @param {URLSearchParams} _link @param {AbortSignal} left */
export async function maker(screen, _link, left) {
  screen.append(heading(W.titles.make, undefined, h("a", { href: "#/check" }, W.titles.check)));
  const work = await loadWork();
  let packedFor = layoutKey(work.project.design);
  /** The long work that is under way, of which there is one piece at a time. */
  let job = new AbortController();
  let isReading = false;

  const [list, notes] = [
    h("ul", { class: "symbols" }),
    h("ul", { class: "notes soft", "aria-live": "polite" }),
  ];
  const [outlook, pairStatus, summary] = [
    h("p", { class: "status", role: "status" }),
    h("p", { role: "status" }),
    h("p", { role: "status" }),
  ];
  const [options, preview, progress] = [h("div", { class: "stack" }), h("div"), h("div", { class: "row" })];
  const note = (/** @type {string[]} */ texts) =>
    notes.append(...texts.map((text) => h("li", {}, inPageWords(text))));
  /** @param {object} task @param {AbortSignal} [signal] */
  const make = (task, signal) => askMaker(task, work.pictures, signal);

  /** Shows a bar with a way to cancel. @param {string} label @param {(signal: AbortSignal, bar: HTMLProgressElement) => Promise<unknown>} task */
  async function run(label, task) {
    job.abort();
    const own = (job = new AbortController());
    const bar = h("progress", { "aria-label": label });
    fill(
      progress,
      h("span", { class: "soft" }, label),
      bar,
      button(W.app.cancel, () => own.abort(), { class: "small" }),
    );
    try {
      await task(AbortSignal.any([left, own.signal]), bar);
    } finally {
      if (job === own)
        fill(progress, own.signal.aborted && button(M.resume, () => changed(), { class: "small" }));
    }
  }

  /** @template Item @param {Item[]} items @param {HTMLProgressElement} bar @param {(item: Item, index: number) => Promise<unknown>} step */
  async function each(items, bar, step) {
    [bar.max, bar.value] = [items.length, 0];
    const queue = items.entries();
    await Promise.all(
      Array.from({ length: AT_ONCE }, async () => {
        for (const [index, item] of queue) {
          await step(item, index);
          bar.value += 1;
        }
      }),
    );
  }

  /** @param {Deck} deck @param {AbortSignal} signal @param {HTMLProgressElement} bar */
  async function layOut(deck, signal, bar) {
    const { design, cards } = work.project;
    const draw = (/** @type {number} */ index) => fill(slots[index], cardElement(deck, cards[index] ?? []));
    const edit = (/** @type {number} */ index) =>
      cards[index] && editCard(work, deck, index, () => Promise.all([draw(index), keepWork(work, false)]));
    /** @type {HTMLButtonElement[]} */
    const slots = deck.cards.map((_, index) =>
      h(
        "button",
        { "aria-label": M.edit(index + 1), "data-key": index, onclick: () => edit(index) },
        cardElement(deck, []),
      ),
    );
    fill(preview, roving(h("div", { class: "felt cards" }, slots)));
    await each(slots, bar, async (_, index) => {
      const card = cards[index] ?? (await make({ do: "card", design, index, shuffle: 0 }, signal));
      await loadFaces(looksOn(deck, card), work.pictures, signal);
      cards[index] = card;
      draw(index);
    });
    await keepWork(work, false);
  }

  /** @param {AbortSignal} signal @param {HTMLProgressElement} bar */
  async function refresh(signal, bar) {
    const { design, sheets } = work.project;
    /** @type {Plan} */
    const { deck, entries, problem, per_page, ...plan } = await make({ do: "plan", design, sheets }, signal);
    const hasOwn = design.symbols.length > 0;
    outlook.textContent = !hasOwn
      ? M.none
      : deck?.added
        ? M.added(deck.names.slice(-deck.added))
        : plan.outlook;
    clear.hidden = !hasOwn;
    const size =
      deck &&
      M.summary(
        deck.cards.length,
        deck.cards[0].length,
        per_page && Math.ceil(deck.cards.length / per_page),
        sheets.legend,
      );
    summary.textContent = problem
      ? sentence(problem)
      : [
          size,
          sheets.back && sheets.paper !== "card" && M.duplex(sheets.flip),
          deck?.unused.length && M.unused(deck.unused),
        ]
          .filter(Boolean)
          .join(" ");
    summary.className = problem ? "bad" : "";
    const drawList = () => fill(list, symbolItems(design, entries, changed, pairStatus));
    const listed = loadFaces(
      entries.flatMap((entry) => entry.looks),
      work.pictures,
      signal,
    ).then(drawList);
    await Promise.all([listed, deck ? layOut(deck, signal, bar) : fill(preview)]);
  }

  /** @param {boolean} [redrawOptions] @param {boolean} [newPictures] */
  async function changed(redrawOptions = false, newPictures = false) {
    if (packedFor !== layoutKey(work.project.design))
      [packedFor, work.project.cards] = [layoutKey(work.project.design), []];
    if (redrawOptions) fill(options, optionPanels(work.project, changed, takeBack));
    await Promise.all([keepWork(work, newPictures), isReading || run(M.packing, refresh)]);
  }

  /** @param {Given} file @param {AbortSignal} [signal] */
  const read = (file, signal) => importFile(file, work.project.design.wish.pairs, signal);

  /** @param {Given[]} files */
  async function take(files) {
    /** @type {Imported[]} */
    const results = [];
    isReading = true;
    // What was read before a cancel is kept.
    await run(M.reading, async (signal, bar) =>
      each(
        await inOrder(files, signal),
        bar,
        async (file, index) => (results[index] = await read(file, signal)),
      ),
    ).catch(report);
    isReading = false;
    fill(notes);
    for (const { project, symbols, pictures, notes } of results.filter(Boolean)) {
      if (project && (work.project.design.symbols.length === 0 || confirm(M.confirmOpen)))
        [work.project, packedFor] = [project, layoutKey(project.design)];
      work.project.design.symbols.push(...symbols);
      Object.assign(work.pictures, pictures);
      note(notes);
    }
    work.pictures = usedPictures(work);
    await changed(true, true);
    return results.some((result) => result.symbols.length > 0);
  }

  /** @param {Given[]} files */
  async function takeBack([file]) {
    const { symbols, pictures, notes } = await read({ ...file, inFolder: true });
    note(notes);
    Object.assign(work.pictures, pictures);
    work.project.sheets.back = symbols[0]?.face ?? work.project.sheets.back;
    await changed(true, true);
  }

  /** @param {"pdf" | "png" | "save"} kind */
  const write = (kind) =>
    run(M.writing, async (signal, bar) => {
      await refresh(signal, bar);
      bar.removeAttribute("value");
      if (kind === "save")
        return download(
          "deck.parlour",
          await make({ do: "save", project: work.project, pictures: usedPictures(work) }, signal),
          "application/octet-stream",
        );
      const { data, notes } = await make(
        { do: "export", project: work.project, png: kind === "png" },
        signal,
      );
      download(
        kind === "png" ? "cards.zip" : "deck.pdf",
        fromBase64(data),
        kind === "png" ? "application/zip" : "application/pdf",
      );
      note(notes);
    });

  /** @param {Partial<Design>} changes */
  const redesign = (changes) => Object.assign(work.project.design, changes) && changed(true);
  const clear = button(M.clear, () => confirm(M.confirmClear) && redesign({ symbols: [] }), { hidden: true });
  const words = h("textarea", { name: "words", rows: 2, required: true, dir: "auto" });
  const addWords = async () => {
    const text = words.value;
    words.value = "";
    if (!(await take([{ name: M.typedFile, blob: new Blob([text]), inFolder: false }]).catch(() => true)))
      words.value = text;
  };
  const choosers = [
    chooser(M.files, take, { multiple: true }),
    chooser(M.folder, take, { webkitdirectory: true }),
    button(M.builtIn, () => pickBuiltIn(work.project.design, changed)),
  ];
  const symbols = h(
    "section",
    { class: "panel stack" },
    h("h2", {}, M.symbols),
    h("div", { class: "drop stack" }, h("p", {}, M.drop), h("div", { class: "row" }, choosers)),
    form(
      { class: "stack" },
      addWords,
      field(M.words, words),
      h("div", { class: "row" }, h("button", { class: "button" }, M.add), clear),
    ),
    notes,
    outlook,
    pairStatus,
    list,
  );
  const downloads = [
    button(M.pdf, () => write("pdf"), { class: "main" }),
    button(M.png, () => write("png")),
    button(M.save, () => write("save")),
  ];
  const more = h(
    "div",
    { class: "row" },
    button(M.reshuffle, () => redesign({ seed: newSeed() }), { class: "small" }),
    h("a", { href: "#/dobble?deck=own" }, M.playIt),
  );
  const deck = h(
    "section",
    { class: "panel stack" },
    h("h2", {}, M.preview),
    summary,
    h("div", { class: "row" }, downloads),
    progress,
    preview,
    h("p", { class: "soft" }, `${M.editHint} ${M.printAt}`),
    more,
  );
  screen.append(
    h(
      "div",
      { class: "columns even" },
      h("div", { class: "stack" }, symbols, options),
      h("div", { class: "stack beside" }, deck),
    ),
  );
  acceptFiles(take, left);
  await changed(true);
}
