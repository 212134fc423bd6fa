// What players can do with their own profile.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { signOut } from '../../core/players/account';
import { accountStrings } from '../../core/players/strings';
import type { Profile } from '../../core/protocol';
import { homeStrings } from '../../core/strings/home';
import { app } from '../app';
import { useTask, useTexts } from '../hooks';
import { navigate } from '../router';
import { NameSheet } from '../settings/name-sheet';
import { Button } from '../ui/button';
import { MenuItem } from '../ui/menu-item';
import { ErrorLine } from '../ui/notice';
import { toast } from '../ui/toast';
import { CreateSheet, DeleteSheet, ExportSheet, PasswordSheet, SignInSheet } from './account-sheets';

interface AccountProps {
  profile: Profile;
  onChange: () => void;
}

export function GuestOffer({ profile, onChange }: AccountProps): JSX.Element {
  const t = useTexts(accountStrings);
  const [sheet, open] = useState<'create' | 'signIn' | null>(null);
  const onClose = (): void => open(null);
  const signedIn = (): void => {
    navigate('/me', { replace: true });
    onChange();
  };
  return (
    <section class="stack">
      <p class="note centered">{t.guestNote}</p>
      <div class="row guest-offer">
        <Button kind="primary" onClick={() => open('create')}>
          {t.create}
        </Button>
        <Button onClick={() => open('signIn')}>{t.signIn}</Button>
      </div>
      {sheet === 'create' && <CreateSheet profile={profile} onClose={onClose} onDone={onChange} />}
      {sheet === 'signIn' && <SignInSheet profile={profile} onClose={onClose} onDone={signedIn} />}
    </section>
  );
}

export function Account({ profile, onChange }: AccountProps): JSX.Element {
  const t = useTexts(accountStrings);
  const task = useTask();
  const [sheet, open] = useState<'name' | 'password' | 'export' | 'delete' | null>(null);
  const onClose = (): void => open(null);
  const leave = (where: 'here' | 'everywhere') => (): void =>
    task.run(async () => {
      await signOut(app, where);
      toast(t.signedOut);
      navigate('/');
    });
  return (
    <>
      <div class="list">
        <MenuItem icon="edit" label={useTexts(homeStrings).rename} onClick={() => open('name')} />
        {profile.account && (
          <>
            <MenuItem icon="lock" label={t.changePassword} onClick={() => open('password')} />
            <MenuItem icon="exit" label={t.signOut} onClick={leave('here')} />
            <MenuItem icon="globe" label={t.signOutEverywhere} onClick={leave('everywhere')} />
          </>
        )}
        <MenuItem icon="download" label={t.exportData} onClick={() => open('export')} />
        <MenuItem danger icon="warning" label={t.deleteData} onClick={() => open('delete')} />
      </div>
      <ErrorLine text={task.error} />
      {sheet === 'name' && (
        <NameSheet onClose={() => (app.session.name() === profile.name ? onClose() : onChange())} />
      )}
      {sheet === 'password' && <PasswordSheet profile={profile} onClose={onClose} onDone={onClose} />}
      {sheet === 'export' && <ExportSheet onClose={onClose} />}
      {sheet === 'delete' && <DeleteSheet profile={profile} onClose={onClose} onDone={() => navigate('/')} />}
    </>
  );
}
