// All that the core needs from its host: a browser, or WeChat.
import type { Cancel } from './store';

export type { Cancel };

export interface HttpRequest {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** From the server's root, with its query: `/api/rooms?limit=5`. */
  path: string;
  headers: Record<string, string>;
  body?: string;
}

export interface HttpResponse {
  status: number;
  body: string;
}

export interface SocketEvents {
  open: () => void;
  message: (text: string) => void;
  /** Also after a failure to connect. */
  close: (code: number) => void;
}

export interface Socket {
  /** Only after `open`. */
  send: (text: string) => void;
  close: () => void;
}

/** Any call may throw: `storedValue` copes. */
export interface DeviceStorage {
  get: (key: string) => string | null;
  set: (key: string, text: string) => void;
  /** Fires when another tab has changed something. A host with no tabs leaves it out. */
  onChange?: (listener: () => void) => void;
}

export interface Platform {
  /** Rejects if no reply comes, within a time limit of the host's own. */
  http: (request: HttpRequest) => Promise<HttpResponse>;
  /** Opens a WebSocket to a path on the server. Events come later, never during the call. */
  connect: (path: string, events: SocketEvents) => Socket;
  storage: DeviceStorage;
  after: (ms: number, action: () => void) => Cancel;
  /** Milliseconds since 1970. Keeps counting while the device sleeps. */
  now: () => number;
  /** From 0 up to 1. */
  random: () => number;
  /** 32 characters that nobody can guess. A host with no sign-in by password leaves it out. */
  newSecret?: () => string;
  /** The user's language tags, best first. */
  languages: readonly string[];
  isVisible: () => boolean;
  /** Fires when the app comes back into view or the network returns. */
  onWake: (listener: () => void) => Cancel;
  vibrate: (ms: number) => void;
  /** Whether the text reached the clipboard. */
  copyText: (text: string) => Promise<boolean>;
}
