name: Lizard-Hide Jerkin
type: armor
icon: leather-vest
system:
  origin: filled
  description: >-
    <p>Boiled, scraped and punched with holes to let the heat out.</p>
