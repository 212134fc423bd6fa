// Keeps a view-model for as long as a component lives.

import { useLayoutEffect, useMemo } from 'preact/hooks';

/** A change of `keys` stops the model and makes another. */
export function useModel<M extends { stop: () => void }>(make: () => M, keys: unknown[]): M {
  const model = useMemo(make, keys);
  useLayoutEffect(() => () => model.stop(), [model]);
  return model;
}
