// Runs the Python on standard input inside Pyodide, with folders mounted as name=path arguments.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({
  env: { PYTHONPATH: "/project/py:/project", PYTHONDONTWRITEBYTECODE: "1" },
});
for (const [name, path] of process.argv.slice(2).map((argument) => argument.split("="))) {
  pyodide.mountNodeFS(`/${name}`, path);
}
pyodide.pyimport("importlib").invalidate_caches();
pyodide.runPython(readFileSync(0, "utf8"));
