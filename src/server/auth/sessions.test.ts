import { expect, test } from "vitest";
import { DAY_MS } from "../../kernel/days.ts";
import { verdict } from "../testing/answers.ts";
import { describeOnOneDatabase } from "../testing/databases.ts";
import { startTestServer } from "../testing/testServer.ts";

describeOnOneDatabase("an account's session", (open) => {
  async function setUp() {
    const database = await open();
    const server = await startTestServer(database);
    return { database, server, ada: await server.account("ada") };
  }

  test.each([1, 3])(
    "ends, with its tokens, when a refresh token from %i rotations ago is reused",
    async (age) => {
      const { server, ada } = await setUp();
      const laptop = server.visitor();
      await laptop.login("ada");
      const spent = { ...ada.cookies };
      for (let rotation = 0; rotation < age; rotation++) {
        const before = { ...ada.cookies };
        expect(await verdict(ada.renewToken())).toBe(200);
        expect(ada.cookies).not.toEqual(before);
        server.clock.ms += 61_000;
      }
      expect(await verdict(server.auth("refresh", spent))).toBe("session_reused");
      expect(await verdict(ada.get("/account"))).toBe("unauthorized");
      expect(await verdict(ada.renewToken())).toBe(204);
      expect(await verdict(laptop.get("/account"))).toBe(200);
    },
  );

  test("gives twenty tabs that refresh at once, on two instances, the same successor", async () => {
    const { database, server, ada } = await setUp();
    const instances = [server, await startTestServer(database)];
    const answers = await Promise.all(
      Array.from({ length: 20 }, (_, tab) => instances[tab % 2].auth("refresh", ada.cookies)),
    );
    const successors = [...new Set(answers.map(({ cookies }) => cookies[0]?.value))];
    expect(successors).toEqual([expect.any(String)]);
    expect(successors[0]).not.toBe(ada.cookies.underfoot_session);

    // A tab that already has the successor must not leave a slower one two tokens behind.
    server.clock.ms += 59_000;
    await server.auth("refresh", { underfoot_session: successors[0] });
    expect(await verdict(ada.renewToken())).toBe(200);
    server.clock.ms += DAY_MS;
    expect(await verdict(ada.renewToken())).toBe(200);
  });

  test("lasts while it is used, and ends after 90 idle days", async () => {
    const { server, ada } = await setUp();
    for (const [days, status] of [
      [89, 200],
      [89, 200],
      [91, 204],
    ]) {
      server.clock.ms += days * DAY_MS;
      expect(await verdict(ada.renewToken())).toBe(status);
    }
  });

  test("can be ended here, or everywhere", async () => {
    const { server, ada } = await setUp();
    const [phone, laptop, bob] = [server.visitor(), server.visitor(), await server.account("bob")];
    await phone.login("ada");
    await laptop.login("ada");
    const standing = () =>
      Promise.all([ada, phone, laptop, bob].map((each) => verdict(each.get("/account"))));

    const kept = { ...ada.cookies };
    await ada.post("/auth/logout");
    expect([ada.cookies, await verdict(server.auth("refresh", kept))]).toEqual([{}, 204]);
    expect(await standing()).toEqual(["unauthorized", 200, 200, 200]);
    await phone.delete("/account/sessions");
    expect(await standing()).toEqual(["unauthorized", "unauthorized", "unauthorized", 200]);
    expect(await verdict(laptop.renewToken())).toBe(204);
  });

  test("has a Secure cookie on an HTTPS site, even behind a proxy", async () => {
    const { server, ada } = await setUp();
    ada.headers.origin = "https://game.example";
    expect((await ada.renewToken()).cookies[0]).toMatchObject({ secure: true, httpOnly: true });
    expect((await server.auth("guest")).cookies[0].secure).toBeUndefined();
  });
});
