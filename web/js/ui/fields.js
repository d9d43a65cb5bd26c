// Form controls as templates. Each is a native control under a real label.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";

/** @typedef {{value: string, label: string, lang?: string}} Choice */

/** @param {Event} event */
export const inputOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/**
 * Radio buttons drawn side by side.
 * @param {{name: string, label: string, choices: Choice[], value: string, choose: (value: string) => void}} field
 */
export const segments = ({ name, label, choices, value, choose }) =>
  html`<fieldset class="segments">
    <legend>${label}</legend>
    <div>
      ${choices.map(
        (choice) => html`<label>
          <input type="radio" name=${name} .checked=${live(choice.value === value)} @change=${() => choose(choice.value)}>
          <span>${choice.label}</span>
        </label>`,
      )}
    </div>
  </fieldset>`;

/**
 * @param {{id: string, label: string, choices: Choice[], value: string, choose: (value: string) => void, disabled?: boolean}} field
 */
export const picker = ({ id, label, choices, value, choose, disabled = false }) =>
  html`<div class="field">
    <label for=${id}>${label}</label>
    <select id=${id} ?disabled=${disabled} @change=${(/** @type {Event} */ event) => choose(inputOf(event).value)}>
      ${choices.map(
        (choice) =>
          html`<option value=${choice.value} lang=${choice.lang ?? nothing} .selected=${live(choice.value === value)}>${choice.label}</option>`,
      )}
    </select>
  </div>`;

/**
 * @param {{label: string, on: boolean, set: (on: boolean) => void, disabled?: boolean}} field
 */
export const toggle = ({ label, on, set, disabled = false }) =>
  html`<label class="toggle">
    <span>${label}</span>
    <input type="checkbox" .checked=${live(on)} ?disabled=${disabled} @change=${(/** @type {Event} */ event) => set(inputOf(event).checked)}>
  </label>`;
