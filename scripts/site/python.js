// The Python that the page loads: Pyodide, a pruned library and the game's wheel, precompiled.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdir, readdir, readFile, rename } from "node:fs/promises";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const PYODIDE = "node_modules/pyodide";
const DATA = { bots: ["weights.bin", "kernel.wasm"], coach: ["puzzles.json"] };

const project = await readFile("pyproject.toml", "utf8");
const version = /^version = "(.+)"/m.exec(project)?.[1] ?? "";
const wheel = `sixtysix-${version}-py3-none-any.whl`;

/**
 * @param {string} folder gets the library, the wheel and the catalogue
 * @param {string} micropip the path of its wheel
 */
async function precompile(folder, micropip) {
  const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" } });
  pyodide.mountNodeFS("/source", "py");
  pyodide.mountNodeFS("/out", folder);
  pyodide.FS.writeFile("/micropip.zip", await readFile(micropip));
  pyodide.runPython(await readFile("scripts/site/precompile.py", "utf8"));
  // The steps of a real start come first, so that all that they import is kept.
  await pyodide.runPythonAsync(`
    import json
    Path("/out/${wheel}").write_bytes(wheel(Path("/source"), "${version}"))
    standard = next(path for path in sys.path if path.endswith(".zip"))
    sys.path.append("/micropip.zip")
    import micropip
    await micropip.install("emfs:/out/${wheel}", deps=False)
    from sixtysix.table.rulebook import catalogue
    Path("/out/catalogue.json").write_text(json.dumps(catalogue(), separators=(",", ":")))
    Path("/out/library.bin").write_bytes(library(Path("/source"), [standard, "/micropip.zip"]))
  `);
}

/** @param {string} micropip */
async function precompiled(micropip) {
  const sources = (await readdir("py", { recursive: true })).filter((name) => name.endsWith(".py"));
  const inputs = [micropip, "package-lock.json", "scripts/site/precompile.py"];
  const hash = createHash("sha256").update(wheel + precompile.toString());
  for (const path of [...inputs, ...sources.sort().map((name) => join("py", name))]) {
    hash.update(await readFile(path));
  }
  const folder = join("build", "python", hash.digest("hex").slice(0, 16));
  if (!existsSync(folder)) {
    const draft = `${folder}.${process.pid}`;
    await mkdir(draft, { recursive: true });
    await precompile(draft, micropip);
    if (!existsSync(folder)) await rename(draft, folder);
  }
  return folder;
}

/**
 * @param {string} build the folder of the build's files
 * @param {string} micropip
 */
export default async function writePython(build, micropip) {
  const folder = await precompiled(micropip);
  const data = Object.entries(DATA).map(([part, names]) => ({ part, names }));
  /** @type {Record<string, string>} */
  const sources = {
    "pyodide.asm.wasm": join(PYODIDE, "pyodide.asm.wasm"),
    // Every host knows the type of a .js file, and not every host that of an .mjs.
    "pyodide.asm.js": join(PYODIDE, "pyodide.asm.mjs"),
    "pyodide.js": join(PYODIDE, "pyodide.mjs"),
    "library.bin": join(folder, "library.bin"),
    [wheel]: join(folder, wheel),
  };
  for (const { part, names } of data) {
    for (const name of names) sources[name] = join("py", "sixtysix", part, "data", name);
  }
  /** @type {Record<string, number>} */
  const sizes = {};
  for (const [name, source] of Object.entries(sources)) {
    await cp(source, join(build, name));
    sizes[name] = (await readFile(source)).length;
  }
  const { info } = JSON.parse(await readFile(join(PYODIDE, "pyodide-lock.json"), "utf8"));
  const runtime = { wheel, sizes, data: DATA, lock: { info, packages: {} } };
  return { runtime, catalogue: await readFile(join(folder, "catalogue.json"), "utf8") };
}
