// The lint that holds the page to its oldest browsers, by MDN's data on what each version has.
import compat from "@mdn/browser-compat-data" with { type: "json" };
import * as css from "css-tree";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const FLOORS = { safari: 16.4, safari_ios: 16.4, firefox: 115, chrome: 111 };

/** What the page may use although a browser lacks it, each with the reason. */
const ALLOWED = {
  "Navigator.share": "the page asks whether it is there",
  "Navigator.userActivation": "the page asks whether it is there",
  "UserActivation.hasBeenActive": "the page asks whether it is there",
  "OffscreenCanvasRenderingContext2D.imageSmoothingQuality": "it is only a wish",
  "-webkit-touch-callout": "only browsers that have it need it",
  "-webkit-tap-highlight-color": "only browsers that have it need it",
};

/** The browsers that lack a feature at their floor, with or without a prefix. */
function lackedBy(feature, prefix) {
  const version = (text) => parseFloat(String(text).replace("≤", ""));
  const has = (browser, floor) =>
    [feature.__compat.support[browser]]
      .flat()
      .some(
        (one) =>
          version(one.version_added) <= floor &&
          !(version(one.version_removed) <= floor) &&
          !one.flags &&
          !one.alternative_name &&
          (!one.prefix || one.prefix === prefix),
      );
  return feature?.__compat ? Object.keys(FLOORS).filter((browser) => !has(browser, FLOORS[browser])) : [];
}

function fault(place, name, feature, prefix) {
  const browsers = name in ALLOWED ? [] : lackedBy(feature, prefix);
  return browsers.length > 0 ? [`${place}: ${name} is too new for ${browsers.join(", ")}`] : [];
}

/** A function of CSS, which the data files under the type that it gives. */
function cssFunction(name, types = compat.css.types) {
  const inner = Object.entries(types).filter(([key]) => key !== "__compat");
  return types[name] ?? inner.map(([, type]) => cssFunction(name, type)).find(Boolean);
}

export function faultsInCss(file, text) {
  const { properties, selectors, types, "at-rules": atRules } = compat.css;
  const faults = [];
  css.walk(css.parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    const check = (...what) => faults.push(...fault(`${file}:${node.loc.start.line}`, ...what));
    const property = this.declaration?.property;
    // A browser that lacks a value uses the one before it, and a touch screen needs no cursor.
    const hasFallback = this.block?.children.toArray().filter((one) => one.property === property).length > 1;
    if (property && (hasFallback || property === "cursor")) return;
    if (node.type === "Declaration") {
      const isPrefixed = this.block?.children.some((one) => one.property === `-webkit-${node.property}`);
      check(node.property, properties[node.property], isPrefixed && "-webkit-");
    } else if (node.type === "Identifier" && !properties[property]?.__compat.support.safari.prefix) {
      check(`${property}: ${node.name}`, properties[property]?.[node.name]);
    } else if (node.type === "Function") check(`${node.name}()`, cssFunction(node.name));
    else if (node.type === "Dimension") check(node.unit, types.length[node.unit]);
    else if (node.type.startsWith("Pseudo")) check(`:${node.name}`, selectors[node.name]);
    else if (node.type === "Atrule") check(`@${node.name}`, atRules[node.name]);
    else if (node.type === "Rule" && this.rule) check("nesting", selectors.nesting);
  });
  return faults;
}

/** The names under which the data may file a type: its own, and those that it inherits from. */
function namesOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
  const own = type.symbol?.name
    .replace(/^Readonly|Constructor$/, "")
    .replace(/^\w+(8|16|32|64)Array$/, "TypedArray");
  return [own, ...((type.target ?? type).getBaseTypes() ?? []).flatMap(namesOf)];
}

/** The type checker says whose member each name is, so that `link.size` is told from `map.size`. */
export function faultsInScripts(files) {
  const options = { allowJs: true, strict: true, target: ts.ScriptTarget.ESNext, types: [] };
  const program = ts.createProgram(files, {
    ...options,
    module: ts.ModuleKind.ESNext,
    rootDirs: ["web", "site"],
  });
  const checker = program.getTypeChecker();
  const owners = { ...compat.api, ...compat.javascript.builtins };
  const faults = [];
  const visit = (node) => {
    const source = node.getSourceFile();
    const check = (...what) =>
      faults.push(
        ...fault(
          `${source.fileName}:${source.getLineAndCharacterOfPosition(node.getStart()).line + 1}`,
          ...what,
        ),
      );
    const declared = ts.isIdentifier(node) && checker.getSymbolAtLocation(node)?.declarations?.[0];
    if (declared && program.isSourceFileDefaultLibrary(declared.getSourceFile())) {
      const { parent, text } = node;
      if (ts.isPropertyAccessExpression(parent) && parent.name === node) {
        const type = checker.getApparentType(
          checker.getTypeAtLocation(parent.expression).getNonNullableType(),
        );
        const member = (name) => owners[name]?.[text] ?? owners[name]?.[`${text}_static`];
        const owner = [parent.expression.getText(), ...namesOf(type)].find(member);
        if (owner) check(`${owner}.${text}`, member(owner));
      } else {
        check(text, owners[text] ?? owners.Window[text]);
      }
    }
    ts.forEachChild(node, visit);
  };
  files.forEach((file) => visit(program.getSourceFile(file)));
  return faults;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const all = ["web", "site"].flatMap((top) =>
    readdirSync(top, { recursive: true }).map((name) => `${top}/${name}`),
  );
  const ending = (end) => all.filter((file) => file.endsWith(end));
  const faults = [
    ...ending(".css").flatMap((file) => faultsInCss(file, readFileSync(file, "utf8"))),
    ...faultsInScripts(ending(".js")),
  ];
  faults.forEach((one) => console.error(one));
  process.exitCode = faults.length > 0 ? 1 : 0;
}
