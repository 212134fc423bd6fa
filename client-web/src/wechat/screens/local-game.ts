// An offline game, and the choices for a new one.
import { PASS } from '../../board/state';
import { cardOf, promptOf, resultSound, termsText } from '../../core/local/describe';
import { LocalGame } from '../../core/local/local-game';
import { STARTERS, type Mode, type Starter } from '../../core/local/saved';
import { localStrings } from '../../core/local/strings';
import { boardFields, levelFields } from '../../core/setup/form';
import { commonStrings } from '../../core/strings/common';
import { colorName } from '../../core/strings/words';
import type { Engine } from '../../core/engine';
import { playSound } from '../host/feedback';
import { app, device, language, openMode, texts } from '../state';
import { BoardPane } from '../ui/board-pane';
import { button, tool } from '../ui/controls';
import { redraw } from '../ui/display';
import { captioned, formFields, optionsOf, segmented } from '../ui/fields';
import type { Child } from '../ui/layout';
import { askFirst } from '../ui/page';
import { goHome, open, openSheet, type Screen } from '../ui/stage';
import { players, prompt, table } from '../ui/table';
import { note } from '../ui/text';
import { openReview } from './review';
import { openSettings } from './settings';
import { withEngine } from './tasks';

function toolsOf(game: LocalGame): Child[] {
  const t = texts(localStrings);
  const { mode, series, result, colors, turn, shelfId, canUndo, canHint, canPass } = game.view.get();
  const record = result && device.shelf.find(shelfId);
  const resigner = colorName(colors[mode === 'two' ? turn : 0], language());
  const resign = (): void => askFirst(t.resign, t.resignAsk(resigner), () => game.resign());
  return [
    tool(t.undo, 'undo', () => game.undo(), !canUndo),
    record && tool(t.review, 'chart', () => openReview(record)),
    !result && tool(t.hint, 'hint', () => game.askHint(), !canHint),
    !result && series.game.rule === 'renju' && tool(t.pass, 'pass', () => game.play(PASS), !canPass),
    !result && tool(t.resign, 'flag', resign, series.game.moves.length === 0),
    mode !== 'practice' && tool(t.newGame, 'plus', () => openOptionsSheet(mode)),
    tool(texts(commonStrings).settings, 'gear', openSettings),
  ];
}

function gameScreen(engine: Engine, mode: Mode): Screen {
  const game = new LocalGame(engine, device, mode);
  const board = new BoardPane({
    state: () => game.view.get().board,
    onPoint: (at) => game.play(at),
    celebrate: () => resultSound(game.view.get()) === 'win',
  });
  let { result } = game.view.get();
  game.view.subscribe((view) => {
    if (view.result && !result) playSound(resultSound(view));
    result = view.result;
    redraw();
  });
  openMode.set(mode);
  return {
    close() {
      game.stop();
      openMode.set('');
    },
    view(scroller) {
      const t = texts(localStrings);
      const view = game.view.get();
      return table(scroller, {
        title: t[mode],
        subtitle: termsText(view, language()),
        top: players([cardOf(view, 0, language()), cardOf(view, 1, language())], view.wins),
        board,
        body: [prompt(promptOf(view, language()))],
        choices: [
          view.result && button(t.again, () => game.next(), { kind: 'primary', icon: 'again' }),
          view.busy === 'failed' && button(texts(commonStrings).retry, () => game.retry()),
        ],
        tools: toolsOf(game),
      });
    },
  };
}

/** Resumes the mode's series, unless there is none or a `starter` asks for a new one. */
export function openLocalGame(mode: Mode, starter?: Starter): void {
  withEngine((engine) => {
    goHome();
    if (starter || !device.series[mode].get())
      device.begin(mode, { ...app.preferences.get(), starter: starter ?? 'alternate' });
    open(gameScreen(engine, mode));
  });
}

export function openOptionsSheet(mode: Mode): void {
  const series = device.series[mode].get();
  let starter = series?.starter ?? 'alternate';
  openSheet(() => {
    const t = texts(localStrings);
    const preferences = app.preferences.get();
    const nameOf = (value: Starter): string =>
      mode === 'two' && value !== 'alternate' ? t.player(value === 'me' ? 1 : 2) : t[value];
    return {
      title: t[mode],
      body: [
        ...formFields([
          ...(mode === 'two' ? [] : levelFields(preferences, language())),
          ...boardFields(preferences, language()),
        ]),
        captioned(t.starter, segmented(optionsOf(STARTERS, starter, nameOf, (value) => (starter = value)))),
        series && series.game.moves.length + series.wins[0] + series.wins[1] > 0 && note(t.replaces),
      ],
      footer: button(t.start, () => openLocalGame(mode, starter), { kind: 'primary' }),
    };
  });
}
