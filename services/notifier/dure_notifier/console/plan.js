// A turn's plan as a to-do list: what ran, what was reused, and why.

import { h } from "./dom.js";
import { age, duration, labelled, named, t } from "./language.js";

/** `skip` is null unless the turn is running. */
export function plan(turn, skip) {
  if (!turn.steps.length) return null;
  const rewritten = turn.message && turn.query && turn.query !== turn.message;
  const notices = new Set(turn.notices.map((notice) => t(`notice.${notice.scope}`, notice.message)));
  return h(
    "section",
    { class: "plan", "aria-label": t("plan") },
    rewritten && h("p", { class: "read-as" }, `${t("readAs")}: `, h("span", { lang: "ko" }, turn.query)),
    h("ol", {}, turn.steps.map((step) => row(step, skip))),
    [...notices].map((notice) => h("p", { class: "notice" }, notice)),
  );
}

function row(step, skip) {
  const label = labelled(step.label, step.kind);
  const skippable = skip && (step.status === "pending" || step.status === "running");
  const button = { type: "button", class: "quiet", "data-key": step.step_id, "aria-label": `${t("skip")}: ${label}` };
  return h(
    "li",
    { class: `step ${step.status}` },
    h("span", { class: "mark", "aria-hidden": "true" }),
    h("b", {}, label),
    h("span", { class: "badge" }, named("step", step.status)),
    h("span", { class: "why" }, details(step).filter(Boolean).join(" · ")),
    skippable && h("button", { ...button, click: () => skip(step.step_id) }, t("skip")),
  );
}

function details({ status, reason, age_seconds, seconds }) {
  if (status === "skipped" || status === "failed") return [];
  const took = seconds != null && duration(seconds);
  if (status !== "reused") return [named("reason", reason), took];
  return [named("reason", reason), age_seconds != null && age(age_seconds), took && t("saved", took)];
}
