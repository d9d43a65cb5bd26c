// Turns failures into alerts that name their cause.
import { hasWords, t } from "../i18n/i18n.js";
import { showTrouble } from "../ui/notices.js";
import { onPythonChange, PythonError, python, startPython } from "./python.js";

/** @param {unknown} error */
export function causeOf(error) {
  const detail = error instanceof Error ? error.message : String(error);
  const key = error instanceof PythonError ? `app.python.${error.code}` : "";
  return key && hasWords(key) ? t(key, { detail }) : detail;
}

/**
 * Reports an error, unless it only says that the player has moved on.
 * @param {unknown} error
 */
export function report(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  showTrouble(t("app.failed", { cause: causeOf(error) }));
}

export function watchPython() {
  const check = () => {
    if (python.state !== "failed") return;
    const text = t(`app.python.${python.cause}`, { detail: python.detail });
    showTrouble(text, { id: "python", retry: startPython, sticky: true });
  };
  onPythonChange(check);
  check();
}
