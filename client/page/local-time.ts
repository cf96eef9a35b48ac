// The server does not know a viewer's zone, so it writes UTC and the browser writes over that.

let format: Intl.DateTimeFormat | undefined;

export function localTimeText(time: string): string {
  format ??= new Intl.DateTimeFormat(undefined, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
  return format.format(new Date(time));
}

export function localiseTimes(): void {
  for (const time of document.querySelectorAll<HTMLTimeElement>("time[data-utc]")) {
    time.firstChild!.nodeValue = localTimeText(time.dateTime);
    delete time.dataset.utc;
  }
}
