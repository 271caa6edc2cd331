name: Flame Spirit
type: move
icon: fire-spell-cast
system:
  origin: rules
  category: following
  owner: elementalist
  trigger: When you scoop up a living flame and Go Into Combat by flinging it.
  description: >-
    <p>You need a fire within reach. Thrown, it is a weapon of 2 harm: close, area, messy, and loud only if you
    wish.</p>
  rolls: [{ stat: dex }]
  armed: true
  weapon: { harm: 2, tags: [close, area, messy, loud-optional] }
  playsAs: { move: go-into-combat, results: add }
