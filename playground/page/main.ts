import { makeAddress, parseAddress, titleOf } from './address.js';
import { Composer } from './composer/composer.js';
import { connect } from './connection.js';
import { byId } from './dom.js';
import { onLanguagePicked, showLanguage } from './language.js';
import { MessageList } from './messages/list.js';
import { showPlaces } from './places.js';
import { showSeats } from './seats.js';
import { keepTimesFresh } from './time.js';
import { UserMenu } from './user-menu.js';
import { showWelcome } from './welcome.js';

const offline = byId('offline', HTMLElement);
let shownAddress = '';

const act = connect({
  onOpen() {
    offline.hidden = true;
    void watch();
  },
  onClose() {
    offline.hidden = false;
  },
  async onView(view) {
    await messages.show(view);
    document.title = `${view.me.name} · ${titleOf(view.place)} · ${view.bot.name} playground`;
    shownAddress = makeAddress({ name: view.me.name, placeId: view.place.id });
    showSeats(view);
    showPlaces(view);
    userMenu.show(view);
    showLanguage(view);
    showWelcome(view, (command) => composer.begin(command));
    composer.show(view);
  },
});
const messages = new MessageList(act);
const composer = new Composer(act);
const userMenu = new UserMenu(
  (name, targetId) => void composer.run({ kind: 'useOn', name, targetId }),
);

async function watch(): Promise<void> {
  const { hash } = location;
  const { name, placeId, messageId } = parseAddress(hash);
  const { ok } = await act({ kind: 'watch', name, placeId });
  if (!ok || hash !== location.hash) return;
  // The player may have been turned away from the place, and a link to a message must work twice.
  if (placeId) history.replaceState(null, '', shownAddress);
  if (messageId) messages.jumpTo(messageId);
}

addEventListener('hashchange', watch);
onLanguagePicked((locale) => void act({ kind: 'setLocale', locale }));
keepTimesFresh();
