name: Scribe's Tablet
type: gear
icon: wax-tablet
system:
  origin: filled
  description: >-
    <p>Two leaves of wax and a stylus. The sun erases it in moments, which has saved lives.</p>
