// The client's layers, checked by `npx depcruise client-web/src`. docs/client.md describes them.
const SOURCE = '^client-web/src/';

/** Each folder, and the others that it may import. */
const ARROWS = {
  board: [],
  engine: [],
  core: ['board', 'engine'],
  web: ['board', 'engine', 'core'],
  wechat: ['board', 'engine', 'core'],
};

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const anyOf = (folders) => `${SOURCE}(${folders.join('|')})/`;

export default {
  forbidden: [
    forbid('no-circles', {}, { circular: true }),
    forbid('no-missing-files', {}, { couldNotResolve: true }),
    forbid('no-unknown-layer', { path: `${SOURCE}[^/]+/`, pathNot: anyOf(Object.keys(ARROWS)) }, {}),
    ...Object.entries(ARROWS).map(([folder, allowed]) =>
      forbid(
        `${folder}-layer`,
        { path: anyOf([folder]) },
        { path: SOURCE, pathNot: anyOf([folder, ...allowed]) },
      ),
    ),
    // Bowser needs no browser.
    forbid(
      'packages-only-in-web',
      { path: SOURCE, pathNot: anyOf(['web']) },
      { pathNot: [SOURCE, 'node_modules/bowser/'] },
    ),
    forbid(
      'web-widgets-know-no-screen',
      { path: anyOf(['web/ui']) },
      { path: `${SOURCE}web/[^/]+/`, pathNot: anyOf(['web/ui', 'web/board']) },
    ),
    forbid(
      'wechat-widgets-know-no-screen',
      { path: anyOf(['wechat/ui', 'wechat/host']) },
      { path: anyOf(['wechat/screens']) },
    ),
  ],
  options: {
    // An import of types alone is an arrow too.
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
