// Tells a browser that it is too old for the page. This is a classic script in ES5, so that any browser runs it.
(function () {
  // Among them, these came with Safari 16.4, Firefox 115 and Chrome 111.
  var isRecent =
    "toSorted" in Array.prototype &&
    "OffscreenCanvas" in window &&
    CSS.supports("color", "color-mix(in srgb, red, blue)");
  if (isRecent) return;

  /** @param {string} code */
  function tellIn(code) {
    var request = new XMLHttpRequest();
    request.onload = function () {
      if (request.status !== 200) return code !== "en" && tellIn("en");
      var notice = document.createElement("p");
      notice.className = "too-old";
      notice.setAttribute("role", "alert");
      notice.textContent = JSON.parse(request.responseText).messages["browser_too_old"].join("");
      document.body.insertBefore(notice, document.body.firstChild);
    };
    request.open("GET", "words/" + code + ".json");
    request.send();
  }
  tellIn(navigator.language.split("-")[0]);
})();
