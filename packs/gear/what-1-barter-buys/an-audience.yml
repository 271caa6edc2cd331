name: An Audience
type: gear
icon: stone-throne
system:
  origin: filled
  description: <p>The bribes that it takes to get a meeting with almost anyone.</p>
