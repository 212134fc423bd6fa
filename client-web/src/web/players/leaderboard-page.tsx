// The ratings under each rule, of everyone or of the player's friends.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Among } from '../../core/api';
import { shownName } from '../../core/names';
import { playerStrings } from '../../core/players/strings';
import { ratingNote, ratingText } from '../../core/players/view';
import type { Ranked } from '../../core/protocol';
import { app } from '../app';
import { useLanguage, useLoaded, useStore, useTexts } from '../hooks';
import { RulePicker } from '../setup/rule-picker';
import { Segmented } from '../ui/fields';
import { Name } from '../ui/name';
import { Await, Notice } from '../ui/notice';
import { Page } from '../ui/page';
import './players.css';

function Ranking({ players }: { players: Ranked[] }): JSX.Element {
  const t = useTexts(playerStrings);
  const language = useLanguage();
  const me = useStore(app.session.identity)?.id;
  if (players.length === 0) return <Notice icon="trophy" text={t.nobodyRanked} />;
  return (
    <>
      <ol class="list">
        {players.map((player) => (
          <li key={player.id}>
            <a class="item" href={`/p/${player.id}`} aria-current={player.id === me}>
              <span class={player.provisional ? 'rank' : `rank rank-${player.rank}`}>{player.rank}</span>
              <span class="grow">
                <b>
                  <Name {...shownName(player, language)} />
                </b>
                <span class="note">{ratingNote(player, language)}</span>
              </span>
              <span class="figure">{ratingText(player)}</span>
            </a>
          </li>
        ))}
      </ol>
      {players.some((player) => player.provisional) && <p class="note centered">{t.provisional}</p>}
    </>
  );
}

export default function LeaderboardPage(): JSX.Element {
  const t = useTexts(playerStrings);
  const [rule, setRule] = useState(app.preferences.get().rule);
  const [among, setAmong] = useState<Among>('everyone');
  const load = (): Promise<{ players: Ranked[] }> => app.api.leaderboard(rule, among);
  const board = useLoaded(() => (among === 'friends' ? app.session.asPlayer(load) : load()), [rule, among]);
  return (
    <Page title={t.leaderboard} back="/">
      <Segmented
        hideLabel
        label={t.show}
        value={among}
        options={(['everyone', 'friends'] as const).map((value) => ({ value, label: t[value] }))}
        onChange={setAmong}
        note={among === 'friends' ? t.friendsNote : undefined}
      />
      <RulePicker value={rule} onChange={setRule} />
      <Await loaded={board}>{({ players }) => <Ranking players={players} />}</Await>
    </Page>
  );
}
