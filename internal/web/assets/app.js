// Pages are written by the server. These modules keep them current, and send their forms.
import { startArmies } from "./armies.js";
import { startControls } from "./controls.js";
import { startDrafts } from "./drafts.js";
import { startDrawing } from "./draw.js";
import { startForms } from "./forms.js";
import { startHolding } from "./hold.js";
import { startLive } from "./live.js";
import { startMap } from "./map.js";
import { startOutbox } from "./outbox.js";
import { startPhotos } from "./photos.js";
import { startPinch } from "./pinch.js";
import { startQueue } from "./queue.js";
import { startReplay } from "./replay.js";
import { startTaps } from "./taps.js";
import { startThumbs } from "./thumbs.js";
import { startTimes } from "./times.js";
import { sayWhatWasKept } from "./toast.js";

if (!document.documentElement.classList.contains("outdated")) {
  startThumbs();
  startTimes();
  startControls();
  startPinch();
  startLive();
  startReplay();
  startMap();
  startForms();
  startDrafts();
  startArmies();
  startTaps();
  startQueue();
  startHolding();
  startPhotos();
  startDrawing();
  startOutbox();
  sayWhatWasKept();
  document.documentElement.classList.add("ready");
}
