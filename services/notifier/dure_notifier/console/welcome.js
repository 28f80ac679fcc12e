// The first screen: each assistant with its suggested questions.

import { byId, h } from "./dom.js";
import { labelled } from "./language.js";

export function suggest(assistants, ask) {
  const groups = assistants
    .filter(({ suggestions }) => suggestions.length)
    .map(({ name, label, description, suggestions }) =>
      h(
        "section",
        {},
        h("h3", {}, labelled(label, name)),
        h("p", { lang: "ko" }, description),
        suggestions.map((message) => h("button", { type: "button", lang: "ko", click: () => ask(message) }, message)),
      ),
    );
  byId("suggestions").replaceChildren(...groups);
}
