import { expect, onTestFinished, test } from "vitest";
import { describeOnOneDatabase } from "../testing/databases.ts";
import { startIssuer } from "../testing/providers.ts";
import { startTestServer } from "../testing/testServer.ts";

describeOnOneDatabase("behind a proxy", (open) => {
  test("its headers decide the allowance, the cookie and Google's way back only if it is trusted", async () => {
    const database = await open();
    const issuer = await startIssuer();
    onTestFinished(issuer.stop);

    async function seenBy(trustProxy, remoteAddress) {
      const { app } = await startTestServer(database, { trustProxy, google: issuer.settings });
      const post = (route, forwardedFor, body = {}) => {
        const site = { "x-forwarded-proto": "https", "x-forwarded-host": "play.example" };
        const headers = { ...site, "x-forwarded-for": forwardedFor };
        return app.inject({ method: "POST", url: `/api/v1/auth/${route}`, remoteAddress, headers, body });
      };
      const first = await post("guest", "192.0.2.1");
      const left = (answer) => answer.headers["x-ratelimit-remaining"];
      const isFresh = async (forwardedFor) => left(await post("guest", forwardedFor)) === left(first);
      const start = await post("google/start", "192.0.2.1", { purpose: "sign-in", returnTo: "/" });
      return {
        ownAllowance: await isFresh("192.0.2.2"),
        // A proxy adds the address that it saw to whatever the caller claimed.
        claimBelieved: await isFresh("192.0.2.3, 192.0.2.1"),
        secure: first.cookies[0].secure === true,
        site: new URL(new URL(start.json().url).searchParams.get("redirect_uri")).origin,
      };
    }

    const ignored = { ownAllowance: false, claimBelieved: false, secure: false, site: "http://localhost" };
    expect(await seenBy(undefined, "127.0.0.1")).toEqual(ignored);
    expect(await seenBy(["loopback"], "198.51.100.9")).toEqual(ignored);
    expect(await seenBy(["loopback"], "127.0.0.1")).toEqual({
      ownAllowance: true,
      claimBelieved: false,
      secure: true,
      site: "https://play.example",
    });
  });
});
