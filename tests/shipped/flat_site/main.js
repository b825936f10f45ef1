window.marks = ["flat", await (await fetch("deckhand.pyxapp")).text()];
navigator.serviceWorker?.register("service-worker.js");
document.body.dataset.phase = "ready";
