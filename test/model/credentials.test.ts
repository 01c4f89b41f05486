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
  // Whatever its shape.
  '{"clientSecret":"«7c1e52ab-40d9-4f6e-b3a8-91d05e6f2c47»"}',
  'client:\n  secret: «7c1e52ab-40d9-4f6e-b3a8-91d05e6f2c47»\n',
  'db:\n  password: «r7${Kq2vN8x»\n',
  'db:\n  password: «${DB_PASSWORD:hunter2}»\n',
  'db:\n  password: «84721903» # the old one\n',
  'db:\n  password: «this is not a word»\n  port: 5432\n',
  'passphrase: «correct horse battery staple»\n',
  // YAML blocks and lists.
  'db:\n  password: >-\n    «hunter»\n  host: db\n',
  'token: |\n  «abcdef»\nlevel: debug\n',
  'password:\n  «hunter»\nlevel: debug\n',
  'api_keys:\n- «first»\n- "«second»"\nlevel: debug\n',
  'passwords:\n  reporter: «hunter»\n  staff:\n    ann: «swordfish»\nlevel: debug\n',
  'tokens:\n  - name: ci\n    value: «abcdef»\n',
  'auth:\n  method: basic\n  reader: «Wd4nB7qLs9Tz»\n',
  '#cloud-config\nchpasswd:\n  list: |\n    «root:hunter»\n  expire: false\n',
  '- name: DB_PASSWORD\n  value: |\n    «hunter»\n',
  '- value: «hunter»\n  name: DB_PASSWORD\n',
  // JSON, TOML and printed maps.
  '{"apiKeys":["«first»","«second»"],"level":"debug"}',
  '{\n  "passwords": {\n    "reporter": "«hunter»"\n  },\n  "level": "debug"\n}',
  'api_keys = ["«first»", "«second»"]\n',
  '{"kind":"Secret","data":{"name":"«YWJj»"},"type":"Opaque"}',
  '{"kty":"RSA","n":"0vx7agoe","e":"AQAB","d":"«X4cTteJY»","qi":"«GyM_p6Jr»"}',
  'kty: oct\nk: «GawgguFy»\n',
  '[{"op":"add","path":"/stringData/motd","value":"«hunter»"}]',
  '- op: replace\n  path: /data/url\n  value: «aHVudGVyMg==»\n',
  '- op: replace\n  path: /spec/values/db/password\n  value: «hunter»\n',
  'headers=map[Accept:[*/*] Authorization:[Bearer «abcdefgh»] X-Api-Key:[«hunter»] Via:[proxy]]',
  'http.Header{"Accept":[]string{"*/*"}, "X-Auth-Token":[]string{"«hunter»"}}',
  '{"headers":{"Cookie":["«sid=abc; theme=dark»"],"Host":["shop"]}}',
  "{'X-Api-Key': '«hunter»', 'Host': 'shop'}",
  // XML.
  '<property name="password" value="«hunter»"/>',
  '<add value="«hunter»" key="ApiKey" />',
  '<entry key="db.password">«hunter»</entry>',
  '<property>\n  <name>fs.s3a.secret.key</name>\n  <value>«Wd4nB7qLs9Tz»</value>\n</property>',
  '<Resource username="app" password="«hunter»"/>',
  '<db:password encrypted="false">\n  «hunter»\n</db:password>',
  '<password><![CDATA[«hunter»]]></password>',
  '<property name="password">\n  <value>«hunter»</value>\n</property>',
  // Other syntaxes.
  'password = """«\nhunter\n»"""\n',
  'password: «first half»\n  «second half»\nlevel: debug\n',
  "define('DB_PASSWORD', '«hunter»');",
  "$config['password'] = '«hunter»';",
  '{"name":"password","type":"string","value":"«hunter»"}',
  // SQL and command lines.
  "CREATE USER 'app'@'%' IDENTIFIED BY '«hunter»';",
  "alter user app identified with mysql_native_password by '«hunter»'",
  'CREATE USER app IDENTIFIED BY «hunter»;',
  "CREATE ROLE app WITH LOGIN ENCRYPTED PASSWORD '«hunter»';",
  '/opt/mssql-tools/bin/sqlcmd -S db -U sa -P "«two words»" -Q "SELECT 1"',
  'mongosh --host db \\\n  -p «hunter» --eval x',
  '["mongosh","-u","root","-p","«hunter»"]',
  'ldapsearch -x -D cn=admin -w «hunter»',
  'some-tool -u app -p «Wd4nB7qLs9Tz»',
  'echo "root:«hunter»" | chpasswd',
  'htpasswd -bc /etc/users ann «hunter»',
  'keytool -list -storepass «hunter»',
  'https://rancher.example.org/v3/import/«x7k2p9c4mvq8w5n6b2h4j7l9z»_c-m-abcde.yaml',
  // In a message, only the credential is hidden.
  'token: «Wd4nB7qLs9Tz» has expired\n',
  'auth: the server rejected «Wd4nB7qLs9Tz» for user app\n',
])('masks %j', (marked) => {
  expect(mask(marked.replace(/[«»]/g, ''))).toBe(marked.replace(/«[^»]*»/g, '█'));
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
  'imagePullSecrets:\n  - name: registry-login\nsecrets:\n  - db-login\n',
  'password:\n  secretKeyRef:\n    name: db\n    key: password\n',
  'auth:\n  enabled: true\n  existingSecret: db-login\n  username: app\n',
  'secret: builder-token-x7k2p\nmax_tokens: 4096\n',
  'dependencies:\n  external-secrets: v0.9.11+Build.7\n',
  'upgraded sealed-secrets: 2.15.0-RC1',
  '- name: DB_PASSWORD\n  valueFrom: {}\n- value: debug\n  name: LEVEL\n',
  '- name: LEVEL\n  value: debug\n- name: DB_PASSWORD\n',
  '- op: replace\n  path: /data/level\n  value: debug\n',
  '{"kty":"RSA","n":"0vx7agoe","e":"AQAB"}',
  'psql -U app -p 5432 && mkdir -p /data/Logs',
  'the Pod is identified by its name',
  // A quote that never closes must not make the search take exponential time.
  `password="${'\\'.repeat(200)}`,
  'password=(hidden) was masked before',
])('leaves %j', (text) => {
  expect(mask(text)).toBe(text);
});

const MESSAGES = [
  'no identity file was found in any of the usual places',
  'x509: certificate signed by unknown authority',
  'Post "https://login.example.org/oauth2/token": dial tcp 10.0.0.7:443: i/o timeout',
  'rpc error: code = Unauthenticated desc = invalid session',
  'open /var/run/secrets/tokens/vault: no such file or directory',
  'context deadline exceeded',
  '401 Unauthorized',
  'AccessDenied: User is not authorized to perform sts:AssumeRole',
  'must be at least 12 characters long',
];

it.each(['auth', 'token', 'credentials', 'password', 'secret', 'Authorization', 'api_key'])(
  'leaves an error message after %s whole',
  (name) => {
    const lines = MESSAGES.flatMap((message) => [`${name}: ${message}\n`, `Error: reading ${name}: ${message}\n`]);
    expect(lines.map(mask)).toEqual(lines);
  },
);

it.each(['token: expired\n', 'auth: using the default provider\n', '{"level":"error","auth":"failed to log in"}'])(
  'leaves the message %j',
  (text) => {
    expect(mask(text)).toBe(text);
  },
);
