import { expect, test } from "vitest";
import { parsePostgresUrl } from "./postgresUrl.ts";

test.each([
  ["postgres://ada:hunter2@db:6543/game", "db:6543/game"],
  ["postgresql://ada:hunter%2F2@[::1]/game", "[::1]/game"],
  ["postgres://db/game?user=ada&password=hunter2", "db/game"],
])("%s is at %s", (url, location) => {
  expect(parsePostgresUrl(url)).toEqual({ connectionString: url, location });
});

test.each([
  ["hunter2", /must look like/],
  ["mysql://ada:hunter2@db/game", /must look like/],
  ["postgres://ada:hunter2@db:port/game", /malformed/],
  ["postgres://ada:hunter2#@db/game", /malformed/],
  ["postgres://ada:12/hunter2@db/game", /malformed/],
])("%s is refused without being quoted", (url, message) => {
  expect(() => parsePostgresUrl(url)).toThrow(message);
  expect(() => parsePostgresUrl(url)).not.toThrow(/hunter2/);
});

test.each([
  ["sslmode=require", "sslmode=verify-full"],
  ["sslrootcert=/ca.crt&sslmode=verify-ca", "sslrootcert=/ca.crt&sslmode=verify-full"],
  ["sslmode=disable", "sslmode=disable"],
  ["sslmode=require&uselibpqcompat=true", "sslmode=require&uselibpqcompat=true"],
])("%s reaches the driver as %s", (given, passed) => {
  expect(parsePostgresUrl(`postgres://db/game?${given}`).connectionString).toBe(
    `postgres://db/game?${passed}`,
  );
});
