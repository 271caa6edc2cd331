name: City Troubles
icon: village
description: <p>What has gone wrong in the district this morning. Tie it to someone whom the characters know.</p>
results:
  - The water ration is halved, and a @Link[npc:water-merchant] is hiring guards.
  - A @Link[npc:templar-inquisitor] has taken the room across the street.
  - A green shoot has come up through the paving outside your door. A crowd is gathering.
  - "@Link[legion:the-night-watch] seal the district until someone gives up a name."
  - The queen's new monument needs one laborer from every house, chosen by lot.
  - A @Link[npc:pit-champion] has been told to lose, and wants help in refusing.
  - A @Link[npc:cutpurse] slips something into your pocket and is arrested a moment later.
  - An @Link[npc:alliance-courier] dies on your step, halfway through a password.
  - "@Link[gang:the-gutter-princes] have started collecting debts in your name."
  - Something has got out of the arena's pens and into the drains.
  - Everyone on one street had the same dream, and you were in it.
  - The public cistern has a body in it, wearing a templar's seal.
  - A noble house has fallen overnight. Its slaves, debts and secrets go to auction at noon.
  - Fever breaks out in the tanneries, and the guards are bringing bricks.
  - A fire cult and a water cult have claimed the same ruin for the same holy night.
  - An iron sword is for sale, cheap. Its last three owners all bought it this week.
  - A @Link[npc:court-poisoner] sends you a gift of fruit, with an apology.
  - "@Link[gang:the-broken-collars] have been seen inside the walls, buying lamp oil."
  - The queen has not appeared for nine days, and her templars are choosing sides.
  - There is to be a holiday, with free bread and games. Nobody will say who is fighting.
