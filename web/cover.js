// The title that covers the game until it runs: a progress bar, a message and one button.
// Every message is set as text, because it may quote the address.

const [cover, bar, status, detail, again] = ["cover", "bar", "status", "detail", "again"]
  .map((id) => document.getElementById(id));

const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

export const isDown = () => !cover.hidden;

export function showStatus(text) {
  status.textContent = text;
}

export function showProgress(arrived, total) {
  bar.hidden = false;
  bar.value = arrived / total;
  bar.setAttribute("aria-valuetext", `${megabytes(arrived)} of ${megabytes(total)} MB`);
}

/** Resolves when the player presses the button. */
export function offerRetry(message, cause = "", label = "Try again") {
  if (document.fullscreenElement) document.exitFullscreen(); // Only the canvas shows there.
  cover.hidden = again.hidden = false;
  bar.hidden = true;
  [status.textContent, detail.textContent, again.textContent] = [message, cause, label];
  again.focus();
  return new Promise((resolve) => {
    again.onclick = () => {
      again.hidden = true;
      status.textContent = detail.textContent = "";
      resolve();
    };
  });
}

export function lift() {
  cover.hidden = true;
}
