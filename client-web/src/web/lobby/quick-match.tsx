import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { offeredBotSettings, type LobbyClient, type Seek } from '../../core/lobby/client';
import { lobbyStrings } from '../../core/lobby/strings';
import { entryPath } from '../../core/room/entry';
import { createRoom } from '../../core/setup/settings';
import { commonStrings } from '../../core/strings/common';
import { errorText } from '../../core/strings/errors';
import { formatTime, ruleName } from '../../core/strings/words';
import { app } from '../app';
import { buzz, playSound } from '../appearance/feedback';
import { useLanguage, useStore, useTask, useTexts, useTicks } from '../hooks';
import { navigate } from '../router';
import { RulePicker } from '../setup/rule-picker';
import { Button } from '../ui/button';
import { ErrorLine } from '../ui/notice';

function Seeking({ lobby, seek }: { lobby: LobbyClient; seek: Seek }): JSX.Element {
  const t = useTexts(lobbyStrings);
  const language = useLanguage();
  const task = useTask();
  useTicks(1000);
  const { rule, botLevel, since } = seek;
  const playBot = async (level: number): Promise<void> => {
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
      <ErrorLine text={task.error} />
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
      <Button onClick={() => lobby.cancel()}>{useTexts(commonStrings).cancel}</Button>
    </>
  );
}

export function QuickMatch({ lobby }: { lobby: LobbyClient }): JSX.Element {
  const t = useTexts(lobbyStrings);
  const language = useLanguage();
  const { seek, error } = useStore(lobby.model);
  const [rule, setRule] = useState(app.preferences.get().rule);
  useLayoutEffect(
    () =>
      lobby.matched.subscribe((room) => {
        playSound('notice');
        buzz();
        navigate(entryPath({ room }));
      }),
    [lobby],
  );
  return (
    <section class="card stack">
      <div>
        <h2>{t.quickMatch}</h2>
        <p class="note">{t.quickMatchNote}</p>
      </div>
      {seek ? (
        <Seeking lobby={lobby} seek={seek} />
      ) : (
        <>
          <RulePicker value={rule} onChange={setRule} />
          <ErrorLine text={error && errorText(error, language)} />
          <Button kind="primary" icon="bolt" onClick={() => lobby.seek(rule)}>
            {t.find}
          </Button>
        </>
      )}
    </section>
  );
}
