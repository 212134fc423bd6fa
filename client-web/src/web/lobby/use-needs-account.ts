// Whether rated play is closed to this device's player, who is a guest.
import { ratedNeedsAccount } from '../../core/players/account';
import { app } from '../app';
import { useLoaded, useStore } from '../hooks';

/** False until the server has answered. */
export function useNeedsAccount(): boolean {
  const isAccount = useStore(app.session.identity)?.account;
  return useLoaded(() => ratedNeedsAccount(app), [isAccount]).value ?? false;
}
