// What a page tells its service worker.

export type Notice =
  | { type: 'keep-engine' }
  /** To a waiting worker: the page's entry script, which says what build it is. */
  | { type: 'running'; script: string };
