name: A Week with a Healer
type: gear
icon: pestle-mortar
system:
  origin: filled
  description: >-
    <p>Someone skilled at your bedside day and night, or one attempt to bring back the dying. Herbs are extra.</p>
