name: Wasteland Encounters
icon: desert
description: <p>Who or what is over the next rise. Show it from a distance first.</p>
results:
  - A @Link[npc:caravan-master] is burying six guards, and eyeing you for size.
  - A @Link[npc:dune-raider] walks in with open hands. The tribe's children are sick.
  - A @Link[npc:halfkin-hunter] asks, politely, whether you have finished with your wounded.
  - >-
    A line of gray footprints leads toward the oasis that you were counting on. A @Link[npc:wandering-defiler] is half
    a day ahead.
  - A @Link[npc:rain-prophet] and two hundred followers are walking the wrong way.
  - A @Link[npc:giant-tollkeeper] has fallen asleep across the pass.
  - >-
    Five people stand silent on a rock, waving at you to stop walking. A @Link[npc:sandwyrm] is circling.
  - Half a goat hangs in the air, inside a @Link[npc:glass-scorpion].
  - Someone behind the ridge keeps calling the same four words. It is a @Link[npc:laughing-jackal].
  - A @Link[npc:bone-vulture] drops a templar's satchel at your feet. The templar follows.
  - A @Link[npc:ram-beetle] wanders by in full harness, with its load intact and its saddle bloody.
  - A @Link[npc:salt-mummy] falls in at the end of your line.
  - Nine runaways, still chained together, cannot agree on a direction.
  - "@Link[gang:the-red-veils] offer to escort you past the place where they would otherwise attack."
  - "@Link[gang:the-ash-pilgrims] are filling in a well, one handful each."
  - A noble's litter stands abandoned by its bearers. The noble is still giving orders.
  - Two villages face each other across a damp patch of sand, with slings.
  - A child herding lizards knows your name, and says that the Dragon mentioned you.
  - A mapmaker offers a full skin for a true account of where you have been.
  - You meet your own tracks, with another set laid carefully inside them.
