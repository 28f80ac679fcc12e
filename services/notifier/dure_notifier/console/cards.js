// What a reply's `data` shows better than its text. A table that the text holds, such as loan products, isn't repeated.

import { trendChart } from "./chart.js";
import { h, table } from "./dom.js";
import { named, number, t, won } from "./language.js";

export const overviews = (data) => [prices(data), loan(data), findings(data)].filter(Boolean);

const card = (kind, caption, ...body) => h("figure", { class: `card ${kind}` }, h("figcaption", {}, caption), body);

function prices({ real_estate_search: found, market_summary: summary, analysis_result: analysis }) {
  // A risk check draws on the same search, but isn't about its trend. A comparison has the trend of one place only.
  if (!found || found.versus || !(summary || analysis)) return null;
  return trendChart(found, summary?.deal_types ?? ["sale", "jeonse"]);
}

function loan({ loan_plan: plan }) {
  if (!plan?.monthly_payment_won) return null;
  const figures = {
    principal: won(plan.principal_won),
    rate: `${number(plan.annual_rate, 3)}%`,
    term: plan.months % 12 ? t("months", plan.months) : t("years", plan.months / 12),
    method: named("method", plan.method),
    firstPayment: won(plan.monthly_payment_won),
    interest: won(plan.total_interest_won),
  };
  const pairs = Object.entries(figures).map(([name, value]) => h("div", {}, h("dt", {}, t(name)), h("dd", {}, value)));
  return card("loan", t("loan"), h("dl", {}, pairs));
}

function findings({ review_result: review }) {
  if (!review?.findings?.length) return null;
  const rows = review.findings.map(({ level, clause, why, ref }) => [
    h("span", { class: `badge ${level === "void" ? "danger" : "warning"}` }, named("level", level)),
    h("span", { lang: "ko" }, clause || why),
    h("span", { lang: "ko" }, ref),
  ]);
  return card("findings", t("findings"), table([t("level"), t("clause"), t("ref")], rows, [null, "prose"]));
}

export function intakeProgress({ data: { intake: found }, current_state: state }) {
  if (!found) return null;
  const left = found.expected_field && found.missing_fields.length;
  const standing = [state && named("stage", state), left && t("left", left)];
  return card(
    "intake",
    [t("intake"), found.case_type && h("span", { class: "badge" }, named("case", found.case_type))],
    h("progress", { value: found.completion_rate, max: 1, "aria-label": t("intake") }),
    h("p", {}, [`${number(found.completion_rate * 100)}%`, ...standing].filter(Boolean).join(" · ")),
  );
}
