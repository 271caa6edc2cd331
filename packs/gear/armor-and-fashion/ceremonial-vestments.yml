name: Ceremonial Vestments
type: armor
icon: cape
system:
  origin: filled
  description: >-
    <p>Dyed and beaded with the signs of the power that you serve. Crowds part, or else they gather.</p>
  kind: fashion
