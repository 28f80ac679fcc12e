// A session's turns, as its history and its events describe them. No I/O.
//
// A turn is replaced and never changed, so the view can tell what to draw again by identity.

const blank = (id, message) => ({ id, message, files: [], steps: [], notices: [], fallbacks: [] });
const answered = (response) => ({ response, steps: response.steps, query: response.query, question: null, refusal: null });
const adding = (list, item, key) => (list.some((other) => other[key] === item[key]) ? list : [...list, item]);

export const isOpen = (turn) => !turn.response && !turn.refusal;

export class Conversation {
  turns = [];
  /** Where the turns before these start, if there are any. */
  cursor = null;
  #recordedUpTo = 0;

  /** The turn that `cancel`, `todo_skip` and a choice would reach. */
  get head() {
    return this.turns.find(isOpen);
  }

  /** This tab's queries that have no reply yet. */
  get unanswered() {
    return this.turns.filter((turn) => turn.request && isOpen(turn));
  }

  ask(request, files) {
    const turn = { ...blank(request.request_id, request.message), request, files };
    this.turns = [...this.turns.filter((other) => other.id !== turn.id), turn];
  }

  /** Takes the newest page of the history. Of the turns that it doesn't hold, only this tab's unanswered ones stay. */
  restore({ turns, cursor, last_seq, interrupt }) {
    const recorded = new Set(turns.map((turn) => turn.request_id));
    const open = this.unanswered.filter((turn) => !recorded.has(turn.id));
    // The history doesn't say which turn is paused. If it isn't this tab's, its next event names it.
    if (interrupt) open[0] = { ...(open[0] ?? blank(null, "")), question: interrupt };
    this.turns = [...turns.map((turn) => this.#recorded(turn)), ...open];
    this.cursor = cursor;
    this.#recordedUpTo = last_seq;
  }

  prepend({ turns, cursor }) {
    const earlier = turns.filter((turn) => !this.#find(turn.request_id));
    this.turns = [...earlier.map((turn) => this.#recorded(turn)), ...this.turns];
    this.cursor = cursor;
  }

  #recorded({ request_id, message, response, rolled_back }) {
    return { ...(this.#find(request_id) ?? blank(request_id)), message, ...answered(response), rolledBack: rolled_back };
  }

  /** False if what was refused is no turn, but a command. */
  refuse(id, refusal) {
    const turn = this.#find(id);
    if (turn && !turn.response) this.#replace(turn, { refusal });
    return Boolean(turn);
  }

  /** An event that the history already covers changes nothing twice. */
  apply(event) {
    if (event.type === "rolled_back") return this.#rollBack(event);
    const turn = this.#find(event.request_id) ?? this.#find(null) ?? this.#started(event.request_id);
    const progress = turn.response ? {} : { refusal: null, ...progressOf(turn, event) };
    this.#replace(turn, { id: event.request_id, ...progress, ...remarksOf(turn, event) });
  }

  /** A turn that came by another door. It runs now, so it stands before those that still wait. */
  #started(id) {
    const turn = blank(id, "");
    const at = this.turns.findIndex(isOpen);
    this.turns.splice(at < 0 ? this.turns.length : at, 0, turn);
    return turn;
  }

  #rollBack({ seq, to_request_id }) {
    if (seq <= this.#recordedUpTo) return;
    const target = this.turns.findIndex((turn) => turn.id === to_request_id);
    this.turns = this.turns.map((turn, at) => (at > target && turn.response ? { ...turn, rolledBack: true } : turn));
  }

  #find(id) {
    return this.turns.find((turn) => turn.id === id);
  }

  #replace(turn, changes) {
    this.turns[this.turns.indexOf(turn)] = { ...turn, ...changes };
  }
}

function progressOf(turn, event) {
  switch (event.type) {
    case "plan_ready":
      return { steps: event.steps, query: event.query };
    case "todo_updated": {
      const steps = adding(turn.steps, event.step, "step_id");
      return { steps: steps.map((step) => (step.step_id === event.step.step_id ? event.step : step)), question: null };
    }
    case "interrupt":
      return { question: event, steps: event.response.steps, query: event.response.query };
    case "final_response":
      return answered(event.response);
    default:
      return {};
  }
}

/** These are not in the history, so they are added to an answered turn too. */
function remarksOf(turn, event) {
  if (event.type === "team_skip_notification") return { notices: adding(turn.notices, event, "seq") };
  return event.type === "fallback" ? { fallbacks: adding(turn.fallbacks, event, "seq") } : {};
}
