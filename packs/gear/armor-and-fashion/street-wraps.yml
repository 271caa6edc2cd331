name: Street Wraps
type: armor
icon: hood
system:
  origin: filled
  description: <p>Dust-colored rags and a deep hood.</p>
  kind: fashion
  price: 0
