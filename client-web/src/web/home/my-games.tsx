// The player's unfinished games, online and on this device.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  damageNote,
  GAMES_SHOWN,
  gamesInProgress,
  hasFailed,
  type GameInProgress,
} from '../../core/players/my-games-view';
import { myGamesStrings } from '../../core/players/strings';
import { entryPath } from '../../core/room/entry';
import { commonStrings } from '../../core/strings/common';
import { app } from '../app';
import { useLanguage, useStore, useTexts } from '../hooks';
import { device } from '../local/device';
import { Button, IconButton } from '../ui/button';
import { NameLine } from '../ui/name';
import { Sheet } from '../ui/sheet';
import { TaskForm } from '../ui/task-form';

function Row({ game, onClose }: { game: GameInProgress; onClose: (room: string) => void }): JSX.Element {
  const t = useTexts(myGamesStrings);
  const { title, detail, status, urgent, closable, place } = game;
  return (
    <li>
      <a class="item" href={place.to === 'room' ? entryPath(place.entry) : `/local/${place.mode}`}>
        <span class="grow">
          <b class="clip">
            <NameLine of={title} />
          </b>
          <span class="note clip">{detail}</span>
        </span>
        <span class={urgent ? 'pill primary' : 'pill'}>{status}</span>
      </a>
      {closable && <IconButton icon="close" label={t.closeRoom} onClick={() => onClose(closable)} />}
    </li>
  );
}

function CloseSheet({ room, onClose }: { room: string; onClose: () => void }): JSX.Element {
  const t = useTexts(myGamesStrings);
  return (
    <Sheet title={t.closeRoom} onClose={onClose}>
      <TaskForm danger submit={t.closeRoom} onSubmit={() => app.myGames.close(room).then(onClose)}>
        <p>{t.closeAsk}</p>
      </TaskForm>
    </Sheet>
  );
}

export function MyGames(): JSX.Element {
  const t = useTexts(myGamesStrings);
  const { retry } = useTexts(commonStrings);
  const model = useStore(app.myGames.model);
  const games = gamesInProgress(model, useStore(app.myGames.remembered), device, useLanguage());
  const damage = damageNote(model, useLanguage());
  const [showsAll, setShowsAll] = useState(false);
  const [closing, setClosing] = useState<string | null>(null);
  const refresh = (): void => void app.myGames.refresh();
  return (
    <>
      {games.length > 0 && (
        <section class="home-rooms my-games">
          <div class="row">
            <h2 class="grow">{t.heading}</h2>
            {games.length > GAMES_SHOWN && (
              <Button kind="quiet" onClick={() => setShowsAll(!showsAll)}>
                {showsAll ? t.showFewer : t.showAll(games.length)}
              </Button>
            )}
          </div>
          <ul class="list">
            {games.slice(0, showsAll ? undefined : GAMES_SHOWN).map((game) => (
              <Row key={game.key} game={game} onClose={setClosing} />
            ))}
          </ul>
        </section>
      )}
      {damage && <p class="note home-rooms">{damage}</p>}
      {hasFailed(model) && (
        <div class="row home-rooms">
          <p class="note grow">{t.failed}</p>
          <Button onClick={refresh}>{retry}</Button>
        </div>
      )}
      {closing && <CloseSheet room={closing} onClose={() => setClosing(null)} />}
    </>
  );
}
