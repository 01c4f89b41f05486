// A real etcd, API server and controller manager on loopback, with an audit log. There is no kubelet, so no Pod runs.
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { hasProgram } from './cli.js';

export const hasControlPlane = ['etcd', 'kube-apiserver', 'kube-controller-manager', 'kubectl'].every(hasProgram);

const USERS = ['admin', 'alice', 'bob'];
const POLICY = {
  apiVersion: 'audit.k8s.io/v1',
  kind: 'Policy',
  rules: [{ level: 'None', verbs: ['get', 'list', 'watch'] }, { level: 'Metadata' }],
};

async function freePorts(count: number) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

export async function until(what: string, holds: () => unknown) {
  for (let tries = 0; !holds(); tries += 1) {
    if (tries === 400) throw new Error(`gave up waiting until ${what}`);
    await setTimeout(250);
  }
}

export async function startControlPlane() {
  // The controller manager destroys a hostPath volume only if it is under /tmp.
  const folder = mkdtempSync('/tmp/ownergraph-');
  const path = (name: string) => join(folder, name);
  const children: ChildProcess[] = [];
  const start = (program: string, flags: Record<string, string | number>) => {
    const log = openSync(path(`${program}.log`), 'w');
    const args = Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`);
    children.push(spawn(program, args, { stdio: ['ignore', log, log] }));
  };
  const stop = async () => {
    await Promise.all(children.map((child) => child.kill('SIGKILL') && once(child, 'exit')));
    rmSync(folder, { recursive: true, force: true });
  };

  const [port, clientPort, peerPort] = await freePorts(3);
  const [clientUrl, peerUrl] = [clientPort, peerPort].map((each) => `http://127.0.0.1:${each}`);
  const tokens = USERS.map((name) => ({ name, user: { token: randomUUID() } }));
  const certificate = path('apiserver.crt');
  const files = {
    'key.pem': generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ type: 'pkcs1', format: 'pem' }),
    'tokens.csv': tokens.map(({ name, user }) => `${user.token},${name},${name},system:masters\n`).join(''),
    'policy.json': JSON.stringify(POLICY),
    kubeconfig: JSON.stringify({
      apiVersion: 'v1',
      kind: 'Config',
      clusters: [
        { name: 'test', cluster: { server: `https://127.0.0.1:${port}`, 'certificate-authority': certificate } },
      ],
      users: tokens,
      contexts: [{ name: 'test', context: { cluster: 'test', user: 'admin' } }],
      'current-context': 'test',
    }),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(path(name), text);

  const env = { ...process.env, KUBECONFIG: path('kubeconfig'), KUBECACHEDIR: path('cache') };
  const exec = (program: string, args: string[], input?: string) =>
    spawnSync(program, args, { env, input, encoding: 'utf8', maxBuffer: 2 ** 28 });
  /** The words of the command are split at spaces. Throws if kubectl fails. */
  const kubectl = (command: string, input?: object[]) => {
    const list = input && JSON.stringify({ apiVersion: 'v1', kind: 'List', items: input });
    const { status, stdout, stderr } = exec('kubectl', command.split(' '), list);
    if (status !== 0) throw new Error(`kubectl ${command}: ${stderr}`);
    return stdout;
  };

  try {
    start('etcd', {
      'data-dir': path('etcd'),
      'listen-client-urls': clientUrl,
      'advertise-client-urls': clientUrl,
      'listen-peer-urls': peerUrl,
      'initial-advertise-peer-urls': peerUrl,
      'initial-cluster': `default=${peerUrl}`,
    });
    start('kube-apiserver', {
      'etcd-servers': clientUrl,
      'bind-address': '127.0.0.1',
      'advertise-address': '127.0.0.1',
      'secure-port': port,
      'endpoint-reconciler-type': 'none',
      'cert-dir': folder,
      'token-auth-file': path('tokens.csv'),
      'authorization-mode': 'RBAC',
      'service-account-key-file': path('key.pem'),
      'service-account-signing-key-file': path('key.pem'),
      'service-account-issuer': 'https://kubernetes.default.svc',
      'service-cluster-ip-range': '10.96.0.0/16',
      'audit-policy-file': path('policy.json'),
      'audit-log-path': path('audit.log'),
    });
    await until(
      'the API server is ready',
      () => existsSync(certificate) && exec('kubectl', ['get', '--raw', '/readyz']).status === 0,
    );
    start('kube-controller-manager', {
      kubeconfig: path('kubeconfig'),
      'secure-port': 0,
      'leader-elect': 'false',
      'use-service-account-credentials': 'true',
      'service-account-private-key-file': path('key.pem'),
      'root-ca-file': certificate,
      'kube-api-qps': 200,
      'kube-api-burst': 400,
    });
    await until('the controllers run', () => kubectl('get serviceaccount default --ignore-not-found'));
  } catch (error) {
    await stop();
    throw error;
  }
  return { path, exec, kubectl, stop };
}
