name: Gladiator
sort: 120
