const inOwnZone = new Intl.DateTimeFormat(undefined, {
  day: "numeric",
  month: "short",
  year: "numeric",
  hour: "numeric",
  minute: "2-digit",
  timeZoneName: "short",
});

function showTimes() {
  for (const time of document.querySelectorAll("time")) {
    const words = inOwnZone.format(new Date(time.dateTime));
    if (time.textContent !== words) time.textContent = words;
  }
}

/** Shows every time in the reader's zone, whenever the page gains or changes one. */
export function startTimes() {
  showTimes();
  new MutationObserver(showTimes).observe(document.body, { subtree: true, childList: true, characterData: true });
}
