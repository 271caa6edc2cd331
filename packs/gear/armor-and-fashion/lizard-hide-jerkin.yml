name: Lizard-Hide Jerkin
type: armor
icon: leather-vest
system:
  origin: filled
  description: <p>A jerkin of boiled lizard hide.</p>
