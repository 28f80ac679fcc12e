// A WebSocket gateway that knows dure only by its two streams.
//
//   npm install && REDIS_URL=redis://… PORT=8080 npm start
//
// Each socket gets a session of its own, so nobody can listen to another's. A real gateway would authenticate the
// user here, look up their session, and set `user_id`.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "@redis/client";
import { WebSocketServer } from "ws";

const EVENTS = "dure:events";
// A group shares its entries among its members, and any socket may be here. So each gateway needs its own group.
const GROUP = process.env.GROUP ?? "example-gateway";
const MAX_UNSENT_BYTES = 4 * 1024 * 1024;
const sockets = new Map();

function connect() {
  const client = createClient({ url: process.env.REDIS_URL, RESP: 2, disableOfflineQueue: true });
  return client.on("error", (error) => console.error(`Redis: ${error.message || error.code}`)).connect();
}

// A blocking read takes up its connection, so there are two.
const [reader, writer] = await Promise.all([connect(), connect()]);

async function joinGroup(from) {
  try {
    await reader.xGroupCreate(EVENTS, GROUP, from, { MKSTREAM: true });
  } catch (error) {
    if (!error.message.startsWith("BUSYGROUP")) throw error;
  }
}

function deliver(json) {
  const event = JSON.parse(json);
  const socket = sockets.get(event.session_id);
  if (!socket || event.seq <= socket.lastSeq) return; // Delivery is at least once.
  if (socket.bufferedAmount > MAX_UNSENT_BYTES) return socket.terminate();
  socket.lastSeq = event.seq;
  socket.send(json);
}

async function relayEvents() {
  // "0" gives what was handed to this consumer and never acknowledged, and ">" gives what is new.
  for (let id = "0"; ; ) {
    try {
      if (id === "0") await joinGroup("0"); // The group is gone if Redis has lost its data.
      const found = await reader.sendCommand(
        ["XREADGROUP", "GROUP", GROUP, "gateway", "COUNT", "100", "BLOCK", "2000", "STREAMS", EVENTS, id],
      );
      const entries = found?.[0][1] ?? [];
      // An entry that was erased before it was acknowledged has no fields.
      for (const [, fields] of entries) if (fields) deliver(fields[1]);
      if (entries.length) await reader.xAck(EVENTS, GROUP, entries.map(([entryId]) => entryId));
      else id = ">";
    } catch (error) {
      console.error(`Reading ${EVENTS}: ${error.message}`);
      id = "0";
      await sleep(500);
    }
  }
}

async function publish(socket, sessionId, frame) {
  const refuse = (code, message) => socket.send(JSON.stringify({ type: "error", code, message }));
  let request;
  try {
    // dure trusts the stream, so a client must not choose these two fields.
    request = { ...JSON.parse(frame), session_id: sessionId, user_id: undefined };
  } catch {
    return refuse("invalid_json", "The frame is not JSON.");
  }
  try {
    await writer.xAdd("dure:requests", "*", { data: JSON.stringify(request) });
  } catch {
    refuse("unavailable", "The request may not have arrived. Send it again with the same request_id.");
  }
}

await joinGroup("$");
const server = new WebSocketServer({
  host: "127.0.0.1",
  port: Number(process.env.PORT ?? 8080),
  maxPayload: 512 * 1024,
  // Any web page can open a socket to 127.0.0.1. Only the one named in ORIGIN is let in.
  verifyClient: ({ origin }) => !origin || origin === process.env.ORIGIN,
});
server.on("listening", () => console.log(`Listening on ws://127.0.0.1:${server.address().port}`));
server.on("connection", (socket) => {
  const sessionId = randomUUID();
  socket.lastSeq = 0;
  sockets.set(sessionId, socket);
  socket.on("message", (frame) => publish(socket, sessionId, frame));
  socket.on("close", () => sockets.delete(sessionId));
  socket.on("error", () => socket.terminate());
  socket.send(JSON.stringify({ type: "connected", session_id: sessionId, last_seq: 0, recovered: true }));
});
await relayEvents();
