// The lobby's card for finding an opponent. Leaving the lobby ends the search.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { offeredBotSettings, type Seek } from '../../core/lobby/quick-match';
import { lobbyStrings } from '../../core/lobby/strings';
import { accountStrings } from '../../core/players/strings';
import { entryPath } from '../../core/room/entry';
import { createRoom } from '../../core/setup/settings';
import { commonStrings } from '../../core/strings/common';
import { errorText } from '../../core/strings/errors';
import { formatTime, ruleName } from '../../core/strings/words';
import { app } from '../app';
import { useLanguage, useStore, useTask, useTexts, useTicks, type Task } from '../hooks';
import { navigate } from '../router';
import { RulePicker } from '../setup/rule-picker';
import { Button } from '../ui/button';
import { ErrorLine } from '../ui/notice';
import { useNeedsAccount } from './use-needs-account';

function Seeking({ seek, task }: { seek: Seek; task: Task }): JSX.Element {
  const t = useTexts(lobbyStrings);
  const language = useLanguage();
  useTicks(1000);
  const { rule, botLevel, since } = seek;
  const playBot = async (level: number): Promise<void> => {
    // A person who was found at the last moment comes first.
    if (await app.quickMatch.cancel())
      navigate(entryPath(await createRoom(app, offeredBotSettings(rule, level))));
  };
  return (
    <>
      <div class="row">
        <div class="spinner inline" />
        <div class="grow">
          <p role="status">{botLevel ? t.botOffer : t.seeking}</p>
          <p class="note">
            {ruleName(rule, language)} · {formatTime(app.platform.now() - since)}
          </p>
        </div>
      </div>
      {botLevel && (
        <Button
          kind="primary"
          icon="bot"
          disabled={task.busy}
          onClick={() => task.run(() => playBot(botLevel))}
        >
          {t.playBot(botLevel)}
        </Button>
      )}
      <Button onClick={() => void app.quickMatch.cancel()}>{useTexts(commonStrings).cancel}</Button>
    </>
  );
}

export function QuickMatch(): JSX.Element {
  const t = useTexts(lobbyStrings);
  const language = useLanguage();
  const { seek, error } = useStore(app.quickMatch.model);
  const task = useTask();
  const needsAccount = useNeedsAccount();
  const { create } = useTexts(accountStrings);
  const [rule, setRule] = useState(app.preferences.get().rule);
  useLayoutEffect(() => () => void app.quickMatch.cancel(), []);
  return (
    <section class="card stack">
      <div>
        <h2>{t.quickMatch}</h2>
        <p class="note">{needsAccount ? t.guestMatchNote : t.quickMatchNote}</p>
      </div>
      {seek ? (
        <Seeking seek={seek} task={task} />
      ) : (
        <>
          <RulePicker value={rule} onChange={setRule} />
          <ErrorLine text={error ? errorText(error, language) : task.error} />
          <Button kind="primary" icon="bolt" disabled={task.busy} onClick={() => app.quickMatch.seek(rule)}>
            {t.find}
          </Button>
          {needsAccount && <Button href="/me">{create}</Button>}
        </>
      )}
    </section>
  );
}
