### What the page says before the app runs, or when it cannot. Plain text only.

page-title = Kibitz: chess for two on one phone
page-description = Play chess with a friend on one phone, or against the CPU. When a move is refused, the board shows why. Free, offline, no account.

# Under the title, where a link to Kibitz is shared.
page-preview = Play a friend or the CPU, learn the rules on live boards, and see where each game turned.

# Shown when Kibitz is installed.
page-summary = Chess for two people on one phone, and a kind place to learn it.

page-stopped = Kibitz has stopped
page-stopped-note = Something went wrong, but your game is saved. Reload to carry on.
page-reload = Reload
page-too-old = This browser is too old for Kibitz
page-too-old-note = Please use Safari 16.4, Chrome 108, Firefox 121 or anything newer.
page-locked = WebAssembly is switched off
page-locked-note = Kibitz cannot run without it. In Safari, Lockdown Mode does this, and its website settings can leave Kibitz out.
page-no-script = Kibitz needs JavaScript to be switched on.
