import { expect, it } from 'vitest';
import { findCredentials, replaceSpans } from '../../src/model/credentials.js';

const mask = (text: string) => replaceSpans(text, findCredentials(text), '█');

// The credential is between « and ».
it.each([
  'refused «eyJhbGciOiJub25lIn0.eyJzdWIiOiJ4In0.c2lnbmF0dXJl», try again',
  'token «ghp_0000000000000000CANARY» has expired',
  'pushing with «glpat-CANARY00000000000000» failed',
  'The key «AKIACANARY0000000000» does not exist',
  'bad key: «-----BEGIN PRIVATE KEY-----\nMIIEvQIBADAN\nBgkqhkiG9w0=\n-----END PRIVATE KEY-----» in tls.key',
  'bad key: "«-----BEGIN OPENSSH PRIVATE KEY-----\\nb3BlbnNzaC1rZXk»"',
  'Authorization: Bearer «abcdefgh»',
  'Authorization: Basic «dXNlcjpwYXNz»',
  'sent Bearer «CANARY-old-1» to the server',
  '-H "X-Api-Key: «k-1234567»"',
  'Cookie: «session=abc123»',
  'dial postgres://app:«s3cr3t»@db:5432/shop: refused',
  'dial postgres://app:«p@ss»@db:5432/shop',
  'dial redis://:«hunter2»@cache:6379',
  'clone https://«0123456789abcdef»@git.example.org/a.git',
  'app:«hunter2»@tcp(db:3306)/shop',
  'jdbc:postgresql://db/shop?user=app&password=«hunter»&ssl=true',
  'Server=db;User Id=sa;Password=«hunter»;Encrypt=true',
  'AccountName=shop;AccountKey=«Zm9vYmFy==»;EndpointSuffix=core.windows.net',
  'host=db user=app password=«hunter» sslmode=disable',
  'GET https://bucket.example.org/a?X-Amz-Signature=«0a1b2c3d4e5f»&x=1',
  'POST https://hooks.slack.com/services/«T000/B000/XXXXXXXX»',
  'helm template --set db.password=«hunter»,db.user=app --include-crds',
  'run --password «hunter» --verbose',
  '["--token","«hunter»","-v"]',
  'curl -u admin:«hunter» https://example.org',
  'mysql -h db -p«hunter» shop',
  '{"user":"app","password":"«two words»"}',
  '{\\"password\\":\\"«hunter»\\",\\"user\\":\\"app\\"}',
  'map[password:«hunter» user:app]',
  'core.EnvVar{Name:"DB_PASSWORD", Value:"«hunter»", ValueFrom:nil}',
  '- name: DB_PASSWORD\n  value: «hunter»\n',
  '<user>app</user><password>«hunter»</password>',
  'db:\n  user: app\n  password: «two words»\n  port: 5432',
  'maxmemory 1gb\nrequirepass «hunter»\n',
  'machine example.org login app password «hunter»',
  'db:5432:shop:app:«hunter»',
  'invalid password: «hunter2»',
  'kind: Secret\nmetadata:\n  name: a\nstringData:\n  anything: «at all»\n',
  `client-key-data: «${btoa('-----BEGIN EC PRIVATE KEY-----\nMHcCAQEEIBx1\n-----END EC PRIVATE KEY-----')}»`,
  'data:,«%7B%22auths%22%3A%7B%22r%22%3A%7B%22auth%22%3A%22cm9ib3Q6aHVudGVyMg%3D%3D%22%7D%7D%7D»',
])('masks %j', (marked) => {
  expect(mask(marked.replace(/[«»]/g, ''))).toBe(marked.replace(/«[^]*»/, '█'));
});

it.each([
  'failed to get token: connection refused',
  'failed to fetch token: x509: certificate signed by unknown authority',
  'password authentication failed for user "app"',
  'secret "db-password" not found',
  'Secret shop/api-token: CrashLoopBackOff',
  'MountVolume.SetUp failed for volume "cookie-secret" : failed to sync secret cache',
  'missing required resources: secrets: etcd-client-0,localhost-recovery-client-token-0',
  'ClusterRoleBinding kubeadm:bootstrap-token:node-signer2',
  'Bearer authentication is required',
  'Basic Authentication failed',
  '--token-auth-file=/etc/kubernetes/tokens.csv --client-cert-auth=true',
  '--password-file /run/secrets/db --secret=registry-login',
  'docker run -u 1000:1000 -p 8080:80 example.org/api:1.0',
  'password: {{ .Params.PASSWORD }}\ntoken: ${schema.spec.token}\n',
  'args: --password=$(DB_PASSWORD)',
  'password: string | required=true\nreplicas: integer\n',
  'ssh://git@github.com/acme/fleet.git and https://example.org:8443/a@b',
  'example.org/api@sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855',
  'https://github.com/acme/base?ref=7d41ed7e768899bce5a52a9d3212563ebdb716fb',
  'arn:aws:secretsmanager:eu-west-1:111122223333:secret:shop-Ab12Cd',
  '-----BEGIN CERTIFICATE-----\nMIIDMjCCAhqgAwIBAgIIN0cGFzc3dvcmQ9aHVudGVyMjEyMzQ1Njc4\n-----END CERTIFICATE-----',
  'kind: ConfigMap\ndata:\n  level: debug\n',
  // A quote that never closes must not make the search take exponential time.
  `password="${'\\'.repeat(200)}`,
  'password=(hidden) was masked before',
])('leaves %j', (text) => {
  expect(mask(text)).toBe(text);
});
