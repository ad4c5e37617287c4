/** A WebSocket that comes back by itself. Each event goes to the handler named by its type. */
export function connect(path, handlers) {
  let socket;
  let waitMs = 300;

  function open() {
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}`);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      waitMs = 300;
      handlers.online?.();
    };
    socket.onmessage = ({ data }) => {
      if (data instanceof ArrayBuffer) return handlers.sound?.(data);
      const event = JSON.parse(data);
      handlers[event.type]?.(event);
    };
    socket.onclose = () => {
      handlers.offline?.();
      setTimeout(open, waitMs);
      waitMs = Math.min(2 * waitMs, 4000);
    };
  }

  open();
  /** Says whether the message could be sent. Nothing waits: a late command would be a surprise. */
  return (message) => {
    if (socket.readyState !== WebSocket.OPEN) return false;
    socket.send(message instanceof ArrayBuffer ? message : JSON.stringify(message));
    return true;
  };
}
