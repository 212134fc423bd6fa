// The player's record against the computer, and their finished games to replay.
import { totalOf } from '../../core/local/statistics';
import { localStrings } from '../../core/local/strings';
import { playerStrings } from '../../core/players/strings';
import { gameRowOf, tallyText } from '../../core/players/view';
import type { FinishedGame, Tally } from '../../core/protocol';
import { playersOf, summaryText } from '../../core/review/describe';
import { recordOfServerGame } from '../../core/review/record';
import { reviewStrings } from '../../core/review/strings';
import { homeStrings } from '../../core/strings/home';
import { levelNumberName } from '../../core/strings/words';
import { app, device, language, texts } from '../state';
import { wechatStrings } from '../strings';
import { card, item, list } from '../ui/controls';
import { stone } from '../ui/icon';
import { column, pad, panel, row, type View } from '../ui/layout';
import { Loaded, page, topBar } from '../ui/page';
import type { Screen } from '../ui/stage';
import { heading, label, note, text } from '../ui/text';
import { openReview } from './review';

const hasGames = ({ wins, losses, draws }: Tally): boolean => wins + losses + draws > 0;

function statistics(): View {
  const t = texts(localStrings);
  const levels = device.statistics.get();
  const total = totalOf(levels);
  const tile = (count: number, name: string): View =>
    panel(
      pad(column([text(String(count), { size: 22, bold: true, align: 'center' }), note(name, 'center')]), 8),
      'sunken',
      null,
      12,
    );
  return card([
    heading(t.statistics),
    hasGames(total)
      ? row([tile(total.wins, t.won), tile(total.losses, t.lost), tile(total.draws, t.drawn)])
      : note(t.noStatistics),
    ...levels.map(
      (tally, i) =>
        hasGames(tally) &&
        row([
          label(levelNumberName(i + 1, language()), { size: 14, bold: true }),
          note(tallyText(tally, language()), 'right'),
        ]),
    ),
  ]);
}

function onlineGames(games: readonly FinishedGame[], me: string): View {
  if (games.length === 0) return note(texts(playerStrings).noGames);
  return list(
    games.map((game) => {
      const { opponent, detail, verdict, change, outcome, color } = gameRowOf(game, me, language());
      const trail = label(`${verdict} ${change}`, {
        size: 14,
        bold: true,
        ink: outcome === 'won' ? 'good' : 'muted',
      });
      return item({
        title: [opponent],
        note: detail,
        lead: stone(color),
        trail,
        tap: () => openReview(recordOfServerGame(game)),
      });
    }),
  );
}

export function recordsScreen(): Screen {
  const shelved = device.shelf.list();
  const me = app.session.identity.get()?.id ?? '';
  const played = me && new Loaded(() => app.api.gamesOf(me));
  return {
    view(scroller) {
      const own = texts(wechatStrings);
      const rows = shelved.map(({ record }) =>
        item({
          title: playersOf(record, language()),
          note: summaryText(record, language()),
          lead: stone(record.outcome?.winner ?? null),
          tap: () => openReview(record),
        }),
      );
      return page(scroller, topBar({ title: texts(homeStrings).me }), [
        statistics(),
        heading(texts(reviewStrings).recent),
        rows.length > 0 ? list(rows) : note(own.noGames),
        played && heading(own.onlineGames),
        played &&
          played.view(({ games, damaged_games: damaged = 0 }) =>
            column(
              [
                (games.length > 0 || damaged === 0) && onlineGames(games, me),
                damaged > 0 && note(texts(playerStrings).damagedGames(damaged)),
              ],
              12,
            ),
          ),
      ]);
    },
  };
}
