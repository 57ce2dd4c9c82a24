import { Composer } from './composer/composer.js';
import { connect } from './connection.js';
import { byId } from './dom.js';
import { onLanguagePicked, showLanguage } from './language.js';
import { MessageList } from './messages/list.js';
import { showSeats } from './seats.js';
import { keepTimesFresh } from './time.js';
import { showWelcome } from './welcome.js';

const offline = byId('offline', HTMLElement);

const act = connect({
  onOpen() {
    offline.hidden = true;
    watch();
  },
  onClose() {
    offline.hidden = false;
  },
  async onView(view) {
    await messages.show(view);
    document.title = `${view.me.name} · ${view.bot.name} playground`;
    showSeats(view);
    showLanguage(view);
    showWelcome(view, (command) => composer.begin(command));
    composer.show(view);
  },
});
const messages = new MessageList(act);
const composer = new Composer(act);

// The player is part of the address, so each tab keeps its own through a reload.
function watch(): void {
  void act({ kind: 'watch', name: location.hash.slice(1) });
}

addEventListener('hashchange', watch);
onLanguagePicked((locale) => void act({ kind: 'setLocale', locale }));
keepTimesFresh();
