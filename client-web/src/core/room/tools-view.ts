// The room's heading, and the buttons that stay at hand.
import { colorOfMove, PASS } from '../../board/state';
import type { Action } from '../actions';
import { textsOf, type Language } from '../i18n';
import type { Preferences } from '../preferences';
import { summaryOf } from '../setup/describe';
import { spacedCode } from './entry';
import type { Command } from './messages';
import type { LiveModel } from './model';
import { canAct, hasFreeSeat, hasHelp, isHost } from './roles';
import { roomStrings } from './strings';

export function headingOf({ state }: LiveModel, language: Language): { title: string; subtitle: string } {
  const t = textsOf(roomStrings, language);
  const { settings, seats, game, room } = state;
  const unlisted = [t.privateRoom, t.againstComputer, t.twoComputers][
    seats.filter((seat) => seat?.bot).length
  ];
  return {
    title: settings.listed ? t.room(spacedCode(room)) : (unlisted ?? t.privateRoom),
    subtitle: summaryOf(
      { ...settings, rated: game.status === 'waiting' ? settings.rated : game.rated },
      language,
    ),
  };
}

/** A seated player's buttons during a game. They keep their places, and are disabled rather than hidden. */
export function toolsOf(model: LiveModel, language: Language): Action<Command>[] {
  const t = textsOf(roomStrings, language);
  const { state, seat } = model;
  const { game, offer } = state;
  if (seat === null || game.status !== 'playing') return [];
  const hasMoved = game.moves.some((_, index) => colorOfMove(game, index) === state.seats[seat]?.color);
  const canMove = canAct(model) && !game.step;

  const tools: (Action<Command> | false)[] = [
    {
      id: 'takeback',
      label: t.takeback,
      icon: 'undo',
      disabled: !hasMoved || Boolean(game.step) || offer !== null,
      command: { type: 'offer', what: 'takeback' },
    },
    hasHelp(model, 'hints') && {
      id: 'hint',
      label: t.hint,
      icon: 'hint',
      disabled: !canMove || model.hint !== null,
      command: { type: 'hint' },
    },
    state.settings.rule === 'renju' && {
      id: 'pass',
      label: t.pass,
      icon: 'pass',
      disabled: !canMove,
      confirm: t.confirmPass,
      command: { type: 'move', at: PASS },
    },
    {
      id: 'draw',
      label: t.draw,
      icon: 'draw',
      disabled: offer !== null,
      confirm: t.confirmDraw,
      command: { type: 'offer', what: 'draw' },
    },
    {
      id: 'resign',
      label: t.resign,
      icon: 'flag',
      kind: 'danger',
      confirm: t.confirmResign,
      command: { type: 'resign' },
    },
  ];
  return tools.flatMap((tool) => (tool ? [model.link === 'open' ? tool : { ...tool, disabled: true }] : []));
}

/** For the host, while a seat is free. */
export function addBotOf(
  model: LiveModel,
  { level, style }: Pick<Preferences, 'level' | 'style'>,
  language: Language,
): Action<Command> | null {
  if (!isHost(model) || !hasFreeSeat(model.state)) return null;
  const label = textsOf(roomStrings, language).addBot;
  return { id: 'add-bot', label, icon: 'bot', command: { type: 'add_bot', level, style } };
}

/** For a seated player, between games. */
export function leaveOf({ state, seat }: LiveModel, language: Language): Action<Command> | null {
  if (seat === null || state.game.status === 'playing') return null;
  return {
    id: 'leave',
    label: textsOf(roomStrings, language).leave,
    icon: 'exit',
    command: { type: 'leave' },
  };
}
