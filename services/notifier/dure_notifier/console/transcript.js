// The list of turns. It draws only what has changed, so that focus, selection and scrolling stay where they are.

import { byId } from "./dom.js";
import { drawTurn } from "./turn.js";

export class Transcript {
  #list = byId("turns");
  #drawn = new Map();
  #actions;

  constructor(actions) {
    this.#actions = actions;
  }

  clear() {
    this.#drawn.clear();
    this.#list.replaceChildren();
  }

  show({ turns, head }) {
    const focused = document.activeElement;
    const latest = turns.findLast((turn) => turn.response && !turn.rolledBack);
    const drawn = new Map();
    for (const turn of turns) {
      const isTarget = turn.response && !turn.rolledBack && turn !== latest;
      const role = turn === head ? "head" : isTarget ? "target" : null;
      const old = this.#drawn.get(turn.id);
      const same = old?.turn === turn && old.role === role;
      drawn.set(turn.id, same ? old : { turn, role, node: drawTurn(turn, role, this.#actions) });
    }
    const focusedTurn = [...this.#drawn].find(([, { node }]) => node.contains(focused))?.[0];
    for (const [id, { node }] of this.#drawn) if (drawn.get(id)?.node !== node) node.remove();
    [...drawn.values()].forEach(({ node }, at) => {
      if (this.#list.children[at] !== node) this.#list.insertBefore(node, this.#list.children[at] ?? null);
    });
    this.#drawn = drawn;
    if (!focused.isConnected) this.#refocus(focusedTurn, focused.dataset.key);
  }

  /** On the same button as it is drawn now. If that is gone, where the user types. */
  #refocus(id, key) {
    const buttons = this.#drawn.get(id)?.node.querySelectorAll("button") ?? [];
    ([...buttons].find((button) => button.dataset.key === key) ?? byId("message")).focus({ preventScroll: true });
  }

  /** To the turn's start, since a long reply is read from the top. */
  scrollTo(id) {
    this.#drawn.get(id)?.node.scrollIntoView({ block: "start" });
  }

  /** Reads a new reply out, and moves to it unless the user has scrolled up to read something else. */
  announce(id) {
    const node = this.#drawn.get(id)?.node;
    if (!node) return;
    byId("spoken").textContent = Array.from(node.querySelectorAll(".text, .question"), (part) => part.innerText).join(" ");
    if (node.getBoundingClientRect().top < innerHeight) this.scrollTo(id);
  }
}
