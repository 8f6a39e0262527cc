interface PostgresUrl {
  /** What the driver is given. It may hold a password. */
  connectionString: string;
  /** Host, port and database name: safe to show. */
  location: string;
}

// The driver treats these as verify-full, and says so in a long warning on every start.
const VERIFY_FULL_ALIASES = /(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/;

/** Checks a connection URL. Its errors never quote the text, which may hold a password. */
export function parsePostgresUrl(text: string): PostgresUrl {
  if (!/^postgres(ql)?:\/\//.test(text)) {
    throw new Error("DATABASE_URL must look like postgres://user:password@host:5432/database.");
  }
  const url = URL.canParse(text) ? new URL(text) : undefined;
  // An @ after the host means that a password ended early, and that part of it was read as the host.
  if (!url || `${url.pathname}${url.search}${url.hash}`.includes("@")) {
    throw new Error(
      "DATABASE_URL is malformed. Check its host and port, and percent-encode any / ? # or @ in its password.",
    );
  }

  const settings = url.searchParams;
  if (!settings.has("uselibpqcompat")) url.search = url.search.replace(VERIFY_FULL_ALIASES, "verify-full");
  const host = settings.get("host") ?? (url.host || "localhost");
  return { connectionString: url.href, location: `${host}${url.pathname}` };
}

/** Any of these in a URL makes the driver discard the certificate authority that it was given. */
export function withoutTlsSettings(connectionString: string): string {
  const url = new URL(connectionString);
  for (const name of ["ssl", "sslmode", "sslrootcert"]) url.searchParams.delete(name);
  return url.href;
}
