// A browser that is too old for the other scripts can still read this one, which has the page say so.
if (!(window.AbortSignal && "timeout" in AbortSignal && "HTMLDialogElement" in window && CSS.supports("selector(:has(a))"))) {
  document.documentElement.className += " outdated";
}
