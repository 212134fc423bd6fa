// Hands the player their profile and games as a file.
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { exportData } from '../../core/players/account';
import { accountStrings, playerStrings } from '../../core/players/strings';
import { app } from '../app';
import { useLoaded, useTexts } from '../hooks';
import { Button } from '../ui/button';
import { CopyButton } from '../ui/copy-button';
import { Await, ErrorLine } from '../ui/notice';
import { Sheet } from '../ui/sheet';

/** Copying is there for browsers, such as WeChat's, that cannot save a file made in the page. */
function ExportButtons({ json }: { json: string }): JSX.Element {
  const t = useTexts(accountStrings);
  const url = useMemo(() => URL.createObjectURL(new Blob([json], { type: 'application/json' })), [json]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return (
    <div class="row fill">
      <CopyButton text={json} />
      <Button kind="primary" icon="download" href={url} download="gomoku-data.json">
        {t.download}
      </Button>
    </div>
  );
}

export function ExportSheet({ onClose }: { onClose: () => void }): JSX.Element {
  const t = useTexts(accountStrings);
  const { damagedGames } = useTexts(playerStrings);
  return (
    <Sheet title={t.exportData} onClose={onClose}>
      <p>{t.exportNote}</p>
      <Await loaded={useLoaded(() => exportData(app), [])}>
        {({ json, damaged }) => (
          <>
            <ErrorLine text={damaged > 0 ? damagedGames(damaged) : null} />
            <ExportButtons json={json} />
          </>
        )}
      </Await>
    </Sheet>
  );
}
