// Fails the type check if anything brings the DOM's types into scope, as Preact's JSX types would.

// @ts-expect-error A mini-game has no document.
export type NoDom = Document;
