import { tabs } from "./tabs.js";

/**
 * A WebSocket that comes back by itself, unless its user is signed out.
 * Each event goes to the handler named by its type.
 */
export function connect(path, handlers) {
  let socket;
  let waitMs = 300;
  let isSignedOut = false;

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
      handlers.online?.();
    };
    socket.onmessage = ({ data }) => {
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

  open();
  tabs.onmessage = check;
  /** Says whether the message could be sent. Nothing waits: a late command would be a surprise. */
  return (message) => {
    if (socket.readyState !== WebSocket.OPEN) return false;
    socket.send(message instanceof ArrayBuffer ? message : JSON.stringify(message));
    return true;
  };
}
