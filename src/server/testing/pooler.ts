import { execFileSync } from "node:child_process";
import {
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { freePort, launch, unprivilegedOwner } from "./postgresServer.ts";

export function findPgBouncer(): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  return folders.map((folder) => join(folder, "pgbouncer")).find(existsSync);
}

/**
 * Puts PgBouncer in front of a database as Supabase puts its pooler: in transaction mode, behind TLS from an
 * authority of its own. It also wipes the session after every transaction, so that leaning on one always fails.
 */
export async function startPooler(databaseUrl: string) {
  const folder = mkdtempSync(join(tmpdir(), "underfoot-pooler-"));
  const [url, port] = [new URL(databaseUrl), await freePort()];
  const certificate = "-x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out ca.pem";
  const subject = "-subj /CN=localhost -addext subjectAltName=DNS:localhost,IP:127.0.0.1";
  execFileSync("openssl", `req ${certificate} ${subject}`.split(" "), { cwd: folder, stdio: "ignore" });
  writeFileSync(join(folder, "users.txt"), `"${url.username}" "${url.password}"`);
  writeFileSync(
    join(folder, "pgbouncer.ini"),
    `[databases]
* = host=${url.hostname} port=${url.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users.txt
pool_mode = transaction
default_pool_size = 2
server_reset_query_always = 1
client_tls_sslmode = require
client_tls_key_file = key.pem
client_tls_cert_file = ca.pem
`,
  );
  const owner = unprivilegedOwner();
  if (owner)
    for (const name of [".", ...readdirSync(folder)]) chownSync(join(folder, name), owner.uid, owner.gid);

  const end = await launch(
    findPgBouncer() ?? "pgbouncer",
    ["pgbouncer.ini"],
    { ...owner, cwd: folder },
    "process up",
  );
  url.port = String(port);
  url.search = "sslmode=require";
  return {
    source: { url: url.href, ca: readFileSync(join(folder, "ca.pem"), "utf8") },
    async stop(): Promise<void> {
      await end("SIGKILL");
      rmSync(folder, { recursive: true });
    },
  };
}
