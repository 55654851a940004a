// The page's link to the sandbox. As a phone does, it drops a tap on a message whose last tap is unanswered.

/** Each way, which makes a round trip of 400 ms. */
const SLOW_MILLIS = 200;

/** The ids of the messages that have an unanswered press. @type {Set<string>} */
const pending = new Set();
/** @type {WebSocket} */
let socket;
let isSlow = false;
let [sending, hearing] = [Promise.resolve(), Promise.resolve()];

/** @param {boolean} slow */
export function setSlow(slow) {
  isSlow = slow;
}

/** Runs `deliver` once the connection's delay has passed, and after `earlier`. @param {Promise<void>} earlier @param {() => void} deliver */
function travel(earlier, deliver) {
  const delay = isSlow && new Promise((arrive) => setTimeout(arrive, SLOW_MILLIS));
  return Promise.all([earlier, delay]).then(deliver).catch(reportError);
}

/** @param {string} message @param {boolean} isPending */
function setPending(message, isPending) {
  if (isPending) pending.add(message);
  else pending.delete(message);
  document.getElementById(`m${message}`)?.classList.toggle("pending", isPending);
}

/** Returns whether the wish was sent. @param {Record<string, any>} wish */
export function transmit(wish) {
  const pressed = wish.press?.message;
  if (socket.readyState !== WebSocket.OPEN || pending.has(pressed)) return false;
  if (pressed) setPending(pressed, true);
  sending = travel(sending, () => socket.send(JSON.stringify(wish)));
  return true;
}

/** Connects, and connects again whenever the link drops. @param {{onOpen: () => void, onNews: (news: Record<string, any>) => void, onClose: () => void}} page */
export function connect(page) {
  socket = new WebSocket(`ws://${location.host}/live`);
  socket.onopen = page.onOpen;
  socket.onmessage = (event) => {
    hearing = travel(hearing, () => {
      const news = JSON.parse(event.data);
      if (news.answered) setPending(news.answered, false);
      page.onNews(news);
    });
  };
  socket.onclose = () => {
    pending.forEach((message) => setPending(message, false));
    page.onClose();
    setTimeout(connect, 1000, page);
  };
}
