// The notifier's routes, with the token where there is one.

import { inTab } from "./storage.js";

const MAX_UPLOAD_BYTES = 20 * 1024 * 1024;
let token = inTab.get("token");

export class Refusal extends Error {
  constructor(code, message = code) {
    super(message);
    this.code = code;
  }
}

export const hasToken = () => Boolean(token);

export function setToken(value) {
  token = value;
  inTab.set("token", value);
}

// Not `randomUUID`, which a page served over plain HTTP lacks.
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

async function call(path, options = {}) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const response = await fetch(path, { ...options, headers }).catch(() => null);
  if (response?.ok) return response;
  const problem = await response?.json().catch(() => null);
  throw new Refusal(problem?.code ?? "offline", problem?.message);
}

export const assistants = async () => (await call("assistants")).json();

/** A session that has had no request yet has an empty history. */
export async function history(session, before) {
  try {
    return await (await call(`chat/sessions/${session}${before ? `?before=${before}` : ""}`)).json();
  } catch (error) {
    if (error.code !== "unknown_session") throw error;
    return { last_seq: 0, turns: [], cursor: null, interrupt: null };
  }
}

export const erase = (session) => call(`chat/sessions/${session}`, { method: "DELETE" });

export async function upload(session, file) {
  // The server refuses before it has read such a body, which a browser reports as a broken connection.
  if (file.size > MAX_UPLOAD_BYTES) throw new Refusal("too_large");
  const body = new FormData();
  body.set("session_id", session);
  body.set("file", file);
  return (await call("files", { method: "POST", body })).json();
}

/** Fetched here, since a plain link can't carry the token. */
export async function download(path) {
  const response = await call(`.${path}`);
  const name = response.headers.get("Content-Disposition").split("UTF-8''")[1];
  const url = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href: url, download: decodeURIComponent(name) }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export function openSocket(session, after) {
  const url = new URL(`ws/${session}?${new URLSearchParams(token ? { after, token } : { after })}`, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  return new WebSocket(url);
}
