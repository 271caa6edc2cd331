name: Discoveries
icon: treasure-map
description: <p>Something found on a journey that is no threat, or not yet.</p>
results:
  - A seep under an overhang fills one skin a night. Someone has left a cup.
  - A stone pier runs out into the dunes, with mooring rings of real bronze.
  - The ribs of a sandwyrm give shade enough for a whole caravan.
  - Lightning has fused the sand into a grove of glass trees, which sing before a storm.
  - A cairn holds food, water and a tally of all who took and all who gave back.
  - A perfect circle of ash lies a mile across, with one living flower at its center.
  - The head of a buried colossus has a room behind each eye.
  - A paved road surfaces for half a day's easy walking, then dives again.
  - A hermit keeps bees. There must be blossom somewhere near.
  - Cave paintings show people standing in water up to their necks, laughing.
  - An elven camp was struck in haste. The ashes are warm and a cradle is left.
  - A cliff has shed a slab of flawless obsidian, worth 3 barter to whoever can carry it.
  - Cold air breathes from a crack in the ground, smelling of wet stone.
  - A village of runaways hides in a crater. They beg you to forget it.
  - Wild riding lizards bask on a ledge. One wears the remains of a bridle.
  - A field of cactus blooms tonight, for the first time in twenty years.
  - A tower with no door flashes a mirror at you. Another answers from the horizon.
  - An army lies where it slept, dried in its ranks, facing a city that is not there.
  - A shrine to the wind repeats the last thing that was said in it.
  - One footprint, as long as a street, holds a pool at its heel. The Dragon came this way.
  - A dead courier carries an order for the arrest of someone you know.
  - A notch in the ridge, on no map, cuts a day from the journey.
