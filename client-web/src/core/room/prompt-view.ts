// The one message under the board: what is happening, and the buttons that it asks for.
import { PASS, otherColor } from '../../board/state';
import type { Action } from '../actions';
import { textsOf, type Language } from '../i18n';
import { otherSeat, type Result } from '../protocol';
import { moveText, threatName } from '../review/words';
import { colorName, formatTime, joinSentences, ratingChangeName } from '../strings/words';
import { threatsAgainst } from './board-view';
import { outcomeOf } from './events';
import { guidanceOf, type Guidance } from './guidance';
import type { Command, OfferKind } from './messages';
import type { LiveModel } from './model';
import { awayMs, hasFreeSeat, isMyTurn, seatOf } from './roles';
import { nameAt } from './seat-view';
import { roomStrings } from './strings';

/** `act`: the user must do something. */
export type Tone = 'calm' | 'act' | 'good' | 'bad';

export interface PromptView {
  title: string;
  detail: string;
  /** A line that changes each second, in place of `detail`. */
  countdown?: string;
  tone: Tone;
  choices: Action<Command>[];
}

type Draft = Guidance & Pick<PromptView, 'tone' | 'countdown'>;

function answers(what: OfferKind, language: Language): Action<Command>[] {
  const t = textsOf(roomStrings, language);
  return [
    { id: 'decline', label: t.decline, command: { type: 'answer', what, accept: false } },
    { id: 'accept', label: t.accept, kind: 'primary', command: { type: 'answer', what, accept: true } },
  ];
}

function sitChoices({ state, seat }: LiveModel, language: Language): Action<Command>[] {
  const label = textsOf(roomStrings, language).sit;
  return seat === null && hasFreeSeat(state)
    ? [{ id: 'sit', label, kind: 'primary', command: { type: 'sit' } }]
    : [];
}

function explain(model: LiveModel, { winner, reason }: Result, language: Language): string {
  const t = textsOf(roomStrings, language);
  const sentence = t[`by_${reason}`];
  if (typeof sentence !== 'function') return sentence ?? '';
  if (!winner) return '';
  const color = reason === 'five' ? winner : otherColor(winner);
  const seat = seatOf(model.state, color);
  if (seat === null) return sentence(colorName(color, language));
  return sentence(seat === model.seat ? t.you : nameAt(model, seat, language));
}

function ending(model: LiveModel, result: Result, language: Language): Draft {
  const t = textsOf(roomStrings, language);
  const { state, seat, record } = model;
  const outcome = outcomeOf(model);
  const winner = seatOf(state, result.winner);
  const winnerName =
    winner === null ? colorName(result.winner ?? 'black', language) : nameAt(model, winner, language);
  const draft: Draft = {
    title: { won: t.youWon, lost: t.youLost, drawn: t.drawn, watched: t.wins(winnerName) }[outcome],
    details: [explain(model, result, language)],
    tone: outcome === 'won' ? 'good' : 'calm',
    choices: sitChoices(model, language),
  };
  const mine = seat === null ? null : state.seats[seat];
  if (!mine) return draft;

  const rating = record && ratingChangeName(record.players[mine.color]);
  if (rating) draft.details.push(t.newRating(rating));
  if (state.offer && state.offer.by !== seat) {
    draft.details.push(t.asks_rematch(nameAt(model, state.offer.by, language)));
    return { ...draft, choices: answers(state.offer.what, language) };
  }
  const rematch: Action<Command> = {
    id: 'rematch',
    label: state.offer ? t.asked_rematch : t.rematch,
    kind: 'primary',
    disabled: state.offer !== null || hasFreeSeat(state),
    command: { type: 'offer', what: 'rematch' },
  };
  return { ...draft, choices: [rematch] };
}

function turnTitle(model: LiveModel, language: Language): string {
  const t = textsOf(roomStrings, language);
  const { game, seats } = model.state;
  const name = nameAt(model, game.turn, language);
  const isFirst = game.moves.length === 0;
  if (isMyTurn(model)) return isFirst ? t.youStart : t.yourTurn;
  if (isFirst) return t.starts(name);
  return seats[game.turn]?.bot ? t.thinking(name) : t.turnOf(name);
}

/** The most pressing thing to add to whose turn it is. */
function turnDetail(model: LiveModel, language: Language): string {
  const t = textsOf(roomStrings, language);
  const { state, seat, hint } = model;
  const { moves, turn } = state.game;
  const [threat] = threatsAgainst(model);
  const mine = seat === null ? null : state.seats[seat];
  const replaced = state.seats.find((sitter) => sitter?.stand_in);
  if (hint) return hint === 'asked' ? t.hintComing : t.hintIs(moveText(hint.at, hint.reason, language));
  if (threat) return t.threat(threatName(threat.kind, language));
  if (state.offer?.by === seat) return t[`asked_${state.offer.what}`];
  if (state.offer) return t[`asks_${state.offer.what}`](nameAt(model, state.offer.by, language));
  if (replaced) return t.standingIn(replaced.name);
  if (moves[moves.length - 1] === PASS) {
    return t.passed(otherSeat(turn) === seat ? t.you : nameAt(model, otherSeat(turn), language));
  }
  return mine ? t.youPlay(colorName(mine.color, language)) : t.watching;
}

/** Adds the countdown to a claim, then its button. It gives way to the player's own opening step or hint. */
function withAbsence(draft: Draft, model: LiveModel, language: Language, now: number): Draft {
  const { state, seat, hint } = model;
  if (seat === null || hint || (state.game.step && isMyTurn(model))) return draft;
  const other = otherSeat(seat);
  const away = awayMs(model, other, now);
  if (away === null || state.seats[other]?.stand_in || state.seats[other]?.bot) return draft;

  const t = textsOf(roomStrings, language);
  const name = nameAt(model, other, language);
  const left = state.settings.grace_ms - away;
  if (left > 0) return { ...draft, details: [], countdown: t.claimIn(name, formatTime(left)) };
  const claim: Action<Command> = { id: 'claim', label: t.claim, kind: 'primary', command: { type: 'claim' } };
  return { ...draft, details: [t.claimNow(name)], choices: [claim] };
}

function playing(model: LiveModel, language: Language, now: number): Draft {
  const t = textsOf(roomStrings, language);
  const { offer, game } = model.state;
  if (offer && model.seat !== null && offer.by !== model.seat) {
    const title = t[`asks_${offer.what}`](nameAt(model, offer.by, language));
    const details = offer.what === 'takeback' && game.rated ? [t.takebackUnrates] : [];
    return { title, details, tone: 'act', choices: answers(offer.what, language) };
  }
  const guidance: Guidance = game.step
    ? guidanceOf(model, game.step, nameAt(model, game.turn, language), language)
    : { title: turnTitle(model, language), details: [turnDetail(model, language)], choices: [] };
  const isWarned = !model.hint && threatsAgainst(model).length > 0;
  const tone = isWarned ? 'bad' : isMyTurn(model) ? 'act' : 'calm';
  return withAbsence({ ...guidance, tone }, model, language, now);
}

function draftOf(model: LiveModel, language: Language, now: number): Draft {
  const t = textsOf(roomStrings, language);
  const { status, result } = model.state.game;
  if (model.link !== 'open')
    return { title: t.reconnecting, details: [t.gameIsSafe], tone: 'bad', choices: [] };
  if (status === 'playing') return playing(model, language, now);
  if (status === 'ended' && result) return ending(model, result, language);
  return { title: t.waiting, details: [t.waitingDetail], tone: 'calm', choices: sitChoices(model, language) };
}

export function promptOf(model: LiveModel, language: Language, now: number): PromptView {
  const { details, choices, ...rest } = draftOf(model, language, now);
  return {
    ...rest,
    detail: joinSentences(details, language),
    choices: model.pending ? choices.map((choice) => ({ ...choice, disabled: true })) : choices,
  };
}
