// A room: on the way in, while it waits for an opponent, and at play.
import { recordOfServerGame } from '../../core/review/record';
import { boardOf } from '../../core/room/board-view';
import type { RoomClient } from '../../core/room/client';
import type { RoomEntry } from '../../core/room/entry';
import { eventSound, eventText, outcomeOf, type RoomEvent } from '../../core/room/events';
import { handicapOf } from '../../core/room/facts-view';
import type { Command } from '../../core/room/messages';
import { isLive, troubleOf, type LiveModel } from '../../core/room/model';
import { OpenRooms, type Visit } from '../../core/room/open-rooms';
import { promptOf } from '../../core/room/prompt-view';
import { hasFreeSeat, isRunning } from '../../core/room/roles';
import { seatsOf } from '../../core/room/seat-view';
import { offersNewMatch, waitingActionsOf } from '../../core/room/seating-view';
import { socialStrings } from '../../core/room/social-strings';
import { chatOf } from '../../core/room/social-view';
import { roomStrings } from '../../core/room/strings';
import { headingOf, toolsOf } from '../../core/room/tools-view';
import type { Cancel } from '../../core/store';
import { commonStrings } from '../../core/strings/common';
import { errorText } from '../../core/strings/errors';
import { playSound } from '../host/feedback';
import { ignore } from '../host/platform';
import { navigate } from '../navigation';
import { app, language, texts } from '../state';
import { BoardPane } from '../ui/board-pane';
import { button, card, notice, tool, waiting } from '../ui/controls';
import { redraw, redrawIn } from '../ui/display';
import { column, type Child, type View } from '../ui/layout';
import { actionView, page, topBar } from '../ui/page';
import { backTo, goHome, open, toast, toastChat, type Screen } from '../ui/stage';
import { hasRoomForChat, players, prompt, table } from '../ui/table';
import { note } from '../ui/text';
import type { Scroller } from '../ui/touch';
import { openReview } from './review';
import { bubble, invitation, openChat, openRoomMenu } from './room-sheets';
import { online } from './tasks';

const CLOCK_TICK_MS = 250;

const rooms = new OpenRooms();

function newMatchButton(model: LiveModel): Child {
  const seek = (): void => {
    goHome();
    navigate({ to: 'lobby' });
  };
  return (
    offersNewMatch(model) && button(texts(roomStrings).newMatch, seek, { kind: 'primary', icon: 'bolt' })
  );
}

class RoomScreen implements Screen {
  private readonly visit: Visit;
  private readonly subscriptions: Cancel[];
  private readonly client: RoomClient;
  private readonly board: BoardPane;
  private invitation: (() => View) | undefined;
  private lastTick = '';
  private readonly run = (command: Command): void => void this.client.run(command);

  constructor(entry: RoomEntry) {
    this.visit = rooms.enter(app, entry);
    const client = (this.client = this.visit.client);
    this.board = new BoardPane({
      // The board is shown only once the model is live, and it stays so.
      state: () => boardOf(client.model.get() as LiveModel),
      onPoint: (at) => client.tap(at),
      celebrate: () => outcomeOf(client.model.get()) !== 'lost',
    });
    this.subscriptions = [
      client.model.subscribe(redraw),
      client.events.subscribe((event) => this.announce(event)),
    ];
    app.roomInView.set(entry.room);
    wx.setKeepScreenOn({ keepScreenOn: true, fail: ignore });
  }

  close(): void {
    for (const cancel of this.subscriptions) cancel();
    this.visit.close();
    app.roomInView.set(null);
    wx.setKeepScreenOn({ keepScreenOn: false, fail: ignore });
  }

  view(scroller: Scroller): View {
    const model = this.client.model.get();
    if (isLive(model) && !model.failure) {
      return model.state.game.status === 'waiting'
        ? this.waitingRoom(scroller, model)
        : this.game(scroller, model);
    }
    const t = texts(commonStrings);
    const trouble = troubleOf(model);
    const isSignedOut = trouble === 'signed_out';
    const ways = column(
      [
        isSignedOut && button(t.signIn, () => app.session.askToSignIn(), { kind: 'primary' }),
        button(t.home, goHome, { kind: isSignedOut ? undefined : 'primary' }),
      ],
      8,
    );
    return page(scroller, topBar({ title: t.appName }), [
      !model.failure && waiting(),
      trouble && notice('warning', errorText(trouble, language()), ways),
    ]);
  }

  private announce(event: RoomEvent): void {
    const sound = eventSound(event);
    const model = this.client.model.get();

    const line =
      event.type === 'chat' && isLive(model) && chatOf(model, app.muted.get(), language()).lines.pop();
    if (line && line.seated && !hasRoomForChat()) toastChat(line, [...line.text].slice(0, 40).join(''));
    const words = eventText(event, language());
    if (words) toast(words);
    if (sound) playSound(sound);
    if (event.type === 'started') backTo(this);
  }

  private waitingRoom(scroller: Scroller, model: LiveModel): View {
    const status = promptOf(model, language(), Date.now());
    const { closed } = model.state;
    const actions = waitingActionsOf(model, app.preferences.get(), language());
    return page(scroller, topBar(headingOf(model, language())), [
      prompt(status),
      ...status.choices.map((action) => actionView(action, this.run)),
      hasFreeSeat(model.state) && card([(this.invitation ??= invitation(this.client.room))()]),
      !closed && players(seatsOf(model, language(), Date.now()).cards),
      ...actions.map((action) => actionView(action, this.run)),
      newMatchButton(model),
      closed
        ? button(texts(commonStrings).home, goHome)
        : button(texts(socialStrings).thisRoom, () => openRoomMenu(this.client), { icon: 'more' }),
    ]);
  }

  private tools(model: LiveModel, unread: number): Child[] {
    const { chat } = texts(socialStrings);
    const { status, id, moves } = model.state.game;
    const review = (): void =>
      online(
        () => app.api.game(id),
        (game) => openReview(recordOfServerGame(game)),
      );
    return [
      ...toolsOf(model, language()).map((action) => actionView(action, this.run, true)),
      status === 'ended' && moves.length > 0 && tool(texts(roomStrings).review, 'chart', review),
      tool(
        unread ? `${chat} ${unread}` : chat,
        'chat',
        () => openChat(this.client),
        false,
        unread ? 'accentText' : 'text',
      ),
      tool(texts(commonStrings).more, 'more', () => openRoomMenu(this.client)),
    ];
  }

  private game(scroller: Scroller, model: LiveModel): View {
    const { cards, score } = seatsOf(model, language(), Date.now());
    const { title, detail, countdown, tone, choices } = promptOf(model, language(), Date.now());
    const { lines, unread } = chatOf(model, app.muted.get(), language());
    const isPlaying = model.state.game.status === 'playing';
    const { clock } = cards[0];
    if (isRunning(model.state) && (clock || countdown)) redrawIn(CLOCK_TICK_MS);
    if (model.seat !== null && clock?.low && clock.text !== this.lastTick) playSound('tick');
    this.lastTick = clock?.text ?? '';
    const handicap = isPlaying && handicapOf(model, language());
    const said = hasRoomForChat() && lines[lines.length - 1];
    return table(scroller, {
      ...headingOf(model, language()),
      top: players(cards, score),
      board: this.board,
      body: [
        prompt({ title, detail: countdown ?? detail, tone }),
        handicap && note(handicap, 'center'),
        said && bubble(said, 1),
      ],
      choices: [...choices.map((action) => actionView(action, this.run)), newMatchButton(model)],
      tools: this.tools(model, unread),
    });
  }
}

export function enterRoom(entry: RoomEntry): void {
  online(ignore, () => {
    goHome();
    open(new RoomScreen(entry));
  });
}
