// Holds a screen back until the engine has loaded.

import type { JSX } from 'preact';
import type { Engine } from '../../core/engine';
import { useLoaded } from '../hooks';
import { Await } from '../ui/notice';
import { Page } from '../ui/page';
import { loadedEngine, loadEngine } from './load-engine';

interface WithEngineProps {
  title: string;
  back: string;
  children: (engine: Engine) => JSX.Element;
}

export function WithEngine({ title, back, children }: WithEngineProps): JSX.Element {
  const loaded = useLoaded(loadEngine, []);
  const engine = loadedEngine();
  if (engine) return children(engine);
  return (
    <Page title={title} back={back}>
      <Await loaded={loaded}>{() => null}</Await>
    </Page>
  );
}
