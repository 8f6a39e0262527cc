import { type ReactNode, useMemo } from "react";
import { CopyLinkButton } from "#client/design/CopyLinkButton.tsx";
import { lazyModule, useOptionalModule } from "#client/lazy.ts";
import { spellCode } from "../../rules/code.ts";
import { racePath } from "../paths.ts";
import styles from "./Invitation.module.css";

const encoder = lazyModule(() => import("uqr").then(({ encode }) => ({ encode })));

/** The margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** The ways to bring someone into a race. If the QR code's encoder never comes, the link and the code still do. */
export function Invitation({ code }: { code: string }): ReactNode {
  const link = location.origin + racePath(code);
  const encode = useOptionalModule(encoder)?.encode;
  const picture = useMemo(() => {
    if (!encode) return undefined;
    const { data, size } = encode(link, { ecc: "M", border: QUIET_ZONE });
    const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
    return (
      <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the race's link">
        <path d={modules.join("")} />
      </svg>
    );
  }, [encode, link]);

  return (
    <div className={styles.invitation}>
      <div className={styles.picture}>{picture}</div>
      <b translate="no">{spellCode(code)}</b>
      <p className={styles.link} translate="no">
        {link}
      </p>
      <CopyLinkButton secondary link={link} />
      {LOOPBACK.test(location.hostname) && (
        <small className={styles.note}>
          This link works only on this computer. To invite others, open the game at its network address.
        </small>
      )}
    </div>
  );
}
