// The pages of a list that follow its first.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { commonStrings } from '../../core/strings/common';
import { useTask, useTexts } from '../hooks';
import { Button } from './button';
import { ErrorLine } from './notice';

interface ListPage<T> {
  items: T[];
  next: string | null;
}

/** The items fetched so far, and the button that fetches more. `load` gets null the first time. */
export function useMorePages<T>(
  load: (after: string | null) => Promise<ListPage<T>>,
): [T[], JSX.Element | null] {
  const t = useTexts(commonStrings);
  const task = useTask();
  const [list, setList] = useState<ListPage<T> | null>(null);
  const more = async (): Promise<void> => {
    const page = await load(list?.next ?? null);
    setList({ items: [...(list?.items ?? []), ...page.items], next: page.next });
  };
  const button = (
    <>
      <ErrorLine text={task.error} />
      <Button disabled={task.busy} onClick={() => task.run(more)}>
        {t.more}
      </Button>
    </>
  );
  return [list?.items ?? [], list?.next === null ? null : button];
}
