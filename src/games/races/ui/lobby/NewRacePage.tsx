import flag from "icon:game-icons/checkered-flag";
import start from "icon:lucide/flag";
import { type FormEvent, type ReactNode, useState } from "react";
import { Link, useNavigate } from "react-router";
import { AccountButton } from "#client/account/AccountButton.tsx";
import { api } from "#client/api/api.ts";
import { useAnswer } from "#client/api/queries.ts";
import { faultOf, useAction } from "#client/api/useAction.ts";
import { usePoll } from "#client/api/usePoll.ts";
import { Button } from "#client/design/Button.tsx";
import { classes } from "#client/design/classes.ts";
import { Panel } from "#client/design/Panel.tsx";
import { Screen } from "#client/design/Screen.tsx";
import { LoadingScreen, StateScreen } from "#client/design/StateScreen.tsx";
import { TextField } from "#client/design/TextField.tsx";
import { randomUuid } from "#client/randomIds.ts";
import { countOf } from "#kernel/words.ts";
import type { Race, RaceList, RaceSettings } from "#protocol/races.ts";
import { CREATE_RACE, LIST_RACES } from "#protocol/routes/races.ts";
import { requestTo } from "#protocol/routes/route.ts";
import { readCode, spellCode } from "../../rules/code.ts";
import { racePath } from "../paths.ts";
import { Fault } from "../room.tsx";
import styles from "./lobby.module.css";
import { SettingsFields } from "./SettingsFields.tsx";
import { useNickname } from "./useNickname.tsx";

const USUAL_SETTINGS: RaceSettings = { tiers: [1, 2, 3], penaltySeconds: 10, handicaps: false };
const PHASES: Record<Race["phase"], string> = { lobby: "Waiting", racing: "Under way", ended: "Ended" };
const ASK_EVERY_MS = 5000;

export function NewRacePage(): ReactNode {
  // Becoming a guest asks again, and the form must stay meanwhile.
  const { data: list, error, refetch } = useAnswer(requestTo(LIST_RACES), true);
  // A lobby or a rematch that opens meanwhile shows without a reload.
  usePoll(async () => void (list && (await refetch())), ASK_EVERY_MS, "");
  if (!list && !error) return <LoadingScreen />;
  if (!list) {
    return (
      <StateScreen figure={flag} title="Races need the server" text={faultOf(error)}>
        <Button tone="primary" onClick={() => refetch()}>
          Try again
        </Button>
        <Button to="/">Home</Button>
      </StateScreen>
    );
  }
  return (
    <Screen
      title="Live race"
      subtitle="The same boards, at the same moment"
      back={{ label: "Home", to: "/" }}
      tools={<AccountButton />}
      layout="page"
    >
      {list.open.length > 0 && <OpenRaces open={list.open} />}
      <div className={styles.columns}>
        <HostForm list={list} />
        <div className={classes(styles.stack, styles.joining)}>
          <CodeForm />
          {list.races.length > 0 && <OwnRaces races={list.races} />}
        </div>
      </div>
    </Screen>
  );
}

function OpenRaces({ open }: Pick<RaceList, "open">): ReactNode {
  return (
    <ul className={styles.open} aria-label="Open races">
      {open.map(({ code, host }) => (
        <li key={code} className={styles.start}>
          <p>
            <b>{host === null ? "Your race is on" : "A race is open"}</b>
            {host !== null && (
              <span>
                <bdi translate="no">{host}</bdi> invites the club.
              </span>
            )}
          </p>
          <Button tone="primary" icon={start} to={racePath(code)}>
            {host === null ? "Go back" : "Join"}
          </Button>
        </li>
      ))}
    </ul>
  );
}

function HostForm({ list }: { list: RaceList }): ReactNode {
  const mayList = list.entry === "account";
  const [settings, setSettings] = useState(USUAL_SETTINGS);
  const [requestId] = useState(randomUuid);
  const name = useNickname(list.entry);
  const action = useAction();
  const navigate = useNavigate();

  function create(event: FormEvent): void {
    event.preventDefault();
    const request = requestTo(CREATE_RACE, { body: { ...settings, nickname: name.nickname, requestId } });
    action.run(
      async () => navigate(racePath((await api.requestAs(await api.ensurePlayer(), request)).code)),
      settings.tiers.length === 0 ? "Add at least one board." : name.fault,
    );
  }
  return (
    <Panel title="Host a race">
      <form className={styles.stack} onSubmit={create}>
        <SettingsFields sizes={list.sizes} settings={settings} mayList={mayList} onChange={setSettings} />
        {name.field}
        <Fault fault={action.fault} />
        <Button
          type="submit"
          tone={list.open.length > 0 ? "plain" : "primary"}
          icon={start}
          busy={action.busy}
        >
          Open the lobby
        </Button>
      </form>
    </Panel>
  );
}

function CodeForm(): ReactNode {
  const [text, setText] = useState("");
  const [fault, setFault] = useState<string>();
  const navigate = useNavigate();

  function go(event: FormEvent): void {
    event.preventDefault();
    const code = readCode(text);
    if (code) void navigate(racePath(code));
    else setFault("A code has 8 letters and digits, like KX7M-2QPD.");
  }
  return (
    <Panel title="Join a race">
      <form className={styles.stack} onSubmit={go}>
        <TextField label="Code or link" autoCapitalize="characters" value={text} onChange={setText} />
        <Fault fault={fault} />
        <Button type="submit">Find the race</Button>
      </form>
    </Panel>
  );
}

function OwnRaces({ races }: Pick<RaceList, "races">): ReactNode {
  return (
    <Panel title="Your races">
      <ul className={styles.races}>
        {races.map(({ code, phase, boards, createdAt }) => (
          <li key={code}>
            <Link to={racePath(code)} translate="no">
              {spellCode(code)}
            </Link>
            <span data-phase={phase}>{PHASES[phase]}</span>
            <small>
              {countOf(boards, "board")} ·{" "}
              {new Date(createdAt).toLocaleString("en-GB", {
                weekday: "long",
                hour: "2-digit",
                minute: "2-digit",
              })}
            </small>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
