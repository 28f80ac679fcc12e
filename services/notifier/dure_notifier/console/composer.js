// The box where the user types, attaches files and picks how a question is routed.

import { byId, h } from "./dom.js";
import { labelled, number, refusalText, t } from "./language.js";

const MAX_CHARACTERS = 32_000;
const FILE_ONLY = "첨부한 파일을 확인해 주세요.";
// Safari ends the composition before it reports the Enter that ended it, and marks that key with this code alone.
const IME_KEY_CODE = 229;

export class Composer {
  #box = byId("message");
  #files = [];
  #actions;

  /** The actions are `send(fields, fileNames)`, `upload(file)` and `complain(text)`. */
  constructor(actions) {
    this.#actions = actions;
    this.#box.addEventListener("input", () => this.#fit());
    this.#box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === IME_KEY_CODE) return;
      event.preventDefault();
      this.#submit();
    });
    byId("composer").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
    byId("attach").addEventListener("click", () => byId("file").click());
    byId("file").addEventListener("change", ({ target }) => {
      for (const file of target.files) this.#attach(file);
      target.value = "";
    });
    addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
    addEventListener("drop", (event) => {
      if (event.dataTransfer.files.length) event.preventDefault();
      for (const file of event.dataTransfer.files) this.#attach(file);
    });
  }

  offer(assistants) {
    const select = byId("assistant");
    const chosen = select.value;
    const options = assistants.map(({ name, label }) => new Option(labelled(label, name), name));
    select.replaceChildren(new Option(t("anyAssistant"), ""), ...options);
    select.value = chosen;
  }

  /** An upload belongs to the session that it was made in. */
  dropFiles() {
    this.#show([]);
  }

  #submit() {
    const message = this.#box.value.trim() || (this.#files.length ? FILE_ONLY : "");
    if (!message) return;
    const uploading = this.#files.find((file) => !file.id);
    if (uploading) return this.#actions.complain(t("uploading", uploading.name));
    if ([...message].length > MAX_CHARACTERS) return this.#actions.complain(t("tooLong", number(MAX_CHARACTERS)));
    const fields = {
      message,
      attachments: this.#files.map((file) => file.id),
      assistant: byId("assistant").value || null,
    };
    this.#actions.send(fields, this.#files.map((file) => file.name));
    this.#box.value = "";
    this.#fit();
    this.dropFiles();
  }

  async #attach(file) {
    const entry = { name: file.name };
    this.#show([...this.#files, entry]);
    try {
      Object.assign(entry, await this.#actions.upload(file));
      this.#show(this.#files);
    } catch (refusal) {
      this.#remove(entry);
      this.#actions.complain(`${file.name}: ${refusalText(refusal)}`);
    }
  }

  #remove(entry) {
    this.#show(this.#files.filter((file) => file !== entry));
    this.#box.focus();
  }

  #show(files) {
    this.#files = files;
    const chips = files.map((file) => {
      const remove = { type: "button", class: "quiet", "aria-label": t("remove", file.name) };
      const name = h("span", {}, file.id ? file.name : t("uploading", file.name));
      return h("li", {}, name, h("button", { ...remove, click: () => this.#remove(file) }, "×"));
    });
    byId("attachments").replaceChildren(...chips);
  }

  #fit() {
    this.#box.style.height = "auto";
    this.#box.style.height = `${this.#box.scrollHeight}px`;
  }
}
