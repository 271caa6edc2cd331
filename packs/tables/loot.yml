name: Loot
icon: open-treasure-chest
description: <p>What is in the pack, the tomb or the dead man's sash.</p>
results:
  - A @Link[gear:waterskin], full, with a name stitched on it in a child's hand.
  - Ceramic coins worth 1 barter, all stamped with a queen whom nobody remembers.
  - A @Link[gear:block-of-salt] with a key sealed inside.
  - A @Link[gear:map-of-wells]. Two have been crossed out, in different inks.
  - A @Link[gear:metal-dagger], wrapped like an infant.
  - A @Link[gear:jar-of-living-seed], labeled as lamp oil.
  - A @Link[gear:templars-seal] that has not yet been reported missing.
  - A @Link[gear:bolt-of-silk] with one neat, bloody hole through every layer.
  - A @Link[gear:pouch-of-spice], and a list of who was promised it.
  - An @Link[gear:amber-scarab] that is warm on the side facing north.
  - A dose of @Link[gear:scorpion-venom] and one of @Link[gear:antivenom], in matching pots.
  - An @Link[gear:iron-ingot], painted to look like a brick.
  - A @Link[gear:dew-trap] of unusually fine make.
  - An @Link[gear:obsidian-sword], with eleven notches and room for one more.
  - A @Link[gear:carapace-cuirass] in the colors of a house with many enemies.
  - A @Link[gear:psi-crystal] with someone's last thought still going around in it.
  - A @Link[gear:bone-flute]. The jackals answer it.
  - A deed of freedom, sealed and paid for, with the name left blank.
  - A fishhook. It takes a scholar to say what it was for.
  - Oddments worth 2 barter, and a letter that begins, "If you have killed me, please tell my sister."
