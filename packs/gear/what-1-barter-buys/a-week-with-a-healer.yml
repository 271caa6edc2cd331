name: A Week with a Healer
type: gear
icon: pestle-mortar
system:
  origin: filled
  description: <p>A week of constant care, or one attempt to revive the dying. Herbs are extra.</p>
