import { tabs } from "./tabs.js";

// Silence is counted in ticks, since by the clock a page that was only asleep would seem cut off.
const TICK_MS = 5000;
const PING_AT_TICK = 2;
const DEAD_AT_TICK = 4;

/** Says whether the robot was reached. */
export const requestStop = () => fetch("/stop", { method: "POST" }).then((response) => response.ok, () => false);

/**
 * A WebSocket that comes back by itself, unless its user is signed out.
 * Each event goes to the handler named by its type.
 */
export function connect(path, handlers) {
  let socket;
  let waitMs = 300;
  let isSignedOut = false;
  let silentTicks = 0;

  /** Why the server would refuse this page a socket, if it would. */
  async function check() {
    const { refusal } = await fetch(path).then((response) => response.json()).catch(() => ({}));
    if (refusal === "signed_out") {
      isSignedOut = true;
      socket.close();
      handlers.signedOut();
    }
    return refusal;
  }

  function open() {
    let hasOpened = false;
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}`);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      hasOpened = true;
      waitMs = 300;
      silentTicks = 0;
      handlers.online?.();
    };
    socket.onmessage = ({ data }) => {
      silentTicks = 0;
      if (data instanceof ArrayBuffer) return handlers.sound?.(data);
      const event = JSON.parse(data);
      handlers[event.type]?.(event);
    };
    socket.onclose = async () => {
      const refusal = hasOpened ? "" : await check();
      if (isSignedOut) return;
      handlers.offline(refusal || "offline");
      setTimeout(open, waitMs);
      waitMs = Math.min(2 * waitMs, 4000);
    };
  }

  /** After a tablet has slept or left the network, its socket can look open and carry nothing. */
  function tick() {
    if (socket.readyState !== WebSocket.OPEN) return;
    if (++silentTicks === PING_AT_TICK) send({ type: "ping" });
    if (silentTicks < DEAD_AT_TICK) return;
    // The browser would wait long for the server to agree to close.
    const reopen = socket.onclose;
    socket.onclose = null;
    socket.close();
    reopen();
  }

  /** Says whether the message could be sent. Nothing waits: a late command would be a surprise. */
  function send(message) {
    if (socket.readyState !== WebSocket.OPEN) return false;
    socket.send(message instanceof ArrayBuffer ? message : JSON.stringify(message));
    return true;
  }

  /** The socket is the quicker way and a request the surer. */
  function stop() {
    send({ type: "stop" });
    return requestStop();
  }

  open();
  setInterval(tick, TICK_MS);
  tabs.onmessage = check;
  return { send, stop };
}
