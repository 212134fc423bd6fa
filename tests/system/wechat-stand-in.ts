// WeChat's jscode2session service on loopback, behind a certificate made for the occasion.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { ownFolder } from '../support/fixtures';

export const APP_ID = 'wx-test-app';
export const SECRET = 'test-app-secret';
export const SESSION_KEY = 'test-session-key';

/** A self-signed certificate, which is also the only authority that vouches for it. */
export function makeCertificate(host = 'localhost') {
  const folder = ownFolder();
  const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1'.split(' ');
  const subject = ['-subj', `/CN=${host}`, '-addext', `subjectAltName=DNS:${host}`];
  execFileSync('openssl', [...request, ...subject, '-keyout', key, '-out', cert], { stdio: 'pipe' });
  return { key, cert };
}

/** The code picks the reply: `user NAME`, `error NUMBER`, `garbage`, or `silence` for none. */
export async function startStandIn({ key, cert }: ReturnType<typeof makeCertificate>) {
  const requests: URL[] = [];
  const server = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (request, response) => {
    const url = new URL(request.url!, 'https://localhost');
    requests.push(url);
    const [kind, value] = (url.searchParams.get('js_code') ?? '').split(' ');
    if (kind === 'silence') return;
    const reply =
      kind === 'user'
        ? { openid: `openid-${value}`, session_key: SESSION_KEY }
        : { errcode: Number(value), errmsg: 'refused' };
    response
      .setHeader('content-type', 'text/plain')
      .end(kind === 'garbage' ? '<html>' : JSON.stringify(reply));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url: `https://localhost:${(server.address() as AddressInfo).port}`, requests };
}
