name: Hand Weapons
sort: 10
