import { useEffect } from "preact/hooks";

/** Sends the join form, which is filled in already. The link itself must not join, or its preview would. */
export default function ComeIn(): null {
  useEffect(() => document.querySelector<HTMLFormElement>("main form")!.requestSubmit(), []);
  return null;
}
