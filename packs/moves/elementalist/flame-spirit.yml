name: Flame Spirit
type: move
icon: fire-spell-cast
system:
  origin: rules
  category: following
  owner: elementalist
  trigger: When you Go Into Combat by throwing fire from an open flame that you touch.
  description: <p>The fire is your weapon.</p>
  rolls: [{ stat: dex }]
  armed: true
  weapon: { harm: 2, tags: [close, area, messy, loud-optional] }
  playsAs: { move: go-into-combat, results: add }
