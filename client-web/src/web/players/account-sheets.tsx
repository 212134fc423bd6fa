// The forms behind the account's buttons.
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { changePassword, createAccount, deletePlayer, exportData, signIn } from '../../core/players/account';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '../../core/players/account';
import { accountStrings } from '../../core/players/strings';
import { MAX_NAME_LENGTH, type Profile } from '../../core/protocol';
import { app } from '../app';
import { useLoaded, useTexts } from '../hooks';
import { Button } from '../ui/button';
import { CopyButton } from '../ui/copy-button';
import { TextField } from '../ui/fields';
import { Await } from '../ui/notice';
import { Sheet } from '../ui/sheet';
import { TaskForm } from '../ui/task-form';
import { toast } from '../ui/toast';

interface FormProps {
  profile: Profile;
  onClose: () => void;
  onDone: () => void;
}

function useName(initial: string): [string, JSX.Element] {
  const t = useTexts(accountStrings);
  const [value, set] = useState(initial);
  return [
    value,
    <TextField
      label={t.name}
      value={value}
      onInput={set}
      maxLength={MAX_NAME_LENGTH}
      autocomplete="username"
      required
    />,
  ];
}

function usePassword(kind: 'current' | 'new', label: string): [string, JSX.Element] {
  const t = useTexts(accountStrings);
  const [value, set] = useState('');
  const limits = kind === 'new' && {
    minLength: MIN_PASSWORD_LENGTH,
    maxLength: MAX_PASSWORD_LENGTH,
    placeholder: t.passwordRule(MIN_PASSWORD_LENGTH),
  };
  return [
    value,
    <TextField
      type="password"
      label={label}
      value={value}
      onInput={set}
      autocomplete={`${kind}-password`}
      required
      {...limits}
    />,
  ];
}

const finish = (text: string, onDone: () => void) => (): void => {
  toast(text);
  onDone();
};

export function CreateSheet({ profile, onClose, onDone }: FormProps): JSX.Element {
  const t = useTexts(accountStrings);
  const [name, nameField] = useName(profile.name);
  const [password, passwordField] = usePassword('new', t.password);
  return (
    <Sheet title={t.create} onClose={onClose}>
      <TaskForm
        submit={t.create}
        onSubmit={() => createAccount(app, name, password).then(finish(t.created, onDone))}
      >
        {nameField}
        {passwordField}
      </TaskForm>
    </Sheet>
  );
}

export function SignInSheet({ profile, onClose, onDone }: FormProps): JSX.Element {
  const t = useTexts(accountStrings);
  const [name, nameField] = useName('');
  const [password, passwordField] = usePassword('current', t.password);
  return (
    <Sheet title={t.signIn} onClose={onClose}>
      <TaskForm
        submit={t.signIn}
        onSubmit={() => signIn(app, name, password).then(finish(t.signedIn, onDone))}
      >
        {nameField}
        {passwordField}
        {profile.wins + profile.losses + profile.draws > 0 && <p class="note">{t.signInNote}</p>}
      </TaskForm>
    </Sheet>
  );
}

export function PasswordSheet({ onClose, onDone }: FormProps): JSX.Element {
  const t = useTexts(accountStrings);
  const [old, oldField] = usePassword('current', t.password);
  const [fresh, freshField] = usePassword('new', t.newPassword);
  return (
    <Sheet title={t.changePassword} onClose={onClose}>
      <TaskForm
        submit={t.changePassword}
        onSubmit={() => changePassword(app, old, fresh).then(finish(t.passwordChanged, onDone))}
      >
        {oldField}
        {freshField}
        <p class="note">{t.changePasswordNote}</p>
      </TaskForm>
    </Sheet>
  );
}

export function DeleteSheet({ profile, onClose, onDone }: FormProps): JSX.Element {
  const t = useTexts(accountStrings);
  const [password, passwordField] = usePassword('current', t.password);
  const remove = (): Promise<void> => deletePlayer(app, profile.account ? password : undefined);
  return (
    <Sheet title={t.deleteData} onClose={onClose}>
      <TaskForm danger submit={t.deleteForGood} onSubmit={() => remove().then(finish(t.deleted, onDone))}>
        <p>{t.deleteNote}</p>
        {profile.account && passwordField}
      </TaskForm>
    </Sheet>
  );
}

/** Copying is there for browsers, such as WeChat's, that cannot save a file made in the page. */
function ExportButtons({ json }: { json: string }): JSX.Element {
  const t = useTexts(accountStrings);
  const url = useMemo(() => URL.createObjectURL(new Blob([json], { type: 'application/json' })), [json]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return (
    <div class="row fill">
      <CopyButton text={json} />
      <Button kind="primary" icon="download" href={url} download="gomoku-data.json">
        {t.download}
      </Button>
    </div>
  );
}

export function ExportSheet({ onClose }: Pick<FormProps, 'onClose'>): JSX.Element {
  const t = useTexts(accountStrings);
  return (
    <Sheet title={t.exportData} onClose={onClose}>
      <p>{t.exportNote}</p>
      <Await loaded={useLoaded(() => exportData(app), [])}>{(json) => <ExportButtons json={json} />}</Await>
    </Sheet>
  );
}
