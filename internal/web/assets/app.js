// Pages are written by the server. These modules keep them current, and send their forms.
import { startControls } from "./controls.js";
import { startForms } from "./forms.js";
import { startLive } from "./live.js";
import { startQueue } from "./queue.js";
import { startReplay } from "./replay.js";
import { startTimes } from "./times.js";
import { sayWhatWasKept } from "./toast.js";

startTimes();
startControls();
startLive();
startReplay();
startForms();
startQueue();
sayWhatWasKept();
document.documentElement.classList.add("ready");
