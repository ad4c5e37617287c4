/** Signing in or out always ends on a new page, so every page tells the browser's other tabs that it has opened. */
export const tabs = new BroadcastChannel("tabs");
tabs.postMessage("opened");
