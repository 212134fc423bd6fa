// What the game says when its player cannot play online: they are signed out, or banned.
import { exportData, signOut } from '../../core/players/account';
import { accountStrings, playerStrings } from '../../core/players/strings';
import { commonStrings } from '../../core/strings/common';
import { signInAgain } from '../host/login';
import { ignore } from '../host/platform';
import { app, texts } from '../state';
import { wechatStrings } from '../strings';
import { button, card } from '../ui/controls';
import { row, type Child } from '../ui/layout';
import { closeSheets, openSheet, toast, whileBusy } from '../ui/stage';
import { text } from '../ui/text';
import { online } from './tasks';

function signedOutViews(name: string): Child[] {
  const t = texts(accountStrings);
  const own = texts(wechatStrings);
  const signIn = (): void => whileBusy(signInAgain(), ignore, () => toast(own.signInFailed));
  return [
    text(t.wasSignedOut(name), { size: 15 }),
    button(own.signIn, signIn, { kind: 'primary' }),
    button(t.playAsGuest, () => app.session.forget()),
  ];
}

/** A mini-game cannot hand over a file, so the export goes to the clipboard. */
function copyData(): void {
  online(async () => {
    const { json, damaged } = await exportData(app);
    if (!(await app.platform.copyText(json))) return texts(wechatStrings).copyFailed;
    const { copied } = texts(commonStrings);
    return damaged > 0 ? `${copied} · ${texts(playerStrings).damagedGames(damaged)}` : copied;
  }, toast);
}

function bannedViews(name: string): Child[] {
  const t = texts(accountStrings);
  const leave = (): void =>
    online(
      () => signOut(app, 'here'),
      () => toast(t.signedOut),
    );
  return [
    text(t.bannedNote(name), { size: 15 }),
    row([button(t.exportData, copyData), button(t.signOut, leave)]),
  ];
}

/** For the home screen. Nothing while the player is free to play. */
export function lockoutCard(): Child {
  const { identity, signedOut, banned } = app.session;
  const name = app.session.name();
  if (identity.get()) return banned.get() && card(bannedViews(name));
  return signedOut.get() && card(signedOutViews(name));
}

export function openSignInSheet(): void {
  const name = app.session.name();
  closeSheets();
  openSheet(() => ({ title: texts(commonStrings).signIn, body: signedOutViews(name) }));
}
