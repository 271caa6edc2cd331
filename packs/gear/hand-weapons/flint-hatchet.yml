name: Flint Hatchet
type: weapon
icon: stone-axe
system:
  origin: filled
  description: >-
    <p>Made for jointing carcasses, and none too particular about whose.</p>
  material: stone
  tags: [hand, blade, messy]
