name: Merchant's Scales
type: gear
icon: scales
system:
  origin: filled
  description: <p>A balance with two sets of weights, one for buying and one for selling.</p>
