name: Rain Prophet
type: npc
icon: monk-face
prototypeToken: { actorLink: false, disposition: 0 }
system:
  description: <p>Naked but for blue clay, with an empty bowl held up to the sky.</p>
  wants: A sacrifice large enough to be noticed.
  notes: <p>It did rain once, for a count of forty. Two hundred people have followed the bowl ever since.</p>
  frail: true
  many: true
items:
  - { type: weapon, slug: quarterstaff }
  - name: Name the Offering
    type: move
    icon: eye-target
    system: { category: npc, trigger: They demand something of yours as a sacrifice. }
  - name: Raise the Faithful
    type: move
    icon: rally-the-troops
    system: { category: npc, trigger: They rouse the beggars around you into a mob. }
