// Ties the screens to what happens outside them: the player's notices, a quick match, and a change of player.
import type { App } from '../core/app';
import { noticeText } from '../core/hub/notices';
import type { RoomEntry } from '../core/room/entry';
import type { Cancel } from '../core/store';
import { buzz, playSound } from './host/feedback';
import { visible } from './host/platform';
import { navigate, navigation } from './navigation';
import { openSignInSheet } from './screens/lockout';
import { app, language, serverChanged } from './state';
import { redraw } from './ui/display';
import { closeSheets, showNotice } from './ui/stage';

let lastEntry: RoomEntry | null = null;

function alertPlayer(): void {
  if (!visible.get()) return;
  playSound('notice');
  buzz();
}

/** Gives the way to stop. */
function listenTo({ session, feed, notices, myGames, lobby, quickMatch, roomInView }: App): Cancel {
  const shown = [
    session.identity,
    session.banned,
    myGames.model,
    myGames.remembered,
    lobby.model,
    quickMatch.model,
  ];
  let wasAsked = false;
  const subscriptions = [
    ...shown.map((store) => store.subscribe(redraw)),
    notices.shown.subscribe((notice) => {
      showNotice(
        notice && {
          ...noticeText(notice, language()),
          tap: () => notices.follow((entry) => navigate({ to: 'room', entry })),
          dismiss: () => notices.dismiss(),
        },
      );
      if (notice) alertPlayer();
    }),
    quickMatch.matched.subscribe((room) => {
      alertPlayer();
      navigate({ to: 'room', entry: { room } });
    }),
    session.asking.subscribe((asking) => {
      if (!asking) return;
      // The sheet can be closed in many ways, so each need is a new request.
      session.asking.set(false);
      wasAsked = true;
      openSignInSheet();
    }),
    session.switched.subscribe(() => {
      const room = roomInView.get();
      redraw();
      if (!wasAsked) return;
      wasAsked = false;
      closeSheets();
      // A room that turned the signed-out player away is entered again, as they meant to enter it.
      if (room) navigate({ to: 'room', entry: lastEntry?.room === room ? lastEntry : { room, watch: true } });
    }),
  ];
  feed.start();
  void myGames.refresh();
  return () => {
    feed.stop();
    showNotice(null);
    for (const cancel of subscriptions) cancel();
  };
}

export function startAppEvents(): void {
  navigation.subscribe((place) => place.to === 'room' && (lastEntry = place.entry));
  let stop = listenTo(app);
  serverChanged.subscribe(() => {
    stop();
    stop = listenTo(app);
  });
}
