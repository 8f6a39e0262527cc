import { DrizzleQueryError, eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { describeOnEachDatabase } from "../testing/databases.ts";
import { isDatabaseUnavailable, redactError } from "./errors.ts";
import { players } from "./schema/accounts.ts";
import { secrets } from "./schema/basics.ts";

// Its second line passes for a stack frame.
const SECRET = 'hunter2"\n    at hunter2 (x.ts:1:1)';

const withCode = (code: string) => Object.assign(new Error("failed"), { code });
const fromQuery = (cause: Error) => new DrizzleQueryError("select 1", [], cause);

test.each([
  ["a refused connection", fromQuery(withCode("ECONNREFUSED")), true],
  ["a server shutting down", fromQuery(withCode("57P01")), true],
  ["too many connections", fromQuery(withCode("53300")), true],
  ["a query that timed out", fromQuery(new Error("Query read timeout")), true],
  ["a duplicate key", fromQuery(withCode("23505")), false],
  ["a network error from something else", withCode("ECONNREFUSED"), false],
  ["a bug", new TypeError("x is not a function"), false],
  ["a thrown string", "Connection terminated", false],
])("whether %s means that the database is unavailable", (_name, error, expected) => {
  expect(isDatabaseUnavailable(error)).toBe(expected);
});

test.each([
  ["postgres://ada:hunter2@db/game is down", "postgres://ada:***@db/game is down"],
  ["postgres://ada:hun@ter/2@db/game", "postgres://ada:***@db/game"],
  ["postgres://db/game?password=hunter2&user=ada", "postgres://db/game?password=***&user=ada"],
])("the password in %s is hidden", (text, hidden) => {
  expect(redactError(new Error(text)).message).toBe(hidden);
  expect(redactError(text).message).toBe(hidden);
  expect(redactError(new Error(text)).stack).not.toContain("postgres://");
});

test("an error that is its own cause can be logged", () => {
  const error = new Error("again");
  error.cause = error;
  expect(JSON.stringify(redactError(error))).toContain("again");
});

describeOnEachDatabase("a real failure", (open) => {
  test("is logged with its query and constraint, but no row", async () => {
    const { db } = await open();
    const insert = () => db.insert(secrets).values({ name: SECRET, value: SECRET });
    await insert();
    const error = await insert().catch((thrown) => thrown);
    expect(error.cause.detail).toContain("hunter2");

    expect(JSON.stringify(redactError(error))).not.toContain("hunter2");
    expect(redactError(error)).toMatchObject({
      message: expect.stringContaining('insert into "underfoot"."secrets"'),
      stack: expect.stringMatching(/^\s+at /),
      cause: { code: "23505", constraint: "secrets_pkey" },
    });
    expect(isDatabaseUnavailable(error)).toBe(false);
  });

  test("is logged without the value that was refused", async () => {
    const { db } = await open();
    const query = db.select().from(players).where(eq(players.id, SECRET));
    const error = await query.catch((thrown) => thrown);
    expect(error.cause.message).toContain("hunter2");
    expect(JSON.stringify(redactError(error))).not.toContain("hunter2");
    expect(redactError(error).cause?.code).toBe("22P02");
  });

  test("after closing means that the database is unavailable", async () => {
    const { db, close } = await open();
    await close();
    await expect(db.select().from(players)).rejects.toSatisfy(isDatabaseUnavailable);
    await expect(db.transaction(async () => {})).rejects.toSatisfy(isDatabaseUnavailable);
  });
});
